import assert from 'node:assert/strict';
import { Project } from '../../../../src/cards/project';
import { magicLanguage } from '../../../../src/games/magic/language';

/** Compiles the last card of a text. */
export function compiled(text: string) {
  const project = new Project();
  project.setFile('test.cards', `game: magic\n\n${text}\n`);
  const card = project.compile(project.file('test.cards')!.entries.at(-1)!);
  const meaning: any = card.definition && magicLanguage.meaning(card.definition);
  return { ...card, meaning, codes: card.diagnostics.map(({ code }) => code) };
}

/** The text of one card after the first fix of a diagnostic. */
export function fixed(text: string, code: string): string {
  const { diagnostics, codes } = compiled(text);
  const edit = diagnostics.find((it) => it.code === code)?.fixes?.[0]?.edits[0];
  assert.ok(edit, `no fix for ${code} among ${codes}`);
  return text.slice(0, edit.span.start) + edit.text + text.slice(edit.span.end);
}

export const spell = (text: string) => `Trial {X}{R}\nSorcery\n${text}`;
export const creature = (text: string) => `Tester {2}{G}\nCreature — Elf\n${text}\n2/2`;
