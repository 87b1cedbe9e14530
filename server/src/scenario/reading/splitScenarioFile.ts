import { normaliseText } from '../../text/normalise';
import { type Piece, type Span, slicePiece } from '../../text/span';
import { type SourceLine, sourceLines } from './sourceLines';

type Kind = 'game' | 'rules' | 'cards' | 'set-up' | 'scenario';

/** A line that starts at the file's level, with the lines that belong to it. */
export interface Section extends Span {
  readonly kind: Kind | 'stray';
  readonly first: SourceLine;
  /** What follows the colon. */
  readonly value: Piece;
}

const HEADER =
  /^(game|ゲーム)|^(rules?|ルール)|^(cards?|カード)|^(set[ -]?up|(?:共通の?)?準備|セットアップ)|^(scenario|シナリオ)/i;
const KINDS: readonly Kind[] = ['game', 'rules', 'cards', 'set-up', 'scenario'];

function kindOf({ content }: SourceLine): Kind | undefined {
  const colon = content.text.search(/[:：]/);
  if (colon < 0 || colon > 12) return undefined;
  const word = normaliseText(content.text.slice(0, colon)).trim();
  const match = HEADER.exec(word);
  return match?.[0] === word ? KINDS[match.indexOf(word, 1) - 1] : undefined;
}

export function splitScenarioFile(text: string): Section[] {
  const sections: (Section & { end: number })[] = [];
  const lines = sourceLines(text);
  const kinds = lines.map(kindOf);
  lines.forEach((line, index) => {
    const kind = kinds[index];
    const open = sections.at(-1);
    const isInside = open !== undefined && line.indent > open.first.indent;
    let belongs = false;
    if (open?.kind === 'cards') belongs = isInside && kind !== 'scenario';
    else if (open?.kind === 'stray') belongs = kind === undefined;
    else if (open?.kind === 'scenario' || open?.kind === 'set-up') {
      const statementFollows = index + 1 < lines.length && kinds[index + 1] === undefined;
      belongs = kind === undefined || (kind === 'rules' && (isInside || statementFollows));
    }
    if (open && belongs) open.end = line.extent.end;
    else {
      const value = slicePiece(line.content, line.content.text.search(/[:：]/) + 1);
      sections.push({
        kind: kind ?? 'stray',
        first: line,
        value,
        start: line.content.span.start,
        end: line.extent.end,
      });
    }
  });
  return sections;
}
