import type { Option, PickQuestion } from '../../../engine/choices';
import { isObject, type Origin, type Player } from '../../../engine/objects';
import type { Message } from '../../../text/message';
import type { Duel } from './duel';
import type { Piece, Thing } from './play';

export interface Picking extends Partial<Pick<PickQuestion, 'purpose' | 'declinable' | 'ordered' | 'origin'>> {
  readonly min: number;
  readonly max: number;
  readonly byDefault?: readonly Piece[];
  readonly whyNot?: (object: Piece) => Message | undefined;
  readonly check?: (picked: readonly Piece[]) => Message | undefined;
}

export function thingsOf(options: readonly Option[]): Thing[] {
  return options.flatMap((option) => (option.kind === 'entity' ? [option.entity as Thing] : []));
}

/** Asks for some of the cards. Declining picks none. */
export function pickCards(game: Duel, player: Player, prompt: Message, cards: readonly Piece[], how: Picking): Piece[] {
  const options = cards.map((entity): Option => ({ kind: 'entity', entity }));
  const { min, max, whyNot, check, byDefault } = how;
  const [picked = []] =
    game.chooser.pick({
      player,
      prompt,
      purpose: how.purpose ?? 'effect',
      origin: how.origin,
      declinable: how.declinable,
      ordered: how.ordered,
      groups: [
        { options, min, max, whyNot: whyNot && ((entity) => (isObject(entity) ? whyNot(entity as Piece) : undefined)) },
      ],
      byDefault: byDefault && [byDefault.flatMap((card) => options[cards.indexOf(card)] ?? [])],
      check: check && (([some = []]) => check(thingsOf(some).filter(isObject))),
    }) ?? [];
  return thingsOf(picked).filter(isObject);
}

export function pickCard(
  game: Duel,
  player: Player,
  prompt: Message,
  cards: readonly Piece[],
  origin?: Origin,
): Piece | undefined {
  return cards.length === 0 ? undefined : pickCards(game, player, prompt, cards, { min: 1, max: 1, origin })[0];
}

export function confirm(game: Duel, player: Player, prompt: Message, origin: Origin | undefined): boolean {
  return game.chooser.confirm({ player, prompt, purpose: 'effect', origin });
}
