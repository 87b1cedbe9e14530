import assert from 'node:assert/strict';
import { Project } from '../../../../../src/cards/project';
import { duelMastersLanguage } from '../../../../../src/games/duel-masters/language';

const TYPE_LINES = {
  creature: 'Creature: Human 3000',
  evolution: 'Evolution Creature: Human 6000',
  spell: 'Spell',
  gear: 'Cross Gear',
};
export type Kind = keyof typeof TYPE_LINES;

export function compile(text: string, kind: Kind, preamble = '') {
  const project = new Project();
  const source = `game: duel-masters\n\n${preamble}\n\nEmber Scout Fire (3)\n${TYPE_LINES[kind]}\n${text}\n`;
  project.setFile('test.cards', source);
  const entry = project.file('test.cards')?.entries[0];
  assert.ok(entry, text);
  return project.compile(entry);
}

/** The meaning of a made-up card with this text, which has to be ready. */
export function meaning(text: string, kind: Kind, preamble = ''): unknown {
  const { status, definition, diagnostics } = compile(text, kind, preamble);
  assert.equal(status, 'ready', `${text}: ${diagnostics.map((it) => it.code)}`);
  assert.ok(definition);
  return duelMastersLanguage.meaning(definition);
}
