import type { OwnKeyword } from '../../model/cardSource';
import type { Scope } from '../../model/meaning';
import { defineMessages, escapeMarkdown, type Language, renderMarkdown } from '../../text/message';
import { type Span, shift } from '../../text/span';
import type { CardRegion, PlacedCard } from '../cardRegions';
import { keywordUses } from '../navigation/keywordUses';
import type { Workspace } from '../workspace';
import { statusMarkdown } from './cardSummary';
import { clauseReports, reportMarkdown } from './clauseReports';

const say = defineMessages({
  onKeywordLine: { en: 'A keyword of your own. It means:', ja: '独自のキーワードです。意味：' },
  byReminder: {
    en: 'A keyword of your own, defined by its reminder text. It means:',
    ja: '注釈文で定義された独自のキーワードです。意味：',
  },
});

export interface ExplainedEffect {
  readonly scope: Scope;
  readonly rules: readonly string[];
}

/** One thing that can be said of a span. */
export interface Remark {
  readonly span: Span;
  readonly markdown: () => string;
  /** The continuous effects that it is about. */
  readonly effects: readonly ExplainedEffect[];
}

function keywordMarkdown({ name, parameter, text }: OwnKeyword, isOnLine: boolean, language: Language): string {
  const title = escapeMarkdown(parameter ? `${name} ${parameter}` : name);
  const origin = renderMarkdown(isOnLine ? say.onKeywordLine() : say.byReminder(), language);
  return `**${title}**\n\n${origin}\n\n> ${escapeMarkdown(text)}`;
}

export function keywordLineRemarks({ file, start }: CardRegion, language: Language): Remark[] {
  return file.keywords.map(({ keyword, span }) => ({
    span: shift(span, start),
    markdown: () => keywordMarkdown(keyword, true, language),
    effects: [],
  }));
}

/** All that hovers say of a card, placed in its document and in the order of its text. */
export function cardRemarks(workspace: Workspace, { entry, start }: PlacedCard): Remark[] {
  const { project, language } = workspace;
  const words = project.words(entry.file);
  const { keywords } = project.compile(entry).ownWords;
  const ofKeywords = keywordUses(entry.card, words).flatMap(({ name, span }) => {
    const keyword = keywords.find((it) => it.name === name);
    const isOnLine = words.keywords.some((it) => it.keyword.name === name);
    return keyword ? [{ span, markdown: (): string => keywordMarkdown(keyword, isOnLine, language), effects: [] }] : [];
  });
  const ofClauses = clauseReports(workspace, entry).map((report) => ({
    span: report.span,
    markdown: (): string => reportMarkdown(report, language),
    effects: report.scope ? [{ scope: report.scope, rules: report.rules }] : [],
  }));
  const ofNames = entry.card.source.faces.map(({ name }) => ({
    span: name.span,
    markdown: (): string => statusMarkdown(workspace, entry),
    effects: [],
  }));
  return [...ofKeywords, ...ofClauses, ...ofNames].map((remark) => ({ ...remark, span: shift(remark.span, start) }));
}
