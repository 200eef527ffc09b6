// The order in which people solve a board, and which step of it a position is at. Nothing is remembered between moves:
// the cases below are drawn so that every position on the way through a task is a case of that same task.
import { range } from '../../lists';
import { cellOf, GAP, type Board } from '../board';
import { goalBoard, type Goal } from '../goal';

/** A row that is being solved, or a column of the last two rows. */
export interface Line {
  readonly kind: 'row' | 'column';
  /** In the order in which they are filled. */
  readonly cells: readonly number[];
  /** What is added to a cell to step out of the line, into the unsolved part of the board. */
  readonly outwards: number;
  /** No line comes before it. */
  readonly isFirst: boolean;
}

/** The last two tiles of a line, which go in together. `second` belongs in the corner. */
interface Pair {
  readonly line: Line;
  readonly first: number;
  readonly second: number;
}

interface TileTarget {
  /** The task is over when this tile has come to `target`. */
  readonly tile: number;
  readonly target: number;
  /** The cells that the gap stays out of. */
  readonly locked: readonly number[];
}

export type Task =
  /** A tile that goes home alone. */
  | (TileTarget & { readonly kind: 'place'; readonly line: Line })
  /** The pair's first tile goes to the corner, its second next to that, and a turn brings both home. */
  | (TileTarget & Pair & { readonly kind: 'corner' | 'follow' | 'turn' })
  /** The pair's tiles block each other, so the second is moved two lines away. */
  | (TileTarget & Pair & { readonly kind: 'clear' })
  | { readonly kind: 'square'; readonly locked: readonly number[]; readonly tiles: readonly number[] };

/** All rows but the last two, and then those two by columns, down to a 2×2 square. They end at the goal's gap. */
function linesOf({ width, height }: Board, goal: Goal): Line[] {
  const [start, step] = goal === 'last' ? [0, 1] : [width * height - 1, -1];
  const at = (row: number, column: number) => start + step * (row * width + column);
  const rows = range(height - 2).map((row) => ({
    kind: 'row' as const,
    cells: range(width).map((column) => at(row, column)),
    outwards: step * width,
  }));
  const columns = range(width - 2).map((column) => ({
    kind: 'column' as const,
    cells: [at(height - 2, column), at(height - 1, column)],
    outwards: step,
  }));
  return [...rows, ...columns].map((line, index) => ({ ...line, isFirst: index === 0 }));
}

/** What to do next on a solvable board, unless it is solved. */
export function taskAt(board: Board, goal: Goal): Task | undefined {
  const solved = goalBoard(goal, board).tiles;
  const isHome = (cell: number) => board.tiles[cell] === solved[cell];
  if (range(solved.length).every(isHome)) return undefined;

  const locked: number[] = [];
  for (const line of linesOf(board, goal)) {
    for (const cell of line.cells.slice(0, -2)) {
      if (!isHome(cell)) return { kind: 'place', line, tile: solved[cell], target: cell, locked };
      locked.push(cell);
    }
    const ends = line.cells.slice(-2);
    if (!ends.every(isHome)) return pairTask(board, { line, first: solved[ends[0]], second: solved[ends[1]] }, locked);
    locked.push(...ends);
  }
  return { kind: 'square', locked, tiles: solved.filter((tile, cell) => tile !== GAP && !locked.includes(cell)) };
}

/**
 * For a row, the cells are named like this. A column is its mirror image.
 *
 *     locked  inner       corner
 *             underInner  underCorner
 */
function pairTask(board: Board, pair: Pair, locked: readonly number[]): Task {
  const { cells, outwards } = pair.line;
  const [inner, corner] = cells.slice(-2);
  const [underInner, underCorner] = [inner + outwards, corner + outwards];
  const [first, second, gap] = [pair.first, pair.second, GAP].map((tile) => cellOf(board, tile));
  const task = (kind: Exclude<Task['kind'], 'place' | 'square'>, tile: number, target: number): Task => ({
    ...pair,
    kind,
    tile,
    target,
    locked: kind === 'follow' ? [...locked, corner] : locked,
  });

  if (second === underCorner && (first === corner || (first === inner && gap === corner))) {
    return task('turn', pair.second, corner);
  }
  // The same turn the other way round, which is not taught, but is not undone once it is under way.
  if (first === underInner && [second, gap].every((cell) => cell === inner || cell === corner)) {
    return task('turn', pair.first, inner);
  }

  // With the corner taken, `inner` is a dead end: a tile that leaves it shuts the gap in.
  const isTrapped = first === corner && (second === inner || (second === underInner && gap === inner));
  const wouldBeTrapped = first === inner && (second === underInner || second === underCorner);
  if (isTrapped || wouldBeTrapped) {
    return task('clear', pair.second, (second === underCorner ? underCorner : underInner) + outwards);
  }
  return first === corner ? task('follow', pair.second, underCorner) : task('corner', pair.first, corner);
}
