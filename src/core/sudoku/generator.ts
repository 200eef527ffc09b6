import { range } from '../lists';
import { shuffled, type Random } from '../random';
import type { ShouldStop } from '../time-limit';
import { only } from '../value-set';
import { given, sudokuOf, type Sudoku } from './board';
import { geometryOf, type BoxShape, type Geometry } from './geometry';
import { backtrack } from './search/backtracking';

/** A given stays when proving it needless takes more guesses than this, which keeps large grids quick and humane. */
const GUESSES_PER_PROOF = { small: 200, large: 0 };

/** A puzzle with one solution, whose givens are symmetric under a half turn. Stopping early leaves more givens. */
export function generateSudoku(box: BoxShape, random: Random, shouldStop: ShouldStop): Sudoku {
  const geometry = geometryOf({ box });
  let digits = randomSolution(geometry, random);
  const last = digits.length - 1;
  for (const cell of shuffled(range(Math.ceil(digits.length / 2)), random)) {
    if (shouldStop()) break;
    const fewer = digits.with(cell, 0).with(last - cell, 0);
    const { found, stopped } = search(geometry, fewer, GUESSES_PER_PROOF[geometry.size > 9 ? 'large' : 'small']);
    if (found.length === 1 && !stopped) digits = fewer;
  }
  return sudokuOf(box, digits.map(given));
}

function search(geometry: Geometry, digits: readonly number[], guesses: number) {
  const candidates = digits.map((digit) => (digit === 0 ? geometry.allDigits : only(digit)));
  return backtrack(geometry, candidates, () => guesses-- <= 0);
}

/** Starts from the shifted-rows pattern and swaps two digits along a chain of units, again and again. */
function randomSolution({ size, box, cells, digits, peers }: Geometry, random: Random): number[] {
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
