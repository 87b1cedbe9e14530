import { isWordCode, lower } from '../../parsing/fold';
import { normaliseText } from '../../text/normalise';
import type { UsualText } from './usualText';

/** The form in which texts are compared here. For a usual line it has the same length as the line. */
export function shapeOf(text: string): string {
  return lower(normaliseText(text)).replace(/\d/g, '0').replace(/ +/g, ' ');
}

interface UsualLine {
  readonly text: string;
  readonly shape: string;
  readonly kind: keyof UsualText;
  readonly weight: number;
}

const known = new Map<UsualText, readonly UsualLine[]>();

function linesOf(usual: UsualText): readonly UsualLine[] {
  const lines =
    known.get(usual) ??
    (['openings', 'statics', 'effects'] as const).flatMap((kind) =>
      usual[kind].split('\n').map((text, rank) => ({ text, shape: shapeOf(text), kind, weight: 1 / (4 + rank) })),
    );
  known.set(usual, lines);
  return lines;
}

function isInsideWord(text: string, at: number): boolean {
  return isWordCode(text.charCodeAt(at - 1)) && isWordCode(text.charCodeAt(at));
}

/** The end of a sentence, a cost or a trigger. */
const BEFORE_EFFECT = /[.:•。] ?|(?<=^(?:when|at |if )[^.]*), ?|(?<=時|とき|たび|に|なら)、/g;

/** How much more a continuation counts for each further character of context that it shares. */
const CONTEXT_BONUS = 1.5;
const MOST_CONTEXT = 24;
const LONGEST_PHRASE = 50;

export interface Ending {
  /** The whole usual line, and how much of it is typed. */
  readonly line: string;
  readonly typed: number;
  readonly score: number;
}

/** How the usual lines go on after what an ability has so far. */
export class Likelihood {
  /** The usual lines that the clause so far begins. */
  readonly endings: Ending[] = [];
  private readonly scores = new Map<string, number>();

  /** `soFar` is a shape, with `~` for the card's name. */
  constructor(usual: UsualText, soFar: string, isSpell: boolean) {
    const clauseStarts = [0, ...Array.from(soFar.matchAll(BEFORE_EFFECT), (mark) => mark.index + mark[0].length)];
    // A few Latin letters are shared by chance, where one kana or kanji is already a word.
    const leastShared = /[ぁ-ヺ一-鿿、。]$/.test(soFar) ? 1 : 4;
    for (const line of linesOf(usual)) {
      const isEffect = line.kind === 'effects';
      const weight = line.weight * (isSpell && !isEffect ? 0.05 : 1);
      const start = clauseStarts.find(
        (at) =>
          (at === 0 ? isSpell || !isEffect || soFar.length > 1 : isEffect) && line.shape.startsWith(soFar.slice(at)),
      );
      if (start !== undefined && soFar.length - start < line.shape.length) {
        const typed = soFar.length - start;
        const score = weight * CONTEXT_BONUS ** Math.min(MOST_CONTEXT, typed + 4);
        this.endings.push({ line: line.text, typed, score });
        this.add(line.shape, typed, score);
      }
      for (let at = 1; at < line.shape.length; at++) {
        let shared = 0;
        while (shared < Math.min(at, MOST_CONTEXT) && line.shape[at - 1 - shared] === soFar.at(-1 - shared)) shared++;
        if (shared >= leastShared) this.add(line.shape, at, weight * CONTEXT_BONUS ** shared);
      }
    }
  }

  /** For the shape of what a phrase adds after the cursor. It is 0 if no usual line goes on that way. */
  of(addition: string): number {
    return this.scores.get(addition) ?? 0;
  }

  private add(shape: string, from: number, score: number): void {
    for (let to = from + 1; to <= Math.min(shape.length, from + LONGEST_PHRASE); to++) {
      if (isInsideWord(shape, to) || shape[to - 1] === ' ') continue;
      const addition = shape.slice(from, to);
      this.scores.set(addition, this.of(addition) + score);
    }
  }
}
