// Which cells lie beside each other, for the layouts of cages, regions and lines.
import { cached } from '../../../cache';
import { range } from '../../../lists';
import { cellFrom, SIDES, type Offset } from '../../constraints/layout';

export type Cells = readonly number[];

/** Clockwise from the right. The even ones cross a side, and the odd ones a corner. */
export const DIRECTIONS: readonly Offset[] = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
];

const neighboursBySize = new Map<number, readonly Cells[]>();

/** For each cell: those that share a side with it. */
export const neighboursOf = (size: number): readonly Cells[] =>
  cached(neighboursBySize, size, () =>
    range(size * size).map((cell) => SIDES.flatMap((step) => cellFrom(cell, step, size) ?? [])),
  );

/** How many sides of its cells lie on the outline of an area. */
export const perimeterOf = (cells: Cells, size: number): number =>
  4 * cells.length - cells.flatMap((cell) => neighboursOf(size)[cell]).filter((cell) => cells.includes(cell)).length;

/** How many rows and columns an area reaches into. */
export const extentOf = (cells: Cells, size: number): [rows: number, columns: number] => [
  new Set(cells.map((cell) => Math.floor(cell / size))).size,
  new Set(cells.map((cell) => cell % size)).size,
];

export function isConnected(cells: Cells, size: number): boolean {
  const reached = new Set([cells[0]]);
  for (const cell of reached) for (const next of neighboursOf(size)[cell]) if (cells.includes(next)) reached.add(next);
  return reached.size === cells.length;
}
