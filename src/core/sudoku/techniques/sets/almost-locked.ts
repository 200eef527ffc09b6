import { memoize } from '../../../cache';
import { groupBy } from '../../../lists';
import type { ShouldStop } from '../../../time-limit';
import { lowest, only, sizeOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import {
  areRivals,
  cellSetOf,
  isSeen,
  nodesOf,
  numberOf,
  overlap,
  seenBy,
  type CellSet,
  type Node,
} from '../chains/nodes';
import { confinements, pick, unlessEmpty } from '../subsets';

/** N cells of a unit with N + 1 digits between them. If one digit is taken away, the set holds all the others. */
export interface AlmostLockedSet {
  readonly cells: readonly number[];
  readonly at: CellSet;
  readonly digits: ValueSet;
  /** For each digit in rising order, its places in the set. */
  readonly nodes: readonly Node[];
}

/** The number of sets doubles with each empty cell of a unit, so boards above 9×9 use the small ones only. */
const LARGEST_ON_LARGE_BOARDS = 4;

const known = memoize<CandidateGrid, [], (AlmostLockedSet[] | undefined)[]>(() => []);

export function setsOfSize(grid: CandidateGrid, size: number): AlmostLockedSet[] {
  return (known(grid)[size] ??= findSets(grid, size));
}

/** Smallest first. */
export function almostLockedSets(grid: CandidateGrid, shouldStop: ShouldStop): AlmostLockedSet[] {
  const largest = grid.geometry.size > 9 ? LARGEST_ON_LARGE_BOARDS : grid.geometry.size - 1;
  let sets: AlmostLockedSet[] = [];
  for (let size = 1; size <= largest && !shouldStop(); size++) sets = sets.concat(setsOfSize(grid, size));
  return sets;
}

function findSets(grid: CandidateGrid, size: number): AlmostLockedSet[] {
  const nodes = nodesOf(grid);
  const sets: AlmostLockedSet[] = [];
  for (const unit of grid.geometry.units) {
    const candidates = unit.cells.map((cell) => unlessEmpty(grid.candidates[cell]));
    for (const { chosen, union: digits } of confinements(candidates, size, size + 1)) {
      if (sizeOf(digits) !== size + 1) continue;
      const cells = pick(unit.cells, chosen);
      // Cells that share several units count once.
      if (unit.kind !== 'row' && grid.sharedUnits(cells)[0] !== unit) continue;
      sets.push({
        cells,
        at: cellSetOf(cells, grid.candidates.length),
        digits,
        nodes: valuesOf(digits).map((digit) => nodes.group(unit, grid.positions(digit, unit) & chosen, digit)),
      });
    }
  }
  return sets;
}

/** The places of one of a set's digits. */
export const nodeOf = (set: AlmostLockedSet, digit: number): Node => set.nodes[sizeOf(set.digits & ((1 << digit) - 1))];

/** The digits that at most one of two sets can hold, because all their places see each other. */
export function restrictedDigits(a: AlmostLockedSet, b: AlmostLockedSet): ValueSet {
  let restricted = 0;
  for (let rest = a.digits & b.digits; rest !== 0; rest &= rest - 1) {
    const digit = lowest(rest);
    if (areRivals(nodeOf(a, digit), nodeOf(b, digit))) restricted |= only(digit);
  }
  return restricted;
}

/** A set, and its place among all the sets of the grid, which are in order of size. */
interface Numbered {
  readonly set: AlmostLockedSet;
  readonly index: number;
}

interface Neighbourhood extends Numbered {
  /** The sets that have no cell in common with it, and at least one restricted digit. */
  readonly neighbours: readonly (Numbered & { readonly restricted: ValueSet })[];
}

/** `restrictedDigits` for all pairs of sets. Many sets share a node, so it compares nodes rather than sets. */
export const neighbourhoods = memoize((grid: CandidateGrid, shouldStop: ShouldStop): Neighbourhood[] => {
  const sets = almostLockedSets(grid, shouldStop);
  const owners: number[][] = [];
  const nodes: Node[] = [];
  sets.forEach((set, index) => {
    for (const node of set.nodes.filter(isSeen)) {
      if ((owners[node.id] ??= []).push(index) === 1) nodes.push(node);
    }
  });
  const byFirstPlace = groupBy(nodes, ({ cells, value }) => numberOf({ cell: cells[0], value }));
  const rivalsOf = (node: Node) =>
    seenBy(node)
      .flatMap((place) => byFirstPlace.get(numberOf(place)) ?? [])
      .filter((other) => areRivals(other, node))
      .sort((a, b) => owners[a.id][0] - owners[b.id][0]);

  const rivals: Node[][] = [];
  const restricted = new Int32Array(sets.length);
  const found: Neighbourhood[] = [];
  for (let index = 0; index < sets.length && !shouldStop(); index++) {
    const set = sets[index];
    const touched: number[] = [];
    for (const node of set.nodes.filter(isSeen)) {
      rivals[node.id] ??= rivalsOf(node);
      for (const rival of rivals[node.id]) {
        for (const other of owners[rival.id]) {
          if (restricted[other] === 0) touched.push(other);
          restricted[other] |= only(node.value);
        }
      }
    }
    const neighbours = [];
    for (const other of touched) {
      if (!overlap(set.at, sets[other].at)) {
        neighbours.push({ set: sets[other], index: other, restricted: restricted[other] });
      }
      restricted[other] = 0;
    }
    found.push({ set, index, neighbours });
  }
  return found;
});
