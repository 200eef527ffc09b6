import type { Playable } from '../puzzle/kind';
import { claimsOf, isSolved, letterOf, openCells, type Nonogram } from './board';
import { BACKGROUND } from './clue';
import { diagnose } from './diagnostics';
import { isBlank } from './drawing/canvas';
import { describe } from './file/describe';
import { blank, read, type NonogramFile } from './file/read';
import { format, print, rewrite } from './file/write';
import { applyMove, moveSchema, type NonogramMove } from './moves';
import { REMEDIES } from './remedies';
import { clueText } from './wording';

export const playableNonogram: Playable<Nonogram, NonogramMove, NonogramFile> = {
  id: 'nonogram',
  extensions: ['.nono', '.non'],
  words: { premises: 'clues', entry: 'mark', entries: 'marks' },

  read,
  blank,
  print,
  rewrite,
  format,
  describe,
  symbol: (puzzle, value, where) => (value === BACKGROUND && where === 'solution' ? '.' : letterOf(puzzle, value)),

  moveSchema,
  apply: applyMove,
  claims: claimsOf,
  openCells,
  isSolved,
  isBlank,

  identity: (puzzle) =>
    [puzzle.rows, puzzle.columns].map((clues) => clues.map((clue) => clueText(puzzle, clue)).join('/')).join('|'),
  diagnose,
  tools: [],
  remedies: REMEDIES,
};
