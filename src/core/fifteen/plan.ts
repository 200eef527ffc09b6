import { afterMoves, sameBoard, tilesPushed, type Board, type MoveMode } from './board';

/**
 * A way from `start` to the goal. It holds no position: the board says how far the player has come. So a plan outlasts
 * runs and undos, and serves again when a player who strayed comes back to it.
 */
export interface Plan {
  readonly start: Board;
  /** The tiles to slide, one at a time. */
  readonly moves: readonly number[];
  /** Proved shortest from the start, and therefore from every board on the way. */
  readonly optimal: boolean;
}

/** What is left to do from this board, or undefined when the board is not on the plan's way. */
export function movesLeft(plan: Plan, board: Board): readonly number[] | undefined {
  const way = [plan.start];
  for (const tile of plan.moves) way.push(afterMoves(way[way.length - 1], [tile]));
  const done = way.findLastIndex((passed) => sameBoard(passed, board));
  return done < 0 ? undefined : plan.moves.slice(done);
}

/** The tile to push next: in run mode, the far end of the plan's next straight run. None off the plan or at its end. */
export function nextTile(plan: Plan, board: Board, mode: MoveMode): number | undefined {
  const moves = movesLeft(plan, board) ?? [];
  const pastRun = moves.findIndex((tile, index) => tilesPushed(board, tile, mode).length !== index + 1);
  return (pastRun < 0 ? moves : moves.slice(0, pastRun)).at(-1);
}

/**
 * The plan to hold once the solver offers another, perhaps for a board that the player has since left. The way changes
 * only for a shorter one, so that the hint does not jump between equals.
 */
export function betterPlan(kept: Plan | undefined, offered: Plan, board: Board): Plan {
  const keptMoves = kept && movesLeft(kept, board);
  if (!kept || !keptMoves) return offered;
  const offeredMoves = movesLeft(offered, board);
  if (!offeredMoves || offeredMoves.length > keptMoves.length) return kept;
  if (offeredMoves.length < keptMoves.length) return offered;
  return offered.optimal && !kept.optimal ? { start: board, moves: keptMoves, optimal: true } : kept;
}
