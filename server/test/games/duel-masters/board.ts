import assert from 'node:assert/strict';
import { Project } from '../../../src/cards/project';
import { GAMES } from '../../../src/games/games';
import { attempt, type PlayOptions, play } from '../../support/play';

export const creature = (
  name: string,
  text = '',
  { civ = '火', cost = 3, race = 'ヒューマノイド', power = 3000, type = 'クリーチャー' } = {},
) => `${name} ${civ}文明 (${cost})\n${type}：${race} ${power}\n${text}`.trim();
export const spell = (name: string, text: string, { civ = '水', cost = 2 } = {}) =>
  `${name} ${civ}文明 (${cost})\n呪文\n${text}`;
export const other = (name: string, type: string, text: string, cost = 2) =>
  `${name} 火文明 (${cost})\n${type}\n${text}`;

const PLAIN = [
  creature('兵', '', { cost: 2, power: 2000 }),
  creature('竜', '', { cost: 6, race: 'アーマード・ドラゴン', power: 6000 }),
  creature('霊', '', { civ: '闇', cost: 1, race: 'ゴースト', power: 1000 }),
  creature('壁', 'ブロッカー', { civ: '光', cost: 4, race: 'ガーディアン', power: 4000 }),
  spell('知', 'カードを1枚引く。'),
  spell('罠', 'S・トリガー\nカードを1枚引く。'),
];

function filesOf(cards: string | string[], lines: string): [string, PlayOptions] {
  const body = lines
    .trim()
    .split(/\s*(?:\n|;)\s*/)
    .map((line) => `  ${line.replace(/^> /, '  ')}`);
  const file = ['game: duel-masters', ...PLAIN, ...[cards].flat()].join('\n\n');
  return [`game: duel-masters\n\nscenario: test\n${body.join('\n')}\n`, { cards: file }];
}

/** A test that plays one scenario, whose lines may also be parted by `;`, with these cards and a few plain ones. */
export function rule(title: string, cards: string | string[], lines: string) {
  it(title, () => {
    play(...filesOf(cards, lines));
  });
}

/** The same, for a scenario on which the engine must decline to rule. */
export function unsupported(title: string, cards: string | string[], lines: string) {
  it(`${title} is unsupported`, () => {
    const { diagnostics, trace } = attempt(...filesOf(cards, lines));
    assert.deepEqual(
      diagnostics.map((it) => it.code),
      ['unsupported-play'],
      trace,
    );
  });
}

export function compile(card: string) {
  const project = new Project();
  project.setFile('/test.cards', `game: duel-masters\n\n${card}\n`);
  return project.compile(project.file('/test.cards').entries[0]);
}

export const codes = (card: string) => compile(card).diagnostics.map((it) => it.code);

/** `undefined` unless the card is ready. */
export function meaning(card: string) {
  const { status, definition } = compile(card);
  return status === 'ready' ? JSON.stringify(GAMES['duel-masters'].language.meaning(definition)) : undefined;
}
