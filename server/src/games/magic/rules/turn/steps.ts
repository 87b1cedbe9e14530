import { covers, endEffects, fallOut } from '../../../../engine/continuous';
import { isObject, newFrame, otherPlayer, PLAYERS, type Player } from '../../../../engine/objects';
import { refuse } from '../../../../engine/stops';
import { defineMessages, type Message, type Template, term } from '../../../../text/message';
import { STEPS, type TurnStep } from '../../model/vocabulary';
import { bans, isAllowed, rulesFor } from '../events/bans';
import { propose } from '../events/propose';
import { announce } from '../events/triggers';
import { all, handOf, YOU } from '../keywords/phrases';
import { resolveAll } from '../stack/resolving';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { GameObject, Play } from '../state/play';
import { drawCards } from '../verbs/cardVerbs';
import { confirm } from '../verbs/choosing';
import { countersEvent } from '../verbs/counterVerbs';
import { expireEffects } from '../verbs/durations';
import { statusEvents } from '../verbs/permanentVerbs';
import { declarationRefusals } from './attacking';
import { declareBlockers } from './blocking';
import { dealCombatDamage } from './combatDamage';
import { settle } from './stateChecks';

const STEP_NAMES: Readonly<Record<TurnStep, Template>> = {
  untap: { en: 'untap step', ja: 'アンタップ・ステップ' },
  upkeep: { en: 'upkeep', ja: 'アップキープ' },
  draw: { en: 'draw step', ja: 'ドロー・ステップ' },
  'first-main': { en: 'first main phase', ja: '第１メイン・フェイズ' },
  combat: { en: 'beginning of combat', ja: '戦闘開始ステップ' },
  'declare-attackers': { en: 'declare attackers step', ja: '攻撃クリーチャー指定ステップ' },
  'declare-blockers': { en: 'declare blockers step', ja: 'ブロック・クリーチャー指定ステップ' },
  'combat-damage': { en: 'combat damage step', ja: '戦闘ダメージ・ステップ' },
  'end-of-combat': { en: 'end of combat', ja: '戦闘終了ステップ' },
  'second-main': { en: 'second main phase', ja: '第２メイン・フェイズ' },
  end: { en: 'end step', ja: '終了ステップ' },
  cleanup: { en: 'cleanup step', ja: 'クリンナップ・ステップ' },
};

const say = defineMessages({
  you: { en: 'your {step}', ja: 'あなたの{step}' },
  opponent: { en: "opponent's {step}", ja: '対戦相手の{step}' },
  untap: { en: 'Untap {name}?', ja: '{name}をアンタップしますか？' },
});

const BY_THE_RULES = { cause: undefined } as const;

export function stepName(game: MagicGame): Message {
  return term(STEP_NAMES[game.turnStep]);
}

/** 502. */
function untap(game: MagicGame, player: Player): void {
  const castLastTurn = game.lastTurnHistory.filter(
    (event) =>
      event.kind === 'cast' && event.player === game.lastTurnHistory.findLast((it) => it.kind === 'step')?.player,
  ).length;
  if (game.timeOfDay && castLastTurn !== 1) game.timeOfDay = castLastTurn === 0 ? 'night' : 'day';
  game.changedOnly('time-of-day');
  const own = game.permanentsOf(player);
  const untaps = (it: GameObject): boolean =>
    it.tapped &&
    bans(game, 'untap', it).length === 0 &&
    (!isAllowed(game, 'stay-tapped', it) || confirm(game, player, say.untap({ name: nameOf(it) })));
  const untapping = own.filter(untaps);
  const waiting = game.effects.filter((effect) => effect.node.duration?.kind === 'next-untap-step');
  const spent = waiting.filter(
    (effect) => !effect.lockedSet && (own.some((it) => covers(game, effect, it)) || game.turn > effect.madeOnTurn + 1),
  );
  for (const effect of waiting) for (const object of own) fallOut(game, effect, object, 'ended');
  endEffects<Play>(
    game,
    (effect) =>
      spent.includes(effect) ||
      (waiting.includes(effect) && !!effect.lockedSet && [...effect.lockedSet].every((it) => isObject(it) && it.gone)),
  );
  propose(game, statusEvents(game, 'untap', untapping, { ...BY_THE_RULES, quiet: true }));
}

