import { Range, Uri, ViewColumn, window } from 'vscode';
import type { Location, Range as PlainRange } from '../../server/src/service/document';

export function toRange({ start, end }: PlainRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

/** Selects a place in the group that already shows its file, or else in the first. */
export async function reveal(place: Location, preserveFocus: boolean): Promise<void> {
  const uri = Uri.parse(place.uri);
  const shown = window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri.toString());
  await window.showTextDocument(uri, {
    selection: toRange(place.range),
    viewColumn: shown?.viewColumn ?? ViewColumn.One,
    preserveFocus,
  });
}
