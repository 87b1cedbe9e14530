import { type Message, term } from '../../../text/message';
import type { Keyword } from '../model/keywords';

/** The commonest keywords in plain words. The others show their name and rule number. */
const MEANINGS: Readonly<Partial<Record<Keyword, readonly [en: string, ja: string]>>> = {
  flying: ['Blocking it takes flying or reach.', 'ブロックするには飛行か到達が必要です。'],
  reach: ['Flying does not stop it from blocking.', '飛行を持つクリーチャーもブロックできます。'],
  trample: [
    'Combat damage beyond what kills its blockers goes through.',
    'ブロッカーを倒して余った戦闘ダメージは貫通します。',
  ],
  haste: ['It has no summoning sickness.', '召喚酔いしません。'],
  vigilance: ['It stays untapped when it attacks.', '攻撃してもアンタップ状態のままです。'],
  flash: ['It has the timing of an instant.', 'インスタントと同じタイミングで使えます。'],
  'first-strike': ['Its combat damage comes in an earlier step.', '戦闘ダメージを先に与えます。'],
  'double-strike': [
    'It deals combat damage twice: early, and at the usual time.',
    '戦闘ダメージを、先制と通常の2回与えます。',
  ],
  defender: ['It is not allowed to attack.', '攻撃できません。'],
  lifelink: [
    'Its controller gains as much life as it deals damage.',
    '与えたダメージと同じ点数のライフをコントローラーが得ます。',
  ],
  deathtouch: ['One point of its damage destroys a creature.', '1点でもダメージを与えたクリーチャーを破壊します。'],
  menace: ['Blocking it takes at least two creatures.', 'ブロックするには2体以上が必要です。'],
  indestructible: [
    'Neither damage nor "destroy" removes it. Toughness 0 still does.',
    'ダメージでも「破壊する」でも除去されません。タフネスが0なら墓地に置かれます。',
  ],
  hexproof: ['Opponents cannot target it.', '対戦相手は対象にできません。'],
  shroud: ['Nobody can target it, you included.', 'あなたを含め、誰も対象にできません。'],
  protection: [
    'Whatever has that quality cannot damage, enchant, equip, block or target it.',
    'その性質を持つものからは、ダメージを受けず、つけられず、ブロックされず、対象になりません。',
  ],
  ward: [
    "An opponent's spell or ability that targets it is countered unless they pay.",
    'これを対象にした対戦相手の呪文や能力は、コストを支払わないかぎり打ち消されます。',
  ],
  enchant: [
    'It says what this Aura targets, and what it can stay on.',
    'このオーラが何を対象とし、何についていられるかを示します。',
  ],
  equip: [
    'Pay at sorcery timing to move it onto one of your creatures.',
    'ソーサリーのタイミングでコストを支払い、自分のクリーチャーにつけます。',
  ],
  flashback: [
    'This cost casts it from the graveyard, after which it is exiled.',
    'このコストで墓地から唱えられ、その後は追放されます。',
  ],
  kicker: [
    'An optional extra cost. In a scenario, write "with kicker".',
    '任意の追加コストです。シナリオでは「with kicker」と書きます。',
  ],
  cycling: ['Pay this and discard it to draw a card.', 'コストを支払ってこれを捨てると、カードを1枚引きます。'],
};

export function keywordMeaning(keyword: Keyword): Message | undefined {
  const meaning = MEANINGS[keyword];
  return meaning && term({ en: meaning[0], ja: meaning[1] });
}
