import type { Counter, Selector, TurnStep, Zone } from './vocabulary';

export type Role = 'subject' | 'other' | 'player';

/** What can happen, with the roles that it fills. Each role is left under its name in `EVENT`. */
export type EventVerb =
  /** `subject` changes zones; `player` controls it. Entering is `to` battlefield; dying is from there to graveyard. */
  | 'move'
  /** `subject` deals `amount` to `other`, an object or a player. `player` is that player, or its controller. */
  | 'damage'
  /** `subject` attacks `other`; `player` is the attacking player. "Whenever you attack" is this with `batch`. */
  | 'attack'
  /** `subject` blocks. Given an `other`, it happens once for each such attacker; else once. */
  | 'block'
  /** `subject` becomes blocked. Given an `other`, it happens once for each such blocker; else once. */
  | 'blocked'
  | 'unblocked'
  /** `subject` becomes the target of the spell or ability `other`, which `player` controls. */
  | 'targeted'
  /** `amount` counters are put on, or removed from, `subject`. */
  | 'put-counters'
  | 'remove-counters'
  /** `player` gains or loses `amount`. */
  | 'gain-life'
  | 'lose-life'
  /** `player` does this to `subject`. For `activate` the subject is the ability's source. */
  | 'cast'
  | 'copy'
  | 'play-land'
  | 'activate'
  | 'draw'
  | 'discard'
  | 'cycle'
  | 'sacrifice'
  | 'mill'
  | 'exert'
  | 'tap-for-mana'
  /** `player` creates `amount` tokens. */
  | 'create'
  /** `player` does this. */
  | 'scry'
  | 'surveil'
  | 'search'
  | 'shuffle'
  /** It happens to `subject`, which `player` controls. */
  | 'tap'
  | 'untap'
  | 'destroy'
  | 'transform'
  | 'turn-face-up'
  | 'monstrous'
  | 'explore'
  /** `subject` exploits `other`. */
  | 'exploit'
  /** `step` begins, in the turn of `player`. */
  | 'step';

/**
 * One shape for triggers, replacements and history. A role that is left out matches anything. An `all` filter here needs
 * no zone: a card that leaves the battlefield, or leaves for no named zone, is looked at as it was; others as they become.
 */
export interface EventPattern {
  readonly verb: EventVerb;
  readonly subject?: Selector | undefined;
  readonly other?: Selector | undefined;
  readonly player?: Selector | undefined;
  /** Who puts the counters, or else who controls the spell or ability that causes it. */
  readonly by?: Selector | undefined;
  /** "4 or more damage". */
  readonly least?: number | undefined;
  readonly from?: Zone | undefined;
  readonly to?: Zone | undefined;
  /** Combat damage, or with `false` noncombat damage. */
  readonly combat?: boolean | undefined;
  readonly counter?: Counter | undefined;
  readonly step?: TurnStep | undefined;
  /** "Attacks alone", "blocks alone". */
  readonly alone?: true | undefined;
  /** Of a draw: "except the first one they draw in each of their draw steps". */
  readonly exceptFirstDraw?: true | undefined;
  /** "If an effect would": not a cost, a turn-based action or combat damage (614.16). */
  readonly byEffect?: true | undefined;
  /** "One or more": once for all that happen together. The roles then hold all of them, and `amount` their total. */
  readonly batch?: true | undefined;
  /** "Your second spell each turn", "for the first time each turn". Counted for each player. */
  readonly nth?: number | undefined;
}
