import assert from 'node:assert/strict';
import { creature, meaning, other, rule, spell } from '../board';

const UNTIL = '次の自分のターンのはじめまで、';
const cast = (text: string) => spell('令', text);
const WEB = spell(
  '網',
  `バトルゾーンにある相手のクリーチャーを1体選ぶ。${UNTIL}そのクリーチャーは攻撃もブロックもできない。`,
);
const FORT = `${other('砦', 'ドラグハート・フォートレス', '龍解：自分のターン中、ゴーストをバトルゾーンに出した時、このドラグハートをクリーチャー側に裏返し、アンタップしてもよい。')}\n//\n${creature('主', '龍回避：このクリーチャーがバトルゾーンを離れる時、離れるかわりに、フォートレス側に裏返す。', { type: 'ドラグハート・クリーチャー', cost: 7, race: 'アーマード・ドラゴン' })}`;
const SEAL = spell('封', 'クリーチャーを1体選び、封印を付ける。');
const CHIEF = creature('将', '', { race: 'フレイム・コマンド' });
const SHIFT = cast(
  'このターン、このカード以外のカードが相手の墓地に置かれる時、そのカードを墓地に置くかわりにタップして相手のマナゾーンに置く。',
);
const NO_DARK = creature('法', '誰も、闇のクリーチャーを召喚したり、水の呪文を唱えることはできない。');
const MEEK = creature('弱', 'このクリーチャーは、相手プレイヤーを攻撃できない。');
const CUTTER = 'このターン、相手プレイヤーを攻撃することができない効果をすべて無視する。';

describe('Duel Masters: locked and live sets', () => {
  rule(
    'a locked set keeps a card that no longer matches',
    [
      cast('このターン、パワー3000以下のクリーチャーは攻撃できない。'),
      spell('力', 'このターン、自分のクリーチャーすべてのパワーを+5000する。'),
    ],
    `your hand: [令], [力]; your battle zone: [兵]; you cast [令]; you cast [力]; expect [兵] can't attack because of [令]`,
  );
  rule(
    'a live set lets it go',
    [
      creature('番', 'パワー3000以下のクリーチャーは攻撃できない。'),
      spell('力', 'このターン、自分のクリーチャーすべてのパワーを+5000する。'),
    ],
    `your hand: [力]; your battle zone: [兵]; opponent's battle zone: [番]; expect [兵] can't attack because of [番]; you cast [力]; expect [兵] can attack
    expect [兵] is not affected by [番] because it does not match`,
  );
  rule(
    'a locked loss of power destroys only what was there',
    cast('このターン、バトルゾーンにある相手の闇のクリーチャーすべてのパワーは-3000される。'),
    `your hand: [令]; opponent's battle zone: [霊] as early, [兵]; opponent's hand: [霊] as late; you cast [令]; move late to opponent's battle zone
    expect early is in opponent's graveyard; expect late has power 1000; expect [兵] has power 2000`,
  );
  rule(
    'a one-shot effect covers nothing',
    cast('バトルゾーンにある相手のクリーチャーすべてをタップする。'),
    `your hand: [令]; opponent's battle zone: [兵]; you cast [令]; expect [兵] is tapped; expect [兵] is not affected by [令]`,
  );
  rule(
    "a grant lasts through the opponent's turn",
    cast('次の相手のターンの終わりまで、自分のゴーストはすべて「ブロッカー」と「スレイヤー」を得る。'),
    `your hand: [令]; your battle zone: [霊]; opponent's battle zone: [竜]; you cast [令]; end turn
    opponent attacks you with [竜]; > you block with [霊]; expect [竜] is in opponent's graveyard`,
  );
  rule(
    '@scope live covers what arrives',
    cast('このターン、自分のクリーチャーはすべて「スピードアタッカー」を得る。\n@scope live'),
    'your hand: [令], [兵]; you cast [令]; you summon [兵]; expect [兵] can attack; end turn; expect [兵] is not affected by [令] because the effect ended',
  );
  rule(
    '@scope player covers what arrives',
    cast('このターン、自分の墓地からクリーチャーを召喚してもよい。\n@scope player'),
    'your hand: [令], [兵]; you cast [令]; move [兵] to your graveyard; expect you can summon [兵] from graveyard',
  );
  rule(
    '@scope locked fixes the cards of a ban on a player',
    cast(`${UNTIL}相手は呪文を唱えられない。\n@scope locked`),
    `your hand: [令]; opponent's hand: [知]; opponent's deck: [罠], 9 blank cards; you cast [令]; end turn
    expect opponent can't cast [知] because of [令]; expect opponent can cast [罠]`,
  );
  rule(
    '@scope locked fixes the set of a static ability',
    creature('旗', '自分の他のクリーチャーすべてのパワーは+1000される。\n@scope locked'),
    'your hand: [旗], [霊]; your battle zone: [兵]; you summon [旗]; you summon [霊]; expect [兵] has power 3000; expect [霊] has power 1000',
  );
  rule(
    'an evolution creature takes over the effects on its base',
    [
      cast('このターン、自分のヒューマノイドすべてのパワーを+2000する。'),
      creature('王', '進化-自分の火のクリーチャー1体の上に置く。', { type: '進化クリーチャー', race: 'ゴースト' }),
    ],
    'your hand: [令], [王]; your battle zone: [兵]; you cast [令]; you summon [王] onto [兵]; expect [王] has power 5000',
  );
});

