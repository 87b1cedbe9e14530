import type { Message } from '../text/message';
import type { Card, Origin } from './objects';

/** One reason why something cannot be done. */
export interface Refusal {
  readonly message: Message;
  readonly rule?: string | undefined;
  /** The effect that forbids it, if one does. */
  readonly origin?: Origin | undefined;
  /** A permission that this ban beat. */
  readonly beat?: Origin | undefined;
}

export class IllegalAction extends Error {
  constructor(readonly refusals: readonly Refusal[]) {
    super('Illegal action');
  }
}

/** The game met a case that the engine cannot rule on for sure. */
export class UnsupportedPlay extends Error {
  constructor(
    readonly reason: Message,
    readonly origin?: Origin,
  ) {
    super('Unsupported play');
  }
}

export class OverLimit extends Error {
  constructor(
    readonly limit: 'playSteps' | 'objects',
    /** The cards that acted last, which in an endless loop are the loop. */
    readonly cards: readonly Card[],
  ) {
    super(`Over the limit of ${limit}`);
  }
}

export function refuse(refusals: readonly Refusal[]): void {
  if (refusals.length > 0) throw new IllegalAction(refusals);
}
