import type { Level } from '../../puzzle/level';
import type { Random } from '../../random';
import { BACKGROUND } from '../clue';
import { randomShape, type Shape } from './shapes';
import type { Size } from './size';

/** Smaller features and less ink make shorter blocks with more room to slide, and so a harder puzzle. */
const LOOKS: Record<Level, { readonly grain: number; readonly density: number }> = {
  easy: { grain: 3, density: 0.56 },
  medium: { grain: 2.6, density: 0.44 },
  hard: { grain: 2.8, density: 0.44 },
  expert: { grain: 2.4, density: 0.38 },
  extreme: { grain: 1.7, density: 0.29 },
};

/** The looks are those of a board of this side. On a larger one, features grow with the side to this power. */
const MODEL_SIDE = 15;

/** The side of the largest tangle that a search can check again and again. */
const TANGLE = 17;

/** A picture to start from, of a kind that often makes a puzzle of this level. */
export function pictureFor(size: Size, level: Level, random: Random): Shape {
  const { width, height } = size;
  if (level === 'extreme') {
    const look = { ...LOOKS.extreme, isSymmetric: false };
    if (width * height <= 1.4 * TANGLE * TANGLE) return randomShape(size, look, random);
    const window = { width: Math.min(width, TANGLE), height: Math.min(height, TANGLE) };
    return inset(randomShape(window, look, random), window, pictureFor(size, 'easy', random), size);
  }
  const { grain, density } = LOOKS[level];
  const scale = Math.sqrt(width * height) / MODEL_SIDE;
  const growth = scale < 1 ? Math.sqrt(scale) : (scale + Math.sqrt(scale)) / 2;
  const isSymmetric = level === 'easy' || scale >= 1 || random(2) === 0;
  return randomShape(size, { grain: grain * growth, density: density + (random(11) - 5) / 100, isSymmetric }, random);
}

/** One picture in the middle of another, with an empty margin that keeps their blocks apart. */
function inset(inner: Shape, window: Size, outer: Shape, { width, height }: Size): Shape {
  const [left, top] = [(width - window.width) >> 1, (height - window.height) >> 1];
  const values = outer.values.map((value, cell) => {
    const [x, y] = [(cell % width) - left, Math.floor(cell / width) - top];
    const away = Math.max(-x, -y, x + 1 - window.width, y + 1 - window.height);
    if (away <= 0) return inner.values[y * window.width + x];
    return away === 1 ? BACKGROUND : away === 2 ? 1 : value;
  });
  return { values, twinsOf: (cell) => [cell] };
}
