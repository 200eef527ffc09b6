import * as vscode from 'vscode';
import type { Board } from '../../core/fifteen/board';
import type { Plan } from '../../core/fifteen/plan';
import { needsTables, TABLES_FILE } from '../../core/fifteen/solve';
import { timeLimit } from '../platform/settings';
import type { Solvers } from '../solvers/solvers';

/** Gives nothing when it is cancelled. */
type Search = (board: Board, signal: AbortSignal) => Promise<Plan | undefined>;

export interface Planner {
  readonly quick: Search;
  readonly best: Search;
}

/** Plans in a worker. The tables are read when the first board needs them. */
export function workerPlanner(solvers: Solvers, extensionUri: vscode.Uri): Planner {
  const tablesUri = vscode.Uri.joinPath(extensionUri, 'dist', TABLES_FILE);
  let tablesFile: Uint8Array | undefined;
  return {
    quick: (board, signal) => solvers.run((jobs) => jobs.quickPlan(board, timeLimit()), signal),
    async best(board, signal) {
      const file = needsTables(board) ? (tablesFile ??= await vscode.workspace.fs.readFile(tablesUri)) : undefined;
      return solvers.run((jobs) => jobs.bestPlan(board, timeLimit(), file), signal);
    },
  };
}
