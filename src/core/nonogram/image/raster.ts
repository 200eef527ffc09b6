import { range } from '../../lists';
import type { Size } from '../../puzzle/grid';

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** A decoded image, as a browser's `ImageData`: red, green, blue and opacity for each pixel, in reading order. */
export interface Raster extends Size {
  readonly data: Uint8ClampedArray;
}

export const rgbAt = ({ data }: Raster, pixel: number): Rgb => [
  data[4 * pixel],
  data[4 * pixel + 1],
  data[4 * pixel + 2],
];

export const isClear = ({ data }: Raster, pixel: number): boolean => data[4 * pixel + 3] < 128;

export const pixelsOf = ({ width, height }: Raster): number[] => range(width * height);

export function borderOf({ width, height }: Size): number[] {
  const across = range(width).flatMap((x) => [x, (height - 1) * width + x]);
  const down = range(height).flatMap((y) => [y * width, y * width + width - 1]);
  return [...new Set([...across, ...down])];
}

/** The shape of the raster with `side` cells along its longer side. */
export function fitted({ width, height }: Size, side: number): [number, number] {
  const scaled = (length: number) => Math.max(1, Math.round((length * side) / Math.max(width, height)));
  return [scaled(width), scaled(height)];
}

/** The pixels under one cell of a grid that is laid over the raster. A cell smaller than a pixel gets the nearest. */
export function pixelsUnder(raster: Raster, width: number, height: number, cell: number): number[] {
  const span = (index: number, scale: number) => {
    const start = scale < 1 ? Math.floor((index + 0.5) * scale) : Math.round(index * scale);
    return [start, scale < 1 ? start + 1 : Math.round((index + 1) * scale)];
  };
  const [left, right] = span(cell % width, raster.width / width);
  const [top, bottom] = span(Math.floor(cell / width), raster.height / height);
  const pixels: number[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) pixels.push(y * raster.width + x);
  return pixels;
}

/** Each pixel is the mean of those that it covers. The colour that a clear pixel hides has no part in it. */
export function resampled(raster: Raster, width: number, height: number): Raster {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let cell = 0; cell < width * height; cell++) {
    const pixels = pixelsUnder(raster, width, height, cell);
    const sums = [0, 0, 0];
    let opacity = 0;
    for (const pixel of pixels) {
      const alpha = raster.data[4 * pixel + 3];
      for (let channel = 0; channel < 3; channel++) sums[channel] += alpha * raster.data[4 * pixel + channel];
      opacity += alpha;
    }
    if (opacity > 0) data.set([...sums.map((sum) => sum / opacity), opacity / pixels.length], 4 * cell);
  }
  return { width, height, data };
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The side of the squares of one colour that the raster is made of: above 1 for pixel art that was enlarged. */
export function magnificationOf({ width, height, data }: Raster): number {
  const differ = (a: number, b: number) =>
    data[a + 3] !== data[b + 3] ||
    (data[a + 3] > 0 && (data[a] !== data[b] || data[a + 1] !== data[b + 1] || data[a + 2] !== data[b + 2]));
  let side = greatestDivisor(width, height);
  for (let y = 0; y < height && side > 1; y++) {
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      if (x % side !== 0 && differ(at, at - 4)) side = greatestDivisor(side, x);
      if (y % side !== 0 && differ(at, at - 4 * width)) side = greatestDivisor(side, y);
    }
  }
  return side;
}

/** The smallest rectangle that holds all the pixels that are wanted, or the whole if none is. */
export function cropped(raster: Raster, isWanted: (pixel: number) => boolean): Raster {
  let [left, top, right, bottom] = [raster.width, raster.height, 0, 0];
  for (const pixel of pixelsOf(raster).filter(isWanted)) {
    const [x, y] = [pixel % raster.width, Math.floor(pixel / raster.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  if (right === 0) return raster;
  const [width, height] = [right - left, bottom - top];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const start = 4 * ((top + y) * raster.width + left);
    data.set(raster.data.subarray(start, start + 4 * width), 4 * y * width);
  }
  return { width, height, data };
}
