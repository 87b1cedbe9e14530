import { NO_OWN_WORDS } from '../../model/cardSource';
import { expectedWords } from '../../parsing/expected';
import type { Parser } from '../../parsing/grammar';
import { Interpreter, OverBudget } from '../../parsing/interpreter';
import type { Diagnostic } from '../../text/diagnostic';
import type { Language } from '../../text/message';
import { nearest } from '../../text/nearest';
import { type Mapped, nameKey, normalise, sliceMapped, trimMapped } from '../../text/normalise';
import type { Piece, Span } from '../../text/span';
import { changeTo } from '../fixes';
import { MIXED_EXPECTATION, STATEMENT } from '../grammar/statement';
import { bracketEnd, type LineContext } from '../grammar/tokens';
import type { Statement } from '../syntax';
import { mentionsIn } from './mentions';
import { report } from './readingProblems';

export interface ReadStatement {
  readonly language: Language;
  readonly statement?: Statement | undefined;
  readonly problem?: Diagnostic | undefined;
}

export function contextOf(line: Piece): LineContext {
  const { start } = line.span;
  return { ownNames: [], ownWords: NO_OWN_WORDS, written: (it) => line.text.slice(it.start - start, it.end - start) };
}

/** Japanese, if there is any outside the names of cards and it does not begin as an English statement does. */
export function languageShown(text: string): Language {
  if (/^\s*(?:your?|opponent|expect|destroy|move|tap|untap)\b/i.test(text)) return 'en';
  return /[ぁ-ヿ一-鿿]/.test(text.replace(/《[^》]*》|\[[^\]]*\]/g, '')) ? 'ja' : 'en';
}

/** Reads one line with no comment. `labels` holds the keys of the labels declared so far. */
export function readStatement(line: Piece, labels: ReadonlySet<string>): ReadStatement {
  const whole = trimMapped(normalise(line.text, line.span.start));
  const source = /[.。]$/.test(whole.text) ? trimMapped(sliceMapped(whole, 0, -1)) : whole;
  const language = languageShown(source.text);
  const other = language === 'en' ? 'ja' : 'en';
  const attempts = [
    [language, STATEMENT[language]],
    [other, STATEMENT[other]],
    [language, MIXED_EXPECTATION],
  ] as const;
  let first: Interpreter | undefined;
  try {
    for (const [tried, grammar] of attempts) {
      const reader = new Interpreter(source, contextOf(line));
      first ??= reader;
      const statement = plainest(reader.readAll(grammar), labels);
      if (statement) return { language: tried, statement };
    }
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    return { language, problem: report.statementTooLong(line.span) };
  }
  return { language, problem: unclosedName(source) ?? (first && unreadable(line, STATEMENT[language], first)) };
}

/** Labels and free words can stand for anything, so the reading that leaves the least to them is the one meant. */
function plainest(readings: readonly Statement[], labels: ReadonlySet<string>): Statement | undefined {
  if (readings.length < 2) return readings[0];
  const costs = readings.map((reading) =>
    mentionsIn(reading).reduce((sum, it) => {
      if (it.kind !== 'label' && it.kind !== 'word') return sum;
      return sum + (it.kind === 'label' && labels.has(nameKey(it.text)) ? 0.5 : it.text.length + 0.75);
    }, 0),
  );
  return readings[costs.indexOf(Math.min(...costs))];
}

function unclosedName({ text, starts, ends }: Mapped): Diagnostic | undefined {
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== '[' && text[at] !== '《') continue;
    const end = bracketEnd(text, at);
    if (end < 0) return report.unclosedName({ start: starts[at] ?? 0, end: ends.at(-1) ?? 0 });
    at = end - 1;
  }
  return undefined;
}

const MOST_WORDS = 14;

function unreadable(line: Piece, grammar: Parser<Statement>, reader: Interpreter): Diagnostic {
  const all = [...new Set(expectedWords(grammar, reader).flat())];
  const words = all.length > MOST_WORDS ? [...all.slice(0, MOST_WORDS), '…'] : all;
  const { text, furthest } = reader;
  if (furthest >= text.length) {
    return words.length > 0 && languageShown(line.text) === 'en'
      ? report.unfinishedStatement(line.span, { words })
      : report.unknownStatement(line.span);
  }
  const length = /^(?:[a-z\d']+|[^\x20-\x7e]+|.)/su.exec(text.slice(furthest))?.[0].length ?? 1;
  const span: Span = reader.span(furthest, furthest + length);
  const word = contextOf(line).written(span);
  const meant = nearest(word, all);
  const fixes = meant && meant.toLowerCase() !== word.toLowerCase() ? [changeTo(span, meant)] : undefined;
  return words.length > 0 ? report.unexpectedWord(span, { word, words }, fixes) : report.unknownStatement(line.span);
}
