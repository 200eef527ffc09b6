import type { PuzzleKind } from '../puzzle/kind';
import type { Sudoku } from './board';
import type { SudokuFile } from './file/read';
import { lessonFor } from './lesson';
import { firstMistake } from './mistakes';
import type { SudokuMove } from './moves';
import { playableSudoku } from './playable';
import { PROPOSALS } from './proposals';
import { rateSudoku } from './rating/rate';
import { ambiguityOf } from './search/ambiguity';
import { solveSudoku } from './search/solve';
import { sudokuSteps, TECHNIQUES } from './techniques';

export const sudoku: PuzzleKind<Sudoku, SudokuMove, SudokuFile> = {
  ...playableSudoku,
  solve: solveSudoku,
  ambiguity: ambiguityOf,
  propose: (id, ...position) => PROPOSALS[id](...position),
  firstMistake,
  techniques: TECHNIQUES.map(({ id }) => id),
  steps: sudokuSteps,
  lessonFor,
  // Arguments from uniqueness can finish a puzzle that has several solutions.
  rate: (puzzle, shouldStop) =>
    solveSudoku(puzzle, shouldStop).status === 'unique' ? rateSudoku(puzzle, shouldStop) : undefined,
};
