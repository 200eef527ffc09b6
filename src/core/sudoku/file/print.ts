import { chunks, range } from '../../lists';
import { applyEdits, type TextEdit } from '../../text/edits';
import { lineEndOf } from '../../text/lines';
import type { Sudoku } from '../board';
import { symbolOf } from '../digits';
import { usualBox } from '../geometry';
import { CREDIT_HEADERS } from './headers';
import type { SudokuFile } from './read';
import { spell, USUAL_SPELLING, type Spelling } from './tokens';

/** Room for "+5", so that an entry moves nothing else. */
const LEAST_COLUMN_WIDTH = 2;

/** The grid in aligned columns: each row as its line, and above it the rule where a band starts there. */
function layOut(sudoku: Sudoku, spelling: Spelling): string[][] {
  const { width: size, box } = sudoku;
  const rows = chunks(
    sudoku.cells.map((cell) => spell(cell, spelling)),
    size,
  );
  const widths = range(size).map((column) => Math.max(LEAST_COLUMN_WIDTH, ...rows.map((row) => row[column].length)));
  const stacks = (row: readonly string[]) =>
    chunks(
      row.map((token, column) => token.padEnd(widths[column])),
      box.columns,
    ).map((stack) => stack.join(' '));
  const rule = stacks(rows[0])
    .map((stack) => '-'.repeat(stack.length))
    .join('-+-');
  return rows.map((row, index) => {
    const line = stacks(row).join(' | ').trimEnd();
    return index > 0 && index % box.rows === 0 ? [rule, line] : [line];
  });
}

export function printSudoku(sudoku: Sudoku): string {
  const { box, width } = sudoku;
  const headers = [
    ...[...CREDIT_HEADERS].flatMap(([key, credit]) => {
      const value = sudoku[credit]?.replace(/\s+/g, ' ').trim();
      return value ? `${key}: ${value}` : [];
    }),
    ...(box.rows === usualBox(width).rows ? [] : [`box: ${box.rows}x${box.columns}`]),
  ];
  return [...headers, ...(headers.length > 0 ? [''] : []), ...layOut(sudoku, USUAL_SPELLING).flat(), ''].join('\n');
}

/** The givens on one line, with "." for every other cell. */
export const printLine = (sudoku: Sudoku): string =>
  sudoku.cells.map(({ digit, given }) => (given ? symbolOf(digit) : '.')).join('');

/** The file with its grid laid out anew. Headers, comments and empty lines stay where they are. */
export function printInto({ text, rows, rules }: SudokuFile, sudoku: Sudoku, spelling: Spelling): string {
  const lineEnd = lineEndOf(text);
  const grid = layOut(sudoku, spelling).map((lines) => lines.join(lineEnd));
  if (rows.length === 0) {
    const gap = text.trim() === '' ? '' : text.endsWith(lineEnd) ? lineEnd : lineEnd + lineEnd;
    return text + gap + grid.join(lineEnd) + lineEnd;
  }
  const newRows = rows.length === 1 ? [grid.join(lineEnd)] : grid;
  return applyEdits(text, [
    ...rows.map(({ line, end }, index) => ({ start: line.start, end, text: newRows[index] })),
    ...rules.map(({ line, end }): TextEdit => {
      const comment = text.slice(end, line.end).trimStart();
      if (comment !== '') return { start: line.start, end: line.end, text: comment };
      return { start: line.start, end: line.end + lineEndOf(text.slice(line.end, line.end + 2)).length, text: '' };
    }),
  ]);
}
