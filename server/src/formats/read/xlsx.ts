import { defineMessages } from '../../text/message';
import { Refusal, refuse } from '../refusal';
import type { Archive } from './archive';
import { textChunks } from './chunks';
import { columnIndex, readMapping } from './columns';
import { at, type Entry, type ImportOptions } from './entry';
import { findHeader, HEADER_ROWS, readTable, type TableRow } from './table';
import { child, type XmlElement, xmlElements } from './xml';

const say = defineMessages({
  noHeader: {
    en: 'Sheet "{sheet}" was left out: it has no header row with columns such as Name and Type.',
    ja: 'シート「{sheet}」には「カード名」「タイプ」などの見出し行がないため、取り込みませんでした。',
  },
});

/** Further columns hold no card field, and a stray cell far to the right must not widen every row. */
const MOST_COLUMNS = 256;

/** A string is one `t` or several runs. `rPh` holds the readings that Japanese Excel adds, which are not text. */
function stringOf(element: XmlElement | undefined): string {
  const runs = element?.children.map((inner) => (inner.name === 'r' ? child(inner, 't') : inner)) ?? [];
  return runs
    .map((run) => (run?.name === 't' ? run.text : ''))
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function cellsOf(row: XmlElement, strings: readonly string[]): string[] {
  const cells: string[] = [];
  for (const cell of row.children.filter(({ name }) => name === 'c')) {
    const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
    const index = letters ? columnIndex(letters) : cells.length;
    const value = child(cell, 'v')?.text ?? stringOf(child(cell, 'is'));
    if (index >= MOST_COLUMNS) break;
    while (cells.length < index) cells.push('');
    cells[index] = cell.attributes.t === 's' && value !== '' ? (strings[Number(value)] ?? '') : value;
  }
  return cells;
}

/** Every sheet of a workbook that has a header row. */
export function* readXlsx(archive: Archive, options: ImportOptions): Generator<Entry> {
  const mapping = readMapping(options.columns);
  const parts = archive.read((name) =>
    /^xl\/(?:workbook|sharedStrings|_rels\/workbook|worksheets\/[^/]+)\.xml/.test(name),
  );
  const elements = (part: string, name: string): Iterable<XmlElement> => {
    const bytes = parts.get(part);
    return bytes ? xmlElements(textChunks([bytes]).chunks, name) : [];
  };
  const strings = Array.from(elements('xl/sharedStrings.xml', 'si'), stringOf);
  const targets = new Map(
    Array.from(elements('xl/_rels/workbook.xml.rels', 'Relationship'), ({ attributes }) => [
      attributes.Id,
      attributes.Target,
    ]),
  );
  const seen = new Set<string>();
  let hasHeader = false;
  for (const [position, { attributes }] of [...elements('xl/workbook.xml', 'sheet')].entries()) {
    const sheet = attributes.name ?? '';
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const part = `xl/${targets.get(id)?.replace(/^\/?xl\//, '') ?? `worksheets/sheet${position + 1}.xml`}`;
    if (seen.has(part)) continue;
    seen.add(part);
    const rows: TableRow[] = [];
    let [number, width] = [0, 0];
    for (const row of elements(part, 'row')) {
      number = Number(row.attributes.r) || number + 1;
      const cells = cellsOf(row, strings);
      if (cells.some(Boolean)) rows.push({ number, cells });
      width = Math.max(width, cells.length);
    }
    const { index, score } = findHeader(
      rows.slice(0, HEADER_ROWS).map((row) => row.cells),
      mapping,
    );
    const header = rows[index];
    if (header && (score >= 2 || mapping.size > 0)) {
      hasHeader = true;
      const cells = Array.from({ length: width }, (_, column) => header.cells[column] ?? '');
      yield* readTable([{ ...header, cells }, ...rows.slice(index + 1)], mapping, (row) => at.sheetRow({ sheet, row }));
    } else if (rows.length > 0) yield { kind: 'note', note: say.noHeader({ sheet }) };
  }
  if (!hasHeader) throw new Refusal(refuse.unknownFormat());
}
