import type { Project } from '../../cards/project';
import type { ScenarioResult } from '../result';
import { type ScenarioEntry, viewpointOf } from '../scenarioFile';

/** Whether running the scenario now would give this result. It looks each name up again, and plays nothing. */
export function isCurrent(project: Project, entry: ScenarioEntry, { inputs, lookups }: ScenarioResult): boolean {
  const { block, setUp, game, edition, quoted } = inputs;
  if (block !== entry.block || setUp !== entry.setUp?.block || game !== entry.game || edition !== entry.edition)
    return false;
  if (entry.isUnsettled && !quoted) return false;
  if (quoted && (quoted.projectVersion !== project.version || quoted.fileText !== entry.file.text)) return false;
  const viewpoint = viewpointOf(entry.file, game);
  return lookups.every(({ name, found, compiled }) => {
    const matches = project.find(name, viewpoint);
    if (matches.length !== found.length || matches.some((match, index) => match.entry.card !== found[index]))
      return false;
    return !compiled || (matches[0] !== undefined && project.compile(matches[0].entry) === compiled);
  });
}
