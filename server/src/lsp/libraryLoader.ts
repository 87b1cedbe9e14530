import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { appendFile, mkdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { version } from '../../../package.json';
import type { CardLibrary } from '../cards/library';
import { type LibraryCard, LibraryIndex } from '../formats/libraryIndex';
import { LineCutter } from '../formats/read/jsonValues';
import { Refusal, refuse } from '../formats/refusal';
import { cardsPath, fileChunks, type Pacing, paced, readCardsFrom } from './libraryFiles';

export interface LibraryOptions extends Pacing {
  readonly cacheFolder?: string | undefined;
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library', 'Caches') : join(homedir(), '.cache');
  return join(XDG_CACHE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || usual, 'cardwright');
}

function* linesOf(path: string): Generator<string> {
  const [decoder, cutter] = [new TextDecoder(), new LineCutter()];
  for (const chunk of fileChunks(path)) {
    for (const { text } of cutter.write(decoder.decode(chunk, { stream: true }))) yield text;
  }
}

/** A cache is its stamp, a card on each line, and the stamp again to show that it is whole. */
async function readCache(
  path: string,
  stamp: string,
  signal: AbortSignal | undefined,
): Promise<LibraryIndex | undefined> {
  const index = new LibraryIndex();
  const lines = linesOf(path);
  let isWhole = false;
  try {
    if (lines.next().value !== stamp) return undefined;
    const take = (line: string): void => {
      isWhole = line === stamp;
      if (!isWhole) index.add(JSON.parse(line) as LibraryCard);
    };
    await paced(lines, take, () => signal?.throwIfAborted());
  } catch {
    // A missing or damaged cache is made again.
    return undefined;
  } finally {
    lines.return(undefined);
  }
  return isWhole ? index : undefined;
}

let writes = 0;

async function writeCache(path: string, stamp: string, cards: readonly LibraryCard[]): Promise<void> {
  const temporary = `${path}.${process.pid}-${writes++}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await appendFile(temporary, `${stamp}\n`, { flag: 'w' });
    for (let from = 0; from < cards.length; from += 1000) {
      await appendFile(
        temporary,
        cards
          .slice(from, from + 1000)
          .map((card) => `${JSON.stringify(card)}\n`)
          .join(''),
      );
    }
    await appendFile(temporary, `${stamp}\n`);
    await rename(temporary, path);
  } catch {
    // With nowhere to cache it, the library still works and is indexed again next time.
    await rm(temporary, { force: true }).catch(() => undefined);
  }
}

/** Indexes a bulk file without holding up other work, or reads its index from the cache. Rejects with a `Refusal`. */
export async function loadLibrary(given: string, options: LibraryOptions = {}): Promise<CardLibrary> {
  const path = resolve(cardsPath(given));
  const { size, mtimeMs } = statSync(path);
  const stamp = JSON.stringify({ version, size, mtimeMs });
  const name = `library-${createHash('sha256').update(path).digest('hex').slice(0, 24)}.jsonl`;
  const cache = join(options.cacheFolder ?? userCacheFolder(), name);
  const cached = await readCache(cache, stamp, options.signal);
  if (cached) return cached;

  const index = new LibraryIndex();
  await readCardsFrom(path, options, (entry) => {
    if (entry.kind === 'card') index.addFound(entry);
  });
  if (index.cards.length === 0) throw new Refusal(refuse.noCards());
  await writeCache(cache, stamp, index.cards);
  return index;
}
