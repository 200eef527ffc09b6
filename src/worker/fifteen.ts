import type { Board } from '../core/fifteen/board';
import type { Plan } from '../core/fifteen/plan';
import { readTables, solveBest, solveQuickly, type Answer, type Tables } from '../core/fifteen/solve';
import { reportResult, within } from './progress';

export { fifteenDrills } from '../core/fifteen/drills';

let fifteenTables: Tables | undefined;

const planOf = (answer: Answer) => (answer.status === 'solved' ? answer.plan : undefined);

/** With the streams that Node and browsers share. */
async function inflated(gzipped: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([gzipped.slice()]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export const fifteenJobs = {
  quickPlan: (board: Board, ms: number): Plan | undefined => planOf(solveQuickly(board, within(ms))),

  /**
   * Reports each shorter plan as its progress. On the web only the host can read the tables' file, so it sends it along.
   * A worker unpacks it once.
   */
  async bestPlan(board: Board, ms: number, tablesFile?: Uint8Array): Promise<Plan | undefined> {
    if (tablesFile) fifteenTables ??= readTables(await inflated(tablesFile));
    return planOf(solveBest(board, within(ms), fifteenTables, reportResult));
  },
};
