// The coach that solves as people do. It is quick enough to be asked after every move, and needs only the board.
import { afterMoves, cellOf, GAP, movesAlong, type Board, type MoveMode } from '../board';
import { goalBoard, type Goal } from '../goal';
import { nextTile } from '../plan';
import { bringing, routeFor } from './routes';
import { taskAt, type Task } from './tasks';
import { topicOf, type TopicId } from './topics';
import { explanationOf, instructionFor, type Explanation } from './wording';

/** One goal of the method, as seen from a board. Following its moves changes only `moves`, `way` and `instruction`. */
export interface Stage extends Explanation {
  readonly kind: Task['kind'];
  /** The lesson that explains it. */
  readonly topic: TopicId;
  /** The stage ends when this tile comes to the cell `target`. */
  readonly tile: number;
  readonly target: number;
  /** The cells whose tiles stay where they are. */
  readonly locked: readonly number[];
  /** The tiles to slide, one at a time, to the end of the stage. There is at least one. */
  readonly moves: readonly number[];
  /** The gap's way round: its own cell, and those that it passes up to the cell of the tile that is to move. */
  readonly way: readonly number[];
  /** The way in words: "Get the gap just above 3, then slide 3 up." */
  readonly instruction: string;
}

/** The present stage on a solvable board, unless it is solved. */
export function stageAt(board: Board, goal: Goal = 'last'): Stage | undefined {
  const task = taskAt(board, goal);
  if (!task) return undefined;
  const route = routeFor(board, task, goalBoard(goal, board));
  const moves = movesAlong(board, route);
  const tile = moves[moves.length - 1];
  const cells = [cellOf(board, GAP), ...route];
  const way = wayTo(board, route, [tile]);
  // The instructions for a turn take one tile at a time, though its way is shown whole.
  const instructedWay = task.kind === 'turn' ? wayTo(board, route, [task.first, task.second]) : way;
  return {
    kind: task.kind,
    topic: topicOf(task),
    ...explanationOf(board, task, route),
    tile,
    target: cells[cells.length - 2],
    locked: task.locked,
    moves,
    way,
    instruction: instructionFor(board, task.kind === 'square' ? cells.slice(0, 2) : instructedWay),
  };
}

/** The start of a route, from the gap's own cell up to the first of these tiles that it moves. */
function wayTo(board: Board, route: readonly number[], tiles: readonly number[]): number[] {
  const length = movesAlong(board, route).findIndex((moved) => tiles.includes(moved)) + 1;
  return [cellOf(board, GAP), ...route.slice(0, length)];
}

/** A stage that takes a tile to a cell which need not be its home. */
export function stageBringing(board: Board, tile: number, target: number, locked: readonly number[]): Stage {
  const route = bringing(board, tile, target, locked);
  const way = wayTo(board, route, [tile]);
  return {
    kind: 'place',
    topic: 'moving-the-gap',
    goal: `Bring ${tile} to the dashed ring.`,
    reason: `A tile moves only into the gap, so the gap has to get there first. Lead it round ${tile}, and not through it.`,
    ...{ tile, target, locked, way },
    moves: movesAlong(board, route),
    instruction: instructionFor(board, way),
  };
}

/** All the stages from a solvable board to the goal. */
export function stagesFrom(start: Board, goal: Goal = 'last'): Stage[] {
  const stages: Stage[] = [];
  for (let board = start, stage; (stage = stageAt(board, goal)); board = afterMoves(board, stage.moves)) {
    stages.push(stage);
  }
  return stages;
}

/** The tile to push next on the stage's board: in run mode, the far end of a straight run within the stage. */
export const tileToPush = (board: Board, { moves }: Stage, mode: MoveMode): number =>
  nextTile({ start: board, moves, optimal: false }, board, mode) ?? moves[0];
