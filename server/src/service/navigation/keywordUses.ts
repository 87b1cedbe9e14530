import type { CardText } from '../../cards/cardText';
import type { KeywordDefinition } from '../../cards/keywordLine';
import type { ProjectWords } from '../../cards/projectWords';
import { allAbilities } from '../../cards/reminderKeywords';
import type { GameId } from '../../model/cardSource';
import { fold } from '../../parsing/fold';
import { hasJapanese, type Mapped, sourceSpan } from '../../text/normalise';
import type { Span } from '../../text/span';
import { findWords } from './findWords';

/** A keyword that reminder text defines has its number or cost in its name. */
export function bareKeyword(name: string): string {
  return name.replace(/ ?(?:\d+|(?:\{[^{}]+\})+)$/, '');
}

export function keywordKey(name: string): string {
  return fold(bareKeyword(name));
}

/** What stands before an English keyword, and not before the same word in its everyday sense. */
const BEFORE_KEYWORD = /(?:^|[,;"•] ?|\b(?:ha(?:s|ve)|gains?|loses?|with(?:out)?|and|or) )$/i;
const AFTER_KEYWORD =
  /^(?:$|[.,;"]| ?[-{\d]| (?:X|N|COST|and|or|until|as|for|if|this|during|you|your|can(?:'t)?|gets?|ha(?:s|ve)|gains?|enters?|attacks?|blocks?|dies|deals?|from|in|to|that|is|are|an)\b)/;

/** Where a text uses a keyword. */
export function keywordSpans(text: Mapped, name: string): Span[] {
  const word = bareKeyword(name);
  const isEnglish = /^[\x20-\x7e]*$/.test(word);
  return findWords(text.text, word, { ignoreCase: true })
    .filter(
      ({ start, end }) =>
        !isEnglish ||
        hasJapanese(text.text) ||
        (BEFORE_KEYWORD.test(text.text.slice(0, start)) && AFTER_KEYWORD.test(text.text.slice(end))),
    )
    .map(({ start, end }) => sourceSpan(text, start, end));
}

export interface KeywordUse {
  /** As it is defined. */
  readonly name: string;
  /** Counted from the start of the card. */
  readonly span: Span;
}

/** The uses on a card of the keywords that it was compiled with. */
export function keywordUses(card: CardText, words: ProjectWords): KeywordUse[] {
  const { keywords } = card.compile(words).ownWords;
  return keywords.flatMap(({ name }) =>
    allAbilities(card.source).flatMap(({ text }) => keywordSpans(text, name).map((span) => ({ name, span }))),
  );
}

export function keywordDefinition(words: ProjectWords, name: string, game: GameId): KeywordDefinition | undefined {
  return (
    words.keywords.find((it) => (it.game ?? game) === game && fold(it.keyword.name) === fold(name)) ??
    words.remindedKeyword(name, game)
  );
}
