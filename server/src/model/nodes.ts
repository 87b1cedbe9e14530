import type { Span } from '../text/span';

/** Where a node was written, counted from the start of its card. It is no part of the meaning. */
export interface Located {
  readonly at?: Span | undefined;
}

export interface Node extends Located {
  readonly kind: string;
}

type Fields = Readonly<Record<string, unknown>>;

/** Deep equality of plain data, leaving aside positions and fields that are `undefined`. */
export function sameMeaning(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => sameMeaning(x, b[i]));
  }
  for (const key in a) if (key !== 'at' && !sameMeaning((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b)
    if (key !== 'at' && (a as Fields)[key] === undefined && (b as Fields)[key] !== undefined) return false;
  return true;
}

/** Plain JSON with sorted keys and no positions. The lists under the fields that `isUnordered` names are sorted too. */
export function normalForm(value: unknown, isUnordered: (field: string, parent: Fields) => boolean): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => normalForm(item, isUnordered));
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) {
    const field = key === 'at' ? undefined : normalForm((value as Fields)[key], isUnordered);
    if (field === undefined) continue;
    result[key] = Array.isArray(field) && field.length > 1 && isUnordered(key, value as Fields) ? sorted(field) : field;
  }
  return result;
}

function sorted(items: readonly unknown[]): unknown[] {
  return items
    .map((item) => ({ item, key: JSON.stringify(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);
}

/** Calls `visit` on each node, parents first. It does not look inside a node for which `visit` returns false. */
export function visitNodes(value: unknown, visit: (node: Node) => unknown): void {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const item of value) visitNodes(item, visit);
    return;
  }
  if ((value as Fields).kind !== undefined && visit(value as Node) === false) return;
  for (const key in value) {
    const field = (value as Fields)[key];
    if (typeof field === 'object' && key !== 'at') visitNodes(field, visit);
  }
}

/** Ends an exhaustive switch. */
export function unreachable(value: never): never {
  throw new Error(`Unhandled case: ${JSON.stringify(value)}`);
}
