// Runs each launcher on the samples, so that it keeps V8's compiled code for later starts.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';

const env = { ...process.env, CARDWRIGHT_WRITE_CODE_CACHE: '1' };

async function warmServer() {
  const server = spawn(process.execPath, ['dist/server.js', '--stdio'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  connection.listen();
  const capabilities = { textDocument: { diagnostic: {} } };
  await connection.sendRequest('initialize', { rootUri: pathToFileURL('samples').href, capabilities });
  await connection.sendNotification('initialized', {});
  for (const name of readdirSync('samples', { recursive: true })) {
    const languageId = /\.(cards|scenario)$/.exec(name)?.[1];
    if (!languageId) continue;
    const path = resolve('samples', name);
    const textDocument = { uri: pathToFileURL(path).href, languageId, version: 1, text: readFileSync(path, 'utf8') };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    await connection.sendRequest('textDocument/diagnostic', { textDocument });
  }
  server.stdin.end();
  await once(server, 'exit');
}

export async function warmUp() {
  spawnSync(process.execPath, ['dist/cardwright.js', 'check', 'samples', '--root', 'samples'], {
    env,
    stdio: 'ignore',
  });
  await warmServer();
}
