import { range } from '../../lists';
import type { Difficulty } from '../../puzzle/generator';
import type { Size } from '../../puzzle/grid';
import type { Solution } from '../../puzzle/verdict';
import { randomItem, type Random } from '../../random';
import type { Sketch } from '../board';
import { BACKGROUND, FILLED } from '../clue';

/** Smaller features and less ink make shorter blocks with more room to slide, and so a harder puzzle. */
const STYLES: Record<Exclude<Difficulty, 'extreme'>, { readonly grain: number; readonly density: number }> = {
  easy: { grain: 3, density: 0.56 },
  medium: { grain: 2.6, density: 0.44 },
  hard: { grain: 2.8, density: 0.44 },
  expert: { grain: 2.4, density: 0.38 },
};

/** The styles are those of a board of this side. Features grow with the board, but more slowly. */
const MODEL_SIDE = 15;

/** A picture to start from, of a kind that often makes a puzzle of this level. */
export function pictureFor(size: Size, level: Difficulty, random: Random): Picture {
  const { width, height } = size;
  if (level === 'extreme') return staircase(size, random);
  const { grain, density } = STYLES[level];
  const scale = Math.sqrt(width * height) / MODEL_SIDE;
  const growth = scale < 1 ? Math.sqrt(scale) : (scale + Math.sqrt(scale)) / 2;
  const isSymmetric = level === 'easy' || scale >= 1 || random(2) === 0;
  return randomPicture(size, { grain: grain * growth, density: density + (random(11) - 5) / 100, isSymmetric }, random);
}

/**
 * Bars of three cells, across and down by turns, along a diagonal. From five such steps on, only counting shows where
 * each bar lies, so no probe gets anywhere. Hardly any random picture of this size is like that and unique too.
 */
function staircase({ width, height }: Size, random: Random): Picture {
  const steps = Math.min(width, height) > 12 ? 6 : 5;
  const offset = (side: number) => Math.min(0, side - 2 * steps - 1) + random(Math.abs(side - 2 * steps - 1) + 1);
  const [left, top, flips] = [offset(width), offset(height), random(4)];
  const values = range(width * height).map((cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const x = (flips & 1 ? width - 1 - column : column) - left;
    const y = (flips & 2 ? height - 1 - row : row) - top;
    const isBar = (line: number, place: number) =>
      line % 2 === 0 && line >= 0 && line < 2 * steps && place >= line && place < line + 3;
    return isBar(x, y) || isBar(y, x) ? FILLED : BACKGROUND;
  });
  return { values, mirrorsOf: (cell) => [cell] };
}

/** A picture in the middle of an easy one. An empty margin and a frame keep their blocks apart. */
export function framed(inner: Sketch, size: Size, random: Random): Solution {
  const { width, height } = size;
  const [left, top] = [(width - inner.width) >> 1, (height - inner.height) >> 1];
  return pictureFor(size, 'easy', random).values.map((value, cell) => {
    const [x, y] = [(cell % width) - left, Math.floor(cell / width) - top];
    const away = Math.max(-x, -y, x + 1 - inner.width, y + 1 - inner.height);
    if (away <= 0) return inner.goal[y * inner.width + x];
    return away === 1 ? BACKGROUND : away === 2 ? FILLED : value;
  });
}

/** A picture, and for each cell those that its symmetry ties it to, itself included. */
export interface Picture {
  readonly values: readonly number[];
  readonly mirrorsOf: (cell: number) => readonly number[];
}

interface Style {
  /** The size of its features, in cells. */
  readonly grain: number;
  /** The share of the cells that are filled. */
  readonly density: number;
  readonly isSymmetric: boolean;
}

/** As the sides that each image of a cell is flipped over. Left to right is the commonest, as it is among living things. */
const SYMMETRIES = [[], [1], [1], [1], [3], [1, 2, 3]];

/** How much the middle is favoured, so that the picture is a figure on a ground rather than a pattern. */
const CENTRING = 0.35;

/** Rounded shapes: the high ground of a random landscape. It uses only arithmetic that is the same on every machine. */
function randomPicture(size: Size, { grain, density, isSymmetric }: Style, random: Random): Picture {
  const { width, height } = size;
  const flips = [0, ...(isSymmetric ? randomItem(SYMMETRIES, random) : [])];
  const mirrorsOf = (cell: number) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return [...new Set(flips.map((flip) => (flip & 2 ? height - 1 - y : y) * width + (flip & 1 ? width - 1 - x : x)))];
  };
  const [coarse, fine] = [valueNoise(size, grain, random), valueNoise(size, grain / 2, random)];
  const heights = range(width * height).map((cell) => {
    const first = Math.min(...mirrorsOf(cell));
    const [x, y] = [first % width, Math.floor(first / width)];
    const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    return coarse(x, y) + 0.4 * fine(x, y) - CENTRING * (across * across + down * down);
  });
  const threshold = heights.toSorted((a, b) => b - a)[Math.floor(density * heights.length)];
  return { values: heights.map((level) => (level >= threshold ? FILLED : BACKGROUND)), mirrorsOf };
}

/** Value noise: random heights from 0 to 1 at points `grain` cells apart, with smooth slopes between them. */
function valueNoise({ width, height }: Size, grain: number, random: Random): (x: number, y: number) => number {
  const fraction = () => random(1000) / 1000;
  const [left, top] = [fraction(), fraction()];
  const points = range(Math.ceil(height / grain) + 2).map(() => range(Math.ceil(width / grain) + 2).map(fraction));
  const between = (from: number, to: number, part: number) => from + (to - from) * part * part * (3 - 2 * part);
  return (x, y) => {
    const [across, down] = [left + x / grain, top + y / grain];
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const along = (line: readonly number[]) => between(line[column], line[column + 1], across - column);
    return between(along(points[row]), along(points[row + 1]), down - row);
  };
}
