import { splitLines } from '../../text/lines';
import { type Piece, type Span, slicePiece } from '../../text/span';

export interface SourceLine {
  /** Without its indentation and its comment. Never empty. */
  readonly content: Piece;
  readonly extent: Span;
  /** In columns: a tab goes to the next multiple of 4, and a full-width space is 2. */
  readonly indent: number;
}

/** Where the comment starts. A `#` in a card's name is none, nor is that of "#12" in a title. */
function commentStart(text: string): number {
  if (!/[#＃]/.test(text)) return text.length;
  const isTitle = /^\s*(?:scenario|シナリオ)\s*[:：]/i.test(text);
  for (const match of text.matchAll(/[[［《][^[［《\]］》]*[\]］》]|[#＃]/g)) {
    if (match[0].length === 1 && !(isTitle && /\d/.test(text.charAt(match.index + 1)))) return match.index;
  }
  return text.length;
}

/** The lines that are neither blank nor comments. */
export function sourceLines(text: string): SourceLine[] {
  const lines: SourceLine[] = [];
  for (const line of splitLines(text)) {
    const margin = /^[\s\u200b-\u200f\u2060]*/.exec(line.text)?.[0] ?? '';
    if (margin.length === line.text.length) continue;
    const content = slicePiece(line, margin.length, commentStart(line.text));
    if (content.text !== '') lines.push({ content, extent: line.span, indent: widthOf(margin) });
  }
  return lines;
}

function widthOf(margin: string): number {
  let width = 0;
  for (const space of margin) {
    if (space === '\t') width += 4 - (width % 4);
    else if (space === '\u3000') width += 2;
    else if (!/[\u200b-\u200f\u2060\ufeff]/.test(space)) width++;
  }
  return width;
}
