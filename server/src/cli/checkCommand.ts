import type { Command } from 'commander';
import { GAMES } from '../games/games';
import { diagnosticsOf } from '../service/diagnostics';
import { defineMessages, render } from '../text/message';
import { describeDiagnostic, diagnosticJson } from './describeDiagnostic';
import { addCommonOptions, type CommonOptions, EXIT, print, printJson } from './invocation';
import { openProject, shownPath } from './openProject';
import { placedCards } from './placedCards';
import { Progress } from './progress';
import { harmless } from './terminal';

const say = defineMessages({
  progress: { en: 'Checking card {done} of {total}', ja: 'カードを確認中：{done}/{total}' },
  summary: {
    en: '{ready} of {total}< card| cards> ready. {errors}< error| errors>, {warnings}< warning| warnings>.',
    ja: 'カード{total}枚のうち{ready}枚が実行可能です。エラー{errors}件、警告{warnings}件。',
  },
});

interface CheckOptions extends CommonOptions {
  readonly meaning?: true;
  readonly strict?: true;
  readonly hints?: true;
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const { workspace, documents } = await openProject(paths, options);
  const placed = documents.flatMap((document) => placedCards(workspace, document));
  const progress = new Progress();
  const cards = placed.map(({ document, entry, line }, done) => {
    progress.update(() => render(say.progress({ done, total: placed.length }), options.lang));
    const { status, definition } = workspace.project.compile(entry);
    const meaning =
      options.meaning && status === 'ready' && definition
        ? GAMES[entry.card.game].language.meaning(definition)
        : undefined;
    return { name: entry.card.source.name, file: shownPath(document.uri), line, status, meaning };
  });
  const found = documents.flatMap((document) =>
    diagnosticsOf(workspace, document).map((diagnostic) => ({ document, diagnostic })),
  );
  progress.clear();

  const [errors = 0, warnings = 0] = ['error', 'warning'].map(
    (severity) => found.filter(({ diagnostic }) => diagnostic.severity === severity).length,
  );
  process.exitCode = errors > 0 || (options.strict && warnings > 0) ? EXIT.problems : EXIT.ok;
  if (options.json) {
    printJson({
      cards,
      diagnostics: found.map(({ document, diagnostic }) => diagnosticJson(document, diagnostic, options.lang)),
    });
    return;
  }
  const shown = found.filter(({ diagnostic }) => options.hints || diagnostic.severity !== 'hint');
  const ready = cards.filter((card) => card.status === 'ready');
  print(
    [
      ...shown.map(({ document, diagnostic }) => describeDiagnostic(document, diagnostic, options.lang)),
      ...(options.meaning ? ready.map(({ name, meaning }) => `${harmless(name)}: ${JSON.stringify(meaning)}\n`) : []),
      render(say.summary({ ready: ready.length, total: cards.length, errors, warnings }), options.lang),
    ].join('\n'),
  );
}

export function addCheckCommand(program: Command): void {
  addCommonOptions(program.command('check'))
    .description('report the problems in card and scenario files, and how many cards are ready')
    .argument('[path...]', 'files or folders; the current folder by default')
    .option('--json', 'print JSON')
    .option('--meaning', "add each ready card's compiled meaning")
    .option('--strict', 'fail on warnings too')
    .option('--hints', 'also show hints, such as outdated wordings; JSON always has them')
    .action(check);
}
