import { range } from '../../lists';
import { CREDITS } from '../../puzzle/grid';
import { applyEdits, type TextEdit } from '../../text/edits';
import { lineEndOf, type Span, type TextLine } from '../../text/lines';
import { isSingle, lowest, type ValueSet } from '../../value-set';
import { clueAt, isUntouched, letterOf, lineOf, undecided, type Nonogram } from '../board';
import type { Clue } from '../clue';
import { hasSameClues } from '../drawing/canvas';
import { clueText, inkFirst } from '../wording';
import { ignoredIn } from './clues';
import { noteLine } from './notes';
import { read, sectionOf, type NonogramFile } from './read';
import { mayFollowGrid, NOTE_KEYWORDS, quoted, trimmed } from './sections';
import { goalText, inkLegend, legendLines, paletteOf, pictureLines } from './spelling';
import { hasSameDrawing, rewriteDrawing } from './write-drawing';

function cellText(puzzle: Nonogram, cell: ValueSet): string {
  if (cell === undecided(puzzle)) return '.';
  if (isSingle(cell)) return letterOf(puzzle, lowest(cell));
  return `[${inkFirst(cell)
    .map((value) => letterOf(puzzle, value))
    .join('')}]`;
}

const boardLine = (puzzle: Nonogram, row: number): string =>
  lineOf(puzzle, row, puzzle.cells)
    .map((cell) => cellText(puzzle, cell))
    .join('');

const boardSection = (puzzle: Nonogram): string[] => [
  'board',
  ...range(puzzle.height).map((row) => boardLine(puzzle, row)),
];

function pictureSection(width: number, picture: readonly string[]): string[] {
  const palette = paletteOf(picture);
  return [...legendLines('palette', palette), 'picture', ...pictureLines(width, picture, palette)];
}

/** In a `.non`, a licence without quotes is an SPDX identifier, and one in quotes is free text. */
const SPDX_ID = /^(?:[A-Z][A-Z\d]+(?:-[\w.]+)+\+?|[A-Z][a-z]+-\d[\w.-]*|MIT|ISC|0BSD|Unlicense|WTFPL|Zlib)$/;

