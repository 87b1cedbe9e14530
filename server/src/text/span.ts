/** A range of UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Text exactly as written, with its place. */
export interface Piece {
  readonly text: string;
  readonly span: Span;
}

export function shift(span: Span, by: number): Span {
  return { start: span.start + by, end: span.end + by };
}

/** Whether a cursor at `offset` is on the span, its end included. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function cover(first: Span, last: Span): Span {
  return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
}

/** Part of a piece, without the white space around it. */
export function slicePiece(piece: Piece, from: number, to: number = piece.text.length): Piece {
  const raw = piece.text.slice(from, to);
  const text = raw.trim();
  const start = piece.span.start + from + (text === '' ? 0 : raw.length - raw.trimStart().length);
  return { text, span: { start, end: start + text.length } };
}
