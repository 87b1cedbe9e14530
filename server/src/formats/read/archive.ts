import { Gunzip, unzipSync } from 'fflate';
import { LIMITS } from '../../text/limits';
import { defineMessages } from '../../text/message';
import { megabytes, Refusal } from '../refusal';
import { slices } from './chunks';

const say = defineMessages({
  damaged: {
    en: 'The archive is damaged or cut short. Save or download it again.',
    ja: '圧縮ファイルが壊れているか、途中で切れています。保存またはダウンロードし直してください。',
  },
  tooLarge: {
    en: 'The archive unpacks to more than the limit of {megabytes} MB. If it is a bulk file, unpack it and import what is inside.',
    ja: '圧縮ファイルの展開後の大きさが上限の {megabytes} MB を超えます。一括データの場合は、展開してから取り込んでください。',
  },
});

function tooLarge(): Refusal {
  return new Refusal(say.tooLarge({ megabytes: megabytes(LIMITS.unpackedBytes) }));
}

function unpacking<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say.damaged());
  }
}

/** A zip file, of which only the parts asked for are unpacked. */
export class Archive {
  readonly names: string[] = [];

  constructor(private readonly bytes: Uint8Array) {
    this.read((name) => this.names.push(name) < 0);
  }

  /** A part never grows past its stated size, so those sizes can be checked before anything is unpacked. */
  read(isWanted: (name: string) => boolean): Map<string, Uint8Array> {
    const wanted = new Set<string>();
    let [total, count] = [0, 0];
    return unpacking(() => {
      unzipSync(this.bytes, {
        filter: ({ name, size, originalSize }) => {
          // Each entry takes 46 bytes of the directory, whatever count the archive states.
          if (++count * 46 > this.bytes.length) throw new Refusal(say.damaged());
          if (!isWanted(name)) return false;
          total += Math.max(size, originalSize);
          if (total > LIMITS.unpackedBytes) throw tooLarge();
          if (size > originalSize * 1.1 + 100) throw new Refusal(say.damaged());
          wanted.add(name);
          return false;
        },
      });
      return new Map(Object.entries(unzipSync(this.bytes, { filter: ({ name }) => wanted.has(name) })));
    });
  }
}

/** Card data packs to about a tenth. A stream is never held whole, so it may pass the limit at such a ratio. */
const PLAUSIBLE_RATIO = 40;

export function* gunzipped(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const gunzip = new Gunzip((data) => ready.push(data));
  let [packed, unpacked] = [0, 0];
  for (const slice of slices(chunks, 1 << 14)) {
    unpacking(() => gunzip.push(slice));
    packed += slice.length;
    for (const data of ready.splice(0)) {
      unpacked += data.length;
      if (unpacked > Math.max(LIMITS.unpackedBytes, packed * PLAUSIBLE_RATIO)) throw tooLarge();
      yield data;
    }
  }
  unpacking(() => gunzip.push(new Uint8Array(), true));
  yield* ready;
}
