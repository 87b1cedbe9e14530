import type { Piece } from '../../../text/span';
import type { Findings } from './findings';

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
