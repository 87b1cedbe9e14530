import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a misspelling of, if any is close. Letter case is ignored. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = word.toLowerCase();
  let best: string | undefined;
  let bound = Math.min(3, Math.floor((wanted.length + 2) / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bound) continue;
    const gap = distance(wanted, candidate.toLowerCase());
    if (gap < bound) {
      best = candidate;
      bound = gap;
    }
  }
  return best;
}
