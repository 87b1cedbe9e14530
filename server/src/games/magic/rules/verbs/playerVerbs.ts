import { originAt, otherPlayer, PLAYERS, type Player } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import { allSubtypes, BASIC_LAND_TYPES, findSubtype } from '../../model/subtypes';
import { cardTypeNamed, colorNamed } from '../../model/terms';
import { CARD_TYPES, COLORS, type WordKind } from '../../model/vocabulary';
import { bans } from '../events/bans';
import { shuffle } from '../events/moves';
import { announce } from '../events/triggers';
import { bound, YOU } from '../keywords/phrases';
import { BLANK, hold, printed } from '../layers/printed';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Frame } from '../state/play';
import { eachActor, pickNumber, pickOption } from './choosing';
import { canDo } from './offer';
import { DONE, type Outcome, type VerbOf } from './perform';
import { madeCard } from './tokenVerbs';

const say = defineMessages({
  shuffle: { en: '{player} shuffled', ja: '{player}はライブラリーを切り直した' },
  lost: { en: '{player} lost the game', ja: '{player}はゲームに敗北した' },
  'extra-turn': { en: '{player} got an extra turn', ja: '{player}は追加のターンを得た' },
  'become-monarch': { en: '{player} became the monarch', ja: '{player}は統治者になった' },
  emblem: { en: '{player} got an emblem', ja: '{player}は紋章を得た' },
  chose: { en: '{player} chose {word}', ja: '{player}は{word}を選んだ' },
  color: { en: 'Choose a color', ja: '色を選んでください' },
  type: { en: 'Choose a type', ja: 'タイプを選んでください' },
  name: { en: 'Choose a card name', ja: 'カード名を選んでください' },
  number: { en: 'Choose a number', ja: '数を選んでください' },
  option: { en: 'Choose one of the options, in the order of the text', ja: 'どれを行うか選んでください（文章の順）' },
  won: { en: '{player} won the flip', ja: '{player}はコイン投げに勝った' },
  lostFlip: { en: '{player} lost the flip', ja: '{player}はコイン投げに負けた' },
});

/** Says whether the player did lose. */
export function loseGame(game: MagicGame, player: Player, rule: string, frame?: Frame): boolean {
  if (game.losers.has(player) || bans(game, 'lose', player).length > 0) return false;
  game.losers.add(player);
  game.changed();
  game.record('event', say.lost({ player: nameOf(player) }), { origin: frame?.origin, rule });
  return true;
}

export function playerVerb(
  game: MagicGame,
  verb: VerbOf<'shuffle' | 'win' | 'lose' | 'extra-turn' | 'become-monarch' | 'emblem'>,
  frame: Frame,
): Outcome {
  const what = eachActor(game, verb.player, frame, (player): Player[] => {
    switch (verb.kind) {
      case 'win':
        return bans(game, 'win', player).length === 0 && loseGame(game, otherPlayer(player), '104.2b', frame)
          ? [player]
          : [];
      case 'lose':
        return loseGame(game, player, '104.3e', frame) ? [player] : [];
      case 'shuffle':
        shuffle(game, player);
        announce(game, [{ kind: 'shuffle', cause: frame, player }]);
        break;
      case 'extra-turn':
        game.extraTurns.push(player);
        break;
      case 'become-monarch':
        game.monarch = player;
        game.changed();
        break;
      case 'emblem': {
        const traits = {
          ...BLANK,
          names: [frame.source?.card.name ?? ''],
          abilities: hold(verb.abilities, frame.origin?.printedOn),
        };
        game.place(game.newObject(madeCard(game, traits, player, 'copy'), 'command', player));
        break;
      }
    }
    game.record(verb.kind === 'shuffle' ? 'detail' : 'event', say[verb.kind]({ player: nameOf(player) }), {
      origin: originAt(frame, verb.at),
    });
    return [player];
  });
  return { what };
}

/** The model's spelling of a word written in either language, if it is one of that kind. */
export function wordNamed(game: MagicGame, kind: WordKind, written: string): string | undefined {
  if (kind === 'name') return written;
  if (kind === 'color') return colorNamed(written);
  if (kind === 'card-type') return cardTypeNamed(written);
  const subtype = findSubtype(written.normalize('NFKC'));
  if (kind === 'basic-land-type') return BASIC_LAND_TYPES.find((type) => type === subtype?.name);
  if (subtype) return `${subtype.family}-type` === kind ? subtype.name : undefined;
  const own = game.cards.flatMap((card) =>
    card.definition ? printed(card.definition).faces.flatMap((face) => face.subtypes) : [],
  );
  return own.find((name) => name.toLowerCase() === written.normalize('NFKC').toLowerCase());
}

