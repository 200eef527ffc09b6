// Thermometers and arrows are laid out before there is a solution, so that they can be long, regular and symmetric.
import { range } from '../../../lists';
import { randomItem, type Random } from '../../../random';
import type { Constraint } from '../../constraints';
import { boxNumbers, cellFrom, type BoxShape } from '../../constraints/layout';
import { BOTH_MIRRORS, HALF_TURN, imagesOf, QUARTER_TURN } from '../../symmetry';
import { DIRECTIONS, neighboursOf, type Cells } from './cells';

interface LineStyle {
  /** How many cells a line may have, with its bulb or circle. A length that is listed twice is twice as likely. */
  readonly lengths: readonly number[];
  readonly mostBends: number;
  /** The share of the cells that the lines cover at least. */
  readonly cover: number;
}

export function thermometers(box: BoxShape, random: Random): Constraint[] | undefined {
  const lengths = box.rows * box.columns > 6 ? [3, 4, 4, 5, 5, 5, 6, 6, 7] : [3, 3, 4, 4, 5];
  return layLines(box, { lengths, mostBends: 2, cover: 0.48 }, random)?.map((cells) => ({ type: 'thermo', cells }));
}

export function arrows(box: BoxShape, random: Random): Constraint[] | undefined {
  const lengths = box.rows * box.columns > 6 ? [3, 3, 3, 4, 4, 4, 4, 5] : [3, 3, 4];
  return layLines(box, { lengths, mostBends: 1, cover: 0.44 }, random)?.map(([circle, ...shaft]) => ({
    type: 'arrow',
    bulb: [circle],
    shafts: [shaft],
  }));
}

/** Each includes the half turn, which the givens have unless another symmetry is asked for. */
const SYMMETRIES = [HALF_TURN, HALF_TURN, HALF_TURN, QUARTER_TURN, BOTH_MIRRORS];

const TRIES_PER_LINE = 60;
const MOST_MISSES = 3;

/** Lines that share no cell, do not cross and do not run side by side, with some of them in each box. */
function layLines(box: BoxShape, style: LineStyle, random: Random): Cells[] | undefined {
  const size = box.rows * box.columns;
  const symmetry = randomItem(SYMMETRIES, random);
  const lines: Cells[] = [];
  // A short line fits more often than a long one, so each length that is drawn has many tries.
  function add(length: number): boolean {
    for (let tries = 0; tries < TRIES_PER_LINE; tries++) {
      const line = randomLine(size, length, style.mostBends, random);
      if (!line || !lines.every((other) => areApart(line, other, size))) continue;
      const images = imagesOf(symmetry, size, line);
      if (!images.slice(1).every((image) => areApart(line, image, size))) continue;
      lines.push(...images);
      return true;
    }
    return false;
  }
  for (let misses = 0; lines.flat().length < style.cover * size * size;) {
    if (!add(randomItem(style.lengths, random)) && ++misses > MOST_MISSES) return undefined;
  }
  const boxOf = boxNumbers(box);
  const covered = lines.flat();
  const isEven = range(size).every((each) => covered.filter((cell) => boxOf[cell] === each).length >= size / 4);
  return isEven ? lines.sort(([a], [b]) => a - b) : undefined;
}

/** A line bends by an eighth of a turn, or by a quarter between a row and a column. None if it leaves the grid. */
function randomLine(size: number, length: number, mostBends: number, random: Random): Cells | undefined {
  const bends = range(random(mostBends + 1)).map(() => 2 + random(length - 2));
  const line = [random(size * size)];
  let direction = 2 * random(4) + Number(random(3) === 0);
  while (line.length < length) {
    if (bends.includes(line.length)) direction += randomItem(direction % 2 === 0 ? [1, 2, 2, 6, 6, 7] : [1, 7], random);
    const next = cellFrom(line[line.length - 1], DIRECTIONS[direction % 8], size);
    if (next === undefined) return undefined;
    line.push(next);
  }
  return line;
}

/** The lines touch along one side at most, and not with both their bulbs. */
function areApart(line: Cells, other: Cells, size: number): boolean {
  if (line.some((cell) => other.includes(cell)) || neighboursOf(size)[line[0]].includes(other[0])) return false;
  const contacts = line.flatMap((cell) => neighboursOf(size)[cell]).filter((cell) => other.includes(cell));
  // Two steps that cross at a corner put two cells of each line beside two of the other.
  return contacts.length <= 1;
}
