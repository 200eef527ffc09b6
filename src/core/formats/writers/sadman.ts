import { chunks } from '../../lists';
import { givensOnly, type Sudoku } from '../../sudoku/board';
import { symbolsOf } from '../../sudoku/digits';
import { labelLosses, oneLine } from '../labels';
import type { Writer } from '../writer';
import { digitText, hasProgress, onlyNineByNine, progressLosses } from './progress';

const HEADERS = [
  ['A', 'by'],
  ['D', 'title'],
  ['S', 'catalogue'],
] as const;

const rowsOf = (cells: readonly string[], separator = '') => chunks(cells, 9).map((row) => row.join(separator));

/** Without progress there are no sections, so that SudoCue and the programs that take nine plain lines read it too. */
function gridLines(puzzle: Sudoku): string[] {
  const givens = rowsOf(givensOnly(puzzle).cells.map(digitText));
  const hasNotes = hasProgress(puzzle, 'notes');
  if (!hasNotes && !hasProgress(puzzle, 'entries')) return givens;
  const notes = puzzle.cells.map((cell) => symbolsOf(cell.notes).join(''));
  return [
    ...['[Puzzle]', ...givens],
    ...['[State]', ...rowsOf(puzzle.cells.map(digitText))],
    ...(hasNotes ? ['[PencilMarks]', ...rowsOf(notes, ',')] : []),
  ];
}

export const sadMan: Writer<Sudoku> = {
  id: 'sdk',
  name: 'SadMan Sudoku',
  extension: '.sdk',
  kind: 'sudoku',
  holdsMany: false,
  obstacleTo: onlyNineByNine('A SadMan Sudoku file'),
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, ['by', 'title', 'catalogue']),
    ...progressLosses(puzzle, ['candidates']),
  ],
  *write(puzzles) {
    for (const puzzle of puzzles) {
      const stated = HEADERS.filter(([, label]) => oneLine(puzzle[label]) !== '');
      const headers = stated.map(([letter, label]) => `#${letter} ${oneLine(puzzle[label])}`);
      yield [...headers, ...gridLines(puzzle), ''].join('\n');
    }
  },
};
