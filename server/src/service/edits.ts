import type { Edit } from '../text/diagnostic';
import type { Document } from './document';

export interface DocumentEdit extends Edit {
  readonly document: Document;
}

/** The edits may come in any order, and must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let from = 0;
  for (const edit of [...edits].sort((a, b) => a.span.start - b.span.start)) {
    result += text.slice(from, edit.span.start) + edit.text;
    from = edit.span.end;
  }
  return result + text.slice(from);
}

export function indentOf(line: string): string {
  return /^\s*/.exec(line)?.[0] ?? '';
}

/** Adds lines under the one that holds an offset. */
export function insertBelow(document: Document, offset: number, lines: readonly string[]): DocumentEdit {
  const { end } = document.lineAt(offset).span;
  return { document, span: { start: end, end }, text: lines.map((line) => document.lineEnding + line).join('') };
}
