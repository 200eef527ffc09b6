import { chunks, groupBy } from '../../lists';
import type { PuzzleFile, Reading } from '../../puzzle/kind';
import { syntaxError, type Problem } from '../../puzzle/problem';
import { counted } from '../../text/wording';
import { only, valuesOf } from '../../value-set';
import { EMPTY, emptySudoku, sudokuOf, type Sudoku } from '../board';
import { symbolOf } from '../digits';
import { SIZES, usualBox } from '../geometry';
import { boxMisfit, readHeaders, SIZE_LIST, type Headers } from './headers';
import { readRow, readSections, type RowLine, type Section } from './lines';
import type { Token } from './tokens';

export interface SudokuFile extends PuzzleFile<Sudoku> {
  /** A line for each row; a single one in a one-line file; none in a file without a grid. */
  readonly rows: readonly RowLine[];
  readonly rules: readonly RowLine[];
  /** A token for each cell, unless there is no grid. */
  readonly tokens: readonly Token[];
}

type SudokuReading = Reading<SudokuFile>;

const failed = (...problems: Problem[]): SudokuReading => ({ ok: false, problems });

/** No grid's row is nearly this long, so such a line is meant as a whole puzzle. */
const LONG_LINE = 30;

/** So many lines show how all of a section is laid out. */
const SAMPLE = 200;

export function* readSudokus(text: string): Iterable<SudokuReading> {
  for (const section of readSections(text)) {
    const headers = readHeaders(section.headers);
    if (headers.problems.length > 0) yield failed(...headers.problems);
    else yield* readSection(text, section, headers);
  }
}

/** The empty board of a file that has headers at most. */
export function blankSudoku(text: string): SudokuFile {
  const { title, size = 9, box } = readHeaders(readSections(text)[0].headers);
  const puzzle = emptySudoku(box?.shape ?? usualBox(size), title);
  return { text, span: { start: 0, end: 0 }, puzzle, rows: [], rules: [], tokens: [] };
}

function* readSection(text: string, { lines }: Section, headers: Headers): Iterable<SudokuReading> {
  const sample = lines.slice(0, SAMPLE).map(readRow);
  const width = usualLength(ofType(sample, 'row')) ?? usualLength(ofType(sample, 'hyphens'));
  if (width === undefined) return;

  if (!isOnePuzzleALine(sample, width, headers)) {
    yield* readGrids(text, [...sample, ...lines.slice(SAMPLE).map(readRow)], headers.size ?? width, headers);
    return;
  }
  for (const [index, line] of lines.entries()) {
    const row = sample.at(index) ?? readRow(line);
    if (row.type === 'row' || row.tokens.length === width) yield readLine(text, row, headers);
  }
}

const ofType = (lines: readonly RowLine[], type: RowLine['type']) => lines.filter((line) => line.type === type);

function* readGrids(text: string, lines: readonly RowLine[], size: number, headers: Headers): Iterable<SudokuReading> {
  const certain = ofType(lines, 'row');
  const doubtful = lines.filter(({ type, tokens }) => type === 'hyphens' && tokens.length === size);
  const areRules = certain.length > 0 && certain.length % size === 0;
  if (!areRules && doubtful.length > 0 && (certain.length + doubtful.length) % size !== 0) {
    const message = 'This line of hyphens could be a rule or an empty row, and the count of rows fits neither.';
    if (certain.every(({ problem }) => !problem)) {
      yield failed(syntaxError(doubtful[0], `${message} Write "." for an empty cell.`));
      return;
    }
  }
  const isRow = ({ type, tokens }: RowLine) => type === 'row' || (!areRules && tokens.length === size);
  const rules = lines.filter((line) => !isRow(line));
  for (const rows of grids(lines.filter(isRow), size)) yield readGrid(text, rows, rules, size, headers);
}

/** The count of cells that most lines have. In a tie, one that makes a Sudoku. */
function usualLength(lines: readonly RowLine[]): number | undefined {
  const sound = lines.filter(({ problem }) => !problem);
  const groups = [...groupBy(sound.length > 0 ? sound : lines, ({ tokens }) => tokens.length)];
  const fits = (length: number) => SIZES.includes(length) || SIZES.includes(Math.sqrt(length));
  const weight = ([length, group]: (typeof groups)[number]) => group.length + (fits(length) ? 0.5 : 0);
  return groups.sort((a, b) => weight(b) - weight(a)).at(0)?.[0];
}

