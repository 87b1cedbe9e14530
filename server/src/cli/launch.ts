import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/**
 * Runs the bundled program with V8's compiled code for it, which the build leaves beside it. That code fits only the
 * version of V8 that made it; any other ignores it and compiles as usual.
 */
export function launch(): void {
  const [filename, cache] = [join(__dirname, 'program.js'), join(__dirname, 'program.cache')];
  const source = `(function (require, module, exports, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: readIfThere(cache) });
  if (process.env.CARDWRIGHT_WRITE_CODE_CACHE)
    process.on('exit', () => writeFileSync(cache, script.createCachedData()));
  const program = { exports: {} };
  script.runInThisContext()(require, program, program.exports, filename, __dirname);
}
