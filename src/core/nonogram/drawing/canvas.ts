import { range } from '../../lists';
import type { Solution } from '../../puzzle/verdict';
import { BLACK_AND_WHITE, INK_LETTERS, nonogramFromGoal, PLAIN_LETTER, type Colour, type Nonogram } from '../board';
import { BACKGROUND, FILLED, sameClue } from '../clue';
import { isInColour, paperFor, rgbOf } from '../swatches';
import { neighbours } from './brushes';

/**
 * A puzzle as its setter sees it. A puzzle numbers only the colours that its clues use, so a stroke can renumber them;
 * here a value stands for one of all the inks, used or not.
 */
export interface Canvas {
  readonly width: number;
  /** Value 1 is the first of these. */
  readonly inks: readonly Colour[];
  readonly values: Solution;
}

/** A canvas with the colours of its reveal. */
export interface Artwork extends Canvas {
  readonly picture?: readonly string[];
}

export const isPlain = (inks: readonly Colour[]): boolean => !isInColour({ colours: inks });

const byLetter = (a: Colour, b: Colour) => a.letter.charCodeAt(0) - b.letter.charCodeAt(0);

/** Nothing is drawn, and no clue asks for anything. */
export const isBlank = ({ rows, columns }: Nonogram): boolean =>
  [...rows, ...columns].every((clue) => clue.length === 0);

/** The colours to draw with, in the order of their letters. */
export function inksOf(puzzle: Nonogram): readonly Colour[] {
  const { colours, spareColours } = puzzle;
  if (!spareColours) return colours;
  return isBlank(puzzle) ? spareColours : [...colours, ...spareColours].sort(byLetter);
}

/** One more ink, last, unless the letters have run out. Black and white becomes two colours. */
export function withAnotherInk(inks: readonly Colour[]): Colour[] | undefined {
  const free = INK_LETTERS.filter((letter) => inkValue(inks, letter) === BACKGROUND).map((letter) => ({
    letter,
    rgb: rgbOf({ letter }),
  }));
  if (free.length === 0) return undefined;
  return isPlain(inks) ? free.slice(0, 2) : [...inks, free[0]];
}

/** The value of the ink with this letter, or the background where there is none. */
export const inkValue = (inks: readonly Colour[], letter: string): number =>
  inks.findIndex((ink) => ink.letter === letter) + FILLED;

/** The same cells, numbered by other inks. Those of an ink that is not among them are empty. */
export function renumbered(values: Solution, from: readonly Colour[], to: readonly Colour[]): number[] {
  const table = [BACKGROUND, ...from.map(({ letter }) => inkValue(to, letter))];
  return values.map((value) => table[value]);
}

/** Nothing for clues without a goal: a stroke would put its own clues in their place. */
export function canvasOf(puzzle: Nonogram): Canvas | undefined {
  const { width, goal, colours, cells } = puzzle;
  const inks = inksOf(puzzle);
  if (goal) return { width, inks, values: renumbered(goal, colours, inks) };
  return isBlank(puzzle) ? { width, inks, values: cells.map(() => BACKGROUND) } : undefined;
}

/**
 * An untouched puzzle with this goal, just as its file would be read: inks that the goal does not use are set aside,
 * and the rest are numbered in the order of their letters.
 */
export function nonogramFromPicture(width: number, goal: Solution, inks = BLACK_AND_WHITE): Nonogram {
  const values = new Set(goal);
  const used = inks.filter((_, index) => values.has(index + FILLED)).sort(byLetter);
  const spare = inks.filter((ink) => ink.rgb !== undefined && !used.includes(ink)).sort(byLetter);
  const colours = used.length > 0 ? used : BLACK_AND_WHITE;
  const puzzle = nonogramFromGoal(width, renumbered(goal, inks, colours), colours);
  return spare.length > 0 ? { ...puzzle, spareColours: spare } : puzzle;
}

/** Whether the player's marks on one puzzle mean the same on the other. */
export const hasSameClues = (a: Nonogram, b: Nonogram): boolean =>
  a.width === b.width &&
  a.height === b.height &&
  String(a.colours.map(({ letter }) => letter)) === String(b.colours.map(({ letter }) => letter)) &&
  a.rows.every((clue, row) => sameClue(clue, b.rows[row])) &&
  a.columns.every((clue, column) => sameClue(clue, b.columns[column]));

