import type { GameRules } from '../../../engine/gameRules';

// TODO: the rules go here.
export const magicRules = {} as GameRules;
