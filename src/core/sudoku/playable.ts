import { makeUniqueFix, type Fix } from '../puzzle/fix';
import type { Playable } from '../puzzle/kind';
import type { Option } from '../puzzle/options';
import { claimsOf, emptyCells, hasUnknownRule, isClassic, isSolved, statedSolution, type Sudoku } from './board';
import { isDecoration, printConstraint } from './constraints';
import { diagnoseSudoku, premisesName } from './diagnostics';
import { compareSudokus } from './difference';
import { symbolOf } from './digits';
import { blankSudoku, describePlace, readSudokus, type SudokuFile } from './file/read';
import { formatSudoku, printLine, printSudoku, rewriteSudoku } from './file/write';
import { illustrateSudoku } from './illustration';
import { applyMove, moveSchema, type SudokuMove } from './moves';
import { RATING_SCALE } from './rating/levels';
import { variantName } from './picture';
import { CORNER_MARKS_TO_CANDIDATES, FILL_CANDIDATES, RULES } from './step-by-step';
import { lockIn, missingPartners } from './symmetry';

export const UNIQUENESS: Option<boolean> = {
  key: 'uniqueness',
  setting: 'sudoku.uniquenessTechniques',
  flag: '--no-uniqueness',
  description: 'use no technique that rests on there being just one solution',
  affects: 'steps',
  values: [true, false],
};

/** It takes the digit. A command, because only a key binding may take Ctrl and a digit from VS Code. */
export const CENTRE_MARK = 'sudoku.centreMark';

/** Only a board knows its selection. */
export const FILL_PATTERN_COMMAND = 'sudoku.fillPattern';

/** The generator knows only the classic rules. */
export const canFillPattern = (puzzle: Sudoku): boolean => isClassic(puzzle) && !hasUnknownRule(puzzle);

/** Its options are `pattern`, the cells, and `level`. */
export const FILL_PATTERN: Fix<Sudoku> = {
  id: 'fillPattern',
  title: 'Fill this pattern',
  label: 'Fill This Pattern',
  tooltip: 'Replace the puzzle with a new one whose givens are in exactly these cells',
  hasOwnControls: true,
  appliesTo: () => true,
};

const FIXES: readonly Fix<Sudoku>[] = [
  makeUniqueFix('Find a small set of further givens that leaves one solution'),
  {
    id: 'updateSolution',
    title: 'Update the stated solution',
    label: 'Update Stated Solution',
    tooltip: 'The solution that the file states no longer fits. Replace it with the one that does',
    problem: 'wrong-solution',
    appliesTo: (puzzle, status) => status === 'unique' && puzzle.solution !== undefined && !statedSolution(puzzle),
  },
  {
    id: 'completeSymmetry',
    title: 'Complete the symmetry',
    label: 'Complete Symmetry',
    tooltip: 'Add the givens that the symmetry still needs, from the solution',
    appliesTo: (puzzle, status, options) => status === 'unique' && missingPartners(lockIn(options), puzzle).length > 0,
  },
  {
    // Key bindings name the id and the command.
    id: 'removeSpareGivens',
    title: 'Remove redundant clues',
    label: 'Remove Redundant Clues',
    command: 'sudoku.removeSpareGivens',
    tooltip: 'Find givens and clues that can go without a second solution appearing',
    appliesTo: (_, status) => status === 'unique',
  },
  FILL_PATTERN,
];

/** Stored times depend on this text, so that of a classic puzzle must never change. */
function identityOf(puzzle: Sudoku): string {
  const clues = puzzle.constraints?.filter((clue) => !isDecoration(clue)) ?? [];
  return [`${puzzle.box.rows}:${printLine(puzzle)}`, ...clues.map((clue) => printConstraint(clue, puzzle.width))].join(
    '\n',
  );
}

function doubtOfSolved(puzzle: Sudoku): string | undefined {
  const isStated = puzzle.cells.every(({ digit }, cell) => digit === puzzle.solution?.[cell]);
  if (isStated || !hasUnknownRule(puzzle)) return undefined;
  return 'The digits follow every rule that Gridwise knows. Check the other rules yourself.';
}

export const playableSudoku: Playable<Sudoku, SudokuMove, SudokuFile> = {
  id: 'sudoku',
  name: 'Sudoku',
  extensions: ['.sudoku'],
  words: { premises: premisesName, entry: 'entry', entries: 'entries', looks: 'is a grid or a line of 81 cells' },
  commands: { edit: 'sudoku.editGivens', create: 'newSudoku' },
  boardCommands: [CENTRE_MARK, FILL_PATTERN_COMMAND],
  options: [UNIQUENESS],
  ratingScale: RATING_SCALE,

  read: readSudokus,
  blank: blankSudoku,
  print: printSudoku,
  rewrite: rewriteSudoku,
  format: formatSudoku,
  describe: describePlace,
  symbol: (_, digit) => symbolOf(digit),
  illustrate: illustrateSudoku,
  compare: compareSudokus,

  moveSchema,
  apply: applyMove,
  withProgressOf: (puzzle, { cells, colours, hidden, struck }) => ({ ...puzzle, cells, colours, hidden, struck }),
  claims: claimsOf,
  openCells: emptyCells,
  isSolved,
  isBlank: ({ cells, constraints = [] }) => constraints.length === 0 && cells.every(({ digit }) => digit === 0),

  variantOf: variantName,
  doubtOfSolved,
  statedSolution,

  identity: identityOf,
  diagnose: diagnoseSudoku,
  tools: [FILL_CANDIDATES, CORNER_MARKS_TO_CANDIDATES, ...RULES],
  fixes: FIXES,
};