function wordsOf(kind: WordKind): readonly string[] {
  if (kind === 'color') return COLORS;
  if (kind === 'card-type') return CARD_TYPES;
  return kind === 'creature-type'
    ? allSubtypes()
        .filter((it) => it.family === 'creature')
        .slice(0, 3)
        .map((it) => it.name)
    : BASIC_LAND_TYPES;
}

/** With `unlike`, another word of the same kind as that one. */
export function askWord(
  game: MagicGame,
  player: Player,
  among: readonly WordKind[],
  frame: Frame,
  unlike?: string,
  never?: string,
): string {
  const kinds = among.filter((kind) => !unlike || wordNamed(game, kind, unlike));
  const accept = (written: string): string | undefined =>
    kinds.map((kind) => wordNamed(game, kind, written)).find((word) => word && word !== unlike && word !== never);
  const open = kinds.some((kind) => kind === 'creature-type' || kind === 'land-type');
  const options = kinds.flatMap(wordsOf).filter((word) => word !== unlike && word !== never);
  return game.chooser.word({
    player,
    prompt: kinds[0] === 'color' ? say.color() : say.type(),
    purpose: 'effect',
    origin: frame.origin,
    options,
    open,
    accept,
  });
}

/** 201.4b: each half of a split card has a name of its own. */
function askName(game: MagicGame, player: Player, { filter }: VerbOf<'choose-word'>, frame: Frame): string {
  return game.chooser.name({
    player,
    prompt: say.name(),
    purpose: 'effect',
    origin: frame.origin,
    allows: (definition, face) => {
      const sample = game.newObject({ id: -1, owner: player, definition, nature: 'card', name: '' }, 'hand', player);
      sample.status.frozen = printed(definition).faces[face];
      return !filter || game.matches(sample, filter, frame);
    },
  });
}

export function chooseSomething(
  game: MagicGame,
  verb: VerbOf<'choose-word' | 'choose-number' | 'choose-effect'>,
  frame: Frame,
): Outcome {
  const [outcome = { what: [] }] = eachActor(game, verb.player, frame, (player): Outcome[] => {
    if (verb.kind === 'choose-effect') {
      const possible = verb.options.flatMap((option, index) => (canDo(game, option, frame, false) ? [index] : []));
      const option =
        possible.length > 0 ? verb.options[pickOption(game, player, possible, say.option(), frame)] : undefined;
      return [{ what: [], done: !!option && game.perform(option, frame) }];
    }
    const word =
      verb.kind === 'choose-number'
        ? pickNumber(game, player, 0, undefined, say.number(), frame)
        : verb.word === 'name'
          ? askName(game, player, verb, frame)
          : askWord(game, player, [verb.word], frame, undefined, verb.never);
    game.record('event', say.chose({ player: nameOf(player), word }), { origin: originAt(frame, verb.at) });
    const kind = verb.kind === 'choose-number' ? 'number' : verb.word;
    frame.words.set(kind, String(word));
    const { source } = frame;
    if (source?.zone === 'battlefield') source.status.chosen = new Map(source.status.chosen).set(kind, String(word));
    game.changed();
    return [kind === 'number' ? { ...DONE, amount: Number(word) } : DONE];
  });
  return outcome;
}

/** 701.30: each reveals the top card and may put it on the bottom; the higher mana value wins. */
function winsClash(game: MagicGame, frame: Frame): boolean {
  const value = (player: Player): number =>
    Math.max(
      -1,
      ...game
        .zone('library', player)
        .slice(0, 1)
        .map((it) => game.traits(it).manaValue),
    );
  const won = value(frame.controller) > value(otherPlayer(frame.controller));
  for (const controller of game.turnPlayer === 'you' ? PLAYERS : [...PLAYERS].reverse()) {
    const own = { ...frame, controller };
    game.perform(
      { kind: 'reveal', player: YOU, what: { kind: 'top', zone: 'library', player: YOU, count: 1 }, as: '(top)' },
      own,
    );
    game.offer(controller, { kind: 'move', what: bound('(top)'), to: 'library', position: 'bottom' }, own);
  }
  return won;
}

export function chance(game: MagicGame, verb: VerbOf<'flip-coin' | 'clash'>, frame: Frame): Outcome {
  const won = verb.kind === 'clash' ? winsClash(game, frame) : game.random.below(2) === 0;
  if (verb.kind === 'flip-coin')
    game.record('event', (won ? say.won : say.lostFlip)({ player: nameOf(frame.controller) }), {
      origin: originAt(frame, verb.at),
      rule: '705.2',
    });
  const effect = won ? verb.win : verb.lose;
  if (effect) game.perform(effect, frame);
  return { what: [], amount: Number(won), done: true };
}
