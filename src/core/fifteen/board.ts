import { range } from '../lists';
import { shuffled, type Random } from '../random';

export interface Shape {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Shape {
  /** Row by row. A cell is an index into it. */
  readonly tiles: readonly number[];
}

export const GAP = 0;

/** The limits of a board's width and of its height. */
export const MIN_SIDE = 2;
export const MAX_SIDE = 8;

/** `single`: only a tile next to the gap slides. `run`: a tile in line with the gap pushes those between. */
export const MOVE_MODES = ['single', 'run'] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

/** The way a tile travels, which is the opposite of the gap's. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const square = (side: number): Shape => ({ width: side, height: side });

export const isSide = (length: number): boolean => Number.isInteger(length) && length >= MIN_SIDE && length <= MAX_SIDE;

/** "4×3" for 4 columns and 3 rows. */
export const shapeName = ({ width, height }: Shape): string => `${width}×${height}`;

export const sameShape = (a: Shape, b: Shape): boolean => a.width === b.width && a.height === b.height;

export const rowOf = ({ width }: Shape, cell: number): number => Math.floor(cell / width);
export const columnOf = ({ width }: Shape, cell: number): number => cell % width;

/** "row 2, column 3" */
export const placeOf = (shape: Shape, cell: number): string =>
  `row ${rowOf(shape, cell) + 1}, column ${columnOf(shape, cell) + 1}`;

export const cellOf = ({ tiles }: Board, tile: number): number => tiles.indexOf(tile);

export function solvedBoard({ width, height }: Shape): Board {
  return { width, height, tiles: range(width * height).map((cell) => (cell + 1) % (width * height)) };
}

export const homeOf = (tile: number): number => tile - 1;

export const isSolved = ({ tiles }: Board): boolean =>
  tiles.every((tile, cell) => tile === GAP || homeOf(tile) === cell);

export const sameBoard = (a: Board, b: Board): boolean =>
  sameShape(a, b) && a.tiles.every((tile, cell) => tile === b.tiles[cell]);

export const cellsApart = (shape: Shape, a: number, b: number): number =>
  Math.abs(rowOf(shape, a) - rowOf(shape, b)) + Math.abs(columnOf(shape, a) - columnOf(shape, b));

/** In rising order, without those that are `locked`. */
export function neighboursOf(shape: Shape, cell: number, locked: readonly number[] = []): number[] {
  const { width, height } = shape;
  return [cell - width, cell - 1, cell + 1, cell + width].filter(
    (other) => other >= 0 && other < width * height && cellsApart(shape, cell, other) === 1 && !locked.includes(other),
  );
}

/** The board with these two tiles, or a tile and the gap, in each other's cells. */
export const swapped = (board: Board, a: number, b: number): Board => ({
  ...board,
  tiles: board.tiles.with(cellOf(board, a), b).with(cellOf(board, b), a),
});

/**
 * A move along a row keeps the tiles' reading order, and a move along a column takes one tile past `width - 1` others.
 * So the parity below never changes, and every board with the goal's parity can reach it (Johnson and Story, 1879).
 */
export function isSolvable(board: Board): boolean {
  const tiles = board.tiles.filter((tile) => tile !== GAP);
  const inversions = tiles.flatMap((tile, index) => tiles.slice(index).filter((later) => later < tile)).length;
  const rowsBelowGap = board.height - 1 - rowOf(board, cellOf(board, GAP));
  return (inversions + rowsBelowGap * (board.width - 1)) % 2 === 0;
}

/** Uniform over the solvable boards but the goal: swapping tiles 1 and 2 pairs the unsolvable with the solvable. */
export function shuffledBoard(shape: Shape, random: Random): Board {
  const goal = solvedBoard(shape);
  const dealt = { ...goal, tiles: shuffled(goal.tiles, random) };
  const board = isSolvable(dealt) ? dealt : swapped(dealt, 1, 2);
  return isSolved(board) ? shuffledBoard(shape, random) : board;
}

/** The tiles that move when `tile` is pushed, from the gap outwards. None when the move is refused. */
export function tilesPushed(board: Board, tile: number, mode: MoveMode): number[] {
  const gap = cellOf(board, GAP);
  const cell = cellOf(board, tile);
  const length = cellsApart(board, gap, cell);
  const inLine = columnOf(board, cell) === columnOf(board, gap) || rowOf(board, cell) === rowOf(board, gap);
  if (cell < 0 || !inLine || (mode === 'single' && length > 1)) return [];
  return range(length).map((index) => board.tiles[gap + ((cell - gap) / length) * (index + 1)]);
}

/** The tile that an arrow key slides into the gap, unless the gap is at that edge. */
export function tileMoving(board: Board, direction: Direction): number | undefined {
  const gap = cellOf(board, GAP);
  const cell = gap + { up: board.width, down: -board.width, left: 1, right: -1 }[direction];
  return neighboursOf(board, gap).includes(cell) ? board.tiles[cell] : undefined;
}

/** The way that a tile in line with the gap travels when it is pushed. */
export function directionOf(board: Board, tile: number): Direction {
  const step = cellOf(board, GAP) - cellOf(board, tile);
  if (Math.abs(step) < board.width) return step < 0 ? 'left' : 'right';
  return step < 0 ? 'up' : 'down';
}

/** The tile at the board's edge that pushes a whole run this way, unless the gap is at that edge. */
export function farthestTileMoving(board: Board, direction: Direction): number | undefined {
  const tile = tileMoving(board, direction);
  return tile === undefined ? undefined : (farthestTileMoving(afterMoves(board, [tile]), direction) ?? tile);
}

/** The board after these single-tile moves. Throws at a tile that is not next to the gap. */
export function afterMoves(board: Board, moves: readonly number[]): Board {
  const tiles = [...board.tiles];
  for (const tile of moves) {
    const [gap, cell] = [tiles.indexOf(GAP), tiles.indexOf(tile)];
    if (cell < 0 || cellsApart(board, gap, cell) !== 1) throw new RangeError(`Tile ${tile} is not next to the gap.`);
    [tiles[gap], tiles[cell]] = [tile, GAP];
  }
  return { ...board, tiles };
}

/** The tiles that slide when the gap goes through these cells. */
export function movesAlong(board: Board, route: readonly number[]): number[] {
  const tiles = [...board.tiles];
  return route.map((cell) => {
    const tile = tiles[cell];
    tiles[tiles.indexOf(GAP)] = tile;
    tiles[cell] = GAP;
    return tile;
  });
}
