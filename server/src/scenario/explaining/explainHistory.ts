import type { Card } from '../../engine/objects';
import type { Table } from '../../engine/table';
import { defineMessages } from '../../text/message';
import type { Explanation } from '../result';
import { ruleNote } from './phrases';
import { isNotable } from './trace';

const say = defineMessages({
  heading: { en: 'What happened last', ja: '直前に起きたこと' },
});

const MOST_ENTRIES = 6;

/** The last things that happened, to one card or to anything. */
export function explainHistory(table: Table, card?: Card): Explanation {
  const entries = table.state.log
    .filter((it) => (card ? it.cards?.includes(card) : isNotable(it)))
    .slice(-MOST_ENTRIES);
  if (entries.length === 0) return [];
  return [
    { kind: 'heading', phrases: [{ text: say.heading() }] },
    ...entries.map(({ message, origin, rule }) => ({
      kind: 'item' as const,
      phrases: [{ text: message, origin }, { text: ruleNote(rule) }],
    })),
  ];
}
