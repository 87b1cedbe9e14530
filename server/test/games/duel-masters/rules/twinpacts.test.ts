import { creature, rule, spell, unsupported } from '../board';

const twinpact = (upper = '', lower = '') =>
  `${creature('表', upper, { cost: 2 })}\n//\n${spell('裏', `${lower}\nカードを2枚引く。`.trim(), { cost: 7 })}`;
const ATTACKED = "opponent's battle zone: [竜]; end turn; opponent attacks you with [竜]";

describe('Duel Masters: the halves of a Twinpact', () => {
  rule(
    '112.3f: attack chance uses the half that has it',
    twinpact('', 'アタック・チャンス：ドラゴン'),
    `your hand: [表]; your battle zone: [竜]; you attack opponent with [竜]; > you choose [表]
    expect [表] is in your graveyard; expect your hand has 2 cards`,
  );
  rule(
    '112.3b: strike back uses the half that has it',
    twinpact('', 'S・バック-闇'),
    `your hand: [表]; your shields: [霊]; ${ATTACKED}; > you choose [表]
    expect [表] is in your graveyard; expect your hand has 2 cards`,
  );
  for (const [half, zone] of [
    ['表', 'battle zone'],
    ['裏', 'graveyard'],
  ])
    rule(
      `112.3a: of two halves with shield trigger, the player can use ${half}`,
      twinpact('S・トリガー', 'S・トリガー'),
      `your shields: [表]; ${ATTACKED}; > you choose yes; > you choose [${half}]; expect [表] is in your ${zone}`,
    );
  unsupported(
    '810.3: an effect that uses one without having picked a half',
    [
      twinpact(),
      spell('令', '自分の山札の上から1枚目を表向きにする。それが呪文なら、コストを支払わずに唱えてもよい。'),
    ],
    'your hand: [令]; your deck: [表], 9 blank cards; you cast [令]; > you choose yes',
  );
  for (const [half, drawn] of [
    ['表', 0],
    ['裏', 1],
  ])
    rule(
      `701.21c: in a clash, the player who reveals one can take the cost of ${half}`,
      [twinpact(), spell('競', '相手とガチンコ・ジャッジする。自分が勝ったら、カードを1枚引く。')],
      `your hand: [競]; your deck: [表], 9 blank cards; opponent's deck: [竜], 9 blank cards
      you cast [競]; > you choose [${half}]; expect your hand has ${drawn} cards`,
    );
  const weigh = (what: string) =>
    spell('令', `自分の手札から${what}を1枚捨てる。その${what}よりコストが小さい相手のクリーチャーをすべて破壊する。`);
  const WEIGHED = "your hand: [令], [表]; opponent's battle zone: [壁]; you cast [令]";
  rule(
    '810.3a: one that was picked as a spell has the cost of the spell',
    [twinpact(), weigh('呪文')],
    `${WEIGHED}; expect [壁] is in opponent's graveyard`,
  );
  unsupported('201.2b: the cost of one that was picked as a card', [twinpact(), weigh('カード')], WEIGHED);
  rule(
    '106.2b: halves of two civilizations make a multicolored card',
    [twinpact(), spell('令', '自分のマナゾーンから多色カードを1枚、手札に戻す。')],
    'your hand: [令]; your mana zone: [表], [兵]; you cast [令]; expect [表] is in your hand',
  );
  rule(
    '810.3a: they make no multicolored creature',
    [twinpact(), spell('令', '自分のマナゾーンから多色クリーチャーを1体、手札に戻す。')],
    'your hand: [令]; your mana zone: [表]; you cast [令]; expect [表] is in your mana zone',
  );
});
