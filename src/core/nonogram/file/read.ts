import { CREDITS } from '../../puzzle/grid';
import type { PuzzleFile, Reading } from '../../puzzle/kind';
import { MOST_PROBLEMS, syntaxError, type Problem } from '../../puzzle/problem';
import type { Span, TextLine } from '../../text/lines';
import { plainDigits } from '../../text/typed';
import { excerpt } from '../../text/wording';
import { nonogramFromClues, withNotes, type Nonogram } from '../board';
import { MAX_SIDE, type Clue } from '../clue';
import { clueLines, lettersIn, readClues, withSmallLetters } from './clues';
import { cellSpanIn, gridLines, readBoard, readGoal, readPicture } from './grids';
import { readNotes } from './notes';
import {
  CLUE_HEADING,
  isComment,
  isHeading,
  partsOf,
  readString,
  sectionsOf,
  trimmed,
  type Keyword,
  type Section,
} from './sections';
import { readColours } from './spelling';

export interface NonogramFile extends PuzzleFile<Nonogram> {
  /** The lines of this puzzle, as they stand in the text. */
  readonly lines: readonly TextLine[];
  readonly sections: readonly Section[];
  /** By unit. */
  readonly clueLines: readonly TextLine[];
  /** By row, or none without a board. */
  readonly boardLines: readonly TextLine[];
}

export const sectionOf = ({ sections }: Pick<NonogramFile, 'sections'>, keyword: Keyword): Section | undefined =>
  sections.find((section) => section.keyword === keyword);

/** Where a cell of the board stands in a file that has one. */
export const cellSpan = ({ boardLines, puzzle }: NonogramFile, cell: number): Span =>
  cellSpanIn(boardLines[Math.floor(cell / puzzle.width)], cell % puzzle.width);

const HEADING_LINE = new RegExp(`^[^\\S\\r\\n]*(?:${CLUE_HEADING})[^\\S\\r\\n]*(?::[^\\S\\r\\n]*)?$`, 'im');

export const recognises = (text: string): boolean => HEADING_LINE.test(text);

export function* read(text: string): Iterable<Reading<NonogramFile>> {
  for (const lines of partsOf(text)) {
    const trimmedLines = lines.map((line) => trimmed(line));
    const opening = trimmedLines.find((line) => line.text !== '' && !isComment(line));
    if (!opening) continue;
    const problems: Problem[] = [];
    const sections = sectionsOf(trimmedLines, problems);
    const span = { start: opening.start, end: opening.end };
    const typo = mistypedHeading(trimmedLines, sections);
    if (typo) {
      yield { ok: false, problems: [typo] };
      continue;
    }
    checkSections(sections, span, problems);
    const parts = readPuzzle(sections, problems);
    yield parts && problems.length === 0
      ? { ok: true, file: { text, span, lines, sections, ...parts } }
      : { ok: false, problems: problems.sort((a, b) => a.span.start - b.span.start).slice(0, MOST_PROBLEMS) };
  }
}

const BLANK_SIDE = 15;

/** An empty canvas, for a text that has no more than comments. */
export function blank(text: string): NonogramFile {
  const clues = new Array<Clue>(BLANK_SIDE).fill([]);
  const puzzle = nonogramFromClues(clues, clues);
  return { text, span: { start: 0, end: 0 }, puzzle, lines: [], sections: [], clueLines: [], boardLines: [] };
}

const AMONG_SIGNS = new RegExp(`^\\W{0,2}(${CLUE_HEADING})\\W{0,2}$`, 'i');

/** A heading that is missing only for a sign beside it, as in `columns;`. Any other error would follow from this one. */
function mistypedHeading(lines: readonly TextLine[], sections: readonly Section[]): Problem | undefined {
  for (const keyword of ['rows', 'columns'] as const) {
    if (sectionOf({ sections }, keyword)) continue;
    const line = lines.find(({ text }) => AMONG_SIGNS.exec(text)?.[1].toLowerCase().startsWith(keyword.slice(0, 3)));
    if (line) return syntaxError(line, `${excerpt(line.text)} is not a heading. Write "${keyword}" alone on its line.`);
  }
  return undefined;
}

