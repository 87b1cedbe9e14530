import { readScenarioFile } from '../../scenario/reading/readScenarioFile';
import type { Edit } from '../../text/diagnostic';
import type { Document } from '../document';
import type { Workspace } from '../workspace';
import { formatCards } from './formatCards';
import { formatScenarios } from './formatScenarios';

function formattedLines(workspace: Workspace, document: Document): string[] {
  const { project } = workspace;
  const { uri } = document;
  if (document.kind === 'cards') {
    const file = workspace.cardFile(document);
    return formatCards(document.text, (text) => project.readLocal(uri, text, undefined, file));
  }
  const file = workspace.scenarioFile(document);
  return formatScenarios(
    document,
    (text) => readScenarioFile(project, uri, text, file),
    (text) => project.readLocal(uri, text, file.game),
  );
}

/** A file laid out the standard way, with the line ending that it had. */
export function formatText(workspace: Workspace, document: Document): string {
  if (document.refusal) return document.text;
  const ending = document.lineEnding;
  return formattedLines(workspace, document)
    .map((line) => line + ending)
    .join('');
}

/** The same as one edit, which leaves alone the lines at either end that do not change. */
export function formatEdits(workspace: Workspace, document: Document): Edit[] {
  const [before, after] = [document.text, formatText(workspace, document)];
  if (before === after) return [];
  let [head, tail] = [0, 0];
  while (head < before.length && before[head] === after[head]) head++;
  const { start } = document.lineAt(head).span;
  const most = Math.min(before.length, after.length) - start;
  while (tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // A position cannot lie inside a CRLF or a surrogate pair, so the edit ends where a line starts.
  const nextLine = document.line(document.position(before.length - tail).line + 1).span.start;
  const kept = before.length - nextLine;
  return [{ span: { start, end: nextLine }, text: after.slice(start, after.length - kept) }];
}
