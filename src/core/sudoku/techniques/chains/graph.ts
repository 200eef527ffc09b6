import type { ShouldStop } from '../../../time-limit';
import { valuesOf } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { isWithin, membersOf } from '../cell-set';
import type { StrongLink } from './links';
import { isGroup, type Node } from './nodes';

/** The nodes that have a strong link, and their links. The lists are indexed by a node's id. */
export interface Graph {
  readonly nodes: readonly Node[];
  readonly strong: readonly (readonly StrongLink[])[];
  readonly weak: readonly (readonly Node[])[];
  /** For each candidate that has any, the nodes that rule it out. */
  readonly rivals: readonly (readonly Node[])[];
}

const NONE: readonly never[] = [];

/** Weak links join cells that see each other and, if `withinCells`, also the candidates of one cell. */
export function graphOf(grid: CandidateGrid, links: readonly StrongLink[], withinCells: boolean): Graph {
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
