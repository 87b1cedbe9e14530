import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LineIndex } from '../../src/text/lines';

describe('an edited line index', () => {
  it('is the index of the edited text, whatever the line endings', () => {
    const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r'), maxLength: 10 });
    const property = fc.property(text, text, text, text, (before, removed, after, inserted) => {
      const span = { start: before.length, end: before.length + removed.length };
      const edited = new LineIndex(before + removed + after).edited(span, inserted);
      assert.deepEqual(edited, new LineIndex(before + inserted + after));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
