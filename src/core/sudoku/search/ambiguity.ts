import type { Ambiguity, Solution, Verdict } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { only } from '../../value-set';
import type { Sudoku } from '../board';
import { geometryOf } from '../geometry';
import { solveSudoku } from './solve';

/** Looks for solutions that do not have `digit` in `cell`. */
export function solveWithout(sudoku: Sudoku, cell: number, digit: number, shouldStop: ShouldStop): Verdict {
  const values = geometryOf(sudoku).allDigits & ~only(digit);
  return solveSudoku(sudoku, shouldStop, [{ cell, values, placed: false }]);
}

/** Asks of each cell whether it can differ from the first solution. Every new solution settles many cells at once. */
export function ambiguityOf(sudoku: Sudoku, [base, ...others]: readonly Solution[], shouldStop: ShouldStop): Ambiguity {
  const { cells } = geometryOf(sudoku);
  const loose = new Set<number>();
  const compare = (other: Solution) => {
    for (const cell of cells) if (other[cell] !== base[cell]) loose.add(cell);
  };
  others.forEach(compare);

  const complete = cells.every((cell) => {
    if (loose.has(cell) || sudoku.cells[cell].given) return true;
    if (shouldStop()) return false;
    const { status, solution } = solveWithout(sudoku, cell, base[cell], shouldStop);
    if (solution) compare(solution);
    return solution !== undefined || status === 'none';
  });
  return { cells: cells.filter((cell) => loose.has(cell)), complete };
}
