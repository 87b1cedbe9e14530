import { type Node, visitNodes } from '../../../../model/nodes';
import { and, conjuncts, or } from '../../model/build';
import type { Choose, Effect, Filter, Selector } from '../../model/meaning';
import { rewrite, rewriteInside } from './rewrite';

const NAME_FIELDS = ['as', 'found', 'name', 'of'];
const isMade = (value: unknown): value is string => typeof value === 'string' && value.startsWith('#');

/** Drops the names that nothing uses, numbers the rest in order, and tells each choice what it is for. */
export function tidy(effect: Effect): Effect {
  const used = new Set<string>();
  visitNodes(effect, (node) => {
    const selector = node as Selector;
    if (selector.kind === 'bound') used.add(selector.name);
    if (selector.kind === 'rest') used.add(selector.of);
  });
  const decks = new Set<string>();
  visitNodes(effect, (node) => {
    const look = node as Effect;
    if (look.kind === 'look' && look.as && isWholeDeck(look.what)) decks.add(look.as);
  });
  const numbers = new Map<string, string>();
  const rename = (node: Node): unknown => {
    if (node.kind === 'and' || node.kind === 'or') return ordered(rewriteInside(node, rename) as Filter);
    const copy: Record<string, unknown> = { ...node };
    if (node.kind === 'choose' && isSearch(node as Choose, decks)) copy.search = true;
    for (const field of NAME_FIELDS) {
      const name = copy[field];
      if (!isMade(name) || (node.kind === 'name' && field === 'name')) continue;
      if (used.has(name) && !numbers.has(name)) numbers.set(name, `cards${numbers.size + 1}`);
      copy[field] = numbers.get(name);
    }
    const renamed = rewriteInside(copy, rename) as unknown as Effect;
    return renamed.kind === 'sequence' ? { ...renamed, steps: renamed.steps.map(withPurpose) } : renamed;
  };
  return rewrite(effect, rename);
}

function isWholeDeck(what: Selector): boolean {
  return what.kind === 'all' && conjuncts(what.filter).some((it) => it.kind === 'in' && it.zone === 'deck');
}

/** A search for just "a card" has to find one. */
function isSearch({ from, oneOfEach }: Choose, decks: ReadonlySet<string>): boolean {
  const [cards, qualities] = from.kind === 'filtered' ? [from.from, conjuncts(from.filter)] : [from, []];
  return cards.kind === 'bound' && decks.has(cards.name) && (qualities.length > 0 || oneOfEach !== undefined);
}

function withPurpose(step: Effect, index: number, steps: readonly Effect[]): Effect {
  if (step.kind !== 'choose') return step;
  const later = steps.slice(index + 1).find((it) => it.kind !== 'look' && it.kind !== 'shuffle');
  const next = later?.kind === 'may' ? later.effect : later;
  if (!next || !('what' in next) || typeof next.what !== 'object') return step;
  return next.what.kind === 'bound' && next.what.name === step.as ? { ...step, purpose: purposeOf(step, next) } : step;
}

function purposeOf({ from }: Choose, next: Effect): Choose['purpose'] {
  if (next.kind === 'use') return 'use';
  if (next.kind === 'move') return next.to === 'battle-zone' ? 'enter' : undefined;
  const isMana =
    from.kind === 'all' && conjuncts(from.filter).some((it) => it.kind === 'in' && it.zone === 'mana-zone');
  return next.kind === 'tap' && isMana ? 'tap' : undefined;
}

/** Two wordings that differ only in the order of their adjectives are one reading. */
function ordered(filter: Filter): Filter {
  if (filter.kind !== 'and' && filter.kind !== 'or') return filter;
  const parts = filter.of.map((part) => [JSON.stringify(part), part] as const).sort(([a], [b]) => (a < b ? -1 : 1));
  return (filter.kind === 'and' ? and : or)(...parts.map(([, part]) => part));
}
