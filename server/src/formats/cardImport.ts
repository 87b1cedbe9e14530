import type { Language, Message } from '../text/message';
import type { CardRecord } from './cardRecord';
import { printCard, printCardFile } from './printCard';
import type { CardFound, Entry, ImportOptions, Unread } from './read/entry';
import { readEntries } from './read/readEntries';
import { IMPORT_LIMITS, Refusal, refuse } from './refusal';

/** Equal for two printings of one card. */
function identityOf(record: CardRecord): string {
  const faces = record.faces.map((face) => ({ ...face, notes: face.notes.filter(([word]) => word === 'color') }));
  return printCard({ ...record, faces });
}

/** Gathers what a reader finds. Each entry ends up as a card, a reprint of one, or one of `unread`. */
export class CardImport {
  readonly unread: Unread[] = [];
  readonly notes: Message[] = [];
  reprints = 0;
  private readonly cards = new Map<string, CardFound>();

  constructor(private readonly language: Language = 'en') {}

  get count(): number {
    return this.cards.size;
  }

  add(entry: Entry): void {
    if (entry.kind === 'unread') this.unread.push(entry);
    else if (entry.kind === 'note') this.notes.push(entry.note);
    else if (entry.kind === 'card') {
      const identity = identityOf(entry.record);
      const first = this.cards.get(identity);
      if (first) this.reprints++;
      if (!first || (entry.japanese && !first.japanese)) this.cards.set(identity, entry);
    }
    if (this.cards.size + this.unread.length > IMPORT_LIMITS.cards)
      throw new Refusal(refuse.tooManyCards({ limit: IMPORT_LIMITS.cards }));
  }

  records(): CardRecord[] {
    if (this.cards.size + this.unread.length === 0) throw new Refusal(refuse.noCards());
    return Array.from(this.cards.values(), ({ record, japanese }) => (this.language === 'ja' && japanese) || record);
  }

  /** The card file. */
  text(): string {
    return printCardFile(this.records());
  }
}

export function importCards(
  bytes: Uint8Array,
  options: ImportOptions & { readonly language?: Language } = {},
): CardImport {
  const cards = new CardImport(options.language);
  for (const entry of readEntries([bytes], options)) cards.add(entry);
  return cards;
}
