import { GAMES } from '../../games/games';
import type { GameId } from '../../model/cardSource';
import { normaliseText } from '../../text/normalise';
import type { Span } from '../../text/span';
import {
  COST_LINE,
  GAME_LINE,
  gameNamed,
  isDuelMastersHeader,
  isSentence,
  isStatsLine,
  isTypeLine,
  KEYWORD_LINE,
} from './lineKinds';
import { isPageLabel, startsPastedCard } from './pastedPages';

/** What the lines so far say of the game. */
export interface GameSoFar {
  /** By the last `game:` line, or else by the last card that showed its game. */
  readonly game: GameId | undefined;
  readonly declared: boolean;
}

/** A card, a `keyword` line or a `game:` line. Comments and blank lines lie between sections. */
export interface Section extends Span, GameSoFar {
  readonly kind: 'card' | 'keyword' | 'game';
}

interface Line extends Span {
  /** Normalised and trimmed. */
  readonly text: string;
  readonly afterBlank: boolean;
}

/** The lines that are neither blank nor comments. */
function* contentLines(text: string, from: number): Generator<Line, undefined> {
  const lines = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  let afterBlank = false;
  for (let at = from; at < text.length; at = lines.lastIndex) {
    lines.lastIndex = at;
    const raw = lines.exec(text)?.[1] ?? '';
    const line = normaliseText(raw).trim();
    if (line === '') afterBlank = true;
    else if (!line.startsWith('#')) {
      yield { text: line, start: at + raw.length - raw.trimStart().length, end: at + raw.trimEnd().length, afterBlank };
      afterBlank = false;
    }
  }
}

/** The game that a card's first lines show, if they are the first lines of a card. */
function gameShown(first: string, second = '', third = ''): GameId | undefined {
  if (isDuelMastersHeader(first) || (first.startsWith('《') && isDuelMastersHeader(second))) return 'duel-masters';
  if (isTypeLine(second, 'magic') || (COST_LINE.test(second) && isTypeLine(third, 'magic'))) return 'magic';
  if (startsPastedCard(first)) return 'magic';
  return isTypeLine(second, 'duel-masters') ? 'duel-masters' : undefined;
}

function isPlainlyRules(line: string, game: GameId, isOwnKeyword: (line: string) => boolean): boolean {
  if (/^(?:[@■•▶►・(]|\/\/$)/.test(line) || isSentence(line) || isStatsLine(line) || isPageLabel(line)) return true;
  if (/choose .*-$|^level \d/i.test(line)) return true;
  const keywords = line.replace(/ *\(.{10,}\)$/, '');
  if (keywords !== line && !isDuelMastersHeader(line)) return true;
  return line.length < 200 && (isOwnKeyword(line) || GAMES[game].language.isKeywordLine(line));
}

/** Splits a card file from `from`, which is the start of the text or of a section. */
export function* splitFile(
  text: string,
  from: number,
  before: GameSoFar,
  isOwnKeyword: (line: string) => boolean,
): Generator<Section> {
  const lines = contentLines(text, from);
  let [line, second, third] = [lines.next().value, lines.next().value, lines.next().value];
  let { game, declared } = before;
  let card: { start: number; end: number; last: string; typed: boolean; pasted: boolean } | undefined;

  const startsCard = (next: Line): boolean => {
    if (!card) return true;
    if (card.last === '//' || next.text === '//') return false;
    if (card.pasted)
      return (
        startsPastedCard(next.text) ||
        (next.afterBlank &&
          !card.last.endsWith(':') &&
          !isPageLabel(next.text) &&
          gameShown(next.text, second?.text, third?.text) !== undefined)
      );
    const current = game ?? 'magic';
    if (!next.afterBlank) {
      // The blank line between two cards may have been forgotten.
      const isHeader = current === 'magic' ? /^[^:.]+ \{.*\}$/.test(next.text) : isDuelMastersHeader(next.text);
      return card.typed && isHeader && !second?.text.includes('(') && isTypeLine(second?.text ?? '', current);
    }
    if (
      !card.typed &&
      (isTypeLine(next.text, current) || (COST_LINE.test(next.text) && isTypeLine(second?.text ?? '', current)))
    )
      return false;
    if (!card.typed && card.last.startsWith('《') && isDuelMastersHeader(next.text)) return false;
    if (gameShown(next.text, second?.text, third?.text)) return true;
    return !isPlainlyRules(next.text, current, isOwnKeyword);
  };

  for (; line; [line, second, third] = [second, third, lines.next().value]) {
    const gameLine = GAME_LINE.exec(line.text);
    const kind = gameLine
      ? 'game'
      : /^(?:keyword|キーワード) /i.test(line.text) && KEYWORD_LINE.test(line.text.slice(0, 200))
        ? 'keyword'
        : 'card';
    if (card && (kind !== 'card' || startsCard(line))) {
      yield { kind: 'card', start: card.start, end: card.end, game, declared };
      card = undefined;
    }
    if (kind !== 'card') {
      const named = gameNamed(gameLine?.[1] ?? '');
      if (named) [game, declared] = [named, true];
      yield { kind, start: line.start, end: line.end, game, declared };
    } else if (card) {
      card.typed = line.text !== '//' && (card.typed || isTypeLine(line.text, game ?? 'magic'));
      card.end = line.end;
      card.last = line.text;
    } else {
      if (!declared) game = gameShown(line.text, second?.text, third?.text) ?? game;
      card = { start: line.start, end: line.end, last: line.text, typed: false, pasted: startsPastedCard(line.text) };
    }
  }
  if (card) yield { kind: 'card', start: card.start, end: card.end, game, declared };
}
