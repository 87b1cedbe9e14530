import { type CardRecord, type FaceRecord, noteValue, recordName } from '../cardRecord';
import { splitExtras } from '../extras';
import { colorLetters, manaValueOf } from '../manaCost';
import type { Row } from '../read/row';
import { layoutName } from './layoutName';

function magicFace(record: CardRecord, face: FaceRecord): Row {
  const held = face === record.faces[0] ? ['rarity', 'set', 'number', 'artist', 'flavor'] : ['artist', 'flavor'];
  const { text, extras } = splitExtras(record, face, held);
  const indicator = noteValue(face, 'color');
  return {
    name: face.name,
    mana_cost: face.cost ?? '',
    type_line: face.type,
    oracle_text: text,
    power: face.power || undefined,
    toughness: face.toughness || undefined,
    loyalty: face.loyalty || undefined,
    defense: face.defense || undefined,
    colors: colorLetters(face.cost ?? '', indicator),
    color_indicator: indicator && colorLetters('', indicator),
    artist: noteValue(face, 'artist'),
    flavor_text: noteValue(face, 'flavor'),
    cardwright: extras || undefined,
  };
}

function magicRow(record: CardRecord): Row {
  const { faces } = record;
  const [front] = faces;
  const layout = layoutName(record);
  const cost = (layout === 'split' ? faces : faces.slice(0, 1)).map((face) => face.cost).join('');
  const rows = faces.map((face) => magicFace(record, face));
  const whole = {
    mana_cost: /split|adventure/.test(layout) ? faces.map((face) => face.cost).join(' // ') : undefined,
    type_line: faces.map((face) => face.type).join(' // '),
    colors: colorLetters(cost, noteValue(front, 'color')),
    card_faces: rows.map((row) => ({ object: 'card_face', ...row })),
  };
  return {
    object: 'card',
    name: recordName(record),
    layout,
    cmc: manaValueOf(cost),
    ...(faces.length === 1 ? rows[0] : whole),
    rarity: noteValue(front, 'rarity'),
    set: noteValue(front, 'set'),
    collector_number: noteValue(front, 'number'),
  };
}

/** Scryfall has no fields for Duel Masters, so its cards take the rows that the import reads. */
function duelMastersRow(record: CardRecord): Row {
  const faces = record.faces.map((face, index) => {
    const { text, extras } = splitExtras(record, face, index === 0 ? ['rarity', 'set', 'flavor'] : ['flavor']);
    const { name, type, civilizations, races } = face;
    const cost = /^\d+$/.test(face.cost ?? '') ? Number(face.cost) : face.cost || null;
    return {
      name,
      type,
      civilizations,
      cost,
      power: face.power || null,
      races,
      text,
      flavor: noteValue(face, 'flavor'),
      cardwright: extras || undefined,
    };
  });
  const [front] = record.faces;
  return {
    ...faces[0],
    rarity: noteValue(front, 'rarity'),
    set: noteValue(front, 'set'),
    faces: faces.length > 1 ? faces : undefined,
  };
}

/** An array of card objects, one a line, as in Scryfall's bulk files. */
export function writeScryfall(records: readonly CardRecord[]): string {
  const rows = records.map((record) =>
    JSON.stringify(record.game === 'magic' ? magicRow(record) : duelMastersRow(record)),
  );
  return `[\n${rows.join(',\n')}\n]\n`;
}
