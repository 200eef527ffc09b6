import type { Playable } from '../puzzle/kind';
import { apply, claimsOf, isSolved, letterOf, moveSchema, openCells, type Nonogram, type NonogramMove } from './board';
import { BACKGROUND } from './clue';
import { diagnose } from './diagnose';
import { describe } from './file/describe';
import { read, recognises, type NonogramFile } from './file/read';
import { format, print, rewrite } from './file/write';
import { clueText } from './wording';

export const playableNonogram: Playable<Nonogram, NonogramMove, NonogramFile> = {
  id: 'nonogram',
  extensions: ['.nono', '.non'],
  words: { premises: 'clues', entry: 'mark', entries: 'marks' },

  recognises,
  read,
  print,
  rewrite,
  format,
  describe,
  symbol: (puzzle, value, where) => (value === BACKGROUND && where === 'solution' ? '.' : letterOf(puzzle, value)),

  moveSchema,
  apply,
  claims: claimsOf,
  openCells,
  isSolved,

  identity: (puzzle) =>
    [puzzle.rows, puzzle.columns].map((clues) => clues.map((clue) => clueText(puzzle, clue)).join('/')).join('|'),
  diagnose,
  tools: [],
};
