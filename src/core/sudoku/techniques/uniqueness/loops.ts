import type { ShouldStop } from '../../../time-limit';
import { sizeOf } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { byLength, type Deduction } from '../technique';
import { inEveryWay } from './deadly-pattern';
import { swappable } from './rectangles';

const MOST_CELLS_WITH_EXTRAS = 2;

/** Six or more cells with two digits in common, two in every unit that they touch: a longer unique rectangle. */
export function uniqueLoop(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  const found: Deduction[] = [];
  for (const start of grid.geometry.cells) {
    const digits = grid.candidates[start];
    if (sizeOf(digits) !== 2) continue;
    for (const cells of loopsFrom(grid, start, shouldStop)) {
      const pattern = {
        cells,
        extras: grid.candidatesIn(cells, ~digits),
        danger: () => swappable(grid, cells, digits),
      };
      for (const deduction of inEveryWay(grid, pattern)) found.push({ ...deduction, length: cells.length });
    }
  }
  return found.sort(byLength);
}

/** The loops in which `start` is the first cell without extras. */
function loopsFrom(grid: CandidateGrid, start: number, shouldStop: ShouldStop): number[][] {
  const { units, unitsOf } = grid.geometry;
  const digits = grid.candidates[start];
  const loops: number[][] = [];
  const cells: number[] = [];
  const counts = units.map(() => 0);

  function add(cell: number, withExtras: number): void {
    cells.push(cell);
    for (const { index } of unitsOf[cell]) counts[index]++;
    const open = counts.indexOf(1);
    if (open < 0 && cells.length > 4) loops.push(cells.toSorted((a, b) => a - b));
    for (const next of open < 0 || shouldStop() ? [] : units[open].cells) {
      if ((grid.candidates[next] & digits) !== digits || cells.includes(next)) continue;
      const hasExtras = grid.candidates[next] !== digits;
      if (hasExtras ? withExtras === MOST_CELLS_WITH_EXTRAS : next < start) continue;
      if (unitsOf[next].every(({ index }) => counts[index] < 2)) add(next, withExtras + Number(hasExtras));
    }
    for (const { index } of unitsOf[cell]) counts[index]--;
    cells.pop();
  }

  add(start, 0);
  return loops;
}
