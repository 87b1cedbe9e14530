import type { Mapped } from '../text/normalise';
import { beginnings, beginningsFrom, type Part, partText } from './beginnings';
import { fold, isWordCode } from './fold';
import type { Parser, ReadingContext } from './grammar';
import { Interpreter, OverBudget } from './interpreter';

export interface Suggestion {
  /** Where the phrase starts in the source. It replaces everything from there to the cursor. */
  readonly start: number;
  readonly parts: readonly Part[];
}

/** The longest half-typed phrase that is still completed. */
const REACH = 40;

const foldedPhrases = new WeakMap<readonly Part[], string>();

function folded(parts: readonly Part[]): string {
  let text = foldedPhrases.get(parts);
  if (text === undefined) {
    text = fold(parts.map(partText).join(''));
    foldedPhrases.set(parts, text);
  }
  return text;
}

/** The phrases that can finish or follow `prefix`, which is an ability up to the cursor with any last space kept. */
export function complete(grammar: Parser<unknown>, prefix: Mapped, context: ReadingContext): Suggestion[] {
  const reader = new Interpreter(prefix, context, true);
  try {
    reader.readAll(grammar);
  } catch (error) {
    if (error instanceof OverBudget) return [];
    throw error;
  }
  const { text } = reader;
  const endsInWord = isWordCode(text.charCodeAt(text.length - 1));
  const spaced = prefix.text.endsWith(' ');
  const found = new Map<string, Suggestion>();
  const seen = new Set<string>();

  const offer = (at: number, phrases: readonly (readonly Part[])[]): void => {
    const typed = at < text.length && spaced && endsInWord ? `${text.slice(at)} ` : text.slice(at);
    const start = at < text.length ? reader.span(at, at + 1).start : (prefix.ends.at(-1) ?? 0);
    const startsSentence = at === 0 || /[.:•\n]/.test(text.charAt(at - 1)) || reader.cased[at] !== text[at];
    for (const parts of phrases) {
      const whole = folded(parts);
      if (whole.length <= typed.length || !whole.startsWith(typed)) continue;
      if (typed === '' && endsInWord && !spaced && isWordCode(whole.charCodeAt(0))) continue;
      found.set(`${at} ${whole}`, { start, parts: startsSentence ? capitalised(parts) : parts });
    }
  };

  if (text.length <= REACH) offer(0, beginnings(grammar).phrases);
  for (const { sequence, index, at } of reader.stops) {
    const key = `${sequence.id} ${index} ${at}`;
    if (text.length - at > REACH || seen.has(key)) continue;
    seen.add(key);
    offer(at, beginningsFrom(sequence, index).phrases);
  }
  return [...found.values()];
}

function capitalised([first = '', ...rest]: readonly Part[]): Part[] {
  const text = partText(first).replace(
    /^( ?)([a-z])/,
    (_, space: string, letter: string) => space + letter.toUpperCase(),
  );
  return [typeof first === 'string' ? text : { sample: text }, ...rest];
}
