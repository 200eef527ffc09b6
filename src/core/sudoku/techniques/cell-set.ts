import { lowest } from '../../value-set';

/** A set of cells, one bit each, 32 to a word. Sets that meet in one operation are of the same board. */
export type CellSet = readonly number[];

export function cellSetOf(cells: readonly number[], cellCount: number): CellSet {
  const words: number[] = [];
  for (let first = 0; first < cellCount; first += 32) words.push(0);
  for (const cell of cells) words[cell >> 5] |= 1 << cell;
  return words;
}

export const contains = (set: CellSet, cell: number): boolean => (set[cell >> 5] & (1 << cell)) !== 0;

export const common = (a: CellSet, b: CellSet): CellSet => a.map((word, index) => word & b[index]);

export function overlap(a: CellSet, b: CellSet): boolean {
  for (let index = 0; index < a.length; index++) if ((a[index] & b[index]) !== 0) return true;
  return false;
}

export function isWithin(part: CellSet, whole: CellSet): boolean {
  for (let index = 0; index < part.length; index++) if ((part[index] & ~whole[index]) !== 0) return false;
  return true;
}

export function membersOf(set: CellSet): number[] {
  const cells: number[] = [];
  for (let index = 0; index < set.length; index++) {
    for (let rest = set[index]; rest !== 0; rest &= rest - 1) cells.push(32 * index + lowest(rest));
  }
  return cells;
}
