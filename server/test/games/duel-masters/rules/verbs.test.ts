import { creature, other, rule, spell } from '../board';

const evolution = (name: string, text: string, type = '進化クリーチャー') =>
  creature(name, text, { type, power: 9000, cost: 7 });
const psychic = (name: string, text: string, cost: number, type = 'サイキック・クリーチャー') =>
  creature(name, text, { type, cost, power: cost * 1000 });

describe('Duel Masters: instructions', () => {
  rule(
    '605.2b: a choice with a total',
    spell('砕', '相手のクリーチャーを、パワーの合計が3000以下になるように好きな数選び、破壊する。'),
    `
    your hand: [砕]; opponent's battle zone: [兵], [霊], [竜]
    you cast [砕]; > expect you can't choose [竜]; > you choose [兵], [霊]
    expect opponent's graveyard has 2 cards`,
  );
  rule(
    '111.1: each player chooses among their own cards',
    spell('贄', '各プレイヤーは自身のクリーチャーを1体選び、破壊する。'),
    `
    your hand: [贄]; your battle zone: [兵], [霊]; opponent's battle zone: [竜], [壁]
    you cast [贄]; > you choose [霊]; > opponent chooses [壁]
    expect [霊] is in your graveyard; expect [壁] is in opponent's graveyard`,
  );
  rule(
    '401.4: the rest of what was looked at goes to the bottom',
    spell(
      '探',
      '自分の山札の上から3枚を表向きにする。その中からドラゴンをすべて手札に加え、残りを好きな順序で山札の一番下に置く。',
    ),
    `
    your hand: [探], [知]; your deck: [兵], [竜], [霊], [壁], 3 blank cards
    you cast [探]; expect [竜] is in your hand; you cast [知]; expect [壁] is in your hand`,
  );
  rule(
    '701.10a: a search, then a shuffle',
    spell(
      '呼',
      '自分の山札を見る。その中から闇のクリーチャーを1体選び、相手に見せてから手札に加えてもよい。その後、山札をシャッフルする。',
    ),
    `
    your hand: [呼]; your deck: [兵], [霊], 3 blank cards; you cast [呼]; > you choose [霊]; expect [霊] is in your hand`,
  );
  rule(
    '701.9a: revealing until a card matches',
    spell(
      '掘',
      '自分の山札の上から、ドラゴンが出るまでカードを表向きにする。そのクリーチャーをバトルゾーンに出し、残りを墓地に置く。',
    ),
    `
    your hand: [掘]; your deck: [兵], [知], [竜], 3 blank cards
    you cast [掘]; expect [竜] is in your battle zone; expect your graveyard has 3 cards`,
  );
  rule(
    '605.2c: "if it is" and "otherwise" speak of one card',
    spell(
      '占',
      '自分の山札の上から1枚目を表向きにする。それが呪文なら、手札に加える。それ以外なら、マナゾーンに置く。',
    ),
    `
    your hand: [占]; your deck: [兵], 3 blank cards; you cast [占]; expect [兵] is in your mana zone`,
  );
  rule(
    '605.2d: "the same number" counts what was discarded',
    spell('換', '自分の手札をすべて捨てる。その後、同じ枚数のカードを引く。'),
    `
    your hand: [換], [兵], [竜]; you cast [換]; expect your hand has 2 cards; expect your deck has 28 cards`,
  );
  rule(
    '606.2: a cost that cannot be paid in full is not offered',
    spell('代', '自分の手札を2枚捨ててもよい。そうしたら、カードを3枚引く。'),
    `
    your hand: [代], [兵]; you cast [代]; expect your hand has 1 card`,
  );
  rule(
    '501.1: a creature can be kept from untapping',
    spell(
      '凍',
      '相手のクリーチャーを1体選び、タップする。そのクリーチャーは、次の相手のターンのはじめにアンタップしない。',
    ),
    `
    your hand: [凍]; opponent's battle zone: [兵]
    you cast [凍]; end turn; expect [兵] is tapped; end turn; end turn; expect [兵] is not tapped`,
  );
  rule(
    '101.4e: a battle by an effect',
    creature(
      '闘',
      'このクリーチャーが出た時、相手のクリーチャーを1体選んでもよい。その選んだクリーチャーとこのクリーチャーをバトルさせる。',
    ),
    `
    your hand: [闘]; opponent's battle zone: [兵]; you summon [闘]; > you choose [兵]; expect [兵] is in opponent's graveyard`,
  );
  rule(
    '701.14a: a break by an effect offers the shield trigger',
    creature('撃', 'このクリーチャーが出た時、相手のシールドを1つブレイクする。'),
    `
    your hand: [撃]; opponent's shields: [罠]; you summon [撃]; > opponent chooses yes; expect [罠] is in opponent's graveyard`,
  );
  rule(
    '113.6: a proviso forbids the shield trigger',
    spell('取', '自分のシールドを1つ手札に加える。ただし、その「S・トリガー」は使えない。'),
    `
    your hand: [取]; your shields: [罠]; you cast [取]; expect [罠] is in your hand`,
  );
  rule(
    '700.2a: modes',
    spell('択', '次のうちいずれか1つを選ぶ。\n▶カードを2枚引く。\n▶相手のクリーチャーをすべてタップする。'),
    `
    your hand: [択]; opponent's battle zone: [兵]; you cast [択]; > you choose mode 2; expect [兵] is tapped`,
  );
  rule(
    '700.2a: one mode twice',
    spell(
      '択',
      '次の中から2回選ぶ。同じものを選んでもよい。\n▶カードを2枚引く。\n▶相手のクリーチャーをすべてタップする。',
    ),
    `
    your hand: [択]; you cast [択] with mode 1, 1; expect your hand has 4 cards`,
  );
  rule(
    '203.4: naming a race',
    spell('号', '種族を1つ選ぶ。このターン、その種族のクリーチャーはブロックされない。'),
    `
    your hand: [号]; your battle zone: [兵], [霊]; opponent's battle zone: [壁]
    you cast [号]; > you choose Ghost; expect [壁] can't block [霊] because of [号]; expect [壁] can block [兵]`,
  );
  rule(
    '500.5: an extra turn, and a loss at its end',
    spell('賭', 'このターンの後に自分のターンを追加する。そのターンの終わりに、自分はゲームに負ける。'),
    `
    your hand: [賭], [兵]; you cast [賭]; end turn; expect you can summon [兵]; end turn; expect you have lost`,
  );
  rule(
    '603.6: a delayed trigger sees creatures that arrive later',
    spell('勢', 'このターン、自分のクリーチャーが攻撃する時、カードを1枚引く。'),
    `
    your hand: [勢]; your battle zone: [兵]; you cast [勢]; you attack opponent with [兵]; expect your hand has 1 card`,
  );
  rule(
    '510.1: after the attack',
    creature('散', 'このクリーチャーが攻撃する時、その攻撃の後、このクリーチャーを破壊する。'),
    `
    your battle zone: [散]; you attack opponent with [散]; expect opponent's shields has 4 cards; expect [散] is in your graveyard`,
  );
  rule(
    '603.2c: only the first time in a turn',
    creature('再', '各ターン、このクリーチャーがはじめてタップした時、アンタップする。'),
    `
    your battle zone: [再]; you attack opponent with [再]; expect [再] is not tapped; you attack opponent with [再]; expect [再] is tapped`,
  );
  rule(
    '110.4g: an ability that works in the graveyard',
    creature(
      '蘇',
      '自分のドラゴンが破壊された時、このクリーチャーが自分の墓地にあれば、このクリーチャーをバトルゾーンに戻す。',
    ),
    `
    your graveyard: [蘇]; your battle zone: [竜]; destroy [竜]; expect [蘇] is in your battle zone`,
  );
  rule(
    '110.4b: a discard replaced from the hand',
    creature(
      '逆',
      '相手のターン中に、このクリーチャーが自分の手札から捨てられる時、墓地に置くかわりにバトルゾーンに出す。',
    ),
    `
    opponent's hand: [逆]; move [逆] to opponent's graveyard; expect [逆] is in opponent's battle zone`,
  );
  rule(
    '114.4: a replaced draw',
    creature('読', '自分がカードを1枚引く時、1枚のかわりに2枚引いてもよい。'),
    `
    your battle zone: [読]; your hand: [知]; you cast [知]; > you choose yes; expect your hand has 2 cards`,
  );
  rule(
    '605.2b: a creature that cannot be chosen',
    [
      creature('隠', '相手がクリーチャーを選ぶ時、このクリーチャーは選べない。'),
      spell('滅', '相手のクリーチャーを1体破壊する。'),
    ],
    `
    your hand: [滅]; opponent's battle zone: [隠]; you cast [滅]; expect [隠] is in opponent's battle zone`,
  );
  rule(
    '701.21b: a clash is won on a tie',
    spell('競', '相手とガチンコ・ジャッジする。自分が勝ったら、カードを2枚引く。'),
    `
    your hand: [競]; your deck: [兵], 5 blank cards; opponent's deck: [知], 5 blank cards; you cast [競]; expect your hand has 2 cards`,
  );
  rule(
    '505.6: an attack can be stopped',
    creature(
      '止',
      '相手のクリーチャーが攻撃する時、このクリーチャーをタップしてもよい。そうしたら、その攻撃を中止する。',
    ),
    `
    your battle zone: [兵]; opponent's battle zone: [止]; you attack opponent with [兵]; > opponent chooses yes; expect opponent's shields has 5 cards`,
  );
  rule(
    '116.2a: a sealed creature is ignored',
    spell('印', '相手のクリーチャーを1体選び、相手はそれに封印を1つ付ける。'),
    `
    your hand: [印]; opponent's battle zone: [壁]; you cast [印]; expect [壁] is sealed; expect [壁] can't block`,
  );
  rule(
    '303.3c: crossing by an effect',
    [
      other('剣', 'クロスギア', 'これをクロスしたクリーチャーのパワーを+3000する。'),
      creature(
        '侍',
        'このクリーチャーが出た時、自分のクロスギアを1枚、コストを支払わずにこのクリーチャーにクロスする。',
      ),
    ],
    `
    your battle zone: [剣]; your hand: [侍]; you summon [侍]; expect [侍] has power 6000`,
  );
  rule(
    '801.2b: evolution V takes two bases',
    evolution('双', '進化V-自分のドラゴン1体とゴースト1体を重ねた上に置く。'),
    `
    your battle zone: [竜] (tapped), [霊]; your hand: [双]
    you summon [双] onto [竜], [霊]; expect [双] is tapped; destroy [双]; expect your graveyard has 3 cards`,
  );
  rule(
    '801.1: mana evolution, and meteorburn',
    evolution(
      '芽',
      'マナ進化-火のクリーチャーを1体自分のマナゾーンから選び、このクリーチャーをその上に重ねつつバトルゾーンに出す。\nメテオバーン-このクリーチャーが攻撃する時、このクリーチャーの下にあるカードを1枚墓地に置いてもよい。そうしたら、カードを2枚引く。',
    ),
    `
    your mana zone: [兵]; your hand: [芽]; you summon [芽]
    you attack opponent with [芽]; > you choose [兵]; expect [兵] is in your graveyard; expect your hand has 2 cards`,
  );
  rule(
    '802.3: a NEO creature may evolve',
    creature('新', 'NEO進化：自分の火のクリーチャー1体の上に置いてもよい。', { type: 'NEOクリーチャー' }),
    `
    your battle zone: [兵]; your hand: [新] as plain, [新] as evolved
    you summon plain; you summon evolved onto [兵]; expect plain can't attack; expect evolved can attack`,
  );
  rule(
    '813.1: only the top card of a Star evolution leaves',
    evolution('星', 'スター進化：火のクリーチャー1体の上に置く。', 'スター進化クリーチャー'),
    `
    your battle zone: [星] (on [兵]); destroy [星]; expect [兵] is in your battle zone; expect [星] is in your graveyard`,
  );
  rule(
    '603.2: the base sees itself evolve',
    [
      creature('卵', 'このクリーチャーが進化する時、カードを1枚引く。'),
      evolution('王', '進化-自分の火のクリーチャー1体の上に置く。'),
    ],
    `
    your battle zone: [卵]; your hand: [王]; you summon [王] onto [卵]; expect your hand has 1 card`,
  );
  rule(
    '810.3: a Twinpact is either half',
    [
      `${creature('表')}\n//\n${spell('裏', 'カードを1枚引く。')}`,
      spell('拾', '呪文を1枚、自分の墓地から手札に戻す。'),
    ],
    `
    your hand: [表] as twin, [拾]; you cast [裏]; expect twin is in your graveyard
    you cast [拾]; you summon [表]; expect twin has power 3000`,
  );
  rule(
    '805.1: a psychic creature awakens, is released and goes home',
    [
      `${psychic('蛹', '覚醒：自分のターンのはじめに、このクリーチャーをコストの大きいほうに裏返す。', 2)}\n//\n${psychic('蝶', '解除', 9)}`,
      spell('門', 'コスト5以下のサイキック・クリーチャーを1体、自分の超次元ゾーンからバトルゾーンに出す。'),
    ],
    `
    your hyperspatial zone: [蛹] as bug; your hand: [門]; you cast [門]; end turn; end turn; expect bug has power 9000
    destroy bug; expect bug has power 2000; destroy bug; expect bug is in your hyperspatial zone`,
  );
  rule(
    '806.1b: a psychic link, and its release',
    [
      `${psychic('頭', '覚醒リンク：自分のターンのはじめに、バトルゾーンに自分の《尾》があれば、そのクリーチャーとこのクリーチャーを裏返しリンクさせる。', 2)}\n//\n${psychic('大蛇', 'リンク解除', 12, 'サイキック・スーパー・クリーチャー')}`,
      `${psychic('尾', '', 3)}\n//\n${psychic('大蛇の尾', 'リンク解除', 12, 'サイキック・スーパー・クリーチャー')}`,
    ],
    `
    your battle zone: [頭] as head, [尾] as tail; end turn; end turn; expect head has power 12000; expect your battle zone has 1 card
    destroy head; > you choose head; expect head is in your hyperspatial zone; expect tail has power 3000`,
  );
  rule(
    '305.3: a weapon goes home with its bearer',
    [
      `${other('刃', 'ドラグハート・ウエポン', 'これを装備したクリーチャーのパワーを+1000する。')}\n//\n${psychic('刃竜', '', 7, 'ドラグハート・クリーチャー')}`,
      creature(
        '匠',
        'このクリーチャーが出た時、コスト2以下のドラグハートを1枚、自分の超次元ゾーンからバトルゾーンに出す。',
      ),
    ],
    `
    your hyperspatial zone: [刃]; your hand: [匠]; you summon [匠]; expect [匠] has power 4000
    destroy [匠]; expect [刃] is in your hyperspatial zone`,
  );
});

