import { selectPlayers } from '../../../../engine/evaluate';
import { isObject, originAt, type Player } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import type { Verb } from '../../model/effects';
import { ACTOR } from '../../model/names';
import type { Effect, Selector } from '../../model/vocabulary';
import { canPay, costOfVerb, spelledManaCost } from '../costs/paying';
import { bans, canPayLife } from '../events/bans';
import { castableWays } from '../stack/castingByEffect';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Frame, GameObject } from '../state/play';
import { countersOn } from '../state/traits';
import {
  binding,
  choicesIn,
  chooserOf,
  confirm,
  Declined,
  type Limits,
  mostDistinct,
  onBattlefield,
  present,
} from './choosing';
import { lacksTarget } from './illegalTargets';

const say = defineMessages({
  may: { en: 'Do what {name} lets you do?', ja: '{name}の効果を行いますか？' },
  pay: { en: 'Pay {cost} for {name}?', ja: '{name}のために{cost}を支払いますか？' },
  declined: { en: '{player} chose not to', ja: '{player}は行わないことを選んだ' },
  unable: { en: 'no effect: {player} could not do that', ja: '効果なし：{player}はそれを行えなかった' },
});

/** What a verb can act on at all. */
export function limitsOf(game: MagicGame, verb: Verb, player: Player, frame: Frame): Limits {
  // A spell that is being cast has left its zone by the time that its costs are paid (601.2a).
  const isNotTheSpell = (object: GameObject): boolean =>
    object.card !== frame.source?.card || object === frame.source || frame.source.zone !== 'stack' || frame.source.gone;
  switch (verb.kind) {
    case 'sacrifice':
      return {
        only: (it) =>
          onBattlefield(it) &&
          game.controllerOf(it) === player &&
          bans(game, 'be-sacrificed', it, frame.source).length === 0,
      };
    case 'discard':
      return { only: (it) => it.zone === 'hand' && it.holder === player && isNotTheSpell(it) };
    case 'tap':
    case 'untap':
      return { only: (it) => onBattlefield(it) && it.tapped === (verb.kind === 'untap') };
    case 'remove-counters':
      return { only: (it) => countersOn(game, it, verb.counter) > 0 };
    default:
      return { only: isNotTheSpell };
  }
}

function isEnough(game: MagicGame, what: Selector, frame: Frame, limits: Limits, inFull: boolean): boolean {
  const choices = choicesIn(what);
  if (choices.length === 0) {
    if (what.kind === 'top') return present(game, what, frame).length >= (inFull ? game.amount(what.count, frame) : 1);
    return (inFull && what.kind === 'all') || present(game, what, frame, limits).length > 0;
  }
  const pools = choices.map((choice) => ({
    among: present(game, choice.from, frame, limits),
    count: choice.upTo || choice.count === 'any' ? 0 : game.amount(choice.count, frame),
  }));
  if (pools.some(({ among, count }) => among.length < count)) return false;
  const places =
    pools.length > 1 ? pools.flatMap(({ among, count }) => Array.from({ length: count }, () => among)) : [];
  return mostDistinct(places) === places.length && (inFull || pools.some(({ among }) => among.length > 0));
}

function canDoVerb(game: MagicGame, verb: Verb, frame: Frame, player: Player, inFull: boolean): boolean {
  switch (verb.kind) {
    case 'pay':
      return canPay(game, costOfVerb(game, verb, frame), player, frame);
    case 'cast':
      return castableWays(game, verb, player, frame).length > 0;
    case 'lose-life':
      return !inFull || canPayLife(game, player, game.amount(verb.amount, frame));
    case 'mill':
      return game.zone('library', player).length >= game.amount(verb.count, frame);
    case 'draw':
    case 'search':
      return bans(game, verb.kind, player).length === 0;
    case 'remove-counters': {
      const need = typeof verb.count === 'string' ? Number(!inFull) : game.amount(verb.count, frame);
      const [choice] = choicesIn(verb.what);
      return present(game, choice?.from ?? verb.what, frame).some((it) => countersOn(game, it, verb.counter) >= need);
    }
    case 'enter-as-copy':
      return isEnough(game, verb.of, frame, {}, false);
    case 'note':
      return true;
    default:
      return !('what' in verb) || isEnough(game, verb.what, frame, limitsOf(game, verb, player, frame), inFull);
  }
}

/** Whether it can be done (608.2d); with `inFull`, as a cost must be (118.3). It asks nothing and changes nothing. */
export function canDo(game: MagicGame, effect: Effect, frame: Frame, inFull: boolean): boolean {
  switch (effect.kind) {
    case 'sequence': {
      const steps = effect.steps.filter((step) => step.kind !== 'note');
      return (
        steps.length < effect.steps.length ||
        (inFull
          ? steps.every((step) => canDo(game, step, frame, true))
          : !steps[0] || canDo(game, steps[0], frame, false))
      );
    }
    case 'if':
    case 'may':
    case 'for-each':
    case 'repeat':
      return true;
    case 'choose-effect':
      return effect.options.some((option) => canDo(game, option, frame, inFull));
    case 'continuous':
      return !lacksTarget(game, effect, frame);
    default: {
      const [player = frame.controller] =
        'player' in effect && effect.player && choicesIn(effect.player).length === 0
          ? selectPlayers(game, effect.player, frame)
          : [];
      return (
        !lacksTarget(game, effect, frame) &&
        binding(frame, ACTOR, player, () => canDoVerb(game, effect, frame, player, inFull))
      );
    }
  }
}

function startsWithPick(game: MagicGame, effect: Effect, player: Player, frame: Frame): boolean {
  if (effect.kind === 'cast' || effect.kind === 'change-targets') return true;
  if (effect.kind === 'sequence') return !!effect.steps[0] && startsWithPick(game, effect.steps[0], player, frame);
  const what =
    effect.kind === 'enter-as-copy'
      ? effect.of
      : 'what' in effect && effect.kind !== 'for-each'
        ? effect.what
        : undefined;
  const [choice] = what ? choicesIn(what) : [];
  if (!choice || choice.random) return false;
  return binding(
    frame,
    ACTOR,
    player,
    () => chooserOf(game, choice, frame) === player && present(game, choice.from, frame).some(isObject),
  );
}

/** "You may". What starts with a pick is asked as that pick, to which "no" is an answer. */
export function offer(game: MagicGame, player: Player, effect: Effect, frame: Frame): boolean {
  const origin = originAt(frame, effect.at);
  const refuse = (reason: 'declined' | 'unable'): false => {
    game.record('nothing', say[reason]({ player: nameOf(player) }), { origin });
    return false;
  };
  return binding(frame, ACTOR, player, () => {
    if (!canDo(game, effect, frame, false)) return refuse('unable');
    const name = frame.source ? nameOf(frame.source) : '';
    const cost = effect.kind === 'pay' ? spelledManaCost(game, costOfVerb(game, effect, frame), frame) : '';
    if (startsWithPick(game, effect, player, frame)) game.offeredTo = player;
    else if (!confirm(game, player, cost ? say.pay({ name, cost }) : say.may({ name }), frame))
      return refuse('declined');
    try {
      // 118.12: "if you do" asks whether the player chose to, whatever then came of it.
      game.perform(effect, frame);
      return true;
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      return refuse('declined');
    } finally {
      game.offeredTo = undefined;
    }
  });
}
