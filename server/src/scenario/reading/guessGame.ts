import type { Project } from '../../cards/project';
import { GAMES } from '../../games/games';
import type { GameId } from '../../model/cardSource';
import type { BlockEntry, CardsBlock } from '../scenarioFile';

/** The game of a file with no `game:` line: that of its own cards, or else the only one with its zones or its cards. */
export function guessGame(
  project: Project,
  fileId: string,
  cardBlocks: readonly CardsBlock[],
  blocks: readonly BlockEntry[],
): GameId {
  const shown = cardBlocks[0]?.cards.entries[0]?.card.game;
  if (shown) return shown;
  const games = Object.keys(GAMES) as GameId[];
  for (const { statement } of blocks.flatMap(({ block }) => block.lines)) {
    if (statement?.kind !== 'zone') continue;
    const tests = [
      (game: GameId): boolean => GAMES[game].rules.zones.some((zone) => zone.id === statement.zone.id),
      (game: GameId): boolean =>
        statement.items.some(
          ({ card }) => card.kind === 'name' && project.find(card.text, { fileId, game }).length > 0,
        ),
    ];
    for (const test of tests) {
      const [only, another] = games.filter(test);
      if (only && !another) return only;
    }
  }
  return 'magic';
}
