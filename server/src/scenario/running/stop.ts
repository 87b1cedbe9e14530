import type { Diagnostic } from '../../text/diagnostic';

/** A line cannot be run. */
export class Problem extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.code);
  }
}

/** A replay has reached its line in the middle of an action. */
export class Halt extends Error {}
