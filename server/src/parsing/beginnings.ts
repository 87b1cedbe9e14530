import { isWordCode } from './fold';
import { bodyOf, type GrammarNode, type Sequence, wordsOf } from './grammar';

/** Fixed words, or a sample that the writer is meant to replace. */
export type Part = string | { readonly sample: string };

interface Beginnings {
  readonly phrases: readonly (readonly Part[])[];
  readonly canBeEmpty: boolean;
}

const known = new Map<GrammarNode, Beginnings>();
const knownRests = new Map<Sequence, Beginnings[]>();

/** The whole phrases with which a node can begin. */
export function beginnings(node: GrammarNode): Beginnings {
  let result = known.get(node);
  if (!result) {
    known.set(node, { phrases: [], canBeEmpty: false });
    result = findBeginnings(node);
    known.set(node, result);
  }
  return result;
}

function findBeginnings(node: GrammarNode): Beginnings {
  switch (node.type) {
    case 'words': {
      const all = wordsOf(node);
      const phrases = all.filter((word) => word.folded !== '').map((word) => [word.written]);
      return { phrases, canBeEmpty: phrases.length < all.length };
    }
    case 'token':
      return { phrases: node.samples.map((sample) => [{ sample }]), canBeEmpty: node.peeks };
    case 'sequence':
      return beginningsFrom(node, 0);
    case 'choice': {
      const options = node.options.map(beginnings);
      return {
        phrases: [...new Set(options.flatMap((option) => option.phrases))],
        canBeEmpty: options.some((option) => option.canBeEmpty),
      };
    }
    case 'repetition':
      return beginnings(node.first);
    case 'place':
      return beginnings(node.inner);
    case 'rule':
      return beginnings(bodyOf(node));
  }
}

/** The phrases with which a sequence can go on from one of its items. */
export function beginningsFrom(sequence: Sequence, index: number): Beginnings {
  const item = sequence.items[index];
  if (!item) return { phrases: [], canBeEmpty: true };
  const rests = knownRests.get(sequence) ?? [];
  knownRests.set(sequence, rests);
  const cached = rests[index];
  if (cached) return cached;
  const first = beginnings(item);
  const tail = item.type === 'words' || item.type === 'token' ? fixedTail(sequence, index + 1) : [];
  const phrases = tail.length > 0 ? first.phrases.map((start) => [...start, ...tail]) : first.phrases;
  const rest = first.canBeEmpty ? beginningsFrom(sequence, index + 1) : undefined;
  rests[index] = rest
    ? { phrases: [...phrases, ...rest.phrases], canBeEmpty: rest.canBeEmpty }
    : { phrases, canBeEmpty: false };
  return rests[index];
}

/** The usual way to go on, for as long as there is one: first spellings and samples. */
function fixedTail(sequence: Sequence, from: number): Part[] {
  const parts: Part[] = [];
  for (const [offset, item] of sequence.items.slice(from).entries()) {
    const sample = item.type === 'rule' ? item.sample : item.type === 'token' ? item.samples[0] : undefined;
    if (sample !== undefined) parts.push({ sample });
    else if (item.type === 'words' && !sequence.kept[from + offset]) parts.push(wordsOf(item)[0]?.written ?? '');
    else if (!(item.type === 'choice' && beginnings(item).canBeEmpty)) break;
  }
  return parts;
}

export function partText(part: Part): string {
  return typeof part === 'string' ? part : part.sample;
}

/** The word that starts a text. In Japanese that is a run of one script. */
export function firstWord(text: string): string {
  const start = text.trimStart();
  if (isWordCode(start.charCodeAt(0))) return /^[\wÀ-ɏ]+(?:'[a-z]+)?/i.exec(start)?.[0] ?? '';
  return /^(?:\{[^{}]*\}|[ァ-ヺー・]+|[一-鿿々]+[ぁ-ゖ]?|[ぁ-ゖ]+|[+-][\dx]+|.)/isu.exec(start)?.[0] ?? '';
}
