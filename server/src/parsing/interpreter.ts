import { sameMeaning } from '../model/nodes';
import { LIMITS } from '../text/limits';
import { type Mapped, sourceSpan, standIn } from '../text/normalise';
import type { Span } from '../text/span';
import { isWordCode, lower, squeeze } from './fold';
import {
  bodyOf,
  type GrammarNode,
  type Input,
  type Parser,
  type Reading,
  type ReadingContext,
  type Repetition,
  type Rule,
  type Sequence,
  type Word,
  type Words,
} from './grammar';
import { NO_INITIAL, optionsAt, wordsAt } from './initials';

/** A point that the reader reached: it went on to try `sequence.items[index]` at `at`. */
export interface Stop {
  readonly sequence: Sequence;
  readonly index: number;
  readonly at: number;
}

/** The text has too many readings or is nested too deeply. */
export class OverBudget extends Error {}

type Readings = readonly Reading<unknown>[];
const NONE: Readings = [];
const IN_PROGRESS: Readings = [];

/** Reads one text, keeping every reading and the furthest point reached. */
export class Interpreter implements Input {
  readonly text: string;
  readonly cased: string;
  /** How far any reading got, the middle of a fixed phrase included. */
  furthest = 0;
  /** Fixed phrases that broke off at `furthest`, with the length that matched. */
  brokenOff: [Word, number][] = [];
  stops: Stop[] = [];
  private readonly origins: readonly number[];
  private readonly memo: (Map<number, Readings> | undefined)[] = [];
  private steps = 0;
  private depth = 0;

  /** Completion sets `keepStopsFrom`, to see the stops before the furthest too. */
  constructor(
    private readonly source: Mapped,
    readonly context: ReadingContext,
    private readonly keepStopsFrom = Number.POSITIVE_INFINITY,
  ) {
    const { cased, origins } = squeeze(source.text);
    this.cased = cased;
    this.text = lower(cased);
    this.origins = origins;
  }

  /** The different readings that use up the whole text. */
  readAll<T>(parser: Parser<T>): T[] {
    const whole = this.read(parser, 0).filter((reading) => reading.end === this.text.length);
    return merge(whole).map((reading) => reading.value as T);
  }

  span(from: number, to: number): Span {
    const last = this.text.charCodeAt(to - 1) === 32 ? to - 2 : to - 1;
    const start = this.origins[from] ?? this.source.text.length;
    return sourceSpan(this.source, start, last < from ? start : (this.origins[last] ?? start) + 1);
  }

  readInstead<T>(parser: Parser<T>, text: string, span: Span): T[] {
    const inner = new Interpreter(standIn(text, span), this.context);
    inner.steps = this.steps;
    inner.depth = this.depth;
    const values = inner.readAll(parser);
    this.steps = inner.steps;
    return values;
  }

  private read(node: GrammarNode, at: number): Readings {
    if (++this.steps > LIMITS.readingSteps) throw new OverBudget();
    switch (node.type) {
      case 'words':
        return this.readWords(node, at);
      case 'sequence':
        return this.readSequence(node, 0, at, undefined, undefined) ?? NONE;
      case 'choice': {
        let all = NONE;
        for (const option of optionsAt(node, this.initial(at))) {
          const readings = this.read(option, at);
          if (readings.length > 0) all = all.length === 0 ? readings : all.concat(readings);
        }
        return all;
      }
      case 'rule':
        return this.readRule(node, at);
      case 'repetition':
        return this.readRepetition(node, at);
      case 'place': {
        const readings = this.read(node.inner, at);
        if (readings.length === 0) return NONE;
        return readings.map(({ end, value }) => ({ end, value: node.build(value as never, this.span(at, end)) }));
      }
      case 'token': {
        const readings = node.scan(this, at);
        if (readings.length === 0) return NONE;
        return readings.filter(({ end }) => !this.isInsideWord(end)).map(({ end, value }) => this.arrive(end, value));
      }
    }
  }

  private initial(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : NO_INITIAL;
  }

  private isInsideWord(at: number): boolean {
    return at < this.text.length && isWordCode(this.text.charCodeAt(at)) && isWordCode(this.text.charCodeAt(at - 1));
  }

  private arrive(at: number, value: unknown): Reading<unknown> {
    const end = this.initial(at) === 32 ? at + 1 : at;
    if (!this.isInsideWord(end)) this.reach(end);
    return { end, value };
  }

