import { LIMITS } from '../../text/limits';
import { IMPORT_LIMITS, megabytes, Refusal, refuse } from '../refusal';

/** The text of a value that may be a card. */
export interface JsonValue {
  readonly text: string;
  readonly line: number;
  /** Whether it stands where only cards do, so that anything else there is worth reporting. */
  readonly mustBeCard: boolean;
}

interface Container {
  readonly isArray: boolean;
  readonly key: string;
  readonly holds: 'cards' | 'anything' | 'nothing';
}

const [LINE_FEED, QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [
  10, 34, 92, 91, 93, 123, 125,
];

function checkLength(length: number, line: number): void {
  if (length > IMPORT_LIMITS.valueLength)
    throw new Refusal(refuse.valueTooLarge({ line, megabytes: megabytes(IMPORT_LIMITS.valueLength) }));
}

/**
 * Cuts the objects out of a document's lists of cards, so that a bulk file is never in memory whole and a damaged card
 * spoils no other. An outermost object with no such list is itself a value.
 */
export class JsonCutter {
  private readonly open: Container[] = [];
  private line = 1;
  private inString = false;
  private escaped = false;
  private lastString = '';
  /** The value being cut out, and how many containers were open around it. */
  private cut: { text: string; line: number; depth: number; mustBeCard: boolean } | undefined;

  write(chunk: string): JsonValue[] {
    const values: JsonValue[] = [];
    let [cutFrom, stringFrom] = [0, 0];
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === LINE_FEED) this.line++;
      if (this.inString) {
        if (this.escaped) this.escaped = false;
        else if (code === BACKSLASH) this.escaped = true;
        else if (code === QUOTE) {
          this.inString = false;
          this.keepString(chunk, stringFrom, at);
        }
      } else if (code === QUOTE) {
        this.inString = true;
        this.lastString = '';
        stringFrom = at + 1;
      } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
        if (this.enter(code === OPEN_ARRAY)) cutFrom = at;
      } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
        if (this.open.pop()?.isArray !== (code === CLOSE_ARRAY)) throw this.damaged();
        if (this.cut?.depth === this.open.length) {
          values.push({ ...this.cut, text: this.cut.text + chunk.slice(cutFrom, at + 1) });
          this.cut = undefined;
        }
      }
    }
    if (this.inString) this.keepString(chunk, stringFrom, chunk.length);
    if (this.cut) {
      this.cut.text += chunk.slice(cutFrom);
      checkLength(this.cut.text.length, this.cut.line);
    }
    return values;
  }

  end(): void {
    if (this.open.length > 0) throw this.damaged();
  }

  private get isInsideCard(): boolean {
    return (this.cut?.depth ?? 0) > 0;
  }

  private keepString(chunk: string, from: number, to: number): void {
    if (!this.isInsideCard && this.lastString.length < 20)
      this.lastString += chunk.slice(from, Math.min(to, from + 20));
  }

  /** Whether a value to cut out starts here. */
  private enter(isArray: boolean): boolean {
    const { open, line } = this;
    if (open.length >= LIMITS.nesting) throw new Refusal(refuse.tooDeep({ line, limit: LIMITS.nesting }));
    const parent = open.at(-1);
    const key = parent?.isArray === false ? this.lastString : '';
    let holds: Container['holds'] = 'nothing';
    if (isArray && !this.isInsideCard) {
      if (!parent || /^(?:data|cards|tokens)$/.test(key)) holds = 'cards';
      else if (parent.key === 'data') holds = 'anything';
    }
    const startsValue = !isArray && parent?.holds !== 'nothing';
    if (holds !== 'nothing') this.cut = undefined;
    if (startsValue) this.cut = { text: '', line, depth: open.length, mustBeCard: parent?.holds === 'cards' };
    open.push({ isArray, key, holds });
    return startsValue;
  }

  private damaged(): Refusal {
    return new Refusal(refuse.damaged({ format: 'JSON', line: this.line }));
  }
}

/** Cuts JSON Lines into lines. */
export class LineCutter {
  private rest = '';
  private line = 1;

  write(chunk: string): JsonValue[] {
    const [first, ...others] = chunk.split('\n');
    const lines = [this.rest + first, ...others];
    this.rest = lines.pop() ?? '';
    const values = lines.map((text) => ({ text, line: this.line++, mustBeCard: true }));
    checkLength(this.rest.length, this.line);
    return values.filter(({ text }) => text.trim() !== '');
  }
}
