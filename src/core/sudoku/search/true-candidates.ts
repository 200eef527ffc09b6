import type { TrueCandidates } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { has, only, setOf, valuesOf } from '../../value-set';
import { givensOnly, type Sudoku } from '../board';
import { afterGuesses } from './backtracking';
import { digitsLeft } from './cause';
import { searchSudoku } from './solve';

/** The guesses that each candidate gets in the first round, and how many times as many it gets in the next. */
const FIRST_GUESSES = 200;
const GROWTH = 8;

/**
 * For each cell, the digits that some solution of the known rules has there. Each solution proves a digit for every
 * cell, and each digit that is ruled out shortens the later searches. A hard one waits for a later round.
 */
export function trueCandidates(puzzle: Sudoku, shouldStop: ShouldStop): TrueCandidates {
  const sudoku = givensOnly(puzzle);
  const open = digitsLeft(sudoku);
  const start = searchSudoku(sudoku, shouldStop, [], 2);
  const proved = open.map((_, cell) => setOf(start.found.map((solution) => solution[cell])));
  if (!start.stopped && start.found.length < 2) return { proved, undecided: open.map(() => 0) };

  function settle(cell: number, digit: number, guesses: number): void {
    const claims = open.with(cell, only(digit)).map((values, each) => ({ cell: each, values, placed: false }));
    const { found, stopped } = searchSudoku(sudoku, afterGuesses(guesses, shouldStop), claims, 1);
    for (const solution of found) solution.forEach((value, each) => (proved[each] |= only(value)));
    if (found.length === 0 && !stopped) open[cell] &= ~only(digit);
  }

  const undecided = () => open.map((digits, cell) => digits & ~proved[cell]);
  for (let guesses = FIRST_GUESSES; undecided().some(Boolean) && !shouldStop(); guesses *= GROWTH) {
    for (const [cell, digits] of undecided().entries()) {
      for (const digit of valuesOf(digits)) {
        if (!has(proved[cell], digit) && !shouldStop()) settle(cell, digit, guesses);
      }
    }
  }
  return { proved, undecided: undecided() };
}
