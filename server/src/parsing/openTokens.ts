import type { Step } from './step';

const REMEMBERED = 128;

/** Tokens that only their own code can rule out. Many steps share one set, so it is asked once at each place. */
export class OpenTokens {
  /** The places where it was asked of late, negated where none of its tokens read anything. */
  private readonly answers = new Float64Array(REMEMBERED);
  private readonly wider = new Map<Step, OpenTokens>();

  constructor(readonly tokens: readonly Step[]) {}

  with(token: Step): OpenTokens {
    if (this.tokens.includes(token)) return this;
    const set = this.wider.get(token) ?? new OpenTokens([...this.tokens, token]);
    this.wider.set(token, set);
    return set;
  }

  /** `place` is a positive number that no other position of any text has. */
  matchedAt(place: number): boolean | undefined {
    const answer = this.answers[place & (REMEMBERED - 1)];
    return answer === place ? true : answer === -place ? false : undefined;
  }

  remember(place: number, matched: boolean): void {
    this.answers[place & (REMEMBERED - 1)] = matched ? place : -place;
  }
}

export const NO_TOKENS = new OpenTokens([]);
