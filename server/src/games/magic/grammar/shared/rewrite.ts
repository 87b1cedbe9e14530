import { type Node, visitNodes } from '../../../../model/nodes';
import type { Effect } from '../../model/vocabulary';

export type Fields = Record<string, unknown>;

/** Fields that hold whole abilities of another object, which nothing outside them may change or refer to. */
const GRANTED: ReadonlySet<string> = new Set(['ability', 'abilities']);

/**
 * Replaces each outermost effect for which `change` gives a new one. Returns the very same value if there is none, and
 * never looks inside a granted ability.
 */
export function rewrite<T>(value: T, change: (node: Effect) => Effect | undefined): T {
  if (typeof value !== 'object' || value === null) return value;
  const changed = 'kind' in value ? change(value as unknown as Effect) : undefined;
  if (changed) return changed as T;
  let copy: Fields | undefined;
  for (const key in value) {
    if (key === 'at' || GRANTED.has(key)) continue;
    const field = rewrite(value[key], change);
    if (field === value[key]) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Fields;
    copy[key] = field;
  }
  return (copy ?? value) as T;
}

/** `rewrite`, or `undefined` if it finds nothing to change. */
export function amend<T>(value: T, change: (node: Effect) => Effect | undefined): T | undefined {
  const result = rewrite(value, change);
  return result === value ? undefined : result;
}

export function contains(value: unknown, test: (node: Node) => boolean | undefined): boolean {
  let found = false;
  visitNodes(value, (node) => {
    found ||= test(node) === true;
    return !found && node.kind !== 'gain' && node.kind !== 'described';
  });
  return found;
}