describe('Duel Masters: falling out of a set', () => {
  rule(
    'a change of type sheds a pump for good',
    [FORT, cast('このターン、自分のドラゴンすべてのパワーを+2000する。')],
    `your hand: [令], [霊]; your battle zone: [主]; you cast [令]; destroy [主]; you summon [霊]; > you choose yes
    expect [主] has power 3000; expect [主] is not affected by [令] because it changed type`,
  );
  rule(
    'a static ability takes the card back',
    [FORT, creature('旗', '自分のドラゴンすべてのパワーは+2000される。')],
    'your hand: [霊]; your battle zone: [主], [旗]; destroy [主]; expect [主] is not affected by [旗]; you summon [霊]; > you choose yes; expect [主] has power 5000',
  );
  rule(
    'a fortress that becomes a creature has arrived later',
    [FORT, cast('このターン、自分のクリーチャーはすべて「スレイヤー」を得る。')],
    'your hand: [令], [霊]; your battle zone: [砦]; you cast [令]; you summon [霊]; > you choose yes; expect [主] is not affected by [令] because it arrived later',
  );
  rule(
    'a seal sheds a pump',
    [SEAL, CHIEF, cast('このターン、自分のクリーチャーすべてのパワーを+2000する。')],
    `your hand: [令], [封], [将]; your battle zone: [兵]; you cast [令]; you cast [封]; you summon [将]
    expect [兵] has power 2000; expect [兵] is not affected by [令] because it is a new object`,
  );
  rule(
    'a sealed source gives nothing until it is freed',
    [NO_DARK, CHIEF],
    `your hand: [霊], [将]; your battle zone: [法] (sealed); expect you can summon [霊]; you summon [将]; expect you can't summon [霊] because of [法]`,
  );
  rule(
    'a spell cast by leave cannot be cast again',
    cast('このターン、自分の墓地から呪文を唱えてもよい。'),
    `your hand: [令]; your graveyard: [知]; you cast [令]; you cast [知] from graveyard; expect you can't cast [知] from graveyard; expect you can't cast [令] from graveyard`,
  );
  rule(
    "a replacement on the opponent's cards follows no card to another zone",
    SHIFT,
    `your hand: [令]; opponent's battle zone: [兵], [竜]; you cast [令]; move [竜] to opponent's hand; move [竜] to opponent's graveyard; destroy [兵]
    expect [竜] is in opponent's graveyard; expect [兵] is in opponent's mana zone; expect [兵] is tapped`,
  );
  rule(
    'a shuffle that adds nothing keeps the deck',
    [SHIFT, spell('混', '相手は自身の山札をシャッフルする。')],
    `your hand: [令], [混]; opponent's deck: [兵], 9 blank cards; you cast [令]; you cast [混]; expect [兵] is affected by [令]`,
  );
  rule(
    'a card added and a later shuffle take the deck out',
    [SHIFT, spell('混', '相手は自身の山札をシャッフルする。')],
    `your hand: [令], [混]; opponent's hand: [竜]; opponent's deck: [兵], 9 blank cards; you cast [令]; move [竜] to opponent's deck
    expect [兵] is affected by [令]; you cast [混]; expect [兵] is not affected by [令] because the deck was shuffled`,
  );
});

