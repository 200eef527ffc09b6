import { cached } from '../../cache';
import { groupBy, range } from '../../lists';

export interface BoxShape {
  readonly rows: number;
  readonly columns: number;
}

/** What a clue may depend on besides itself. */
export interface Layout {
  readonly size: number;
  /** The boxes, or the regions that replace them, each in reading order. A region may have fewer cells than a row. */
  readonly regions: readonly (readonly number[])[];
  /** For each cell: its place in `regions`, or `NO_REGION`. */
  readonly regionOf: readonly number[];
  /** The cells of each of the puzzle's clues of this type. */
  cellsOfEach(type: string): (readonly number[])[];
}

export const NO_REGION = -1;

export type CellPair = readonly [number, number];

/** For each cell: the number of its box. A box of one row would only repeat that row, so it is none. */
export function boxNumbers({ rows, columns }: BoxShape): number[] {
  const size = rows * columns;
  return range(size * size).map((cell) =>
    rows === 1 ? NO_REGION : Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns),
  );
}

/** The cells of each region, in the order of their first cells. */
export function regionsOf(regionOf: readonly number[]): number[][] {
  const inRegions = [...regionOf.keys()].filter((cell) => regionOf[cell] !== NO_REGION);
  return [...groupBy(inRegions, (cell) => regionOf[cell]).values()];
}

type Lines = Readonly<Record<'rows' | 'columns', readonly (readonly number[])[]>>;

const linesBySize = new Map<number, Lines>();

/** The cells of each row, and of each column. */
export const linesOf = (size: number): Lines =>
  cached(linesBySize, size, () => ({
    rows: range(size).map((row) => ray(row * size, RIGHT, size)),
    columns: range(size).map((column) => ray(column, DOWN, size)),
  }));

/** So many rows down and columns to the right. */
export type Offset = readonly [rows: number, columns: number];

/** The cell at an offset from another, unless that is off the grid. */
export function cellFrom(cell: number, [rows, columns]: Offset, size: number): number | undefined {
  const [row, column] = [Math.floor(cell / size) + rows, (cell % size) + columns];
  return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : undefined;
}

/** The cells from `start` to the edge of the grid. */
export function ray(start: number, step: Offset, size: number): number[] {
  const next = cellFrom(start, step, size);
  return next === undefined ? [start] : [start, ...ray(next, step, size)];
}

/** Every two cells that are one of these offsets apart. */
export function pairsApart(offsets: readonly Offset[], size: number): CellPair[] {
  const pairs: CellPair[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    for (const offset of offsets) {
      const other = cellFrom(cell, offset, size);
      if (other !== undefined) pairs.push([cell, other]);
    }
  }
  return pairs;
}

const RIGHT: Offset = [0, 1];
const DOWN: Offset = [1, 0];

/** The steps to the cells that share a side with a cell, and to those that share only a corner. */
export const SIDES: readonly Offset[] = [RIGHT, DOWN, [0, -1], [-1, 0]];
export const CORNERS: readonly Offset[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Every two cells that share a side, in reading order. */
export const edges = (size: number): CellPair[] => pairsApart([RIGHT, DOWN], size);

export const shareASide = ([a, b]: readonly number[], size: number): boolean =>
  [RIGHT, DOWN].some((step) => cellFrom(Math.min(a, b), step, size) === Math.max(a, b));

/** Each cell of a line with the one that is `distance` further on. */
export const along = (cells: readonly number[], distance = 1): CellPair[] =>
  cells.slice(distance).map((cell, index) => [cells[index], cell]);

/** The first two cells that follow each other on a line and share neither a side nor a corner. */
export const firstGap = (cells: readonly number[], size: number): CellPair | undefined =>
  along(cells).find(
    ([a, b]) => Math.abs((a % size) - (b % size)) > 1 || Math.abs(Math.floor(a / size) - Math.floor(b / size)) > 1,
  );

/** A closed line repeats its first cell at its end. */
export const isClosed = (cells: readonly number[]): boolean => cells.length > 3 && cells[0] === cells.at(-1);
