import * as v from 'valibot';
import type { Solution } from '../../puzzle/verdict';
import { natural } from '../../schemas';
import { PLAIN_LETTER, side, type Colour, type Nonogram } from '../board';
import { BACKGROUND, MAX_SIDE } from '../clue';
import {
  canvasOf,
  fitsPalette,
  inksOf,
  inkValue,
  plainReveal,
  redrawn,
  renumbered,
  resized,
  withCanvas,
  withInks,
  withoutUndefined,
  type Artwork,
  type Canvas,
} from './canvas';

/** What a setter does. The clues follow the goal in the same move. One that does not fit the puzzle changes nothing. */
export type DrawingMove =
  /** The whole goal, in the values of the puzzle's colours. Without a `picture`, the reveal follows it. */
  | { readonly type: 'redraw'; readonly width: number; readonly goal: Solution; readonly picture?: readonly string[] }
  /** Gives cells of the goal the ink with this letter, or without one empties them. */
  | { readonly type: 'draw'; readonly cells: readonly number[]; readonly ink?: string }
  /** Gives the puzzle's drawing this size, or the one in `from`, which then takes its place. */
  | { readonly type: 'resize'; readonly width: number; readonly height: number; readonly from?: Artwork }
  /** Puts this drawing in the place of the puzzle's. */
  | { readonly type: 'artwork'; readonly artwork: Artwork }
  /** An empty title removes it. */
  | { readonly type: 'title'; readonly title: string }
  /** All the inks that there are to be. `#` alone is black and white. */
  | { readonly type: 'inks'; readonly inks: readonly Colour[] }
  /** Gives cells a colour in the reveal, or without one their ink's own. */
  | { readonly type: 'tint'; readonly cells: readonly number[]; readonly rgb?: string };

const rgb = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
const letter = v.pipe(v.string(), v.regex(/^[#a-z]$/));
const inks = v.pipe(
  v.array(v.object({ letter, rgb: v.optional(rgb) })),
  v.minLength(1),
  v.check((all) => new Set(all.map((ink) => ink.letter)).size === all.length),
  // A file has no way to give the blocks without a letter a colour.
  v.everyItem((ink) => ink.letter !== PLAIN_LETTER || ink.rgb === undefined),
);

export const artworkSchema: v.GenericSchema<unknown, Artwork> = v.pipe(
  v.object({ width: side, inks, values: v.pipe(v.array(natural), v.minLength(1)), picture: v.optional(v.array(rgb)) }),
  v.check(
    ({ width, inks: { length }, values, picture }) =>
      values.length % width === 0 &&
      values.length <= width * MAX_SIDE &&
      values.every((value) => value <= length) &&
      (!picture || (picture.length === values.length && fitsPalette(picture))),
    'The cells do not fit the width, the inks and the reveal.',
  ),
);

export const drawingMoveSchemas = [
  v.object({ type: v.literal('redraw'), width: side, goal: v.array(natural), picture: v.optional(v.array(rgb)) }),
  v.object({ type: v.literal('draw'), cells: v.array(natural), ink: v.optional(letter) }),
  v.object({ type: v.literal('resize'), width: side, height: side, from: v.optional(artworkSchema) }),
  v.object({ type: v.literal('artwork'), artwork: artworkSchema }),
  v.object({ type: v.literal('title'), title: v.string() }),
  v.object({ type: v.literal('inks'), inks }),
  v.object({ type: v.literal('tint'), cells: v.array(natural), rgb: v.optional(rgb) }),
] as const;

export function applyDrawing(puzzle: Nonogram, move: DrawingMove): Nonogram {
  if (move.type === 'title') return withoutUndefined({ ...puzzle, title: move.title.trim() || undefined });
  if (move.type === 'redraw') return redraw(puzzle, move);
  const canvas = canvasOf(puzzle);
  if (!canvas || ('cells' in move && move.cells.some((cell) => cell >= puzzle.cells.length))) return puzzle;
  switch (move.type) {
    case 'draw':
      return draw(puzzle, canvas, move.cells, move.ink);
    case 'resize':
      return resized(puzzle, move.from ?? { ...canvas, picture: puzzle.picture }, move.width, move.height);
    case 'artwork':
      return withCanvas(puzzle, move.artwork, move.artwork.picture);
    case 'inks':
      return withInks(puzzle, canvas, move.inks);
    case 'tint':
      return tint(puzzle, canvas, move.cells, move.rgb);
  }
}

function redraw(puzzle: Nonogram, { width, goal, picture }: DrawingMove & { type: 'redraw' }): Nonogram {
  const height = goal.length / width;
  const fits = Number.isInteger(height) && height >= 1 && height <= MAX_SIDE;
  if (!fits || goal.some((value) => value > puzzle.colours.length)) return puzzle;
  if (picture && (picture.length !== goal.length || !fitsPalette(picture))) return puzzle;
  const all = inksOf(puzzle);
  // An empty canvas in colour uses none of its inks yet, and its one value stands for the first.
  const isNumbered = puzzle.colours.every((colour) => all.includes(colour));
  const canvas = { width, inks: all, values: isNumbered ? renumbered(goal, puzzle.colours, all) : goal };
  return picture ? withCanvas(puzzle, canvas, picture) : redrawn(puzzle, canvas);
}

function draw(puzzle: Nonogram, canvas: Canvas, cells: readonly number[], ink?: string): Nonogram {
  const value = ink === undefined ? BACKGROUND : inkValue(canvas.inks, ink);
  if (ink !== undefined && value === BACKGROUND) return puzzle;
  if (cells.every((cell) => canvas.values[cell] === value)) return puzzle;
  const values = canvas.values.slice();
  for (const cell of cells) values[cell] = value;
  return redrawn(puzzle, { ...canvas, values });
}

/** A reveal that shows no more than the inks do is not kept. */
function tint(puzzle: Nonogram, canvas: Canvas, cells: readonly number[], colour?: string): Nonogram {
  const plain = plainReveal(canvas);
  const picture = [...(puzzle.picture ?? plain)];
  for (const cell of cells) picture[cell] = colour ?? plain[cell];
  if (!fitsPalette(picture)) return puzzle;
  return withoutUndefined({
    ...puzzle,
    picture: picture.some((own, cell) => own !== plain[cell]) ? picture : undefined,
  });
}
