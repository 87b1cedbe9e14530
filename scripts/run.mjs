// Bundles a TypeScript script and runs it: node scripts/run.mjs FILE [ARGUMENT…]
import './install.mjs';
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const { buildSync } = await import('esbuild');
const [entry, ...args] = process.argv.slice(2);
const outfile = `.cache/run-${process.pid}.cjs`;
buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node', packages: 'external', logLevel: 'error' });
const { status } = spawnSync(process.execPath, [...process.execArgv, outfile, ...args], { stdio: 'inherit' });
rmSync(outfile);
process.exit(status ?? 1);
