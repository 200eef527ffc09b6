import { range } from '../../lists';
import { BLACK_AND_WHITE, INK_LETTERS } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import type { Artwork } from '../drawing/canvas';
import { borderOf, fitted, isClear, pixelsUnder, type Rgb } from './raster';
import { commonest, DISTINCT, type Source } from './source';
import { thinLinesOf } from './thin-lines';
import { bestThreshold, brightness, hexOf, meanOf, nearest, quantised } from './tones';

/** The most colours that a traced puzzle has, besides its background. */
export const MOST_INKS = 8;

/** The most colours of a reveal. Each takes a line of the file. */
const REVEAL_COLOURS = 32;

/** A picture on a grid. */
export type Tracing = Required<Artwork>;

/** Cells darker than `threshold` are filled or, when `inverted`, the others. */
export interface Threshold {
  readonly threshold: number;
  readonly inverted: boolean;
}

function gridOver({ raster }: Source, side: number) {
  const [width, height] = fitted(raster, side);
  return { width, height, cells: range(width * height).map((cell) => pixelsUnder(raster, width, height, cell)) };
}

/**
 * Black and white. What `wanted` leaves open is chosen to suit the image, and given back. A thin line fills the cells
 * that it crosses, if its own colour passes the threshold.
 */
export function traceShape(source: Source, side: number, wanted: Partial<Threshold> = {}): Tracing & Threshold {
  const { colours } = source;
  const grid = gridOver(source, side);
  const means = grid.cells.map((pixels) => meanOf(pixels.map((pixel) => colours[pixel])));
  const tones = means.map(brightness);
  const best = bestThreshold(tones);
  const darkShare = (cells: readonly number[]) => cells.filter((cell) => tones[cell] < best).length / cells.length;
  const isOnDark = source.isCutOut
    ? brightness(source.backdrop) < best
    : darkShare(borderOf(grid)) > 0.9 && darkShare([...tones.keys()]) > 0.6;
  const { threshold = best, inverted = isOnDark } = wanted;

  const valueOf = (tone: number) => (tone < threshold === inverted ? BACKGROUND : FILLED);
  const areas = tones.map(valueOf);
  const empty = means.filter((_, cell) => areas[cell] === BACKGROUND);
  const ground = source.isCutOut || empty.length === 0 ? undefined : meanOf(empty);
  const thinLines = thinLinesOf(source, grid.width, grid.height, ground, []);
  function thinLineAt(cell: number): Rgb | undefined {
    const rgb = areas[cell] === BACKGROUND ? thinLines.get(cell) : undefined;
    return rgb && valueOf(brightness(rgb)) === FILLED ? rgb : undefined;
  }
  const values = areas.map((value, cell) => (thinLineAt(cell) ? FILLED : value));
  const agrees = (pixel: number, cell: number) => valueOf(brightness(colours[pixel])) === areas[cell];
  const picture = revealOf(source, grid.cells, agrees, thinLineAt);
  return { width: grid.width, values, inks: BLACK_AND_WHITE, picture, threshold, inverted };
}

/**
 * In at most `count` colours, darkest first. The background is the clear part, or else the commonest colour along the
 * border. A cell takes the colour that most of its pixels have, so an edge never gets a blend of its two sides. A
 * cell of the background takes the colour of a thin line that crosses it.
 */
export function traceColours(source: Source, side: number, count: number): Tracing {
  const { raster, colours, isCutOut } = source;
  const grid = gridOver(source, side);
  const isOut = (pixel: number) => isCutOut && isClear(raster, pixel);
  const solid = colours.filter((_, pixel) => !isOut(pixel));
  const palette = quantised(solid, isCutOut ? count : count + 1, DISTINCT);
  const CLEAR = -1;
  const shades = colours.map((rgb, pixel) => (isOut(pixel) ? CLEAR : nearest(palette, rgb)));
  const chosen = grid.cells.map((pixels) => commonest(pixels.map((pixel) => shades[pixel])));

  const background = isCutOut ? CLEAR : commonest(borderOf(grid).map((cell) => chosen[cell]));
  const areas = chosen.map((shade) => (shade === background ? undefined : palette[shade]));
  const ground = isCutOut ? undefined : palette[background];
  const thinLines = thinLinesOf(source, grid.width, grid.height, ground, inksOf(areas));
  const drawn = areas.map((rgb, cell) => rgb ?? thinLines.get(cell));
  const found = inksOf(drawn);
  const filled = drawn.filter((rgb) => rgb !== undefined);
  const inks = found.length > count ? inksOf(quantised(filled, count, DISTINCT)) : found;
  const lettered = inks.map((rgb, index) => ({ letter: INK_LETTERS[index], rgb: hexOf(rgb) }));
  const thinLineAt = (cell: number) => (areas[cell] ? undefined : thinLines.get(cell));
  return {
    width: grid.width,
    values: drawn.map((rgb) => (rgb ? nearest(inks, rgb) + FILLED : BACKGROUND)),
    inks: inks.length > 0 ? lettered : BLACK_AND_WHITE,
    picture: revealOf(source, grid.cells, (pixel, cell) => shades[pixel] === chosen[cell], thinLineAt),
  };
}

/** Each colour once, darkest first. */
const inksOf = (colours: readonly (Rgb | undefined)[]): Rgb[] =>
  [...new Set(colours)].filter((rgb) => rgb !== undefined).sort((a, b) => brightness(a) - brightness(b));

/** Each cell shows the pixels that agree with it, which keeps the subject's outline sharp. */
function revealOf(
  { colours }: Source,
  cells: readonly (readonly number[])[],
  agrees: (pixel: number, cell: number) => boolean,
  thinLineAt: (cell: number) => Rgb | undefined,
): string[] {
  const shown = cells.map((pixels, cell): Rgb => {
    const agreeing = pixels.filter((pixel) => agrees(pixel, cell));
    return thinLineAt(cell) ?? meanOf((agreeing.length > 0 ? agreeing : pixels).map((pixel) => colours[pixel]));
  });
  const exact = shown.map(hexOf);
  // Pixel art keeps even its subtle shades. Among many colours, those are noise or the blend at an edge.
  const isFew = (shades: readonly unknown[]) => new Set(shades).size <= REVEAL_COLOURS;
  if (isFew(exact) && isFew(colours.map(([red, green, blue]) => (red << 16) | (green << 8) | blue))) return exact;
  const palette = quantised(shown, REVEAL_COLOURS, DISTINCT / 3);
  return shown.map((rgb) => hexOf(palette[nearest(palette, rgb)]));
}
