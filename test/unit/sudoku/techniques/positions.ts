import { first } from '../../../../src/core/lists';
import { moveOf } from '../../../../src/core/puzzle/step';
import { given, sudokuOf } from '../../../../src/core/sudoku/board';
import { digitOf } from '../../../../src/core/sudoku/digits';
import { usualBox } from '../../../../src/core/sudoku/geometry';
import { applyMove } from '../../../../src/core/sudoku/moves';
import { solveSudoku } from '../../../../src/core/sudoku/search/solve';
import { sudokuSteps } from '../../../../src/core/sudoku/techniques';
import { neverStop } from '../../../../src/core/time-limit';

/** The puzzle whose givens are these characters, in reading order. */
export function puzzleOf(line) {
  const cells = [...line.replace(/\s/g, '')].map((symbol) => given(digitOf(symbol)));
  return sudokuOf(usualBox(Math.sqrt(cells.length)), cells);
}

export function solutionOf(sudoku) {
  const verdict = solveSudoku(sudoku, neverStop);
  if (verdict.status !== 'unique') throw new Error(`The puzzle's verdict is "${verdict.status}".`);
  return verdict.solution;
}

export const stepsOf = (sudoku, technique) => [
  ...sudokuSteps(sudoku, { shouldStop: neverStop, unique: true, technique }),
];

/** Each board on the way to the solution, with the hint that it gets and the board that follows. */
export function* pathOf(puzzle, { unique = true } = {}) {
  for (let board = puzzle; ;) {
    const step = first(sudokuSteps(board, { shouldStop: neverStop, unique }));
    if (!step) return;
    const next = applyMove(board, moveOf(step));
    yield { board, step, next };
    board = next;
  }
}

export const agrees = ({ place, eliminate }, solution) =>
  place.every(({ cell, value }) => solution[cell] === value) &&
  eliminate.every(({ cell, value }) => solution[cell] !== value);
