import { map, type Parser, rule, some, words } from '../../../../parsing/combinators';
import type { Ability } from '../../model/abilities';
import { KEYWORDS, type Keyword } from '../../model/keywords';
import { keyword } from '../shared/abilities';

/** A line that is only keywords of the real game. */
export const japaneseKeywordLine: Parser<readonly Ability[]> = rule(() => {
  const plain = (Object.keys(KEYWORDS) as Keyword[]).filter((name) => KEYWORDS[name].parameter === 'none');
  return some(
    map(words(Object.fromEntries(plain.map((name) => [KEYWORDS[name].ja, name]))), (name) => keyword(name)),
    '、',
  );
});

/** One line of rules text, with its modes. */
export const japaneseAbility: Parser<readonly Ability[]> = japaneseKeywordLine;
