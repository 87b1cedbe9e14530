import { defineMessages, type Message, render } from '../../text/message';
import type { Document, Range } from '../document';
import type { Steps } from '../steps';
import type { Workspace } from '../workspace';
import { runEach } from './run';
import { fuseCards, type Simulations } from './simulations';
import { tally, verdicts } from './verdicts';

const say = defineMessages({
  runScenario: { en: 'Run scenario · {result}', ja: 'シナリオを実行 · {result}' },
  runAll: { en: 'Run all · {result}', ja: 'すべて実行 · {result}' },
  showBoard: { en: 'Show board', ja: '盤面を表示' },
  simulate: { en: 'Simulate fused', ja: '融合をシミュレート' },
  simulated: { en: 'Simulate fused · ✓ ran', ja: '融合をシミュレート · ✓ 完了' },
  notSimulated: { en: 'Simulate fused · ⚠ {reason}', ja: '融合をシミュレート · ⚠ {reason}' },
  save: { en: 'Save as scenario', ja: 'シナリオとして保存' },
  hide: { en: 'Hide', ja: '隠す' },
});

/** What a lens does, and to which scenario or card of its document. */
export type LensAction =
  | { readonly kind: 'runAll' | 'showBoard' }
  | { readonly kind: 'runScenario'; readonly index: number }
  | { readonly kind: 'simulateFused' | 'saveSimulation' | 'hideSimulation'; readonly card: string };

export interface Lens {
  readonly range: Range;
  readonly title: string;
  readonly action: LensAction;
}

export function* lenses(workspace: Workspace, document: Document, simulations: Simulations): Steps<Lens[]> {
  const made: Lens[] = [];
  const add = (offset: number, title: Message, action: LensAction): void => {
    made.push({
      range: document.range(document.lineAt(offset).span),
      title: render(title, workspace.language),
      action,
    });
  };
  const runs = yield* runEach(workspace, document);
  if (runs.length > 0)
    add(0, say.runAll({ result: tally(runs.map(({ result }) => result.status)) }), { kind: 'runAll' });
  for (const [index, { entry, result }] of runs.entries()) {
    const header = entry.start + entry.block.header.start;
    add(header, say.runScenario({ result: verdicts[result.status]() }), { kind: 'runScenario', index });
    add(header, say.showBoard(), { kind: 'showBoard' });
  }
  for (const fuse of fuseCards(workspace, document)) {
    const { start, name: card } = fuse;
    const simulation = simulations.isShown(document, card) ? simulations.of(fuse) : undefined;
    const ran = simulation?.status === 'ran';
    const title = ran ? say.simulated() : say.notSimulated({ reason: simulation?.message ?? '' });
    add(start, simulation ? title : say.simulate(), { kind: 'simulateFused', card });
    if (ran) add(start, say.save(), { kind: 'saveSimulation', card });
    if (simulation) add(start, say.hide(), { kind: 'hideSimulation', card });
  }
  return made;
}
