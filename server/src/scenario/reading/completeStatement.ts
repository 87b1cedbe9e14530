import { GAMES } from '../../games/games';
import type { GameId } from '../../model/cardSource';
import { partText } from '../../parsing/beginnings';
import { complete, type Suggestion } from '../../parsing/completion';
import type { Language } from '../../text/message';
import { normalise } from '../../text/normalise';
import { offered } from '../grammar/offered';
import { STATEMENT } from '../grammar/statement';
import { ZONES } from '../grammar/terms';
import { CARD_SAMPLE } from '../grammar/tokens';
import { contextOf, isIn, languageShown } from './lineContext';

export { CARD_SAMPLE };

/** Words of the other game. */
const FOREIGN: Readonly<Record<GameId, RegExp>> = {
  magic:
    /\b(?:summons?|charges?|cross|crosses|onto|breaking|sealed|civilizations)\b|召喚|チャージ|クロス|ブレイク|封印|文明|進化|の上/,
  'duel-masters':
    /\b(?:resolve|fused|targeting|life|stack|combat|go to|rules|toughness|colors|mana value|countered|counters|damage)\b|解決|融合|対象|ライフ|スタック|戦闘|進む|ルール|タフネス|色|マナ総量|打ち消|カウンター|ダメージ/,
};

/** The phrases that can finish or follow `prefix`, which is a line from `offset` up to the cursor. */
export function completeStatement(prefix: string, offset: number, language: Language, game: GameId): Suggestion[] {
  const text = prefix.trimStart();
  const span = { start: offset + prefix.length - text.length, end: offset + prefix.length };
  const used = /^[a-z]{2}|[ぁ-ヿ一-鿿]/i.test(text.replace(/《[^》]*》/g, '')) ? languageShown(text) : language;
  const own = new Set(GAMES[game].rules.zones.map((zone) => zone.id));
  const otherZones = Object.entries(ZONES).flatMap(([id, zone]) => (own.has(id) ? [] : zone[used]));
  return complete(offered(STATEMENT[used]), normalise(text, span.start), contextOf({ text, span }))
    .filter(({ parts }) => {
      const whole = parts.map(partText).join('');
      return isIn(used, whole) && !FOREIGN[game].test(whole) && !otherZones.some((zone) => whole.includes(zone));
    })
    .map((suggestion) => (text === '' ? { ...suggestion, start: span.end } : suggestion));
}
