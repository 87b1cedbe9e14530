import { firstDifference } from './changes';
import type { Check } from './check';
import { type CorpusCard, compileRow, meaningOf } from './corpora';

/** Each row of the Japanese Magic corpus has its English text too. */
export function checkTwoLanguages(japanese: readonly CorpusCard[]): Check {
  const pairs = japanese
    .filter((card) => card.ready)
    .map((card) => ({ card, english: compileRow(card.corpus, card.row, 'en') }))
    .filter(({ english }) => english.ready)
    .map((pair) => ({ ...pair, en: meaningOf(pair.english), ja: meaningOf(pair.card) }));
  const unequal = pairs.filter(({ en, ja }) => en !== ja);
  const oneLine = (text: string): string => text.replace(/[(（][^()（）]{20,}[)）]/g, '').replaceAll('\n', '⏎');
  return {
    label: 'Two languages: equal meanings',
    passed: pairs.length - unequal.length,
    total: pairs.length,
    floor: 90,
    failures: unequal
      .filter(({ card }) => !card.heldOut)
      .map(
        ({ card, english, en, ja }) => `${oneLine(english.text)}\n  ${oneLine(card.text)}\n${firstDifference(en, ja)}`,
      ),
  };
}
