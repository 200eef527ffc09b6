import type { Playable } from '../puzzle/kind';
import { claimsOf, emptyCells, isSolved, type Sudoku } from './board';
import { diagnoseSudoku } from './diagnostics';
import { symbolOf } from './digits';
import { describeCell } from './file/describe';
import { printLine, printSudoku } from './file/print';
import { blankSudoku, readSudokus, type SudokuFile } from './file/read';
import { formatSudoku, rewriteSudoku } from './file/rewrite';
import { applyMove, moveSchema, type SudokuMove } from './moves';
import { REMEDIES } from './remedies';
import { FILL_CANDIDATES, RULES } from './rules';

export const playableSudoku: Playable<Sudoku, SudokuMove, SudokuFile> = {
  id: 'sudoku',
  extensions: ['.sudoku'],
  words: { premises: 'givens', entry: 'entry', entries: 'entries' },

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
  diagnose: diagnoseSudoku,
  tools: [FILL_CANDIDATES, ...RULES],
  remedies: REMEDIES,
};
