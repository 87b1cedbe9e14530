import { fullTrace, traceText } from '../../server/src/scenario/explaining/trace';
import { simulateCard } from '../../server/src/scenario/simulate/simulateCard';
import { render } from '../../server/src/text/message';
import type { Check } from './check';
import type { CorpusCard } from './corpora';

export function checkPlays(cards: readonly CorpusCard[]): Check[] {
  const outcomes = cards.flatMap((card) => {
    if (!card.ready || !card.entry) return [];
    const { status, message } = simulateCard(card.project, card.entry, {});
    return [{ card, status, message: message ? render(message, 'en') : '' }];
  });
  const check = (label: string, floor: number, isBad: (status: string) => boolean): Check => {
    const bad = outcomes.filter(({ status }) => isBad(status));
    const failures = bad
      .filter(({ card }) => !card.heldOut)
      .map(({ card, message }) => `${message.slice(0, 200)} (${card.row.name})`);
    return { label, floor, passed: outcomes.length - bad.length, total: outcomes.length, failures: failures.sort() };
  };
  return [
    check('It plays: ran', 90, (status) => status !== 'ran'),
    check('It plays: no crash', 100, (status) => status === 'crashed'),
  ];
}

/** What each of a card's simulations did, to be read against its text. */
export function tracesOf({ project, entry }: CorpusCard): string[] {
  const plays = entry ? simulateCard(project, entry, {}).plays : [];
  return plays.map(
    ({ title, result }) => `» ${render(title, 'en')}\n${result ? traceText(fullTrace(result), 'en') : ''}`,
  );
}
