import type { GameId } from '../../model/cardSource';
import { blockAt, type ScenarioFile } from '../../scenario/scenarioFile';
import type { Diagnostic } from '../../text/diagnostic';
import { defineMessages } from '../../text/message';
import { hasJapanese } from '../../text/normalise';
import { overlaps, shift } from '../../text/span';
import { newCardLines } from '../completion/cardSnippets';
import type { Document } from '../document';
import { type DocumentEdit, indentOf, insertBelow } from '../edits';
import { viewpointIn } from '../navigation/subjectAt';
import type { Workspace } from '../workspace';
import type { CodeAction } from './codeAction';

const say = defineMessages({
  createIn: { en: 'Create the card "{name}" in {file}', ja: 'カード「{name}」を {file} に作成する' },
  createHere: { en: 'Create the card "{name}" in this file', ja: 'カード「{name}」をこのファイルに作成する' },
});

const MOST_FILES = 3;

function inCardsBlock(document: Document, file: ScenarioFile, lines: readonly string[]): DocumentEdit {
  const block = file.cardBlocks.at(-1);
  const last = block?.cards.sections.at(-1);
  const indent = block && last ? indentOf(document.lineAt(block.start + last.start).text) : '  ';
  const card = lines.map((line) => indent + line);
  if (block)
    return insertBelow(document, last ? block.start + last.end : block.header.end, last ? ['', ...card] : card);
  const first = Math.min(...[file.setUps[0], file.scenarios[0]].map((entry) => entry?.start ?? file.text.length));
  const setting = file.settings.findLast(({ span }) => span.end <= first);
  if (setting) return insertBelow(document, setting.span.end, ['', 'cards:', ...card]);
  return { document, span: { start: 0, end: 0 }, text: ['cards:', ...card, '', ''].join(document.lineEnding) };
}

function inCardFile(workspace: Workspace, document: Document, game: GameId, lines: readonly string[]): DocumentEdit {
  const end = document.text.trimEnd().length;
  const gameLine = workspace.cardFile(document).gameAt(end) === game ? [] : [`game: ${game}`, ''];
  return insertBelow(document, end, [...(end > 0 ? [''] : []), ...gameLine, ...lines]);
}

function folderOf(uri: string): string {
  return uri.slice(0, uri.lastIndexOf('/') + 1);
}

/** For an unknown card: a plain card of that name, in a card file beside the scenario or in its `cards:` block. */
export function createCard(workspace: Workspace, document: Document, diagnostic: Diagnostic): CodeAction[] {
  if (diagnostic.code !== 'unknown-card' || document.kind !== 'scenario') return [];
  const file = workspace.scenarioFile(document);
  const entry = blockAt(file, diagnostic.span.start);
  if (!entry || !('block' in entry)) return [];
  const mention = entry.block.mentions.find(({ span }) => overlaps(shift(span, entry.start), diagnostic.span));
  if (mention?.kind !== 'name' || mention.text.trim() === '') return [];
  const name = entry.block.text.slice(mention.nameSpan.start, mention.nameSpan.end);
  const { game } = viewpointIn(file, entry);
  const lines = newCardLines(name, game, hasJapanese(name) ? 'ja' : 'en');
  const beside = workspace
    .documents('cards')
    .filter((it) => it.uri.includes('/') && folderOf(it.uri) === folderOf(document.uri) && !it.refusal)
    .filter((it) => (workspace.cardFile(it).gameAt(it.text.length) ?? game) === game)
    .slice(0, MOST_FILES);
  return [
    { title: say.createHere({ name }), edits: [inCardsBlock(document, file, lines)], diagnostic },
    ...beside.map((target) => ({
      title: say.createIn({ name, file: target.name }),
      edits: [inCardFile(workspace, target, game, lines)],
      diagnostic,
    })),
  ];
}
