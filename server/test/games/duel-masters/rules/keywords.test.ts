import { creature, other, rule, spell, unsupported } from '../board';

const card = (text: string, options = {}) => creature('試', text, options);
const DRAW = 'カードを1枚引く。';
const PUMP = 'このクリーチャーのパワーは+4000される。';
const breaks = (count: number, board = '') =>
  `your battle zone: [試]${board}; you attack opponent with [試]; expect opponent's hand has ${count} cards`;

describe('Duel Masters: keywords', () => {
  rule('509.2b: triple breaker', card('T・ブレイカー'), breaks(3));
  rule('509.2b: quattro breaker', card('Q・ブレイカー'), breaks(4));
  rule('509.2b: world breaker', card('ワールド・ブレイカー'), breaks(5));
  rule('509.2b: powered breaker counts power attacker', card('パワード・ブレイカー\nパワーアタッカー+9000'), breaks(3));
  rule('701.14d: crew breaker', card('クルー・ブレイカー：ゴースト'), breaks(3, ', 2x [霊]'));
  rule(
    '509.2c: one breaker instead of another',
    card(
      'W・ブレイカー\nこのクリーチャーは、パワーが3000以上の時、「W・ブレイカー」のかわりに「T・ブレイカー」を得る。',
    ),
    'your battle zone: [試]; expect [試] does not have double breaker; expect [試] has triple breaker',
  );
  rule(
    '701.12a: a blocker for one civilization',
    card('闇ブロッカー'),
    "your battle zone: [試]; opponent's battle zone: [霊], [兵]; expect [試] can block [霊]; expect [試] can't block [兵]",
  );
  rule(
    '700.4: stealth',
    card('闇ステルス'),
    "your battle zone: [試]; opponent's battle zone: [壁]; opponent's hand: [霊]; expect [壁] can block [試]; move [霊] to opponent's mana zone; expect [壁] can't block [試]",
  );
  rule(
    '115.3: hunting',
    card('ハンティング', { race: 'ハンター', power: 2000 }),
    "your battle zone: [試]; opponent's battle zone: [兵] (tapped); you attack [兵] with [試]; expect [試] has power 2000; expect [試] is in your battle zone",
  );
  rule(
    '101.2: mach fighter',
    card('マッハファイター'),
    "your battle zone: [試] (new); opponent's battle zone: [兵]; expect [試] can attack [兵]; expect [試] can't attack; end turn; expect [試] can't attack [兵]",
  );
  rule(
    '608.2a: just diver',
    card('ジャストダイバー'),
    "your hand: [試]; opponent's battle zone: [兵]; you summon [試]; tap [試]; end turn; expect [兵] can't attack [試] because of [試]",
  );
  rule(
    '507.2b: guardman',
    card('ガードマン'),
    "your battle zone: [兵]; opponent's battle zone: [試], [霊] (tapped); you attack [霊] with [兵]; > opponent blocks with [試]; expect [兵] is in your graveyard",
  );
  rule(
    '609.8a: charger',
    spell('試', `${DRAW}\nチャージャー`),
    'your hand: [試]; you cast [試]; expect [試] is in your mana zone',
  );
  rule(
    '609.8a: cyclone',
    spell('試', `${DRAW}\nサイクロン`),
    'your hand: [試], [兵]; you summon [兵]; you cast [試]; expect [試] is in your hand; you cast [試]; expect [試] is in your graveyard',
  );
  rule(
    '110.3a: knight magic',
    [spell('試', `${DRAW}\nナイト・マジック`), creature('騎', '', { race: 'ナイト' })],
    'your hand: [試]; your battle zone: [騎]; you cast [試]; > you choose yes; expect your hand has 2 cards',
  );
  rule(
    '112.3a: shield trigger cross',
    other('試', 'クロスギア', 'S・トリガーX\nこれをクロスしたクリーチャーのパワーを+1000する。'),
    "your battle zone: [兵]; opponent's battle zone: [霊]; opponent's shields: [試]; you attack opponent with [兵]; > opponent chooses yes; expect [霊] has power 2000",
  );
  rule(
    '113.6b: a shield trigger with a condition',
    spell('試', `自分のドラゴンがあれば、自分のシールドゾーンにあるこの呪文に「S・トリガー」を与える。\n${DRAW}`),
    "your battle zone: [兵]; opponent's battle zone: [竜]; opponent's shields: [試]; you attack opponent with [兵]; > opponent chooses yes; expect [試] is in opponent's graveyard",
  );
  rule(
    '509.5b: guard strike',
    card('G・ストライク'),
    "your battle zone: [兵], [竜]; opponent's shields: [試], 1 blank card; you attack opponent with [兵]; > opponent chooses yes; > opponent chooses [竜]; expect [竜] can't attack because of [試]",
  );
  rule(
    '112.3b: strike back',
    card('S・バック-闇'),
    "your battle zone: [兵]; opponent's hand: [試]; opponent's shields: [霊]; you attack opponent with [兵]; > opponent chooses [試]; expect [試] is in opponent's battle zone; expect [霊] is in opponent's graveyard",
  );
  rule(
    '604.2: wave striker',
    card(`ウェーブストライカー\n${PUMP}`),
    'your battle zone: [試] as one, [試]; your hand: [試] as third; expect one has power 3000; you summon third; expect one has power 7000',
  );
  rule(
    '604.2: turbo rush',
    card(`ターボラッシュ\n${PUMP}`),
    'your battle zone: [試], [兵]; you attack opponent with [兵]; expect [試] has power 7000; end turn; expect [試] has power 3000',
  );
  rule(
    '604.2: accelerator',
    [card(`アクセル\n${PUMP}`), other('剣', 'クロスギア', '')],
    'your battle zone: [試], [剣]; expect [試] has power 3000; you cross [剣] to [試]; expect [試] has power 7000',
  );
  rule(
    '604.2: metamorph',
    card(`メタモーフ\n${PUMP}`),
    'your battle zone: [試]; your mana zone: 6 blank cards; your hand: [兵]; expect [試] has power 3000; you charge [兵]; expect [試] has power 7000',
  );
  rule(
    '604.2: no choice',
    card(`ノー・チョイス\n${PUMP}`),
    "your battle zone: [試]; your hand: [兵]; opponent's hand: [霊]; expect [試] has power 3000; you charge [兵]; expect [試] has power 7000",
  );
  rule(
    '604.2: holy field',
    card(`ホーリー・フィールド\n${PUMP}`),
    'your battle zone: [試], [兵]; your shields: 4 blank cards; expect [試] has power 3000; you attack opponent with [兵]; expect [試] has power 7000',
  );
  rule(
    '604.2: shield force',
    card(`シールド・フォース\n${PUMP}`),
    'your hand: [試]; your shields: [知]; you summon [試]; > you choose [知]; expect [試] has power 7000; move [知] to your hand; expect [試] has power 3000',
  );
  rule(
    '602.3a: a tap ability needs a creature that could attack',
    card(`このクリーチャーで攻撃するかわりに、タップして次の能力を使ってもよい。\n${DRAW}`),
    "your battle zone: [試] as old, [試] as young (new); expect you can't activate young; you activate old; expect old is tapped; expect your hand has 1 card",
  );
  rule(
    '501.1a: silent skill',
    card(`サイレントスキル\n${DRAW}`),
    "opponent's battle zone: [試] (tapped); end turn; > opponent chooses yes; expect [試] is tapped; expect opponent's hand has 2 cards",
  );
  rule(
    '603.5a: marshal touch',
    card(`マーシャル・タッチ\n${DRAW}`),
    'your hand: [試]; your battle zone: [兵]; you summon [試]; > you choose [兵]; expect your hand has 2 cards',
  );
  rule(
    '603.5a: thrilling three',
    card(`スリリング・スリー：ゴースト\n${DRAW}`),
    'your hand: [試]; your deck: [霊], [兵], [霊], 5 blank cards; you summon [試]; > you choose yes; > you choose yes; expect your hand has 2 cards',
  );
  rule(
    '112.2a: fort energy',
    card(`フォートE：ドラゴン\n${DRAW}`),
    'your mana: from cards; your mana zone: [竜], 2x [兵]; your hand: [試]; you summon [試]; expect your hand has 1 card',
  );
  rule(
    '112.2d: O-Drive',
    card(`O・ドライブ 闇x1\nこのクリーチャーが出た時、${DRAW}`),
    'your mana: from cards; your mana zone: 3x [兵], [霊]; your hand: [試]; you summon [試]; > you choose yes; expect [霊] is tapped; expect your hand has 1 card',
  );
  rule(
    '603.5b: space charge',
    card(`スペース・チャージ：闇\n${DRAW}`),
    'your battle zone: [試]; your hand: [霊]; you charge [霊]; > you choose yes; expect your hand has 1 card',
  );
  rule(
    '510.1: break bonus',
    card(`W・ブレイカー\nブレイク・ボーナス\n${DRAW}`),
    'your battle zone: [試]; you attack opponent with [試]; > you choose yes; > you choose yes; expect your hand has 2 cards',
  );
  rule(
    '603.5: duty',
    card(`仁義\n${DRAW}`),
    'your battle zone: [試], [兵]; destroy [兵]; > you choose yes; expect your hand has 1 card',
  );
  rule(
    '506.3: soul recall',
    card(`返霊2\n${DRAW}`),
    'your battle zone: [試]; your graveyard: [兵], [霊]; you attack opponent with [試]; > you choose [兵], [霊]; expect your hand has 1 card; expect your graveyard has 0 cards',
  );
  rule(
    '110.4e: sympathy',
    card('シンパシー：ゴースト', { cost: 5 }),
    'your hand: [試]; your battle zone: 2x [霊], [兵]; expect [試] costs 3',
  );
  rule(
    '110.4e: soulshift',
    card('進化-自分のドラゴン1体の上に置く。\nソウルシフト', { cost: 8, type: '進化クリーチャー' }),
    'your mana: from cards; your mana zone: 2x [兵]; your battle zone: [竜]; your hand: [試]; you summon [試] onto [竜]; expect [試] is in your battle zone',
  );
  rule(
    '112.3e: gravity zero',
    card('G・ゼロ：自分のドラゴンがあれば、このクリーチャーをコストを支払わずに召喚してもよい。'),
    "your mana: from cards; your hand: [試], [竜]; expect you can't summon [試] without paying; move [竜] to your battle zone; you summon [試] without paying; expect [試] is in your battle zone",
  );
  rule(
    '110.4b: mana reburst',
    card('マナ爆誕1', { cost: 5 }),
    'your mana: from cards; your mana zone: [試]; you summon [試] from mana zone; expect [試] is not tapped',
  );
  rule(
    '112.3c: ninja strike',
    card('ニンジャ・ストライク2\nブロッカー'),
    "your battle zone: [兵]; opponent's hand: [試]; opponent's mana zone: 2 blank cards; you attack opponent with [兵]; > opponent chooses [試]; > opponent blocks with [試]; expect [兵] is in your graveyard; end turn; expect [試] is in opponent's deck",
  );
  rule(
    '701.26a: revolution change',
    card('革命チェンジ：火のドラゴン\nW・ブレイカー'),
    "your battle zone: [竜]; your hand: [試]; you attack opponent with [竜]; > you choose [試]; expect [竜] is in your hand; expect opponent's shields has 3 cards",
  );
  rule(
    '801.2a: invasion',
    card('進化-自分のドラゴン1体の上に置く。\n侵略：ドラゴン\nT・ブレイカー', { type: '進化クリーチャー' }),
    "your battle zone: [竜]; your hand: [試]; you attack opponent with [竜]; > you choose [試]; expect opponent's shields has 2 cards",
  );
  rule(
    '112.3f: attack chance',
    spell('試', 'アタック・チャンス：ドラゴン\nカードを2枚引く。'),
    'your battle zone: [竜]; your hand: [試]; you attack opponent with [竜]; > you choose [試]; expect your hand has 2 cards',
  );
  rule(
    '609.1a: saver',
    card('セイバー：ドラゴン'),
    'your battle zone: [試], [竜]; destroy [竜]; > you choose yes; expect [竜] is in your battle zone; expect [試] is in your graveyard',
  );
  rule(
    '609.1a: shield saver',
    card('シールド・セイバー'),
    "your battle zone: [兵]; opponent's battle zone: [試]; you attack opponent with [兵]; > opponent chooses yes; expect opponent's shields has 5 cards",
  );
  rule(
    '609.1a: escape',
    card('エスケープ'),
    'your battle zone: [試]; your shields: [罠]; destroy [試]; > you choose [罠]; expect [試] is in your battle zone; expect [罠] is in your hand',
  );
  rule(
    '609.1a: life gate',
    card('L・ゲート：ゴースト'),
    'your battle zone: [試]; your graveyard: [霊]; destroy [試]; > you choose [霊]; expect [試] is in your deck; expect [霊] is in your hand',
  );
  rule(
    '603.5a: chain',
    card('連鎖'),
    'your hand: [試]; your deck: [兵], 3 blank cards; you summon [試]; > you choose yes; > you choose yes; expect [兵] is in your battle zone',
  );
  rule(
    '603.5a: lost prism',
    [card('ロスト・プリズム'), creature('虹', '', { civ: '火/水' })],
    'your hand: [試]; your deck: [虹], 3 blank cards; you summon [試]; > you choose yes; expect [虹] is in your hand',
  );
  rule(
    '507.3c: freeze',
    card('フリーズ'),
    "your battle zone: [試]; opponent's battle zone: [兵]; you attack opponent with [試]; > you choose [兵]; end turn; expect [兵] is tapped",
  );
  rule(
    '112.3g: samurai generation',
    [card('侍流ジェネレート'), other('剣', 'クロスギア', '')],
    'your hand: [試], [剣]; you summon [試]; > you choose [剣]; expect [剣] is in your battle zone',
  );
  rule(
    '804.1b, 804.7: linked gods are one creature, of which one card leaves',
    [
      creature('左', `G・リンク《右》の左横\nこのクリーチャーが出た時、${DRAW}`),
      creature('右', 'G・リンク《左》の右横'),
    ],
    `
    your battle zone: [左]; your hand: [右]; you summon [右]; > you choose [左]
    expect [右] has power 6000; expect [右] can attack; expect your hand has 0 cards
    destroy [右]; > you choose [左]; expect [左] is in your graveyard; expect [右] has power 3000`,
  );
  rule(
    "205.1a: a keyword of the writer's own",
    ['キーワード 補給 N：このクリーチャーが出た時、カードをN枚引く。', card('補給 2')],
    'your hand: [試]; you summon [試]; expect your hand has 2 cards; expect [試] has 補給',
  );
});

describe('Duel Masters: guard strike', () => {
  rule(
    '603.2: it chooses its creature, which sets off "when chosen"',
    [creature('盾', 'G・ストライク'), creature('怒', '相手がこのクリーチャーを選んだ時、カードを1枚引く。')],
    `your battle zone: [怒]; opponent's shields: [盾]; you attack opponent with [怒]; > opponent chooses yes
    expect your hand has 1 card`,
  );
  unsupported(
    '509.5b: declaring a card that also has shield trigger',
    creature('盾', 'S・トリガー\nG・ストライク'),
    "your battle zone: [兵]; opponent's shields: [盾]; you attack opponent with [兵]; > opponent chooses yes",
  );
});
