import { originAt, type Player } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import { allSubtypes, BASIC_LAND_TYPES, findSubtype } from '../../model/subtypes';
import { cardTypeNamed, colorNamed } from '../../model/terms';
import { CARD_TYPES, COLORS, type WordKind } from '../../model/vocabulary';
import { printed } from '../layers/printed';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Frame } from '../state/play';
import { eachActor, pickNumber, pickOption } from './choosing';
import { canDo } from './offer';
import { DONE, type Outcome, type VerbOf } from './perform';

const say = defineMessages({
  chose: { en: '{player} chose {word}', ja: '{player}は{word}を選んだ' },
  color: { en: 'Choose a color', ja: '色を選んでください' },
  type: { en: 'Choose a type', ja: 'タイプを選んでください' },
  name: { en: 'Choose a card name', ja: 'カード名を選んでください' },
  number: { en: 'Choose a number', ja: '数を選んでください' },
  option: { en: 'Choose one of the options, in the order of the text', ja: 'どれを行うか選んでください（文章の順）' },
});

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
