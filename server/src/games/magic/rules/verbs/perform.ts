import { originAt } from '../../../../engine/objects';
import { performShared } from '../../../../engine/perform';
import { unreachable } from '../../../../model/nodes';
import { defineMessages } from '../../../../text/message';
import type { Verb } from '../../model/effects';
import type { Continuous, Effect } from '../../model/vocabulary';
import { addMana } from '../costs/manaAbilities';
import { payOnResolution } from '../costs/paying';
import { castByEffect } from '../stack/castingByEffect';
import { changeTargets, copy, counter } from '../stack/spellVerbs';
import type { MagicGame } from '../state/game';
import { namesOf } from '../state/naming';
import type { Entity, Frame } from '../state/play';
import { attach } from './attaching';
import { destroy, drawOrMill, move, putInGraveyard } from './cardVerbs';
import { chance } from './chanceVerbs';
import { chooseSomething } from './choiceVerbs';
import { actedOn } from './choosing';
import { delay, startContinuous } from './continuousVerbs';
import { putCounters, removeCounters } from './counterVerbs';
import { changeLife, damage, fight } from './damageVerbs';
import { expireEffects } from './durations';
import { lacksTarget, readingLost } from './illegalTargets';
import { keywordAction, keywordVerb } from './keywordVerbs';
import { revealUntil, scry, singleOut } from './libraryVerbs';
import { actOnPermanents } from './permanentVerbs';
import { playerVerb } from './playerVerbs';
import { create, enterAsCopy } from './tokenVerbs';

const say = defineMessages({
  illegal: { en: 'no effect: {names} is no longer a legal target', ja: '効果なし：{names}は適正な対象でなくなった' },
  nothing: { en: 'no effect: there is nothing to act on', ja: '効果なし：該当するものがない' },
  zero: { en: 'no effect: the amount is 0', ja: '効果なし：値が０である' },
});

export type VerbOf<Kind extends Verb['kind']> = Verb & { readonly kind: Kind };

/** What a verb did, which its `as` leaves behind. */
export interface Outcome {
  readonly what: readonly Entity[];
  /** By default, how many they are. */
  readonly amount?: number | undefined;
  /** By default, whether the amount is more than 0. */
  readonly done?: boolean | undefined;
}

export const DONE: Outcome = { what: [], done: true };

function carryOut(game: MagicGame, verb: Verb | Continuous, frame: Frame): Outcome {
  switch (verb.kind) {
    case 'continuous':
      return startContinuous(game, verb, frame);
    case 'move':
      return move(game, verb, frame);
    case 'destroy':
      return destroy(game, verb, frame);
    case 'sacrifice':
    case 'discard':
      return putInGraveyard(game, verb, frame);
    case 'draw':
    case 'mill':
      return drawOrMill(game, verb, frame);
    case 'scry':
    case 'surveil':
      return scry(game, verb, frame);
    case 'gain-life':
    case 'lose-life':
    case 'set-life':
      return changeLife(game, verb, frame);
    case 'damage':
      return damage(game, verb, frame);
    case 'fight':
      return fight(game, verb, frame);
    case 'put-counters':
      return putCounters(game, verb, frame);
    case 'remove-counters':
      return removeCounters(game, verb, frame);
    case 'tap':
    case 'untap':
    case 'tap-or-untap':
    case 'regenerate':
    case 'transform':
    case 'flip':
    case 'turn-face-up':
    case 'remove-from-combat':
    case 'exert':
    case 'explore':
    case 'connive':
    case 'detain':
    case 'goad':
    case 'unattach':
    case 'heal':
    case 'exchange-control':
    case 'designate':
      return actOnPermanents(game, verb, frame);
    case 'counter':
      return counter(game, verb, frame);
    case 'attach':
      return attach(game, verb, frame);
    case 'create':
      return create(game, verb, frame);
    case 'choose':
    case 'look':
    case 'reveal':
    case 'search':
      return singleOut(game, verb, frame);
    case 'reveal-until':
      return revealUntil(game, verb, frame);
    case 'shuffle':
    case 'win':
    case 'lose':
    case 'extra-turn':
    case 'become-monarch':
    case 'emblem':
      return playerVerb(game, verb, frame);
    case 'choose-word':
    case 'choose-number':
    case 'choose-effect':
      return chooseSomething(game, verb, frame);
    case 'flip-coin':
    case 'clash':
      return chance(game, verb, frame);
    case 'add-mana':
      return addMana(game, verb, frame);
    case 'pay':
      return payOnResolution(game, verb, frame);
    case 'cast':
      return castByEffect(game, verb, frame);
    case 'copy':
      return copy(game, verb, frame);
    case 'change-targets':
      return changeTargets(game, verb, frame);
    case 'delayed':
    case 'reflexive':
      return delay(game, verb, frame);
    case 'proliferate':
    case 'populate':
    case 'extra-combat':
    case 'monstrosity':
    case 'adapt':
    case 'bolster':
    case 'amass':
      return keywordVerb(game, verb, frame);
    case 'keyword-action':
      return keywordAction(game, verb, frame);
    case 'enter-as-copy':
      return enterAsCopy(game, verb, frame);
    case 'note':
      return {
        what: verb.what ? actedOn(game, verb.what, frame) : [],
        amount: verb.amount === undefined ? undefined : game.amount(verb.amount, frame),
        done: true,
      };
    case 'modal':
      throw new Error('Modes are chosen as a spell or ability goes on the stack');
    default:
      return unreachable(verb);
  }
}

function performVerb(game: MagicGame, verb: Verb | Continuous, frame: Frame): boolean {
  game.step();
  const logged = game.log.length;
  const lost = lacksTarget(game, verb, frame);
  const work = (): Outcome => carryOut(game, verb, frame);
  const outcome: Outcome = lost
    ? { what: [] }
    : game.options.edition === '2013'
      ? readingLost(verb, frame, work)
      : work();
  const { what, amount = what.length, done = amount > 0 } = outcome;
  if ('as' in verb && verb.as !== undefined) {
    frame.bound.set(verb.as, what);
    frame.variables.set(verb.as, amount);
  }
  if (!done && game.log.length === logged) {
    const message = lost
      ? say.illegal({ names: namesOf(lost) })
      : outcome.amount === 0 && what.length > 0
        ? say.zero()
        : say.nothing();
    game.record('nothing', message, { origin: originAt(frame, verb.at), rule: lost && '608.2b' });
  }
  expireEffects(game, 'now');
  return done;
}

/** Carries an effect out, and says whether it was done. */
export function perform(game: MagicGame, effect: Effect, frame: Frame): boolean {
  switch (effect.kind) {
    case 'sequence':
    case 'if':
    case 'may':
    case 'for-each':
    case 'repeat':
      return performShared(game, effect, frame);
    default:
      return performVerb(game, effect, frame);
  }
}
