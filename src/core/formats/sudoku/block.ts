import { chunks } from '../../lists';
import { syntaxError } from '../../puzzle/problem';
import { EMPTY } from '../../sudoku/board';
import { fitsFour, gridsOf, isArea, isOnePuzzleALine, isSide, usualLength } from '../../sudoku/file/assemble';
import type { Headers } from '../../sudoku/file/headers';
import type { Row } from '../../sudoku/file/tokens';
import { amended, assumption, failure, findGrid, findLine, type SudokuFinding } from './found';
import { columnsHeadedBy, withoutLabels } from './labels';
import { rowsOf } from './layouts';
import { NOTHING, titleOf, type Line } from './lines';

/** What is known of a block of lines from the text around it. */
export interface Surroundings {
  readonly headers: Headers;
  /** The size of the last puzzle above, and whether it stood on one line. */
  readonly previous?: { readonly size: number; readonly isLine: boolean };
  /** The block goes on, so its last grid may be incomplete. */
  readonly isCut?: boolean;
}

/** A puzzle, or what stands in the place of one. */
export interface Placed {
  readonly finding: SudokuFinding;
  /** The offset of its first row. */
  readonly start: number;
  readonly isLine: boolean;
}

interface LineRow extends Row {
  readonly line: Line;
}

/** The puzzles in lines that have no prose between them. A number or an ornament among such lines gives none. */
export function readBlock(lines: readonly Line[], surroundings: Surroundings): Placed[] {
  const asWritten = readRows(lines, surroundings);
  if (asWritten.length > 0 && asWritten.every(({ finding }) => finding.ok)) return asWritten;
  const unlabelled = withoutLabels(lines);
  return unlabelled ? readRows(unlabelled, surroundings) : asWritten;
}

const hasValue = ({ line }: LineRow) => /[\p{L}\d]/u.test(line.text.replace(/x/gi, ''));

function readRows(lines: readonly Line[], surroundings: Surroundings): Placed[] {
  const { headers, previous, isCut } = surroundings;
  const rows = rowsOf(lines).map((row, index) => ({ ...row, line: lines[index] }));
  // Other lines without a value may be rules.
  const certain = rows.filter((row) => hasValue(row) || /^[\s|]*[.x?][.x?\s|,;]*$/i.test(row.line.text));
  const width = usualLength(certain);
  if (width === undefined) return [];
  const asLine = (row: Row): Placed => ({ finding: findLine(row, headers), start: row.start, isLine: true });

  const unwrapped = joined(certain);
  if (unwrapped) return [asLine(unwrapped)];
  const goesOnInFours = width === 16 && previous?.size === 4 && previous.isLine && certain.every(fitsFour);
  if (goesOnInFours || isOnePuzzleALine(certain, width, headers)) {
    return certain
      .filter((row, index) => (hasValue(row) || isArea(row.tokens.length)) && !(index === 0 && isHeading(row, width)))
      .map(asLine);
  }
  const size = headers.size ?? width;
  if (certain.length < 3 && previous?.isLine && !lines[0].afterGap) return certain.filter(hasValue).map(asLine);
  if (!isCut && certain.length < 3 && !certain.some((row) => isLoneRow(row, previous?.size))) return [];
  return readGrids(rows, certain, size, surroundings);
}

/** A title or the heads of columns, above puzzles that take a line each. */
const isHeading = ({ line, tokens, problem }: LineRow, width: number) =>
  (tokens.length < 16 && tokens.length < width / 2 && !problem) || columnsHeadedBy(line) > 25;

/** One row is not a grid, but it is what is left of one, and no mere number. */
const isLoneRow = ({ tokens, problem }: Row, size = 9) =>
  !problem && tokens.length === size && tokens.some(({ cell }) => cell === EMPTY);

/** One puzzle of 81 cells that a mail program has wrapped, or that was copied as one column. */
function joined(rows: readonly Row[]): Row | undefined {
  const [{ tokens: opening }, last] = [rows[0], rows[rows.length - 1]];
  if (rows.length < 2 || (opening.length > 1 && opening.length < 27)) return undefined;
  const tokens = rows.flatMap((row) => row.tokens);
  const isEven = rows.every((row) => !row.problem && (row === last || row.tokens.length === opening.length));
  return isEven && tokens.length === 81 && last.tokens.length <= opening.length ? { ...rows[0], tokens } : undefined;
}

