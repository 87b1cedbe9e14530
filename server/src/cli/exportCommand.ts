import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { Project } from '../cards/project';
import { EXPORT_FORMATS, type ExportFormat, exportCards } from '../formats/cardExport';
import { findFiles, readFileText, statOf } from '../lsp/diskFiles';
import { LineIndex } from '../text/lines';
import { defineMessages, type Message, render } from '../text/message';
import { addOutputOptions, checkOutput, type OutputOptions, writeOutput } from './exportFile';
import { CallError, EXIT, note } from './invocation';
import { harmless } from './terminal';

interface ExportFlags extends OutputOptions {
  readonly to: ExportFormat;
}

const say = defineMessages({
  unreadable: { en: '{path}: {reason}', ja: '{path}：{reason}' },
  noCards: { en: 'There are no cards to export in {paths}.', ja: '{paths} に書き出すカードがありません。' },
  leftOut: { en: '{path}:{line}: not exported: {reason}', ja: '{path}:{line}：書き出せません：{reason}' },
  exported: { en: 'Exported {count}< card| cards>.', ja: '{count} 枚のカードを書き出しました。' },
  failed: { en: ' Left out {count}.', ja: '{count} 枚は書き出せませんでした。' },
});

function cardFilesIn(path: string): string[] {
  const files = statOf(path)?.isDirectory() ? findFiles(path).files.filter((file) => /\.cards$/i.test(file)) : [path];
  return files.map((file) => resolve(file)).sort();
}

function exportFiles(given: readonly string[], flags: ExportFlags): void {
  const shown = (message: Message): string => harmless(render(message, flags.lang));
  checkOutput(flags);
  const paths = given.length > 0 ? given : ['.'];
  const wanted = new Set(paths.flatMap(cardFilesIn));
  // The rest of the project may define the keywords that these cards use.
  const project = new Project();
  for (const path of new Set([...wanted, ...cardFilesIn(flags.root)])) {
    const text = readFileText(path);
    if (typeof text === 'string') project.setFile(path, text);
    else if (wanted.has(path)) throw new CallError(say.unreadable({ path, reason: text.message }));
  }
  const entries = [...wanted].flatMap((path) => project.file(path)?.entries ?? []);
  if (entries.length === 0) throw new CallError(say.noCards({ paths }));

  const { text, leftOut } = exportCards(project, entries, flags.to);
  writeOutput(text, flags);
  let lines: LineIndex | undefined;
  for (const { file, card, start } of leftOut) {
    if (lines?.text !== file.text) lines = new LineIndex(file.text);
    const reason = card.layout.problems[0]?.message ?? '';
    note(shown(say.leftOut({ path: file.id, line: lines.position(start).line + 1, reason })));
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
