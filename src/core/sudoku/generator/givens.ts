import { range } from '../../lists';
import type { Solution } from '../../puzzle/verdict';
import { shuffled, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { only, type ValueSet } from '../../value-set';
import { given, sudokuOf, type Sudoku } from '../board';
import type { Geometry } from '../geometry';
import { afterGuesses } from '../search/backtracking';
import { searchDepthFirst } from '../search/solve';
import type { Group } from '../symmetry';

/** A digit or 0 for each cell. */
export type Givens = readonly number[];

export const puzzleOf = ({ box }: Geometry, givens: Givens): Sudoku => sudokuOf(box, givens.map(given));

export const givenGroups = (givens: Givens, groups: readonly Group[]): Group[] =>
  groups.filter(([cell]) => givens[cell] !== 0);

export const emptyGroups = (givens: Givens, groups: readonly Group[]): Group[] =>
  groups.filter(([cell]) => givens[cell] === 0);

export function withoutCells(givens: Givens, cells: readonly number[]): Givens {
  const fewer = [...givens];
  for (const cell of cells) fewer[cell] = 0;
  return fewer;
}

export function withCells(givens: Givens, cells: readonly number[], solution: Solution): Givens {
  const more = [...givens];
  for (const cell of cells) more[cell] = solution[cell];
  return more;
}

/** Takes groups away in random order, each only if what is left still `passes`. */
export function removeGivens(
  solution: Solution,
  groups: readonly Group[],
  passes: (givens: Givens) => boolean,
  random: Random,
  shouldStop: ShouldStop,
): Givens {
  let givens = solution;
  for (const group of shuffled(groups, random)) {
    if (shouldStop()) break;
    const fewer = withoutCells(givens, group);
    if (passes(fewer)) givens = fewer;
  }
  return givens;
}

export const candidatesFrom = ({ allDigits }: Geometry, givens: Givens): ValueSet[] =>
  givens.map((digit) => (digit === 0 ? allDigits : only(digit)));

/** For a proof of uniqueness. On a large grid, most puzzles that need more are far too hard to rate. */
export const mostGuesses = ({ size }: Geometry): number => (size > 9 ? 8 : 400);

/** Whether so many guesses prove that there is one solution. With none, that is whether singles solve the puzzle. */
export function isUnique(geometry: Geometry, givens: Givens, guesses: number): boolean {
  const { found, stopped } = searchDepthFirst(geometry, candidatesFrom(geometry, givens), afterGuesses(guesses));
  return found.length === 1 && !stopped;
}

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
