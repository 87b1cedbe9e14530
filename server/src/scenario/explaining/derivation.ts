import type { CostReport, DerivationRow } from '../../engine/table';
import { defineMessages, type Message } from '../../text/message';
import type { Explanation, Phrase } from '../result';
import { sourcePhrase } from './phrases';

const say = defineMessages({
  layer: { en: 'Layer', ja: '種類別・段階' },
  ruled: { en: '{stage} ({rule})', ja: '{stage}（{rule}）' },
  step: { en: 'Step', ja: '手順' },
  source: { en: 'Source', ja: '発生源' },
  change: { en: 'Change', ja: '変化' },
  result: { en: 'Result', ja: '結果' },
  order: { en: 'Why in this order', ja: '適用順の理由' },
  total: { en: 'Total cost: {total}', ja: '総コスト：{total}' },
});

function tableOf(stage: Message, rows: readonly DerivationRow[]): Explanation {
  const hasOrder = rows.some((row) => row.order);
  const header = [stage, say.source(), say.change(), say.result(), ...(hasOrder ? [say.order()] : [])];
  const cells = rows.map((row): Phrase[] => [
    { text: row.rule ? say.ruled({ stage: row.stage, rule: row.rule }) : row.stage },
    row.origin ? sourcePhrase(row.origin) : { text: '' },
    { text: row.change },
    { text: row.result },
    ...(hasOrder ? [{ text: row.order ?? '' }] : []),
  ]);
  return [{ kind: 'table', rows: [header.map((text) => ({ text })), ...cells] }];
}

/** The way from a card's printed values to its present ones. With no effect on it there is nothing to show. */
export function explainDerivation(rows: readonly DerivationRow[]): Explanation {
  return rows.length > 1 ? tableOf(say.layer(), rows) : [];
}

export function explainCost({ total, rows }: CostReport): Explanation {
  return [{ kind: 'heading', phrases: [{ text: say.total({ total }) }] }, ...tableOf(say.step(), rows)];
}
