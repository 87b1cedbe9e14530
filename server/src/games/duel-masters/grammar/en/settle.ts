import { type Node, sameMeaning, visitNodes } from '../../../../model/nodes';
import {
  and,
  conjuncts,
  filtered,
  is,
  NOT_SELF,
  not,
  OPPONENT,
  SELF,
  SUBJECT,
  sequence,
  stepsOf,
  YOU,
  zoneOf,
} from '../../model/build';
import type { Change, Condition, Effect, Filter, Selector, Trigger, When } from '../../model/meaning';
import { knownFrom } from '../shared/antecedents';
import { THIS_TURN } from '../shared/keywords';
import { ACTOR, IT, ref, referenceOf } from '../shared/references';
import { contains, rewrite, rewriteInside } from '../shared/rewrite';
import { ATTACKER, BLOCKER, mentions, others, replacing, standFor, THAT_TURN } from './pronouns';
import { HE, THAT_PLAYER } from './words';

const AMONG = ref('among');
const TURN_PLAYER: Selector = { kind: 'turn-player' };

/** The players that a text speaks of in the third person. */
function thirdPersons(effect: Effect): Selector[] {
  const found: Selector[] = [];
  const note = (player: Selector): void => {
    if (!found.some((it) => sameMeaning(it, player))) found.push(player);
  };
  visitNodes(effect, (node) => {
    const part = node as Effect | Selector | Filter;
    const triggers = part.kind === 'when' ? part.triggers : [];
    if (part.kind === 'opponent' || part.kind === 'owner-of') note(part);
    if (part.kind === 'choose-player') note(THAT_PLAYER);
    if (triggers.some((it) => it.other === 'player') || (part.kind === 'state' && part.state === 'attacking-player'))
      note(OPPONENT);
    if (
      triggers.some((it) => it.event.startsWith('turn-') && !it.player) &&
      (!mentions(effect, OPPONENT) || mentions(effect, THAT_PLAYER))
    )
      note(TURN_PLAYER);
    return node.kind !== 'gain';
  });
  return found;
}

/** "He" and "that player" are the one other player that the text names. With none, "that player" is the binder's. */
function withPlayers(effect: Effect): Effect | undefined {
  if (!mentions(effect, HE) && !mentions(effect, THAT_PLAYER)) return effect;
  const [first, second] = thirdPersons(effect);
  if (second) return undefined;
  const only = first ?? (mentions(effect, THAT_PLAYER) ? THAT_PLAYER : undefined);
  return only && replacing(THAT_PLAYER, only, standFor(only, effect));
}

const SIDES: Partial<Record<Trigger['event'], Selector>> = {
  attack: ATTACKER,
  blocked: ATTACKER,
  unblocked: ATTACKER,
  block: BLOCKER,
};

/** "The attacking creature" is the trigger's own card or the one that it meets. */
function withCombatants(node: Node): unknown {
  const step = node as Effect;
  if (step.kind !== 'when' || step.triggers.length > 1) return undefined;
  const { event, subject } = step.triggers[0] ?? {};
  const own = event && SIDES[event];
  const met = event === 'blocked' ? BLOCKER : event === 'block' || event === 'attacked' ? ATTACKER : undefined;
  const effect = own && subject ? replacing(own, subject.kind === 'all' ? SUBJECT : subject, step.effect) : step.effect;
  return rewriteInside({ ...step, effect: met ? replacing(met, ref('opposing'), effect) : effect }, withCombatants);
}

/** After "Take an extra turn", "at the end of that turn" waits for that turn to start. */
function withThatTurn(effect: Effect): Effect | undefined {
  const isThatTurn = (node: unknown): boolean => sameMeaning(node, THAT_TURN);
  if (!contains(effect, isThatTurn)) return effect;
  if (contains(effect, (node) => node.kind === 'until-next-turn' && !isThatTurn(node))) return undefined;
  if (!contains(effect, (node) => node.kind === 'extra-turn'))
    return rewrite(effect, (node) => (isThatTurn(node) ? THIS_TURN : undefined));
  const delayed = rewrite(effect, (node) => {
    const step = node as Effect;
    if (step.kind !== 'when' || !isThatTurn(step.duration)) return undefined;
    const triggers = [{ event: 'turn-start', player: YOU }];
    return {
      kind: 'when',
      triggers,
      effect: { ...step, duration: THIS_TURN },
      duration: { kind: 'lasting' },
      limit: 'once',
    };
  });
  const isOthers = contains(
    effect,
    (node) => node.kind === 'extra-turn' && !mentions(node, ACTOR) && !mentions(node, YOU),
  );
  return isOthers || contains(delayed, isThatTurn) ? undefined : delayed;
}

