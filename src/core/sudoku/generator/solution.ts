import { range } from '../../lists';
import type { Solution } from '../../puzzle/verdict';
import { shuffled, type Random } from '../../random';
import type { Geometry } from '../geometry';

/** Starts from the shifted-rows pattern and swaps two digits along a chain of units, again and again. */
export function randomSolution({ size, box, cells, digits, peers }: Geometry, random: Random): Solution {
  const labels = shuffled(digits, random);
  const lineOrder = (group: number) =>
    shuffled(range(size / group), random).flatMap((band) =>
      shuffled(range(group), random).map((i) => band * group + i),
    );
  const [rows, columns] = [lineOrder(box.rows), lineOrder(box.columns)];
  const shift = (row: number) => (row % box.rows) * box.columns + Math.floor(row / box.rows);
  const grid = rows.flatMap((row) => columns.map((column) => labels[(shift(row) + column) % size]));

  for (let swaps = 0; swaps < 20 * cells.length; swaps++) {
    const start = random(cells.length);
    const [a, b] = [grid[start], digits[random(size)]];
    const chain = new Set([start]);
    for (const cell of chain) for (const peer of peers[cell]) if (grid[peer] === a || grid[peer] === b) chain.add(peer);
    for (const cell of chain) grid[cell] = a + b - grid[cell];
  }
  return grid;
}
