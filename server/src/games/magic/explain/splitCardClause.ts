import type { ClauseReport } from '../../../model/compiledCard';
import { defineMessages, type Message } from '../../../text/message';
import type { Span } from '../../../text/span';
import type { Face } from '../model/card';
import { colorsOf, manaValue, spellMana, tidyMana } from '../model/mana';
import { colorNames } from '../model/terms';

const say = defineMessages({
  fuse: {
    en: 'A split card with fuse: cast either half, or from your hand both as one spell.',
    ja: '融合を持つ分割カードです。どちらかの半分か、手札からなら両方を1つの呪文として唱えられます。',
  },
  split: { en: 'A split card: cast one half or the other.', ja: '分割カードです。どちらかの半分を唱えます。' },
  order: {
    en: 'Fused, it resolves the left half and then the right, with nothing in between. A tax or a discount applies once, to the total.',
    ja: '融合すると左半分、右半分の順に解決され、間には何も起きません。コストの増減は合計に1回だけ適用されます。',
  },
  offStack2013: {
    en: 'Under the rules of 2013 the card off the stack has two mana values, {left} and {right}, and either one satisfies a comparison.',
    ja: '2013年のルールでは、スタック外のカードは{left}と{right}の2つの点数で見たマナ・コストを持ち、どちらかが条件を満たせば足ります。',
  },
  illegal2013: {
    en: 'In 2013 a spell with every target illegal was countered; today it just does not resolve.',
    ja: '対象がすべて不適正な呪文は、2013年には打ち消されましたが、現在は解決されないだけです。',
  },
  cost: { en: 'Cost', ja: 'マナ・コスト' },
  colors: { en: 'Colors', ja: '色' },
  manaValue: { en: 'Mana value', ja: 'マナ総量' },
  left: { en: 'Left half: {name}', ja: '左半分：{name}' },
  right: { en: 'Right half: {name}', ja: '右半分：{name}' },
  fused: { en: 'Fused spell', ja: '融合した呪文' },
  offStack: { en: 'Card off the stack', ja: 'スタック外のカード' },
  list: { en: '{items}', ja: '{items}' },
  twoValues: { en: '{total} (2013: {left} and {right})', ja: '{total}（2013年：{left}と{right}）' },
});

function row(label: Message, halves: readonly Face[], value?: Message): (Message | string)[] {
  const cost = halves.flatMap((half) => half.cost ?? []);
  const colors = [...new Set([...colorsOf(cost), ...halves.flatMap((half) => half.colorIndicator ?? [])])];
  return [
    label,
    spellMana(halves.length > 1 ? tidyMana(cost) : cost),
    say.list({ items: colorNames(colors) }),
    value ?? String(manaValue(cost)),
  ];
}

/** What a split card is in each of its forms. */
export function splitCardClause(leftHalf: Face, rightHalf: Face, hasFuse: boolean, span: Span): ClauseReport {
  const both = [leftHalf, rightHalf];
  const [left, right] = [manaValue(leftHalf.cost ?? []), manaValue(rightHalf.cost ?? [])];
  return {
    span,
    headline: hasFuse ? say.fuse() : say.split(),
    table: [
      ['', say.cost(), say.colors(), say.manaValue()],
      row(say.left({ name: leftHalf.name }), [leftHalf]),
      row(say.right({ name: rightHalf.name }), [rightHalf]),
      ...(hasFuse ? [row(say.fused(), both)] : []),
      row(say.offStack(), both, say.twoValues({ total: left + right, left, right })),
    ],
    details: [...(hasFuse ? [say.order()] : []), say.offStack2013({ left, right }), say.illegal2013()],
    rules: [...(hasFuse ? ['702.102'] : []), '709.3', '709.4', '202.3d'],
  };
}
