import { isWordCode } from './fold';

/**
 * A text's next word and next character each hash to a key, by which the reader passes over phrases. The first keys are
 * for characters alone: a word that shared one would let in every word with that initial.
 */
export const KEYS = 2048;
const INITIAL_KEYS = 256;

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

function bucket(hash: number): number {
  return INITIAL_KEYS + (((hash ^ (hash >>> 15)) & 0xfffffff) % (KEYS - INITIAL_KEYS));
}

export function initialKey(code: number): number {
  return code < 128 ? code : 128 + (code & 127);
}

/** The key of a whole Latin word, of two Japanese characters, or else of one character. */
function wordKey(text: string, at: number): number {
  const first = text.charCodeAt(at);
  let hash = mix(0x811c9dc5, first);
  if (isWordCode(first)) {
    for (let next = at + 1; next < text.length && isWordCode(text.charCodeAt(next)); next++)
      hash = mix(hash, text.charCodeAt(next));
    return bucket(hash);
  }
  return first > 0x3000 && at + 1 < text.length ? bucket(mix(hash, text.charCodeAt(at + 1))) : initialKey(first);
}

/** The key under which a spelling is found. One that may end inside a word has only its initial to go by. */
export function spellingKey(folded: string, glued: boolean): number {
  return glued && /^[a-z\d]+$/.test(folded) ? initialKey(folded.charCodeAt(0)) : wordKey(folded, 0);
}

/** The keys of the word and of the character at a position, 16 bits each. */
export function keysOfText(text: string, at: number): number {
  return at < text.length ? (wordKey(text, at) << 16) | initialKey(text.charCodeAt(at)) : 0;
}
