// Lines that are thinner than a cell. They cover less than half of any cell, so a vote among its pixels would lose them.
import { groupBy, range } from '../../lists';
import { rgbAt, type Rgb } from './raster';
import { DISTINCT, type Source } from './source';
import { distance, nearest, quantised } from './tones';

/** A pixel stands out if it is this far from the ground, and so many times as far as the median pixel. */
const FAINTEST = DISTINCT / 2;
const OVER_NOISE = 4;

/** In pixels. A smaller cell shows all that the image has. */
const LEAST_CELL = 2;

/** In cells: a line that is one cell thick, cut at 45°. */
const LONGEST_RUN = 1.4;

/** A line keeps its own colour if its strongest pixel gets this far from the ground to the purest such colour. */
const UNBLURRED = 0.6;

/**
 * The cells that a thin line crosses for at least half their side, each with the line's colour. `ground` is the colour
 * of the background, unless that is clear. A line that has the hue of one of `inks` takes that ink.
 */
export function thinLinesOf(
  source: Source,
  width: number,
  height: number,
  ground: Rgb | undefined,
  inks: readonly Rgb[],
): Map<number, Rgb> {
  const { raster, colours } = source;
  if (raster.width < LEAST_CELL * width) return new Map();
  const strengths = colours.map((rgb, pixel) => (ground ? distance(rgb, ground) : raster.data[4 * pixel + 3]));
  const median = Float32Array.from(strengths).sort()[strengths.length >> 1];
  const floor = ground ? Math.max(FAINTEST, OVER_NOISE * median) : FAINTEST;
  const rows = { count: raster.height, step: raster.width, cells: height, cellStep: width };
  const columns = { count: raster.width, step: 1, cells: width, cellStep: 1 };
  const votes = [...votesOf(strengths, floor, rows, columns), ...votesOf(strengths, floor, columns, rows)];
  const crossed = [...groupBy(votes, ({ cell }) => cell).values()]
    .filter(isCrossed)
    .map((both) => both.reduce((a, b) => (strengths[b.pixel] > strengths[a.pixel] ? b : a)));
  const found = crossed.map(({ cell, pixel }) => ({ cell, rgb: ground ? colours[pixel] : rgbAt(raster, pixel) }));

  const pure = (rgb: Rgb) => (ground ? purest(rgb, ground) : rgb);
  const hues = quantised(
    found.map(({ rgb }) => pure(rgb)),
    found.length,
    2 * DISTINCT,
  );
  const coloured = new Map<number, Rgb>();
  for (const [index, alike] of groupBy(found, ({ rgb }) => nearest(hues, pure(rgb)))) {
    const hue = hues[index];
    const closest = alike.map(({ rgb }) => rgb).reduce((a, b) => (distance(b, hue) < distance(a, hue) ? b : a));
    const isSharp = !ground || distance(closest, ground) >= UNBLURRED * distance(hue, ground);
    const own = isSharp ? closest : hue;
    const ink = inks.find((rgb) => distance(rgb, own) < DISTINCT || (!isSharp && distance(pure(rgb), hue) < DISTINCT));
    for (const { cell } of alike) coloured.set(cell, ink ?? own);
  }
  return coloured;
}

/** One direction of the raster and of the grid over it: how many there are, and how far apart their numbers lie. */
interface Axis {
  readonly count: number;
  readonly step: number;
  readonly cells: number;
  readonly cellStep: number;
}

/** For one cell and one direction. */
interface Votes {
  readonly cell: number;
  /** The strongest. */
  readonly pixel: number;
  /** In cells: how far the line goes in the cell, and how thick it is. */
  readonly length: number;
  readonly thickness: number;
}

/** A line that goes on gets halfway through some cell. At a corner, each arm is shorter, and hides part of the other. */
const isCrossed = (both: readonly Votes[]) =>
  both.some(({ length }) => length >= 0.5) ||
  (both.length === 2 && both.reduce((sum, { length, thickness }) => sum + length + thickness / 2, 0) >= 0.8);

/**
 * Scans each of `lines` for short runs of pixels that stand out. The middle of such a run votes for its cell, so a line
 * on the border of two cells fills only one.
 */
function votesOf(strengths: readonly number[], floor: number, lines: Axis, along: Axis): Votes[] {
  const cellOf = (axis: Axis, place: number) => Math.floor(((place + 0.5) * axis.cells) / axis.count) * axis.cellStep;
  const votes = new Map<number, { pixel: number; lines: Set<number>; run: number }>();
  const stronger = (a: number, b: number) => (strengths[b] > strengths[a] ? b : a);
  for (let line = 0; line < lines.count; line++) {
    const pixelAt = (place: number) => line * lines.step + place * along.step;
    for (let start = 0, end = 1; start < along.count; start = end++) {
      if (strengths[pixelAt(start)] < floor) continue;
      while (end < along.count && strengths[pixelAt(end)] >= floor) end++;
      if (end - start > (LONGEST_RUN * along.count) / along.cells) continue;
      const cell = cellOf(lines, line) + cellOf(along, (start + end - 1) >> 1);
      const pixel = range(end - start)
        .map((offset) => pixelAt(start + offset))
        .reduce(stronger);
      const vote = votes.get(cell) ?? { pixel, lines: new Set(), run: Infinity };
      votes.set(cell, {
        pixel: stronger(vote.pixel, pixel),
        lines: vote.lines.add(line),
        run: Math.min(vote.run, end - start),
      });
    }
  }
  const perCell = Math.floor(lines.count / lines.cells);
  return Array.from(votes, ([cell, vote]) => ({
    cell,
    pixel: vote.pixel,
    length: vote.lines.size / perCell,
    thickness: vote.run / perCell,
  }));
}

/** The colour furthest from the ground that, blended with it, could give this one. */
function purest(rgb: Rgb, ground: Rgb): Rgb {
  const shifts = rgb.map((channel, index) => channel - ground[index]);
  const largest = Math.max(...shifts.map(Math.abs));
  // A channel that hardly moves is noise, and sets no limit.
  const limits = shifts.map((shift, index) =>
    Math.abs(shift) < largest / 2 ? Infinity : (shift < 0 ? -ground[index] : 255 - ground[index]) / shift,
  );
  const moved = (index: number) => Math.min(255, Math.max(0, ground[index] + shifts[index] * Math.min(...limits)));
  return [moved(0), moved(1), moved(2)];
}
