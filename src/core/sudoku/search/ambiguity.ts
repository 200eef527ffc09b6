import type { CellValue } from '../../puzzle/grid';
import type { Ambiguity, Claim, Solution } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { has, only, valuesOf } from '../../value-set';
import type { Sudoku } from '../board';
import type { CandidateGrid } from '../candidate-grid';
import { geometryOf } from '../geometry';
import { afterGuesses, type Search } from './backtracking';
import { searchDepthFirst, searchSudoku } from './solve';

/** Looks for a solution that does not have this digit in its cell. The `proved` claims hold in all solutions, and save time. */
export function solveWithout(
  sudoku: Sudoku,
  { cell, value }: CellValue,
  shouldStop: ShouldStop,
  proved: readonly Claim[] = [],
): Search {
  return searchSudoku(sudoku, shouldStop, [...proved, { cell, values: ~only(value), placed: false }], 1);
}

/** Asks of each cell whether it can differ from the first solution. Every new solution settles many cells at once. */
export function ambiguityOf(sudoku: Sudoku, [base, ...others]: readonly Solution[], shouldStop: ShouldStop): Ambiguity {
  const { cells } = geometryOf(sudoku);
  const ambiguous = new Set<number>();
  const compare = (other: Solution) => {
    for (const cell of cells) if (other[cell] !== base[cell]) ambiguous.add(cell);
  };
  others.forEach(compare);

  const fixed: Claim[] = [];
  const complete = cells.every((cell) => {
    if (ambiguous.has(cell) || sudoku.cells[cell].given) return true;
    if (shouldStop()) return false;
    const { found, stopped } = solveWithout(sudoku, { cell, value: base[cell] }, shouldStop, fixed);
    found.forEach(compare);
    if (found.length === 0 && !stopped) fixed.push({ cell, values: only(base[cell]), placed: true });
    return found.length > 0 || !stopped;
  });
  return { cells: cells.filter((cell) => ambiguous.has(cell)), complete };
}

/** An open grid needs less than one guess a cell, so a search that takes more than this has lost its way. */
const GUESSES_PER_CELL = 2;

/** A search that loses its way often succeeds with the digits in another order. */
const ATTEMPTS = 12;

/** For a classic puzzle: whether each candidate is shown to be part of some solution, so that no argument can remove one. */
export function isEveryCandidatePossible(grid: CandidateGrid, shouldStop: ShouldStop): boolean {
  const { geometry, sudoku } = grid;
  const { size, allDigits } = geometry;
  const start = sudoku.cells.map(({ digit }, cell) => (digit === 0 ? grid.candidates[cell] : only(digit)));
  const shown = start.map(() => 0);
  let searches = 0;

  /**
   * Says whether the search has settled the matter, either way. Each tries the digits from another one on, so that its
   * solution has little in common with the last.
   */
  function searchWith(cell: number, digit: number): boolean {
    const turn = searches++ % size;
    const turned = start
      .with(cell, only(digit))
      .map((digits) => valuesOf(digits).reduce((set, each) => set | only(((each - 1 + turn) % size) + 1), 0));
    const { found, stopped } = searchDepthFirst(geometry, turned, afterGuesses(GUESSES_PER_CELL * start.length));
    for (const solution of found) {
      solution.forEach((each, place) => (shown[place] |= only(((each - 1 + size - turn) % size) + 1)));
    }
    return found.length > 0 || !stopped;
  }

  return grid.candidatesIn(geometry.cells, allDigits).every(({ cell, value }) => {
    let isSettled = has(shown[cell], value);
    for (let attempt = 0; !isSettled && attempt < ATTEMPTS && !shouldStop(); attempt++) {
      isSettled = searchWith(cell, value);
    }
    return has(shown[cell], value);
  });
}
