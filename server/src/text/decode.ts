export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'shift_jis' | 'windows-1252';

/** Bytes 0x80 to 0x9f of Windows-1252. Some versions of Node.js decode that label as Latin-1, which differs only here. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function strictly(bytes: Uint8Array, encoding: Encoding, partial: boolean): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: partial });
  } catch {
    return undefined;
  }
}

/** With no mark, UTF-16 shows by the zero bytes of its line breaks and ASCII, which no other encoding has. */
function utf16Of(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  let [even, odd] = [0, 0];
  const length = Math.min(bytes.length, 4096);
  for (let at = 0; at + 1 < length; at += 2) {
    if (bytes[at] === 0 && bytes[at + 1] !== 0) even++;
    if (bytes[at + 1] === 0 && bytes[at] !== 0) odd++;
  }
  if (Math.abs(odd - even) * 50 < length || length === 0) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** The encoding of a file, from all its bytes or, if `partial`, from its first ones. */
export function detectEncoding(bytes: Uint8Array, partial = false): Encoding {
  const wide = utf16Of(bytes);
  if (wide) return wide;
  if (strictly(bytes, 'utf-8', partial) !== undefined) return 'utf-8';
  // Windows-1252 text can be valid Shift_JIS by chance, but then it has no run of kana or kanji.
  if (/[ぁ-ヺー]{2}|[一-鿿]{2}/.test(strictly(bytes, 'shift_jis', partial) ?? '')) return 'shift_jis';
  // One damaged byte does not make a UTF-8 file something else.
  const lenient = new TextDecoder().decode(bytes.subarray(0, 1 << 20));
  const count = (pattern: RegExp): number => lenient.match(pattern)?.length ?? 0;
  return count(/[\u00a0-\ufffc]/g) > 2 * count(/\ufffd/g) ? 'utf-8' : 'windows-1252';
}

/** The text of a file as people save it, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding !== 'windows-1252') return text;
  return text.replace(/[\u0080-\u009f]/g, (unit) => WINDOWS_1252.charAt(unit.charCodeAt(0) - 0x80));
}