describe('Duel Masters: effects on a player', () => {
  rule(
    'a ban on everyone binds its controller',
    cast(`${UNTIL}誰も呪文を唱えられない。`),
    `your hand: [令], [知]; opponent's hand: [罠]; you cast [令]; expect you can't cast [知] because of [令]; end turn; expect opponent can't cast [罠]; end turn; expect you can cast [知]`,
  );
  rule(
    "a ban for the opponent's next turn spares this one",
    cast('次の相手のターンの間、相手は呪文を唱えられない。'),
    `your hand: [令]; your battle zone: [兵]; opponent's shields: [罠], 2 blank cards; opponent's hand: [知]; you cast [令]
    you attack opponent with [兵]; > opponent chooses yes; end turn; expect opponent can't cast [知] because of [令]`,
  );
  rule(
    'a chosen number binds a player and locks cards',
    cast(
      `数字を1つ選ぶ。${UNTIL}相手はその数字と同じコストのクリーチャーを召喚できず、同じコストの相手のクリーチャーはブロックできない。`,
    ),
    `your hand: [令]; opponent's battle zone: [壁] as early; opponent's hand: [壁] as late, [兵]; opponent's deck: [壁] as drawn, 9 blank cards
    you cast [令]; > you choose 4; move late to opponent's battle zone; expect early can't block; expect late can block
    end turn; expect opponent can't summon drawn because of [令]; expect opponent can summon [兵]`,
  );
  rule(
    'two chosen numbers both hold',
    creature(
      '奇',
      `このクリーチャーが出た時または攻撃する時、数字を1つ選ぶ。${UNTIL}相手はその数字と同じコストのクリーチャーを召喚できない。\nスピードアタッカー`,
    ),
    `your hand: [奇]; opponent's hand: [兵], [竜], [霊]; you summon [奇]; > you choose 2; you attack opponent with [奇]; > you choose 6; destroy [奇]; end turn
    expect opponent can't summon [兵]; expect opponent can't summon [竜]; expect opponent can summon [霊]`,
  );
  rule(
    'a resolved cost change covers a card drawn later',
    cast(
      'このターン、自分のドラゴンを召喚するとき、支払うコストは5少なくなる。ただし、コストが2以下になることはない。',
    ),
    'your hand: [令], [知]; your deck: [竜], 9 blank cards; you cast [令]; you cast [知]; expect [竜] costs 3; expect you are affected by [令]',
  );
  rule(
    'a ban on moving stops only that move',
    cast(`${UNTIL}相手は自分自身の墓地のカードを手札に戻すことができない。`),
    `your hand: [令]; opponent's battle zone: [兵], [竜]; you cast [令]; destroy [兵]; move [兵] to opponent's hand; move [竜] to opponent's hand
    expect [兵] is in opponent's graveyard; expect [竜] is in opponent's hand`,
  );
  rule(
    'a static ban on a player ends with its source',
    NO_DARK,
    `your hand: [霊]; opponent's battle zone: [法]; expect you are affected by [法]; destroy [法]; expect you can summon [霊]; expect you are not affected by [法] because the effect ended`,
  );
});

describe('Duel Masters: replacements', () => {
  const RETURNS = creature('帰', 'このクリーチャーが破壊される時、墓地に置くかわりに自分の手札に戻す。');
  const TO_MANA = cast('このターン、自分のクリーチャーが破壊される時、墓地に置くかわりに自分のマナゾーンに置く。');
  rule(
    '101.5: the player picks one of two',
    [RETURNS, TO_MANA],
    'your hand: [令]; your battle zone: [帰]; you cast [令]; destroy [帰]; > you choose [令]; expect [帰] is in your mana zone',
  );
  rule(
    "101.5b: the turn player's comes first",
    [RETURNS, SHIFT],
    `your hand: [令]; opponent's battle zone: [帰]; you cast [令]; destroy [帰]; expect [帰] is in opponent's mana zone`,
  );
  rule(
    '101.5: a replaced event is not replaced again',
    [
      creature(
        '焼',
        'このクリーチャーがシールドをブレイクする時、相手はそのシールドを手札に加えるかわりに墓地に置く。',
      ),
      SHIFT,
    ],
    `your hand: [令]; your battle zone: [焼]; opponent's shields: [罠], 2 blank cards; you cast [令]; you attack opponent with [焼]; expect [罠] is in opponent's graveyard`,
  );
  rule(
    'a replaced destruction triggers nothing',
    [creature('遺', 'このクリーチャーが破壊された時、カードを1枚引く。'), TO_MANA],
    'your hand: [令]; your battle zone: [遺]; you cast [令]; destroy [遺]; expect [遺] did not trigger',
  );
  rule(
    '"meanwhile" lasts as long as the effect before it',
    cast(
      `${UNTIL}自分のクリーチャーはすべて「スレイヤー」を得る。その間、それらのクリーチャーが破壊される時、墓地に置くかわりに自分のマナゾーンに置く。`,
    ),
    'your hand: [令]; your battle zone: [兵], [竜]; you cast [令]; end turn; destroy [兵]; end turn; destroy [竜]; expect [兵] is in your mana zone; expect [竜] is in your graveyard',
  );
});

