import type { CardRecord, FaceRecord } from '../cardRecord';
import { withExtras } from '../extras';
import { type Row, rowsOf, textOf, textsOf } from './row';

function readFace(face: Row, card: Row | undefined): FaceRecord {
  const type = textOf(face.type);
  const civilizations = textsOf(face.civilizations);
  const isColorless = Array.isArray(face.civilizations) && civilizations.length === 0;
  return {
    name: textOf(face.name),
    cost: textOf(face.cost),
    type,
    text: textsOf(face.text).join('\n'),
    power: textOf(face.power),
    civilizations: isColorless ? [/^[a-z]/i.test(type) ? 'Colorless' : '無色'] : civilizations,
    races: textsOf(face.races),
    notes: [
      ['rarity', textOf(card?.rarity)],
      ['set', textOf(card?.set)],
      ['flavor', textOf(face.flavor)],
    ],
  };
}

/** A row with `name`, `type`, `civilizations`, `cost`, `power`, `races` and `text`, or with `faces` that have them. */
export function readDuelMastersRow(row: Row): CardRecord {
  const listed = rowsOf(row.faces);
  const faces = listed.length > 0 ? listed : [row];
  return withExtras(
    { game: 'duel-masters', faces: faces.map((face, index) => readFace(face, index === 0 ? row : undefined)) },
    faces.map((face) => textOf(face.cardwright)),
  );
}

export function isDuelMastersRow(row: Row): boolean {
  return 'civilizations' in row || rowsOf(row.faces).some((face) => 'civilizations' in face);
}
