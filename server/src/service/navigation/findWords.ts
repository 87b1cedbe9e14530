import { isWordCode, lower } from '../../parsing/fold';
import type { Span } from '../../text/span';

function scriptOf(character: string): string | undefined {
  if (isWordCode(character.charCodeAt(0))) return 'latin';
  return /[ァ-ヺー・]/.test(character) ? 'katakana' : undefined;
}

function runsOn(text: string, at: number): boolean {
  const script = scriptOf(text.charAt(at - 1));
  return script !== undefined && script === scriptOf(text.charAt(at));
}

/** Where `words` stands in a text, other than inside a longer word. */
export function findWords(text: string, words: string, { ignoreCase = false } = {}): Span[] {
  const [searched, wanted] = ignoreCase ? [lower(text), lower(words)] : [text, words];
  const spans: Span[] = [];
  if (wanted === '') return spans;
  for (let at = searched.indexOf(wanted); at >= 0; at = searched.indexOf(wanted, at + wanted.length)) {
    if (!runsOn(text, at) && !runsOn(text, at + wanted.length)) spans.push({ start: at, end: at + wanted.length });
  }
  return spans;
}
