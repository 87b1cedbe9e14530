import { type CardRecord, noteValue } from '../cardRecord';
import { flatten } from '../flatCard';
import { bareCost, colorLetters, manaValueOf } from '../manaCost';
import { layoutName } from './layoutName';

/** Cockatrice wants every card in a set. */
const DEFAULT_SET = 'CUSTOM';

/** The main type, and the row of the table that Cockatrice plays it to. */
const MAIN_TYPES: readonly (readonly [RegExp, string, number])[] = [
  [/planeswalker|プレインズウォーカー/i, 'Planeswalker', 1],
  [/creature|クリーチャー/i, 'Creature', 2],
  [/\bland\b|土地/i, 'Land', 0],
  [/sorcery|ソーサリー/i, 'Sorcery', 3],
  [/instant|インスタント/i, 'Instant', 3],
  [/spell|呪文/i, 'Spell', 3],
  [/artifact|アーティファクト/i, 'Artifact', 1],
  [/enchantment|エンチャント/i, 'Enchantment', 1],
  [/battle|バトル/i, 'Battle', 1],
];

/** XML 1.0 cannot hold most control characters, even escaped. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}

function element(
  name: string,
  text: string | undefined,
  attributes: Record<string, string | undefined> = {},
): string[] {
  const written = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escaped(value)}"` : ''));
  return text ? [`<${name}${written.join('')}>${escaped(text)}</${name}>`] : [];
}

function nested(name: string, lines: readonly string[]): string[] {
  return [`<${name}>`, ...lines.map((line) => `  ${line}`), `</${name}>`];
}

function setOf(record: CardRecord): string {
  return noteValue(record.faces[0], 'set') ?? DEFAULT_SET;
}

function cardLines(record: CardRecord, whole: CardRecord, side: 'front' | 'back', other?: string): string[] {
  const flat = flatten(record, side === 'front' ? ['rarity', 'set', 'number'] : ['rarity'], '\n\n---\n\n');
  const layout = layoutName(whole);
  const isMagic = record.game === 'magic';
  const costs = record.faces.map((face) => face.cost ?? '');
  const cost = (layout === 'split' ? costs : costs.slice(0, 1)).join('');
  const mainType = MAIN_TYPES.find(([pattern]) => pattern.test(record.faces[0]?.type.split(/[—―-]/)[0] ?? ''));
  return nested('card', [
    ...element('name', flat.name),
    ...element('text', flat.text),
    ...nested('prop', [
      ...element('layout', layout),
      ...element('side', side),
      ...element('type', flat.type),
      ...element('maintype', mainType?.[1]),
      ...element('manacost', isMagic && flat.cost ? costs.map(bareCost).join(' // ') : flat.cost),
      ...element('cmc', String(manaValueOf(cost))),
      ...element('colors', isMagic ? colorLetters(cost, flat.color).join('') : ''),
      ...(['pt', 'loyalty', 'defense', 'civilization', 'race', 'cardwright'] as const).flatMap((field) =>
        element(field, flat[field]),
      ),
    ]),
    ...element('set', setOf(whole), { rarity: flat.rarity, num: noteValue(whole.faces[0], 'number') }),
    ...element('related', other, { attach: 'transform' }),
    ...element('tablerow', String(mainType?.[2] ?? 1)),
    ...element('upsidedown', layout === 'flip' && side === 'back' ? '1' : ''),
  ]);
}

/** A card that turns over is two cards that point at each other; any other is one with its faces joined. */
function entriesOf(record: CardRecord): string[] {
  const [front, back, third] = record.faces;
  if (!front || !back || third || !/^(?:transform|modal_dfc|flip)$/.test(layoutName(record)))
    return cardLines(record, record, 'front');
  return [
    ...cardLines({ ...record, faces: [front] }, record, 'front', back.name),
    ...cardLines({ game: record.game, faces: [back] }, record, 'back', front.name),
  ];
}

/** A Cockatrice card database, version 4. */
export function writeCockatrice(records: readonly CardRecord[]): string {
  const sets = [...new Set(records.map(setOf))].flatMap((name) =>
    nested('set', [...element('name', name), ...element('longname', name), ...element('settype', 'Custom')]),
  );
  const body = [...nested('sets', sets), ...nested('cards', records.flatMap(entriesOf))].map((line) => `  ${line}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<cockatrice_carddatabase version="4">\n${body.join('')}</cockatrice_carddatabase>\n`;
}