/** After "Search your deck", a card "from your deck" is one of those looked at. */
function withSearches(effect: Effect): Effect {
  let searched: readonly Filter[] = [];
  return rewrite(effect, (node) => {
    const step = node as Effect;
    if (step.kind === 'shuffle') searched = [];
    if (step.kind === 'look' && step.what.kind === 'all') {
      const { owner } = knownFrom(step.what.filter, { sort: 'card' });
      if (owner && sameMeaning(step.what, zoneOf(owner, 'deck'))) searched = conjuncts(step.what.filter);
    }
    if (step.kind !== 'choose' || step.from.kind !== 'all' || searched.length === 0) return undefined;
    const parts = conjuncts(step.from.filter);
    const qualities = parts.filter((it) => !searched.some((known) => sameMeaning(it, known)));
    return qualities.length === parts.length - searched.length
      ? { ...step, from: filtered(AMONG, and(...qualities)) }
      : undefined;
  });
}

/** A second "one of them" is one of those that have not been put anywhere yet, and so are "the other 3". */
function withRemainders(effect: Effect): Effect {
  let stage: 'whole' | 'chosen' | 'shared' = 'whole';
  let left = Number.NaN;
  return rewrite(effect, (node) => {
    const step = node as Effect;
    if (sameMeaning(node, others(left))) return ref('rest');
    if ((step.kind === 'look' && !referenceOf(step.what)) || (step.kind === 'choose' && step.from.kind === 'all')) {
      stage = 'whole';
      left = step.kind === 'look' && step.what.kind === 'top' ? Number(step.what.count) : Number.NaN;
    }
    if (step.kind === 'move' && stage === 'chosen') stage = 'shared';
    if (step.kind !== 'choose' || !mentions(step.from, AMONG)) return undefined;
    left -= step.upTo ? Number.NaN : Number(step.count);
    if (stage === 'shared') return replacing(AMONG, ref('rest'), step);
    stage = 'chosen';
    return step;
  });
}

/**
 * After "Choose a creature", "another creature" is other than the one chosen, and "those creatures" are both. "All
 * other creatures" there may or may not spare this one, and is refused.
 */
function withOthers(effect: Effect): Effect | undefined {
  const choices: (readonly Filter[])[] = [];
  let repeats = 0;
  let isPair = false;
  let isUnclear = false;
  const isOne = (step: Effect | undefined): boolean => step?.kind === 'choose' && step.count === 1;
  const withoutOther = (cards: Selector): Filter[] | undefined => {
    const parts = cards.kind === 'all' ? conjuncts(cards.filter) : [];
    const rest = parts.filter((it) => !sameMeaning(it, NOT_SELF));
    const covers = (chosen: readonly Filter[]): boolean =>
      rest.every((it) => chosen.some((part) => sameMeaning(it, part)));
    return rest.length < parts.length && choices.some(covers) ? rest : undefined;
  };
  const settled = rewrite(effect, (node) => {
    const part = node as Effect | Selector | Change;
    if (part.kind === 'cannot') isUnclear ||= choices.length > 0 && contains(part, (it) => sameMeaning(it, NOT_SELF));
    if (part.kind === 'sequence') isPair ||= part.steps.some((step, at) => isOne(step) && isOne(part.steps[at + 1]));
    if (part.kind === 'bound' && part.name.startsWith('?those'))
      return repeats > 0 || isPair ? ref('both') : ref('that', referenceOf(part)?.sort);
    if (part.kind === 'all') isUnclear ||= withoutOther(part) !== undefined;
    if (part.kind !== 'choose' || part.from.kind !== 'all') return undefined;
    const rest = withoutOther(part.from);
    if (!mentions(part.from, SELF)) choices.push(conjuncts(part.from.filter));
    if (!rest) return part;
    repeats++;
    return { ...part, from: { kind: 'all', filter: and(...rest, not(is(ref('chosen')))) } };
  });
  return isUnclear || repeats > 1 ? undefined : settled;
}

