import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from '../../src/cards/project';
import { readScenarioFile } from '../../src/scenario/reading/readScenarioFile';
import { runScenario } from '../../src/scenario/running/runScenario';
import { render } from '../../src/text/message';

// Each scenario checks an official ruling on made-up cards. Its title gives the rule, and the card that has the ruling.
describe('official rulings', () => {
  const read = (name: string) => readFileSync(join(__dirname, name), 'utf8');
  const project = new Project();
  project.setFile('props.cards', read('props.cards'));
  for (const name of readdirSync(__dirname).filter((file) => file.endsWith('.scenario'))) {
    for (const entry of readScenarioFile(project, name, read(name)).scenarios) {
      it(entry.block.title.text, () => {
        const { status, diagnostics } = runScenario(project, entry);
        assert.equal(status, 'passed', diagnostics.map((it) => render(it.message, 'en')).join('\n'));
      });
    }
  }
});
