import type { Solution } from '../../puzzle/verdict';
import type { Nonogram } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import { isInColour, paperFor, rgbOf } from '../swatches';
import { besides } from './brushes';
import type { Canvas } from './canvas';

/** As many as a file has characters for. */
const MOST_REVEAL_COLOURS = 92;

/** The `#rrggbb` of each value. */
const ownColours = ({ inks }: Pick<Canvas, 'inks'>): string[] => [paperFor(inks), ...inks.map(rgbOf)];

/** The reveal that a setter starts from: the inks on paper. */
export function plainReveal(canvas: Omit<Canvas, 'width'>): string[] {
  const own = ownColours(canvas);
  return canvas.values.map((value) => own[value]);
}

/** What a puzzle with this solution fades into. One in black and white that has no picture keeps the theme's colours. */
export const revealOf = (puzzle: Nonogram, values: Solution): readonly string[] | undefined =>
  puzzle.picture ?? (isInColour(puzzle) ? plainReveal({ inks: puzzle.colours, values }) : undefined);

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
  const [oldOwn, own] = [before, after].map(ownColours);
  // A cell that showed its ink's own colour goes on doing so when the ink is changed.
  const result = picture.map((rgb, cell) =>
    isKept[cell] && rgb === oldOwn[before.values[cell]] ? own[after.values[cell]] : rgb,
  );
  for (const value of new Set(changed.map((cell) => after.values[cell]))) {
    const alike = [...picture.keys()].filter((cell) => isKept[cell] && after.values[cell] === value);
    const source = nearestOf(alike, after);
    for (const cell of changed.filter((other) => after.values[other] === value)) {
      result[cell] = alike.length > 0 ? result[source[cell]] : own[value];
    }
  }
  return fitsPalette(result) ? result : picture;
}

/** For every cell, the nearest of `sources`, by a breadth-first search from all of them. */
function nearestOf(sources: readonly number[], { width, values }: Canvas): Int32Array {
  const grid = { width, height: values.length / width };
  const nearest = new Int32Array(values.length).fill(-1);
  const queue = [...sources];
  for (const cell of sources) nearest[cell] = cell;
  for (const cell of queue) {
    for (const other of besides(grid, cell)) {
      if (nearest[other] >= 0) continue;
      nearest[other] = nearest[cell];
      queue.push(other);
    }
  }
  return nearest;
}
