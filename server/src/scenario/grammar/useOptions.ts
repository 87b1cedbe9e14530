import type { UseOptions } from '../syntax';

/** Joins options that were written in any order. One that is given twice rejects the reading. */
export function joinOptions(parts: readonly UseOptions[]): UseOptions | undefined {
  let joined: UseOptions = {};
  for (const part of parts) {
    if (Object.keys(part).some((key) => key !== 'with' && key in joined)) return undefined;
    joined = part.with ? { ...joined, ...part, with: [...(joined.with ?? []), ...part.with] } : { ...joined, ...part };
  }
  return joined;
}