describe('Duel Masters: bans, permissions and ignoring a ban', () => {
  rule(
    'a ban beats gravity zero',
    [
      NO_DARK,
      creature(
        '零',
        'G・ゼロ-バトルゾーンに自分のドラゴンがあれば、このクリーチャーをコストを支払わずに召喚してもよい。',
        { civ: '闇' },
      ),
    ],
    `your hand: [零]; your battle zone: [竜]; opponent's battle zone: [法]; expect you can't summon [零] without paying because of [法]`,
  );
  rule(
    "a ban beats a creature's shield trigger",
    [NO_DARK, creature('伏', 'S・トリガー', { civ: '闇' })],
    `your battle zone: [法]; opponent's shields: [伏]; you attack opponent with [法]; expect [伏] is in opponent's hand`,
  );
  rule(
    'a ban beats casting by an effect',
    [
      NO_DARK,
      creature(
        '唱',
        'このクリーチャーが出た時、呪文を1枚、コストを支払わずに自分の手札から唱えてもよい。そうしなければ、カードを2枚引く。',
      ),
    ],
    `your hand: [唱], [知]; your battle zone: [法]; you summon [唱]; expect your hand has 3 cards`,
  );
  rule(
    'a ban on summoning spares a revolution change',
    [NO_DARK, creature('革', '革命チェンジ:火のドラゴン', { civ: '闇' })],
    `your hand: [革]; your battle zone: [竜], [法]; you attack opponent with [竜]; > you choose [革]; expect [革] is in your battle zone`,
  );
  rule(
    'a ban on entering stops a revolution change',
    [creature('門', '相手はクリーチャーをバトルゾーンに出せない。'), creature('革', '革命チェンジ:火のドラゴン')],
    `your hand: [革]; your battle zone: [竜]; opponent's battle zone: [門]; you attack opponent with [竜]; expect [竜] is in your battle zone; expect you can't summon [革] because of [門]`,
  );
  rule(
    'a ban on all but light spares a card that is partly light',
    [creature('法', '誰も光以外の呪文を唱えることができない。'), spell('虹', 'カードを1枚引く。', { civ: '光/水' })],
    `your hand: [虹], [知]; your battle zone: [法]; expect you can cast [虹]; expect you can't cast [知]`,
  );
  rule(
    'a duty to block in English is no trigger',
    creature('守', "Blocker\nWhenever an opponent's creature attacks, this creature blocks if able."),
    `your battle zone: [兵]; opponent's battle zone: [守]; expect [守] must block [兵]`,
  );
  rule(
    'a ban beats speed attacker',
    [WEB, creature('速', 'スピードアタッカー')],
    `your hand: [網]; opponent's battle zone: [速]; you cast [網]; end turn; expect [速] can't attack because of [網]`,
  );
  rule(
    'ignoring that names no creatures is live',
    [MEEK, cast(CUTTER)],
    'your hand: [令], [弱]; you cast [令]; you summon [弱]; expect [弱] can attack',
  );
  rule(
    'ignoring that names creatures is locked',
    [MEEK, cast('このターン、自分のヒューマノイドが相手プレイヤーを攻撃することができない効果はすべて無効になる。')],
    `your hand: [令], [弱] as late; your battle zone: [弱] as early, [竜] (new); you cast [令]; you summon late
    expect early can attack; expect late can't attack; expect [竜] can't attack; expect late is not affected by [令] because it arrived later`,
  );
  rule(
    'ignoring permits nothing by itself',
    cast(CUTTER),
    `your hand: [令]; your battle zone: [兵] (new), [竜] (tapped), [霊]; opponent's battle zone: [壁] as awake, [壁] as asleep (tapped); you cast [令]
    expect [竜] can't attack; expect [兵] can't attack asleep; expect [霊] can't attack awake`,
  );
});

