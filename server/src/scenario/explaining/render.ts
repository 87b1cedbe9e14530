import type { Origin } from '../../engine/objects';
import { type Argument, type Language, type Message, renderMarkdown } from '../../text/message';
import type { Explanation, Phrase } from '../result';
import { joined } from './phrases';

/** The address of a clause of card text, if it has one. */
export type Link = (origin: Origin) => string | undefined;

/** VS Code's hovers put no space between the columns of a table. */
const CELL_GAP = '\u2003';

export function phraseMarkdown({ text, origin }: Phrase, language: Language, link?: Link): string {
  const shown = renderMarkdown(text, language);
  const address = origin && link?.(origin);
  const escaped = address?.replace(/[() <>|]/g, (it) => `%${it.charCodeAt(0).toString(16).toUpperCase()}`);
  return escaped ? `[${shown}](${escaped})` : shown;
}

export function explanationMarkdown(explanation: Explanation, language: Language, link?: Link): string {
  const show = (phrase: Phrase): string => phraseMarkdown(phrase, language, link);
  return explanation
    .map((part, index) => {
      const gap = index === 0 ? '' : part.kind === 'item' && explanation[index - 1]?.kind === 'item' ? '\n' : '\n\n';
      if (part.kind === 'table') {
        const [header = [], ...rows] = part.rows.map((row) => row.map((cell) => show(cell) + CELL_GAP));
        return gap + [header, header.map(() => ':--'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
      }
      const text = part.phrases.map(show).join('');
      return gap + (part.kind === 'heading' ? `**${text}**` : part.kind === 'item' ? `- ${text}` : text);
    })
    .join('');
}

/** Plain lines, for a diagnostic or a terminal. */
export function explanationMessage(explanation: Explanation): Message {
  const texts = (phrases: readonly Phrase[]): Argument[] => phrases.map(({ text }) => text);
  const lines = explanation.flatMap((part) => {
    if (part.kind !== 'table') return joined([part.kind === 'item' ? '- ' : '', ...texts(part.phrases)]);
    return part.rows.slice(1).map((row) => joined(['  ', joined(texts(row).filter(Boolean), { en: ' | ', ja: '｜' })]));
  });
  return joined(lines, { en: '\n', ja: '\n' });
}
