import { firstWord } from './beginnings';
import type { GrammarNode } from './grammar';
import type { Interpreter, Stop } from './interpreter';
import { type Step, stepOf } from './step';

const firstWords = new Map<Step, readonly string[]>();

function ownFirstWords(step: Step): readonly string[] {
  let words = firstWords.get(step);
  if (!words) {
    const written = step.node.type === 'token' ? step.node.samples : step.words.map((word) => word.written);
    words = [...new Set(written.map(firstWord))];
    firstWords.set(step, words);
  }
  return words;
}

/** Adds the word lists with which a row of steps can begin, leaving out the steps that were `seen`. */
function collect(row: readonly Step[], from: number, seen: Set<Step>, lists: (readonly string[])[]): void {
  for (let index = from; index < row.length; index++) {
    const step = (row[index] as Step).prepare();
    if (!seen.has(step)) {
      seen.add(step);
      const { type } = step.node;
      if (type === 'words' || type === 'token') lists.push(ownFirstWords(step));
      else if (type === 'choice') for (const option of step.children) collect([option], 0, seen, lists);
      else collect(step.children, 0, seen, lists);
    }
    if (!step.canBeEmpty) return;
  }
}

/** Many texts stop at the same points of a grammar. */
const listsByStops = new Map<string, readonly (readonly string[])[]>();
const MOST_REMEMBERED = 2000;

function listsAfter(stops: readonly Stop[], root: GrammarNode | undefined): (readonly string[])[] {
  const seen = new Set<Step>();
  const rows = stops.map(({ sequence, index }) => [stepOf(sequence).children, index] as const);
  if (root) rows.push([[stepOf(root)], 0]);
  const groups = rows.map(([row, from]) => {
    const lists: (readonly string[])[] = [];
    collect(row, from, seen, lists);
    return lists;
  });
  return ([] as (readonly string[])[])
    .concat(...groups.sort((a, b) => a.length - b.length))
    .filter((list) => list.length > 0 && list[0] !== '');
}

/** Lists of the words that could have stood where the reader stopped, the most particular first. */
export function expectedWords(grammar: GrammarNode, reader: Interpreter): readonly (readonly string[])[] {
  const { stops, furthest, brokenOff } = reader;
  if (furthest === 0) return listsAfter(stops, grammar);
  const key = stops.map(({ sequence, index }) => `${sequence.id}.${index}`).join();
  const lists = listsByStops.get(key) ?? listsAfter(stops, undefined);
  if (listsByStops.size >= MOST_REMEMBERED) listsByStops.clear();
  listsByStops.set(key, lists);
  const rests = brokenOff.map(([word, length]) => firstWord(word.folded.slice(length))).filter((word) => word !== '');
  return rests.length > 0 ? [rests, ...lists] : lists;
}
