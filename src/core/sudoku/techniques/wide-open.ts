import { sizeOf, type ValueSet } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';

/**
 * Whether a large grid leaves so many candidates in each cell, and so many places for each digit in each unit, that no
 * chain or forcing chain can begin.
 *
 * A supposition takes at most a box's longer side from any such choice. Where two leave more than one member, there is
 * no strong link, not even between groups, and no single follows from a supposition and another inside it. Nor is there
 * an almost locked set, but only above 9×9, where those are kept small.
 */
export function isWideOpen(grid: CandidateGrid): boolean {
  const { size, box, units, digits } = grid.geometry;
  const taken = 2 * Math.max(box.rows, box.columns);
  const isWide = (choice: ValueSet) => choice === 0 || sizeOf(choice) - taken > 1;
  return (
    size > 9 &&
    grid.candidates.every(isWide) &&
    units.every((unit) => digits.every((digit) => isWide(grid.positions(digit, unit))))
  );
}
