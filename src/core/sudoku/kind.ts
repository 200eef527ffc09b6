import type { PuzzleKind } from '../puzzle/kind';
import { isClassic, statedSolution, type Sudoku } from './board';
import type { SudokuFile } from './file/read';
import { FIX_FINDERS } from './fixes';
import { WRITERS } from './formats/writers';
import { generator } from './generator';
import { firstMistake } from './mistakes';
import type { SudokuMove } from './moves';
import { playableSudoku } from './playable';
import { printing } from './printing';
import { rateSudoku } from './rating/rate';
import { rateVariant } from './rating/variant';
import { ambiguityOf } from './search/ambiguity';
import { findClash } from './search/clash';
import { solveSudoku } from './search/solve';
import { trueCandidates } from './search/true-candidates';
import { lessonFor, sudokuSteps, techniqueFault } from './techniques';
import { ALL_TECHNIQUES } from './techniques/variants';

export const sudoku: PuzzleKind<Sudoku, SudokuMove, SudokuFile> = {
  ...playableSudoku,
  solve: solveSudoku,
  ambiguity: ambiguityOf,
  clash: findClash,
  trueCandidates,
  findFix: (id, ...position) => FIX_FINDERS[id](...position),
  firstMistake,
  techniques: ALL_TECHNIQUES,
  techniqueFault,
  steps: sudokuSteps,
  lessonFor,
  // Arguments from uniqueness can finish a puzzle that has several solutions.
  rate(puzzle, shouldStop) {
    if (solveSudoku(puzzle, shouldStop).status !== 'unique') return undefined;
    return (isClassic(puzzle) ? rateSudoku : rateVariant)(puzzle, shouldStop);
  },
  generator,
  writers: WRITERS,
  solutionFault: (puzzle) =>
    puzzle.solution && !statedSolution(puzzle) ? 'The stated solution contradicts the givens or the clues.' : undefined,
  printing,
};