function firstStep(effect: Effect): Effect | undefined {
  const [first] = stepsOf(effect);
  return first?.kind === 'may' || first?.kind === 'when' ? firstStep(first.effect) : first;
}

function startsWithIt(effect: Effect): boolean {
  const first = firstStep(effect);
  return sameMeaning(
    first?.kind === 'continuous' ? first.subject : first && 'what' in first ? first.what : undefined,
    IT,
  );
}

/** In "Whenever this creature blocks a creature, tap it", "it" may be either. */
const hasTwoIts = ({ triggers, effect }: When): boolean =>
  triggers.some((it) => typeof it.other === 'object') &&
  firstStep(effect)?.kind !== 'continuous' &&
  startsWithIt(effect);

function isAboutSelf(condition: Condition): boolean {
  if (condition.kind !== 'compare' || typeof condition.left !== 'object') return false;
  if (condition.left.kind === 'happened') return condition.left.trigger.subject?.kind === 'self';
  return condition.is === '<=' && condition.right === 0 && contains(condition.left, (it) => sameMeaning(it, NOT_SELF));
}

/** "If this creature attacked this turn, untap it", and "If this is your only creature, destroy it". */
function withOwnCondition(node: Node): unknown {
  const step = node as Effect;
  // After a trigger that names a card, "it" is that card.
  if (step.kind === 'when' && step.triggers.some((it) => it.subject)) return step;
  if (step.kind !== 'if' || !step.then || !isAboutSelf(step.condition) || !startsWithIt(step.then)) return undefined;
  const [first, ...later] = stepsOf(step.then);
  return first && !contains(first, (it) => it.kind === 'choose')
    ? { ...step, then: sequence(replacing(IT, SELF, first), ...later) }
    : undefined;
}

/** "While this creature has power 6000 or more, it has…" is a state of the card that is affected. */
function withOwnPower(effect: Effect): Effect {
  if (effect.kind !== 'if' || effect.otherwise || effect.condition.kind !== 'matches') return effect;
  const { what, filter } = effect.condition;
  const { then } = effect;
  if (
    filter.kind !== 'measure' ||
    referenceOf(what) ||
    what.kind === 'all' ||
    then?.kind !== 'continuous' ||
    then.duration
  )
    return effect;
  if (![what, IT].some((it) => sameMeaning(it, then.subject)) || then.changes.some((it) => it.while)) return effect;
  return { ...then, subject: what, changes: then.changes.map((change) => ({ ...change, while: filter })) };
}

/** "When this enters, choose a race. Each creature of that race gets +4000 power" is two abilities. */
function withStandingChoice(effect: Effect): Effect {
  if (effect.kind !== 'when') return effect;
  const [choice, ...later] = stepsOf(effect.effect);
  const areStanding = later.length > 0 && later.every((it) => it.kind === 'continuous' && !it.duration);
  return choice?.kind === 'name' && areStanding ? sequence({ ...effect, effect: choice }, ...later) : effect;
}

/** An ability that says "while this card is in your graveyard" would have to work outside the battle zone. */
function worksElsewhere(effect: Effect): boolean {
  if (effect.kind !== 'if' || !effect.then || !['continuous', 'when'].includes(effect.then.kind)) return false;
  return contains(effect.condition, (node) => {
    const part = node as Condition;
    const zone = part.kind === 'matches' && part.what.kind === 'self' && knownFrom(part.filter, { sort: 'card' }).zone;
    return !!zone && zone !== 'battle-zone';
  });
}

/** Settles what English leaves to the whole ability. `undefined` where the text does not say. */
export function settle(draft: Effect): Effect | undefined {
  if (worksElsewhere(draft) || contains(draft, (node) => node.kind === 'when' && hasTwoIts(node as When)))
    return undefined;
  const named = withPlayers(rewrite(rewrite(draft, withCombatants), withOwnCondition));
  const timed = named && withThatTurn(named);
  const effect = timed && withOthers(timed);
  return effect && withOwnPower(withStandingChoice(withRemainders(withSearches(effect))));
}
