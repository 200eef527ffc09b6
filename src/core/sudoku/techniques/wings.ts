import { combinations, groupBy } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import { arrow, markCandidates, markCells, outline, shapesOf } from '../../puzzle/shapes';
import type { ShouldStop } from '../../time-limit';
import { isSingle, lowest, only, sizeOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { digitList, symbolOf } from '../digits';
import { drawChain, markChain } from './chains/explain';
import { byDigit, cellLinks, unitLinks, type StrongLink } from './chains/links';
import { areRivals, commonRivals, overlap } from './chains/nodes';
import type { Deduction, Explanation } from './technique';
import { seeing } from './wording';

/** A pivot xy that sees pincers xz and yz: one pincer is z. */
export const xyWing = (grid: CandidateGrid): Iterable<Deduction> => pivotWings(grid, 2);

/** A pivot xyz that sees pincers xz and yz: one of the three is z. */
export const xyzWing = (grid: CandidateGrid): Iterable<Deduction> => pivotWings(grid, 3);

function* pivotWings(grid: CandidateGrid, pivotSize: number): Iterable<Deduction> {
  const { candidates, geometry } = grid;
  for (const pivot of geometry.cells) {
    if (sizeOf(candidates[pivot]) !== pivotSize) continue;
    const possible = geometry.peers[pivot].filter(
      (peer) => sizeOf(candidates[peer]) === 2 && sizeOf(candidates[peer] | candidates[pivot]) === 3,
    );
    if (possible.length < 2) continue;
    for (const pincers of combinations(possible, 2)) {
      const [a, b] = pincers.map((cell) => candidates[cell]);
      const z = a & b;
      if (!isSingle(z) || (candidates[pivot] | z) !== (a | b)) continue;
      const holders = grid.cellsWith(lowest(z), [...pincers, pivot]);
      const eliminate = grid.candidatesSeeing(holders, z);
      if (eliminate.length > 0) {
        yield { eliminate, holders, explain: () => explainPivot(grid, pivot, pincers, eliminate) };
      }
    }
  }
}

function explainPivot(
  grid: CandidateGrid,
  pivot: number,
  pincers: readonly number[],
  targets: readonly CellValue[],
): Explanation {
  const z = targets[0].value;
  const cells = [pivot, ...pincers];
  const arms = pincers.map((cell) => ({ cell, value: lowest(grid.candidates[cell] & ~only(z)) }));
  const [first, second] = arms.map(({ cell, value }) => `${symbolOf(value)}, ${grid.name(cell)} is ${symbolOf(z)}`);
  const holders = grid.cellsWith(z, cells);
  return {
    text:
      `${grid.name(pivot)} is ${digitList(grid.candidates[pivot], 'or')}: if ${first}, and if ${second}. ` +
      `So ${grid.allNames(holders, 'or')} is ${symbolOf(z)}. ` +
      `${seeing(grid, targets, holders, holders.length === 2 ? 'both' : 'all three')}.`,
    legend: { 'candidate accent': 'One of these is true' },
    shapes: [
      ...grid.pattern(cells, ~only(z)),
      ...markCandidates(grid.candidatesIn(cells, only(z)), 'accent'),
      ...arms.flatMap((arm) => [
        arrow('weak', { ...arm, cell: pivot }, arm),
        arrow('strong', arm, { ...arm, value: z }),
      ]),
    ],
  };
}

/** Two cells xz that cannot both be x, as each sees one end of a conjugate pair on x: one of them is z. */
export function* wWing(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Deduction> {
  const bridges = byDigit(unitLinks(grid));
  for (const alike of groupBy(cellLinks(grid), ({ from, to }) => 32 * from.value + to.value).values()) {
    if (alike.length < 2) continue;
    if (shouldStop()) return;
    for (const [first, other] of combinations(alike, 2)) {
      if (!overlap(first.from.seen, other.from.seen) || areRivals(first.from, other.from)) continue;
      const bridge = bridges
        .get(first.to.value)
        ?.find(({ from, to }) => areRivals(first.to, from) && areRivals(to, other.to));
      if (!bridge) continue;
      const chain = [first, bridge, { from: other.to, to: other.from }];
      const eliminate = commonRivals(grid, first.from, other.from);
      const holders = [...first.from.cells, ...other.from.cells];
      yield { eliminate, holders, explain: () => explainW(grid, chain, seeing(grid, eliminate, holders)) };
    }
  }
}

function explainW(grid: CandidateGrid, chain: StrongLink[], outcome: string): Explanation {
  const [first, bridge, last] = chain;
  const cells = [...first.from.cells, ...last.to.cells];
  const [x, z] = [first.to.value, first.from.value].map(symbolOf);
  const pair = digitList(grid.candidates[cells[0]], 'or');
  const [unit] = bridge.unit ? [bridge.unit] : grid.sharedUnits([...bridge.from.cells, ...bridge.to.cells]);
  return {
    text:
      `${grid.names(cells)} are each ${pair}. ` +
      `If both were ${x}, ${unit.name} would have no place left for ${x}, so at least one is ${z}. ${outcome}.`,
    ...drawChain(grid, chain, [outline(unit), ...markCells(cells), ...shapesOf(markChain(chain), 'candidate')]),
  };
}
