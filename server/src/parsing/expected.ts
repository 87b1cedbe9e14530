import { beginnings, beginningsFrom, firstWord, type Part, partText } from './beginnings';
import type { GrammarNode } from './grammar';
import type { Interpreter } from './interpreter';

type Phrases = readonly (readonly Part[])[];

const firstWords = new WeakMap<Phrases, readonly string[]>();

function firstWordsOf(phrases: Phrases): readonly string[] {
  let words = firstWords.get(phrases);
  if (!words) {
    words = [...new Set(phrases.map((parts) => firstWord(partText(parts[0] ?? ''))))].filter((word) => word !== '');
    firstWords.set(phrases, words);
  }
  return words;
}

/** Lists of the words that could have stood where the reader stopped, the most particular list first. */
export function expectedWords(grammar: GrammarNode, reader: Interpreter): (readonly string[])[] {
  const lists = new Set(
    reader.stops.map(({ sequence, index }) => firstWordsOf(beginningsFrom(sequence, index).phrases)),
  );
  if (reader.furthest === 0) lists.add(firstWordsOf(beginnings(grammar).phrases));
  const rests = reader.brokenOff.map(([word, length]) => firstWord(word.folded.slice(length)));
  return [rests.filter((word) => word !== ''), ...[...lists].sort((a, b) => a.length - b.length)];
}
