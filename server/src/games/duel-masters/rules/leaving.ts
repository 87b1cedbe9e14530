import { UnsupportedPlay } from '../../../engine/stops';
import { defineMessages } from '../../../text/message';
import { pickCard } from './asking';
import type { Duel } from './duel';
import { canStay } from './entering';
import { succeed } from './lasting';
import { sendHome, transfer } from './moving';
import type { Event, Happening, MoveEvent, Piece } from './play';
import { faceOf, hasKeyword, linkedWith, type Traits } from './traits';
import { nameOf, say } from './wording';

const ask = defineMessages({
  which: { en: 'Which of the linked cards leaves?', ja: 'リンクしているカードのうち、どれが離れますか。' },
  manyGods: {
    en: 'Taking one god out of three or more linked gods is not supported.',
    ja: '3体以上リンクしたゴッドから1枚が離れる処理には未対応です。',
  },
});

/** The replacements that come with the types Star evolution and G-NEO (813.1, 803.2). */
export function leaveFromUnder(game: Duel, move: MoveEvent): Event[] | undefined {
  const { object } = move;
  const { specials } = faceOf(object);
  const under = object.zone === 'battle-zone' && !move.topCard ? game.carriedBy(object, 'under') : [];
  if (under.length === 0) return undefined;
  if (specials.includes('star')) return [{ ...move, topCard: true }];
  return specials.includes('g-neo') ? under.map((card) => ({ ...move, object: card })) : undefined;
}

/** A card that was part of a creature stands for it from now on, without entering the battle zone (801.4c). */
function surface(game: Duel, card: Piece, old: Piece, face: number): Piece {
  const heir = game.newObject(card.card, 'battle-zone', card.holder);
  Object.assign(heir, { face, tapped: old.tapped, arrivedOnTurn: card.arrivedOnTurn });
  game.place(heir);
  succeed(game, old, heir);
  game.record('event', say.rebuilt({ card: nameOf(heir) }), { rule: '801.4', cards: [heir.card] });
  return heir;
}

/** Takes a card out of the battle zone, with whatever goes with it. */
export function leave(game: Duel, move: MoveEvent, last: Traits | undefined): Happening[] {
  const { object } = move;
  const linked = linkedWith(game, object);
  const isPsychic = faceOf(object).specials.includes('psychic');
  if (linked.length > 0 && (!isPsychic || hasKeyword(game, object, 'link-release')))
    return unlink(game, move, linked, last);
  const under = game.carriedBy(object, 'under');
  const along = (card: Piece, to: MoveEvent['to']): Happening[] => {
    const event: MoveEvent = {
      kind: 'move',
      object: card,
      to,
      position: to === 'deck' ? move.position : undefined,
      tapped: move.tapped,
      origin: move.origin,
      host: move.host,
    };
    const happenings = transfer(game, event);
    if (event.result) sendHome(game, event.result);
    return happenings;
  };
  const seals = game.carriedBy(object, 'seal');
  object.status.last = last;
  const happenings = [...transfer(game, move), ...seals.flatMap((it) => along(it, 'graveyard'))];
  if (!move.topCard) return [...happenings, ...under.flatMap((it) => along(it, move.to))];
  const index = under.findIndex(canStay);
  const next = under[index];
  for (const card of next ? under.slice(0, index) : under) happenings.push(...along(card, 'graveyard'));
  if (next) {
    const heir = surface(game, next, object, next.face);
    for (const card of under.slice(index + 1)) card.status.host = heir;
  }
  return happenings;
}

/** Only one card of linked gods leaves (804.7), and link release likewise gives up one cell (806.1b). */
function unlink(game: Duel, move: MoveEvent, linked: readonly Piece[], last: Traits | undefined): Happening[] {
  const { object } = move;
  const isPsychic = faceOf(object).specials.includes('psychic');
  if (!isPsychic && linked.length > 1) throw new UnsupportedPlay(ask.manyGods(), move.origin);
  const leaving = pickCard(game, object.holder, ask.which(), [object, ...linked], move.origin) ?? object;
  for (const part of linked) if (part !== leaving) surface(game, part, object, 0);
  if (leaving === object) object.status.last = last;
  else {
    object.status.successor = undefined;
    object.face = 0;
    leaving.status.last = last;
  }
  const event: MoveEvent = { ...move, object: leaving, to: isPsychic ? 'hyperspatial-zone' : move.to };
  const happenings = transfer(game, event);
  move.result = event.result;
  return isPsychic ? [] : happenings.map((it) => ({ ...it, from: 'battle-zone' }));
}
