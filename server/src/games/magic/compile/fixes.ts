import type { Fix } from '../../../text/diagnostic';
import { defineMessages } from '../../../text/message';
import type { Span } from '../../../text/span';

const say = defineMessages({
  change: { en: 'Change to "{text}"', ja: '「{text}」に直す' },
  remove: { en: 'Remove it', ja: '削除する' },
  addLine: { en: 'Add "{text}"', ja: '「{text}」を追加する' },
});

export function changeTo(span: Span, text: string): Fix[] {
  return [{ title: say.change({ text }), edits: [{ span, text }] }];
}

export function remove(span: Span): Fix[] {
  return [{ title: say.remove(), edits: [{ span, text: '' }] }];
}

export function addLineAfter(line: Span, text: string): Fix[] {
  return [{ title: say.addLine({ text }), edits: [{ span: { start: line.end, end: line.end }, text: `\n${text}` }] }];
}
