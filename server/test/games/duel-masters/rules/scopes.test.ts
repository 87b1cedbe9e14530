import { creature, other, rule, spell } from '../board';

describe('Duel Masters: the scope of a continuous effect', () => {
  rule(
    '110.2e: a resolved pump misses a creature that arrives later',
    spell('令', 'このターン、自分のドラゴンすべてのパワーを+3000する。'),
    `
    your hand: [令], [竜] as late; your battle zone: [竜] as early, [兵]
    you cast [令]; you summon late
    expect early has power 9000; expect [兵] is not affected by [令] because it does not match
    expect late is not affected by [令] because it arrived later
    end turn; expect early is not affected by [令] because the effect ended`,
  );
  rule(
    '608.3a: a static ability covers what arrives, and ends with its source',
    creature('旗', '自分の他の闇のクリーチャーはすべて「ブロッカー」を得る。'),
    `
    your battle zone: [旗]; your hand: [霊]
    you summon [霊]; expect [霊] has blocker
    destroy [旗]; expect [霊] is not affected by [旗] because the effect ended`,
  );
  rule(
    '608.2b: an amount is fixed on resolution',
    spell('令', 'このターン、自分のクリーチャー1体のパワーは、自分の手札1枚につき+1000される。'),
    `
    your hand: [令], [知], [霊]; your battle zone: [兵]
    you cast [令]; move [霊] to your graveyard; expect [兵] has power 4000`,
  );
  rule(
    '608.2a: a ban on a player outlasts its source and covers new cards',
    creature('鐘', 'このクリーチャーが出た時、次の相手のターンの終わりまで、相手はドラゴンを召喚できない。'),
    `
    your hand: [鐘]; opponent's deck: [竜], 9 blank cards; opponent's hand: [兵]
    you summon [鐘]; destroy [鐘]; end turn
    expect opponent can't summon [竜] because of [鐘]; expect [竜] is affected by [鐘]; expect opponent can summon [兵]
    end turn; end turn; expect opponent can summon [竜]`,
  );
  rule(
    '608.2a: "during the next turn" waits for that turn',
    spell('誘', '相手のクリーチャーを1体選ぶ。次の相手のターン、そのクリーチャーは可能なら攻撃する。'),
    `
    your hand: [誘]; opponent's battle zone: [兵]
    you cast [誘]; expect [兵] is not affected by [誘]; end turn; expect [兵] must attack`,
  );
  rule(
    '409.1d: leave to summon from a zone is locked',
    spell('招', 'このターン、自分の墓地からドラゴンを召喚してもよい。'),
    `
    your hand: [招], [竜] as late; your graveyard: [竜] as early, [兵]
    you cast [招]; move late to your graveyard
    expect you can summon early from graveyard; expect you can't summon late from graveyard; expect you can't summon [兵] from graveyard`,
  );
  rule(
    '101.2: a ban holds against a free cast too',
    [
      creature('黙', '誰も水の呪文を唱えられない。'),
      creature('術', 'このクリーチャーが出た時、呪文を1枚、自分の手札からコストを支払わずに唱えてもよい。'),
    ],
    `
    opponent's battle zone: [黙]; your hand: [術], [知]
    you summon [術]; expect [知] is in your hand`,
  );
  rule(
    '101.2: a ban on a move holds against an effect',
    [spell('封', 'このターン、相手はカードを自身の墓地から手札に戻すことができない。')],
    `
    your hand: [封]; opponent's graveyard: [兵]
    you cast [封]; move [兵] to opponent's hand; expect [兵] is in opponent's graveyard`,
  );
  rule(
    '108.2, 206.4: doubling comes after adding',
    [creature('倍', '自分のドラゴンのパワーを2倍にする。'), creature('足', '自分のドラゴンのパワーを+1000する。')],
    `
    your battle zone: [倍], [足], [竜]; expect [竜] has power 14000`,
  );
  rule(
    '206.3: a fixed power overrules additions',
    [creature('定', '相手のクリーチャーのパワーは500になる。'), creature('足', '自分のドラゴンのパワーを+1000する。')],
    `
    your battle zone: [足], [竜]; opponent's battle zone: [定]; expect [竜] has power 500`,
  );
  rule(
    '608.1: an added race brings a creature into range',
    [
      creature('血', '自分のゴーストは、種族にアース・ドラゴンを追加する。'),
      creature('足', '自分のドラゴンのパワーを+1000する。'),
    ],
    `
    your battle zone: [足], [血], [霊]; expect [霊] has power 2000; expect [霊] is a Dragon`,
  );
  rule(
    '703.4c: a creature with no power left is destroyed',
    spell('衰', 'このターン、相手のクリーチャーすべてのパワーを-2000する。'),
    `
    your hand: [衰]; opponent's battle zone: [兵], [竜]
    you cast [衰]; expect [兵] is in opponent's graveyard; expect [竜] has power 4000`,
  );
  rule(
    '700.3: a creature that cannot be destroyed stays at no power',
    [
      creature('不', 'このクリーチャーは破壊されない。'),
      spell('衰', 'このターン、相手のクリーチャーすべてのパワーを-9000する。'),
    ],
    `
    your hand: [衰]; opponent's battle zone: [不]; you cast [衰]; expect [不] is in opponent's battle zone`,
  );
  rule(
    '101.5b: the replacement of the turn player comes first',
    [
      creature('葬', '相手のクリーチャーが破壊される時、墓地に置くかわりにマナゾーンに置く。'),
      creature('帰', 'このクリーチャーが破壊される時、かわりに手札に戻す。'),
    ],
    `
    your battle zone: [葬]; opponent's battle zone: [帰]; destroy [帰]; expect [帰] is in opponent's mana zone`,
  );
  rule(
    '609.1a: the card that a late "instead" moves is the replaced one',
    creature(
      '替',
      'このクリーチャーが破壊される時、自分の手札を1枚捨ててもよい。そうしたら、このクリーチャーを墓地に置くかわりに手札に戻す。',
    ),
    `
    your battle zone: [替]; your hand: [知]
    destroy [替]; > you choose [知]
    expect [替] is in your hand; expect [知] is in your graveyard`,
  );
  rule(
    '110.4f: an effect can make cards enter tapped',
    creature('縛', '相手のクリーチャーはタップしてバトルゾーンに出る。'),
    `
    opponent's battle zone: [縛]; your hand: [兵]; you summon [兵]; expect [兵] is tapped`,
  );
  rule(
    '112.2b: increases come before a reduction with a floor',
    [
      creature('税', '火のクリーチャーを召喚するコストは2多くなる。'),
      creature('割', '自分のクリーチャーの召喚コストを3少なくする。ただし、コストは0以下にはならない。'),
    ],
    `
    opponent's battle zone: [税]; your battle zone: [割]; your hand: [兵], [霊], [竜]
    expect [兵] costs 1; expect [霊] costs 1; expect [竜] costs 5`,
  );
  rule(
    '112.2b: a reduction for the next creature is used up',
    spell(
      '贈',
      'このターン、次に召喚するクリーチャー1体は支払うコストが3少なくなる。ただしコストは1より少なくならない。',
    ),
    `
    your hand: [贈], [竜] as first, [竜] as second
    you cast [贈]; expect second costs 3; you summon first; expect second costs 6`,
  );
  rule(
    '@scope live overrides a locked wording',
    spell('令', 'このターン、自分のクリーチャーはすべて「スレイヤー」を得る。\n@scope live'),
    `
    your hand: [令], [兵]; you cast [令]; you summon [兵]; expect [兵] has slayer`,
  );
  rule(
    '@scope locked overrides a static ability',
    creature('旗', '自分の他のクリーチャーのパワーを+1000する。\n@scope locked'),
    `
    your battle zone: [霊]; your hand: [旗], [兵]; you summon [旗]; you summon [兵]
    expect [霊] has power 2000; expect [兵] is not affected by [旗] because it arrived later`,
  );
  rule(
    '303.5: cross gear stays when its creature leaves',
    other('剣', 'クロスギア', 'これをクロスしたクリーチャーのパワーを+3000する。'),
    `
    your battle zone: [剣], [兵], [霊]
    you cross [剣] to [兵]; expect [兵] has power 5000; destroy [兵]; you cross [剣] to [霊]; expect [霊] has power 4000`,
  );
  rule(
    '304.3: a castle works until its shield is gone',
    other('砦', '城', '自分のクリーチャーのパワーを+1000する。'),
    `
    your hand: [砦]; your battle zone: [兵]; your shields: [知]
    you play [砦]; expect [兵] has power 3000; expect your shields has 1 card
    move [知] to your hand; expect [砦] is in your graveyard; expect [兵] has power 2000`,
  );
  rule(
    '703.4l: a new D2 field sends away the old one',
    [
      other('甲', 'D2フィールド', '自分のクリーチャーのパワーを+1000する。'),
      other('乙', 'D2フィールド', 'S・トリガー'),
    ],
    `
    opponent's battle zone: [甲]; your hand: [乙]; you play [乙]; expect [甲] is in opponent's graveyard`,
  );
});

