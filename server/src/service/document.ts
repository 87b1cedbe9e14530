import { URI } from 'vscode-uri';
import type { Diagnostic } from '../text/diagnostic';
import { LIMITS } from '../text/limits';
import { LineIndex, type Position } from '../text/lines';
import type { Piece, Span } from '../text/span';
import { tooLarge } from './fileProblems';

export type DocumentKind = 'cards' | 'scenario';

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface Location {
  readonly uri: string;
  readonly range: Range;
}

/** A span of a document. */
export interface Place {
  readonly document: Document;
  readonly span: Span;
}

/** One version of a file's text. */
export class Document {
  readonly refusal: Diagnostic | undefined;
  private lineIndex: LineIndex | undefined;

  /** A file that could not be read has no text, and a `refusal` that says why. */
  constructor(
    readonly uri: string,
    readonly kind: DocumentKind,
    readonly text: string,
    refusal?: Diagnostic,
  ) {
    this.refusal = text.length > LIMITS.fileBytes ? tooLarge() : refusal;
  }

  /** The last part of its path. */
  get name(): string {
    const path = hasScheme(this.uri) ? URI.parse(this.uri).path : this.uri;
    return path.slice(path.lastIndexOf('/') + 1);
  }

  get lines(): LineIndex {
    this.lineIndex ??= new LineIndex(this.text);
    return this.lineIndex;
  }

  /** The next version. */
  edited(span: Span, text: string): Document {
    const lines = this.lines.edited(span, text);
    const next = new Document(this.uri, this.kind, lines.text);
    next.lineIndex = lines;
    return next;
  }

  offset(position: Position): number {
    return this.lines.offset(position);
  }

  position(offset: number): Position {
    return this.lines.position(offset);
  }

  range(span: Span): Range {
    return { start: this.position(span.start), end: this.position(span.end) };
  }

  span(range: Range): Span {
    const [start, end] = [this.offset(range.start), this.offset(range.end)];
    return start <= end ? { start, end } : { start: end, end: start };
  }

  location(span: Span): Location {
    return { uri: this.uri, range: this.range(span) };
  }

  /** The line that holds an offset, without its ending. */
  lineAt(offset: number): Piece {
    return this.lines.line(this.position(offset).line);
  }

  get lineEnding(): string {
    return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
  }
}

export function kindOfPath(path: string): DocumentKind | undefined {
  return /\.(cards|scenario)$/i.exec(path)?.[1]?.toLowerCase() as DocumentKind | undefined;
}

function hasScheme(uri: string): boolean {
  return /^[a-z][a-z\d+.-]+:/i.test(uri);
}

/** Editors differ in what they escape, and in the case of a drive letter. A plain path stays as it is. */
export function canonicalUri(uri: string): string {
  if (!hasScheme(uri)) return uri;
  try {
    return URI.parse(uri).toString();
  } catch {
    return uri;
  }
}