/** The puzzle with another goal and reveal. Marks that were made for other clues are dropped. */
export function withCanvas(puzzle: Nonogram, { width, values, inks }: Canvas, picture?: readonly string[]): Nonogram {
  const drawn = nonogramFromPicture(width, values, inks);
  const { cells, maybes, ticks } = hasSameClues(puzzle, drawn) ? puzzle : drawn;
  return withoutUndefined({ ...puzzle, spareColours: undefined, ...drawn, cells, maybes, ticks, picture });
}

/** So that a puzzle equals the one that is read from its text. */
export const withoutUndefined = (puzzle: Nonogram): Nonogram =>
  Object.fromEntries(Object.entries(puzzle).filter(([, value]) => value !== undefined)) as Nonogram;

/** The puzzle with another goal, which its reveal follows. */
export function redrawn(puzzle: Nonogram, canvas: Canvas): Nonogram {
  const { width, picture, cells } = puzzle;
  if (!picture || width !== canvas.width || cells.length !== canvas.values.length) return withCanvas(puzzle, canvas);
  const before = canvasOf(puzzle);
  return withCanvas(puzzle, canvas, before ? revealFollowing(picture, before, canvas) : picture);
}

/** Rows and columns come and go at the bottom and on the right, but empty ones at the top and on the left go first. */
export function resized(puzzle: Nonogram, canvas: Artwork, width: number, height: number): Nonogram {
  const old = { width: canvas.width, height: canvas.values.length / canvas.width };
  const drawn = [...canvas.values.keys()].filter((cell) => canvas.values[cell] !== BACKGROUND);
  const skipped = (placeOf: (cell: number) => number, side: number) => {
    const places = [...new Set(drawn.map(placeOf))];
    return Math.max(0, Math.min(...places, Math.max(...places) + 1 - side));
  };
  const left = skipped((cell) => cell % old.width, width);
  const top = skipped((cell) => Math.floor(cell / old.width), height);
  const places = range(width * height).map((cell) => ({ x: left + (cell % width), y: top + Math.floor(cell / width) }));
  const nearest = places.map(({ x, y }) => Math.min(y, old.height - 1) * old.width + Math.min(x, old.width - 1));
  const stretched = { ...canvas, width, values: nearest.map((cell) => canvas.values[cell]) };
  const values = places.map(({ x, y }, cell) =>
    x < old.width && y < old.height ? stretched.values[cell] : BACKGROUND,
  );
  const after = { ...stretched, values };
  const picture = canvas.picture && nearest.map((cell) => canvas.picture?.[cell] ?? '');
  return withCanvas(puzzle, after, picture && revealFollowing(picture, stretched, after));
}

export function artworkOf(puzzle: Nonogram): Artwork | undefined {
  const canvas = canvasOf(puzzle);
  return canvas && { ...canvas, picture: puzzle.picture };
}

/** Equal for puzzles that have the same drawing. */
export function artworkKey(puzzle: Nonogram): string {
  const { inks = [], values, picture } = artworkOf(puzzle) ?? {};
  return JSON.stringify([puzzle.width, inks.map(({ letter, rgb }) => [letter, rgb]), values, picture]);
}

/**
 * What the next change of size starts from. That is the `earlier` artwork for as long as the puzzle differs from it in
 * size alone, so that what a smaller size cut off comes back with a larger one.
 */
export function uncutArtwork(puzzle: Nonogram, earlier?: Artwork): Artwork | undefined {
  const isSame = earlier && artworkKey(resized(puzzle, earlier, puzzle.width, puzzle.height)) === artworkKey(puzzle);
  return isSame ? earlier : artworkOf(puzzle);
}

/** Cells of an ink that goes are emptied, except between black and white and colour, where the shape stays. */
export function withInks(puzzle: Nonogram, canvas: Canvas, inks: readonly Colour[]): Nonogram {
  const keepsShape = isPlain(inks) || (isPlain(canvas.inks) && inkValue(inks, PLAIN_LETTER) === BACKGROUND);
  if (!keepsShape) return redrawn(puzzle, { ...canvas, inks, values: renumbered(canvas.values, canvas.inks, inks) });
  const values = canvas.values.map((value) => Math.min(value, FILLED));
  return withCanvas(puzzle, { ...canvas, inks, values }, puzzle.picture);
}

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
    for (const other of neighbours(grid, cell)) {
      if (nearest[other] >= 0) continue;
      nearest[other] = nearest[cell];
      queue.push(other);
    }
  }
  return nearest;
}
