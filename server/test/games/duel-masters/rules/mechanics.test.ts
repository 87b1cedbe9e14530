import { creature, other, rule, spell } from '../board';

const DRAW = 'カードを1枚引く。';
const FINAL = creature(
  '革',
  `革命チェンジ:火のコスト5以上のドラゴン\nファイナル革命:このクリーチャーが「革命チェンジ」によって出た時、そのターン中に他の「ファイナル革命」をまだ使っていなければ、カードを2枚引く。`,
  { cost: 8, race: 'メガ・ドラゴン' },
);
const SWITCH = other(
  '場',
  'D2フィールド',
  `Dスイッチ:自分のターンの終わりに、このD2フィールドをゲーム中で一度上下逆さまにしてもよい。そうしたら、${DRAW}`,
);
const SEALER = other(
  '獄',
  'D2フィールド',
  '自分のクリーチャーがバトルゾーンを離れる時、かわりにそのクリーチャーに封印を付ける。',
);
const GEAR = other(
  '剣',
  'クロスギア',
  'これをクロスしたクリーチャーは「スレイヤー」を得る。\nこのカードがどのクリーチャーにもクロスされていない時、バトルゾーンにある自分のドラゴンすべてのパワーは+1000される。',
);
const cheaper = (floor: number) =>
  `自分のドラゴンを召喚するとき、支払うコストは3少なくなる。ただし、コストが${floor}以下になることはない。`;

