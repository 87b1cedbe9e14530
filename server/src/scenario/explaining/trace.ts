import type { LogEntry, LogKind } from '../../engine/log';
import type { Origin } from '../../engine/objects';
import { type Argument, defineMessages, type Language, type Message, render, renderMarkdown } from '../../text/message';
import { touches } from '../../text/span';
import type { ActionOutcome, Outcome, ScenarioResult } from '../result';
import type { Line } from '../scenarioFile';
import { joined, ruleNote, SEMICOLON } from './phrases';
import { type Link, phraseMarkdown } from './render';

const say = defineMessages({
  half: { en: '{name}: {result}', ja: '{name}：{result}' },
  nothing: { en: 'nothing happens', ja: '何も起きない' },
  more: { en: '{shown} …', ja: '{shown} …' },
  failure: { en: 'actual: {actual}', ja: '実際：{actual}' },
});

export interface TraceLine {
  readonly depth: number;
  readonly text: Message;
  readonly origin?: Origin | undefined;
  readonly rule?: string | undefined;
  /** Present on a line of the scenario itself. */
  readonly line?: Line | undefined;
  readonly shared?: boolean | undefined;
  readonly mark?: 'passed' | 'failed' | 'error' | undefined;
}

const QUIET: readonly LogKind[] = ['resolving', 'half', 'choice', 'step', 'detail'];

export function isNotable({ kind }: LogEntry): boolean {
  return !QUIET.includes(kind);
}

function summary(entries: readonly LogEntry[], most: number): Message | undefined {
  const messages = entries.filter(isNotable).map((entry) => entry.message);
  if (messages.length === 0) return undefined;
  const shown = joined(messages.slice(0, most), SEMICOLON);
  return messages.length > most ? say.more({ shown }) : shown;
}

/** The entries nested under one. */
export function entriesUnder(log: readonly LogEntry[], index: number): LogEntry[] {
  const depth = log[index]?.depth ?? 0;
  const end = log.findIndex((entry, at) => at > index && entry.depth <= depth);
  return log.slice(index + 1, end < 0 ? undefined : end);
}

/** What some entries come to, in a few words. */
export function shortResult(entries: readonly LogEntry[]): Message {
  return summary(entries, 2) ?? say.nothing();
}

/** An action's result, short enough for the end of its line. */
export function inlineResult({ log, finished }: ActionOutcome): Message | undefined {
  const halves = log.flatMap((entry, index) =>
    entry.kind === 'half' ? say.half({ name: entry.message, result: shortResult(entriesUnder(log, index)) }) : [],
  );
  if (halves.length > 0) {
    const shown = joined(halves.slice(0, 2), { en: ' → ', ja: ' → ' });
    return halves.length > 2 ? say.more({ shown }) : shown;
  }
  const quiet = log.findLast((entry) => entry.kind === 'step' || entry.kind === 'resolving') ?? log.at(-1);
  return summary(log, 3) ?? quiet?.message ?? (finished ? say.nothing() : undefined);
}

export function traceOf(log: readonly LogEntry[], depth = 0): TraceLine[] {
  return log.map((entry) => ({
    depth: depth + entry.depth,
    text: entry.message,
    origin: entry.origin,
    rule: entry.rule,
  }));
}

/** Every line that was run, each with what it did, and any error or note. */
export function fullTrace(result: ScenarioResult): TraceLine[] {
  const { block, setUp } = result.inputs;
  const own = ({ line, shared }: Outcome, mark: TraceLine['mark']): TraceLine => {
    const written = (shared ? setUp : block)?.text.slice(line.span.start, line.span.end) ?? '';
    return { depth: 0, text: joined([written]), line, shared, mark };
  };
  const steps: [Outcome, TraceLine[]][] = [
    ...result.actions.map((it): [Outcome, TraceLine[]] => [it, [own(it, undefined), ...traceOf(it.log, 1)]]),
    ...result.expectations.map((it): [Outcome, TraceLine[]] => [
      it,
      it.failure
        ? [own(it, 'failed'), { depth: 1, text: say.failure(it.failure) }]
        : [
            own(it, 'passed'),
            ...(it.effects ?? []).map(({ text, origin }) => ({ depth: 1, text: joined([text]), origin })),
          ],
    ]),
  ];
  steps.sort(([a], [b]) => Number(b.shared) - Number(a.shared) || a.line.span.start - b.line.span.start);
  const notes = result.diagnostics
    .filter(({ code }) => code !== 'false-expectation')
    .map(({ message, severity, span }): TraceLine => {
      const line = block.lines.find((it) => touches(it.extent, span.start));
      return { depth: 0, text: message, line, mark: severity === 'error' ? 'error' : undefined };
    });
  return [...notes.filter((it) => !it.mark), ...steps.flatMap(([, lines]) => lines), ...notes.filter((it) => it.mark)];
}

const MARKS = { passed: '✓ ', failed: '✗ ', error: '! ' } as const;

function lineParts({ mark, text, rule }: TraceLine): Argument[] {
  return [mark ? MARKS[mark] : '', text, ruleNote(rule)];
}

export function traceText(lines: readonly TraceLine[], language: Language): string {
  return lines.map((line) => '  '.repeat(line.depth) + render(joined(lineParts(line)), language)).join('\n');
}

/** A nested list, whose steps link to the card text. */
export function traceMarkdown(lines: readonly TraceLine[], language: Language, link?: Link): string {
  return lines
    .map(({ depth, mark, text, origin, rule }) => {
      const step = phraseMarkdown({ text, origin }, language, link);
      return `${'  '.repeat(depth)}- ${mark ? MARKS[mark] : ''}${step}${renderMarkdown(ruleNote(rule), language)}`;
    })
    .join('\n');
}
