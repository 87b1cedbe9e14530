import { isObject, isPlayer } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import { addEnteringCounters } from '../events/moves';
import { totalOf } from '../events/patterns';
import { causedBy, propose } from '../events/propose';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Entity, Frame, GameEvent } from '../state/play';
import { countersOf, countersOn, playerOf } from '../state/traits';
import { actedOn, choicesIn, onBattlefield, pickNumber } from './choosing';
import { limitsOf } from './offer';
import type { Outcome, VerbOf } from './perform';
import { amountFor } from './shares';

const say = defineMessages({
  howMany: {
    en: 'How many {counter} counters are removed from {name}?',
    ja: '{name}から{counter}カウンターを何個取り除きますか？',
  },
});

export function countersEvent(
  game: MagicGame,
  kind: 'put-counters' | 'remove-counters',
  holder: Entity,
  counter: string,
  amount: number,
  cause: Pick<GameEvent, 'cause' | 'origin' | 'quiet'>,
): GameEvent[] {
  return amount > 0
    ? [
        {
          kind,
          ...cause,
          subject: isObject(holder) ? holder : undefined,
          player: playerOf(game, holder),
          counter,
          amount,
        },
      ]
    : [];
}

export function putCounters(game: MagicGame, verb: VerbOf<'put-counters'>, frame: Frame): Outcome {
  const what = actedOn(game, verb.what, frame, { only: (it) => onBattlefield(it) || it.zone === 'exile' });
  let early = 0;
  const events = what.flatMap((holder) => {
    const amount = amountFor(game, holder, verb.count, verb.divided && verb.what, frame);
    if (isPlayer(holder) || game.isPresent(holder))
      return countersEvent(game, 'put-counters', holder, verb.counter, amount, causedBy(frame, verb.at));
    addEnteringCounters(game, holder, verb.counter, amount);
    early += amount;
    return [];
  });
  return { what, amount: early + totalOf(propose(game, events)) };
}

export function removeCounters(game: MagicGame, verb: VerbOf<'remove-counters'>, frame: Frame): Outcome {
  const what = actedOn(
    game,
    verb.what,
    frame,
    choicesIn(verb.what).length > 0 ? limitsOf(game, verb, frame.controller, frame) : undefined,
  );
  const events = what.flatMap((holder) => {
    const held = [...(countersOf(game, holder) ?? [])].filter(([counter]) => !verb.counter || counter === verb.counter);
    let there = countersOn(game, holder, verb.counter);
    let left = typeof verb.count === 'string' ? there : Math.min(there, game.amount(verb.count, frame));
    return held.flatMap(([counter, count]) => {
      there -= count;
      const [min, max] = [verb.count === 'any' ? 0 : Math.max(0, left - there), Math.min(count, left)];
      const amount =
        min === max
          ? max
          : pickNumber(game, frame.controller, min, max, say.howMany({ counter, name: nameOf(holder) }), frame);
      left -= amount;
      return countersEvent(game, 'remove-counters', holder, counter, amount, causedBy(frame, verb.at));
    });
  });
  return { what, amount: totalOf(propose(game, events)) };
}
