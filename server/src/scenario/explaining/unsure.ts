import type { Entity } from '../../engine/objects';
import { UnsupportedPlay } from '../../engine/stops';
import type { Coverage, EffectView } from '../../engine/table';
import type { Message } from '../../text/message';

/** A ruling that the engine is unsure of stops a scenario. What only shows the game says so in place, and goes on. */
export function ifSure<T>(ask: () => T, otherwise: (reason: Message) => T): T {
  try {
    return ask();
  } catch (error) {
    if (error instanceof UnsupportedPlay) return otherwise(error.reason);
    throw error;
  }
}

export interface ShownCoverage extends Omit<Coverage, 'miss'> {
  readonly miss?: Coverage['miss'] | 'unsure';
}

export function shownCoverage(effect: EffectView, entity: Entity): ShownCoverage {
  return ifSure<ShownCoverage>(
    () => effect.coverage(entity),
    (note) => ({ miss: 'unsure', note }),
  );
}
