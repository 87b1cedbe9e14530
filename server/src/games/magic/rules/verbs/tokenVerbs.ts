import { selectObjects } from '../../../../engine/evaluate';
import { type Card, originAt, type Player } from '../../../../engine/objects';
import type { CardDefinition } from '../../../../model/compiledCard';
import { defineMessages } from '../../../../text/message';
import { EVENT } from '../../model/names';
import type { DescribedToken, TokenSpec } from '../../model/tokens';
import { causedBy, propose } from '../events/propose';
import { announce } from '../events/triggers';
import { predefinedToken } from '../keywords/predefinedTokens';
import { copiableValues } from '../layers/applyChange';
import { lookAhead } from '../layers/board';
import { faceTraits } from '../layers/printed';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Frame, GameEvent, GameObject, Play, Traits } from '../state/play';
import { prepareArrival } from './cardVerbs';
import { choicesIn, eachActor, objectsActedOn } from './choosing';
import type { Outcome, VerbOf } from './perform';

const say = defineMessages({
  copied: { en: '{name} enters as a copy of {original}', ja: '{name}は{original}のコピーとして戦場に出る' },
});

export function madeCard(
  game: MagicGame,
  traits: Traits,
  owner: Player,
  nature: Card['nature'],
  definition?: CardDefinition,
): Card {
  const card = game.newCard(definition, owner, nature, traits.names.join(' // '));
  game.madeAs.set(card, traits);
  return card;
}

function describedTraits(game: MagicGame, token: DescribedToken, frame: Frame): Traits {
  const { name = token.subtypes.join(' ') || token.types.join(' '), colors, supertypes = [], abilities = [] } = token;
  const [power, toughness] = [token.power, token.toughness].map((it) =>
    it === undefined ? it : game.amount(it, frame),
  );
  return faceTraits(
    { ...token, name, colorIndicator: colors, supertypes, abilities, power, toughness },
    frame.origin?.printedOn,
  );
}

function kindsOf(game: MagicGame, token: TokenSpec, frame: Frame): Traits[] {
  if (token.kind !== 'token-copy')
    return [describedTraits(game, token.kind === 'described' ? token : predefinedToken(token.name), frame)];
  const originals =
    choicesIn(token.of).length > 0 ? objectsActedOn(game, token.of, frame) : selectObjects<Play>(game, token.of, frame);
  return originals.map((original) => copiableValues(game, original, token.except, { frame, origin: frame.origin }));
}

export function create(game: MagicGame, verb: VerbOf<'create'>, frame: Frame): Outcome {
  const cause = causedBy(frame, verb.at);
  const creations: GameEvent[] = [];
  const arrivals = eachActor(game, verb.player, frame, (player) =>
    kindsOf(game, verb.token, frame).flatMap((traits) => {
      const amount = game.amount(verb.count, frame);
      if (amount <= 0) return [];
      const newToken = (): GameObject => game.newToken(madeCard(game, traits, player, 'token'), player);
      // The event's subject stands for the kind of token. It is no card of the game.
      const sample = game.newObject(
        { id: -1, owner: player, definition: undefined, nature: 'token', name: traits.names.join() },
        'battlefield',
        player,
      );
      sample.status.frozen = { ...traits, controller: player };
      const settled = propose(game, [{ kind: 'create', ...cause, player, amount, subject: sample }], () => undefined);
      creations.push(...settled);
      const events: GameEvent[] = [];
      for (let left = settled[0]?.amount ?? 0; left > 0; left--) {
        const after = newToken();
        prepareArrival(game, after, verb, frame);
        events.push({
          kind: 'move',
          ...cause,
          subject: after,
          after: lookAhead(game, after),
          player,
          attacking: verb.attacking,
        });
      }
      return events;
    }),
  );
  const what = propose(game, arrivals).flatMap(({ after }) => (after && game.isPresent(after) ? after : []));
  // A token that was kept from entering has never existed.
  for (const { after } of arrivals) if (after && !what.includes(after)) game.remove(game.place(after));
  announce(game, creations);
  return { what };
}

/** 707.5: it has the copied characteristics as it enters, its own entering abilities included. */
export function enterAsCopy(game: MagicGame, verb: VerbOf<'enter-as-copy'>, frame: Frame): Outcome {
  const [entering] = selectObjects<Play>(game, { kind: 'bound', name: EVENT.subject }, frame);
  const [original] = objectsActedOn(game, verb.of, frame);
  if (!entering || !original) return { what: [] };
  const origin = originAt(frame, verb.at);
  entering.status.copied = { traits: copiableValues(game, original, verb.except, { frame, origin }), origin };
  game.record('event', say.copied({ name: nameOf(entering), original: nameOf(original) }), {
    origin,
    rule: '707.5',
    cards: [entering.card],
  });
  return { what: [original] };
}
