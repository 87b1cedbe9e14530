import type { ManaSymbol } from './mana';
import type { Effect, Quantity } from './vocabulary';

/** Empty for a cost of nothing. */
export type Cost = readonly CostPart[];

export type CostPart =
  /** "{1} for each …" has `times`; "{X}, where X is …" is {1} with `times`. */
  | { readonly kind: 'mana'; readonly mana: readonly ManaSymbol[]; readonly times?: Quantity | undefined }
  /** The mana cost of the card that is being cast: "the flashback cost is equal to its mana cost". */
  | { readonly kind: 'own-mana-cost' }
  /** {T} and {Q}. */
  | { readonly kind: 'tap-symbol' | 'untap-symbol' }
  /** Makes the ability a loyalty ability (606). */
  | { readonly kind: 'loyalty'; readonly change: number | '-X' }
  /**
   * Any other cost is a verb that must be done in full: `sacrifice`, `discard`, `lose-life` (to pay life), `move`, `tap`,
   * `untap`, `reveal`, `mill`, `put-counters`, `remove-counters` (energy too) or `exert`. Its `as` lasts into the effect.
   */
  | { readonly kind: 'do'; readonly effect: Effect }
  | { readonly kind: 'either'; readonly options: readonly Cost[] }
  /** Tapping any number of your other untapped creatures with at least this much power in all: crew and saddle. */
  | { readonly kind: 'tap-power'; readonly power: Quantity };
