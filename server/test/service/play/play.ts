import { inlineResults } from '../../../src/service/play/inlineResults';
import { lenses } from '../../../src/service/play/lenses';
import { panelView } from '../../../src/service/play/panel';
import { Simulations } from '../../../src/service/play/simulations';
import type { Settings } from '../../../src/service/settings';
import { finish } from '../../../src/service/steps';
import { check } from '../check';

export const CARDS = `game: magic

Cub {G}
Creature — Bear
Trample
2/2

Rise {W}
Instant
Creatures you control get +1/+1 until end of turn.
//
Shine {1}{U}
Instant
Draw two cards.
//
Fuse

Spare {R}
Instant
Spare deals 1 damage to any target.
`;

export const SCENARIO = `game: magic

scenario: Late
  your battlefield: [Cub] as early
  your hand: [Rise // Shine], [Cub] as late
  you cast [Rise // Shine] fused
  resolve
  you cast late
  resolve
  expect late is 2/2
`;

/** A card file and a scenario file. Lines are found by their text. */
export function playing({ cards = CARDS, scenario = SCENARIO } = {}, settings: Partial<Settings> = {}) {
  const { workspace, document } = check(`--- a.scenario\n${scenario}--- a.cards\n${cards}`, settings);
  const simulations = new Simulations(workspace);
  const cardFile = workspace.documents('cards')[0];
  const textAt = ({ uri, range }) => {
    const found = workspace.document(uri)!;
    return found.text.slice(found.offset(range.start), found.offset(range.end));
  };
  return {
    workspace,
    document,
    cardFile,
    simulations,
    textAt,
    hints: (of = document) => finish(inlineResults(workspace, of, { start: 0, end: of.text.length }, simulations)),
    lenses: (of = document) => finish(lenses(workspace, of, simulations)).map(({ title }) => title),
    panel: (line: string, step?: number, of = document): any => panelView(workspace, of, of.text.indexOf(line), step),
  };
}
