import { join } from 'node:path';
import { LineIndex, type Position } from '../../server/src/text/lines';
import { fileUri, type LspClient } from '../../server/test/support/lspClient';
import { timed } from './measure';

/** Types in the rules text of cards all over a file. No two edits leave the same text. */
export class Typist {
  readonly uri: string;
  /** How many diagnostics the last answer had. */
  diagnostics = 0;
  private readonly places: Position[];
  private edits = 0;

  constructor(
    private readonly server: LspClient,
    root: string,
    name: string,
    text: string,
  ) {
    this.uri = fileUri(join(root, name));
    const lines = new LineIndex(text);
    this.places = [...text.matchAll(/\b(?:creature|card|damage)\b(?=.*\..*$)/gm)].map(({ index }) =>
      lines.position(index),
    );
    server.open(this.uri, text, name.split('.').at(-1));
  }

  async check(): Promise<void> {
    this.diagnostics = (await this.server.diagnostics(this.uri)).length;
  }

  /** A place in some card's rules text. */
  place(index: number): Position {
    return this.places[(index * 7919) % this.places.length] ?? { line: 0, character: 0 };
  }

  /** The time from one keystroke to its diagnostics. */
  edit(): Promise<number> {
    const start = this.place(this.edits++);
    return timed(() => {
      this.server.change(this.uri, 'x', { start, end: start });
      return this.check();
    });
  }
}

const WARM_UP = 20;
const EDITS = 150;

/** Each typist's times. They take turns, so that a busy moment falls on all alike. */
export async function typeInTurns(typists: readonly Typist[]): Promise<number[][]> {
  const times = typists.map((): number[] => []);
  for (const typist of typists) await typist.check();
  for (let count = 0; count < WARM_UP + EDITS; count++) {
    for (const [index, typist] of typists.entries()) times[index]?.push(await typist.edit());
  }
  return times.map((each) => each.slice(WARM_UP));
}
