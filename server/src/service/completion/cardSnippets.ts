import type { GameId } from '../../model/cardSource';
import type { Language, Template } from '../../text/message';

export interface CardSnippet {
  readonly label: Template;
  /** Lines of a card, with `<…>` around what the writer replaces. */
  readonly body: Template;
}

function snippet(en: string, ja: string, bodyEn: readonly string[], bodyJa: readonly string[]): CardSnippet {
  return { label: { en, ja }, body: { en: bodyEn.join('\n'), ja: bodyJa.join('\n') } };
}

const DRAW = { en: '<Draw a card.>', ja: '<カードを１枚引く。>' };
const GAIN = { en: '<You gain 3 life.>', ja: '<あなたは３点のライフを得る。>' };

const MAGIC: readonly CardSnippet[] = [
  snippet(
    'Creature',
    'クリーチャー',
    ['<Name> <{1}{G}>', 'Creature — <Elf>', '<2/2>'],
    ['<名前> <{1}{G}>', 'クリーチャー ― <エルフ>', '<2/2>'],
  ),
  snippet('Instant', 'インスタント', ['<Name> <{U}>', 'Instant', DRAW.en], ['<名前> <{U}>', 'インスタント', DRAW.ja]),
  snippet('Sorcery', 'ソーサリー', ['<Name> <{W}>', 'Sorcery', GAIN.en], ['<名前> <{W}>', 'ソーサリー', GAIN.ja]),
  snippet(
    'Enchantment',
    'エンチャント',
    ['<Name> <{2}{W}>', 'Enchantment', '<Creatures you control get +1/+1.>'],
    ['<名前> <{2}{W}>', 'エンチャント', '<あなたがコントロールするクリーチャーは+1/+1の修整を受ける。>'],
  ),
  snippet(
    'Aura',
    'オーラ',
    ['<Name> <{G}>', 'Enchantment — Aura', 'Enchant creature', 'Enchanted creature gets <+2/+2>.'],
    [
      '<名前> <{G}>',
      'エンチャント ― オーラ',
      'エンチャント（クリーチャー）',
      'エンチャントしているクリーチャーは<+2/+2>の修整を受ける。',
    ],
  ),
  snippet(
    'Artifact',
    'アーティファクト',
    ['<Name> <{4}>', 'Artifact', `<{2}, {T}>: ${DRAW.en}`],
    ['<名前> <{4}>', 'アーティファクト', `<{2}, {T}>：${DRAW.ja}`],
  ),
  snippet(
    'Equipment',
    '装備品',
    ['<Name> <{1}>', 'Artifact — Equipment', 'Equipped creature gets <+1/+1>.', 'Equip <{1}>'],
    ['<名前> <{1}>', 'アーティファクト ― 装備品', '装備しているクリーチャーは<+1/+1>の修整を受ける。', '装備<{1}>'],
  ),
  snippet('Land', '土地', ['<Name>', 'Land', '{T}: Add <{C}>.'], ['<名前>', '土地', '{T}：<{C}>を加える。']),
  snippet(
    'Planeswalker',
    'プレインズウォーカー',
    ['<Name> <{2}{W}{U}>', 'Legendary Planeswalker', `<+1>: ${GAIN.en}`, `<-1>: ${DRAW.en}`, 'Loyalty: <3>'],
    ['<名前> <{2}{W}{U}>', '伝説のプレインズウォーカー', `<+1>：${GAIN.ja}`, `<-1>：${DRAW.ja}`, '忠誠度: <3>'],
  ),
  snippet(
    'Split card with Fuse',
    '融合を持つ分割カード',
    ['<Left> <{U}>', 'Instant', DRAW.en, '//', '<Right> <{W}>', 'Instant', GAIN.en, 'Fuse'],
    ['<左> <{U}>', 'インスタント', DRAW.ja, '//', '<右> <{W}>', 'インスタント', GAIN.ja, '融合'],
  ),
  snippet(
    'Adventurer',
    '当事者カード',
    ['<Name> <{2}{W}>', 'Creature — <Knight>', '<2/3>', '//', '<Adventure> <{W}>', 'Sorcery — Adventure', GAIN.en],
    ['<名前> <{2}{W}>', 'クリーチャー ― <騎士>', '<2/3>', '//', '<出来事の名前> <{W}>', 'ソーサリー ― 出来事', GAIN.ja],
  ),
];

