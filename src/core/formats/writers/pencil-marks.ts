import { chunks, range } from '../../lists';
import { cellName } from '../../puzzle/grid';
import { candidatesOf, type Sudoku } from '../../sudoku/board';
import { symbolsOf } from '../../sudoku/digits';
import { isSingle } from '../../value-set';
import { labelLosses } from '../labels';
import type { Writer } from '../writer';
import { digitText, hasProgress, onlyNineByNine, progressLosses } from './progress';

/** In the frame that HoDoKu and the forums use. */
function gridLines(puzzle: Sudoku): string[] {
  const candidates = candidatesOf(puzzle);
  const rows = chunks(
    puzzle.cells.map((cell, index) => symbolsOf(candidates[index]).join('') || digitText(cell)),
    9,
  );
  const widths = range(9).map((column) => Math.max(...rows.map((row) => row[column].length)));
  const stacksOf = (row: readonly string[]) =>
    chunks(
      row.map((cell, column) => cell.padEnd(widths[column])),
      3,
    ).map((stack) => ` ${stack.join('  ')} `);
  const bars = stacksOf(rows[0]).map((stack) => '-'.repeat(stack.length));
  const rule = (edge: string, joint: string) => edge + bars.join(joint) + edge;
  const bands = chunks(rows, 3).map((band) => band.map((row) => `|${stacksOf(row).join('|')}|`));
  return [rule('.', '.'), ...bands[0], rule(':', '+'), ...bands[1], rule(':', '+'), ...bands[2], rule("'", "'")];
}

function blankObstacle(puzzle: Sudoku): string | undefined {
  const blank = candidatesOf(puzzle).findIndex((digits, cell) => digits === 0 && puzzle.cells[cell].digit === 0);
  if (blank < 0) return undefined;
  return `${cellName(puzzle, blank)} has no candidate left, and a pencil-mark grid cannot show that.`;
}

export const pencilMarks: Writer<Sudoku> = {
  id: 'pm',
  name: 'Pencil-mark grid',
  extension: '.txt',
  kind: 'sudoku',
  holdsMany: false,
  obstacleTo: (puzzle) => onlyNineByNine('A pencil-mark grid')(puzzle) ?? blankObstacle(puzzle),
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, []),
    // A lone digit may be a given, an entry or a cell's last candidate.
    ...(hasProgress(puzzle, 'entries') || candidatesOf(puzzle).some(isSingle) ? ['which digits are givens'] : []),
    ...progressLosses(puzzle, ['notes']),
  ],
  *write(puzzles) {
    for (const puzzle of puzzles) yield [...gridLines(puzzle), ''].join('\n');
  },
};
