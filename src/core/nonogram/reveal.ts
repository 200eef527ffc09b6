import type { Colour } from './board';
import { BACKGROUND, FILLED } from './clue';
import type { Canvas } from './drawing';

/** A `palette` line names a colour by a printable character other than `=`, a row of which would end the puzzle. */
export const MOST_REVEAL_COLOURS = 93;

const PAPER = '#ffffff';
const PLAIN_INK = '#2b2f3a';

/** For letters that a file gives no colour: Okabe and Ito's set, which most colour-blind people can tell apart. */
const STOCK = ['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9', '#f0e442', '#666666'];

export function rgbOf({ letter, rgb }: Colour): string {
  const place = letter.charCodeAt(0) - 'a'.charCodeAt(0);
  return rgb ?? (place < 0 ? PLAIN_INK : STOCK[place % STOCK.length]);
}

const ownColour = ({ inks }: Canvas, value: number) => (value === BACKGROUND ? PAPER : rgbOf(inks[value - FILLED]));

/** The reveal that a setter starts from: the inks on white. */
export const plainReveal = (canvas: Canvas): string[] => canvas.values.map((value) => ownColour(canvas, value));

export const fitsPalette = (picture: readonly string[]): boolean => new Set(picture).size <= MOST_REVEAL_COLOURS;

/**
 * The reveal after a drawing changed. A changed cell takes the colour of the nearest cell that was like it already, so
 * a stroke that extends a red roof is red, and one that erases it is sky.
 */
export function revealFollowing(picture: readonly string[], before: Canvas, after: Canvas): readonly string[] {
  const letterAt = ({ inks, values }: Canvas, cell: number) =>
    values[cell] === BACKGROUND ? '' : inks[values[cell] - FILLED].letter;
  const isKept = picture.map((_, cell) => letterAt(before, cell) === letterAt(after, cell));
  const changed = [...picture.keys()].filter((cell) => !isKept[cell]);
  // A cell that showed its ink's own colour goes on doing so when the ink is changed.
  const result = picture.map((rgb, cell) =>
    isKept[cell] && rgb === ownColour(before, before.values[cell]) ? ownColour(after, after.values[cell]) : rgb,
  );
  for (const value of new Set(changed.map((cell) => after.values[cell]))) {
    const alike = [...picture.keys()].filter((cell) => isKept[cell] && after.values[cell] === value);
    const source = nearestOf(alike, after);
    for (const cell of changed.filter((other) => after.values[other] === value)) {
      result[cell] = alike.length > 0 ? result[source[cell]] : ownColour(after, value);
    }
  }
  return fitsPalette(result) ? result : picture;
}

/** The cells that share a side with this one. */
export function besides(cell: number, { width, values }: Pick<Canvas, 'width' | 'values'>): number[] {
  const column = cell % width;
  return [column > 0 ? cell - 1 : -1, column < width - 1 ? cell + 1 : -1, cell - width, cell + width].filter(
    (other) => other >= 0 && other < values.length,
  );
}

/** For every cell, the nearest of `sources`, by a breadth-first search from all of them. */
function nearestOf(sources: readonly number[], canvas: Canvas): Int32Array {
  const nearest = new Int32Array(canvas.values.length).fill(-1);
  const queue = [...sources];
  for (const cell of sources) nearest[cell] = cell;
  for (const cell of queue) {
    for (const other of besides(cell, canvas)) {
      if (nearest[other] >= 0) continue;
      nearest[other] = nearest[cell];
      queue.push(other);
    }
  }
  return nearest;
}
