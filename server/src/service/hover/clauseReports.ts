import type { CardEntry } from '../../cards/cardFile';
import { GAMES } from '../../games/games';
import type { CardDefinition, ClauseReport } from '../../model/compiledCard';
import { defineMessages, type Language, markdownTable, renderMarkdown } from '../../text/message';
import type { Workspace } from '../workspace';

const say = defineMessages({
  rules: { en: 'Rules: {rules}', ja: 'ルール：{rules}' },
  rule: { en: 'Rule {rules}', ja: 'ルール：{rules}' },
});

const known = new WeakMap<CardDefinition, readonly ClauseReport[]>();

/** What can be said of each clause of a card. Spans count from the start of the card. */
export function clauseReports({ project }: Workspace, entry: CardEntry): readonly ClauseReport[] {
  const { definition } = project.compile(entry);
  if (!definition) return [];
  const reports = known.get(definition) ?? GAMES[entry.card.game].rules.explain(definition);
  known.set(definition, reports);
  return reports;
}

export function reportMarkdown(report: ClauseReport, language: Language): string {
  const { headline, details, table = [], rules } = report;
  return [
    `**${renderMarkdown(headline, language).trim().replace(/。$/, '')}**`,
    markdownTable(table.map((row) => row.map((cell) => renderMarkdown(cell, language)))),
    details.map((detail) => `- ${renderMarkdown(detail, language)}`).join('\n'),
    rules.length > 0 ? renderMarkdown((rules.length > 1 ? say.rules : say.rule)({ rules }), language) : '',
  ]
    .filter((part) => part !== '')
    .join('\n\n');
}
