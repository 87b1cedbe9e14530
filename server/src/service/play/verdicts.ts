import { defineMessages, type Message } from '../../text/message';
import type { Outcome } from './views';

export const verdicts = defineMessages({
  passed: { en: '✓ passed', ja: '✓ 成功' },
  failed: { en: '✗ failed', ja: '✗ 失敗' },
  error: { en: '⚠ error', ja: '⚠ エラー' },
});

const say = defineMessages({
  passed: { en: '✓ {count} passed', ja: '✓ 成功 {count}件' },
  failed: { en: '✗ {count} failed', ja: '✗ 失敗 {count}件' },
  error: { en: '⚠ {count}< error| errors>', ja: '⚠ エラー {count}件' },
});

/** "✓ 3 passed", "✗ 1 failed", leaving out what there is none of. */
export function tally(outcomes: readonly Outcome[]): Message[] {
  return (['passed', 'failed', 'error'] as const).flatMap((kind) => {
    const count = outcomes.filter((outcome) => outcome === kind).length;
    return count > 0 ? [say[kind]({ count })] : [];
  });
}
