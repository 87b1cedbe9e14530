import assert from 'node:assert/strict';
import fc from 'fast-check';
import { nameKey, normalise, normaliseText, replaceMapped, sourceSpan } from '../../src/text/normalise';

describe('normalise', () => {
  it('unifies widths, quotes and dashes, and leaves the long vowel mark', () => {
    assert.equal(normalise('＋１/－１ “x” — ｶﾞｰﾄﾞ\u00a0１').text, '+1/-1 "x" - ガード 1');
  });

  it('maps a changed stretch back to what was written', () => {
    const written = 'ｶﾞｰﾄﾞ…Ⅻを';
    const mapped = normalise(written, 10);
    const at = mapped.text.indexOf('XII');
    const span = sourceSpan(mapped, at, at + 3);
    assert.equal(written.slice(span.start - 10, span.end - 10), 'Ⅻ');
  });

  it('keeps positions through a replacement', () => {
    const mapped = replaceMapped(normalise('gain N life'), /N/g, '12');
    assert.equal(mapped.text, 'gain 12 life');
    assert.deepEqual(sourceSpan(mapped, 8, 12), { start: 7, end: 11 });
  });

  it('has one position for each unit, inside the text, whatever the text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        const { text: result, starts, ends } = normalise(text);
        assert.equal(starts.length, result.length);
        assert.ok(ends.every((end, i) => starts[i] < end && end <= text.length));
      }),
      { seed: 1 },
    );
  });

  it('compares names without case or width', () => {
    assert.equal(nameKey('サイバー・Ｎ・ワールド！'), nameKey('サイバー・n・ワールド!'));
    assert.equal(normaliseText('Mage’s\u200b Guile'), "Mage's Guile");
  });
});