  private reach(at: number): void {
    if (at <= this.furthest) return;
    this.furthest = at;
    if (this.brokenOff.length > 0) this.brokenOff = [];
    if (this.stops.length > 0 && this.keepStopsFrom === Number.POSITIVE_INFINITY) this.stops = [];
  }

  private readWords(node: Words, at: number): Readings {
    const { text } = this;
    let found: Reading<unknown>[] | undefined;
    for (const word of wordsAt(node, NO_INITIAL)) {
      found ??= [];
      found.push({ end: at, value: word.value });
    }
    if (at >= text.length) return found ?? NONE;
    for (const word of wordsAt(node, text.charCodeAt(at))) {
      const { folded } = word;
      const most = Math.min(folded.length, text.length - at);
      let length = 1;
      while (length < most && folded.charCodeAt(length) === text.charCodeAt(at + length)) length++;
      if (length === folded.length && (node.glued || !this.isInsideWord(at + length))) {
        found ??= [];
        found.push(this.arrive(at + length, word.value));
      } else if (length > 2 && at + length >= this.furthest) {
        this.breakOff(word, at, length);
      }
    }
    return found ?? NONE;
  }

  /** Notes how many whole words of a fixed phrase were there. */
  private breakOff(word: Word, at: number, matched: number): void {
    let length = matched;
    while (length > 0 && isWordCode(word.folded.charCodeAt(length - 1))) length--;
    if (length === 0 || at + length < this.furthest) return;
    this.reach(at + length);
    this.brokenOff.push([word, length]);
  }

  private readSequence(
    node: Sequence,
    index: number,
    at: number,
    values: Values | undefined,
    found: Reading<unknown>[] | undefined,
  ): Reading<unknown>[] | undefined {
    const item = node.items[index];
    if (!item) {
      const value = node.build(...(listOf(values) as never[]));
      if (value === undefined && node.rejects) return found;
      if (!found) return [{ end: at, value }];
      found.push({ end: at, value });
      return found;
    }
    if (index > 0) this.noteStop(node, index, at);
    let all = found;
    for (const reading of this.read(item, at)) {
      const next = node.kept[index] ? { value: reading.value, before: values } : values;
      all = this.readSequence(node, index + 1, reading.end, next, all);
    }
    return all;
  }

  private noteStop(sequence: Sequence, index: number, at: number): void {
    if (at === this.furthest || at >= this.keepStopsFrom) this.stops.push({ sequence, index, at });
  }

  private readRule(rule: Rule, at: number): Readings {
    let memo = this.memo[at];
    if (!memo) {
      memo = new Map();
      this.memo[at] = memo;
    }
    const known = memo.get(rule.id);
    if (known === IN_PROGRESS) throw new Error(`A grammar rule starts with itself: ${rule.define}`);
    if (known) return known;
    if (++this.depth > LIMITS.nesting) throw new OverBudget();
    memo.set(rule.id, IN_PROGRESS);
    const readings = merge(this.read(bodyOf(rule), at));
    memo.set(rule.id, readings);
    this.depth--;
    return readings;
  }

  private readRepetition(node: Repetition, at: number): Readings {
    const all: Reading<unknown>[] = [];
    let front = this.read(node.first, at).map(({ end, value }) => ({ end, value: [value] }));
    while (front.length > 0) {
      const longer: typeof front = [];
      for (const list of merge(front)) {
        all.push(list);
        this.noteStop(node.next, 0, list.end);
        for (const { end, value } of this.read(node.next, list.end)) {
          if (end > list.end) longer.push({ end, value: [...list.value, value] });
        }
      }
      if (longer.length > MOST_READINGS) throw new OverBudget();
      front = longer;
    }
    return all;
  }
}

/** Merging is quadratic, so a text with more readings of one phrase than this is given up. */
const MOST_READINGS = 600;

interface Values {
  readonly value: unknown;
  readonly before: Values | undefined;
}

function listOf(values: Values | undefined): unknown[] {
  const list: unknown[] = [];
  for (let link = values; link; link = link.before) list.push(link.value);
  return list.reverse();
}

function merge<T>(readings: readonly Reading<T>[]): readonly Reading<T>[] {
  if (readings.length < 2) return readings;
  if (readings.length > MOST_READINGS) throw new OverBudget();
  const kept: Reading<T>[] = [];
  for (const reading of readings) {
    if (!kept.some((other) => other.end === reading.end && sameMeaning(other.value, reading.value))) kept.push(reading);
  }
  return kept;
}
