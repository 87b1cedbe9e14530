import type { CardLanguage } from '../../parsing/cardLanguage';

// TODO: the grammar goes here.
export const duelMastersLanguage: CardLanguage = {
  compile: (source) => ({
    diagnostics: [],
    unsupported: source.faces.map((face) => face.name.span),
    unknownSubtypes: [],
  }),
  meaning: () => undefined,
  complete: () => [],
  isKeywordLine: () => false,
  newSubtypes: () => [],
  subtypes: () => [],
};
