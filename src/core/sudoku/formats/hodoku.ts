import type { Reader } from '../../formats/reader';
import { firstOf } from '../../lists';
import { failure, syntaxError } from '../../puzzle/problem';
import { linesOf, type TextLine } from '../../text/lines';
import { excerpt } from '../../text/wording';
import { only } from '../../value-set';
import { candidatesOf, EMPTY, entry, givensOnly } from '../board';
import { readTokens } from '../file/tokens';
import { amended, findLine, NO_HEADERS, startOf, type FoundSudoku, type SudokuFinding } from './found';
import { readSudokuLines } from './text';

/** The technique, its digits, the grid, and the candidates that are gone. The step itself follows. */
const LIBRARY_LINE = /^(\s*:\d{4}[\w-]*:\w*:)([^:]*):?([^:]*)/;

export const hodokuLibrary: Reader = {
  name: 'HoDoKu library',
  extensions: [],
  recognise: (text) => (/^[ \t]*:\d{4}[\w-]{0,4}:\w{0,9}:[\d.+]/m.test(text) ? 'surely' : 'no'),
  read: (text) => readLibrary(linesOf(text)),
  readLines: readLibrary,
};

function* readLibrary(lines: Iterable<TextLine>): Iterable<SudokuFinding> {
  for (const line of lines) {
    const match = LIBRARY_LINE.exec(line.text);
    if (!match) {
      if (/^\s*:/.test(line.text)) {
        yield failure(syntaxError(line, 'A library line starts as ":0000:x:", then the grid.'));
      }
      continue;
    }
    const [, opening, grid, gone] = match;
    const start = line.start + opening.length;
    const row = { start, end: start + grid.length, afterGap: false, ...readTokens(grid, start) };
    const found = findLine(row, { ...NO_HEADERS, size: 9 });
    const triples = gone.match(/\S+/g) ?? [];
    const wrong = triples.find((triple) => !/^[1-9]{3}$/.test(triple));
    if (!found.ok) yield found;
    else if (wrong) yield failure(syntaxError(line, `${excerpt(wrong)} is not a digit, a row and a column.`));
    else {
      const struck = triples.map(([digit, row, column]) => ({ digit: +digit, cell: 9 * (+row - 1) + (+column - 1) }));
      yield withoutCandidates(found, struck);
    }
  }
}

/** What is left rests on the givens alone, so that it stays true when an entry is corrected. */
function withoutCandidates(found: FoundSudoku, struck: readonly { cell: number; digit: number }[]): FoundSudoku {
  const possible = candidatesOf(givensOnly(found.puzzle));
  const cells = [...found.puzzle.cells];
  for (const { cell, digit } of struck) {
    const { digit: filled, candidates = possible[cell] } = cells[cell];
    if (filled === 0) cells[cell] = { ...EMPTY, candidates: candidates & ~only(digit) };
  }
  return amended(found, { cells });
}

/** "I" enters a digit and "E" strikes a candidate. The cell counts from 00. */
const MOVE = /^([IE])(\d\d)(\d{1,3})$/i;

/** Its plain grids are read as any text is. This is for those with progress, which HoDoKu writes too. */
export const simpleSudoku: Reader = {
  name: 'Simple Sudoku',
  extensions: ['.ss'],
  recognise(text) {
    const lines = firstOf(linesOf(text), 60).map((line) => line.text.trim());
    const has = (pattern: RegExp) => lines.some((line) => pattern.test(line));
    const hasMarks = has(/^\*-{11}\*$/) && has(/^\*-{20,}\*$/);
    return hasMarks || (has(/^(?:I\d{3}|E\d{5})$/i) && has(/^[|\d.x]{9,13}$/i)) ? 'surely' : 'no';
  },
  read: readSimpleSudoku,
};

/** The givens may be followed by the same grid with the entries, and then with the pencil marks. */
function* readSimpleSudoku(text: string): Iterable<SudokuFinding> {
  let moves: TextLine[] = [];
  function* gridLines(): Iterable<TextLine> {
    for (const line of linesOf(text)) {
      if (!MOVE.test(line.text.trim())) yield line;
      else moves.push(line);
    }
  }
  let held: SudokuFinding | undefined;
  for (const finding of readSudokuLines(gridLines())) {
    if (held?.ok && finding.ok && goesOnFrom(finding, held)) {
      held = withLaterState(held, finding);
      continue;
    }
    const above = moves.filter(({ start }) => start < startOf(finding));
    if (held) yield withMoves(held, above);
    [held, moves] = [finding, moves.slice(above.length)];
  }
  if (held) yield withMoves(held, moves);
}

const goesOnFrom = ({ puzzle: later }: FoundSudoku, { puzzle }: FoundSudoku) =>
  later.width === puzzle.width &&
  puzzle.cells.every(({ digit }, cell) => digit === 0 || later.cells[cell].digit === digit);

function withLaterState(found: FoundSudoku, { puzzle: later }: FoundSudoku): FoundSudoku {
  const isMarks = later.cells.some(({ candidates }) => candidates !== undefined);
  const cells = found.puzzle.cells.map((cell, index) => {
    const { digit } = later.cells[index];
    if (cell.digit !== 0) return cell;
    if (digit === 0) return later.cells[index];
    return isMarks ? { ...EMPTY, candidates: only(digit) } : entry(digit);
  });
  return amended(found, { cells });
}

function withMoves(found: SudokuFinding, moves: readonly TextLine[]): SudokuFinding {
  if (!found.ok) return found;
  const cells = [...found.puzzle.cells];
  const struck = [];
  for (const line of moves) {
    const text = line.text.trim();
    const [cell, digit] = [Number(text.slice(1, 3)), Number(text.slice(3))];
    if (cell >= cells.length || cells[cell].given || digit < 1 || digit > found.puzzle.width) {
      return failure(syntaxError(line, `"${text}" has to name a cell without a given, from 00 to 80, and a digit.`));
    }
    if (/^i/i.test(text)) cells[cell] = entry(digit);
    else struck.push({ cell, digit });
  }
  return withoutCandidates(amended(found, { cells }), struck);
}
