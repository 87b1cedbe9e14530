/**
 * What a replacement does besides changing its event. It waits until all the events that happen at once have been
 * looked at, so that each of them meets the same effects (510.2, 615.5).
 */
export interface Sequel {
  /** Sequels with the same mark, about the same thing, are one, and their amounts are added. */
  readonly mark: unknown;
  readonly about?: unknown;
  readonly amount?: number | undefined;
  readonly run: (amount: number) => void;
}

/** Empties the list. */
export function runSequels(sequels: Sequel[]): void {
  const merged: { readonly first: Sequel; amount: number }[] = [];
  for (const sequel of sequels.splice(0)) {
    const same = merged.find(({ first }) => first.mark === sequel.mark && first.about === sequel.about);
    if (same) same.amount += sequel.amount ?? 0;
    else merged.push({ first: sequel, amount: sequel.amount ?? 0 });
  }
  for (const { first, amount } of merged) first.run(amount);
}
