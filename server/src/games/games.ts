import type { GameRules } from '../engine/gameRules';
import type { GameId } from '../model/cardSource';
import type { CardLanguage } from '../parsing/cardLanguage';
import { duelMastersLanguage } from './duel-masters/language';
import { duelMastersRules } from './duel-masters/rules/gameRules';
import { magicLanguage } from './magic/language';
import { magicRules } from './magic/rules/gameRules';

export interface Game {
  readonly language: CardLanguage;
  readonly rules: GameRules;
}

export const GAMES: Readonly<Record<GameId, Game>> = {
  magic: { language: magicLanguage, rules: magicRules },
  'duel-masters': { language: duelMastersLanguage, rules: duelMastersRules },
};
