import type { Diagnostic } from '../../text/diagnostic';
import type { Message } from '../../text/message';
import type { DocumentEdit } from '../edits';

export interface CodeAction {
  readonly title: Message;
  readonly edits: readonly DocumentEdit[];
  /** What it fixes, placed in the document. */
  readonly diagnostic?: Diagnostic;
  /** It is the only fix, and may be applied without asking. */
  readonly isPreferred?: boolean;
}
