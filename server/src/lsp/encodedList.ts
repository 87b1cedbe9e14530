import { type Message, type MessageWriter, StreamMessageWriter } from 'vscode-languageserver/node';

/** JSON text with one character for each byte of its UTF-8. Such strings are joined and written by plain copying. */
export type Encoded = string;

/** A few quotes and dashes are escaped, since a client decodes pure ASCII several times faster. */
export function encode(value: unknown): Encoded {
  const json = JSON.stringify(value).replace(/[‘-”—]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
  return Buffer.from(json).toString('latin1');
}

const PLACEHOLDER = '\0encoded list';
let spliced: EncodedList[] | undefined;

/**
 * A JSON array whose items are already encoded. An edit changes few of a large file's diagnostics, and encoding the
 * rest again would take longer than checking the edit.
 */
export class EncodedList {
  /** Each part is one item, or several with commas between them. */
  constructor(private readonly parts: readonly Encoded[]) {}

  get text(): Encoded {
    return `[${this.parts.join(',')}]`;
  }

  toJSON(): unknown {
    spliced?.push(this);
    return spliced ? PLACEHOLDER : JSON.parse(Buffer.from(this.text, 'latin1').toString());
  }
}

function encodeMessage(message: Message): Uint8Array {
  const lists: EncodedList[] = [];
  let json: string;
  try {
    spliced = lists;
    json = JSON.stringify(message);
  } finally {
    spliced = undefined;
  }
  if (lists.length === 0) return Buffer.from(json);
  const pieces = Buffer.from(json).toString('latin1').split(JSON.stringify(PLACEHOLDER));
  return Buffer.from(pieces.map((piece, index) => piece + (lists[index]?.text ?? '')).join(''), 'latin1');
}

/** Writes an `EncodedList` as it is. Any other writer gets the plain array from its `toJSON`. */
export function splicingWriter(stream: NodeJS.WritableStream): MessageWriter {
  const contentTypeEncoder = { name: 'application/json', encode: async (message: Message) => encodeMessage(message) };
  return new StreamMessageWriter(stream, { contentTypeEncoder });
}
