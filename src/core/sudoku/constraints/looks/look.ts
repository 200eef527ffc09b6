import { middleOf, type Drawn, type Point, type Style } from '../../../puzzle/shapes';
import { symbolOf } from '../../digits';
import type { Scene } from './scene';

/** How one type of constraint shows itself. */
export interface Look<Clue> {
  /** What players call a Sudoku that has it: "Killer". */
  readonly variant?: string;
  shapes?(clue: Clue, scene: Scene): Drawn[];
  /** The small picture beside its rule. */
  sample?(clue: Clue, size: number): Sample<Clue>;
}

/** A few cells at the top left of the grid, with the clue moved there, or with shapes of their own. */
export interface Sample<Clue> {
  readonly columns: number;
  /** 1 unless it is given. */
  readonly rows?: number;
  /** The picture's top left corner, where that is not the grid's. */
  readonly from?: Point;
  readonly clue?: Partial<Clue>;
  readonly shapes?: readonly Drawn[];
}

// Colours are as on white paper. A board works out the theme's from them.
export const INK = '#000';
export const PAPER = '#fff';
export const SLATE = '#777';
export const GREY = '#cfcfcf';
export const SHADE = '#e4e4e4';

/** Red and blue come last, since a board has them for mistakes and for the selection. */
const TINTS = ['#fbe3c4', '#d5f0d0', '#f3d9f3', '#f7f2bd', '#cdf0ee', '#e0dbfa', '#fbd8d8', '#d3e6fb'];

/** For areas that have to be told apart. They have a letter too. */
export const tintOf = (turn: number): string => TINTS[turn % TINTS.length];

/** A to Z, then A2 and so on. */
export const letterOf = (turn: number): string =>
  `${String.fromCharCode(65 + (turn % 26))}${turn < 26 ? '' : Math.floor(turn / 26) + 1}`;

export function disc(centre: Point, width: number, style: Style): Drawn {
  return { type: 'circle', centre, width, height: width, ...style };
}

export function square(centre: Point, width: number, style: Style): Drawn {
  return { type: 'rectangle', centre, width, height: width, ...style };
}

export function writing(centre: Point, height: number, text: string, style: Style & { bold?: true } = {}): Drawn {
  return { type: 'text', centre, height, text, ...style };
}

export const middles = (cells: readonly number[], size: number): Point[] => cells.map((cell) => middleOf([cell], size));

/** A "v" around `centre` that points along `way`, which is one cell long. */
export function chevron([x, y]: Point, [right, down]: Point, width: number, depth: number, style: Style): Drawn {
  const at = (along: number, aside: number): Point => [
    x + along * right - aside * down,
    y + along * down + aside * right,
  ];
  return { type: 'line', points: [at(-depth / 2, -width / 2), at(depth / 2, 0), at(-depth / 2, width / 2)], ...style };
}

export const onTwoCells = () => ({ columns: 2, clue: { cells: [0, 1] } });
export const onOneCell = () => ({ columns: 1, clue: { cells: [0] } });

/** For a rule of the whole grid: a digit in the first cell, and one that it forbids, struck out, in the last. */
export function forbidding(first: number, last: number, columns = 2, rows = 1): Sample<object> {
  const [x, y] = [columns - 0.5, rows - 0.5];
  const points: Point[] = [
    [x - 0.34, y + 0.34],
    [x + 0.34, y - 0.34],
  ];
  const shapes = [
    writing([0.5, 0.5], 0.72, symbolOf(first)),
    writing([x, y], 0.72, symbolOf(last), { colour: '#555' }),
  ];
  return { columns, rows, shapes: [...shapes, { type: 'line', points, colour: '#d22', thickness: 0.07 }] };
}
