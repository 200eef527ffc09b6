import { makeUniqueFix, type Fix } from '../puzzle/fix';
import type { Playable } from '../puzzle/kind';
import { claimsOf, hasWrongGoal, isSolved, letterOf, openCells, withNotes, type Nonogram } from './board';
import { BACKGROUND } from './clue';
import { diagnose, LINE_ERRORS } from './diagnostics';
import { compareNonograms } from './difference';
import { isBlank } from './drawing/canvas';
import { describe } from './file/describe';
import { blank, read, type NonogramFile } from './file/read';
import { format, print, rewrite } from './file/write';
import { illustrateNonogram } from './illustration';
import { applyMove, moveSchema, type NonogramMove } from './moves';
import { crossesAfterHint } from './strokes';
import { clueText } from './wording';

const FIXES: readonly Fix<Nonogram>[] = [
  {
    id: 'cluesFromGoal',
    title: 'Take the clues from the goal',
    label: 'Take the Clues from the Goal',
    tooltip: 'Rewrite the clues so that they describe the goal',
    problem: 'goal-mismatch',
    appliesTo: hasWrongGoal,
  },
  {
    id: 'goalFromClues',
    title: 'Start from the solution',
    label: 'Start from the Solution',
    tooltip: 'Solve the clues, and make the picture the goal to draw on',
    appliesTo: (puzzle, status) =>
      (status === 'unique' || status === 'multiple') && (puzzle.goal ? hasWrongGoal(puzzle) : !isBlank(puzzle)),
  },
  {
    ...makeUniqueFix('Find the fewest changed cells that leave one solution'),
    appliesTo: (puzzle, status) => status === 'multiple' && !hasWrongGoal(puzzle),
  },
];

export const playableNonogram: Playable<Nonogram, NonogramMove, NonogramFile> = {
  id: 'nonogram',
  name: 'nonogram',
  extensions: ['.nono', '.non'],
  words: { premises: () => 'clues', entry: 'mark', entries: 'marks', looks: 'has clues under "rows" and "columns"' },
  commands: { edit: 'nonogram.draw', create: 'nonogram.playRandom' },
  options: [LINE_ERRORS],

  read,
  blank,
  print,
  rewrite,
  format,
  describe,
  symbol: (puzzle, value, where) => (value === BACKGROUND && where === 'solution' ? '.' : letterOf(puzzle, value)),
  illustrate: illustrateNonogram,
  compare: compareNonograms,

  moveSchema,
  apply: applyMove,
  afterHint: (puzzle, moves, { autoCross }) => (autoCross === true ? crossesAfterHint(puzzle, moves) : []),
  withProgressOf: (puzzle, other) => withNotes({ ...puzzle, cells: other.cells }, other),
  claims: claimsOf,
  openCells,
  isSolved,
  isBlank,

  identity: (puzzle) =>
    [puzzle.rows, puzzle.columns].map((clues) => clues.map((clue) => clueText(puzzle, clue)).join('/')).join('|'),
  diagnose,
  tools: [],
  fixes: FIXES,
};
