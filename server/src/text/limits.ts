/** Every stated limit. docs/limits.md explains them. */
export const LIMITS = {
  /** Bytes of a card or scenario file. */
  fileBytes: 32 * 1024 * 1024,
  /** UTF-16 units of one ability, its modes included. */
  abilityLength: 2000,
  /** Grammar rules open at once while reading one ability. */
  nesting: 200,
  /** Steps of the parser on one ability. */
  readingSteps: 400_000,
  /** Objects in one scenario, tokens included. */
  objects: 5000,
  /** Steps of the engine in one scenario. */
  playSteps: 50_000,
  /** Bytes that an imported archive may unpack to. */
  unpackedBytes: 256 * 1024 * 1024,
} as const;
