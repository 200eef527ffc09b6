import { memoize } from '../../../cache';
import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import type { ShouldStop } from '../../../time-limit';
import { setOf, sizeOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Geometry, Unit } from '../../geometry';
import { almostLockedSets, type AlmostLockedSet } from '../sets/almost-locked';
import { isGroup, isSeen, isWithin, membersOf, nodesOf, type Node } from './nodes';

/** Two nodes of which at least one is true: because of a unit, a set or, with neither, the cell that they share. */
export interface StrongLink {
  readonly from: Node;
  readonly to: Node;
  readonly unit?: Unit;
  readonly set?: AlmostLockedSet;
}

/** A chain is its strong links. Between one and the next there is a weak link. */
export type Chain = readonly StrongLink[];

/** A set in a loop loses just one of its two linked digits, and so keeps these. */
export const keptBy = ({ from, to, set }: StrongLink): Node[] =>
  (set?.nodes ?? []).filter((node) => node !== from && node !== to);

const bothWays = (a: Node, b: Node, unit?: Unit, set?: AlmostLockedSet): StrongLink[] => [
  { from: a, to: b, unit, set },
  { from: b, to: a, unit, set },
];

/** The two candidates of a cell. */
export const cellLinks = memoize((grid: CandidateGrid): StrongLink[] => {
  const nodes = nodesOf(grid);
  const links: StrongLink[] = [];
  for (const cell of grid.geometry.cells) {
    if (sizeOf(grid.candidates[cell]) !== 2) continue;
    const [a, b] = valuesOf(grid.candidates[cell]);
    links.push(...bothWays(nodes.single(cell, a), nodes.single(cell, b)));
  }
  return links;
});

/** The two places of a digit in a unit: a conjugate pair. */
export const unitLinks = memoize((grid: CandidateGrid): StrongLink[] => {
  const nodes = nodesOf(grid);
  const links: StrongLink[] = [];
  for (const digit of grid.geometry.digits) {
    for (const unit of grid.geometry.units) {
      const positions = grid.positions(digit, unit);
      if (sizeOf(positions) !== 2) continue;
      const [a, b] = valuesOf(positions);
      links.push(...bothWays(nodes.single(unit.cells[a], digit), nodes.single(unit.cells[b], digit), unit));
    }
  }
  return links;
});

/** For each unit, the positions of each of its intersections. */
const segmentsOf = memoize(({ units, intersections }: Geometry): ValueSet[][] =>
  units.map((unit) =>
    intersections
      .filter(({ box, line }) => box === unit || line === unit)
      .map(({ shared }) => setOf(shared.map((cell) => unit.cells.indexOf(cell)))),
  ),
);

/** Three or more places of a digit in a unit that fall into two groups, each where a box meets a line. */
export const groupLinks = memoize((grid: CandidateGrid): StrongLink[] => {
  const nodes = nodesOf(grid);
  const links: StrongLink[] = [];
  const segmentsByUnit = segmentsOf(grid.geometry);
  for (const digit of grid.geometry.digits) {
    for (const unit of grid.geometry.units) {
      const positions = grid.positions(digit, unit);
      if (sizeOf(positions) < 3) continue;
      const segments = segmentsByUnit[unit.index];
      const splits: ValueSet[] = [];
      for (const segment of segments) {
        const [part, rest] = [positions & segment, positions & ~segment];
        if (part === 0 || rest === 0 || splits.includes(rest)) continue;
        if (!segments.some((other) => (rest & ~other) === 0)) continue;
        splits.push(part);
        links.push(...bothWays(nodes.group(unit, part, digit), nodes.group(unit, rest, digit), unit));
      }
    }
  }
  return links;
});

/** Any two digits of an almost locked set, which can do without one digit only. The smallest sets come first. */
export function setLinks(grid: CandidateGrid, shouldStop: ShouldStop): StrongLink[] {
  const links: StrongLink[] = [];
  for (const set of almostLockedSets(grid, shouldStop)) {
    if (set.cells.length === 1) continue;
    // A digit that nothing sees can neither end a chain nor carry it on.
    const nodes = set.nodes.filter(isSeen);
    for (const from of nodes) for (const to of nodes) if (from !== to) links.push({ from, to, unit: undefined, set });
  }
  return links;
}