export function print(puzzle: Nonogram): string {
  const { width, height, picture } = puzzle;
  const goal = goalText(puzzle);
  const clues = (all: readonly Clue[]) => all.map((clue) => clueText(puzzle, clue, ','));
  const header = [
    ...(['title', ...CREDITS] as const).flatMap((keyword) => {
      const text = puzzle[keyword];
      return text ? `${keyword} ${keyword === 'license' && SPDX_ID.test(text) ? text : quoted(text)}` : [];
    }),
    ...legendLines('color', inkLegend(puzzle)),
    `width ${width}`,
    `height ${height}`,
  ];
  const paragraphs = [header, ['rows', ...clues(puzzle.rows)], ['columns', ...clues(puzzle.columns)]];
  if (!isUntouched(puzzle)) paragraphs.push(boardSection(puzzle));
  paragraphs[paragraphs.length - 1].push(...NOTE_KEYWORDS.flatMap((keyword) => noteLine(puzzle, keyword) ?? []));
  if (goal) paragraphs.push([`goal "${goal}"`]);
  if (picture) paragraphs.push(pictureSection(width, picture));
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

const replace = ({ start, end }: Span, text: string): TextEdit => ({ start, end, text });

/** Play touches only the `board` section and the lines of notes. Each comes with its first mark and goes with its last. */
export function rewrite(file: NonogramFile, puzzle: Nonogram): string {
  if (file.sections.length === 0) return startFile(file, puzzle);
  const text = rewritePuzzle(file, puzzle);
  const hasNotes = NOTE_KEYWORDS.some((keyword) => noteLine(puzzle, keyword) ?? sectionOf(file, keyword));
  if (!hasNotes) return text;
  const edited = text === file.text ? file : readAgain(file, text);
  return applyEdits(text, noteEdits(edited, puzzle));
}

function rewritePuzzle(file: NonogramFile, puzzle: Nonogram): string {
  if (hasSameDrawing(file.puzzle, puzzle)) return applyEdits(file.text, boardEdits(file, puzzle));
  const board = sectionOf(file, 'board');
  if (board && !hasSameClues(file.puzzle, puzzle)) {
    return rewritePuzzle(readAgain(file, applyEdits(file.text, [removeBoard(file, board.head)])), puzzle);
  }
  const text = rewriteDrawing(file, puzzle);
  return !board && isUntouched(puzzle) ? text : applyEdits(text, boardEdits(readAgain(file, text), puzzle));
}

/** The puzzle that stands where `file` did, after an edit within it. */
function readAgain(file: NonogramFile, text: string): NonogramFile {
  for (const reading of read(text)) {
    if (reading.ok && reading.file.lines[0].start === file.lines[0].start) return reading.file;
  }
  throw new Error('The edit would leave the file unreadable, so it was not made.');
}

/** Below the comments that the text may have. */
function startFile({ text, puzzle: blank }: NonogramFile, puzzle: Nonogram): string {
  if (hasSameDrawing(blank, puzzle) && isUntouched(puzzle)) return text;
  const lineEnd = lineEndOf(text);
  return text + (/[^\r\n\uFEFF]$/.test(text) ? lineEnd : '') + print(puzzle).replaceAll('\n', lineEnd);
}

function boardEdits(file: NonogramFile, puzzle: Nonogram): TextEdit[] {
  const board = sectionOf(file, 'board');
  if (!board) return isUntouched(puzzle) ? [] : [addBoard(file, puzzle)];
  if (isUntouched(puzzle)) return [removeBoard(file, board.head)];
  return file.boardLines.flatMap((line, row) => {
    const before = lineOf(puzzle, row, file.puzzle.cells);
    const isSame = lineOf(puzzle, row, puzzle.cells).every((cell, column) => cell === before[column]);
    return isSame ? [] : [replace(line, boardLine(puzzle, row))];
  });
}

const indexOfLine = ({ lines }: NonogramFile, part: Span): number => lines.findIndex((line) => line.end >= part.end);

const lastClueLine = ({ clueLines }: NonogramFile): TextLine =>
  clueLines.reduce((last, line) => (line.end > last.end ? line : last));

/** A new line goes directly below the board, or else below the clues. */
function noteEdits(file: NonogramFile, puzzle: Nonogram): TextEdit[] {
  const edits: TextEdit[] = [];
  let added = '';
  for (const keyword of NOTE_KEYWORDS) {
    const text = noteLine(puzzle, keyword);
    const heads = file.sections.filter((section) => section.keyword === keyword).map(({ head }) => head);
    if (text && heads.length === 0) added += lineEndOf(file.text) + text;
    heads.forEach((head, index) => edits.push(text && index === 0 ? replace(head, text) : removeLine(file, head)));
  }
  const { end } = file.lines[indexOfLine(file, file.boardLines.at(-1) ?? lastClueLine(file))];
  return [{ start: end, end, text: added }, ...edits];
}

/** With the line end before it. The first line of a puzzle has none, and is left empty. */
function removeLine(file: NonogramFile, line: TextLine): TextEdit {
  const index = indexOfLine(file, line);
  return { start: index > 0 ? file.lines[index - 1].end : line.start, end: file.lines[index].end, text: '' };
}

/** Below the last clue, and apart from a next line that would be taken for one more row. */
function addBoard(file: NonogramFile, puzzle: Nonogram): TextEdit {
  const index = indexOfLine(file, lastClueLine(file));
  const { end } = file.lines[index];
  const next = file.lines.at(index + 1);
  const gap = next && !mayFollowGrid(trimmed(next)) ? [''] : [];
  return { start: end, end, text: ['', '', ...boardSection(puzzle), ...gap].join(lineEndOf(file.text)) };
}

/** With the blank line above it, unless that is an empty clue. */
function removeBoard(file: NonogramFile, head: TextLine): TextEdit {
  const { lines } = file;
  const [first, last] = [indexOfLine(file, head), indexOfLine(file, file.boardLines[file.boardLines.length - 1])];
  const above = first > 0 ? lines[first - 1] : undefined;
  const isBlank = above?.text.trim() === '';
  if (!above || (isBlank && (first === 1 || file.clueLines.some(({ end }) => end === above.end)))) {
    const lineEnd = /^\r?\n|^\r/.exec(file.text.slice(lines[last].end))?.[0] ?? '';
    return { start: head.start, end: lines[last].end + lineEnd.length, text: '' };
  }
  return { start: lines[first - (isBlank ? 2 : 1)].end, end: lines[last].end, text: '' };
}

/** Writes keywords and clues in their usual form, states the size, and trims each line. The order stays. */
export function format(file: NonogramFile): string {
  const { puzzle } = file;
  const tidy = new Map<number, string>();
  for (const { keyword, head, argument } of file.sections) tidy.set(head.start, `${keyword} ${argument.text}`.trim());
  file.clueLines.forEach((line, unit) => {
    // What is ignored here may mean something to the program that wrote it.
    if (!ignoredIn(line)) tidy.set(line.start, clueText(puzzle, clueAt(puzzle, unit), ','));
  });
  file.boardLines.forEach((line, row) => tidy.set(line.start, boardLine(puzzle, row)));

  const lineEnd = lineEndOf(file.text);
  const size = (['width', 'height'] as const)
    .filter((side) => !sectionOf(file, side))
    .map((side) => `${side} ${puzzle[side]}${lineEnd}`);
  const sizeGoesAbove = file.sections.find(({ keyword }) => keyword === 'rows' || keyword === 'columns')?.head.start;
  const edits = file.lines.map((line) => {
    const { start, text } = trimmed(line);
    const mark = line.start === 0 && line.text.startsWith('\uFEFF') ? '\uFEFF' : '';
    return replace(line, mark + (start === sizeGoesAbove ? size.join('') : '') + (tidy.get(start) ?? text));
  });
  return applyEdits(file.text, edits);
}