function isOnePuzzleALine(lines: readonly RowLine[], width: number, { size }: Headers): boolean {
  if (size !== undefined) return width > (size + size * size) / 2;
  if (width !== 16) return width >= LONG_LINE;
  // Sixteen cells are a row of a 16×16 or a whole 4×4.
  const fitsFour = ({ type, tokens }: RowLine) => type === 'row' && tokens.every(({ cell }) => cell.digit <= 4);
  return lines.length === 1 || (lines.length !== 16 && lines.every(fitsFour));
}

/** Cuts rows into grids. Empty lines keep a grid with a wrong count of rows from spoiling its neighbours. */
function grids(rows: readonly RowLine[], size: number): RowLine[][] {
  const paragraphs: RowLine[][] = [];
  for (const row of rows) {
    if (row.afterGap || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(row);
  }
  const groups: RowLine[][] = [];
  for (const paragraph of paragraphs) {
    const last = groups.at(-1);
    // An empty line may also part the bands of one grid.
    if (last && last.length < size && paragraph.length < size) last.push(...paragraph);
    else groups.push(paragraph);
  }
  return groups.flatMap((group) => (group.length % size === 0 ? chunks(group, size) : [group]));
}

function readLine(text: string, line: RowLine, headers: Headers): SudokuReading {
  if (line.problem) return failed(line.problem);
  const count = line.tokens.length;
  const nearest = SIZES.reduce((a, b) => (Math.abs(b * b - count) < Math.abs(a * a - count) ? b : a));
  const size = headers.size ?? nearest;
  if (count === size * size) return assemble(text, [line], [], size, headers);
  return failed(
    syntaxError(line, `This line has ${counted(count, 'cell')}; a ${size}×${size} Sudoku has ${size * size}.`),
  );
}

function readGrid(text: string, rows: RowLine[], rules: RowLine[], size: number, headers: Headers): SudokuReading {
  const norm = headers.size ? `"size: ${size}" calls for ${size}` : `the other rows have ${size}`;
  const problems = rows.flatMap((row, index) => {
    if (row.problem) return row.problem;
    const count = row.tokens.length;
    return count === size ? [] : syntaxError(row, `Row ${index + 1} has ${counted(count, 'cell')}; ${norm}.`);
  });
  if (problems.length > 0) return failed(...problems);
  if (!SIZES.includes(size)) {
    return failed(syntaxError(rows[0], `Row 1 has ${counted(size, 'cell')}; a Sudoku has ${SIZE_LIST} a side.`));
  }
  if (rows.length !== size) {
    const message = `The grid has ${counted(rows.length, 'row')}; with ${size} cells a row it needs ${size}.`;
    return failed(syntaxError(rows[Math.min(size, rows.length - 1)], message));
  }
  return assemble(text, rows, rules, size, headers);
}

function assemble(text: string, rows: RowLine[], rules: RowLine[], size: number, headers: Headers): SudokuReading {
  const misfit = boxMisfit(headers, size);
  if (misfit) return failed(misfit);
  const tokens = rows.length === 1 ? rows[0].tokens : rows.flatMap((row) => row.tokens);
  const problems = tokens.map((token) => tooLarge(text, token, size)).filter((problem) => problem !== undefined);
  if (problems.length > 0) return failed(...problems);
  const zero = zeroAsValue(text, tokens, size);
  if (zero) return failed(zero);
  const cells = tokens.map(({ cell }) => cell);
  const puzzle = sudokuOf(headers.box?.shape ?? usualBox(size), cells, headers.title);
  const span = { start: rows[0].start, end: rows[0].end };
  return { ok: true, file: { text, span, puzzle, rows, rules, tokens } };
}

/** Some large grids count from 0, in hexadecimal say. Taking their zeros for empty cells would make another puzzle. */
function zeroAsValue(text: string, tokens: readonly Token[], size: number): Problem | undefined {
  if (size <= 9 || tokens.some(({ cell }) => cell.digit === size)) return undefined;
  const marks = tokens.filter(({ cell }) => cell === EMPTY);
  const zeros = marks.filter(({ start }) => text[start] === '0');
  if (zeros.length === 0 || zeros.length === marks.length) return undefined;
  const last = symbolOf(size);
  const doubt = `This "0" could be a value or an empty cell, since the grid has other empty cells and no ${last}.`;
  return syntaxError(zeros[0], `${doubt} Values go from 1 to ${last}: write "${last}" or "." instead.`);
}

function tooLarge(text: string, token: Token, size: number): Problem | undefined {
  const { digit, candidates = 0, notes } = token.cell;
  const values = only(digit) | candidates | notes;
  if (values >> (size + 1) === 0) return undefined;
  const what = digit === 0 ? symbolOf(Math.max(...valuesOf(values))) : text.slice(token.start, token.end);
  return syntaxError(token, `"${what}" is not a value of a ${size}×${size} Sudoku, which has 1 to ${symbolOf(size)}.`);
}
