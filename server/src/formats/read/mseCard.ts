import { type CardRecord, type FaceRecord, magicCard } from '../cardRecord';
import { faceOfFields } from '../flatCard';
import { bracedCost, colorLetters } from '../manaCost';

export type MseFields = ReadonlyMap<string, string>;

/** Magic Set Editor's tagged text as plain text. It writes a literal `<` as the character 1. */
export function untagged(text: string): string {
  return text
    .replace(/<sym(?:-auto)?>([^<]*)<\/sym(?:-auto)?>/g, (_, symbols: string) =>
      symbols.replace(/[^\s,:]+/g, bracedCost),
    )
    .replace(/<atom-(?:card|leg)name>(?:<\/?nospellcheck>)*<\/atom-/g, '~<')
    .replace(/<[^<>]*>/g, '')
    .replaceAll('\u0001', '<')
    .trim();
}

/** The layout that the name of a frame shows. */
export function layoutOfFrame(frame: string, faces: readonly FaceRecord[]): string {
  if (/split|fuse|aftermath/.test(frame)) return 'split';
  const named = /adventure|flip|transform|modal/.exec(frame)?.[0];
  if (named || !/double|dfc/.test(frame)) return named ?? '';
  return faces[1]?.cost ? 'modal' : 'transform';
}

/** Writers put flavor in the rules box as a line in italics. Reminder text is in parentheses. */
const FLAVOR_LINE = /^<i(?:-flavor)?>(?!(?:<[^<>]*>|\s)*\()(?:(?!<\/i(?:-flavor)?>).)*<\/i(?:-flavor)?>\s*$/;

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

/** Planeswalker frames keep the costs apart, beside either a field for each ability or the lines of the rules text. */
function withLoyaltyCosts(fields: MseFields, lines: readonly string[], levels: readonly number[]): string[] {
  const apart = levels.map((level) => untagged(fields.get(`level ${level} text`) ?? ''));
  return (apart.some(Boolean) ? apart : lines).map((line, index) => {
    const cost = untagged(fields.get(`loyalty cost ${levels[index]}`) ?? '');
    return cost && line && !/^\[?[-+−–]?[\dX]+\]?:/.test(line) ? `${cost}: ${line}` : line;
  });
}

/** What levelers and other frames keep in the fields of faces that the card does not have. */
function furtherBoxes(fields: MseFields, from: number): string[] {
  const plain = (key: string): string => untagged(fields.get(key) ?? '');
  return [2, 3]
    .filter((box) => box >= from)
    .flatMap((box) => {
      const level = plain(`level ${box - 1}`);
      const power = level && plain(`power ${box}`);
      return [level && `LEVEL ${level}`, power && `${power}/${plain(`toughness ${box}`)}`, plain(`rule text ${box}`)];
    });
}

function readFace(fields: MseFields, index: number, count: number, frame: string): FaceRecord {
  const tagged = (key: string, face = index): string => fields.get(face === 0 ? key : `${key} ${face + 1}`) ?? '';
  const plain = (key: string): string => untagged(tagged(key));
  const isWalker = (face: number): boolean => /planeswalker/i.test(tagged('super type', face));
  const written = (tagged('rule text') || tagged('special text')).split('\n');
  let lines = written.filter((line) => !FLAVOR_LINE.test(line)).map(untagged);
  if (isWalker(index) || (index === 0 && !isWalker(1) && !lines.some(Boolean))) {
    const shared = count > 1 && isWalker(0) && isWalker(1);
    lines = withLoyaltyCosts(fields, lines, shared ? LEVELS.slice(index * 4, index * 4 + 4) : LEVELS);
  }
  const hasIndicator = plain('casting cost') === '' && !/land/i.test(plain('super type')) && !frame.includes('flip');
  return faceOfFields({
    name: plain('name'),
    cost: plain('casting cost').replace(/\s/g, ''),
    type: plain('super type') || plain('type'),
    subtype: plain('sub type'),
    text: [...lines, ...(index === count - 1 ? furtherBoxes(fields, count + 1) : [])].join('\n').trim(),
    power: plain('power'),
    toughness: plain('toughness'),
    loyalty: isWalker(index) || /battle/i.test(plain('super type')) ? plain('loyalty') : '',
    color: hasIndicator ? colorLetters('', `${plain('indicator')} ${plain('card color')}`).join('') : '',
    // The default rarity is left out of the file.
    rarity: index === 0 ? plain('rarity') || 'common' : '',
    set: index === 0 ? plain('set code') : '',
    artist: plain('illustrator'),
    flavor: untagged([...written.filter((line) => FLAVOR_LINE.test(line)), tagged('flavor text')].join('\n')),
  });
}

export function readMseCard(fields: MseFields): CardRecord {
  const frame = fields.get('stylesheet') ?? '';
  const count = [2, 3].findIndex((face) => untagged(fields.get(`name ${face}`) ?? '') === '') + 1 || 3;
  const faces = Array.from({ length: count }, (_, index) => readFace(fields, index, count, frame));
  return magicCard(faces, layoutOfFrame(frame, faces));
}