export const byDigit = (links: readonly StrongLink[]): Map<number, StrongLink[]> =>
  groupBy(links, ({ from }) => from.value);

/** The nodes that have a strong link, and their links. The lists are indexed by a node's id. */
export interface Graph {
  readonly nodes: readonly Node[];
  readonly strong: readonly (readonly StrongLink[])[];
  readonly weak: readonly (readonly Node[])[];
  /** For each candidate that has any, the nodes that rule it out. */
  readonly rivals: readonly (readonly Node[])[];
}

/** A candidate that a node rules out through a clue, with the name of that clue. */
export type ClueRival = CellValue & { readonly clue: string };

export type RivalsByClue = (node: Node) => readonly ClueRival[];

const NONE: readonly never[] = [];

/** Weak links join cells that see each other and, if `withinCells`, also the candidates of one cell. `byClue` adds more. */
export function graphOf(
  grid: CandidateGrid,
  links: readonly StrongLink[],
  withinCells: boolean,
  byClue?: RivalsByClue,
): Graph {
  const idCount = links.reduce((count, { from }) => Math.max(count, from.id + 1), 0);
  const strong = Array<StrongLink[] | undefined>(idCount).fill(undefined);
  const nodes: Node[] = [];
  for (const link of links) {
    if (!strong[link.from.id]) nodes.push(link.from);
    (strong[link.from.id] ??= []).push(link);
  }

  const { size, cells } = grid.geometry;
  const rivals = Array<Node[] | undefined>(cells.length * size).fill(undefined);
  const indexOf = (cell: number, digit: number) => cell * size + digit - 1;
  for (const node of nodes) {
    for (const cell of membersOf(node.seen)) (rivals[indexOf(cell, node.value)] ??= []).push(node);
    if (byClue) for (const { cell, value } of byClue(node)) (rivals[indexOf(cell, value)] ??= []).push(node);
    if (isGroup(node) || !withinCells) continue;
    for (const digit of valuesOf(grid.candidates[node.cells[0]])) {
      if (digit !== node.value) (rivals[indexOf(node.cells[0], digit)] ??= []).push(node);
    }
  }

  const weak = Array<readonly Node[]>(idCount).fill(NONE);
  for (const node of nodes) {
    const ofFirstCell = rivals[indexOf(node.cells[0], node.value)] ?? NONE;
    weak[node.id] = isGroup(node)
      ? ofFirstCell.filter((other) => other.value === node.value && isWithin(node.at, other.seen))
      : ofFirstCell;
  }
  return {
    nodes,
    strong: strong.map((list) => list ?? NONE),
    weak,
    rivals: rivals.filter((list) => list !== undefined),
  };
}

/**
 * The nodes at which a useful chain can start or end. Such a chain removes a candidate that both its ends rule out, so
 * that candidate, taken as true, leads to one of its own rivals. One pass for each candidate settles this, which is far
 * less work than a search from each node on the many boards that have few chains or none.
 */
export function usefulEnds({ nodes, strong, weak, rivals }: Graph, shouldStop: ShouldStop): Set<Node> {
  const ends = new Set<Node>();
  // Each holds the number of the last pass that marked the node.
  const [isRival, isFalse, isTrue] = [0, 1, 2].map(() => new Int32Array(strong.length));
  const falseIds = new Int32Array(nodes.length);

  function leadsToRival(start: readonly Node[], pass: number): boolean {
    let count = 0;
    for (const { id } of start) {
      isRival[id] = isFalse[id] = pass;
      falseIds[count++] = id;
    }
    for (let next = 0; next < count; next++) {
      for (const { to } of strong[falseIds[next]]) {
        if (isTrue[to.id] === pass) continue;
        if (isRival[to.id] === pass) return true;
        isTrue[to.id] = pass;
        for (const { id } of weak[to.id]) {
          if (isFalse[id] === pass) continue;
          isFalse[id] = pass;
          falseIds[count++] = id;
        }
      }
    }
    return false;
  }

  for (let index = 0; index < rivals.length && !shouldStop(); index++) {
    if (leadsToRival(rivals[index], index + 1)) for (const node of rivals[index]) ends.add(node);
  }
  return ends;
}
