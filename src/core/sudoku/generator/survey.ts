import { first } from '../../lists';
import type { ShouldStop } from '../../time-limit';
import { isSingle, lowest, only } from '../../value-set';
import type { Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import { followSingles } from '../search/backtracking';
import { TECHNIQUES } from '../techniques';
import { PATTERNS } from '../techniques/catalogue';
import { afterAll } from '../techniques/technique';
import { LAST_SINGLE } from './request';

/** How a puzzle fares with one technique, the target, and those that hints try before it. All numbers are ranks. */
export interface Survey {
  /** The hardest that was needed. */
  readonly hardest: number;
  /** The hardest that was needed at a point where the target applied as well, or 0. */
  readonly hardestRival: number;
  readonly solved: boolean;
}

/**
 * A quick forecast of the hints, from a grid without singles. It takes all the deductions of the easiest technique at
 * once and words none of them, which nearly always leads to the same sticking points.
 */
export function survey(start: CandidateGrid, target: number, shouldStop: ShouldStop): Survey {
  // A chain of some kind is nearly always there, so looking for one would cost much and tell nothing.
  const applies = (grid: CandidateGrid) =>
    target < PATTERNS.length && first(TECHNIQUES[target].find(grid, shouldStop)) !== undefined;

  let [grid, hardest, hardestRival] = [start, 0, 0];
  for (let rank = LAST_SINGLE + 1; rank <= target && !isFull(grid) && !shouldStop(); rank++) {
    const deductions = [...TECHNIQUES[rank].find(grid, shouldStop)];
    if (deductions.length === 0) continue;
    hardest = Math.max(hardest, rank);
    if (rank > hardestRival && applies(grid)) hardestRival = rank;
    grid = afterSingles(afterAll(grid, deductions));
    rank = LAST_SINGLE;
  }
  return { hardest, hardestRival, solved: isFull(grid) };
}

/** Where singles leave a puzzle that has a solution. */
export const stickingPoint = (puzzle: Sudoku): CandidateGrid => afterSingles(new CandidateGrid(puzzle));

const isFull = ({ candidates }: CandidateGrid) => candidates.every((digits) => digits === 0);

function afterSingles(grid: CandidateGrid): CandidateGrid {
  const empty = grid.emptyCells(grid.geometry.cells);
  const candidates = grid.sudoku.cells.map(({ digit }, cell) => (digit === 0 ? grid.candidates[cell] : only(digit)));
  const singles = () => empty.filter((cell) => isSingle(candidates[cell]));
  followSingles(grid.geometry, candidates, singles());
  const place = singles().map((cell) => ({ cell, value: lowest(candidates[cell]) }));
  return place.length === 0 ? grid : grid.after(place, []);
}
