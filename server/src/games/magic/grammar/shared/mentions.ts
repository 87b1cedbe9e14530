/**
 * A grammar builds the model's own nodes, with mentions wherever the words point at something else. `finishAbility`
 * then binds the mentions and puts the result in normal form, so that every wording of one meaning gives equal data.
 *
 * - The binder walks a node's fields in the order in which they were written in the object literal. Write them in the
 *   order of the text: a pronoun finds only what stands before it, and targets are numbered by their first use.
 * - A grammar never writes `as`, `targets` or a `bound` name, and writes a duration only where the text has one.
 * - Every line of plain sentences is `plainText`: the face decides whether it is a spell or a static ability.
 * - A text that names its targets first and refers back to them uses `declare` (steps.ts) and then pronouns.
 * - A noun always gets its zone (nouns.ts), in events too: the normal form drops it where the event implies it.
 */
import type { Located } from '../../../../model/nodes';
import type { TargetSlot } from '../../model/abilities';
import type { Verb } from '../../model/effects';
import type { MagicQuantity, Unbound } from '../../model/references';
import type { Quantity, Selector } from '../../model/vocabulary';

/** What an earlier verb did. `exile` is a move to exile, and `move` any other. */
export type Deed = Verb['kind'] | 'exile' | 'prevent';

export interface Pronoun {
  /** `any` is an object or a player: "that permanent or player". */
  readonly sort: 'object' | 'player' | 'any';
  /** Left out where the word does not show it. */
  readonly plural?: boolean | undefined;
  /** "That creature": a card type, a subtype, `card`, `spell`, `permanent`, `token` or `source`. */
  readonly noun?: string | undefined;
  /** "Its", "their" and "itself" look first to the subject of their clause. */
  readonly possessive?: true | undefined;
  /** "Itself": it can only be the subject. */
  readonly reflexive?: true | undefined;
  /** "From among them", "one of them": what is left of the pile, not what was last taken from it. */
  readonly among?: true | undefined;
  /** Of the last two targets. */
  readonly place?: 'former' | 'latter' | undefined;
}

export type Mention =
  | { readonly type: 'target'; readonly slot: TargetSlot }
  | ({ readonly type: 'pronoun' } & Pronoun)
  | { readonly type: 'result'; readonly deed: Deed; readonly noun?: string | undefined }
  | { readonly type: 'amount'; readonly deed?: Deed | undefined }
  | { readonly type: 'subject' | 'own-name' | 'other' | 'rest' | 'x' | 'same-recipient' };

export interface Mentioned extends Unbound, Located {
  readonly mention: Mention;
}

function mention(it: Mention): Mentioned {
  return { kind: 'unbound', mention: it };
}

export function mentionOf(node: { readonly kind: string }): Mention | undefined {
  return node.kind === 'unbound' ? (node as Mentioned).mention : undefined;
}

export function isTarget(node: { readonly kind: string }): boolean {
  return mentionOf(node)?.type === 'target';
}

export function isSelf(node: { readonly kind: string }): boolean {
  return node.kind === 'self' || mentionOf(node)?.type === 'own-name';
}

export function target(slot: TargetSlot): Mentioned {
  return mention({ type: 'target', slot });
}

export function pronoun(word: Pronoun): Mentioned {
  return mention({ type: 'pronoun', ...word });
}

/** "The sacrificed creature", "cards exiled this way", "the copy". The noun tells two sacrifices apart. */
export function resultOf(deed: Deed, noun?: string): Mentioned {
  return mention({ type: 'result', deed, noun });
}

/** "That many", or with a deed "the life lost this way". */
export function thatAmount(deed?: Deed): Mentioned {
  return mention({ type: 'amount', deed });
}

/** Inside `withSubject`: who or what the clause is about. */
export const SUBJECT = mention({ type: 'subject' });
/** The card's name or `~`. Unlike "this creature", inside a granted ability it still means the card that grants it. */
export const OWN_NAME = mention({ type: 'own-name' });
/** What "other" and "another" leave out: an earlier target, the enchanted permanent, or the card itself. */
export const OTHER_THAN = mention({ type: 'other' });
/** "The rest" or "the other", of the cards last looked at, revealed, exiled or milled. */
export const THE_REST = mention({ type: 'rest' });
/** The X of a cost or of "where X is". */
export const THE_X = mention({ type: 'x' });
/** In "it deals 4 damage instead": what the earlier damage was dealt to. */
export const SAME_RECIPIENT = mention({ type: 'same-recipient' });
export const IT = pronoun({ sort: 'object', plural: false });
export const ITS = pronoun({ sort: 'object', plural: false, possessive: true });
export const THEM = pronoun({ sort: 'object', plural: true });
export const THE_PILE = pronoun({ sort: 'object', plural: true, among: true });
export const THAT_PLAYER = pronoun({ sort: 'player' });
export const THEIR = pronoun({ sort: 'player', possessive: true });

/** `spell` must turn out to be the card itself or, for the mana spent, one spell on the stack. */
export function ofOwnCasting(
  quantity: Extract<MagicQuantity, { kind: 'mana-spent' | 'times-kicked' }>,
  spell: Selector,
): Quantity {
  return Object.assign({ spell }, quantity);
}