describe('Duel Masters: choices that build on each other', () => {
  rule(
    '601.1h: "another" after a choice, and "all that were chosen"',
    spell(
      '双',
      'クリーチャーを1体選ぶ。その後、自分の墓地にある呪文1枚につき、他のクリーチャーを1体選んでもよい。選んだクリーチャーをすべて、持ち主の手札に戻す。',
    ),
    `
    your hand: [双]; your graveyard: [知]; opponent's battle zone: [兵], [竜], [霊]
    you cast [双]; > you choose [兵]; > expect you can't choose [兵]; > you choose [竜]; expect opponent's hand has 2 cards`,
  );
  rule(
    '605.2b: one of each kind, as far as possible',
    spell('各', '相手の光、闇、火、自然のクリーチャーを1体ずつ破壊する。'),
    `
    your hand: [各]; opponent's battle zone: [兵], [竜], [霊]
    you cast [各]; > you choose [竜], [霊]; expect [兵] is in opponent's battle zone`,
  );
});

describe('Duel Masters: cards and creatures', () => {
  rule(
    '109.2a: choosing "a card" takes only the top of an evolution creature',
    [
      spell('剥', 'バトルゾーンにある相手のカードを1枚選び、持ち主の手札に戻す。'),
      evolution('王', '進化-自分の火のクリーチャー1体の上に置く。'),
    ],
    `
    your hand: [剥]; opponent's battle zone: [王] (on [兵]); you cast [剥]; expect [王] is in opponent's hand; expect [兵] is in opponent's battle zone`,
  );
  rule(
    '110.4f: a creature that enters tapped and stays so',
    creature('眠', 'このクリーチャーはタップして出て、自分のターンのはじめにアンタップしない。'),
    `
    your hand: [眠]; you summon [眠]; end turn; end turn; expect [眠] is tapped`,
  );
});

describe('Duel Masters: extra turns', () => {
  rule(
    "500.5a: the turn player's comes first, whichever was gained first",
    [
      spell('時', 'S・トリガー\nこのターンの後に自分のターンを追加する。'),
      creature('刻', 'このクリーチャーが攻撃する時、このターンの後に自分のターンを追加する。'),
    ],
    `your battle zone: [兵], [刻]; opponent's shields: [時], 4 blank cards
    you attack opponent with [兵] breaking [時]; > opponent chooses yes; you attack opponent with [刻]
    end turn; expect your hand has 1 card`,
  );
});
