import { firstOf } from '../../lists';
import { cellName } from '../../puzzle/grid';
import type { Description, PuzzleFile, Reading } from '../../puzzle/kind';
import { failure, LIMITS, syntaxError, tooLarge } from '../../puzzle/problem';
import type { Span } from '../../text/lines';
import { capitalised } from '../../text/wording';
import { candidatesOf, EMPTY, emptySudoku, type Sudoku } from '../board';
import { clueName, cluePhrases, clueRule } from '../constraints';
import { symbolOf, symbolsOf } from '../digits';
import { geometryOf, usualBox } from '../geometry';
import { readAnnotations, type Annotations } from './annotations';
import { assembleGrid, assembleLine, gridsOf, isOnePuzzleALine, usualLength, type Assembled } from './assemble';
import { readClues, type RuleLines } from './clues';
import { outlineOf, readRow, SAMPLE, type Outline, type RowLine, type Section } from './grammar';
import { isRuleKey, readHeaders, statesFormat2, type HeaderLine, type Headers } from './headers';
import { readTokens } from './tokens';

export interface SudokuFile extends PuzzleFile<Sudoku>, Assembled {
  /** Its `key: value` lines, those with an unknown key too. */
  readonly headers: readonly HeaderLine[];
  readonly annotations?: Annotations;
  /** Only a file in format 2 has them. */
  readonly ruleLines?: RuleLines<HeaderLine>;
  /** A line for each row; a single one in a one-line file; none in a file without a grid. */
  readonly rows: readonly RowLine[];
  readonly rules: readonly RowLine[];
}

type SudokuReading = Reading<SudokuFile>;

export const readSudokus = (text: string): Iterable<SudokuReading> =>
  text.length > LIMITS.puzzle ? [failure(tooLarge('puzzle'))] : readOutline(text, outlineOf(text));

/** The same for a collection, which has a higher limit. */
export const readCollection = (text: string): Iterable<SudokuReading> => readOutline(text, outlineOf(text));

function* readOutline(text: string, { sections, title }: Outline): Iterable<SudokuReading> {
  for (const [index, section] of sections.entries()) {
    const headers = readHeaders(section.headers, section.headers.some(statesFormat2));
    if (title) headers.credits.title ??= title;
    if (headers.problems.length > 0) yield { ok: false, problems: headers.problems };
    else if (headers.isFormat2) yield* readVariant(text, section, headers, index === 0);
    else yield* readSection(text, section, headers);
  }
}

/** A section in format 2. Where a clue could belong to either of two grids, that is an error. */
function readVariant(text: string, section: Section, headers: Headers, isFirst: boolean): SudokuReading[] {
  const refused = (span: Span, message: string) => [failure(syntaxError(span, message, 'header'))];
  const [format] = section.headers.filter(statesFormat2);
  const clue = section.headers.find(({ key }) => isRuleKey(key));
  if (clue && clue.start < format.start && !isFirst) {
    return refused(
      clue,
      'This line stands between two puzzles. Put it below the "format: 2" of its puzzle, above the grid.',
    );
  }
  const grids = firstOf(readSection(text, section, headers), 2);
  const fault = grids.find(({ ok }) => !ok);
  if (fault) return [fault];
  if (clue && grids.length > 1 && grids[1].ok) {
    return refused(
      grids[1].file.span,
      'This is a second grid under the same clues. Start each puzzle with "format: 2".',
    );
  }
  if (grids.length > 1) return [...readSection(text, section, headers)];
  if (grids.length === 0) {
    if (!clue) return [];
    const box = headers.box?.shape ?? (headers.size === undefined ? undefined : usualBox(headers.size));
    if (!box) return refused(format, 'This puzzle has clues but no grid. Add a grid, or a line such as "size: 9".');
    const puzzle = { ...emptySudoku(box), ...headers.credits };
    const file = { span: { start: format.start, end: format.end }, puzzle, tokens: [], rating: headers.rating };
    grids.push(inFile({ ok: true, file }, { text, headers: section.headers, rows: [], rules: [] }));
  }
  return grids.map(withClues);
}

function withClues(grid: SudokuReading): SudokuReading {
  if (!grid.ok) return grid;
  const clues = readClues(grid.file.puzzle, grid.file.headers);
  return clues.ok ? { ok: true, file: { ...grid.file, puzzle: clues.puzzle, ruleLines: clues.lines } } : clues;
}

/**
 * A text as a `.sudoku` of one puzzle, or nothing if it is a collection or in another layout. An error is given only
 * where no other reader may try: a bad header, or one stray sign in a grid that is otherwise ours. Free text and stray
 * signs are common in other programs' files, so they count as ours only in a file that `isNamed` so.
 */
export function readOwnFile(text: string, isNamed: boolean): SudokuReading | undefined {
  if (text.length > LIMITS.puzzle) return undefined;
  const outline = outlineOf(text);
  const readings = firstOf(readOutline(text, outline), 2);
  if (readings.length !== 1) return undefined;
  const [reading] = readings;
  if (!reading.ok) {
    const [{ code, span }, ...others] = reading.problems;
    return code !== 'syntax' || (isNamed && others.length === 0 && isStraySign(text, outline, span))
      ? reading
      : undefined;
  }
  // "[5][ ]" draws cells, and lists no candidates.
  const isDrawn = text.includes('[ ]') && reading.file.tokens.every((token) => /^\[.\]$/.test(token.text));
  return isDrawn || (outline.hasFreeText && !isNamed) ? undefined : reading;
}

