// `npm start`, once cardwright.vsix is built: runs the samples, prints a fused trace, and opens the editor if there is one.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

function cardwright(...args: string[]): boolean {
  console.log(`\n$ cardwright ${args.join(' ')}`);
  return spawnSync(process.execPath, [resolve('dist/cardwright.js'), ...args], { stdio: 'inherit' }).status === 0;
}

/** On Windows `code` is a batch file, which only a shell can run. */
function openEditor(): boolean {
  const shell = process.platform === 'win32';
  const args = [`--extensionDevelopmentPath=${resolve()}`, resolve('samples'), resolve(FIRST_SAMPLE)];
  return spawnSync('code', shell ? args.map((it) => `"${it}"`) : args, { shell, stdio: 'ignore' }).status === 0;
}

const FIRST_SAMPLE = 'samples/magic/1-start-here.scenario';
const passed = [
  cardwright('run', 'samples', '--root', 'samples'),
  cardwright('run', FIRST_SAMPLE, '--root', 'samples', '--trace'),
].every(Boolean);

console.log(
  openEditor() ? '\nOpened samples/ in VS Code, with Cardwright loaded.' : '\nThe `code` command is not on the PATH.',
);
console.log('To install the extension, run "Extensions: Install from VSIX…" in VS Code and choose cardwright.vsix.');
process.exitCode = passed ? 0 : 1;
