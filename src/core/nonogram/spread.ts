// A nonogram that is too large for a page, cut into parts along its thick lines.
import { range } from '../lists';
import { centred, GREY, MILLIMETRE, type Extent, type Primitive } from '../sheets/drawing';
import type { Part, Spread } from '../sheets/printing';
import { capitalised, listed } from '../text/wording';
import type { Nonogram } from './board';
import type { Clue } from './clue';
import { contentsOf, drawWindow, longestOf, pitchOf, type Strip } from './figure';
import { printInksOf } from './print-inks';

/** The pages are counted at the least side of a cell, which then grows as far as those pages allow. */
const CELL = { least: 3.5 * MILLIMETRE, leastInColour: 4.2 * MILLIMETRE, most: 7 * MILLIMETRE };

/** Clues that leave room for fewer lines than this get pages of their own, since repeating them would take far more. */
const FEWEST_LINES = 15;

/** The lines are numbered at the right and at the bottom, in this much room. */
const NUMBERS = { width: 16, height: 11, lettering: { size: 7, colour: GREY } };

export function spread(puzzle: Nonogram, page: Extent): Spread {
  const inks = printInksOf(puzzle);
  const pitch = pitchOf(inks);
  const room = { width: page.width - NUMBERS.width, height: page.height - NUMBERS.height };
  const least = inks.length > 0 ? CELL.leastInColour : CELL.least;
  const across = cut(puzzle.width, longestOf(puzzle.rows), pitch.across, room.width / least);
  const down = cut(puzzle.height, longestOf(puzzle.columns), pitch.down, room.height / least);
  const cell = Math.min(
    CELL.most,
    ...across.map((strip) => room.width / lengthOf(strip, pitch.across)),
    ...down.map((strip) => room.height / lengthOf(strip, pitch.down)),
  );
  const parts = down.flatMap((rows, row) =>
    across.flatMap((columns, column): Part[] => {
      const [x, y] = [trimmed(columns, puzzle.rows, rows), trimmed(rows, puzzle.columns, columns)];
      if (!x || !y) return [];
      const [width, height] = [lengthOf(x, pitch.across) * cell, lengthOf(y, pitch.down) * cell];
      const draw = (left: number, top: number) => [
        ...drawWindow(puzzle, x, y, { x: left, y: top, cell }),
        ...lineNumbers(y, (back) => [left + width + NUMBERS.width / 2 + 1, top + height - back * cell]),
        ...lineNumbers(x, (back) => [left + width - back * cell, top + height + NUMBERS.height / 2 + 1]),
      ];
      const contents = describe(x, y);
      return [{ column, row, contents, width: width + NUMBERS.width, height: height + NUMBERS.height, draw }];
    }),
  );
  return { columns: across.length, rows: down.length, parts, advice: 'Each clue is for its whole row or column.' };
}

/** In cells. */
function lengthOf(strip: Strip, pitch: number): number {
  const { lines, numbers } = contentsOf(strip);
  return lines + numbers * pitch;
}

/** Cuts one side, with so many lines and so many numbers before them, into strips of at most `room` cells. */
function cut(lines: number, numbers: number, pitch: number, room: number): Strip[] {
  const beside = room - numbers * pitch;
  if (beside >= Math.min(lines, FEWEST_LINES)) {
    return evenly(lines, beside, 5).map(({ from, to }) => ({ from: -numbers, skipsTo: from, to }));
  }
  const clues = evenly(numbers, room / pitch, 1).map(({ from, to }) => ({ from: from - numbers, to: to - numbers }));
  return [...clues, ...evenly(lines, room, 5)];
}

/** As few strips of at most `most` as cover `total`, each starting at a multiple of `step`, and as alike as can be. */
function evenly(total: number, most: number, step: number): Strip[] {
  if (total <= most) return [{ from: 0, to: total }];
  const steps = Math.ceil(total / step);
  const count = Math.ceil(steps / Math.max(1, Math.floor(most / step)));
  const startOf = (index: number) => Math.min(total, step * Math.floor((index * steps) / count));
  return range(count).map((index) => ({ from: startOf(index), to: startOf(index + 1) }));
}

/** A strip without the room for numbers that the clues of the lines `across` it lack. Nothing, if that was all of it. */
function trimmed(strip: Strip, clues: readonly Clue[], across: Strip): Strip | undefined {
  const { first, lines } = contentsOf(across);
  const from = Math.max(strip.from, lines > 0 ? -longestOf(clues.slice(first, first + lines)) : 0);
  return from < strip.to ? { ...strip, from } : undefined;
}

/** The first line's number, the last one's and every fifth. `at` takes the distance from the strip's end, in cells. */
function lineNumbers(strip: Strip, at: (back: number) => [x: number, y: number]): Primitive[] {
  const { first, lines } = contentsOf(strip);
  return range(lines)
    .filter((line) => line === 0 || line % 5 === 4 || (line === lines - 1 && line % 5 > 0))
    .map((line) => centred(String(first + line + 1), ...at(lines - line - 0.5), NUMBERS.lettering));
}

/** "Rows 1–40 and columns 36–70", or "Clues of rows 1–40" where there is none of the grid. */
function describe(across: Strip, down: Strip): string {
  const named = (name: string, strip: Strip) => {
    const { first, lines } = contentsOf(strip);
    return lines === 0 ? [] : [lines > 1 ? `${name}s ${first + 1}–${first + lines}` : `${name} ${first + 1}`];
  };
  const names = [...named('row', down), ...named('column', across)];
  if (names.length === 1) return `Clues of ${names[0]}`;
  const elsewhere = [across.from < 0 ? [] : 'to the left', down.from < 0 ? [] : 'above'].flat();
  return capitalised(listed(names)) + (elsewhere.length > 0 ? `, with clues on the parts ${listed(elsewhere)}` : '');
}
