import type { OwnWords } from '../../../model/cardSource';
import { fold } from '../../../parsing/fold';
import type { ReadingContext } from '../../../parsing/grammar';
import type { Language } from '../../../text/message';
import { english } from '../grammar/en/line';
import { japanese } from '../grammar/ja/line';
import type { LineGrammar } from '../grammar/shared/lineGrammar';

export const GRAMMARS: Readonly<Record<Language, LineGrammar>> = { en: english, ja: japanese };

/** An English card may call itself by the part of its name before the comma. */
export function contextOf(name: string, ownWords: OwnWords): ReadingContext {
  const whole = fold(name);
  return { ownNames: [...new Set([whole, whole.split(',')[0] ?? whole])].filter((it) => it !== ''), ownWords };
}
