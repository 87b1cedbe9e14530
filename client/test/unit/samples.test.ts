import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { scenariosIn } from '../../../server/src/service/play/run';
import { fuseCards, Simulations } from '../../../server/src/service/play/simulations';
import { diagnosticsOf, Workspace } from '../../../server/src/service/service';
import { render } from '../../../server/src/text/message';

function load(folder: string): Workspace {
  const workspace = new Workspace();
  for (const name of readdirSync(folder).filter((it) => /\.(cards|scenario)$/.test(it))) {
    workspace.open(`file:///${name}`, readFileSync(`${folder}/${name}`, 'utf8'));
  }
  return workspace;
}

function assertClean(workspace: Workspace) {
  const problems = workspace
    .documents()
    .flatMap((document) =>
      diagnosticsOf(workspace, document).map(
        ({ span, message }) => `${document.name}:${document.position(span.start).line + 1}: ${render(message, 'en')}`,
      ),
    );
  assert.deepEqual(problems, []);
  const scenarios = workspace.documents().flatMap((document) => scenariosIn(workspace, document));
  assert.deepEqual([...new Set(scenarios.map((entry) => workspace.resultOf(entry).status))], ['passed']);
}

describe('the cards and scenarios that ship', () => {
  for (const parent of ['samples', 'media/templates']) {
    for (const folder of readdirSync(parent, { withFileTypes: true }).filter((it) => it.isDirectory())) {
      it(`${parent}/${folder.name} checks clean and passes`, () => assertClean(load(`${parent}/${folder.name}`)));
    }
  }

  it('the samples have fifteen Fuse cards, and each can be simulated', () => {
    const workspace = load('samples/magic');
    const simulations = new Simulations(workspace);
    const cards = fuseCards(workspace, workspace.document('file:///fuse.cards')!);
    assert.deepEqual(
      cards.map((card) => simulations.of(card).status),
      Array(15).fill('ran'),
    );
  });

  it("the tutorial's blocks, put together in order, check clean and pass", () => {
    const page = readFileSync('docs/tutorial.md', 'utf8');
    const workspace = new Workspace();
    for (const kind of ['cards', 'scenario']) {
      const blocks = [...page.matchAll(new RegExp(`^\`\`\`${kind}\\r?\\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(
        ([, text]) => text,
      );
      workspace.open(`file:///tutorial.${kind}`, blocks.join('\n'));
    }
    assertClean(workspace);
  });
});