describe('Duel Masters: bans and lost abilities', () => {
  rule(
    '101.2: ignoring bans with no creature named is live (wiki ruling)',
    spell('刃', 'このターン、相手プレイヤーを攻撃することができない効果はすべて無効になる。'),
    `
    your hand: [刃], [兵]; you cast [刃]; you summon [兵]; expect [兵] can attack`,
  );
  rule(
    '101.2: a ban on one zone leaves the others',
    [
      creature('禁', '相手は墓地からクリーチャーを召喚できない。'),
      creature('許', '自分の墓地からクリーチャーを召喚してもよい。'),
    ],
    `
    opponent's battle zone: [禁]; your battle zone: [許]; your graveyard: [兵]; your hand: [霊]
    expect you can't summon [兵] from graveyard because of [禁]; expect you can summon [霊]`,
  );
  rule(
    '101.2: a ban on free casts stops a shield trigger',
    creature('禁', '相手はコストを支払わずにクリーチャーを召喚したり呪文を唱えたりできない。'),
    `
    your battle zone: [禁]; opponent's shields: [罠]; you attack opponent with [禁]; end turn; expect opponent can cast [罠]`,
  );
  rule(
    '101.2: a ban on drawing',
    spell('渇', '次の自分のターンのはじめまで、相手はカードを引けない。'),
    `
    your hand: [渇]; you cast [渇]; end turn; expect opponent's hand has 0 cards`,
  );
  rule(
    '604.2: an ignored ability makes no effect',
    [
      spell('無', '相手のクリーチャーを1体選ぶ。このターン、そのクリーチャーの能力を無視する。'),
      creature('旗', 'ブロッカー\n自分のクリーチャーのパワーを+1000する。'),
    ],
    `
    your hand: [無]; opponent's battle zone: [旗]; you cast [無]
    expect [旗] has power 3000; expect [旗] can't block; end turn; expect [旗] has power 4000`,
  );
  rule(
    '602.1: dynamo lends power and abilities',
    [creature('甲', 'ダイナモ\nW・ブレイカー'), creature('乙', 'ダイナモ')],
    `
    your battle zone: [甲], [乙]; you activate [甲]; expect [乙] has power 6000; expect [乙] has double breaker`,
  );
});

describe('Duel Masters: overrides and floors', () => {
  rule(
    '@scope locked on a ban spares the cards that come later',
    spell('黙', '次の自分のターンのはじめまで、相手は呪文を唱えられない。\n@scope locked'),
    `
    your hand: [黙]; opponent's hand: [罠]; opponent's deck: [知], 5 blank cards; you cast [黙]; end turn
    expect opponent can't cast [罠] because of [黙]; expect opponent can cast [知]`,
  );
  rule(
    '@scope player reaches the creatures that come later',
    spell('霧', 'このターン、相手のクリーチャーはブロックできない。\n@scope player'),
    `
    your hand: [霧]; opponent's hand: [壁]; you cast [霧]; move [壁] to opponent's battle zone; expect [壁] can't block because of [霧]`,
  );
  rule(
    '112.2b: sympathy leaves one mana for each civilization',
    creature('共', 'シンパシー：ゴースト', { civ: '闇/自然', cost: 4 }),
    `
    your hand: [共]; your battle zone: 4x [霊]; expect [共] costs 2`,
  );
});
