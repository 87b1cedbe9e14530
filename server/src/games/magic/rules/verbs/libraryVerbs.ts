import { isObject, originAt, type Player } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import type { Filter, Selector } from '../../model/vocabulary';
import { moveEvent } from '../events/moves';
import { causedBy, propose } from '../events/propose';
import { announce } from '../events/triggers';
import type { MagicGame } from '../state/game';
import { cardsOf, nameOf, namesOf } from '../state/naming';
import type { Entity, Frame, GameObject } from '../state/play';
import { putBack } from './cardVerbs';
import { actedOn, choicesIn, eachActor, pickAmong, putInOrder } from './choosing';
import { limitsOf } from './offer';
import type { Outcome, VerbOf } from './perform';

const say = defineMessages({
  look: { en: '{player} looked at {names}', ja: '{player}は{names}を見た' },
  reveal: { en: '{player} revealed {names}', ja: '{player}は{names}を公開した' },
  search: { en: '{player} searched and found {names}', ja: '{player}は探して{names}を見つけた' },
  scry: { en: 'Which cards go to the bottom?', ja: '一番下に置くカードを選んでください' },
  surveil: { en: 'Which cards go to the graveyard?', ja: '墓地に置くカードを選んでください' },
});

function show(
  game: MagicGame,
  kind: 'look' | 'reveal' | 'search',
  player: Player,
  what: readonly Entity[],
  frame: Frame,
  at?: VerbOf<'look'>['at'],
): void {
  game.record('event', say[kind]({ player: nameOf(player), names: namesOf(what) }), {
    origin: originAt(frame, at),
    cards: cardsOf(what),
  });
}

function statesQuality(filter: Filter): boolean {
  if (filter.kind === 'and' || filter.kind === 'or') return filter.of.some(statesQuality);
  return filter.kind !== 'in' && filter.kind !== 'owned-by' && !(filter.kind === 'state' && filter.state === 'card');
}

/** 701.23b, 701.23d: a search may fail only if it is for a kind of card. */
function mayFail(what: Selector): boolean {
  return choicesIn(what).some(({ from }) => from.kind !== 'all' || statesQuality(from.filter));
}

/** The verbs that only find things for the rest of an ability to act on. */
export function singleOut(
  game: MagicGame,
  verb: VerbOf<'choose' | 'look' | 'reveal' | 'search'>,
  frame: Frame,
): Outcome {
  const { kind } = verb;
  const what = eachActor(game, verb.player, frame, (player) => {
    if (
      kind === 'search' &&
      propose(game, [{ kind, ...causedBy(frame, verb.at), player }], () => undefined).length === 0
    )
      return [];
    const found = actedOn(game, verb.what, frame, {
      ...limitsOf(game, verb, player, frame),
      mayFail: kind === 'search' && mayFail(verb.what),
    });
    if (kind !== 'choose') show(game, kind, player, found, frame, verb.at);
    if (kind === 'search') announce(game, [{ kind, cause: frame, player }]);
    return found;
  });
  return { what, done: what.length > 0 || (kind !== 'choose' && choicesIn(verb.what).length === 0) };
}

export function revealUntil(game: MagicGame, verb: VerbOf<'reveal-until'>, frame: Frame): Outcome {
  const found: GameObject[] = [];
  const what = eachActor(game, verb.player, frame, (player) => {
    const seen: GameObject[] = [];
    let left = game.amount(verb.count, frame);
    for (const object of game.zone('library', player)) {
      if (left <= 0) break;
      seen.push(object);
      if (!game.matches(object, verb.filter, frame)) continue;
      found.push(object);
      left--;
    }
    if (!verb.exile) show(game, 'reveal', player, seen, frame, verb.at);
    else
      propose(
        game,
        seen.map((object) => moveEvent(game, object, 'exile', causedBy(frame, verb.at))),
      );
    return seen.map((object) => object.next ?? object);
  });
  if (verb.found)
    frame.bound.set(
      verb.found,
      found.map((object) => object.next ?? object),
    );
  return { what };
}

/** 701.22, 701.25. */
export function scry(game: MagicGame, verb: VerbOf<'draw' | 'mill' | 'scry' | 'surveil'>, frame: Frame): Outcome {
  const kind = verb.kind === 'scry' ? 'scry' : 'surveil';
  const what = eachActor(game, verb.player, frame, (player) => {
    const count = game.amount(verb.count, frame);
    if (count <= 0) return [];
    const seen = game.zone('library', player).slice(0, count);
    show(game, 'look', player, seen, frame, verb.at);
    const away = pickAmong(game, player, seen, 0, seen.length, say[kind](), frame).filter(isObject);
    const kept = putInOrder(
      game,
      player,
      seen.filter((object) => !away.includes(object)),
      frame,
    );
    if (kind === 'scry') putBack(game, away, 'bottom', frame);
    else
      propose(
        game,
        away.map((object) => moveEvent(game, object, 'graveyard', causedBy(frame, verb.at))),
      );
    if (kept.length > 1) putBack(game, kept, 'top', frame);
    announce(game, [{ kind, cause: frame, player, amount: count }]);
    return seen;
  });
  return { what };
}
