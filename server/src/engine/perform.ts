import type { SharedEffect } from '../model/meaning';
import { defineMessages } from '../text/message';
import { selectPlayers } from './evaluate';
import type { GameState } from './gameState';
import { type Frame, originAt, type PlayVocabulary } from './objects';

const say = defineMessages({
  conditionFails: { en: 'the condition is not met', ja: '条件を満たしていない' },
});

/** The flow of an ability, which is the same in both games. Says whether all of the effect was done. */
export function performShared<V extends PlayVocabulary>(
  game: GameState<V>,
  effect: SharedEffect<V>,
  frame: Frame<V>,
): boolean {
  game.step();
  switch (effect.kind) {
    case 'sequence':
      return effect.steps.map((step) => game.perform(step, frame)).every(Boolean);
    case 'if': {
      const branch = game.holds(effect.condition, frame) ? effect.then : effect.otherwise;
      if (!branch) game.record('nothing', say.conditionFails(), { origin: originAt(frame, effect.at) });
      return branch !== undefined && game.perform(branch, frame);
    }
    case 'may': {
      const done = effect.forced
        ? game.perform(effect.effect, frame)
        : selectPlayers(game, effect.player, frame).some((player) => game.offer(player, effect.effect, frame));
      const branch = done ? effect.then : effect.otherwise;
      if (branch) game.perform(branch, frame);
      return done;
    }
    case 'for-each':
      return game
        .select(effect.what, frame)
        .map((entity) => {
          game.step();
          frame.bound.set(effect.as, [entity]);
          return game.perform(effect.effect, frame);
        })
        .every(Boolean);
    case 'repeat': {
      let done = true;
      for (let left = game.amount(effect.times, frame); left > 0; left--) {
        game.step();
        done = game.perform(effect.effect, frame) && done;
      }
      return done;
    }
  }
}