const DUEL_MASTERS: readonly CardSnippet[] = [
  snippet(
    'Creature',
    'クリーチャー',
    ['<Name> <Fire> (<2>)', 'Creature: <Human> <2000>'],
    ['<名前> <火>文明 (<2>)', 'クリーチャー：<ヒューマノイド> <2000>'],
  ),
  snippet(
    'Spell',
    '呪文',
    ['<Name> <Water> (<2>)', 'Spell', DRAW.en],
    ['<名前> <水>文明 (<2>)', '呪文', '■<カードを1枚引く。>'],
  ),
  snippet(
    'Evolution creature',
    '進化クリーチャー',
    [
      '<Name> <Fire> (<4>)',
      'Evolution Creature: <Human> <6000>',
      'Evolution—Put on one of your <Humans>.',
      'Double breaker',
    ],
    [
      '<名前> <火>文明 (<4>)',
      '進化クリーチャー：<ヒューマノイド> <6000>',
      '■進化－自分の<ヒューマノイド>1体の上に置く。',
      '■W・ブレイカー',
    ],
  ),
  snippet(
    'Cross gear',
    'クロスギア',
    ['<Name> <Nature> (<2>)', 'Cross Gear', 'The crossed creature gets <+2000> power.'],
    ['<名前> <自然>文明 (<2>)', 'クロスギア', '■これをクロスしたクリーチャーのパワーは<+2000>される。'],
  ),
  snippet(
    'Twinpact',
    'ツインパクト',
    ['<Name> <Water> (<3>)', 'Creature: <Liquid People> <2000>', '//', '<Spell name> <Water> (<2>)', 'Spell', DRAW.en],
    [
      '<名前> <水>文明 (<3>)',
      'クリーチャー：<リキッド・ピープル> <2000>',
      '//',
      '<呪文の名前> <水>文明 (<2>)',
      '呪文',
      '■<カードを1枚引く。>',
    ],
  ),
];

/** A sample of each kind of card. The first is a creature with no abilities. */
export const CARD_SNIPPETS: Readonly<Record<GameId, readonly CardSnippet[]>> = {
  magic: MAGIC,
  'duel-masters': DUEL_MASTERS,
};

export const KEYWORD_SNIPPET: Readonly<Record<GameId, Template>> = {
  magic: {
    en: 'keyword <Muster> N: <When this creature enters, you gain N life.>',
    ja: 'キーワード <補給> N：<このクリーチャーが戦場に出たとき、あなたはN点のライフを得る。>',
  },
  'duel-masters': {
    en: 'keyword <Supply> N: <When you put this creature into the battle zone, draw N cards.>',
    ja: 'キーワード <補給> N：<このクリーチャーが出た時、カードをN枚引く。>',
  },
};

/** A plain creature with that name, or a card with two halves for a name with `//`. */
export function newCardLines(name: string, game: GameId, language: Language): string[] {
  const names = name.split(/\s*[/／]{2}\s*/);
  const snippets = CARD_SNIPPETS[game];
  const template = snippets.find(({ body }) => body.en.split('\n//\n').length === names.length) ?? snippets[0];
  return (template?.body[language] ?? '')
    .split('\n//\n')
    .map((face, index) => face.replace(/^<[^>]*>|[<>]/g, (mark) => (mark.length > 1 ? (names[index] ?? name) : '')))
    .join('\n//\n')
    .split('\n');
}
