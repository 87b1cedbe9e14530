import type { Diagnostic } from '../text/diagnostic';
import type { Message } from '../text/message';
import type { Piece, Span } from '../text/span';
import type { CardSource } from './cardSource';
import type { Scope } from './meaning';

export type CardStatus = 'ready' | 'unsupported' | 'error';

/** What the engine plays. Only the card's own game looks inside `model`. */
export interface CardDefinition<Model = unknown> {
  readonly source: CardSource;
  readonly model: Model;
}

export interface Compilation {
  /** Holds the abilities that were read, and none marked `@skip`. Absent when the card is too broken to have a model. */
  readonly definition?: CardDefinition | undefined;
  /** An error makes the card's status `error`. */
  readonly diagnostics: readonly Diagnostic[];
  /** What is not understood or not carried out: an `AbilitySource.span`, or a symbol or type. Each has a warning. */
  readonly unsupported: readonly Span[];
  /** Subtypes or races in rules text that neither the real game nor the project has. */
  readonly unknownSubtypes: readonly Piece[];
}

/** What a hover says of one clause, with no board. */
export interface ClauseReport {
  readonly span: Span;
  /** Plain words: "A continuous effect that changes power and toughness". */
  readonly headline: Message;
  /** How long it lasts, what becomes of a card that arrives later or leaves and returns, and the like. */
  readonly details: readonly Message[];
  /** The first row is the header. */
  readonly table?: readonly (readonly (Message | string)[])[] | undefined;
  /** Present exactly when the clause is one continuous effect. */
  readonly scope?: Scope | undefined;
  readonly rules: readonly string[];
}
