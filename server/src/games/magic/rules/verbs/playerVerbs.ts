import { originAt, otherPlayer, type Player } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import { bans } from '../events/bans';
import { shuffle } from '../events/moves';
import { announce } from '../events/triggers';
import { BLANK, hold } from '../layers/printed';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { Frame } from '../state/play';
import { eachActor } from './choosing';
import type { Outcome, VerbOf } from './perform';
import { madeCard } from './tokenVerbs';

const say = defineMessages({
  shuffle: { en: '{player} shuffled', ja: '{player}はライブラリーを切り直した' },
  lost: { en: '{player} lost the game', ja: '{player}はゲームに敗北した' },
  'extra-turn': { en: '{player} got an extra turn', ja: '{player}は追加のターンを得た' },
  'become-monarch': { en: '{player} became the monarch', ja: '{player}は統治者になった' },
  emblem: { en: '{player} got an emblem', ja: '{player}は紋章を得た' },
});

function defeat(game: MagicGame, player: Player, rule: string, frame?: Frame): boolean {
  if (game.losers.has(player)) return false;
  game.losers.add(player);
  game.changed();
  game.record('event', say.lost({ player: nameOf(player) }), { origin: frame?.origin, rule });
  return true;
}

/** Says whether the player did lose. */
export function loseGame(game: MagicGame, player: Player, rule: string, frame?: Frame): boolean {
  return bans(game, 'lose', player).length === 0 && defeat(game, player, rule, frame);
}

export function playerVerb(
  game: MagicGame,
  verb: VerbOf<'shuffle' | 'win' | 'lose' | 'extra-turn' | 'become-monarch' | 'emblem'>,
  frame: Frame,
): Outcome {
  const what = eachActor(game, verb.player, frame, (player): Player[] => {
    switch (verb.kind) {
      case 'win':
        // A win ends the game, even against a player who can't lose it (104.1).
        return bans(game, 'win', player).length === 0 && defeat(game, otherPlayer(player), '104.2b', frame)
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
