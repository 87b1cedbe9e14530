import { type CompletionItem, CompletionItemKind, InsertTextFormat } from 'vscode-languageserver/node';
import { type Part, partText } from '../parsing/beginnings';
import { indentOf } from '../service/edits';
import { type Completion, completions } from '../service/service';
import { inDocument } from './convert';
import type { Feature } from './host';

const KINDS: Readonly<Record<Completion['kind'], CompletionItemKind>> = {
  phrase: CompletionItemKind.Text,
  keyword: CompletionItemKind.Keyword,
  type: CompletionItemKind.TypeParameter,
  card: CompletionItemKind.Class,
  label: CompletionItemKind.Variable,
  answer: CompletionItemKind.Value,
  snippet: CompletionItemKind.Snippet,
};

function toSnippet(parts: readonly Part[]): string {
  let stops = 0;
  const escaped = (part: Part): string => partText(part).replace(/[$}\\]/g, '\\$&');
  return parts.map((part) => (typeof part === 'string' ? escaped(part) : `\${${++stops}:${escaped(part)}}`)).join('');
}

export const completionFeature: Feature = (host) => {
  const takesSnippets = host.client.capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
  host.connection.onCompletion(
    inDocument(host, (document, { position }) => {
      const offset = document.offset(position);
      const lineBreak = document.lineEnding + indentOf(document.lineAt(offset).text);
      const items = completions(host.workspace, document, offset).map(
        ({ label, kind, span, parts, detail }, rank): CompletionItem => {
          const isSnippet = takesSnippets && parts.some((part) => typeof part !== 'string');
          const newText = isSnippet ? toSnippet(parts) : parts.map(partText).join('').replaceAll('\n', lineBreak);
          const typed = document.text.slice(span.start, offset);
          return {
            label,
            kind: KINDS[kind],
            detail,
            sortText: String(rank).padStart(3, '0'),
            // The editor must not drop what matched by kana, by width or in the middle of a name.
            filterText: label.toLowerCase().startsWith(typed.toLowerCase()) ? undefined : typed + label,
            insertTextFormat: isSnippet ? InsertTextFormat.Snippet : undefined,
            textEdit: { range: document.range(span), newText },
          };
        },
      );
      return { isIncomplete: true, items };
    }),
  );
  return { completionProvider: { triggerCharacters: [' ', '[', '《', '@', '{', '：', '、', '■'] } };
};
