import assert from 'node:assert/strict';
import { flatten } from '../../src/service/outline';
import { folds, outline, semanticTokens, workspaceSymbols } from '../../src/service/service';
import { finish } from '../../src/service/steps';
import { check } from './check';

const FILE = `
  # Two lines
  # of comment
  game: magic
  cards:
    keyword Muster N: You gain N life.

    Spark {R}
    Instant
    Spark deals 2 damage to any target.
    //
    Call {W}
    Instant
    Muster 2

  scenario: First
    your hand: [Spark] as spell
    you cast spell as [Call]

  # On the second
  scenario: Second
`;

describe("a file's structure", () => {
  it('outlines cards, faces, keywords, scenarios and labels', () => {
    const { workspace, document } = check(FILE);
    assert.deepEqual(
      flatten(outline(workspace, document)).map(({ kind, name }) => `${kind} ${name}`),
      [
        'block cards:',
        'keyword Muster',
        'card Spark // Call',
        'face Spark',
        'face Call',
        'scenario First',
        'label spell',
        'scenario Second',
      ],
    );
  });

  it('finds symbols by some of their letters, the closest first', () => {
    const { workspace } = check(FILE);
    assert.deepEqual(
      workspaceSymbols(workspace, 'sc').map(({ item }) => item.name),
      ['Spark // Call', 'Second'],
    );
    assert.deepEqual(
      workspaceSymbols(workspace, 'st').map(({ item }) => item.name),
      ['Muster', 'First'],
    );
  });

  it('folds comments, blocks and cards, without what follows them', () => {
    const { workspace, document } = check(FILE);
    assert.deepEqual(
      folds(workspace, document).map((fold) => `${fold.startLine}-${fold.endLine}`),
      ['0-1', '3-12', '6-12', '14-16'],
    );
  });

  it('marks names, type lines, own keywords and labels', () => {
    const { workspace, document } = check(FILE);
    const tokens = finish(semanticTokens(workspace, document));
    assert.equal(
      tokens.map(({ span, type }) => `${type} ${document.text.slice(span.start, span.end)}`).join(', '),
      'macro Muster, class Spark, type Instant, class Spark, class Call, type Instant, macro Muster, class Spark, variable spell, variable spell, class Call',
    );
  });
});
