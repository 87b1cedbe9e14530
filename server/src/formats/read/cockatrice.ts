import { type CardRecord, magicCard } from '../cardRecord';
import { type FlatCard, readFlatCard } from '../flatCard';
import { at, type Entry } from './entry';
import { child, XmlCutter, type XmlElement } from './xml';

interface Listed {
  readonly flat: FlatCard;
  readonly line: number;
  readonly side: string;
  readonly isToken: boolean;
  readonly related: readonly { readonly name: string; readonly transforms: boolean }[];
}

/** Version 4 keeps under `prop` what version 3 has on the card itself. */
function readListed(card: XmlElement): Listed {
  const field = (name: string): string => (child(card, name) ?? child(child(card, 'prop'), name))?.text.trim() ?? '';
  const set = child(card, 'set');
  const colors = field('colors') + card.children.map((inner) => (inner.name === 'color' ? inner.text : '')).join('');
  const isToken = /^(?:1|true)$/.test(field('token'));
  const flat: FlatCard = {
    name: field('name'),
    cost: field('manacost'),
    type: field('type') || field('maintype'),
    // Some exporters end the text with the other face's name.
    text: field('text').replace(/(?:^|\n)-{3,}\s*\((?:Front|Back)\):.*$/, ''),
    pt: field('pt'),
    loyalty: field('loyalty'),
    defense: field('defense'),
    civilization: field('civilization'),
    race: field('race'),
    color:
      field('manacost') === '' && field('layout') !== 'flip' && !/\bland\b(?!.*creature)/i.test(field('type'))
        ? colors.replace(/[^WUBRG]/g, '')
        : '',
    layout: field('layout'),
    rarity: set?.attributes.rarity ?? '',
    set: field('set'),
    number: set?.attributes.num ?? '',
    cardwright: field('cardwright'),
  };
  const related = card.children
    .filter((inner) => inner.name === 'related')
    .map(({ text, attributes }) => ({ name: text.trim(), transforms: attributes.attach === 'transform' }));
  return { flat, line: card.line, side: field('side'), isToken, related };
}

/** `related` also names tokens and meld partners. Version 3 has no sides: a back points at its front and has no cost. */
function isBackOf(back: Listed, front: Listed, transforms: boolean): boolean {
  if (back === front || front.side === 'back' || front.flat.layout === 'meld' || back.isToken !== front.isToken)
    return false;
  if (back.side !== '') return back.side === 'back';
  const pointsBack = back.related.some(({ name }) => name === front.flat.name);
  return (transforms || pointsBack) && Boolean(front.flat.cost) && !back.flat.cost;
}

function bothFaces(front: CardRecord, back: CardRecord, layout: string | undefined): CardRecord {
  const backs = back.faces.map((face) => ({
    ...face,
    notes: face.notes.filter(([word]) => word !== 'set' && word !== 'number'),
  }));
  return {
    ...magicCard([...front.faces, ...backs], layout),
    keywords: [...(front.keywords ?? []), ...(back.keywords ?? [])],
  };
}

/** A Cockatrice card database, version 3 or 4. */
export function* readCockatrice(chunks: Iterable<string>): Generator<Entry> {
  const cutter = new XmlCutter('card');
  const cards: Listed[] = [];
  for (const chunk of chunks) {
    for (const element of cutter.write(chunk)) cards.push(readListed(element));
    yield { kind: 'pause' };
  }
  cutter.end();

  const byName = new Map(cards.map((card) => [card.flat.name, card]));
  const backs = new Map<Listed, Listed>();
  for (const [index, front] of cards.entries()) {
    for (const { name, transforms } of front.related) {
      const back = cards[index + 1]?.flat.name === name ? cards[index + 1] : byName.get(name);
      if (back && !backs.has(front) && isBackOf(back, front, transforms)) backs.set(front, back);
    }
  }
  const joined = new Set(backs.values());
  const read = ({ flat, line }: Listed): Entry => readFlatCard(flat, at.line({ line }));
  for (const card of cards) {
    if (joined.has(card)) continue;
    const other = backs.get(card);
    const [front, back] = [read(card), other && read(other)];
    if (front.kind === 'card' && back?.kind === 'card')
      yield { kind: 'card', record: bothFaces(front.record, back.record, card.flat.layout) };
    else yield* back ? [front, back] : [front];
  }
}
