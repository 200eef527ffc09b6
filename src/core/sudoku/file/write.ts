import { chunks, range } from '../../lists';
import { applyEdits, type TextEdit } from '../../text/edits';
import { lineEndOf, linesOf, type Span } from '../../text/lines';
import type { Sudoku } from '../board';
import { hasPlainBoxes } from '../constraints/compile';
import { symbolOf } from '../digits';
import { usualBox } from '../geometry';
import { printAnnotations } from './annotations';
import { needsFormat2, printClues, RULE_PARTS } from './clues';
import { HORIZONTAL_BAR, type RowLine } from './grammar';
import { CREDIT_HEADERS, isKnownHeader, type HeaderLine } from './headers';
import type { SudokuFile } from './read';
import { BAR, spell, USUAL_SPELLING, type Spelling } from './tokens';

/** Room for "+5", so that an entry moves nothing else. */
const LEAST_COLUMN_WIDTH = 2;

/** The grid in aligned columns: each row as its line, and above it the rule where a band starts there. */
function layOut(sudoku: Sudoku, spelling: Spelling): string[][] {
  const size = sudoku.width;
  const box = hasPlainBoxes(sudoku) ? sudoku.box : { rows: size, columns: size };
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
  const clues = printClues(sudoku);
  const headers = [
    ...(needsFormat2(sudoku) ? ['format: 2'] : []),
    ...[...CREDIT_HEADERS].flatMap(([key, credit]) => {
      const value = sudoku[credit]?.replace(/\s+/g, ' ').trim();
      return value ? `${key}: ${value}` : [];
    }),
    ...(box.rows === usualBox(width).rows ? [] : [`box: ${box.rows}x${box.columns}`]),
    ...RULE_PARTS.flatMap((part) => clues[part]),
    ...printAnnotations(sudoku),
  ];
  return [...headers, ...(headers.length > 0 ? [''] : []), ...layOut(sudoku, USUAL_SPELLING).flat(), ''].join('\n');
}

/** The givens on one line, with "." for every other cell. */
export const printLine = (sudoku: Sudoku): string =>
  sudoku.cells.map(({ digit, given }) => (given ? symbolOf(digit) : '.')).join('');

/** Lays the grid out anew. Headers, comments and empty lines stay where they are. */
function layOutEdits({ text, rows, rules, annotations }: SudokuFile, sudoku: Sudoku, spelling: Spelling): TextEdit[] {
  const lineEnd = lineEndOf(text);
  const grid = layOut(sudoku, { ...spelling, empty: USUAL_SPELLING.empty }).map((lines) => lines.join(lineEnd));
  if (rows.length === 0) {
    const gap = text.trim() === '' ? '' : text.endsWith(lineEnd) ? lineEnd : lineEnd + lineEnd;
    const lines = [...printAnnotations(sudoku), ...grid, ''];
    const old = annotations?.lines.map(({ line }) => deletion(text, line)) ?? [];
    return [...old, { start: text.length, end: text.length, text: gap + lines.join(lineEnd) }];
  }
  const newRows = rows.length === 1 ? [grid.join(lineEnd)] : grid;
  return [
    ...rows.map(({ line, end }, index) => ({ start: line.start, end, text: newRows[index] })),
    ...rules.map(({ line, end }): TextEdit => {
      const comment = text.slice(end, line.end).trimStart();
      return comment === '' ? deletion(text, line) : { start: line.start, end: line.end, text: comment };
    }),
  ];
}

function deletion(text: string, { start, end }: Span): TextEdit {
  return { start, end: end + (/^(?:\r\n?|\n)/.exec(text.slice(end, end + 2))?.[0].length ?? 0), text: '' };
}

export function rewriteSudoku(file: SudokuFile, sudoku: Sudoku): string {
  const spelling = spellingOf(file);
  const changes = new Map<number, string>();
  sudoku.cells.forEach((cell, index) => {
    const before = file.puzzle.cells[index];
    if (cell !== before && spell(cell, spelling) !== spell(before, spelling)) changes.set(index, spell(cell, spelling));
  });
  const lines = printAnnotations(sudoku);
  const keepsLines = String(lines) === String(printAnnotations(file.puzzle));
  const headers = [...clueEdits(file, sudoku), ...titleEdits(file, sudoku)];
  if (changes.size === 0 && keepsLines && headers.length === 0) return file.text;
  const keepsGrid = changes.size === 0 && hasPlainBoxes(sudoku) === hasPlainBoxes(file.puzzle);
  // A file with neither a grid nor a clue may not state its size.
  if (keepsGrid && headers.length > 0 && (file.rows.length > 0 || file.puzzle.constraints)) {
    return applyEdits(file.text, [...headers, ...(keepsLines ? [] : annotationEdits(file, lines))]);
  }
  if (file.rows.length === 0) return applyEdits(file.text, [...headers, ...layOutEdits(file, sudoku, spelling)]);
  const gridEdits =
    takesSmallEdits(file, changes, spelling) && hasPlainBoxes(sudoku) === hasPlainBoxes(file.puzzle)
      ? range(sudoku.width).flatMap((column) => columnEdits(file, column, changes))
      : layOutEdits(file, sudoku, spelling);
  return applyEdits(file.text, [...headers, ...(keepsLines ? [] : annotationEdits(file, lines)), ...gridEdits]);
}

