import type { Origin } from '../engine/objects';
import { locateOrigin } from '../scenario/locateOrigin';
import type { ScenarioResult } from '../scenario/result';
import type { ScenarioEntry } from '../scenario/scenarioFile';
import { canonicalUri, type Place } from './document';
import type { Workspace } from './workspace';

/** Where the card text behind something in a scenario's run is written. */
export function placeOfOrigin(
  workspace: Workspace,
  entry: ScenarioEntry,
  result: ScenarioResult,
  origin: Origin,
): Place | undefined {
  const found = locateOrigin(workspace.project, entry, result, origin);
  const document = found && workspace.document(found.fileId);
  return found && document && { document, span: found.span };
}

/** The target of a Markdown link. */
function linkTo({ document, span }: Place): string {
  const { line, character } = document.position(span.start);
  const target = canonicalUri(document.uri).replace(/[ ()<>]/g, (unit) => `%${unit.charCodeAt(0).toString(16)}`);
  return `${target}#L${line + 1},${character + 1}`;
}

export function originLinker(
  workspace: Workspace,
  entry: ScenarioEntry,
  result: ScenarioResult,
): (origin: Origin) => string | undefined {
  return (origin) => {
    const place = placeOfOrigin(workspace, entry, result, origin);
    return place && linkTo(place);
  };
}
