// Reads the places of a Sudoku's givens as people type them: a grid of marks, or a list of cells.
import { chunks, range } from '../../lists';
import type { PatternReading } from '../../puzzle/generator';
import { linesOf } from '../../text/lines';
import { counted, excerpt } from '../../text/wording';
import { given, sudokuOf, type Sudoku } from '../board';
import { headerAt, readHeaders, SIZE_LIST } from '../file/headers';
import { SIZES, usualBox, type BoxShape } from '../geometry';

const MARK = /^[xo×✕#*+@?■█▓●◼⬛1-9]$/iu;
const BLANK = /[.0_·□○◻⬜░-]/u;
const SEPARATOR = /[\s|!,;"'[\]\u2500-\u257f]|\ufe0f/gu;

/** A comment has a letter that is no mark, which a row of "#" marks has not. */
const COMMENT = /^\s*(?:\/\/|#.*[^\P{L}xXoO])/u;
/** A line between boxes, unless the dash stands for an empty cell. */
const DIVIDER = /^(?=.*(?:[-=─═━]{2}|- -))[-=+*.:'|\s\u2500-\u257f]*$/u;
const CELL_NAME = /^r(\d+)c(\d+)$/i;

/** `line` counts from 1. */
interface Row {
  readonly line: number;
  readonly text: string;
}

type Reading = PatternReading<Sudoku>;

/** Gives nothing for a text with digits and no marks: that is a puzzle, in some format. A list of cells has `side`. */
export function readPattern(text: string, side = 9): Reading | undefined {
  const lines = Array.from(linesOf(text), (line, index) => ({ ...line, line: index + 1 }));
  const content = lines.filter((line) => !COMMENT.test(line.text) && !headerAt(line));
  const rows = withoutDividers(content);
  const body = rows.map((row) => row.text).join('\n');
  const isList = /^\s*r\d+c\d+/i.test(body);
  // Among digits, "x" and "*" are common for an empty cell. They are marks only where dots are the empty cells.
  const hasMarks = /[x#*]/i.test(body) && body.includes('.') && symbolsOf(body).every(isKnown);
  if (!isList && /[2-9]/.test(body) && !hasMarks) return undefined;

  const { size, box, problems } = readHeaders(lines.flatMap((line) => headerAt(line) ?? []));
  const problem = problems.at(0);
  if (problem) return { line: lines.findIndex(({ end }) => problem.span.start <= end) + 1, error: problem.message };
  const stated = size ?? (box && box.shape.rows * box.shape.columns);
  const marks = isList ? readCellList(rows, stated ?? side) : readGrid(rows);
  if ('error' in marks) return marks;
  const found = Math.sqrt(marks.length);
  if (stated && stated !== found) {
    return { line: 1, error: `The headers are for a ${stated}×${stated} grid, but the pattern is ${found}×${found}.` };
  }
  return { pattern: patternOf(box?.shape ?? usualBox(found), marks) };
}

const patternOf = (box: BoxShape, marks: readonly boolean[]) =>
  sudokuOf(
    box,
    marks.map((isMark) => given(Number(isMark))),
  );

const symbolsOf = (text: string) => Array.from(text.replace(SEPARATOR, ''));

const isKnown = (symbol: string) => MARK.test(symbol) || (symbol.length === 1 && BLANK.test(symbol));

function withoutDividers(rows: readonly Row[]): Row[] {
  const isDashBlank = !rows.some(({ text }) => !DIVIDER.test(text) && /[.0_·□○o]/iu.test(text));
  const isDivider = (text: string) => DIVIDER.test(text) && (!isDashBlank || /[^-*|\s]/.test(text));
  return rows.filter(({ text }) => !isDivider(text) && /[^\s|[\]]/.test(text));
}

/** For each cell whether it is in the pattern, or else what is wrong. */
type Marks = boolean[] | Extract<Reading, { error: string }>;

function readCellList(rows: readonly Row[], size: number): Marks {
  if (!SIZES.includes(size)) return { line: 1, error: `A Sudoku has ${SIZE_LIST} cells a side, and not ${size}.` };
  const marks = range(size * size).map(() => false);
  for (const { line, text } of rows) {
    for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
      const place = CELL_NAME.exec(word)?.slice(1).map(Number);
      if (!place) return { line, error: `${excerpt(word)} is not the name of a cell, such as r1c2.` };
      if (place.some((number) => number < 1 || number > size)) {
        return { line, error: `${excerpt(word)} is outside the ${size}×${size} grid. Use --size for another size.` };
      }
      marks[(place[0] - 1) * size + place[1] - 1] = true;
    }
  }
  return marks;
}

function readGrid(lines: readonly Row[]): Marks {
  if (lines.length === 0) {
    return { line: 1, error: 'There is no pattern here. Write x for a given and . for an empty cell.' };
  }
  const hasBlanks = lines.some(({ text }) => BLANK.test(text));
  // Without any other sign for an empty cell, it is the "o" beside an "x", or the empty field of a spreadsheet.
  const isCircleBlank = !hasBlanks && lines.some(({ text }) => symbolsOf(text).some((symbol) => /[^o]/i.test(symbol)));
  const cellsOf = (text: string) =>
    !hasBlanks && /[,;\t]/.test(text)
      ? text.split(/[,;\t]/).map((field) => field.replace(SEPARATOR, '') || '.')
      : symbolsOf(text);

  let rows = lines.flatMap(({ line, text }) => text.split('/').map((part) => ({ line, cells: cellsOf(part) })));
  for (const { line, cells } of rows) {
    const unknown = cells.find((symbol) => !isKnown(symbol));
    if (unknown) {
      return {
        line,
        error: `${excerpt(unknown)} is not a cell of a pattern. Write x for a given and . for an empty cell.`,
      };
    }
  }
  const [{ line, cells }] = rows;
  if (rows.length === 1) {
    const side = Math.sqrt(cells.length);
    if (!SIZES.includes(side)) {
      return { line, error: `The line has ${counted(cells.length, 'cell')}. A 9×9 pattern on one line has 81.` };
    }
    rows = chunks(cells, side).map((row) => ({ line, cells: row }));
  }
  return (
    shapeFault(rows) ??
    rows.flatMap((row) => row.cells.map((symbol) => MARK.test(symbol) && !(isCircleBlank && /o/i.test(symbol))))
  );
}

function shapeFault(rows: readonly { line: number; cells: readonly string[] }[]): Marks | undefined {
  const lengths = rows.map(({ cells }) => cells.length);
  const share = (length: number) => lengths.filter((other) => other === length).length;
  const width = [...new Set(lengths)].reduce((best, length) => (share(length) > share(best) ? length : best));
  const odd = lengths.findIndex((length) => length !== width);
  const advice = rows.some(({ cells }) => cells.some((symbol) => BLANK.test(symbol) || /o/i.test(symbol)))
    ? ''
    : ' Write . for each empty cell, since spaces do not count.';
  if (odd >= 0) {
    return {
      line: rows[odd].line,
      error: `Row ${odd + 1} has ${counted(lengths[odd], 'cell')}; most rows have ${width}.${advice}`,
    };
  }
  if (width === rows.length && SIZES.includes(width)) return undefined;
  const shape = `${counted(rows.length, 'row')} of ${counted(width, 'cell')}`;
  return {
    line: rows[0].line,
    error: `The pattern has ${shape}. A Sudoku is a square with ${SIZE_LIST} cells a side.${advice}`,
  };
}
