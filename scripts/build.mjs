// Makes the bundles in dist/.
import { chmodSync, existsSync } from 'node:fs';
import { build } from 'esbuild';

const common = { bundle: true, minify: true, logLevel: 'warning', charset: 'utf8' };
const node = { ...common, platform: 'node', target: 'node20' };

const bundles = [
  { ...node, entryPoints: ['client/src/extension.ts'], outfile: 'dist/extension.js', external: ['vscode'] },
  { ...common, entryPoints: ['client/src/board/view/main.ts'], outfile: 'dist/board.js', target: 'es2022' },
  { ...node, entryPoints: ['server/src/lsp/main.ts'], outfile: 'dist/server.js' },
  {
    ...node,
    entryPoints: ['server/src/cli/main.ts'],
    outfile: 'dist/cardwright.js',
    banner: { js: '#!/usr/bin/env node' },
  },
];

await Promise.all(bundles.filter((bundle) => existsSync(bundle.entryPoints[0])).map(build));
if (existsSync('dist/cardwright.js')) chmodSync('dist/cardwright.js', 0o755);
