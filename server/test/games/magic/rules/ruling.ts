import { play } from '../../../support/play';

export const creature = (name: string, text = '', stats = '2/2', cost = '{1}{G}', type = 'Creature — Beast') =>
  [`${name} ${cost}`, type, text, stats].filter(Boolean).join('\n');
export const card =
  (type: string) =>
  (name: string, text: string, cost = '{1}{U}') =>
    `${name} ${cost}\n${type}\n${text}`;
export const instant = card('Instant');
export const sorcery = card('Sorcery');
export const enchantment = card('Enchantment');
export const artifact = card('Artifact');

const COMMON = [
  creature('Cub'),
  creature('Ox', '', '3/3', '{2}{W}'),
  creature('Golem', '', '1/1', '{1}', 'Artifact Creature — Golem'),
  instant('Zap', 'Zap deals 2 damage to any target.', '{R}'),
  instant('Nope', 'Counter target spell.'),
  instant('Blink', "Exile target creature, then return it to the battlefield under its owner's control."),
];

/**
 * One test, as the lines of a scenario, with ` | ` for a line break. `cards` join the common ones; a text alone is that
 * of a 2/2 creature called A.
 */
export function ruling(title: string, cards: string | string[], script: string): void {
  const own = typeof cards === 'string' ? [creature('A', cards)] : cards;
  const lines = script
    .split(/\n| \| /)
    .map((line) => line.trim())
    .filter(Boolean);
  const body = lines.map((line) => (/^(you|opponent) (choose|order)/.test(line) ? `    ${line}` : `  ${line}`));
  it(title, () => {
    play(['game: magic', 'scenario: test', ...body].join('\n'), {
      cards: ['game: magic', ...COMMON, ...own].join('\n\n'),
    });
  });
}