export function formatSudoku(file: SudokuFile): string {
  const printed = printClues(file.puzzle);
  const clues = (['constraints', 'solution'] as const).flatMap(
    (part) =>
      file.ruleLines?.[part].map(({ line, end }, index) => ({ start: line.start, end, text: printed[part][index] })) ??
      [],
  );
  return applyEdits(file.text, [...clues, ...layOutEdits(file, file.puzzle, spellingOf(file))]);
}

/** A new title goes above the other headers, but below the format. */
function titleEdits(file: SudokuFile, { title }: Sudoku): TextEdit[] {
  if (title === file.puzzle.title) return [];
  const { text, headers } = file;
  const old = headers.filter(({ key }) => key === 'title').map(({ line }) => deletion(text, line));
  const top = Math.min(belowHeaders(file), ...headers.flatMap(({ key, line }) => (key === 'format' ? [] : line.start)));
  return [...insertion(text, old.at(0)?.start ?? top, title ? [`title: ${title}`] : []), ...old];
}

/** Writes the rules that have changed. The line of a clue that stays keeps its place and its spelling. */
function clueEdits(file: SudokuFile, sudoku: Sudoku): TextEdit[] {
  if (RULE_PARTS.every((part) => sudoku[part] === file.puzzle[part])) return [];
  const [before, after] = [printClues(file.puzzle), printClues(sudoku)];
  // A line such as "anti-king: no" would contradict a new clue of its type.
  const types = new Set<string>(sudoku.constraints?.map(({ type }) => type));
  const stated = new Set(file.ruleLines?.constraints);
  const switchedOff = file.ruleLines ? file.headers.filter((line) => types.has(line.key) && !stated.has(line)) : [];
  return [
    ...switchedOff.map(({ line }) => deletion(file.text, line)),
    ...(!file.ruleLines && needsFormat2(sudoku) ? formatEdits(file) : []),
    ...RULE_PARTS.flatMap((part) => lineEdits(file, file.ruleLines?.[part] ?? [], before[part], after[part])),
  ];
}

/** Turns the `lines`, which print as `before`, into `after`. A new line takes the place of a deleted one if it can. */
function lineEdits(
  file: SudokuFile,
  lines: readonly HeaderLine[],
  before: readonly string[],
  after: readonly string[],
): TextEdit[] {
  const { text } = file;
  const edits: TextEdit[] = [];
  let [written, place] = [0, lines.at(0)?.line.start ?? belowHeaders(file)];
  let isFreed = false;
  for (const [index, { line }] of lines.entries()) {
    const kept = after.indexOf(before[index], written);
    if (kept < 0) {
      if (!isFreed) place = line.start;
      edits.push(deletion(text, line));
    } else {
      edits.push(...insertion(text, place, after.slice(written, kept)));
      [written, place] = [kept + 1, deletion(text, line).end];
    }
    isFreed = kept < 0;
  }
  return [...edits, ...insertion(text, place, after.slice(written))];
}

/** Whole lines, at the start of a line or at the end of a text whose last line is not ended. */
function insertion(text: string, start: number, lines: readonly string[]): TextEdit[] {
  const lineEnd = lineEndOf(text);
  const isUnended = start > 0 && !/[\r\n]/.test(text[start - 1]);
  return lines.map((line) => ({ start, end: start, text: isUnended ? lineEnd + line : line + lineEnd }));
}

