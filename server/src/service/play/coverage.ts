import { allAbilities } from '../../cards/reminderKeywords';
import type { Card, Origin } from '../../engine/objects';
import { GAMES } from '../../games/games';
import { replayScenario } from '../../scenario/running/runScenario';
import type { Statement } from '../../scenario/syntax';
import { overlaps, shift } from '../../text/span';
import { cardsOf } from '../cardRegions';
import type { Steps } from '../steps';
import type { Workspace } from '../workspace';
import { type Run, runAt } from './run';
import type { CardFileCoverage } from './views';

/** A keyword such as flying leaves no step in a trace, so it counts when a line puts it to the test. */
function triesKeywords(statement: Statement | undefined): boolean {
  if (statement?.kind === 'use') return Boolean(statement.fused || statement.with?.length || statement.onto?.length);
  if (statement?.kind === 'answer') return statement.verb === 'block';
  if (statement?.kind !== 'expect') return statement?.kind === 'attack' || statement?.kind === 'block';
  return ['keyword', 'can-attack', 'can-block', 'must-attack', 'must-block'].includes(statement.claim.kind);
}

function keywordsOf(card: Card): Origin[] {
  const { definition } = card;
  if (!definition) return [];
  return allAbilities(definition.source)
    .filter(({ text }) => GAMES[definition.source.game].language.isKeywordLine(text.text))
    .map(({ span }) => ({ card, printedOn: definition, at: span }));
}

function originsIn({ workspace, entry, result }: Run): (Origin | undefined)[] {
  const lines = [...result.actions, ...result.expectations]
    .flatMap(({ line, shared }) => [line, ...line.under].map((it) => ({ line: it, shared })))
    .filter(({ line }) => triesKeywords(line.statement));
  const tried = result.references.filter((it) =>
    lines.some(({ line, shared }) => shared === it.shared && overlaps(line.span, it.span)),
  );
  const effects = replayScenario(workspace.project, entry, {}).table?.effects() ?? [];
  return [
    ...result.actions.flatMap(({ log }) => log.filter(({ kind }) => kind !== 'nothing').map(({ origin }) => origin)),
    ...effects.map(({ origin }) => origin),
    ...tried.flatMap(({ card }) => keywordsOf(card)),
  ];
}

/** For each ability in the project, how many of these scenarios had it do something or be in force. */
export function* coverage(
  workspace: Workspace,
  scenarios: readonly { readonly uri: string; readonly index: number }[],
): Steps<CardFileCoverage[]> {
  const exercised = new Map<string, Set<Run>>();
  for (const { uri, index } of scenarios) {
    const run = runAt(workspace, uri, index);
    if (!run) continue;
    for (const origin of originsIn(run)) {
      const start = origin?.at?.start ?? -1;
      const abilities = origin?.printedOn ? allAbilities(origin.printedOn.source) : [];
      const at = abilities.find(({ span }) => span.start <= start && start < span.end)?.span;
      const location = origin && at && run.locate({ ...origin, at });
      const key = location && `${location.range.start.line} ${location.uri}`;
      if (key) exercised.set(key, (exercised.get(key) ?? new Set<Run>()).add(run));
    }
    yield;
  }
  const files: CardFileCoverage[] = [];
  for (const document of workspace.documents()) {
    const abilities: CardFileCoverage['abilities'][number][] = [];
    for (const { entry, start } of cardsOf(workspace, document)) {
      for (const { span } of allAbilities(entry.card.source)) {
        const range = document.range(shift(span, start));
        abilities.push({ range, count: exercised.get(`${range.start.line} ${document.uri}`)?.size ?? 0 });
      }
      yield;
    }
    if (abilities.length > 0) files.push({ uri: document.uri, abilities });
  }
  return files;
}
