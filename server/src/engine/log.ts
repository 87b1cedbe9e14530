import type { Message } from '../text/message';
import type { Card, Origin } from './objects';

export type LogKind =
  /** A card is cast, summoned or played. The message has the total cost, and for a fused spell its value and colors. */
  | 'used'
  | 'activated'
  | 'triggered'
  /** A spell or ability starts to resolve. What it does follows, one level deeper. */
  | 'resolving'
  /** One half of a fused spell starts. The message is its name. What it does follows, one level deeper. */
  | 'half'
  | 'countered'
  /** Something in the game changed. */
  | 'event'
  /** A continuous effect or a delayed trigger began. */
  | 'effect'
  /** Something did not happen, and why: an illegal target, a ban, a false condition. */
  | 'nothing'
  | 'replaced'
  | 'choice'
  /** A turn or step began. */
  | 'step'
  /** Bookkeeping that an inline result leaves out, such as paying mana or a resolved spell going to the graveyard. */
  | 'detail';

export interface LogEntry {
  readonly kind: LogKind;
  /** Short, with no full stop: "Hill Giant gets +1/+1". */
  readonly message: Message;
  /** How many entries it is nested under. */
  readonly depth: number;
  readonly origin?: Origin | undefined;
  readonly rule?: string | undefined;
  /** The cards that it is about. For `used`, `triggered` and `countered`, the first is the card that did or was so. */
  readonly cards?: readonly Card[] | undefined;
}