/** Makes a file format 2. That has no unknown keys and no free text, so those become comments. */
function formatEdits({ text, headers, rows, rules, puzzle }: SudokuFile): TextEdit[] {
  const known = headers.filter((header) => isKnownHeader(header) && header.key !== 'format');
  const kept = new Set([...known, ...rows, ...rules].map(({ line }) => line.start));
  const others = [...linesOf(text)].filter((line) => !kept.has(line.start) && /^\s*[^\s#]/.test(line.text));
  const title = puzzle.title && !known.some(({ key }) => key === 'title') ? [`title: ${puzzle.title}`] : [];
  return [
    ...insertion(text, 0, ['format: 2', ...title]),
    // It replaces the first character, so that a line which is inserted at the same place goes above it.
    ...others.map(({ start }) => ({ start, end: start + 1, text: `# ${text[start]}` })),
  ];
}

/** The start of the line below the last header above the grid. */
function belowHeaders({ text, headers, rows, rules }: SudokuFile): number {
  const top = Math.min(text.length, ...[rows, rules].map((lines) => lines.at(0)?.line.start ?? Infinity));
  const above = headers.findLast(({ start }) => start < top);
  return above ? deletion(text, above.line).end : top;
}

/** The new lines stand where the first old one did, or else below the headers. */
function annotationEdits(file: SudokuFile, lines: readonly string[]): TextEdit[] {
  const old = file.annotations?.lines.map(({ line }) => deletion(file.text, line)) ?? [];
  return [...insertion(file.text, old.at(0)?.start ?? belowHeaders(file), lines), ...old];
}

function spellingOf({ tokens }: SudokuFile): Spelling {
  const words = tokens.map(({ text }) => text);
  return {
    // Not a hyphen, since a row of them would read as a rule.
    empty: words.find((word) => /^(?:0+|[._*?])$/.test(word)) ?? USUAL_SPELLING.empty,
    numbers: words.some((word) => /^\+?[12]\d$/.test(word)),
  };
}

/** A grid without spaces has no room for a wider token, and a single line is no grid at all. */
function takesSmallEdits(file: SudokuFile, changes: ReadonlyMap<number, string>, { empty }: Spelling): boolean {
  const { text, rows, tokens, puzzle } = file;
  if (rows.length !== puzzle.height) return false;
  // Among hyphens, a row that loses its last value could pass for a rule.
  if ([...changes.values()].includes(empty) && tokens.some(({ start }) => text[start] === '-')) return false;
  const isSpaced = tokens.every((token, cell) => cell === 0 || tokens[cell - 1].end < token.start);
  return (
    isSpaced || [...changes].every(([cell, token]) => token.length === 1 && tokens[cell].end - tokens[cell].start === 1)
  );
}

/**
 * Writes one column's changed tokens. Where the rows are aligned they stay so: a token takes the spaces after it, and
 * when those are too few the column grows in every line. It never shrinks, which would move cells about during play.
 */
function columnEdits(file: SudokuFile, column: number, changes: ReadonlyMap<number, string>): TextEdit[] {
  const slots = file.rows.map((row, index) => {
    const { start, end } = row.tokens[column];
    const after = /^ */.exec(file.text.slice(end, row.line.end))?.[0].length ?? 0;
    return { row, start, end, next: end + after, token: changes.get(index * file.puzzle.width + column) };
  });
  if (slots.every(({ token }) => token === undefined)) return [];

  // Within a line: where the column's widest token ends, and the nearest start of what follows it.
  const followed = slots.filter(({ row, next }) => next < row.line.end);
  const filled = Math.max(...slots.map(({ row, end }) => end - row.line.start));
  const limit = Math.min(...followed.map(({ row, next }) => next - row.line.start));
  // A token may touch a bar where the file has it so.
  const gap = slots.every(({ next }) => BAR.test(file.text.charAt(next))) && limit === filled ? 0 : 1;
  if (followed.length < slots.length || limit < filled + gap) {
    return slots.flatMap(({ start, end, token }) => (token === undefined ? [] : { start, end, text: token }));
  }

  const needed = Math.max(...slots.map(({ row, start, token = '' }) => start - row.line.start + token.length));
  const growth = Math.max(0, needed + gap - limit);
  const rowEdits = slots.map(({ start, end, next, token = file.text.slice(start, end) }) => ({
    start,
    end: next,
    text: token.padEnd(next - start + growth),
  }));
  return [...rowEdits, ...file.rules.flatMap((rule) => stretch(rule, limit - 1, growth))];
}

/** Lengthens a rule at a place in its line. */
function stretch({ line, end }: RowLine, place: number, growth: number): TextEdit[] {
  const bar = HORIZONTAL_BAR.exec(line.text)?.[0] ?? '-';
  const start = Math.min(line.start + place, end);
  return [{ start, end: start, text: (line.text[place] === ' ' ? ' ' : bar).repeat(growth) }];
}
