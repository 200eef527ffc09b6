import type { PuzzleKind } from '../puzzle/kind';
import { claimsOf, emptyCells, isSolved, type Sudoku } from './board';
import { describeCell } from './describe';
import { diagnoseSudoku } from './diagnostics';
import { symbolOf } from './digits';
import { printLine, printSudoku } from './file/print';
import { blankSudoku, readSudokus, type SudokuFile } from './file/read';
import { formatSudoku, rewriteSudoku } from './file/rewrite';
import { lessonFor } from './lesson';
import { firstMistake } from './mistakes';
import { applyMove, moveSchema, type SudokuMove } from './moves';
import { rateSudoku } from './rating/rate';
import { FILL_CANDIDATES, RULES } from './rules';
import { solveSudoku } from './search/solve';
import { sudokuSteps, TECHNIQUES } from './techniques';

export const sudoku: PuzzleKind<Sudoku, SudokuMove, SudokuFile> = {
  id: 'sudoku',
  extensions: ['.sudoku'],
  words: { premises: 'givens', entry: 'entry', entries: 'entries' },

  // A grid has no keyword to know it by, so this kind is asked last.
  recognises: () => true,
  read: readSudokus,
  blank: blankSudoku,
  print: printSudoku,
  rewrite: rewriteSudoku,
  format: formatSudoku,
  describe: describeCell,
  symbol: (_, digit) => symbolOf(digit),

  moveSchema,
  apply: applyMove,
  claims: claimsOf,
  openCells: emptyCells,
  isSolved,
  isBlank: ({ cells }) => cells.every(({ digit }) => digit === 0),

  identity: (puzzle) => `${puzzle.box.rows}:${printLine(puzzle)}`,
  solve: solveSudoku,
  diagnose: diagnoseSudoku,
  firstMistake,
  techniques: TECHNIQUES.map(({ id }) => id),
  steps: sudokuSteps,
  lessonFor,
  rate: rateSudoku,
  tools: [FILL_CANDIDATES, ...RULES],
};
