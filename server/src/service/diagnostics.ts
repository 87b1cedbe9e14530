import type { CardFile } from '../cards/cardFile';
import { checkBetweenCards, checkCard } from '../cards/checkCardFile';
import { checkScenarioFile } from '../scenario/checkScenarioFile';
import type { ScenarioResult } from '../scenario/result';
import type { ScenarioEntry, ScenarioFile } from '../scenario/scenarioFile';
import { type Diagnostic, shiftDiagnostic } from '../text/diagnostic';
import type { Document } from './document';
import { internalError } from './fileProblems';
import { finish, type Steps } from './steps';
import { isLibraryUri, type Workspace } from './workspace';

/** Diagnostics whose spans count from `start`. They stay the same objects while edits elsewhere move them. */
export interface DiagnosticGroup {
  readonly start: number;
  readonly diagnostics: readonly Diagnostic[];
}

function guarded(check: () => readonly Diagnostic[]): readonly Diagnostic[] {
  try {
    return check();
  } catch (error) {
    return [internalError(error)];
  }
}

/** Cards between two stops. Most are cached, and then a stop costs more than the card. */
const BATCH = 8;

function* checkCards({ project }: Workspace, file: CardFile): Steps<DiagnosticGroup[]> {
  const groups = [{ start: 0, diagnostics: guarded(() => checkBetweenCards(project, file)) }];
  let count = 0;
  for (const entry of file.entries) {
    const diagnostics = guarded(() => checkCard(project, entry));
    if (diagnostics.length > 0) groups.push({ start: entry.start, diagnostics });
    if (++count % BATCH === 0) yield;
  }
  return groups;
}

function* checkScenarios(workspace: Workspace, file: ScenarioFile): Steps<DiagnosticGroup[]> {
  const results = new Map<ScenarioEntry, ScenarioResult>();
  for (const entry of file.scenarios) {
    results.set(entry, workspace.resultOf(entry));
    yield;
  }
  const resultOf = (entry: ScenarioEntry): ScenarioResult => results.get(entry) ?? workspace.resultOf(entry);
  return [{ start: 0, diagnostics: checkScenarioFile(workspace.project, file, resultOf) }];
}

export function* diagnosticsInSteps(workspace: Workspace, document: Document): Steps<DiagnosticGroup[]> {
  if (document.refusal) return [{ start: 0, diagnostics: [document.refusal] }];
  if (isLibraryUri(document.uri)) return [];
  try {
    return yield* document.kind === 'cards'
      ? checkCards(workspace, workspace.cardFile(document))
      : checkScenarios(workspace, workspace.scenarioFile(document));
  } catch (error) {
    return [{ start: 0, diagnostics: [internalError(error)] }];
  }
}

/** All of a file's diagnostics, in order and placed in the file. */
export function diagnosticsOf(workspace: Workspace, document: Document): Diagnostic[] {
  return finish(diagnosticsInSteps(workspace, document))
    .flatMap(({ start, diagnostics }) => diagnostics.map((diagnostic) => shiftDiagnostic(diagnostic, start)))
    .sort((a, b) => a.span.start - b.span.start);
}
