import { CardText } from '../../cards/cardText';
import { isDuelMastersHeader, isTypeLine } from '../../cards/layout/lineKinds';
import { defineMessages } from '../../text/message';
import { normaliseText } from '../../text/normalise';
import type { FaceRecord } from '../cardRecord';
import { recordOfCard } from '../recordOfCard';
import { at, type Entry, found, unread } from './entry';

const say = defineMessages({
  badHeader: {
    en: 'its first row lacks the civilizations or the cost',
    ja: '表の1行目に文明またはコストがありません',
  },
});

/** The lines of one row of a PukiWiki table, without its links, colors, ruby and footnotes. */
function rowLines(row: string): string[] {
  let text = row.replace(/\(\([^()]*\)\)/g, '').replace(/\[\[([^[\]>]*)(?:>[^[\]]*)?\]\]/g, '$1');
  for (let depth = 0; depth < 4; depth++) text = text.replace(/&\w{1,12}(?:\([^()]*\))?\{([^{}]*)\};?/g, '$1');
  return text
    .replace(/^\||\|[hf]?$/g, '')
    .split('|')
    .map((cell) => cell.replace(/^(?:(?:LEFT|CENTER|RIGHT|(?:BG)?COLOR\([^()]*\)|SIZE\(\d+\)):|~)+|^>$/, ''))
    .join(' ')
    .replace(/'{2,3}|&(?:ref|aname)\([^()]*\);/g, '')
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCodePoint(Number(code)))
    .replaceAll('&nbsp;', ' ')
    .replaceAll('&amp;', '&')
    .split(/&br(?:\(\))?;/)
    .map((line) => line.trim())
    .filter(Boolean);
}

function isRow(line: string): boolean {
  return line.length < 10_000 && /^\|.*\|[hf]?$/.test(line);
}

export function isDmwiki(head: string): boolean {
  const lines = head.slice(0, 1 << 16).split(/\r\n?|\n/);
  return lines.some((line) => isRow(line.trim()) && isDuelMastersHeader(normaliseText(rowLines(line.trim())[0] ?? '')));
}

interface Side {
  readonly lines: string[];
  readonly line: number;
  /** The heading above it, the same object for all sides under one. */
  readonly heading: { readonly text: string };
  readonly startsTable: boolean;
}

function sidesOf(text: string): Side[] {
  const sides: Side[] = [];
  let heading = { text: '' };
  let startsTable = true;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const row = raw.trim();
    if (row.startsWith('*')) heading = { text: normaliseText(row.slice(0, 400)) };
    if (!isRow(row)) startsTable ||= !/^(?:\/\/|\|.*\|c$)/.test(row);
    for (const line of isRow(row) ? rowLines(row) : []) {
      if (startsTable || isDuelMastersHeader(normaliseText(line)))
        sides.push({ lines: [], line: index + 1, heading, startsTable });
      sides.at(-1)?.lines.push(line);
      startsTable = false;
    }
  }
  return sides;
}

/** The halves of a Twinpact share a heading or a table; the sides of a Dragheart or a psychic creature rise in cost. */
function isNextSide(above: FaceRecord, face: FaceRecord, side: Side): boolean {
  const [first, second] = [above, face].map(({ name }) => normaliseText(name));
  if (side.heading.text.replace(/ ?\/ ?/g, '/').includes(`${first}/${second}`)) return true;
  if (!side.startsTable && above.type.includes('クリーチャー') && face.type === '呪文') return true;
  const turnsOver = /ドラグハート|サイキック/;
  return (
    turnsOver.test(above.type) &&
    turnsOver.test(face.type) &&
    /龍解|覚醒|裏返/.test(above.text) &&
    Number(normaliseText(face.cost ?? '')) > Number(normaliseText(above.cost ?? ''))
  );
}

/** The card tables in the source of DMwiki pages. Their other tables and prose are no cards. */
export function* readDmwiki(text: string): Generator<Entry> {
  const cards: { faces: FaceRecord[]; side: Side }[] = [];
  for (const side of sidesOf(text)) {
    const [header = '', type = '', ...rules] = side.lines;
    if (!isDuelMastersHeader(normaliseText(header))) {
      if (isTypeLine(normaliseText(type), 'duel-masters'))
        yield unread(at.line({ line: side.line }), header, say.badHeader());
      continue;
    }
    const [top] = recordOfCard(new CardText(`${header}\n${type}`, 'duel-masters')).faces;
    const face = { name: '', type: '', notes: [], ...top, text: [top?.text, ...rules].join('\n').trim() };
    const last = cards.at(-1);
    const above = last?.faces.at(-1);
    if (above && last?.side.heading === side.heading && isNextSide(above, face, side)) last.faces.push(face);
    else cards.push({ faces: [face], side });
  }
  for (const { faces, side } of cards) yield found({ game: 'duel-masters', faces }, at.line({ line: side.line }));
}
