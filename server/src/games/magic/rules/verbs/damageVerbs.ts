import { selectObjects } from '../../../../engine/evaluate';
import { isObject, isPlayer, type Player } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import { ACTOR, AFFECTED } from '../../model/names';
import type { Quantity, Selector } from '../../model/vocabulary';
import { addEnteringCounters } from '../events/moves';
import { causedBy, propose } from '../events/propose';
import { canBeDamaged } from '../reading/selectors';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Entity, Frame, GameEvent, GameObject, Play } from '../state/play';
import { countersOn, isType, statOf } from '../state/traits';
import { actedOn, binding, choicesIn, eachActor, objectsActedOn, onBattlefield, pickNumber } from './choosing';
import { limitsOf } from './offer';
import type { Outcome, VerbOf } from './perform';

const say = defineMessages({
  howMany: {
    en: 'How many {counter} counters are removed from {name}?',
    ja: '{name}から{counter}カウンターを何個取り除きますか？',
  },
});

export function affectedPlayer(game: MagicGame, entity: Entity): Player {
  return isPlayer(entity) ? entity : game.controllerOf(entity);
}

function total(events: readonly GameEvent[]): number {
  return events.reduce((sum, event) => sum + (event.amount ?? 0), 0);
}

/** The name under which a frame keeps one target's share of a divided amount. */
export function shareName(slot: string, target: Entity): string {
  return `${slot} share ${isPlayer(target) ? target : target.id}`;
}

function amountFor(
  game: MagicGame,
  entity: Entity,
  quantity: Quantity,
  dividedAmong: Selector | undefined,
  frame: Frame,
): number {
  const share = dividedAmong?.kind === 'bound' ? frame.variables.get(shareName(dividedAmong.name, entity)) : undefined;
  return share ?? binding(frame, AFFECTED, entity, () => game.amount(quantity, frame));
}

export function damageEvent(
  game: MagicGame,
  subject: GameObject,
  other: Entity,
  amount: number,
  details: Omit<GameEvent, 'kind'>,
): GameEvent[] {
  return amount > 0
    ? [{ ...details, kind: 'damage', subject, other, amount, player: affectedPlayer(game, other) }]
    : [];
}

export function damage(game: MagicGame, verb: VerbOf<'damage'>, frame: Frame): Outcome {
  const details = { ...causedBy(frame, verb.at), unpreventable: verb.unpreventable };
  let aimedAt: readonly Entity[] = [];
  const events = selectObjects<Play>(game, verb.source, frame).flatMap((source) =>
    binding(frame, ACTOR, source, () => {
      aimedAt = actedOn(game, verb.to, frame, { only: (it) => onBattlefield(it) && canBeDamaged(game, it) });
      return aimedAt.flatMap((other) =>
        damageEvent(game, source, other, amountFor(game, other, verb.amount, verb.divided && verb.to, frame), details),
      );
    }),
  );
  const dealt = propose(game, events).filter((event) => event.kind === 'damage');
  return {
    what: events.length > 0 ? [...new Set(dealt.flatMap((event) => event.other ?? []))] : aimedAt,
    amount: total(dealt),
  };
}

/** 701.14b: if either is no longer a creature on the battlefield, neither deals damage. */
export function fight(game: MagicGame, verb: VerbOf<'fight'>, frame: Frame): Outcome {
  const fighters = (selector: Selector): GameObject[] =>
    objectsActedOn(game, selector, frame, { only: (it) => onBattlefield(it) && isType(game, it, 'creature') });
  const own = fighters(verb.what);
  const [first, second] = verb.other ? [own[0], fighters(verb.other)[0]] : own;
  if (!first || !second) return { what: [] };
  const blow = (from: GameObject, to: GameObject): GameEvent[] =>
    damageEvent(game, from, to, statOf(game, from, 'power') ?? 0, causedBy(frame, verb.at));
  propose(game, [...blow(first, second), ...blow(second, first)]);
  return { what: [first, second] };
}

export function changeLife(
  game: MagicGame,
  verb: VerbOf<'gain-life' | 'lose-life' | 'set-life'>,
  frame: Frame,
): Outcome {
  const events = eachActor(game, verb.player, frame, (player): GameEvent[] => {
    const amount = game.amount(verb.amount, frame);
    // 119.5: to set a life total is to gain or lose the difference.
    const change =
      verb.kind === 'set-life'
        ? amount - game.players[player].life
        : Math.max(0, amount) * (verb.kind === 'gain-life' ? 1 : -1);
    return [
      { kind: change > 0 ? 'gain-life' : 'lose-life', ...causedBy(frame, verb.at), player, amount: Math.abs(change) },
    ];
  });
  return {
    what: events.flatMap((event) => event.player ?? []),
    amount: total(
      propose(
        game,
        events.filter((event) => event.amount),
      ),
    ),
  };
}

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
          player: affectedPlayer(game, holder),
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
  return { what, amount: early + total(propose(game, events)) };
}

export function removeCounters(game: MagicGame, verb: VerbOf<'remove-counters'>, frame: Frame): Outcome {
  const what = actedOn(
    game,
    verb.what,
    frame,
    choicesIn(verb.what).length > 0 ? limitsOf(game, verb, frame.controller, frame) : undefined,
  );
  const events = what.flatMap((holder) => {
    const held = [...((isPlayer(holder) ? game.players[holder].counters : holder.status.counters) ?? [])].filter(
      ([counter]) => !verb.counter || counter === verb.counter,
    );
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
  return { what, amount: total(propose(game, events)) };
}
