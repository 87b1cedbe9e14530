import { Replay } from '../../server/test/support/replay';
import { type Finding, folderWith, mb } from './measure';
import { memoryOf, startProbedServer } from './processes';

const ROUNDS = 10;
const EDITS = 1000;

/** The grammar's tables fill up in the first rounds, so the heap is compared from the middle of the replay on. */
export async function strain(): Promise<Finding[]> {
  const root = folderWith({});
  const server = await startProbedServer(Replay.options(root));
  const replay = new Replay(server, root, 2013);
  const heaps: number[] = [];
  const faults: string[] = [];
  let diagnostics = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await replay.run(EDITS);
    const { differing, compared } = await replay.compareWithFresh();
    faults.push(...differing);
    diagnostics += compared;
    heaps.push((await memoryOf(server)).heap);
  }
  await server.stop();
  for (const fault of new Set([...faults, ...replay.failures])) console.error(fault.slice(0, 2000));
  const [middle = 0, last = 0] = [heaps[ROUNDS / 2 - 1], heaps.at(-1)];
  return [
    {
      measure: '10,000 seeded edits, with files made, renamed and deleted and requests cancelled',
      result: `${faults.length} files differ (${diagnostics} diagnostics compared); ${replay.failures.length} requests failed; heap ${mb(middle)} after 5,000 and ${mb(last)} after 10,000`,
      target: "A fresh server's diagnostics; flat memory (within a tenth)",
      met: faults.length + replay.failures.length === 0 && last <= 1.1 * middle,
    },
  ];
}
