import { range } from '../lists';
import { shuffled, type Random } from '../random';

/** The tiles row by row. A cell is an index into it. */
export type Board = readonly number[];

export const GAP = 0;

export const SIZES = [3, 4, 5] as const;
export type Size = (typeof SIZES)[number];

/** `single`: only a tile next to the gap slides. `run`: a tile in line with the gap pushes those between. */
export const MOVE_MODES = ['single', 'run'] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

/** The way a tile travels, which is the opposite of the gap's. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const sideOf = (board: Board): number => Math.sqrt(board.length);

/** "row 2, column 3" */
export const placeOf = (board: Board, cell: number): string =>
  `row ${Math.floor(cell / sideOf(board)) + 1}, column ${(cell % sideOf(board)) + 1}`;

export const solvedBoard = (size: number): Board => range(size * size).map((cell) => (cell + 1) % (size * size));

export const homeOf = (tile: number): number => tile - 1;

export const isSolved = (board: Board): boolean => board.every((tile, cell) => tile === GAP || homeOf(tile) === cell);

export const sameBoard = (a: Board, b: Board): boolean =>
  a.length === b.length && a.every((tile, cell) => tile === b[cell]);

export const cellsApart = (size: number, a: number, b: number): number =>
  Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size));

export const neighboursOf = (size: number, cell: number): number[] =>
  range(size * size).filter((other) => cellsApart(size, cell, other) === 1);

/**
 * A move along a row keeps the tiles' reading order, and a move along a column takes one tile past `size - 1` others.
 * So the parity below never changes, and every board with the goal's parity can reach it (Johnson and Story, 1879).
 */
export function isSolvable(board: Board): boolean {
  const size = sideOf(board);
  const tiles = board.filter((tile) => tile !== GAP);
  const inversions = tiles.flatMap((tile, index) => tiles.slice(index).filter((later) => later < tile)).length;
  const rowsBelowGap = size - 1 - Math.floor(board.indexOf(GAP) / size);
  return (inversions + rowsBelowGap * (size - 1)) % 2 === 0;
}

/** Uniform over the solvable boards but the goal: swapping tiles 1 and 2 pairs the unsolvable with the solvable. */
export function shuffledBoard(size: Size, random: Random): Board {
  const dealt = shuffled(solvedBoard(size), random);
  const board = isSolvable(dealt) ? dealt : dealt.with(dealt.indexOf(1), 2).with(dealt.indexOf(2), 1);
  return isSolved(board) ? shuffledBoard(size, random) : board;
}

/** The tiles that move when `tile` is pushed, from the gap outwards. None when the move is refused. */
export function tilesPushed(board: Board, tile: number, mode: MoveMode): number[] {
  const size = sideOf(board);
  const gap = board.indexOf(GAP);
  const cell = board.indexOf(tile);
  const length = cellsApart(size, gap, cell);
  const inLine = cell % size === gap % size || Math.floor(cell / size) === Math.floor(gap / size);
  if (cell < 0 || !inLine || (mode === 'single' && length > 1)) return [];
  return range(length).map((index) => board[gap + ((cell - gap) / length) * (index + 1)]);
}

/** The tile that an arrow key slides into the gap, unless the gap is at that edge. */
export function tileMoving(board: Board, direction: Direction): number | undefined {
  const size = sideOf(board);
  const gap = board.indexOf(GAP);
  const cell = gap + { up: size, down: -size, left: 1, right: -1 }[direction];
  return neighboursOf(size, gap).includes(cell) ? board[cell] : undefined;
}

/** The way that a tile in line with the gap travels when it is pushed. */
export function directionOf(board: Board, tile: number): Direction {
  const step = board.indexOf(GAP) - board.indexOf(tile);
  if (Math.abs(step) < sideOf(board)) return step < 0 ? 'left' : 'right';
  return step < 0 ? 'up' : 'down';
}

/** The tile at the board's edge that pushes a whole run this way, unless the gap is at that edge. */
export function farthestTileMoving(board: Board, direction: Direction): number | undefined {
  const tile = tileMoving(board, direction);
  return tile === undefined ? undefined : (farthestTileMoving(afterMoves(board, [tile]), direction) ?? tile);
}

/** The board after these single-tile moves. Throws at a tile that is not next to the gap. */
export function afterMoves(board: Board, moves: readonly number[]): Board {
  return moves.reduce((before, tile) => {
    if (tilesPushed(before, tile, 'single').length === 0) throw new RangeError(`Tile ${tile} is not next to the gap.`);
    return before.with(before.indexOf(GAP), tile).with(before.indexOf(tile), GAP);
  }, board);
}
