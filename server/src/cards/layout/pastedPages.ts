import { normaliseText } from '../../text/normalise';
import { type Piece, slicePiece } from '../../text/span';
import { isDuelMastersHeader } from './lineKinds';

/** The labels of Gatherer's card page. Those with a word become `@` lines; the others' values stand alone. */
const LABELS: Readonly<Record<string, string>> = {
  'card name': '',
  'mana cost': '',
  types: '',
  'card text': '',
  'p/t': '',
  'converted mana cost': 'mana-value',
  'mana value': 'mana-value',
  'color indicator': 'color',
  'flavor text': 'flavor',
  expansion: 'set',
  rarity: 'rarity',
  'all sets': 'sets',
  'card number': 'number',
  artist: 'artist',
  watermark: 'watermark',
};
const LABEL = new RegExp(`^(${Object.keys(LABELS).join('|')}|loyalty) *: *`, 'i');
const SYMBOLS: Readonly<Record<string, string>> = {
  white: 'W',
  blue: 'U',
  black: 'B',
  red: 'R',
  green: 'G',
  colorless: 'C',
  'variable colorless': 'X',
};

export function isPageLabel(line: string): boolean {
  return LABEL.test(line) || line.startsWith('Illustrated by ');
}

export function startsPastedCard(line: string): boolean {
  return /^card name *:/i.test(line);
}

function restated(piece: Piece, text: string): Piece {
  return { text, span: piece.span };
}

/** A copied mana symbol leaves its color's name behind. */
function costFromNames(text: string): string {
  if (text.includes('{')) return text;
  return text.replace(
    / *(variable colorless|white|blue|black|red|green|colorless|\d+) */gi,
    (_, name: string) => `{${SYMBOLS[name.toLowerCase()] ?? name}}`,
  );
}

function fromLabelled(lines: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  let label = '';
  for (const line of lines) {
    const match = LABEL.exec(line.text);
    if (match) label = match[1]?.toLowerCase() ?? '';
    const value = slicePiece(line, match?.[0].length ?? 0);
    if (value.text === '') continue;
    if (label === 'mana cost') result.push(restated(value, costFromNames(value.text)));
    else if (label === 'loyalty') result.push(restated(value, `Loyalty: ${value.text}`));
    else
      result.push(
        LABELS[label] && !value.text.startsWith('@') ? restated(value, `@${LABELS[label]} ${value.text}`) : value,
      );
  }
  return result;
}

/** The lines of a face pasted from Gatherer, Scryfall or DMwiki, as a card file would have them. */
export function withoutPageFurniture(lines: readonly Piece[]): readonly Piece[] {
  const [first, second] = lines;
  if (first && startsPastedCard(first.text)) return fromLabelled(lines);
  const hasHeading = first?.text.startsWith('《') && second && isDuelMastersHeader(normaliseText(second.text));
  return lines
    .slice(hasHeading ? 1 : 0)
    .map((line) =>
      line.text.startsWith('Illustrated by ') ? restated(line, line.text.replace('Illustrated by', '@artist')) : line,
    );
}
