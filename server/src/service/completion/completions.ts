import { blockAt } from '../../scenario/scenarioFile';
import { cardRegions } from '../cardRegions';
import type { Document } from '../document';
import type { Workspace } from '../workspace';
import { cardCompletions } from './cardCompletions';
import type { Completion, Cursor } from './completionItem';
import { fileLineCompletions, statementCompletions } from './scenarioCompletions';

/** More is never read, and the list is made again with each letter typed. */
const MOST = 200;

function candidates(workspace: Workspace, document: Document, cursor: Cursor): Completion[] {
  const regions = cardRegions(workspace, document);
  if (document.kind === 'cards') return regions.flatMap((region) => cardCompletions(workspace, region, cursor));
  const file = workspace.scenarioFile(document);
  const entry = blockAt(file, cursor.lineStart - 1);
  const fileLines = /^\s/.test(cursor.before) ? [] : fileLineCompletions(cursor, workspace.language);
  if (!entry || fileLines.length > 0) return fileLines;
  if ('block' in entry) return statementCompletions(workspace, file, entry, cursor);
  const region = regions.find((it) => it.file === entry.cards);
  return region ? cardCompletions(workspace, region, cursor) : [];
}

/** What can be written at an offset, the likeliest first. */
export function completions(workspace: Workspace, document: Document, offset: number): Completion[] {
  if (document.refusal) return [];
  const { text, span } = document.lineAt(offset);
  const column = offset - span.start;
  const cursor = { offset, lineStart: span.start, before: text.slice(0, column), after: text.slice(column) };
  const found = new Map<string, Completion>();
  for (const item of candidates(workspace, document, cursor)) {
    const key = (text.slice(0, item.span.start - span.start) + item.label).replaceAll(' ', '');
    if (item.label !== '' && found.size < MOST && !found.has(key)) found.set(key, item);
  }
  return [...found.values()];
}
