import { type Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat, exportCards } from '../formats/cardExport';
import { defineMessages, type Message, render } from '../text/message';
import { CallError, EXIT, note } from './invocation';
import { openProject, shownPath } from './openProject';
import { addOutputOptions, checkOutput, type OutputOptions, writeOutput } from './outputFile';
import { harmless } from './terminal';

interface ExportFlags extends OutputOptions {
  readonly to: ExportFormat;
}

const say = defineMessages({
  noCards: { en: 'There are no cards to export in {paths}.', ja: '{paths} に書き出すカードがありません。' },
  leftOut: { en: '{path}:{line}: not exported: {reason}', ja: '{path}:{line}：書き出せません：{reason}' },
  exported: { en: 'Exported {count}< card| cards>.', ja: '{count} 枚のカードを書き出しました。' },
  failed: { en: ' Left out {count}.', ja: '{count} 枚は書き出せませんでした。' },
});

async function exportFiles(given: readonly string[], flags: ExportFlags): Promise<void> {
  const shown = (message: Message): string => harmless(render(message, flags.lang));
  checkOutput(flags);
  const paths = given.length > 0 ? given : ['.'];
  const { workspace, documents } = await openProject(paths, flags);
  const { project } = workspace;
  const entries = documents.flatMap(({ uri }) => project.file(uri)?.entries ?? []);
  if (entries.length === 0) throw new CallError(say.noCards({ paths }));

  const { text, leftOut } = exportCards(project, entries, flags.to);
  writeOutput(text, flags);
  for (const { file, card, start } of leftOut) {
    const line = (workspace.document(file.id)?.position(start).line ?? 0) + 1;
    const reason = card.layout.problems[0]?.message ?? '';
    note(shown(say.leftOut({ path: shownPath(file.id), line, reason })));
  }
  const failed = leftOut.length > 0 ? shown(say.failed({ count: leftOut.length })) : '';
  note(shown(say.exported({ count: entries.length - leftOut.length })) + failed);
  if (leftOut.length > 0) process.exitCode = EXIT.problems;
}

export function addExportCommand(program: Command): void {
  const formats = Object.keys(EXPORT_FORMATS);
  addOutputOptions(program.command('export'))
    .description("print cards as another tool's file")
    .argument('[paths...]', 'card files or folders')
    .addOption(
      new Option('--to <format>', 'Cockatrice XML, CSV or Scryfall-shaped JSON').choices(formats).makeOptionMandatory(),
    )
    .action(exportFiles);
}
