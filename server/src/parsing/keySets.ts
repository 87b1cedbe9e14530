import { KEYS } from './keys';

/** A set of keys, as the place of its bits in one table. Reading waits mostly on memory, so they are kept together. */
export type KeySet = number;

const SIZE = KEYS / 32;
export const NO_KEYS: KeySet = 0;

let bits = new Int32Array(SIZE * 2048);
let used = SIZE;

function newSet(): KeySet {
  if (used === bits.length) {
    const wider = new Int32Array(2 * used);
    wider.set(bits);
    bits = wider;
  }
  used += SIZE;
  return used - SIZE;
}

export function keySet(keys: readonly number[]): KeySet {
  if (keys.length === 0) return NO_KEYS;
  const set = newSet();
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as number;
    bits[set + (key >> 5)] = (bits[set + (key >> 5)] as number) | (1 << key);
  }
  return set;
}

export function union(sets: readonly KeySet[]): KeySet {
  if (sets.length < 2) return sets[0] ?? NO_KEYS;
  const all = newSet();
  for (let each = 0; each < sets.length; each++) {
    const set = sets[each] as KeySet;
    for (let index = 0; index < SIZE; index++)
      bits[all + index] = (bits[all + index] as number) | (bits[set + index] as number);
  }
  return all;
}

/** Whether the set has either of the keys from `keysOfText`. */
export function hasEither(set: KeySet, both: number): boolean {
  const word = (bits[set + (both >> 21)] as number) >> (both >> 16);
  const initial = (bits[set + ((both & 0xffff) >> 5)] as number) >> both;
  return ((word | initial) & 1) === 1;
}