function readGrids(all: LineRow[], certain: LineRow[], size: number, { headers, isCut }: Surroundings): Placed[] {
  const { rows: filled, titles } = withoutTitles(certain, size);
  const doubtful = emptyRows(all, certain, size);
  const rows = filled.length > 0 ? fittingRows(filled, doubtful, size) : certain;
  if (!rows && !isCut && doubtful.length > 0 && filled.length < size && filled.every((row) => fits(row, size))) {
    const message = 'This line could be an empty row or just a rule, and the count of rows fits neither.';
    const finding = failure(syntaxError(doubtful[0], `${message} Write "." for an empty cell.`));
    return [{ finding, start: filled[0].start, isLine: false }];
  }
  const grids = gridsOf(withGaps(rows ?? filled, all, titles), size);
  return grids
    .flatMap((grid) => (isCut && isSide(size) ? chunks(grid, size) : [grid]))
    .map((grid) => {
      const title = titles.get(grid[0].line);
      const found = withRemark(findGrid(grid, size, headers));
      const finding = found.ok && title ? amended(found, { title: found.puzzle.title ?? titleOf(title) }) : found;
      return { finding, start: grid[0].start, isLine: false };
    });
}

const fits = ({ tokens, problem }: Row, size: number) => !problem && tokens.length === size;

/** Between whole grids, a line that is nothing like a row is a title, such as "No. 12". One that is nearly a row is kept. */
function withoutTitles(lines: readonly LineRow[], size: number): { rows: LineRow[]; titles: Map<Line, Line> } {
  const [rows, titles] = [[] as LineRow[], new Map<Line, Line>()];
  if (lines.length === size && lines.filter((row) => !fits(row, size)).length < 2) return { rows: [...lines], titles };
  let above: Line[] = [];
  let count = 0;
  for (const row of lines) {
    const isBetween = count % size === 0 || (row.afterGap && count > size);
    if (isBetween && isUnlikeRow(row, size) && above.length < 3) above.push(row.line);
    else {
      if (above.length > 0) {
        titles.set(row.line, above[0]);
        count = 0;
      }
      rows.push(row);
      above = [];
      count++;
    }
  }
  return { rows, titles };
}

function isUnlikeRow(row: LineRow, size: number): boolean {
  const { text } = row.line;
  const isNear = (count: number) => Math.abs(count - size) <= Math.min(2, size / 4);
  if (size <= 9 && /[a-np-wyz][a-z]/i.test(text.replace(NOTHING, '')) && !/\.\.|(?:\d\W+){4}/.test(text)) return true;
  if (fits(row, size)) return false;
  if (columnsHeadedBy(row.line) === size) return true;
  if (!row.problem) return !isNear(row.tokens.length);
  const fields = text.split(/[,;|\t]/);
  const isRecord = fields.length >= size - 2 && fields.filter((field) => field.trim() !== '').length > 1;
  return !isRecord && !isNear(text.replace(/[\s|,;]/g, '').length) && !isNear(text.trim().split(/[\s|]+/).length);
}

/** The lines without a value that could be empty rows, since they are written as the other rows' empty cells are. */
function emptyRows(all: readonly LineRow[], certain: readonly LineRow[], size: number): LineRow[] {
  const known = new Set(certain);
  const unsure = all.filter((row) => !known.has(row) && fits(row, size));
  if (unsure.length === 0) return [];
  const marks = new Set(
    certain.flatMap(({ tokens }) => tokens.flatMap(({ cell, text }) => (cell === EMPTY ? text : []))),
  );
  return unsure.filter(({ tokens }) => marks.size === 0 || tokens.some(({ text }) => marks.has(text)));
}

/** The count of rows decides whether empty lines are rows, and whether a line of 1 to 9 is one or heads the columns. */
function fittingRows(filled: LineRow[], doubtful: readonly LineRow[], size: number): LineRow[] | undefined {
  if (filled.length === size && doubtful.length === 0) return filled;
  const isHead = (row: LineRow, index: number) =>
    (index === 0 || index === filled.length - 1) && columnsHeadedBy(row.line) === size;
  for (const rows of [filled.filter((row, index) => !isHead(row, index)), filled]) {
    const inner = doubtful.filter(
      ({ start }) => rows.at(0) && start > rows[0].start && start < rows[rows.length - 1].start,
    );
    const empty = [[], inner, doubtful].find(({ length }) => rows.length > 0 && (rows.length + length) % size === 0);
    if (empty) return [...rows, ...empty].sort((a, b) => a.start - b.start);
  }
  return undefined;
}

/** A gap above a rule, like a title, also parts the rows on its two sides. */
function withGaps(rows: readonly LineRow[], all: readonly LineRow[], titles: ReadonlyMap<Line, Line>): LineRow[] {
  const kept = new Set(rows);
  let afterGap = false;
  return all.flatMap((row) => {
    afterGap ||= row.afterGap || titles.has(row.line);
    if (!kept.has(row)) return [];
    const parted = afterGap === row.afterGap ? row : { ...row, afterGap };
    afterGap = false;
    return parted;
  });
}

function withRemark(finding: SudokuFinding): SudokuFinding {
  if (!finding.ok || !finding.layout.tokens.some(({ cell, text }) => cell.candidates && /^\d/.test(text)))
    return finding;
  const remark =
    'A grid of pencil marks does not tell a given from a cell with one candidate. Both are read as givens.';
  return { ...finding, warnings: [assumption(finding.span, remark)] };
}
