/** The outcome of one of the checks against silent misreads. */
export interface Check {
  readonly label: string;
  readonly passed: number;
  readonly total: number;
  /** The percentage that must pass. */
  readonly floor: number;
  /** None is of a held-out card. */
  readonly failures: readonly string[];
}
