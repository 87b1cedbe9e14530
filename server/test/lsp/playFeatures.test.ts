import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CARDS, SCENARIO } from '../service/play/play';
import { LspClient } from '../support/lspClient';

const [CARD_FILE, SCENARIO_FILE] = ['file:///nowhere/a.cards', 'file:///nowhere/a.scenario'];

describe('lenses in a plain LSP client', () => {
  let client: LspClient;
  const click = async (uri: string, title: string) => {
    const { command } = (await client.ask('codeLens', uri)).find((lens) => lens.command.title.startsWith(title));
    return client.request('workspace/executeCommand', command);
  };

  before(async () => {
    client = await LspClient.start({
      initialize: { capabilities: { window: { showDocument: { support: true } }, workspace: { applyEdit: true } } },
      answers: { 'workspace/applyEdit': () => ({ applied: true }), 'window/showDocument': () => ({ success: true }) },
    });
    client.open(CARD_FILE, CARDS);
    client.open(SCENARIO_FILE, SCENARIO);
  });
  after(() => client.stop());

  it('leave out the board, which only VS Code can show', async () => {
    const commands = (await client.ask('codeLens', SCENARIO_FILE)).map((lens) => lens.command.command);
    assert.deepEqual(commands, ['cardwright.runAll', 'cardwright.runScenario']);
  });

  it('run a scenario and show its trace, with the place of each clause', async () => {
    assert.deepEqual((await click(SCENARIO_FILE, 'Run scenario')).scenarios, [{ name: 'Late', status: 'passed' }]);
    const { uri } = await client.next('window/showDocument');
    assert.match(readFileSync(fileURLToPath(uri), 'utf8'), /Rise[\s\S]*Shine[\s\S]*a\.cards:14/);
  });

  it('simulate a Fuse card, and save a board that passes under a name that is free', async () => {
    await click(CARD_FILE, 'Simulate fused');
    const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
    assert.ok((await client.ask('inlayHint', CARD_FILE, { range })).length >= 2);
    const { uri, text } = await click(CARD_FILE, 'Save as scenario');
    client.open(uri, text);
    assert.deepEqual(
      (await click(uri, 'Run all')).scenarios.map(({ status }) => status),
      ['passed'],
    );
    assert.notEqual((await click(CARD_FILE, 'Save as scenario')).uri, uri);
  });

  it('refuse a scenario that is no longer there', async () => {
    const command = { command: 'cardwright.runScenario', arguments: [SCENARIO_FILE, 7] };
    await assert.rejects(client.request('workspace/executeCommand', command), /no longer there/);
  });
});
