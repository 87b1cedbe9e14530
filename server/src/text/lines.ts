import type { Piece, Span } from './span';

/** Counted from 0, in UTF-16 units, as in LSP. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** The lines of a text without their endings, which may be LF, CRLF or CR. */
export function splitLines(text: string, offset = 0): Piece[] {
  const lines: Piece[] = [];
  let start = 0;
  for (const ending of text.matchAll(/\r\n?|\n/g)) {
    lines.push({ text: text.slice(start, ending.index), span: { start: offset + start, end: offset + ending.index } });
    start = ending.index + ending[0].length;
  }
  lines.push({ text: text.slice(start), span: { start: offset + start, end: offset + text.length } });
  return lines;
}

/** Where the lines after the first start. */
function startsIn(text: string): number[] {
  if (text.includes('\r')) return Array.from(text.matchAll(/\r\n?|\n/g), (ending) => ending.index + ending[0].length);
  const starts: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Turns offsets into lines and columns, and back. */
export class LineIndex {
  constructor(
    readonly text: string,
    private readonly starts: Int32Array = Int32Array.from([0, ...startsIn(text)]),
  ) {}

  /** The index of the text after an edit. Only the lines that the edit touches are searched. */
  edited(span: Span, inserted: string): LineIndex {
    const text = this.text.slice(0, span.start) + inserted + this.text.slice(span.end);
    const growth = text.length - this.text.length;
    // The line above is taken too, since an edit can join its CR to an LF.
    const first = Math.max(0, this.position(span.start).line - 1);
    const after = this.position(span.end).line + 1;
    const [from, to] = [this.starts[first] ?? 0, (this.starts[after] ?? this.text.length) + growth];
    const fresh = startsIn(text.slice(from, to)).map((start) => from + start);
    const rest = this.starts.subarray(after + 1);
    const starts = new Int32Array(first + 1 + fresh.length + rest.length);
    starts.set(this.starts.subarray(0, first + 1));
    starts.set(fresh, first + 1);
    const restAt = first + 1 + fresh.length;
    for (let line = 0; line < rest.length; line++) starts[restAt + line] = (rest[line] ?? 0) + growth;
    return new LineIndex(text, starts);
  }

  get lineCount(): number {
    return this.starts.length;
  }

  position(offset: number): Position {
    const at = Math.max(0, Math.min(offset, this.text.length));
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= at) low = middle;
      else high = middle - 1;
    }
    return { line: low, character: at - (this.starts[low] ?? 0) };
  }

  offset(position: Position): number {
    const { span } = this.line(position.line);
    return Math.min(span.start + position.character, span.end);
  }

  line(line: number): Piece {
    const start = this.starts[line] ?? this.text.length;
    const text = this.text.slice(start, this.starts[line + 1]).replace(/\r?\n?$/, '');
    return { text, span: { start, end: start + text.length } };
  }
}
