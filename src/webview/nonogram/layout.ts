import { useMemo } from 'preact/hooks';
import { range } from '../../core/lists';
import { isRow, type Nonogram } from '../../core/nonogram/board';
import type { Clue } from '../../core/nonogram/clue';
import { isInColour } from '../../core/nonogram/swatches';
import { blockText } from '../../core/nonogram/wording';
import type { Size } from '../shared/hooks';

/** The sides that a cell can be zoomed to, in pixels. */
export const ZOOMS = [6, 8, 10, 12, 14, 16, 20, 24, 28, 34, 40, 48, 56, 64];

/** The side of a cell in pixels, or `whole` for as much of the board as the smallest zoom can show. */
export type Scale = number | 'whole';

/** Without a scale, a large board is fitted to its pane down to the first size, and otherwise scrolls at the second. */
const SMALLEST_FITTED = 12;
const SCROLLING = 16;
/** A colour's letter stands beside each number of a column's clue. */
const SMALLEST_IN_COLOUR = 16;
/**
 * A board with no more cells than this on a side fits the width of any pane. In a low one it scrolls down instead. In
 * colour it scrolls sideways too, rather than have cells below `SMALLEST_FITTED`.
 */
const ALWAYS_FITTED = 30;
const SMALLEST_LEGIBLE = 9;
const SCROLL_BAR = 16;
const LARGEST_FITTED = 72;

/** In ems, as the style sheet has them: a character, the space around a number, and a line of a column's clue. */
const CHARACTER = 0.66;
const SPACING = 0.64;
const LINE = 1.25;
const SMALLEST_FONT = 8;

/** The share of the pane that clues aim to stay within, and the share past which pinning them would hide the board. */
const COMFORTABLE_SHARE = 0.4;
const PINNABLE_SHARE = 0.7;

export interface Layout {
  readonly cell: number;
  readonly font: number;
  /** The room for the row clues on the left, and for the column clues on top. */
  readonly gutter: Size;
  readonly pinRows: boolean;
  readonly pinColumns: boolean;
  readonly scrolls: boolean;
}

/** In ems: the width of a row's clue, or the height of a column's. */
export function roomOfClue(puzzle: Nonogram, unit: number, clue: Clue): number {
  if (!isRow(puzzle, unit)) return Math.max(1, clue.length) * LINE + SPACING;
  const across = clue.reduce((sum, block) => sum + blockText(puzzle, block).length * CHARACTER + SPACING, 0);
  return Math.max(CHARACTER + SPACING, across) + SPACING;
}

/** The room that the longest clues need, in ems. */
export const clueRoom = (puzzle: Nonogram): Size => ({
  width: Math.max(...puzzle.rows.map((clue, row) => roomOfClue(puzzle, row, clue))),
  height: Math.max(...puzzle.columns.map((clue, column) => roomOfClue(puzzle, puzzle.height + column, clue))),
});

/** Room for clues that are still changing: for those of a busy picture, or for a block more than it has at the start. */
function roomToDraw(puzzle: Nonogram): Size {
  const needed = clueRoom(puzzle);
  const roomOn = (side: keyof Size, block: number) => {
    const usual = Math.ceil(Math.min(puzzle[side] / 2 + 1, 1.5 * Math.sqrt(puzzle[side]))) * block + SPACING;
    return needed[side] <= usual ? usual : needed[side] + block;
  };
  const characters = isInColour(puzzle) ? 2 : 1.25;
  return { width: roomOn('width', characters * CHARACTER + SPACING), height: roomOn('height', LINE) };
}

/** The room for the clues. While a picture is drawn it changes only with the size, so that no stroke moves the cells. */
export const useClueRoom = (puzzle: Nonogram, drawing: boolean): Size =>
  useMemo(() => (drawing ? roomToDraw(puzzle) : clueRoom(puzzle)), [drawing || puzzle, puzzle.width, puzzle.height]);

/** The largest board that fits the pane, or the one that `zoom` asks for. */
export function layOut(grid: Size, clues: Size, pane: Size, zoom?: Scale, inColour = false): Layout {
  const withCell = (cell: number): Layout => {
    const comfortable = COMFORTABLE_SHARE * Math.min(pane.width / clues.width, pane.height / clues.height);
    const natural = Math.min(0.75 * cell, 6 + 0.24 * cell);
    const font = Math.min(natural, Math.max(SMALLEST_FONT, comfortable));
    // Even, so that the picture still lies on whole pixels when it moves by half of it.
    const even = (ems: number) => 2 * Math.ceil((font * ems) / 2);
    const gutter = { width: even(clues.width), height: even(clues.height) };
    return {
      cell,
      font,
      gutter,
      pinRows: gutter.width <= PINNABLE_SHARE * pane.width,
      pinColumns: gutter.height <= PINNABLE_SHARE * pane.height,
      scrolls:
        gutter.width + grid.width * cell + 2 > pane.width || gutter.height + grid.height * cell + 2 > pane.height,
    };
  };
  if (typeof zoom === 'number') return withCell(zoom);
  const largest = (from: number, to: number, fits: (layout: Layout) => boolean) =>
    range(from - to + 1)
      .map((step) => withCell(from - step))
      .find(fits);
  const whole = (smallest: number) => largest(LARGEST_FITTED, smallest, ({ scrolls }) => !scrolls);
  if (zoom === 'whole') return whole(ZOOMS[0]) ?? withCell(ZOOMS[0]);
  if (Math.max(grid.width, grid.height) > ALWAYS_FITTED) {
    return whole(inColour ? SMALLEST_IN_COLOUR : SMALLEST_FITTED) ?? withCell(SCROLLING);
  }
  const fitsAcross = ({ cell, gutter, scrolls }: Layout) =>
    !scrolls || gutter.width + grid.width * cell + SCROLL_BAR <= pane.width;
  const smallest = inColour ? SMALLEST_FITTED : ZOOMS[0];
  return (
    whole(inColour ? SMALLEST_IN_COLOUR : SMALLEST_LEGIBLE) ??
    largest(SCROLLING, smallest, fitsAcross) ??
    withCell(smallest)
  );
}
