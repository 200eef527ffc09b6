import type { Sudoku } from '../../sudoku/board';
import { printLine, printSudoku } from '../../sudoku/file/print';
import { usualBox } from '../../sudoku/geometry';
import { labelLosses, LABELS, oneLine } from '../labels';
import type { Writer } from '../writer';
import { progressLosses } from './progress';

export const line: Writer<Sudoku> = {
  id: 'line',
  name: 'One line',
  extension: '.txt',
  kind: 'sudoku',
  holdsMany: true,
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, []),
    ...(puzzle.box.rows === usualBox(puzzle.width).rows ? [] : ['the shape of the boxes']),
    ...progressLosses(puzzle, ['entries', 'candidates', 'notes']),
  ],
  *write(puzzles) {
    for (const puzzle of puzzles) yield `${printLine(puzzle)}\n`;
  },
};

export const sudoku: Writer<Sudoku> = {
  id: 'sudoku',
  name: 'Gridwise Sudoku',
  extension: '.sudoku',
  kind: 'sudoku',
  holdsMany: true,
  lossesOf: (puzzle) => labelLosses(puzzle, LABELS),
  *write(puzzles) {
    let isFirst = true;
    for (const puzzle of puzzles) {
      const text = printSudoku({
        ...puzzle,
        ...Object.fromEntries(LABELS.map((label) => [label, oneLine(puzzle[label])])),
      });
      // A grid without a header of its own would take those of the grid above it.
      const header = /^\w+:/.test(text) ? '' : `size: ${puzzle.width}\n\n`;
      yield isFirst ? text : `\n${header}${text}`;
      isFirst = false;
    }
  },
};
