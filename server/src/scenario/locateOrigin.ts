import type { CardEntry } from '../cards/cardFile';
import type { Project } from '../cards/project';
import type { Origin } from '../engine/objects';
import { type Span, shift } from '../text/span';
import type { ScenarioResult } from './result';
import { type ScenarioEntry, type ScenarioFile, viewpointOf } from './scenarioFile';

/** Where a card starts, which for one in a `cards:` block is in the scenario file. `text` is that of the whole file. */
export function locateCard(file: ScenarioFile, entry: CardEntry): { fileId: string; start: number; text: string } {
  const block = file.cardBlocks.find(({ cards }) => cards === entry.file);
  return block
    ? { fileId: file.id, start: block.start + entry.start, text: file.text }
    : { fileId: entry.file.id, start: entry.start, text: entry.file.text };
}

/** The clause, or else the card's name, as it stands in the project now. */
export function locateOrigin(
  project: Project,
  entry: ScenarioEntry,
  result: ScenarioResult,
  origin: Origin,
): { fileId: string; span: Span; text: string } | undefined {
  const source = (origin.printedOn ?? origin.card.definition)?.source;
  const lookup = source && result.lookups.find(({ compiled }) => compiled?.definition?.source === source);
  const [match] = lookup ? project.find(lookup.name, viewpointOf(entry.file, entry.game)) : [];
  const at = origin.at ?? source?.faces[0]?.name.span;
  if (!match || !at) return undefined;
  const { fileId, start, text } = locateCard(entry.file, match.entry);
  return { fileId, span: shift(at, start), text };
}
