import { map, oneOf, optional, type Parser, phrase, rule, words } from '../../../../parsing/combinators';
import type { Banned, Change } from '../../model/changes';
import { AFFECTED } from '../../model/names';
import type { Effect, Selector } from '../../model/vocabulary';
import {
  all,
  controlledBy,
  EACH_PLAYER,
  inAnyZoneBut,
  inState,
  inZone,
  isPlaced,
  matches,
  negative,
  not,
  plus,
  union,
  YOU,
} from '../shared/nouns';
import { asLongAs, continuous, withSubject } from '../shared/steps';
import { manaSymbols, powerToughness } from '../shared/symbols';
import { characteristic } from './characteristics';
import { writersAction } from './keywordActions';
import { aNoun, pluralNoun } from './nouns';
import { cardinal, howMuch } from './numbers';
import { definite, possessor, selfReference } from './objects';
import { player, whose } from './players';
import { prevention } from './prevention';
import { quantity } from './quantities';
import { insteadClause } from './replacements';
import { costChange } from './restrictions';
import { series } from './series';
import { duration } from './times';

const statsDefined: Parser<Effect> = rule(() => {
  const set = (what: Selector, stats: Omit<Extract<Change, { kind: 'base-pt' }>, 'kind'>): Effect =>
    continuous(what, { kind: 'base-pt', ...stats });
  const stat = words({ power: 'power', toughness: 'toughness' });
  return oneOf<Effect>(
    phrase`${possessor} [base] power and [base] toughness (are each|each become) equal to ${quantity}`.to((what, it) =>
      set(what, { power: it, toughness: it }),
    ),
    phrase`${possessor} [base] ${stat} (is|becomes) equal to ${quantity}`.to((what, name, it) =>
      set(what, { [name]: it }),
    ),
    phrase`${possessor} base ${stat} becomes ${howMuch}`.to((what, name, it) => set(what, { [name]: it })),
    phrase`${possessor} base power and toughness become ${powerToughness}`.to(set),
    phrase`${possessor} power is equal to ${quantity} and its toughness is equal to that number plus ${cardinal}`.to(
      (what, it, more) => set(what, { power: it, toughness: plus(it, more) }),
    ),
  );
});

const aboutAbilities: Parser<Effect> = rule(() => {
  const sources = rule(() =>
    oneOf(
      phrase`${possessor} activated abilities`.to((it) => it),
      phrase`activated abilities of ${definite}`.to((it) =>
        it.kind === 'all' && !isPlaced(it.filter) ? all(it.filter, inAnyZoneBut()) : it,
      ),
    ),
  );
  const ban = words<Banned>({ '': 'be-activated', "unless they're mana abilities": 'be-activated-but-mana' });
  return oneOf<Effect>(
    phrase`${sources} can't be activated ${ban}`.to((what, action) => continuous(what, { kind: 'cant', action })),
    phrase`${sources} cost ${manaSymbols} ${words({ more: 'more', less: 'less' })} to activate`.to((what, mana, how) =>
      continuous(what, { ...costChange(how, mana), abilities: true }),
    ),
  );
});

const aboutPlayers: Parser<Effect> = rule(() => {
  const size = oneOf<Omit<Extract<Change, { kind: 'hand-size' }>, 'kind'>>(
    map(cardinal, (it) => ({ how: 'set', size: it })),
    phrase`increased by ${cardinal}`.to((it) => ({ how: 'add', size: it })),
    phrase`reduced by ${cardinal}`.to((it) => ({ how: 'add', size: negative(it) })),
  );
  return oneOf<Effect>(
    phrase`${whose} maximum hand size is ${size}`.to((who, it) => continuous(who, { kind: 'hand-size', ...it })),
    phrase`${whose} life total can't change`.to((who) =>
      continuous(who, { kind: 'cant', action: 'gain-life' }, { kind: 'cant', action: 'lose-life' }),
    ),
    phrase`${whose} life total becomes [equal to] ${quantity}`.to((who, amount) => ({
      kind: 'set-life',
      player: who,
      amount,
    })),
  );
});

const silent: Parser<Banned[]> = rule(() =>
  series(words<Banned>({ 'entering [the battlefield]': 'trigger-by-entering', dying: 'trigger-by-dying' }), 'or'),
);

/** A clause that is not a subject with a verb that other subjects could share. */
export const statement: Parser<Effect> = rule(() =>
  oneOf<Effect>(
    statsDefined,
    aboutAbilities,
    aboutPlayers,
    prevention,
    insteadClause,
    writersAction,

    phrase`all creatures able to block ${definite}${optional(duration)} do so`.to((what, time) => ({
      ...continuous(what, { kind: 'must', action: 'be-blocked-by-all' }),
      duration: time,
    })),
    phrase`counters can't be put on ${definite}`.to((what) =>
      continuous(what, { kind: 'cant', action: 'get-counters' }),
    ),
    phrase`damage that would be dealt by ${definite} can't be prevented`.to((what) =>
      continuous(what, { kind: 'cant', action: 'have-damage-prevented' }),
    ),
    phrase`players can cast spells only during their own turns`.is(
      continuous(
        { kind: 'except', from: EACH_PLAYER, without: { kind: 'turn-player' } },
        { kind: 'cant', action: 'cast' },
      ),
    ),
    phrase`as long as ${selfReference} is paired with another creature, (both creatures|each of those creatures) ${characteristic}`.to(
      (self, effect) =>
        asLongAs(matches(self, inState('paired')), withSubject(union(self, { kind: 'partner' }), effect)),
    ),
    phrase`after this main phase, there is an additional combat phase followed by an additional main phase`.is({
      kind: 'extra-combat',
    }),
    phrase`${pluralNoun} ${silent} don't cause abilities to trigger`.to((filter, actions) =>
      continuous(all(filter), ...actions.map((action): Change => ({ kind: 'cant', action }))),
    ),
    phrase`damage that would reduce your life total to less than ${cardinal} reduces it to ${cardinal} instead`.to(
      (below, life) => (below === life ? continuous(YOU, { kind: 'life-floor', life }) : undefined),
    ),
    phrase`spells and abilities ${player} control[s] can't cause you to sacrifice ${pluralNoun}`.to((who, filter) =>
      continuous(all(filter, controlledBy(YOU)), {
        kind: 'cant',
        action: 'be-sacrificed',
        other: all(controlledBy(who)),
      }),
    ),
    phrase`each spell costs ${manaSymbols} more to cast except during its controller's turn`.to((mana) =>
      continuous(all(inZone('stack'), not(controlledBy({ kind: 'turn-player' }))), costChange('more', mana)),
    ),
    phrase`if ${aNoun} entering [the battlefield] causes a triggered ability of ${aNoun} to trigger, that ability triggers an additional time`.to(
      (entering, filter) => continuous(all(filter), { kind: 'extra-trigger', entering: all(entering) }),
    ),
    phrase`each player gains control of all ${pluralNoun} (they own|he or she owns)`.to((filter) =>
      continuous(all(filter), { kind: 'control', player: { kind: 'owner-of', of: { kind: 'bound', name: AFFECTED } } }),
    ),
    phrase`damage can't be prevented`.is(continuous(EACH_PLAYER, { kind: 'cant', action: 'have-damage-prevented' })),
    phrase`each spell that would cost less than ${cardinal} mana to cast costs ${cardinal} mana to cast`.to(
      (below, mana) => (below === mana ? continuous(all(inZone('stack')), { kind: 'cost-minimum', mana }) : undefined),
    ),
  ),
);