/** 514. */
function cleanUp(game: MagicGame, player: Player): void {
  const most = rulesFor(game, 'hand-size', player).reduce((size, { change, effect }) => {
    const value = change.size === 'any' ? Number.POSITIVE_INFINITY : game.amount(change.size, effect.frame);
    return change.how === 'set' ? value : size + value;
  }, 7);
  const count = game.zone('hand', player).length - Math.max(0, most);
  if (count > 0)
    game.perform(
      { kind: 'discard', player: YOU, what: { kind: 'choice', from: all(handOf(YOU)), count } },
      newFrame(player),
    );
  for (const { status } of game.battlefield) Object.assign(status, { damage: 0, saddled: false });
  game.changed();
  expireEffects(game, 'end');
}

function takeTurnBasedActions(game: MagicGame, step: TurnStep, player: Player): void {
  if (step === 'untap') untap(game, player);
  if (step === 'upkeep') for (const { status } of game.permanentsOf(player)) status.fresh = false;
  if (step === 'draw' || (step === 'end' && game.monarch === player)) drawCards(game, player, 1, BY_THE_RULES);
  if (step === 'combat-damage' && game.combat) dealCombatDamage(game, game.combat);
  if (step === 'cleanup') cleanUp(game, player);
  if (step !== 'first-main') return;
  // 714.3c.
  const sagas = game
    .permanentsOf(player)
    .filter((it) => game.traits(it).abilities.some(({ ability }) => ability.kind === 'chapter'));
  propose(
    game,
    sagas.flatMap((saga) => countersEvent(game, 'put-counters', saga, 'lore', 1, BY_THE_RULES)),
  );
}

function beginTurn(game: MagicGame): void {
  const extra = game.extraTurns.pop();
  if (!extra) game.regularTurn = otherPlayer(game.regularTurn);
  game.turn++;
  game.turnPlayer = extra ?? game.regularTurn;
  game.lastTurnHistory = game.history;
  game.history = [];
  game.extraCombats = 0;
  game.changed();
  for (const { status } of game.permanentsOf(game.turnPlayer)) status.sick = false;
  expireEffects(game, 'start');
}

function beginStep(game: MagicGame, step: TurnStep): void {
  if (step === 'untap') beginTurn(game);
  const player = game.turnPlayer;
  game.turnStep = step;
  game.changedOnly('during');
  const happened = propose(game, [{ kind: 'step', ...BY_THE_RULES, step, player }], () => undefined);
  // A skipped beginning of combat skips the whole phase (500.11).
  if (happened.length === 0) {
    beginStep(game, step === 'combat' ? 'second-main' : (STEPS[STEPS.indexOf(step) + 1] ?? 'untap'));
    return;
  }
  game.record('step', say[player]({ step: stepName(game) }));
  announce(game, happened);
  takeTurnBasedActions(game, step, player);
  if (step !== 'untap') settle(game);
}

/** 500.5. */
export function emptyPools(game: MagicGame): void {
  for (const player of PLAYERS) game.players[player].pool = game.players[player].pool.filter((unit) => unit.lasting);
}

function stepAfter(game: MagicGame): TurnStep {
  const { turnStep } = game;
  if (turnStep === 'combat') {
    refuse(declarationRefusals(game, [], otherPlayer(game.turnPlayer)));
    return 'end-of-combat';
  }
  if (turnStep === 'combat-damage' && game.combat?.struckFirst) return turnStep;
  if (turnStep === 'end-of-combat') {
    game.combat = undefined;
    game.changed();
    expireEffects(game, 'end-of-combat');
  }
  if (turnStep !== 'second-main' || game.extraCombats === 0) return STEPS[STEPS.indexOf(turnStep) + 1] ?? 'untap';
  game.extraCombats--;
  return 'combat';
}

/** Resolves what is on the stack, and begins the next step. Nobody attacks or blocks. */
function advance(game: MagicGame): void {
  const mustCleanAgain = game.turnStep === 'cleanup' && game.stack.length > 0;
  resolveAll(game);
  if (game.losers.size > 0) return;
  emptyPools(game);
  if (game.turnStep !== 'declare-attackers') {
    beginStep(game, mustCleanAgain ? 'cleanup' : stepAfter(game));
    return;
  }
  declareBlockers(game, []);
  settle(game);
}

/** Takes at least one step, and stops with the last one's triggers on the stack, or when the game is over. */
export function runUntil(game: MagicGame, isThere: () => boolean): void {
  do {
    game.step();
    advance(game);
  } while (game.losers.size === 0 && !isThere());
}
