import type { Pick, Statement } from '../syntax';

/** After this many answers it says no wherever it can, to get out of an optional loop. */
const PATIENCE = 25;
const MOST_ANSWERS = 150;
/** For X and the like: enough to show, and little enough for a small board. */
const GOOD_NUMBER = 2;

function picksIn(option: Statement): readonly Pick[] {
  if (option.kind === 'answer') return option.picks;
  return option.kind === 'use' ? (option.targets ?? []) : [];
}

function worth(pick: Pick, wanted: ReadonlySet<string | number>, own: string): number {
  switch (pick.kind) {
    case 'no':
    case 'none':
      return -2;
    case 'number':
      return -Math.abs(pick.value - GOOD_NUMBER);
    case 'mode':
      return wanted.has(pick.value) ? 3 : -0.1;
    case 'player':
      return wanted.has(pick.player) ? 1 : 0;
    case 'card':
      if (pick.card.kind === 'blank') return -0.5;
      return wanted.has(pick.card.text) ? 2 : pick.card.text === own ? -1 : 0.1;
    default:
      return 0;
  }
}

/** The automatic chooser: the index of the answer that shows most of what the card named `own` does. */
export function improvise(
  options: readonly Statement[],
  wanted: ReadonlySet<string | number>,
  own: string,
  answered: number,
): number | undefined {
  if (options.length === 0 || answered > MOST_ANSWERS) return undefined;
  const scores = options.map((option) => {
    const use = option.kind === 'use' ? option : undefined;
    const ofLine =
      -Math.abs((use?.x ?? GOOD_NUMBER) - GOOD_NUMBER) + (use?.modes ?? []).filter((it) => wanted.has(it)).length;
    return picksIn(option).reduce((sum, pick) => sum + worth(pick, wanted, own), ofLine);
  });
  return scores.indexOf(answered > PATIENCE ? Math.min(...scores) : Math.max(...scores));
}
