import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeOutput } from '../../src/cli/outputFile';

describe('-o', () => {
  it('replaces a file only with --force, and leaves nothing beside it', () => {
    const folder = mkdtempSync(join(tmpdir(), 'cardwright-'));
    const output = join(folder, 'set.cards');
    writeOutput('one', { output });
    assert.throws(() => writeOutput('two', { output }), /--force/);
    assert.equal(readFileSync(output, 'utf8'), 'one');
    writeOutput('two', { output, force: true });
    assert.deepEqual([readFileSync(output, 'utf8'), readdirSync(folder)], ['two', ['set.cards']]);
    rmSync(folder, { recursive: true });
  });
});
