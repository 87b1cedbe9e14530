import type { Diagnostic } from '../../../text/diagnostic';
import type { Piece, Span } from '../../../text/span';

/** What the checks of one card have found so far. */
export class Findings {
  readonly diagnostics: Diagnostic[] = [];
  readonly unsupported: Span[] = [];
  readonly unknownSubtypes: Piece[] = [];

  add(...diagnostics: readonly Diagnostic[]): void {
    this.diagnostics.push(...diagnostics);
  }

  /** Keeps the card from being ready, and says why. */
  refuse(warning: Diagnostic, span: Span = warning.span): void {
    this.diagnostics.push(warning);
    this.unsupported.push(span);
  }
}

const MOST_REMEMBERED = 5000;

/** Cards share their costs and type lines, so one that was read without a remark is not read again. */
export function remembering<T>(
  read: (written: Piece, findings: Findings) => T,
  hasNoPlace: (value: T) => boolean = () => true,
): (written: Piece, findings: Findings) => T {
  const known = new Map<string, T>();
  return (written, findings) => {
    const remembered = known.get(written.text);
    if (remembered !== undefined) return remembered;
    const remarks = findings.diagnostics.length;
    const value = read(written, findings);
    if (known.size >= MOST_REMEMBERED) known.clear();
    if (findings.diagnostics.length === remarks && hasNoPlace(value)) known.set(written.text, value);
    return value;
  };
}
