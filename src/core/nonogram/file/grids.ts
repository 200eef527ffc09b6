import { syntaxError, type Problem } from '../../puzzle/problem';
import type { Span, TextLine } from '../../text/lines';
import { plainDigits } from '../../text/typed';
import { counted, excerpt, listed } from '../../text/wording';
import { only, type ValueSet } from '../../value-set';
import { CROSSED, PLAIN_LETTER, undecided, type Nonogram } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import { mayFollowGrid, type Section } from './sections';

const characterAt = (line: TextLine, offset: number): Span => ({
  start: line.start + offset,
  end: line.start + offset + 1,
});

/** The `height` lines of a board or a picture. Only comments and other programs' keywords may follow at once. */
export function gridLines({ keyword, head, body }: Section, height: number, problems: Problem[]): TextLine[] {
  const extra = body.slice(height).filter((line) => !mayFollowGrid(line));
  if (body.length < height || extra.length > 0) {
    const count = counted(Math.min(body.length, height) + extra.length, 'line');
    const message = `The ${keyword} has ${count}, but the puzzle has ${counted(height, 'row')}.`;
    problems.push(syntaxError(extra.at(0) ?? head, message, 'line-count'));
  }
  return body.slice(0, height);
}

function checkWidth(line: TextLine, name: string, count: number, width: number, problems: Problem[]): void {
  if (count === width) return;
  const message = `${name} has ${counted(count, 'cell')}, but the puzzle has ${counted(width, 'column')}.`;
  problems.push(syntaxError(line, message, 'line-length'));
}

/** Where a cell stands in a board's line that has been read without error. */
export function cellSpanIn(line: TextLine, column: number): Span {
  const endOf = (start: number) => (line.text[start] === '[' ? line.text.indexOf(']', start) : start) + 1;
  let start = 0;
  for (let before = 0; before < column; before++) start = endOf(start);
  return { start: line.start + start, end: line.start + endOf(start) };
}

export function readBoard(lines: readonly TextLine[], puzzle: Nonogram, problems: Problem[]): ValueSet[] {
  const letters = puzzle.colours.map(({ letter }) => letter);
  const byCode = new Int32Array(128);
  byCode['.'.charCodeAt(0)] = undecided(puzzle);
  byCode['-'.charCodeAt(0)] = CROSSED;
  if (letters.length === 1) byCode[PLAIN_LETTER.charCodeAt(0)] = only(FILLED);
  letters.forEach((letter, index) => {
    for (const typed of [letter, letter.toUpperCase()]) byCode[typed.charCodeAt(0)] = only(index + 1);
  });

  const cells = puzzle.cells.slice();
  lines.forEach((line, row) => {
    const { text } = line;
    let column = 0;
    for (let start = 0, end = 1; start < text.length; start = end++, column++) {
      let values = byCode[text.charCodeAt(start)];
      if (text[start] === '[' && text.includes(']', start)) {
        end = text.indexOf(']', start) + 1;
        const members = Array.from(text.slice(start + 1, end - 1), (letter) => byCode[letter.charCodeAt(0)]);
        values = members.every(Boolean) ? members.reduce((set, member) => set | member, 0) : 0;
      }
      if (!values) {
        const advice = `Write ${listed(letters, 'or')} for filled, - for crossed out and . for undecided.`;
        const message = `Row ${row + 1} of the board: ${excerpt(text.slice(start, end))} is not a cell. ${advice}`;
        problems.push(syntaxError({ start: line.start + start, end: line.start + end }, message));
        return;
      }
      if (column < puzzle.width) cells[row * puzzle.width + column] = values;
    }
    checkWidth(line, `Row ${row + 1} of the board`, column, puzzle.width, problems);
  });
  return cells;
}

export function readPicture(
  lines: readonly TextLine[],
  width: number,
  palette: ReadonlyMap<string, string>,
  problems: Problem[],
): string[] {
  const picture: string[] = [];
  lines.forEach((line, row) => {
    const name = `Row ${row + 1} of the picture`;
    for (let column = 0; column < Math.min(line.text.length, width); column++) {
      const rgb = palette.get(line.text[column]);
      if (rgb === undefined) {
        const message = `${name}: no "palette" line gives ${excerpt(line.text[column])} a colour.`;
        problems.push(syntaxError(characterAt(line, column), message));
        return;
      }
      picture.push(rgb);
    }
    checkWidth(line, name, line.text.length, width, problems);
  });
  return picture;
}

/** With one colour, anything but `0` and `.` is filled. With several, `1` stands for the blocks without a letter. */
export function readGoal(
  { head, argument, body }: Section,
  puzzle: Nonogram,
  problems: Problem[],
): number[] | undefined {
  const { width, height, colours } = puzzle;
  const lines = [argument, ...body];
  const text = lines.map((line) => plainDigits(line.text).replace(/["“”\s]/g, '')).join('');
  if (text.length !== width * height) {
    const message = `The goal has ${counted(text.length, 'cell')}, but a ${width}×${height} puzzle has ${width * height}.`;
    problems.push(syntaxError(head, message, 'line-length'));
    return undefined;
  }
  const letters = colours.map(({ letter }) => letter).join('');
  const goal = new Array<number>(text.length).fill(BACKGROUND);
  for (let cell = 0; cell < text.length; cell++) {
    const symbol = text[cell];
    if (symbol === '0' || symbol === '.') continue;
    goal[cell] =
      colours.length === 1 ? FILLED : letters.indexOf(symbol === '1' ? PLAIN_LETTER : symbol.toLowerCase()) + 1;
    if (goal[cell] !== BACKGROUND) continue;
    const line = lines.find((candidate) => plainDigits(candidate.text).includes(symbol)) ?? argument;
    const place = characterAt(line, plainDigits(line.text).indexOf(symbol));
    problems.push(syntaxError(place, `The goal has ${excerpt(symbol)}, but no block has that colour.`));
    return undefined;
  }
  return goal;
}
