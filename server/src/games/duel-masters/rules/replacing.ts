import type { Option } from '../../../engine/choices';
import { copyFrame } from '../../../engine/objects';
import { defineMessages } from '../../../text/message';
import type { Effect } from '../model/meaning';
import type { Duel } from './duel';
import { type Applied, idOf } from './effectsInForce';
import { NOTED } from './evaluating';
import { leaveFromUnder } from './leaving';
import { isPossible } from './offering';
import type { Context, Event, Happening, MoveEvent, Thing } from './play';
import { fitsEvent } from './triggering';
import { nameOf, say } from './wording';

const ask = defineMessages({
  which: { en: 'Which replacement effect applies to {card}?', ja: '{card}にどの置換効果を適用しますか。' },
});

interface Replacement {
  readonly instead: Effect;
  readonly frame: Context;
  readonly key: string;
}

function waitingFor(game: Duel, move: MoveEvent): Replacement[] {
  const { object, breaker } = move;
  const views: [Thing, Happening][] = [
    [
      object,
      {
        event: 'move',
        subject: object,
        from: object.zone,
        to: move.to,
        how: move.how,
        free: !move.paid,
        cause: move.frame?.source,
        player: move.frame?.controller,
      },
    ],
  ];
  if (breaker)
    views.push(
      [object, { event: 'broken', subject: object, other: breaker }],
      [breaker, { event: 'break', subject: breaker, other: object }],
    );
  if (move.how === 'draw') views.push([object.holder, { event: 'draw' }]);
  return views.flatMap(([thing, happening]) =>
    game.inForce
      .on(thing, 'replace', (it) => it.on.event === happening.event)
      .flatMap((it) => ready(game, it, happening) ?? []),
  );
}

function ready(game: Duel, { effect, change }: Applied<'replace'>, happening: Happening): Replacement | undefined {
  const frame = { ...copyFrame(effect.frame), origin: effect.origin };
  if (happening.subject) frame.bound.set('subject', [happening.subject]);
  if (happening.other) frame.bound.set('other', [happening.other]);
  frame.variables.set(NOTED.replacing, 1).set(NOTED.turn, game.turn);
  if (!fitsEvent(game, change.on, happening, frame)) return undefined;
  const { instead } = change;
  // An event that cannot happen cannot stand in for another (609.4).
  if (!isPossible(game, instead, frame, true)) return undefined;
  return {
    instead: instead.kind === 'if' && !instead.otherwise && instead.then ? instead.then : instead,
    frame,
    key: String(idOf(effect)),
  };
}

/** Only one replacement applies to an event: the turn player's first, and each player picks among their own (101.5). */
export function replace(game: Duel, move: MoveEvent): Event[] | undefined {
  if (move.frame?.variables.has(NOTED.replacing)) return undefined;
  const all = game.inForce.all('replace').length > 0 ? waitingFor(game, move) : [];
  for (const player of game.bothPlayers) {
    const own = all.filter((it) => it.frame.controller === player);
    const chosen = own.length > 1 ? pickOne(game, move, own) : own[0];
    if (!chosen) continue;
    const { instead, frame } = chosen;
    const source = frame.source ? nameOf(frame.source) : '';
    const log = (): void =>
      game.record('replaced', say.replaced({ source, card: nameOf(move.object) }), {
        origin: frame.origin,
        rule: '609.1a',
      });
    if (instead.kind !== 'may' || instead.forced) {
      const run = (): void => {
        log();
        game.nested(() => game.perform(instead, frame));
      };
      return [{ kind: 'instead', run }];
    }
    if (own.length > 1) frame.variables.set(NOTED.declared, 1);
    if (!game.perform(instead, frame)) continue;
    log();
    return [];
  }
  return leaveFromUnder(game, move);
}

function pickOne(game: Duel, move: MoveEvent, own: readonly Replacement[]): Replacement | undefined {
  const card = nameOf(move.object);
  const options = own.map(
    ({ frame, key }): Option => ({
      kind: 'source',
      card: frame.origin?.card ?? move.object.card,
      key,
      label: say.replaced({ source: frame.source ? nameOf(frame.source) : '', card }),
    }),
  );
  const [[picked] = []] =
    game.chooser.pick({
      player: own[0]?.frame.controller ?? game.turnPlayer,
      prompt: ask.which({ card }),
      purpose: 'effect',
      origin: undefined,
      groups: [{ options, min: 1, max: 1 }],
      declinable: own.every(({ instead }) => instead.kind === 'may' && !instead.forced),
    }) ?? [];
  return picked && own[options.indexOf(picked)];
}
