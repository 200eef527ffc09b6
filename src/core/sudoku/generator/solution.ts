import { range } from '../../lists';
import type { Solution } from '../../puzzle/verdict';
import { shuffled, type Random } from '../../random';
import type { Geometry } from '../geometry';

const SWAPS_PER_CELL = 10;

/** Starts from the shifted-rows pattern and swaps two digits along a chain of units, again and again. */
export function randomSolution(geometry: Geometry, random: Random): Solution {
  const { size, cells, units, unitsOf } = geometry;
  const grid = shiftedRows(geometry, random);
  // For each unit, the cell of each digit.
  const places = units.map(() => Array<number>(size + 1).fill(0));
  const put = (cell: number, digit: number) => {
    grid[cell] = digit;
    for (const { index } of unitsOf[cell]) places[index][digit] = cell;
  };
  for (const cell of cells) put(cell, grid[cell]);

  const lastSwap = cells.map(() => -1);
  for (let swap = 0; swap < SWAPS_PER_CELL * cells.length; swap++) {
    const chain = [random(cells.length)];
    const sum = grid[chain[0]] + 1 + random(size);
    lastSwap[chain[0]] = swap;
    for (const cell of chain) {
      for (const { index } of unitsOf[cell]) {
        const partner = places[index][sum - grid[cell]];
        if (lastSwap[partner] !== swap) chain.push(partner);
        lastSwap[partner] = swap;
      }
    }
    for (const cell of chain) put(cell, sum - grid[cell]);
  }
  return grid;
}

function shiftedRows({ size, box, digits }: Geometry, random: Random): number[] {
  const labels = shuffled(digits, random);
  const lineOrder = (group: number) =>
    shuffled(range(size / group), random).flatMap((band) =>
      shuffled(range(group), random).map((line) => band * group + line),
    );
  const [rows, columns] = [lineOrder(box.rows), lineOrder(box.columns)];
  const shift = (row: number) => (row % box.rows) * box.columns + Math.floor(row / box.rows);
  return rows.flatMap((row) => columns.map((column) => labels[(shift(row) + column) % size]));
}
