import { groupBy } from '../../lists';
import {
  borderOf,
  cropped,
  fitted,
  isClear,
  magnificationOf,
  pixelsOf,
  resampled,
  rgbAt,
  type Raster,
  type Rgb,
} from './raster';
import { brightness, distance, meanOf, nearest, quantised } from './tones';

/** The cells along a puzzle's longer side. */
export const SIDES = { least: 5, usual: 20, most: 100 };

/** In pixels: several to each cell of the largest puzzle, and few enough to follow a slider. */
const WORKING_SIDE = 400;

/** A smaller image than this is pixel art, and gets a cell for each pixel. */
const PIXEL_ART_SIDE = 64;

/** A subject that is brighter than this, on average, would be lost on white. */
const LIGHT = 140;

/** Colours nearer than this are hard to tell apart on a board. */
export const DISTINCT = 24;

/** An image that is ready to be traced at any size. */
export interface Source {
  readonly raster: Raster;
  /** Each pixel's colour, laid over the backdrop. */
  readonly colours: readonly Rgb[];
  /** The image has a clear part, which is its background. */
  readonly isCutOut: boolean;
  /** What shows through the clear part: black behind a light subject, or else white. */
  readonly backdrop: Rgb;
  /** The size to start from. */
  readonly side: number;
}

/** With `trims`, the plain or clear margins are cut off. */
export function sourceOf(image: Raster, trims = false): Source {
  const whole = reduced(image);
  const raster = trims ? withoutMargins(whole) : whole;
  const solid = pixelsOf(raster).filter((pixel) => !isClear(raster, pixel));
  const isCutOut = solid.length < 0.99 * raster.width * raster.height;
  const opacities = pixelsOf(raster).map((pixel) => raster.data[4 * pixel + 3]);
  const ownColours = () => pixelsOf(raster).map((pixel) => rgbAt(raster, pixel));
  const behind = isCutOut && brightness(meanOf(ownColours(), opacities)) > LIGHT ? 0 : 255;
  const colours = pixelsOf(raster).map((pixel): Rgb => {
    const opacity = opacities[pixel] / 255;
    const over = (channel: number) => Math.round(behind + (raster.data[4 * pixel + channel] - behind) * opacity);
    return [over(0), over(1), over(2)];
  });
  return { raster, colours, isCutOut, backdrop: [behind, behind, behind], side: firstSide(raster, whole) };
}

function reduced(image: Raster): Raster {
  const side = Math.max(image.width, image.height);
  const wanted = Math.min(side / magnificationOf(image), WORKING_SIDE);
  return wanted === side ? image : resampled(image, ...fitted(image, wanted));
}

function firstSide(raster: Raster, whole: Raster): number {
  const side = Math.max(raster.width, raster.height);
  if (Math.max(whole.width, whole.height) > PIXEL_ART_SIDE) return SIDES.usual;
  return side * Math.ceil(SIDES.least / side);
}

function withoutMargins(raster: Raster): Raster {
  const border = borderOf(raster);
  if (border.some((pixel) => isClear(raster, pixel))) return cropped(raster, (pixel) => !isClear(raster, pixel));
  const colours = border.map((pixel) => rgbAt(raster, pixel));
  const palette = quantised(colours, 4, DISTINCT);
  const margin = palette[commonest(colours.map((rgb) => nearest(palette, rgb)))];
  return cropped(raster, (pixel) => distance(rgbAt(raster, pixel), margin) > DISTINCT);
}

/** Of values that are as common as each other, the first. */
export function commonest(values: readonly number[]): number {
  const groups = [...groupBy(values, (value) => value).values()];
  return groups.reduce((largest, group) => (group.length > largest.length ? group : largest))[0];
}
