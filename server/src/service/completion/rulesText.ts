import { GAMES } from '../../games/games';
import type { CardSource, OwnWords } from '../../model/cardSource';
import { type Part, partText } from '../../parsing/beginnings';
import { isWordCode } from '../../parsing/fold';
import type { Language } from '../../text/message';
import type { Mapped } from '../../text/normalise';
import { type Completion, type Cursor, completion, hasJapanese, lastTyped, matching } from './completionItem';

export interface AbilitySoFar {
  readonly source: CardSource;
  readonly face: number;
  /** The ability up to the cursor. */
  readonly prefix: Mapped;
  /** What turns a position in `prefix` into one in the document. */
  readonly start: number;
  readonly language: Language;
  readonly ownWords: OwnWords;
}

/** How printed rules text most often goes on, the likeliest first. */
const COMMON = [
  ...['target', 'creature', 'until end of turn', 'you control', 'when', 'this creature', 'draw', 'destroy', 'get'],
  ...['deal', 'you', 'put', 'return', 'gain', 'create', 'exile', 'enter', 'flying', 'at the beginning', 'each', 'all'],
  ...['card', 'player', 'opponent', 'ha', 'can', 'counter', 'sacrifice', 'tap', 'blocker', 'double breaker', 'choose'],
  ...[
    'このクリーチャー',
    'クリーチャー',
    'カード',
    'ターン終了時まで',
    'あなた',
    '自分',
    '相手',
    'を対象と',
    'このターン',
  ],
  ...[
    'を破壊',
    '引く',
    'ブロッカー',
    'w・ブレイカー',
    's・トリガー',
    'スピードアタッカー',
    '飛行',
    'それ',
    'バトルゾーン',
  ],
];

function commonness(label: string): number {
  const lower = label.toLowerCase();
  const index = COMMON.findIndex((start) => lower.startsWith(start));
  return index >= 0 ? index : COMMON.length + (/^[\p{L}]/u.test(label) ? Number(label !== lower) : 2);
}

function withFirst(parts: readonly Part[], change: (text: string) => string): Part[] {
  const [first = '', ...rest] = parts;
  return [typeof first === 'string' ? change(first) : { sample: change(first.sample) }, ...rest];
}

/** Spaces and capitals mean nothing to the grammar, so they are put in here. */
function fitted(parts: readonly Part[], before: string, typed: string): Part[] {
  const trimmed = withFirst(
    parts.filter((part, index) => partText(part).trim() !== '' || index > 0),
    (text) => text.trimStart(),
  );
  const text = trimmed.map(partText).join('');
  const startsSentence = /(?:^|[.:•■—] ?|(?:^| )")\s*$/.test(before) || /^[A-Z]/.test(typed);
  const cased = startsSentence ? withFirst(trimmed, (it) => it.charAt(0).toUpperCase() + it.slice(1)) : trimmed;
  const isSpaced = typed === '' && /[\w.,:}]$/.test(before) && !hasJapanese(before + text);
  return isSpaced && (isWordCode(text.charCodeAt(0)) || /^[+~]/.test(text)) ? [' ', ...cased] : cased;
}

function ownKeywords(cursor: Cursor, { ownWords }: AbilitySoFar): Completion[] {
  const typed = /(?:^\s*[■・]?|[,、「] ?|\b(?:has|have|gains?|with|and) )([^\s,、「]*)$/.exec(cursor.before)?.[1];
  if (typed === undefined) return [];
  return ownWords.keywords
    .filter(({ name }) => matching(typed, [name]).length > 0)
    .map(({ name, parameter, text }) => {
      const argument = parameter ? [' ', { sample: parameter === 'N' ? '1' : '{1}' }] : [];
      return completion('keyword', lastTyped(cursor, typed.length), [name, ...argument], text);
    });
}

/** The phrases with which the grammar can go on. Those that finish the most of what was typed come first. */
export function rulesTextCompletions(cursor: Cursor, ability: AbilitySoFar): Completion[] {
  const { source, face, prefix, language, ownWords } = ability;
  const suggestions = GAMES[source.game].language.complete(source, face, prefix, language, ownWords);
  const phrases = suggestions.flatMap(({ start, parts }) => {
    const at = prefix.text === '' ? cursor.offset : Math.min(cursor.offset, start + ability.start);
    if (at < cursor.lineStart) return [];
    const [before, typed] = [cursor.before.slice(0, at - cursor.lineStart), cursor.before.slice(at - cursor.lineStart)];
    const isMark = typed === '' && /^\s*[.,:;]/.test(partText(parts[0] ?? ''));
    const span = { start: isMark ? at - (before.length - before.trimEnd().length) : at, end: cursor.offset };
    const item = completion('phrase', span, fitted(parts, before, typed));
    return item.label === '' ? [] : [{ item, typed: typed.length, rank: commonness(item.label) }];
  });
  phrases.sort((a, b) => b.typed - a.typed || a.rank - b.rank || a.item.label.length - b.item.label.length);
  return [...ownKeywords(cursor, ability), ...phrases.map(({ item }) => item)];
}
