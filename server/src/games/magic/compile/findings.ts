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