const ONCE_ONLY: readonly Keyword[] = ['width', 'height', 'rows', 'columns', 'board', 'picture', 'goal'];

function checkSections(sections: readonly Section[], opening: Span, problems: Problem[]): void {
  const seen = new Set<Keyword>();
  for (const section of sections) {
    const { keyword, head, argument } = section;
    if (seen.has(keyword) && ONCE_ONLY.includes(keyword)) {
      const message = `"${keyword}" is given twice. Remove one, or put a line ==== between two puzzles.`;
      problems.push(syntaxError(head, message, 'duplicate-section'));
    }
    seen.add(keyword);
    if (isHeading(section) && argument.text !== '') {
      problems.push(syntaxError(argument, `"${keyword}" stands alone on its line, with its lines below it.`));
    }
  }
  for (const keyword of ['rows', 'columns'] as const) {
    if (seen.has(keyword)) continue;
    const message = `There is no "${keyword}" section. A nonogram needs a line "${keyword}", with the clues below it.`;
    problems.push(syntaxError(opening, message, 'missing-section'));
  }
}

function readSide(section: Section | undefined, problems: Problem[]): number | undefined {
  if (!section) return undefined;
  const { keyword, head, argument } = section;
  const digits = plainDigits(argument.text);
  const side = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (side >= 1 && side <= MAX_SIDE) return side;
  const message = `The ${keyword} must be a whole number from 1 to ${MAX_SIDE}, not ${excerpt(argument.text)}.`;
  problems.push(syntaxError(argument.text === '' ? head : argument, message, side > MAX_SIDE ? 'too-large' : 'syntax'));
  return undefined;
}

/** Gives nothing only after adding a problem, or where `checkSections` has. */
function readPuzzle(
  sections: readonly Section[],
  problems: Problem[],
): Pick<NonogramFile, 'puzzle' | 'clueLines' | 'boardLines'> | undefined {
  const find = (keyword: Keyword) => sectionOf({ sections }, keyword);
  const [width, height] = [readSide(find('width'), problems), readSide(find('height'), problems)];
  const [rows, columns] = [find('rows'), find('columns')];
  const typedRows = rows ? clueLines(rows, height, problems) : [];
  const typedColumns = columns ? clueLines(columns, width, problems) : [];
  const isSizeSure = problems.length === 0;

  const declared = readColours(sections, 'color', problems);
  const [rowLines, columnLines] = withSmallLetters(typedRows, typedColumns, declared);
  const letters = lettersIn([...rowLines, ...columnLines]);
  const palette = readColours(sections, 'palette', problems);
  const rowClues = rows ? readClues(rows, rowLines, letters, problems) : [];
  const columnClues = columns ? readClues(columns, columnLines, letters, problems) : [];
  // Measured against a wrong size, every line of a grid would be an error too.
  if (!isSizeSure) return undefined;

  const colours = letters.map((letter) => (declared.has(letter) ? { letter, rgb: declared.get(letter) } : { letter }));
  let puzzle = nonogramFromClues(rowClues, columnClues, colours);
  const spareColours = [...declared.keys()]
    .filter((letter) => !letters.includes(letter))
    .sort()
    .map((letter) => ({ letter, rgb: declared.get(letter) }));
  if (spareColours.length > 0) puzzle = { ...puzzle, spareColours };
  for (const keyword of ['title', ...CREDITS] as const) {
    const value = readString(find(keyword)?.argument.text ?? '');
    if (value !== '') puzzle = { ...puzzle, [keyword]: value };
  }

  const [board, picture, goal] = [find('board'), find('picture'), find('goal')];
  const boardLines = board ? gridLines(board, puzzle.height, problems) : [];
  if (board) puzzle = { ...puzzle, cells: readBoard(boardLines, puzzle, problems) };
  if (goal) puzzle = { ...puzzle, goal: readGoal(goal, puzzle, problems) };
  if (picture) {
    puzzle = {
      ...puzzle,
      picture: readPicture(gridLines(picture, puzzle.height, problems), puzzle.width, palette, problems),
    };
  }
  puzzle = withNotes(puzzle, readNotes(sections, puzzle));
  return { puzzle, clueLines: [...rowLines, ...columnLines], boardLines };
}
