import { chunks } from '../../lists';
import { candidatesOf, givensOnly, type Sudoku } from '../../sudoku/board';
import { valuesOf } from '../../value-set';
import { labelLosses } from '../labels';
import type { Writer } from '../writer';
import { digitText, isEntry, onlyNineByNine, progressLosses } from './progress';

function gridLines(puzzle: Sudoku): string[] {
  const stacks = chunks(givensOnly(puzzle).cells.map(digitText), 3).map((stack) => stack.join(''));
  const rows = chunks(stacks, 3).map((row) => row.join('|'));
  return chunks(rows, 3).flatMap((band, index) => (index === 0 ? band : ['-----------', ...band]));
}

/** `I`, a cell and the digit entered; `E`, a cell and a candidate that is gone although no peer holds it. */
function moveLines(puzzle: Sudoku): string[] {
  const { cells } = puzzle;
  const left = candidatesOf(puzzle);
  const allowed = candidatesOf({ ...puzzle, cells: cells.map((cell) => ({ ...cell, candidates: undefined })) });
  const place = (index: number) => String(index).padStart(2, '0');
  return [
    ...cells.flatMap((cell, index) => (isEntry(cell) ? `I${place(index)}${cell.digit}` : [])),
    ...allowed.flatMap((digits, index) => valuesOf(digits & ~left[index]).map((digit) => `E${place(index)}00${digit}`)),
  ];
}

export const simpleSudoku: Writer<Sudoku> = {
  id: 'ss',
  name: 'Simple Sudoku',
  extension: '.ss',
  kind: 'sudoku',
  holdsMany: false,
  obstacleTo: onlyNineByNine('A Simple Sudoku file'),
  lossesOf: (puzzle) => [...labelLosses(puzzle, []), ...progressLosses(puzzle, ['notes'])],
  *write(puzzles) {
    for (const puzzle of puzzles) {
      const moves = moveLines(puzzle);
      yield [...gridLines(puzzle), ...(moves.length > 0 ? ['', '', ...moves] : []), ''].join('\n');
    }
  },
};
