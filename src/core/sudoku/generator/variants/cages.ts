// Cuts a full grid into cages that are compact.
import { cached } from '../../../cache';
import { ascending, range } from '../../../lists';
import type { Solution } from '../../../puzzle/verdict';
import { randomItem, shuffled, type Random } from '../../../random';
import { extentOf, neighboursOf, type Cells } from './cells';

const LARGEST = 5;

const shapesBySize = new Map<number, Cells[][][]>();

/** By first cell, and then by their number of cells: all cages that look good. Each is in reading order. */
const shapesOf = (size: number): Cells[][][] =>
  cached(shapesBySize, size, () => range(size * size).map((first) => shapesFrom(first, size)));

function shapesFrom(first: number, size: number): Cells[][] {
  const byLength: Cells[][] = [[], [[first]]];
  while (byLength.length <= LARGEST) {
    const grown = new Map<string, Cells>();
    for (const cells of byLength[byLength.length - 1]) {
      for (const next of cells.flatMap((cell) => neighboursOf(size)[cell])) {
        if (next < first || cells.includes(next)) continue;
        const shape = ascending([...cells, next]);
        grown.set(shape.join(), shape);
      }
    }
    byLength.push([...grown.values()].filter((cells) => isCompact(cells, size)));
  }
  return byLength;
}

/** It fits in three rows and three columns, or is a straight line of four. */
function isCompact(cells: Cells, size: number): boolean {
  const [rows, columns] = extentOf(cells, size);
  return Math.max(rows, columns) <= 3 || rows * columns === 4;
}

/** What the cages of one puzzle have in common. */
export interface Cutting {
  readonly size: number;
  readonly solution: Solution;
  /** How many cells a cage may have. A number that is listed twice is twice as likely. */
  readonly lengths: readonly number[];
  /** The layout stays the same under a half turn. */
  readonly isSymmetric: boolean;
  /** Cages that are tried before the others of their size. */
  readonly isPreferred: (cells: Cells) => boolean;
  readonly random: Random;
}

/** The cells that must be cut like these. Without symmetry, they are their own partners. */
const partnerOf = (cells: Cells, { size, isSymmetric }: Cutting): Cells =>
  isSymmetric ? cells.map((cell) => size * size - 1 - cell).reverse() : cells;

/** A dead end may lie deep, and then it is quicker to start again. */
const MOST_PLACEMENTS = 200;

/** Random cages that cover an area, with no digit twice in any. Only the middle of a symmetric layout may be a cage by itself. */
export function cut(cutting: Cutting, area: Cells): Cells[] | undefined {
  const { size, solution, lengths, isSymmetric, isPreferred, random } = cutting;
  const isMiddle = (cell: number) => isSymmetric && 2 * cell === solution.length - 1;
  const isFree = solution.map((_, cell) => area.includes(cell));
  const hasNoRepeat = (cells: Cells) => new Set(cells.map((cell) => solution[cell])).size === cells.length;
  let placements = 0;

  function cover(): Cells[] | undefined {
    const first = isFree.indexOf(true);
    if (first < 0) return [];
    if (isMiddle(first)) return [[first]];
    for (const length of new Set(shuffled(lengths, random))) {
      const fitting = shapesOf(size)[first][length].filter((cells) => cells.every((cell) => isFree[cell]));
      for (const cells of shuffled(fitting, random).sort((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)))) {
        const partner = partnerOf(cells, cutting);
        const shared = partner.filter((cell) => cells.includes(cell)).length;
        if ((shared > 0 && shared < length) || !hasNoRepeat(cells) || !hasNoRepeat(partner)) continue;
        if (++placements > MOST_PLACEMENTS) return undefined;
        const cages = shared > 0 ? [cells] : [cells, partner];
        for (const cell of cages.flat()) isFree[cell] = false;
        const isStranded = (cell: number) =>
          isFree[cell] && !isMiddle(cell) && !neighboursOf(size)[cell].some((next) => isFree[next]);
        const rest = area.some(isStranded) ? undefined : cover();
        if (rest) return [...cages, ...rest];
        for (const cell of cages.flat()) isFree[cell] = true;
      }
    }
    return undefined;
  }
  return cover();
}

/** The cages, with that of one cell and a few beside it cut anew, and their partners too. */
export function recut(cutting: Cutting, cages: readonly Cells[], cell: number): Cells[] | undefined {
  const { size, random } = cutting;
  const cageOf = (each: number) => cages.find((cells) => cells.includes(each)) ?? [];
  const area = [...cageOf(cell)];
  for (let more = 1 + random(2); more > 0; more--) {
    const beside = area.flatMap((each) => neighboursOf(size)[each]).filter((each) => !area.includes(each));
    area.push(...cageOf(randomItem(beside, random)));
  }
  const both = [...area, ...partnerOf(area, cutting)];
  const fresh = cut(cutting, both);
  return fresh && [...cages.filter(([first]) => !both.includes(first)), ...fresh].sort(([a], [b]) => a - b);
}
