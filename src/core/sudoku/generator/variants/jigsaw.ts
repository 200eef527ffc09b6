import { randomItem, type Random } from '../../../random';
import type { Constraint } from '../../constraints';
import { numberedRegions } from '../../constraints/houses';
import { boxNumbers, linesOf, regionsOf, type BoxShape } from '../../constraints/layout';
import { HALF_TURN, imagesOf, QUARTER_TURN } from '../../symmetry';
import { extentOf, isConnected, neighboursOf, perimeterOf, type Cells } from './cells';

/** So many swaps are made before the regions may be taken, and so many are tried at most. */
const LEAST_SWAPS = 24;
const MOST_TRIES = 1000;

/**
 * Symmetric regions, of which none is a rectangle. They start as the boxes, and neighbours swap cells for as long as each
 * stays compact. Not every such layout has a solution.
 */
export function jigsawRegions(box: BoxShape, random: Random): Constraint[] | undefined {
  const size = box.rows * box.columns;
  const symmetry = box.rows === box.columns && random(4) === 0 ? QUARTER_TURN : HALF_TURN;
  const neighbours = neighboursOf(size);
  let regionOf = boxNumbers(box);

  for (let tries = 0, swaps = 0; tries < MOST_TRIES; tries++) {
    const cell = random(size * size);
    const [own, other] = [regionOf[cell], regionOf[randomItem(neighbours[cell], random)]];
    if (own === other) continue;
    const border = [...regionOf.keys()].filter(
      (each) => regionOf[each] === other && neighbours[each].some((next) => regionOf[next] === own),
    );
    const swapped = [...regionOf];
    for (const [a, b] of imagesOf(symmetry, size, [cell, randomItem(border, random)])) {
      [swapped[a], swapped[b]] = [regionOf[b], regionOf[a]];
    }
    const regions = regionsOf(swapped);
    if (!regions.every((cells) => cells.length === size && isCompact(cells, size))) continue;
    regionOf = swapped;
    if (++swaps >= LEAST_SWAPS && isIrregular(regions, size)) {
      return [{ type: 'regions', regionOf: numberedRegions(regionOf) }];
    }
  }
  return undefined;
}

/** A region whose outline is as long as its cells allow is one cell wide throughout. */
const isCompact = (cells: Cells, size: number) =>
  isConnected(cells, size) &&
  perimeterOf(cells, size) <= (size > 6 ? 2 * size : 2 * size + 2) &&
  Math.max(...extentOf(cells, size)) <= size / 2 + 1;

/** No region is a rectangle, and no border runs straight across the grid. */
function isIrregular(regions: readonly Cells[], size: number): boolean {
  const isRectangle = (cells: Cells) => extentOf(cells, size).reduce((rows, columns) => rows * columns) === size;
  const { rows, columns } = linesOf(size);
  const isBridged = (line: Cells, next: Cells) =>
    line.some((cell, place) => regions.some((cells) => cells.includes(cell) && cells.includes(next[place])));
  return (
    !regions.some(isRectangle) &&
    [rows, columns].every((lines) => lines.slice(1).every((next, index) => isBridged(lines[index], next)))
  );
}
