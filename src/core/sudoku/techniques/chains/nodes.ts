import { memoize } from '../../../cache';
import type { CellValue } from '../../../puzzle/grid';
import type { ArrowEnd } from '../../../puzzle/shapes';
import { isSingle, lowest, only, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Geometry, Unit } from '../../geometry';

/** The claim that a digit is in one of some cells of a unit. A grid has one object for each claim. */
export interface Node extends ArrowEnd {
  /** Counts the nodes of a grid from 0. */
  readonly id: number;
  readonly at: CellSet;
  /** The cells that lose the digit if the claim is true. */
  readonly seen: CellSet;
}

const peerSets = memoize(({ peers }: Geometry) => peers.map((cells) => cellSetOf(cells, peers.length)));

class Nodes {
  private count = 0;
  private readonly byCells = new Map<number, Node>();
  private readonly placesOf: CellSet[];

  constructor(private readonly grid: CandidateGrid) {
    const { cells, digits } = grid.geometry;
    this.placesOf = digits.map((digit) => cellSetOf(grid.cellsWith(digit, cells), cells.length));
  }

  single(cell: number, value: number): Node {
    const key = -(32 * cell + value);
    return this.byCells.get(key) ?? this.add(key, [cell], value);
  }

  /** The digit at these positions of a unit. */
  group(unit: Unit, positions: ValueSet, value: number): Node {
    if (isSingle(positions)) return this.single(unit.cells[lowest(positions)], value);
    const { units, size } = this.grid.geometry;
    const key = (positions * units.length + unit.index) * size + value;
    const known = this.byCells.get(key);
    if (known) return known;
    const cells = valuesOf(positions).map((position) => unit.cells[position]);
    // Cells that share both a box and a line go by the line.
    const [home] = this.grid.sharedUnits(cells);
    if (home === unit) return this.add(key, cells, value);
    const node = this.group(
      home,
      cells.reduce((set, cell) => set | only(home.cells.indexOf(cell)), 0),
      value,
    );
    this.byCells.set(key, node);
    return node;
  }

  private add(key: number, cells: readonly number[], value: number): Node {
    const peers = peerSets(this.grid.geometry);
    const seen = cells.reduce((left, cell) => common(left, peers[cell]), this.placesOf[value - 1]);
    const node = { id: this.count++, cells, value, at: cellSetOf(cells, peers.length), seen };
    this.byCells.set(key, node);
    return node;
  }
}

export const nodesOf = memoize((grid: CandidateGrid) => new Nodes(grid));

export const isGroup = (node: ArrowEnd): boolean => node.cells.length > 1;

/** Whether it rules out its digit anywhere. On an open grid, most large groups do not. */
export const isSeen = ({ seen }: Node): boolean => seen.some((word) => word !== 0);

/** Whether two nodes cannot both be true, which is a weak link. */
export function areRivals(a: Node, b: Node): boolean {
  if (a.value === b.value) return isWithin(a.at, b.seen);
  return !isGroup(a) && !isGroup(b) && a.cells[0] === b.cells[0];
}

/** The candidates that are false whichever of two nodes is true. */
export function commonRivals(grid: CandidateGrid, a: Node, b: Node): CellValue[] {
  if (a.value === b.value) return membersOf(common(a.seen, b.seen)).map((cell) => ({ cell, value: a.value }));
  if (areRivals(a, b)) return grid.candidatesIn(a.cells, ~(only(a.value) | only(b.value)));
  const rivals: CellValue[] = [];
  if (!isGroup(a) && contains(b.seen, a.cells[0])) rivals.push({ cell: a.cells[0], value: b.value });
  if (!isGroup(b) && contains(a.seen, b.cells[0])) rivals.push({ cell: b.cells[0], value: a.value });
  return rivals;
}

/** The candidates of the same digit that are false if a node is true. */
export const seenBy = ({ seen, value }: Node): CellValue[] => membersOf(seen).map((cell) => ({ cell, value }));

export const candidatesAt = ({ cells, value }: ArrowEnd): CellValue[] => cells.map((cell) => ({ cell, value }));

/** A different positive number for each candidate of a board. */
export const numberOf = ({ cell, value }: CellValue): number => 32 * cell + value;

export const distinct = (candidates: readonly CellValue[]): CellValue[] => [
  ...new Map(candidates.map((candidate) => [numberOf(candidate), candidate])).values(),
];

/** A set of cells, one bit each, 32 to a word. Sets that meet in one operation are of the same board. */
export type CellSet = readonly number[];

export function cellSetOf(cells: readonly number[], cellCount: number): CellSet {
  const words: number[] = [];
  for (let first = 0; first < cellCount; first += 32) words.push(0);
  for (const cell of cells) words[cell >> 5] |= 1 << cell;
  return words;
}

const contains = (set: CellSet, cell: number): boolean => (set[cell >> 5] & (1 << cell)) !== 0;

const common = (a: CellSet, b: CellSet): CellSet => a.map((word, index) => word & b[index]);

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
