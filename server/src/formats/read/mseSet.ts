import { decodeText } from '../../text/decode';
import { defineMessages } from '../../text/message';
import { type CardRecord, textLines } from '../cardRecord';
import { Refusal } from '../refusal';
import { at, type Entry, found, type ImportOptions, unread } from './entry';
import { type MseFields, readMseCard, untagged } from './mseCard';

const say = defineMessages({
  otherGame: {
    en: 'This Magic Set Editor set is for the game "{game}". Only Magic sets can be imported.',
    ja: 'この Magic Set Editor のセットは「{game}」用です。取り込めるのはマジックのセットだけです。',
  },
  missingPart: {
    en: 'the set keeps it in a file of that name, which is missing; import the whole .mse-set',
    ja: 'この名前のファイルがセットにありません。.mse-set 全体を取り込んでください',
  },
});

interface Block {
  readonly key: string;
  readonly value: string;
  readonly line: number;
  readonly fields: Map<string, string>;
}

export function isMseSet(head: string): boolean {
  return /^mse[ _]version:/m.test(head.slice(0, 1000));
}

/** Keys nest by tabs, and a value of several lines stands indented under its key. Newer versions write `_` for a space. */
function readBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let field = '';
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fields = blocks.at(-1)?.fields;
    const colon = line.indexOf(':');
    if (line.startsWith('\t\t')) {
      const above = fields?.get(field);
      fields?.set(field, above ? `${above}\n${line.slice(2)}` : line.slice(2));
    } else if (colon > 0 && !line.trimStart().startsWith('#')) {
      field = line.slice(0, colon).trim().replaceAll('_', ' ');
      const value = line.slice(colon + 1).trim();
      if (line.startsWith('\t')) fields?.set(field, value);
      else blocks.push({ key: field, value, line: index + 1, fields: new Map() });
    }
  }
  return blocks;
}

/** A set's own keyword by its name in lower case, if it is a name with at most a number or a cost. */
function keywordLine(fields: MseFields): [name: string, line: string][] {
  const [, name, kind] =
    /^([^<>:]{1,60}?) ?(?:<atom-param>(number|cost|mana)<\/atom-param>)?$/.exec(fields.get('match') ?? '') ?? [];
  const parameter = kind && (kind === 'number' ? 'N' : 'COST');
  const reminder = untagged(fields.get('reminder') ?? '').replaceAll('{param1}', parameter ?? '{param1}');
  // Lower case in braces is a script.
  if (!name || !reminder || /\{ *[a-z]/.test(reminder) || /pseudo|action/.test(fields.get('mode') ?? '')) return [];
  return [[name.toLowerCase(), `keyword ${name}${parameter ? ` ${parameter}` : ''}: ${reminder}`]];
}

function withKeywords(record: CardRecord, keywords: ReadonlyMap<string, string>): CardRecord {
  const used = record.faces
    .flatMap((face) => textLines(face.text))
    .flatMap((line) => line.toLowerCase().split(','))
    .map((phrase) => phrase.split(/[\d{(.]/, 1)[0]?.trim() ?? '');
  return { ...record, keywords: used.flatMap((name) => keywords.get(name) ?? []) };
}

/** The `set` file of a Magic Set Editor package. */
export function* readMseSet(text: string, { readPart }: ImportOptions): Generator<Entry> {
  const blocks: Block[] = [];
  const included = new Set<string>();
  for (const block of readBlocks(text)) {
    if (block.key !== 'include file') blocks.push(block);
    else if (!included.has(block.value)) {
      included.add(block.value);
      const part = readPart?.(block.value);
      if (!part) yield unread(at.line({ line: block.line }), block.value, say.missingPart());
      else for (const inner of readBlocks(decodeText(part))) blocks.push({ ...inner, line: block.line });
    }
  }
  const top = (key: string): Block | undefined => blocks.find((block) => block.key === key);
  const game = top('game')?.value ?? 'magic';
  if (!/magic|mtg/i.test(game)) throw new Refusal(say.otherGame({ game: game.slice(0, 80) }));
  const keywords = new Map(blocks.flatMap((block) => (block.key === 'keyword' ? keywordLine(block.fields) : [])));
  const defaults = [
    ['stylesheet', top('stylesheet')?.value ?? ''],
    ['set code', top('set info')?.fields.get('set code') ?? ''],
  ] as const;
  for (const { key, fields, line } of blocks) {
    if (key === 'card')
      yield found(withKeywords(readMseCard(new Map([...defaults, ...fields])), keywords), at.line({ line }));
  }
}
