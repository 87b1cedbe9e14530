import { type Part, partText } from '../../parsing/beginnings';
import { printStatement } from '../../scenario/printing/printStatement';
import { CARD_SAMPLE, completeStatement } from '../../scenario/reading/completeStatement';
import { answersAt } from '../../scenario/running/answersAt';
import type { BlockEntry, ScenarioEntry, ScenarioFile } from '../../scenario/scenarioFile';
import type { Language } from '../../text/message';
import { viewpointIn } from '../navigation/subjectAt';
import type { Workspace } from '../workspace';
import { cardNameCompletions } from './cardNames';
import {
  type Completion,
  type Cursor,
  completion,
  hasJapanese,
  lastTyped,
  matching,
  searchKey,
  templateParts,
  wordCompletions,
} from './completionItem';
import { spaced } from './spacing';

const FILE_LINES: Readonly<Record<Language, readonly string[]>> = {
  en: [
    'scenario: <title>\n  <>',
    'set-up:\n  <>',
    'cards:\n  <>',
    'game: magic',
    'game: duel-masters',
    'rules: current',
    'rules: 2013',
  ],
  ja: [
    'シナリオ：<題名>\n  <>',
    '準備：\n  <>',
    'カード：\n  <>',
    'ゲーム：マジック',
    'ゲーム：デュエル・マスターズ',
    'ルール：現行',
    'ルール：2013',
  ],
};

/** On a line with no indentation. */
export function fileLineCompletions(cursor: Cursor, language: Language): Completion[] {
  const { before } = cursor;
  const templates = before === '' ? FILE_LINES[language] : [...FILE_LINES.en, ...FILE_LINES.ja];
  return templates
    .filter((template) => searchKey(template).startsWith(searchKey(before)))
    .map((template) => ({
      ...completion('keyword', lastTyped(cursor, before.length), templateParts(template)),
      label: template.replace(/\s*(?:<|\n).*/s, ''),
    }));
}

type Entry = BlockEntry & Partial<Pick<ScenarioEntry, 'setUp'>>;

function isCardSlot(part: Part | undefined): boolean {
  return typeof part === 'object' && (part.sample === CARD_SAMPLE.en || part.sample === CARD_SAMPLE.ja);
}

/** The scenario's labels, and the cards that it has named so far. */
function cardsInPlay(entry: Entry, cursor: Cursor, typed: string): Completion[] {
  const blocks = [entry.block, ...(entry.setUp ? [entry.setUp.block] : [])];
  const labels = new Map(blocks.flatMap((block) => block.labels.map(({ label, card }) => [label.text, card?.text])));
  const names = blocks.flatMap(({ mentions, text }) =>
    mentions.flatMap(({ kind, span }) => (kind === 'name' ? text.slice(span.start, span.end) : [])),
  );
  return [
    ...wordCompletions('label', cursor, typed, labels.keys()).map((it) => ({ ...it, detail: labels.get(it.label) })),
    ...wordCompletions('card', cursor, typed, names),
  ];
}

function answers(workspace: Workspace, entry: ScenarioEntry, cursor: Cursor, language: Language): Completion[] {
  const typed = cursor.before.trimStart();
  const lines = answersAt(workspace.project, entry, cursor.offset - entry.start).map((answer) =>
    printStatement(answer, language),
  );
  const span = {
    start: cursor.offset - typed.length,
    end: cursor.offset + cursor.after.replace(/\s*(?:#.*)?$/, '').length,
  };
  return matching(typed, lines).map((line) => completion('answer', span, [line]));
}

/** Completion on a line of a scenario or a `set-up:` block. */
export function statementCompletions(
  workspace: Workspace,
  file: ScenarioFile,
  entry: ScenarioEntry | BlockEntry,
  cursor: Cursor,
): Completion[] {
  const { before, lineStart } = cursor;
  const from = viewpointIn(file, entry);
  const bare = before.replace(/\[[^\]]*\]?|《[^》]*》?/g, '');
  if (/[#＃]/.test(bare)) return [];
  const language =
    bare.trim() === ''
      ? entry.block.language
      : /^\s*[a-z]+\b/i.test(bare) && !/[をはがの]/.test(bare)
        ? 'en'
        : hasJapanese(bare)
          ? 'ja'
          : entry.block.language;
  const legal = 'file' in entry ? answers(workspace, entry, cursor, language) : [];
  const names = cardNameCompletions(workspace, cursor, from);
  if (names) return [...legal, ...names];

  const suggestions = completeStatement(before, lineStart, language, from.game);
  const word = /[^\s,、：:を]*$/.exec(before)?.[0] ?? '';
  const beforeWord =
    word === '' ? suggestions : completeStatement(before.slice(0, -word.length), lineStart, language, from.game);
  const takesCard = beforeWord.some(({ start, parts }) => start >= cursor.offset - word.length && isCardSlot(parts[0]));
  const phrases = suggestions
    .map(({ start, parts }) => {
      const span = { start: before.trim() === '' ? cursor.offset : Math.max(start, lineStart), end: cursor.offset };
      const needsSpace =
        /^ [^.,:]/.test(partText(parts[0] ?? '')) && /\S$/.test(before.slice(0, span.start - lineStart));
      return completion('phrase', span, needsSpace ? [' ', ...spaced(parts)] : spaced(parts));
    })
    .sort((a, b) => a.span.start - b.span.start);
  return [...legal, ...(takesCard ? cardsInPlay(entry, cursor, word) : []), ...phrases];
}
