import { chunks, range } from '../lists';
import { DIGIT } from '../puzzle/shapes';
import type { Solution } from '../puzzle/verdict';
import {
  BLACK,
  centred,
  GREY,
  gridLines,
  MILLIMETRE,
  type Box,
  type Figure,
  type KeyEntry,
  type Placing,
  type Primitive,
  type Text,
} from '../sheets/drawing';
import { only } from '../value-set';
import type { Nonogram } from './board';
import { FILLED, type Block, type Clue } from './clue';
import { runsOf } from './lines/runs';
import { printInksOf, type PrintInk } from './print-inks';

const EVERY_FIVE = { columns: 5, rows: 5 };

/** The size of a clue's number, in cells, and of its colour's letter, in numbers. */
const NUMBER_SIZE = 0.6;
const LETTER_SIZE = 0.72;
/** The widest capitals are wider still, but they only eat into the margin of their tile. */
const LETTER_WIDTH = 0.72 * LETTER_SIZE;

const keyOf = (inks: readonly PrintInk[]): KeyEntry[] =>
  inks.map(({ fill, letter, name }) => ({ colour: fill, label: `${letter} ${name}` }));

export const nonogramFigure = (puzzle: Nonogram, solution?: Solution): Figure =>
  solution ? picture(puzzle, solution) : emptyGrid(puzzle);

/** The room of one number along its clue, in cells. */
export const pitchOf = (inks: readonly PrintInk[]): { across: number; down: number } =>
  inks.length > 0 ? { across: 1, down: 1 } : { across: 0.92, down: 0.82 };

/** The most numbers of any of these clues. An empty line has its 0. */
export const longestOf = (clues: readonly Clue[]): number => Math.max(1, ...clues.map((clue) => clue.length));

function emptyGrid(puzzle: Nonogram): Figure {
  const { width, height, rows, columns } = puzzle;
  const inks = printInksOf(puzzle);
  const pitch = pitchOf(inks);
  const [across, down] = [longestOf(rows), longestOf(columns)];
  return {
    width: across * pitch.across + width,
    height: down * pitch.down + height,
    smallestCell: (inks.length > 0 ? 3.5 : 2.8) * MILLIMETRE,
    largestCell: 16 * MILLIMETRE,
    key: keyOf(inks),
    draw: (placing) => drawWindow(puzzle, { from: -across, to: width }, { from: -down, to: height }, placing),
  };
}

/**
 * A strip along one side of the figure, up to but not including `to`. The grid's lines count from 0. The numbers of the
 * clues before them count back from -1, which is next to the grid. `skipsTo` is the line that follows the clues.
 */
export interface Strip {
  readonly from: number;
  readonly to: number;
  readonly skipsTo?: number;
}

/** The first of a strip's lines, how many it has, and how many numbers of a clue. */
export function contentsOf({ from, to, skipsTo = 0 }: Strip): { first: number; lines: number; numbers: number } {
  const first = Math.max(from, skipsTo);
  return { first, lines: Math.max(0, to - first), numbers: Math.max(0, Math.min(to, 0) - from) };
}

