import assert from 'node:assert/strict';
import { decodeText } from '../../src/text/decode';

describe('decodeText', () => {
  const text = 'Séance — 呪文\r\nカード';
  const little = Buffer.from(text, 'utf16le');
  const cases: [string, Uint8Array, string][] = [
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`), text],
    ['UTF-16LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le'), text],
    ['UTF-16LE without one', little, text],
    ['UTF-16BE without one', Buffer.from(little).swap16(), text],
    ['Shift_JIS', Uint8Array.of(0x8e, 0xf4, 0x95, 0xb6, 0x0a), '呪文\n'],
    ['Windows-1252', Buffer.from('Mage\x92s S\xe9ance \x97 Elf', 'latin1'), 'Mage’s Séance — Elf'],
  ];
  for (const [name, bytes, expected] of cases) {
    it(`reads ${name}`, () => assert.equal(decodeText(bytes), expected));
  }
});
