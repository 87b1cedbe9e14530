import { type Parser, token } from '../../../../parsing/combinators';
import { fold } from '../../../../parsing/fold';
import { KEYWORDS } from '../../model/keywords';

/** Ability words of several words whose later words are not capitalised (207.2c). */
const LONG_WORDS =
  /^(?:fateful hour|spell mastery|will of the council|council's dilemma|join forces|tempting offer|pack tactics|fathomless descent|descend \d+|secret council)$/;

/** Words before a dash that carry rules of their own. */
const WITH_RULES =
  /^(?:boast|exhaust|forecast|companion|solved|to solve|max speed|visit|prize|power-up|infinity|gift|craft|awaken|emerge|prototype|impending|splice|partner|level|choose|tiered|spree|cleave|[ivx]+(?:,[ivx]+)*)$/;

const WORDS = /[A-Z][A-Za-z'!?]*(?:[ ,]?[A-Za-z0-9'!?]+){0,5}(?=-)/y;
const TITLE = /^[A-Z][^ ]*(?: (?:[A-Z0-9][^ ]*|(?:of|the|a|an|and|to|in|for|from|with|on)(?: [a-z]+$)?))*$/;

/**
 * An ability word or a flavor word, with its dash. It means nothing (207.2c, 207.2d). A keyword's dash has no space
 * before it, which tells an unknown keyword and its cost from an unknown ability word.
 */
export const abilityWord: Parser<true> = token((input, at) => {
  if (input.text.indexOf('-', at) < 0) return [];
  WORDS.lastIndex = at;
  const written = WORDS.exec(input.cased)?.[0];
  if (!written) return [];
  const end = at + written.length;
  const word = written.toLowerCase();
  if (
    input.span(end - 1, end).end === input.span(end, end + 1).start ||
    (/^-[\dx]/.test(input.text.slice(end, end + 2)) &&
      input.span(end, end + 1).end === input.span(end + 1, end + 2).start)
  )
    return [];
  const isKeyword =
    Object.values(KEYWORDS).some(({ en }) => en === word) ||
    input.context.ownWords.keywords.some(({ name }) => fold(name) === word);
  if (isKeyword || WITH_RULES.test(word) || !(TITLE.test(written) || LONG_WORDS.test(word))) return [];
  return [{ end: input.text.startsWith('--', end) ? end + 2 : end + 1, value: true }];
});