function isStraySign(text: string, { sections: [{ lines }] }: Outline, { start, end }: Span): boolean {
  const row = lines.find((line) => line.start <= start && end <= line.end);
  if (!row || lines.length < 4 || !/^[!-/:-@[-`{-~]$/.test(text.slice(start, end))) return false;
  const { tokens, problem } = readTokens(`${text.slice(row.start, start)} ${text.slice(end, row.end)}`, 0);
  return !problem && tokens.length === usualLength(ofType(lines.map(readRow), 'row'));
}

/** The empty board of a file that has headers at most. */
export function blankSudoku(text: string): SudokuFile {
  const [{ headers }] = outlineOf(text).sections;
  const isFormat2 = headers.some(statesFormat2);
  const { credits, size = 9, box } = readHeaders(headers, isFormat2);
  const puzzle = { ...emptySudoku(box?.shape ?? usualBox(size)), ...credits };
  const ruleLines = isFormat2 ? { rules: [], constraints: [], solution: [] } : undefined;
  return { text, span: { start: 0, end: 0 }, puzzle, headers, ruleLines, rows: [], rules: [], tokens: [] };
}

/** What the puzzles of a section share. */
type Shared = Pick<SudokuFile, 'text' | 'headers'>;

function inFile(reading: Reading<Assembled>, parts: Shared & Pick<SudokuFile, 'rows' | 'rules'>): SudokuReading {
  if (!reading.ok) return reading;
  if (parts.headers.length === 0) return { ok: true, file: { ...reading.file, ...parts } };
  const annotations = readAnnotations(reading.file.puzzle, parts.headers);
  const { colours, hidden, struck } = annotations;
  const puzzle = {
    ...reading.file.puzzle,
    ...(colours && { colours }),
    ...(hidden && { hidden }),
    ...(struck && { struck }),
  };
  return { ok: true, file: { ...reading.file, ...parts, puzzle, annotations } };
}

function* readSection(text: string, section: Section, headers: Headers): Iterable<SudokuReading> {
  const { lines } = section;
  const shared = { text, headers: section.headers };
  const sample = lines.slice(0, SAMPLE).map(readRow);
  const width = usualLength(ofType(sample, 'row')) ?? usualLength(ofType(sample, 'hyphens'));
  if (width === undefined) return;

  const isRuled = width === 16 && sample.length > 1 && sample.some(({ type }) => type !== 'row');
  if ((isRuled && !headers.size) || !isOnePuzzleALine(sample, width, headers)) {
    yield* readGrids(shared, [...sample, ...lines.slice(SAMPLE).map(readRow)], headers.size ?? width, headers);
    return;
  }
  for (const [index, line] of lines.entries()) {
    const row = sample.at(index) ?? readRow(line);
    if (row.type !== 'row' && row.tokens.length !== width) continue;
    yield inFile(assembleLine(row, headers), { ...shared, rows: [row], rules: [] });
  }
}

const ofType = (lines: readonly RowLine[], type: RowLine['type']) => lines.filter((line) => line.type === type);

function* readGrids(
  shared: Shared,
  lines: readonly RowLine[],
  size: number,
  headers: Headers,
): Iterable<SudokuReading> {
  const certain = ofType(lines, 'row');
  const doubtful = lines.filter(({ type, tokens }) => type === 'hyphens' && tokens.length === size);
  const areRules = certain.length > 0 && (certain.length % size === 0 || marksEmptyOtherwise(certain));
  if (!areRules && doubtful.length > 0 && (certain.length + doubtful.length) % size !== 0) {
    const message = 'This line of hyphens could be a rule or an empty row, and the count of rows fits neither.';
    if (certain.every(({ problem }) => !problem)) {
      yield failure(syntaxError(doubtful[0], `${message} Write "." for an empty cell.`));
      return;
    }
  }
  const isRow = ({ type, tokens }: RowLine) => type === 'row' || (!areRules && tokens.length === size);
  const rules = lines.filter((line) => !isRow(line));
  for (const rows of gridsOf(lines.filter(isRow), size)) {
    yield inFile(assembleGrid(rows, size, headers), { ...shared, rows, rules });
  }
}

/** Among rows that mark empty cells otherwise, a line of hyphens must not stand in for a row that is missing. */
function marksEmptyOtherwise(rows: readonly RowLine[]): boolean {
  const uses = (isMark: (text: string) => boolean) =>
    rows.some(({ tokens }) => tokens.some(({ cell, text }) => cell === EMPTY && isMark(text)));
  return uses((text) => text !== '-') && !uses((text) => text === '-');
}

/** The cell or the clue at a place in the text. */
export function describePlace({ tokens, puzzle, ruleLines }: SudokuFile, offset: number): Description | undefined {
  const { constraints = [], width: size } = puzzle;
  const isHere = ({ start, end }: Span) => start <= offset && offset < end;
  const line = ruleLines?.constraints.find(isHere);
  if (ruleLines && line) {
    const clue = constraints[ruleLines.constraints.indexOf(line)];
    return { span: line, heading: capitalised(clueName(clue, size)), details: [clueRule(clue, size)] };
  }

  const cell = tokens.findIndex(isHere);
  if (cell < 0) return undefined;
  const { digit, given, notes } = puzzle.cells[cell];
  const units = geometryOf(puzzle).unitsOf[cell].flatMap(({ kind, name }) => (kind === 'extra' ? [] : name));
  const details =
    digit === 0
      ? [`Candidates: ${symbolsOf(candidatesOf(puzzle)[cell]).join(', ') || 'none'}`]
      : [`${given ? 'Given' : 'Your entry'}: ${symbolOf(digit)}`];
  if (notes !== 0) details.push(`Corner marks: ${symbolsOf(notes).join(', ')}`);
  const clues = cluePhrases(constraints, cell, size);
  if (clues.length > 0) details.push(`Clues: ${clues.join('; ')}`);
  return { span: tokens[cell], cell, heading: `${cellName(puzzle, cell)} (${units.join(', ')})`, details };
}
