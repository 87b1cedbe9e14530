import { bound, count } from '../../model/build';
import type { Quantity, Selector } from '../../model/meaning';
import type { CardType } from '../../model/terms';

/** What kind of thing a noun names, which tells a pronoun what it may refer to. */
export type Sort = CardType | 'shield' | 'card';

export type Role =
  /** An object that the sentence leaves out, or a bare "it": the last card spoken of, the source included. */
  | 'it'
  /** "That creature": never the source. */
  | 'that'
  | 'chosen'
  /** "Among them": the cards last looked at, revealed or put somewhere. */
  | 'among'
  /** Those of them that have not been put anywhere, or whatever was not chosen. */
  | 'rest'
  /** "Each creature destroyed in this way". */
  | 'destroyed'
  | 'discarded'
  | 'moved'
  | 'drawn'
  | 'tapped'
  | 'untapped'
  | 'revealed'
  /** The other creature in the battle, block or attack that triggered the ability. */
  | 'opposing'
  /** A creature by its part in the block or battle that triggered the ability. */
  | 'blocker'
  | 'blocked'
  | 'loser'
  /** The two creatures last spoken of. */
  | 'both'
  | 'that-player'
  /** Whoever the sentence tells to act: "you", unless it names a player. */
  | 'actor'
  /** Both players, unless the sentence names one. */
  | 'anyone';

/** A word that points back. In a draft it is a bound name that starts with `?`, and the binder resolves it. */
export function ref(role: Role, sort: Sort = 'card', size?: number): Selector {
  return bound(`?${role} ${sort}${size === undefined ? '' : ` ${size}`}`);
}

export function referenceOf(
  selector: Selector,
): { readonly role: Role; readonly sort: Sort; readonly size?: number } | undefined {
  if (selector.kind !== 'bound' || !selector.name.startsWith('?')) return undefined;
  const [role, sort, size] = selector.name.slice(1).split(' ');
  return { role: role as Role, sort: sort as Sort, size: size === undefined ? undefined : Number(size) };
}

export const IT = ref('it');
export const ACTOR = ref('actor');
export const ANYONE = ref('anyone');
export const THAT_MANY: Quantity = count(ref('that'));
export const CHOSEN_NUMBER: Quantity = { kind: 'variable', name: 'number' };
