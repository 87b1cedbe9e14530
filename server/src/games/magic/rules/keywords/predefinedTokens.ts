import type { Ability } from '../../model/abilities';
import type { DescribedToken, PredefinedToken } from '../../model/tokens';
import type { Effect } from '../../model/vocabulary';
import {
  activated,
  all,
  and,
  anyCreature,
  counters,
  DRAW,
  doing,
  handOf,
  is,
  mana,
  oneOf,
  SACRIFICE_SELF,
  TAP,
  TARGET,
  targeting,
  tutor,
  YOU,
  yours,
} from './phrases';

function abilityOf(name: PredefinedToken): Ability {
  const sacrifice = doing(SACRIFICE_SELF);
  const anyColor: Effect = { kind: 'add-mana', player: YOU, mana: { kind: 'any-color' } };
  switch (name) {
    case 'Treasure':
      return activated([TAP, sacrifice], anyColor);
    case 'Gold':
      return activated([sacrifice], anyColor);
    case 'Food':
      return activated([mana('2'), TAP, sacrifice], { kind: 'gain-life', player: YOU, amount: 3 });
    case 'Clue':
      return activated([mana('2'), sacrifice], DRAW);
    case 'Blood':
      return activated(
        [mana('1'), TAP, doing({ kind: 'discard', player: YOU, what: oneOf(all(handOf(YOU))) }), sacrifice],
        DRAW,
      );
    case 'Powerstone': {
      const only = { cast: is('artifact'), activate: and(), other: true } as const;
      return activated([TAP], { kind: 'add-mana', player: YOU, mana: { kind: 'listed', options: [['C']] }, only });
    }
    case 'Map':
      return activated(
        [mana('1'), TAP, sacrifice],
        targeting(all(yours(is('creature'))), { kind: 'explore', what: TARGET }),
        true,
      );
    case 'Lander':
      return activated(
        [mana('2'), TAP, sacrifice],
        tutor(and({ kind: 'supertype', supertype: 'basic' }, is('land')), 'battlefield'),
      );
    case 'Mutagen':
      return activated([mana('1'), TAP, sacrifice], targeting(anyCreature(), counters(TARGET, 1)), true);
  }
}

/** 111.10. */
export function predefinedToken(name: PredefinedToken): DescribedToken {
  return { kind: 'described', colors: [], types: ['artifact'], subtypes: [name], abilities: [abilityOf(name)] };
}
