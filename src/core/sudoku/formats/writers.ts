import { labelLosses, LABELS, oneLine } from '../../formats/labels';
import { writeEach, type Writer } from '../../formats/writer';
import { chunks, range } from '../../lists';
import { cellName } from '../../puzzle/grid';
import { isSingle, valuesOf } from '../../value-set';
import { candidatesOf, givensOnly, isClassic, type Cell, type Sudoku } from '../board';
import { symbolOf, symbolsOf } from '../digits';
import { printLine, printSudoku } from '../file/write';
import { usualBox } from '../geometry';
import { hasProgress, isEntry, progressLosses } from './progress';
import { fPuzzles } from './variants/fpuzzles-writer';
import { sudokuPadLink } from './variants/sudokupad-link';

const textOf = (lines: readonly string[]) => `${lines.join('\n')}\n`;

/** The programs that read these formats know no other size. */
const onlyNineByNine =
  (format: string) =>
  ({ width }: Sudoku): string | undefined =>
    width === 9 ? undefined : `${format} holds only a 9×9 Sudoku, and this one is ${width}×${width}.`;

/** A given or an entry, or else ".". */
const digitText = ({ digit }: Cell): string => (digit === 0 ? '.' : symbolOf(digit));

/** In the frame that HoDoKu and the forums use. */
function pencilLines(puzzle: Sudoku): string[] {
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

const pencilMarks: Writer<Sudoku> = {
  id: 'pm',
  name: 'Pencil-mark grid',
  extension: '.txt',
  holdsMany: false,
  obstacleTo: (puzzle) => onlyNineByNine('A pencil-mark grid')(puzzle) ?? blankObstacle(puzzle),
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, []),
    // A lone digit may be a given, an entry or a cell's last candidate.
    ...(hasProgress(puzzle, 'entries') || candidatesOf(puzzle).some(isSingle) ? ['which digits are givens'] : []),
    ...progressLosses(puzzle, ['notes']),
  ],
  write: writeEach((puzzle) => textOf(pencilLines(puzzle))),
};

const HEADERS = [
  ['A', 'by'],
  ['D', 'title'],
  ['S', 'catalogue'],
] as const;

const rowsOf = (cells: readonly string[], separator = '') => chunks(cells, 9).map((row) => row.join(separator));

/** Without progress there are no sections, so that SudoCue and the programs that take nine plain lines read it too. */
function sadManLines(puzzle: Sudoku): string[] {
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

const sadMan: Writer<Sudoku> = {
  id: 'sdk',
  name: 'SadMan Sudoku',
  extension: '.sdk',
  holdsMany: false,
  obstacleTo: onlyNineByNine('A SadMan Sudoku file'),
  adviceOn: (puzzle) =>
    HEADERS.some(([, label]) => /\d/.test(puzzle[label] ?? ''))
      ? 'HoDoKu takes the digits of a title or a credit in a .sdk for cells. For HoDoKu, use Simple Sudoku (ss).'
      : undefined,
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, ['by', 'title', 'catalogue']),
    ...progressLosses(puzzle, ['candidates']),
  ],
  write: writeEach((puzzle) => {
    const stated = HEADERS.filter(([, label]) => oneLine(puzzle[label]) !== '');
    return textOf([...stated.map(([letter, label]) => `#${letter} ${oneLine(puzzle[label])}`), ...sadManLines(puzzle)]);
  }),
};

function simpleLines(puzzle: Sudoku): string[] {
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

const simpleSudoku: Writer<Sudoku> = {
  id: 'ss',
  name: 'Simple Sudoku',
  extension: '.ss',
  holdsMany: false,
  obstacleTo: onlyNineByNine('A Simple Sudoku file'),
  lossesOf: (puzzle) => [...labelLosses(puzzle, []), ...progressLosses(puzzle, ['notes'])],
  write: writeEach((puzzle) => {
    const moves = moveLines(puzzle);
    return textOf([...simpleLines(puzzle), ...(moves.length > 0 ? ['', '', ...moves] : [])]);
  }),
};

const line: Writer<Sudoku> = {
  id: 'line',
  name: 'One line',
  extension: '.txt',
  holdsMany: true,
  lossesOf: (puzzle) => [
    ...labelLosses(puzzle, []),
    ...(puzzle.box.rows === usualBox(puzzle.width).rows ? [] : ['the shape of the boxes']),
    ...progressLosses(puzzle, ['entries', 'candidates', 'notes']),
  ],
  write: writeEach((puzzle) => textOf([printLine(puzzle)])),
};

const sudoku: Writer<Sudoku> = {
  id: 'sudoku',
  name: 'Gridwise Sudoku',
  extension: '.sudoku',
  holdsMany: true,
  lossesOf: (puzzle) => labelLosses(puzzle, LABELS),
  write: writeEach((puzzle, isFirst) => {
    const labels = Object.fromEntries(LABELS.map((label) => [label, oneLine(puzzle[label])]));
    const text = printSudoku({ ...puzzle, ...labels });
    // A grid without a header of its own would take those of the grid above it.
    const header = /^\w+:/.test(text) ? '' : `size: ${puzzle.width}\n\n`;
    return isFirst ? text : `\n${header}${text}`;
  }),
};

/** Without its clues, a variant would be another puzzle. */
const classicOnly = (writer: Writer<Sudoku>): Writer<Sudoku> => ({
  ...writer,
  omitsWrongSolution: true,
  obstacleTo: (puzzle) =>
    isClassic(puzzle)
      ? writer.obstacleTo?.(puzzle)
      : `The format "${writer.id}" holds only classic Sudoku, and this one is a variant. Use "sudoku" or "fpuzzles".`,
  lossesOf: (puzzle) => [
    ...writer.lossesOf(puzzle),
    ...(puzzle.constraints ? ['the decoration'] : []),
    ...(puzzle.rules ? ['the text of the rules'] : []),
    ...(puzzle.solution ? ['the stated solution'] : []),
  ],
});

export const WRITERS = [...[line, sadMan, simpleSudoku, pencilMarks].map(classicOnly), sudoku, fPuzzles, sudokuPadLink];