describe('Duel Masters: mechanics that meet', () => {
  rule(
    'a final revolution is used once in a turn',
    FINAL,
    `your hand: [革] as first, [革] as second; your battle zone: [竜] as a, [竜] as b
    you attack opponent with a; > you choose first; expect your hand has 4 cards
    you attack opponent with b; > you choose second; expect your hand has 4 cards`,
  );
  rule(
    'a second choice among the same cards leaves out the card already taken (400.5)',
    spell(
      '塔',
      '自分の山札の上から3枚を見る。その中から1枚を手札に加え、1枚を山札の一番下に戻し、残りの1枚を山札の一番上に置く。',
    ),
    `your hand: [塔]; your deck: [兵], [竜], [壁], 5 blank cards
    you cast [塔]; > you choose [兵]; > expect you can't choose [兵]; > you choose [竜]; expect [兵] is in your hand`,
  );
  rule(
    'a revolution change wants all of its qualities',
    FINAL,
    'your hand: [革]; your battle zone: [兵]; you attack opponent with [兵]; expect [革] is in your hand',
  );
  rule(
    'a creature swapped in takes over no effects',
    [FINAL, spell('令', 'このターン、自分のクリーチャーすべてのパワーを+2000する。')],
    `your hand: [革], [令]; your battle zone: [竜]; you cast [令]; you attack opponent with [竜]; > you choose [革]
    expect [革] has power 3000; expect [革] is not affected by [令] because it arrived later`,
  );
  rule(
    'a swap fails as a whole when the attacker cannot go to the hand',
    [FINAL, creature('錨', '自分のクリーチャーは離れない。')],
    `your hand: [革]; your battle zone: [竜], [錨]; you attack opponent with [竜]; expect [革] is in your hand; expect [竜] is in your battle zone`,
  );
  rule(
    '701.28a: a D switch is used once',
    SWITCH,
    'your battle zone: [場]; end turn; > you choose yes; end turn; end turn; expect your hand has 2 cards',
  );
  rule(
    'a D2 field that comes back can switch again',
    SWITCH,
    'your battle zone: [場]; end turn; > you choose yes; end turn; move [場] to your hand; you play [場]; end turn; > you choose yes; expect your hand has 3 cards',
  );
  rule(
    "703.4l: a D2 field sends away the opponent's, and its effect",
    [SWITCH, SEALER],
    `your hand: [場]; opponent's battle zone: [獄], [兵]; you play [場]; destroy [兵]; expect [獄] is in opponent's graveyard; expect [兵] is in opponent's graveyard`,
  );
  rule(
    '116.4a: only a Command of its civilization frees a card',
    creature('将', '', { civ: '水', race: 'サイバー・コマンド' }),
    'your hand: [将]; your battle zone: [兵] (sealed); you summon [将]; expect [兵] is sealed',
  );
  rule(
    'a sealed creature is passed over',
    spell('嵐', 'クリーチャーをすべて破壊する。'),
    `your hand: [嵐]; your battle zone: [兵] (sealed), [竜]; expect [兵] can't attack; you cast [嵐]; expect [兵] is in your battle zone`,
  );
  rule(
    'a sealed creature does not count for sympathy',
    creature('共', 'シンパシー:ゴーストおよびドラゴン', { cost: 6 }),
    'your hand: [共]; your battle zone: [竜] (sealed), [竜], [霊], [兵]; expect [共] costs 4',
  );
  rule(
    'sympathy counts a creature of both races once',
    [
      creature('共', 'シンパシー:ゴーストおよびドラゴン', { cost: 6 }),
      creature('両', '', { race: 'ゴースト/アース・ドラゴン' }),
    ],
    'your hand: [共]; your battle zone: [両]; expect [共] costs 5',
  );
  rule(
    'a floor raises no cost',
    [creature('鳥', cheaper(2)), creature('雛', '', { cost: 1, race: 'アース・ドラゴン' })],
    `your hand: [雛], [竜] as mine; your battle zone: 2x [鳥]; opponent's hand: [竜] as theirs; expect [雛] costs 1; expect mine costs 3; expect theirs costs 6`,
  );
  rule(
    'cross gear stays and works again when its bearer leaves',
    GEAR,
    `your battle zone: [剣], [兵], [竜]; you cross [剣] to [兵]; expect [兵] has slayer; expect [竜] has power 6000
    destroy [兵]; expect [剣] is in your battle zone; expect [竜] has power 7000`,
  );
  rule(
    'a psychic creature goes home by way of the hand',
    creature('超', '', { type: 'サイキック・クリーチャー' }),
    'your battle zone: [超]; move [超] to your hand; expect [超] is in your hyperspatial zone',
  );
  rule(
    'a graveyard evolution can attack at once, and its base is gone',
    creature(
      '冥',
      '墓地進化-闇のクリーチャーを1体自分の墓地から選び、このクリーチャーをその上に重ねつつバトルゾーンに出す。',
      { type: '進化クリーチャー' },
    ),
    `your hand: [冥] as first, [冥] as second; your graveyard: [霊], [兵]; you summon first onto [霊]; expect first can attack; expect you can't summon second`,
  );
  rule(
    'leave for two creatures a turn is renewed',
    creature('招', '自分のターンにクリーチャーを2体、自分の墓地から召喚してもよい。'),
    `your battle zone: [招]; your graveyard: [兵], [竜], [霊]; you summon [兵] from graveyard; you summon [竜] from graveyard
    expect you can't summon [霊] from graveyard; end turn; end turn; expect you can summon [霊] from graveyard`,
  );
  rule(
    'a card summoned from the mana zone is paid for there',
    spell('令', 'このターン、自分のマナゾーンからクリーチャーを召喚してもよい。', { civ: '火', cost: 1 }),
    `your mana: from cards; your hand: [令]; your mana zone: [竜], [兵], [霊]; you cast [令]; expect you can summon [兵] from mana zone; expect you can't summon [竜] from mana zone`,
  );
  rule(
    'a ban on a move beats a replacement that would make it',
    [
      creature('錠', '相手は自分自身のクリーチャーをマナゾーンに置くことができない。'),
      creature('土', 'このクリーチャーが破壊される時、墓地に置くかわりに自分のマナゾーンに置く。'),
    ],
    `your battle zone: [錠]; opponent's battle zone: [土]; destroy [土]; expect [土] is in opponent's graveyard`,
  );
  rule(
    'a ban on discarding beats a discard',
    [
      spell('令', 'このターン、自分は自分自身の手札を墓地に置くことができない。'),
      spell('換', 'カードを1枚引く。その後、自分の手札をすべて捨てる。'),
    ],
    'your hand: [令], [換], [兵]; you cast [令]; you cast [換]; expect your hand has 2 cards',
  );
  rule(
    'power attacker does not stop an attack that was allowed',
    [creature('番', 'パワー4000以上のクリーチャーは攻撃できない。'), creature('猛', 'パワーアタッカー+4000')],
    `your battle zone: [猛]; opponent's battle zone: [番], [竜] (tapped); you attack [竜] with [猛]; expect [竜] is in opponent's graveyard`,
  );
  rule(
    "an effect made in the opponent's turn ends as yours starts",
    spell('鐘', 'S・トリガー\n次の自分のターンのはじめまで、相手のクリーチャーは攻撃できない。'),
    `your battle zone: [兵], [竜]; opponent's shields: [鐘], 2 blank cards; you attack opponent with [兵]; > opponent chooses yes
    expect [竜] can't attack because of [鐘]; end turn; expect [竜] is not affected by [鐘] because the effect ended`,
  );
  rule(
    "the opponent's next turn is not the one under way",
    spell('鐘', 'S・トリガー\n次の相手のターンの終わりまで、相手は呪文を唱えられない。'),
    `your battle zone: [兵]; your hand: [知]; opponent's shields: [鐘], 2 blank cards; you attack opponent with [兵]; > opponent chooses yes
    end turn; end turn; expect you can't cast [知] because of [鐘]; end turn; end turn; expect you can cast [知]`,
  );
  rule(
    'a draw for each creature is taken whole or not at all',
    spell('令', '自分のクリーチャー1体につき1枚、カードを引いてもよい。'),
    'your hand: [令]; your battle zone: [兵], [竜]; you cast [令]; > you choose yes; expect your hand has 2 cards',
  );
  rule(
    'the defender picks the shield to break',
    creature(
      '盾',
      "Whenever an opponent's creature would break a shield, you choose the shield instead of your opponent.",
    ),
    `your battle zone: [兵]; opponent's battle zone: [盾]; expect opponent is affected by [盾]`,
  );
});
