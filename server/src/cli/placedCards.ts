import type { CardEntry } from '../cards/cardFile';
import type { Document } from '../service/document';
import type { Workspace } from '../service/workspace';

export interface PlacedCard {
  readonly document: Document;
  readonly entry: CardEntry;
  /** Of its name, counted from 1. */
  readonly line: number;
}

/** The cards of a card file, or of a scenario file's `cards:` blocks. */
export function placedCards(workspace: Workspace, document: Document): PlacedCard[] {
  const blocks =
    document.kind === 'cards'
      ? [{ start: 0, cards: workspace.cardFile(document) }]
      : workspace.scenarioFile(document).cardBlocks;
  return blocks.flatMap(({ start, cards }) =>
    cards.entries.map((entry) => {
      const nameAt = start + entry.start + (entry.card.layout.faces[0]?.header.name.span.start ?? 0);
      return { document, entry, line: document.position(nameAt).line + 1 };
    }),
  );
}
