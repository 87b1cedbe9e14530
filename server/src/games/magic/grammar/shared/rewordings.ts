import type { Diagnostic, Fix } from '../../../../text/diagnostic';
import { defineMessages } from '../../../../text/message';
import { concatMapped, type Mapped, sliceMapped, sourceSpan, standIn } from '../../../../text/normalise';
import type { Span } from '../../../../text/span';

const say = defineMessages({
  change: { en: 'Change to "{now}"', ja: '「{now}」に直す' },
  remove: { en: 'Remove "{old}"', ja: '「{old}」を削除する' },
});

type Report = (span: Span, args: { old: string; now: string }, fixes: readonly Fix[]) => Diagnostic;

/** A global pattern, and what to write in its place. In a string, `$1` is the first group. */
export type Rewording = readonly [report: Report, pattern: RegExp, now: string | ((match: RegExpExecArray) => string)];

interface Finding {
  readonly diagnostic: Diagnostic;
  readonly from: number;
  readonly to: number;
  readonly now: string;
}

function find(text: Mapped, [report, pattern, replacement]: Rewording): Finding[] {
  const found: Finding[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text.text); match; match = pattern.exec(text.text)) {
    const [old, kept = ''] = match;
    const written = typeof replacement === 'string' ? replacement.replace('$1', () => kept) : replacement(match);
    const now = /^[A-Z][a-z]/.test(old) ? written.charAt(0).toUpperCase() + written.slice(1) : written;
    if (now === old) continue;
    const [from, to] = [match.index, match.index + old.length];
    const span = sourceSpan(text, from, to);
    const args = { old: old.trim(), now: now.trim() };
    const fix: Fix = { title: now === '' ? say.remove(args) : say.change(args), edits: [{ span, text: now }] };
    found.push({ diagnostic: report(span, args, [fix]), from, to, now });
  }
  return found;
}

function mended(text: Mapped, findings: readonly Finding[]): Mapped {
  const parts: Mapped[] = [];
  let done = 0;
  for (const { from, to, now } of findings) {
    parts.push(sliceMapped(text, done, from), standIn(now, sourceSpan(text, from, to)));
    done = to;
  }
  return concatMapped([...parts, sliceMapped(text, done)]);
}

/** Every place where a rewording applies. */
export function advice(text: Mapped, rewordings: readonly Rewording[]): Diagnostic[] {
  return rewordings.flatMap((rewording) => find(text, rewording)).map(({ diagnostic }) => diagnostic);
}

/** The rewordings that make an unread ability readable: one of them if that is enough, or else all together. */
export function cures(
  text: Mapped,
  rewordings: readonly Rewording[],
  isReadable: (text: Mapped) => boolean,
): Diagnostic[] {
  const groups = rewordings.map((rewording) => find(text, rewording)).filter((group) => group.length > 0);
  const together: Finding[] = [];
  for (const finding of groups.flat().sort((a, b) => a.from - b.from)) {
    if (finding.from >= (together.at(-1)?.to ?? 0)) together.push(finding);
  }
  const cure = [...groups, ...(groups.length > 1 ? [together] : [])].find((group) => isReadable(mended(text, group)));
  return cure?.map(({ diagnostic }) => diagnostic) ?? [];
}
