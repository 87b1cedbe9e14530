import assert from 'node:assert/strict';
import { Project } from '../../src/cards/project';
import type { Table } from '../../src/engine/table';
import { checkOutsideScenarios, placeDiagnostics } from '../../src/scenario/checkScenarioFile';
import { fullTrace, traceText } from '../../src/scenario/explaining/trace';
import { readScenarioFile } from '../../src/scenario/reading/readScenarioFile';
import type { ScenarioResult } from '../../src/scenario/result';
import { replayScenario } from '../../src/scenario/running/runScenario';
import type { ScenarioEntry } from '../../src/scenario/scenarioFile';
import type { Diagnostic } from '../../src/text/diagnostic';
import { LineIndex } from '../../src/text/lines';
import { render } from '../../src/text/message';

export interface PlayOptions {
  /** A card file beside the scenario file. */
  readonly cards?: string;
}

/** Of the last scenario that was played, which is the first that did not pass, if any. */
export interface Played {
  readonly project: Project;
  readonly entry: ScenarioEntry;
  readonly result: ScenarioResult;
  /** The game at its end. Reading it fails the test if the board could not be set up. */
  readonly table: Table;
  readonly trace: string;
  /** Placed in the text, with those of its `cards:` block. */
  readonly diagnostics: readonly Diagnostic[];
}

const projects = new Map<string, Project>();

/** Tests that share a card file share its compiled cards. */
function projectWith(cards: string | undefined): Project {
  const project = (cards && projects.get(cards)) || new Project();
  if (cards) {
    project.setFile('/test/test.cards', cards);
    projects.set(cards, project);
  }
  return project;
}

/** Runs the text of a scenario file, whatever comes of it. */
export function attempt(text: string, options: PlayOptions = {}): Played {
  const project = projectWith(options.cards);
  const file = readScenarioFile(project, '/test/test.scenario', text);
  let played: Played | undefined;
  for (const entry of file.scenarios) {
    const { table, result } = replayScenario(project, entry);
    played = {
      project,
      entry,
      result,
      diagnostics: [...checkOutsideScenarios(project, file), ...placeDiagnostics(entry, result)],
      get table() {
        return table ?? assert.fail('The board could not be set up');
      },
      get trace() {
        return traceText(fullTrace(result), 'en');
      },
    };
    if (result.status !== 'passed') break;
  }
  return played ?? assert.fail('The text has no "scenario:" line');
}

/** Runs the text of a scenario file, and fails the test unless every scenario in it passes. */
export function play(text: string, options: PlayOptions = {}): Played {
  const played = attempt(text, options);
  const { entry, result, diagnostics } = played;
  if (result.status === 'passed' && entry.file.problems.length === 0) return played;
  const index = new LineIndex(text);
  const problems = diagnostics.map(({ span, code, message, hint }) => {
    const line = index.line(index.position(span.start).line).text.trim();
    return `> ${line}\n${code}: ${render(message, 'en')}\n${render(hint, 'en')}`;
  });
  return assert.fail(`"${entry.block.title.text}": ${result.status}\n\n${problems.join('\n\n')}\n\n${played.trace}\n`);
}