describe('Duel Masters: dragsolve by what has happened this turn', () => {
  const fortress = (when: string) => FORT.replace('自分のターン中、ゴーストをバトルゾーンに出した時', when);
  const BOARD =
    'your battle zone: [砦]; your hand: [知], [罠]; you cast [知]; expect [砦] is a フォートレス; you cast [罠]';
  rule(
    'the second spell',
    fortress('自分が呪文を唱えた時、それがそのターン唱える2枚目の呪文であれば'),
    `${BOARD}; > you choose yes; expect [主] is a creature`,
  );
  const drawn = (cards: number) => fortress(`自分のターンの終わりに、そのターン、カードを${cards}枚以上引いていれば`);
  rule('enough cards drawn', drawn(2), `${BOARD}; end turn; > you choose yes; expect [主] is a creature`);
  rule('too few cards drawn', drawn(3), `${BOARD}; end turn; expect [砦] is a フォートレス`);
  rule(
    "the opponent's second card",
    [
      fortress('相手がカードを引いた時、それがそのターン引く2枚目のカードであれば'),
      spell('贈', '相手はカードを1枚引く。'),
    ],
    `your battle zone: [砦]; your hand: [知], 2x [贈]; you cast [知]; you cast [贈]; expect [砦] is a フォートレス
    you cast [贈]; > you choose yes; expect [主] is a creature`,
  );
  rule(
    "the opponent's second creature",
    fortress('相手がクリーチャーを出した時、それがそのターン出す2体目のクリーチャーであれば'),
    `your battle zone: [砦]; opponent's hand: [兵], [竜]; end turn; opponent summons [兵]; opponent summons [竜]; > you choose yes; expect [主] is a creature`,
  );
});

describe('Duel Masters: bans in other words', () => {
  rule(
    '101.2 ignoring a ban on blocking gives no blocker ability',
    [
      creature('番', '相手のクリーチャーはブロックできない。'),
      creature('盾', '自分のクリーチャーがブロックできない効果はすべて無効になる。'),
    ],
    `your battle zone: [番]; opponent's battle zone: [壁], [盾]; expect [壁] can block; expect [盾] can't block
    destroy [盾]; expect [壁] can't block because of [番]`,
  );
  rule(
    '301.5 ignoring summoning sickness leaves other bans',
    [creature('風', '自分のクリーチャーの召喚酔いは無効になる。'), MEEK],
    `your battle zone: [風], [兵] (new), [弱] (new); expect [兵] can attack; expect [弱] can't attack because of [弱]`,
  );
  rule(
    '101.2 a ban for the turn of arrival beats speed attacker',
    [
      creature('番', '相手のクリーチャーは、バトルゾーンに出たターンは攻撃できない。'),
      creature('速', 'スピードアタッカー'),
    ],
    `your battle zone: [速] (new), [兵]; opponent's battle zone: [番]; expect [速] can't attack because of [番]; expect [兵] can attack`,
  );
  rule(
    '101.2 a ban on a move may name its zone first',
    creature('番', '相手は手札からカードをマナゾーンに置けない。'),
    `your hand: [兵]; opponent's battle zone: [番]; expect you can't charge [兵] because of [番]`,
  );
  rule(
    '110.4f a static ability taps what arrives',
    creature('番', '相手のクリーチャーがバトルゾーンに出る時、タップして出る。'),
    `your hand: [兵]; opponent's battle zone: [番]; you summon [兵]; expect [兵] is tapped`,
  );
  it('110.2e leaves unsupported a resolved effect on cards that have yet to arrive', () => {
    assert.equal(meaning(cast(`${UNTIL}相手のクリーチャーはタップしてバトルゾーンに出る。`)), undefined);
  });
});
