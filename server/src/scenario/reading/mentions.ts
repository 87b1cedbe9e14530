import type { Block } from '../scenarioFile';
import type { Item, Statement } from '../syntax';

type Mention = Block['mentions'][number];

const KINDS: ReadonlySet<unknown> = new Set(['name', 'label', 'blank', 'player', 'word']);

/** The names, uses of labels, players and free words of a statement, in order. */
export function mentionsIn(statement: Statement): Mention[] {
  const found: Mention[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    const fields = value as Readonly<Record<string, unknown>>;
    if (KINDS.has(fields.kind)) found.push(value as Mention);
    else for (const key in fields) if (key !== 'span' && key !== 'declares') visit(fields[key]);
  };
  visit(statement);
  return found.sort((a, b) => a.span.start - b.span.start);
}

/** The items of a set-up line, each after the bases under it. */
export function itemsIn(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [
    ...item.states.flatMap((state) => (state.kind === 'on' ? itemsIn(state.bases) : [])),
    item,
  ]);
}
