import { propose as proposeWith } from '../../../../engine/events';
import { originAt } from '../../../../engine/objects';
import type { Span } from '../../../../text/span';
import type { MagicGame } from '../state/game';
import type { Frame, GameEvent, Play } from '../state/play';
import { banOn } from './bans';
import { commit } from './commit';
import { replace } from './replacements';
import { runSequels, type Sequel } from './sequels';

/** The one way in which play changes the state. Returns the events that happened. */
export function propose(
  game: MagicGame,
  events: readonly GameEvent[],
  onCommit: (final: readonly GameEvent[]) => void = (final) => commit(game, final),
): GameEvent[] {
  if (events.length === 0) return [];
  const sequels: Sequel[] = [];
  const happened = proposeWith<Play>(
    game,
    {
      ban: (event) => banOn(game, event),
      replace: (event, applied) => replace(game, event, applied, sequels),
      commit: (final) => {
        runSequels(sequels);
        onCommit(final);
      },
    },
    events,
  );
  // Nothing is committed where every event was replaced by none.
  runSequels(sequels);
  return happened;
}

/** The fields that say what causes an event. */
export function causedBy(frame: Frame | undefined, at?: Span): Pick<GameEvent, 'cause' | 'origin'> {
  return { cause: frame, origin: frame && originAt(frame, at) };
}

/** The fields of bookkeeping that the rules do. */
export const QUIETLY = { cause: undefined, quiet: true } as const;
