import type * as lsp from 'vscode-languageserver/node';
import { diagnosticsInSteps } from '../service/diagnostics';
import type { Document } from '../service/document';
import type { Steps } from '../service/steps';
import type { Workspace } from '../service/workspace';
import type { Diagnostic } from '../text/diagnostic';
import { type Language, render } from '../text/message';
import { shift } from '../text/span';
import type { Feature, Host } from './host';

const SEVERITIES = { error: 1, warning: 2, information: 3, hint: 4 } as const;
/** Other files' answers wait for a pause in the typing. */
const REFRESH_DELAY_MS = 100;

const rendered = { en: new WeakMap<Diagnostic, string>(), ja: new WeakMap<Diagnostic, string>() };

export function toLspDiagnostic(
  document: Document,
  diagnostic: Diagnostic,
  language: Language,
  start = 0,
): lsp.Diagnostic {
  let message = rendered[language].get(diagnostic);
  if (message === undefined) {
    message = `${render(diagnostic.message, language).trimEnd()}\n${render(diagnostic.hint, language)}`;
    rendered[language].set(diagnostic, message);
  }
  const range = document.range(shift(diagnostic.span, start));
  return { range, severity: SEVERITIES[diagnostic.severity], code: diagnostic.code, source: 'cardwright', message };
}

function* check(workspace: Workspace, uri: string): Steps<lsp.Diagnostic[]> {
  const document = workspace.document(uri);
  if (!document) return [];
  const { language } = workspace;
  const items: lsp.Diagnostic[] = [];
  for (const { start, diagnostics } of yield* diagnosticsInSteps(workspace, document)) {
    for (const diagnostic of diagnostics) items.push(toLspDiagnostic(document, diagnostic, language, start));
  }
  return items;
}

function answerPulls({ connection, workspace, scheduler, library, client }: Host): void {
  function* report(uri: string): Steps<lsp.FullDocumentDiagnosticReport> {
    return { kind: 'full', resultId: String(workspace.version), items: yield* check(workspace, uri) };
  }
  connection.languages.diagnostics.on(async ({ textDocument: { uri }, previousResultId }, token) => {
    if (previousResultId === String(workspace.version)) return { kind: 'unchanged', resultId: previousResultId };
    const options = { urgent: workspace.document(uri)?.kind === 'cards', token };
    const answer = await scheduler.run(() => report(uri), options);
    if (!library.loading || client.capabilities.workspace?.diagnostics?.refreshSupport) return answer;
    // This client cannot be told to ask again, so a card that the library may have is worth the wait.
    if (!answer.items.some(({ code }) => code === 'unknown-card')) return answer;
    await library.loading;
    return scheduler.run(() => report(uri), options);
  });
}

function askForRefreshes({ connection, workspace }: Host): void {
  let timer: NodeJS.Timeout | undefined;
  workspace.onChange((uri) => {
    const isAffected = (document: Document): boolean => document.uri !== uri;
    const isScenario = uri !== undefined && workspace.document(uri)?.kind === 'scenario';
    if (isScenario || !workspace.openDocuments().some(isAffected)) return;
    clearTimeout(timer);
    timer = setTimeout(() => connection.languages.diagnostics.refresh().catch(() => {}), REFRESH_DELAY_MS);
  });
}

function push(host: Host): void {
  const { connection, workspace, scheduler } = host;
  const published = new Map<string, { uri: string; summary: string }>();
  const running = new Set<string>();
  const edited = new Set<string>();
  let isPlanned = false;

  function* publish(id: string): Steps<void> {
    const diagnostics = workspace.isOpen(id) ? yield* check(workspace, id) : undefined;
    running.delete(id);
    if (!diagnostics) return;
    const [uri, version] = [host.clientUri(id), host.versionOf(id)];
    // An edited file is always answered; another only if its diagnostics have changed.
    const summary = workspace.openDocuments().length > 1 ? JSON.stringify(diagnostics) : '';
    if (!edited.delete(id) && summary !== '' && published.get(id)?.summary === summary) return;
    published.set(id, { uri, summary });
    void connection.sendDiagnostics({ uri, version, diagnostics });
  }

  const plan = (): void => {
    isPlanned = false;
    for (const [id, { uri }] of published) {
      if (workspace.isOpen(id)) continue;
      published.delete(id);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    }
    for (const id of edited) if (!workspace.isOpen(id)) edited.delete(id);
    const waiting = workspace.openDocuments().filter(({ uri }) => !running.has(uri));
    waiting.sort((a, b) => Number(edited.has(b.uri)) - Number(edited.has(a.uri)));
    for (const { uri, kind } of waiting) {
      running.add(uri);
      scheduler
        .run(() => publish(uri), { urgent: edited.has(uri) && kind === 'cards' })
        .catch(() => running.delete(uri));
    }
  };

  workspace.onChange((uri) => {
    if (uri !== undefined) edited.add(uri);
    if (!isPlanned) setImmediate(plan);
    isPlanned = true;
  });
}

/** Diagnostics are pulled by the clients that can, and pushed to the rest. */
export const diagnosticsFeature: Feature = (host) => {
  const { textDocument, workspace } = host.client.capabilities;
  answerPulls(host);
  if (!textDocument?.diagnostic) push(host);
  else if (workspace?.diagnostics?.refreshSupport) askForRefreshes(host);
  return { diagnosticProvider: { identifier: 'cardwright', interFileDependencies: true, workspaceDiagnostics: false } };
};
