import assert from 'node:assert/strict';
import { CARDS, playing, SCENARIO } from './play';

const yourCards = (board) => board.players[1].zones.flatMap((zone) => zone.cards);
const labelled = (board, label) => yourCards(board).find((card) => card.label === label);

describe('the board', () => {
  it('is as set up, with nothing changed, on a set-up line', () => {
    const board = playing().panel('your hand');
    assert.deepEqual([board.current, board.stack, labelled(board, 'early').stats], [0, [], '2/2']);
    assert.ok(yourCards(board).every((card) => card.change === undefined));
  });

  it('has a fused spell as one item with two halves', () => {
    const { stack } = playing().panel('you cast [Rise');
    assert.deepEqual(
      stack.map((item) => item.parts.map((part) => part.name)),
      [['Rise', 'Shine']],
    );
  });

  it("marks what the cursor's action changed", () => {
    const board = playing().panel('resolve');
    const { stats, change } = labelled(board, 'early');
    assert.deepEqual([stats, change, labelled(board, 'late').change], ['3/3', 'was 2/2', undefined]);
    assert.ok(board.players[1].zones.some((zone) => zone.size === zone.sizeBefore - 2));
  });

  it('steps through the left half before the right', () => {
    const { panel } = playing();
    const resolving = panel('resolve').steps.flatMap((_, step) =>
      (panel('resolve', step).stack[0]?.parts ?? []).filter((part) => part.resolving).map((part) => part.name),
    );
    assert.deepEqual([...new Set(resolving)], ['Rise', 'Shine']);
  });

  it('says what an effect covers, why it misses, and where its clause is', () => {
    const { panel, textAt } = playing();
    const board = panel('expect');
    const [{ scope, reach, clause }] = board.effects;
    assert.deepEqual([scope, reach[labelled(board, 'early').id]], ['locked', null]);
    assert.match(reach[labelled(board, 'late').id], /later/);
    assert.match(textAt(clause), /\+1\/\+1/);
  });

  it('stops at an illegal action, with its reason', () => {
    const board = playing({ scenario: SCENARIO.replace('cast late', 'cast early') }).panel('expect');
    assert.equal(board.status, 'error');
    assert.equal(board.steps[board.current].text, 'you cast early');
    assert.ok(board.steps[board.current].failure);
  });

  it('has only the error when it cannot be set up', () => {
    const board = playing({ scenario: SCENARIO.replace('[Cub]', '[Nobody]') }).panel('expect');
    assert.deepEqual(board.players, []);
    assert.match(board.steps[board.current].failure, /Nobody/);
  });
});

describe('the card preview', () => {
  it('has both halves, their colors and scopes, and Fuse once', () => {
    const cards = CARDS.replace('turn.\n', 'turn.\nFuse\n').replace('//\nFuse', 'Fuse');
    const { panel, cardFile } = playing({ cards });
    const { faces, shared, status } = panel('Shine', undefined, cardFile);
    assert.deepEqual(
      faces.map((face) => [face.name, face.cost, face.colors, face.abilities.map((ability) => ability.scopes)]),
      [
        ['Rise', '{W}', ['white'], [['locked']]],
        ['Shine', '{1}{U}', ['blue'], [[]]],
      ],
    );
    assert.deepEqual([status, shared.map(({ text }) => text)], ['ready', ['Fuse']]);
  });

  it('marks a line that is not understood, on a Duel Masters card too', () => {
    const { panel, cardFile } = playing({
      cards: '謎の竜 火/自然文明 (5)\nクリーチャー：ドラゴン 5000\n■ブロッカー\n■空を飛ぶ。\n',
    });
    const {
      faces: [face],
      problems,
    } = panel('謎', undefined, cardFile);
    assert.deepEqual([face.cost, face.colors, face.stats], ['{5}', ['fire', 'nature'], '5000']);
    assert.deepEqual([face.abilities.map(({ understood }) => understood), problems.length], [[true, false], 1]);
  });
});
