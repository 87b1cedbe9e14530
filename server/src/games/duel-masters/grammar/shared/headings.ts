import {
  all,
  CREATURE,
  compare,
  continuous,
  count,
  exists,
  fails,
  filtered,
  IN_PLAY,
  inState,
  matches,
  NOT_SELF,
  OPPONENT,
  ofRace,
  ownedBy,
  provided,
  SELF,
  sequence,
  topOfDeck,
  YOU,
  zoneOf,
} from '../../model/build';
import type { Keyword } from '../../model/keywords';
import type { Ability, Condition, Effect, KeywordAbility, Trigger } from '../../model/meaning';
import { effectOf, text } from './abilities';
import { may } from './frames';
import { ENTERS, gain, on, pick, yours } from './keywords';
import { happened } from './phrases';
import { IT, ref } from './references';

/** Keywords that only name the text after them. */
const LABELS: readonly Keyword[] = [
  'awaken',
  'psychic-link',
  'dragsolve',
  'dragon-evasion',
  'd-switch',
  'meteorburn',
  'mana-arms',
  'civil-count',
  'revolution',
  'labyrinth',
  'revenge-chance',
  'gravity-zero',
  'final-revolution',
];

/** Keywords that give the text after them a condition, a trigger or a cost. */
const GOVERNING: readonly Keyword[] = [
  'survivor',
  'wave-striker',
  'turbo-rush',
  'silent-skill',
  'tap-ability',
  'accelerator',
  'metamorph',
  'no-choice',
  'holy-field',
  'shield-force',
  'marshal-touch',
  'thrilling-three',
  'fort-energy',
  'o-drive',
  'space-charge',
  'break-bonus',
  'duty',
  'soul-recall',
];

/** A heading takes the rest of its line, or else the next line. */
export function isHeading(ability: Ability | undefined): ability is KeywordAbility {
  return (
    ability?.kind === 'keyword' &&
    !ability.abilities &&
    (LABELS.includes(ability.keyword) || GOVERNING.includes(ability.keyword))
  );
}

/** On a printed card an icon marks each ability that such a heading covers, and there may be several. */
export function coversAbilities(heading: KeywordAbility): boolean {
  return heading.keyword === 'survivor' || conditionOf(heading) !== undefined;
}

export function withBody(heading: KeywordAbility, body: readonly Ability[], isSpell: boolean): KeywordAbility {
  if (LABELS.includes(heading.keyword)) return { ...heading, abilities: body };
  const condition = conditionOf(heading);
  if (!condition) return { ...heading, abilities: governed(heading, body) };
  const abilities = [text(provided(condition, isSpell ? effectOf(body) : grant(heading, body)))];
  if (heading.keyword !== 'shield-force') return { ...heading, abilities };
  return { ...heading, abilities: [text(on(ENTERS, may(pick(zoneOf(YOU, 'shields'))))), ...abilities] };
}

/** The text of a Fort energy may be an instruction, which is then followed as the creature enters. */
function grant(heading: KeywordAbility, body: readonly Ability[]): Effect {
  const [first] = body;
  const isAbility = first?.kind !== 'spell' || isStanding(first.effect);
  return heading.keyword === 'fort-energy' && !isAbility ? on(ENTERS, effectOf(body)) : continuous(SELF, gain(...body));
}

function isStanding(effect: Effect): boolean {
  if (effect.kind === 'if') return effect.then !== undefined && isStanding(effect.then);
  return (effect.kind === 'when' || effect.kind === 'continuous') && !effect.duration;
}

function conditionOf({ keyword, filter, civilizations }: KeywordAbility): Condition | undefined {
  switch (keyword) {
    case 'wave-striker':
      return compare(count(all(IN_PLAY, CREATURE, NOT_SELF, { kind: 'keyword', keyword })), '>=', 2);
    case 'turbo-rush':
      return happened({ event: 'break', subject: all(ownedBy(YOU), CREATURE, NOT_SELF) });
    case 'accelerator':
      return matches(SELF, inState('crossed'));
    case 'metamorph':
      return compare(count(zoneOf(YOU, 'mana-zone')), '>=', 7);
    case 'no-choice':
      return { kind: 'any-holds', of: [YOU, OPPONENT].map((player) => fails(exists(zoneOf(player, 'hand')))) };
    case 'holy-field':
      return compare(count(zoneOf(YOU, 'shields')), '>=', count(zoneOf(OPPONENT, 'shields')));
    case 'shield-force':
      return { kind: 'shield-stands' };
    case 'fort-energy':
      return { kind: 'paid-with', filter: filter ?? CREATURE };
    case 'o-drive':
      return { kind: 'overdriven', cost: civilizations ?? [] };
    default:
      return undefined;
  }
}

function governed({ keyword, filter, amount }: KeywordAbility, body: readonly Ability[]): Ability[] {
  if (keyword === 'survivor')
    return [...body, text(continuous(yours(CREATURE, ofRace('サバイバー'), NOT_SELF), gain(...body)))];
  const effect = effectOf(body);
  const optional = effect.kind === 'may' ? effect : may(effect);
  switch (keyword) {
    case 'silent-skill':
      return [{ kind: 'activated', by: 'staying-tapped', effect, at: effect.at }];
    case 'marshal-touch':
      return [
        text(
          on(ENTERS, may(sequence(pick(yours(CREATURE, NOT_SELF)), { kind: 'move', what: IT, to: 'hand' }), effect)),
        ),
      ];
    case 'thrilling-three': {
      const times = count(filtered(ref('among'), filter ?? CREATURE));
      const reveal: Effect = { kind: 'look', what: topOfDeck(YOU, 3), reveal: true };
      const putBack: Effect = { kind: 'move', what: ref('revealed'), to: 'deck', position: 'bottom' };
      return [text(on(ENTERS, sequence(reveal, putBack, { kind: 'repeat', times, effect: optional })))];
    }
    case 'space-charge':
      return [text(on({ event: 'move', subject: all(ownedBy(YOU), filter ?? CREATURE), to: 'mana-zone' }, optional))];
    case 'break-bonus': {
      const times = { kind: 'variable', name: 'breaks' } as const;
      return [text(on({ event: 'attack-end', subject: SELF }, { kind: 'repeat', times, effect: optional }))];
    }
    case 'duty': {
      const subject = all(ownedBy(YOU), CREATURE, NOT_SELF);
      const triggers = (['battle-zone', 'mana-zone'] as const).map(
        (from): Trigger => ({ event: 'move', subject, from }),
      );
      return [text({ kind: 'when', triggers, effect: optional })];
    }
    case 'soul-recall': {
      const cost = sequence(pick(zoneOf(YOU, 'graveyard'), amount), {
        kind: 'move',
        what: IT,
        to: 'deck',
        position: 'bottom',
      });
      return [text(on({ event: 'attack', subject: SELF }, may(cost, effect)))];
    }
    default: {
      // A tap ability. Its `filter` names the creatures that get it, where that is not this one.
      const ability: Ability = { kind: 'activated', by: 'tapping', mana: amount, effect, at: effect.at };
      return filter ? [text(continuous(all(filter), gain(ability)))] : [ability];
    }
  }
}
