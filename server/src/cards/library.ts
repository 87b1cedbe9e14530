import type { GameId } from '../model/cardSource';

/** Real cards from a file that the user has downloaded. They are compiled only when a scenario names them. */
export interface CardLibrary {
  /** The card with this `cardKey` as its whole name, or else as a face's, written as a card file with that one card. */
  cardText(key: string, game: GameId): string | undefined;
  /** Every card's name, for completion. */
  names(game: GameId): readonly string[];
}

/** The id of the read-only card file that shows a library card. It is a URI. */
export function libraryFileId(name: string, game: GameId): string {
  return `cardwright-library:/${game}/${encodeURIComponent(name.replaceAll('/', '／'))}.cards`;
}
