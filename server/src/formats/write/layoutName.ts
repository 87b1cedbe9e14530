import { type CardRecord, noteValue } from '../cardRecord';

/** Scryfall's name for the layout that a card states, or else that its faces show. */
export function layoutName({ faces, game }: CardRecord): string {
  const stated = faces.map((face) => noteValue(face, 'layout')?.toLowerCase()).find(Boolean);
  if (faces.length === 1 || game !== 'magic') return 'normal';
  if (stated) return stated === 'modal' ? 'modal_dfc' : stated;
  if (faces.some((face) => /\bAdventure\b|出来事/i.test(face.type))) return 'adventure';
  if (faces.every((face) => /instant|sorcery|インスタント|ソーサリー|\bRoom\b|部屋/i.test(face.type))) return 'split';
  return faces[1]?.cost ? 'modal_dfc' : 'transform';
}
