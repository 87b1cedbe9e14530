import type { CardEntry } from '../../cards/cardFile';
import type { CompiledCard } from '../../cards/compileCard';
import { allAbilities } from '../../cards/reminderKeywords';
import type { AbilitySource } from '../../model/cardSource';
import { type Simulation, simulateCard } from '../../scenario/simulate/simulateCard';
import type { Language } from '../../text/message';
import { cardsOf } from '../cardRegions';
import type { Document } from '../document';
import type { Workspace } from '../workspace';

export interface FuseCard {
  readonly entry: CardEntry;
  readonly name: string;
  /** Where it starts in the document. */
  readonly start: number;
}

export function isFuse({ text }: AbilitySource): boolean {
  return /^(?:fuse|融合)[.。]?$/i.test(text.text);
}

/** Told from the text alone, so that a file of thousands of cards need not be compiled for its lenses. */
function hasFuse({ card }: CardEntry): boolean {
  if (card.game !== 'magic' || !/fuse|ｆｕｓｅ|融合/i.test(card.text)) return false;
  return card.source.faces.length === 2 && allAbilities(card.source).some(isFuse);
}

export function fuseCards(workspace: Workspace, document: Document): FuseCard[] {
  return cardsOf(workspace, document)
    .filter(({ entry }) => hasFuse(entry))
    .map(({ entry, start }) => ({ entry, start, name: entry.card.source.name }));
}

/** The Fuse cards whose simulation the user has asked for. Each is played again when it is edited. */
export class Simulations {
  private readonly shown = new Map<string, Set<string>>();
  private readonly cache = new WeakMap<CompiledCard, { language: Language; simulation: Simulation }>();

  constructor(private readonly workspace: Workspace) {}

  show({ uri }: Document, name: string): void {
    this.shown.set(uri, (this.shown.get(uri) ?? new Set<string>()).add(name));
  }

  hide({ uri }: Document, name: string): void {
    this.shown.get(uri)?.delete(name);
  }

  isShown({ uri }: Document, name: string): boolean {
    return this.shown.get(uri)?.has(name) ?? false;
  }

  shownIn(document: Document): { start: number; simulation: Simulation }[] {
    if (!this.shown.get(document.uri)?.size) return [];
    return fuseCards(this.workspace, document)
      .filter(({ name }) => this.isShown(document, name))
      .map((card) => ({ start: card.start, simulation: this.of(card) }));
  }

  of({ entry }: FuseCard): Simulation {
    const { project, language } = this.workspace;
    const compiled = project.compile(entry);
    const known = this.cache.get(compiled);
    if (known?.language === language) return known.simulation;
    const simulation = simulateCard(project, entry, { only: 'fused', language });
    this.cache.set(compiled, { language, simulation });
    return simulation;
  }
}
