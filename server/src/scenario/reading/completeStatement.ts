import { GAMES } from '../../games/games';
import type { GameId } from '../../model/cardSource';
import { partText } from '../../parsing/beginnings';
import { complete, type Suggestion } from '../../parsing/completion';
import { bodyOf, type GrammarNode, type Sequence, type Word, wordsOf } from '../../parsing/grammar';
import { NO_INITIAL, wordsAt } from '../../parsing/initials';
import type { Language } from '../../text/message';
import { normalise } from '../../text/normalise';
import { STATEMENT } from '../grammar/statement';
import { ZONES } from '../grammar/terms';
import { CARD_SAMPLE } from '../grammar/tokens';
import { contextOf, languageShown } from './readStatement';

export { CARD_SAMPLE };

const offering = new Map<GrammarNode, GrammarNode>();

/** A copy of a grammar that reads every spelling but offers only the first of each meaning. */
function offered(node: GrammarNode): GrammarNode {
  let copy = offering.get(node);
  if (!copy) {
    copy = copyOf(node);
    offering.set(node, copy);
  }
  return copy;
}

function copyOf(node: GrammarNode): GrammarNode {
  switch (node.type) {
    case 'words': {
      // This builds the index by which all the spellings are read, and the copy shares it.
      wordsAt(node, NO_INITIAL);
      const isFirst = (word: Word, index: number, all: readonly Word[]): boolean =>
        all.findIndex((other) => other.value === word.value) === index;
      return { ...node, words: wordsOf(node).filter(isFirst) };
    }
    case 'sequence':
      return { ...node, items: node.items.map(offered) };
    case 'choice':
      return { ...node, options: node.options.map(offered), byInitial: undefined };
    case 'rule':
      return { ...node, define: () => offered(bodyOf(node)), body: undefined };
    case 'repetition':
      return { ...node, first: offered(node.first), next: offered(node.next) as Sequence };
    case 'place':
      return { ...node, inner: offered(node.inner) };
    case 'token':
      return node;
  }
}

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
      const isOtherLanguage = used === 'en' ? /[ぁ-ヿ一-鿿＝×]/.test(whole) : /[a-z]{2}/.test(whole);
      return !isOtherLanguage && !FOREIGN[game].test(whole) && !otherZones.some((zone) => whole.includes(zone));
    })
    .map((suggestion) => (text === '' ? { ...suggestion, start: span.end } : suggestion));
}