/** What lies in both strips, of the clues and the empty grid. The grid's part starts at a multiple of five. */
export function drawWindow(puzzle: Nonogram, across: Strip, down: Strip, placing: Placing): Primitive[] {
  const { cell } = placing;
  const inks = printInksOf(puzzle);
  const pitch = pitchOf(inks);
  const [columns, rows] = [contentsOf(across), contentsOf(down)];
  const step = { across: pitch.across * cell, down: pitch.down * cell };
  const reach = { left: columns.numbers * step.across, up: rows.numbers * step.down };
  const [x, y] = [placing.x + reach.left, placing.y + reach.up];
  const tiles = inks.map(() => ({ tints: [] as Box[], bars: [] as Box[] }));
  const texts: Text[] = [];
  function write(clue: Clue, { from, to }: Strip, boxAt: (place: number) => Box) {
    const blocks = clue.length > 0 ? clue : [undefined];
    for (let place = Math.max(from, -blocks.length); place < Math.min(to, 0); place++) {
      const block = blocks[blocks.length + place];
      const colour = (block?.colour ?? 0) - FILLED;
      const number = clueNumber(block, block && inks.at(colour), boxAt(place - from), cell);
      texts.push(...number.texts);
      if (number.tile) tiles[colour].tints.push(number.tile.tint);
      if (number.tile) tiles[colour].bars.push(number.tile.bar);
    }
  }
  for (const row of range(rows.lines)) {
    const box = { y: y + row * cell, width: step.across, height: cell };
    write(puzzle.rows[rows.first + row], across, (place) => ({ x: placing.x + place * step.across, ...box }));
  }
  for (const column of range(columns.lines)) {
    const box = { x: x + column * cell, width: cell, height: step.down };
    write(puzzle.columns[columns.first + column], down, (place) => ({ y: placing.y + place * step.down, ...box }));
  }
  return [
    ...tiles.flatMap(({ tints, bars }, index): Primitive[] => [
      { type: 'boxes', boxes: tints, colour: inks[index].tint },
      { type: 'boxes', boxes: bars, colour: inks[index].fill },
    ]),
    ...texts,
    ...gridLines({ x, y, cell }, { columns: columns.lines, rows: rows.lines, every: EVERY_FIVE, reach }),
  ];
}

/** A block's length, or the 0 of an empty line. In colour it stands on a pale tile, with the colour's letter after it. */
function clueNumber(block: Block | undefined, ink: PrintInk | undefined, box: Box, cell: number) {
  const text = String(block?.length ?? 0);
  const digitsWidth = text.length * DIGIT.width;
  const fullWidth = digitsWidth + (ink ? LETTER_WIDTH : 0);
  const size = Math.min(NUMBER_SIZE * cell, (0.8 * box.width) / fullWidth);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (!ink) return { texts: [centred(text, x, y, { size, colour: block ? BLACK : GREY })] };

  const gap = 0.05 * cell;
  const tint = { x: box.x + gap, y: box.y + gap, width: box.width - 2 * gap, height: box.height - 2 * gap };
  const bar = { ...tint, y: tint.y + 0.82 * tint.height, height: 0.18 * tint.height };
  const number = centred(text, x - (size * LETTER_WIDTH) / 2, y - bar.height / 2, { size, colour: BLACK, bold: true });
  const letter = {
    ...number,
    text: ink.letter,
    x: x + (size * digitsWidth) / 2,
    size: LETTER_SIZE * size,
    bold: false,
  };
  return { texts: [number, letter], tile: { tint, bar } };
}

function picture(puzzle: Nonogram, solution: Solution): Figure {
  const { width, height } = puzzle;
  const inks = printInksOf(puzzle);
  return {
    width,
    height,
    smallestCell: (inks.length > 0 ? 2.5 : 1.2) * MILLIMETRE,
    largestCell: Math.max(6, 95 / Math.max(width, height)) * MILLIMETRE,
    key: keyOf(inks),
    draw(placing) {
      const { cell } = placing;
      const blocks = puzzle.colours.map((): Box[] => []);
      const letters: Primitive[] = [];
      chunks(solution, width).forEach((values, row) => {
        const y = placing.y + row * cell;
        for (const { start, end, length, colour } of runsOf(values.map(only))) {
          blocks[colour - FILLED].push({ x: placing.x + start * cell, y, width: length * cell, height: cell });
          const ink = inks.at(colour - FILLED);
          for (let column = start; ink && cell >= 1.5 * MILLIMETRE && column < end; column++) {
            const lettering = { size: 0.55 * cell, colour: ink.text };
            letters.push(centred(ink.letter, placing.x + (column + 0.5) * cell, y + cell / 2, lettering));
          }
        }
      });
      return [
        ...blocks.map((boxes, index): Primitive => ({
          type: 'boxes',
          boxes,
          colour: inks.at(index)?.fill ?? '#262626',
        })),
        ...gridLines(placing, { columns: width, rows: height, every: EVERY_FIVE }),
        ...letters,
      ];
    },
  };
}
