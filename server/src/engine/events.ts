import type { GameState } from './gameState';
import type { PlayVocabulary } from './objects';
import type { Refusal } from './stops';

/** A game's part in each change to its state. */
export interface EventRules<V extends PlayVocabulary> {
  /** What forbids the event, if anything does. */
  ban(event: V['event']): Refusal | undefined;
  /**
   * Applies one replacement, and returns the events that now stand in the original's place; `undefined` if none
   * applies. `applied` holds whatever marks this event's history of replacements, and the rule set adds to it.
   */
  replace(event: V['event'], applied: Set<unknown>): readonly V['event'][] | undefined;
  /** Makes the changes, all at once, logs them, and notes the abilities that they trigger. */
  commit(events: readonly V['event'][]): void;
}

/** The one way in which play changes the state: bans, then replacements, then the change. Returns what happened. */
export function propose<V extends PlayVocabulary>(
  game: GameState<V>,
  rules: EventRules<V>,
  events: readonly V['event'][],
): V['event'][] {
  const final: V['event'][] = [];
  const settle = (event: V['event'], applied: Set<unknown>): void => {
    game.step();
    const ban = rules.ban(event);
    if (ban) {
      game.record('nothing', ban.message, ban);
      return;
    }
    const instead = rules.replace(event, applied);
    if (!instead) final.push(event);
    else for (const next of instead) settle(next, new Set(applied));
  };
  for (const event of events) settle(event, new Set());
  if (final.length > 0) rules.commit(final);
  return final;
}
