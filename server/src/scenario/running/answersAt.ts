import type { Project } from '../../cards/project';
import type { ScenarioEntry } from '../scenarioFile';
import { isAction, type Statement } from '../syntax';
import { replayScenario } from './runScenario';

/** The legal answers that could be written on the line at this offset of the scenario, under the action above it. */
export function answersAt(project: Project, entry: ScenarioEntry, offset: number): Statement[] {
  const action = entry.block.lines.findLast((line) => line.extent.end < offset);
  if (!action?.statement || !isAction(action.statement)) return [];
  const { question } = replayScenario(project, entry, { until: action.span.start, answersBefore: offset }).result;
  return question?.line === action ? question.options.filter((option) => option.kind === 'answer') : [];
}
