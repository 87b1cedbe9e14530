import { type Node, visitNodes } from '../../../../model/nodes';
import { sequence } from '../../model/build';
import type { Effect } from '../../model/meaning';

/** A copy in which each node that `replace` answers for is replaced. It looks inside the others only. */
export function rewrite<T>(value: T, replace: (node: Node) => unknown): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => rewrite(item, replace)) as T;
  const replacement = 'kind' in value ? replace(value as Node) : undefined;
  return replacement === undefined ? rewriteInside(value, replace) : (replacement as T);
}

export function rewriteInside<T extends object>(value: T, replace: (node: Node) => unknown): T {
  const copy = { ...value };
  for (const key in copy) if (key !== 'at') copy[key] = rewrite(copy[key], replace);
  return copy;
}

export function contains(value: unknown, test: (node: Node) => boolean): boolean {
  let found = false;
  visitNodes(value, (node) => {
    found ||= test(node);
    return !found;
  });
  return found;
}

/** Maps the effects that run as part of this one, leaving its flow as it is. */
export function mapSteps(effect: Effect, change: (step: Effect) => Effect): Effect {
  const inside = (part: Effect | undefined): Effect | undefined => part && mapSteps(part, change);
  switch (effect.kind) {
    case 'sequence':
      return { at: effect.at, ...sequence(...effect.steps.map((step) => mapSteps(step, change))) };
    case 'if':
      return { ...effect, then: inside(effect.then), otherwise: inside(effect.otherwise) };
    case 'may':
      return {
        ...effect,
        effect: mapSteps(effect.effect, change),
        then: inside(effect.then),
        otherwise: inside(effect.otherwise),
      };
    case 'for-each':
    case 'repeat':
      return { ...effect, effect: mapSteps(effect.effect, change) };
    case 'modes':
      return { ...effect, modes: effect.modes.map((mode) => mapSteps(mode, change)) };
    default:
      return change(effect);
  }
}
