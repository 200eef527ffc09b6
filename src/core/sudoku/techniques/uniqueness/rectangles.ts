import { memoize } from '../../../cache';
import { combinations, range } from '../../../lists';
import { arrow, outline, type Shape } from '../../../puzzle/shapes';
import type { ShouldStop } from '../../../time-limit';
import { has, only, sizeOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import type { Geometry, Unit } from '../../geometry';
import { byLength, type Deduction } from '../technique';
import { cellsOf, unitNames } from '../wording';
import {
  explainPattern,
  inEveryWay,
  oneCell,
  oneDigit,
  withConjugatePair,
  withSubset,
  type DeadlyPattern,
} from './deadly-pattern';

/** Four corners in two rows, two columns and two boxes, in reading order: the corner opposite to `i` is `3 - i`. */
const cornersOf = memoize(({ size, box }: Geometry): number[][] => {
  const pairs = [...combinations(range(size), 2)];
  const together = ([a, b]: number[], span: number) => Math.floor(a / span) === Math.floor(b / span);
  return pairs.flatMap((rows) =>
    pairs
      .filter((columns) => together(rows, box.rows) !== together(columns, box.columns))
      .map((columns) => rows.flatMap((row) => columns.map((column) => row * size + column))),
  );
});

interface Rectangle extends DeadlyPattern {
  readonly digits: ValueSet;
}

const swappable = (grid: CandidateGrid, cells: readonly number[], digits: ValueSet): string =>
  `If ${grid.allNames(cells)} held only ${digitList(digits)}, the two digits could be swapped, and the puzzle would have two solutions.`;

/** A corner may already have lost one of the two digits: the swap needs only that no corner is a given. */
const rectanglesOf = memoize((grid: CandidateGrid): Rectangle[] => {
  const { candidates } = grid;
  const rectangles: Rectangle[] = [];
  for (const cells of cornersOf(grid.geometry)) {
    const onFalling = candidates[cells[0]] & candidates[cells[3]];
    const onRising = candidates[cells[1]] & candidates[cells[2]];
    if (onFalling === 0 || onRising === 0) continue;
    for (const digits of new Set(cells.map((cell) => candidates[cell]))) {
      if (sizeOf(digits) !== 2) continue;
      // Each digit must still fit on one diagonal, with the other digit on the other.
      const [falling, rising] = [onFalling & digits, onRising & digits];
      if (falling === 0 || rising === 0 || (falling | rising) !== digits) continue;
      const extras = grid.candidatesIn(cells, ~digits);
      rectangles.push({ cells, digits, extras, danger: () => swappable(grid, cells, digits) });
    }
  }
  return rectangles;
});

const hasLevelRoof = (grid: CandidateGrid, { extras }: DeadlyPattern) =>
  extras.length > 0 && grid.sharedUnits(cellsOf(extras)).length > 0;

const TYPES = {
  1: oneCell,
  2: (grid, rectangle) => (hasLevelRoof(grid, rectangle) ? oneDigit(grid, rectangle) : []),
  3: withSubset,
  4: withConjugatePair,
  5: (grid, rectangle) => (hasLevelRoof(grid, rectangle) ? [] : oneDigit(grid, rectangle)),
  6: withXWing,
} satisfies Record<number, (grid: CandidateGrid, rectangle: Rectangle) => Iterable<Deduction>>;

export function uniqueRectangle(grid: CandidateGrid, type: keyof typeof TYPES): Deduction[] {
  return rectanglesOf(grid)
    .flatMap((rectangle) => [...TYPES[type](grid, rectangle)])
    .sort(byLength);
}

const linesThrough = (grid: CandidateGrid, cell: number) => grid.geometry.unitsOf[cell].slice(0, 2);

const staysInside = (grid: CandidateGrid, digit: number, line: Unit, { cells }: Rectangle) =>
  grid.cellsWith(digit, line.cells).every((cell) => cells.includes(cell));

/** The lines, and an arrow in each that has two places for the digit. */
function pairsAlong(grid: CandidateGrid, digit: number, lines: readonly Unit[]): Shape[] {
  return lines.flatMap((line) => {
    const ends = grid.candidatesIn(line.cells, only(digit));
    return [outline(line), ...(ends.length === 2 ? [arrow('strong', ends[0], ends[1])] : [])];
  });
}

/** Type 6: the extras are on one diagonal, and a digit keeps to the rectangle in its rows and columns. */
function* withXWing(grid: CandidateGrid, rectangle: Rectangle): Iterable<Deduction> {
  const roof = cellsOf(rectangle.extras);
  if (roof.length !== 2 || hasLevelRoof(grid, rectangle)) return;
  const lines = roof.flatMap((cell) => linesThrough(grid, cell));
  for (const digit of valuesOf(rectangle.digits)) {
    const eliminate = grid.candidatesIn(roof, only(digit));
    if (eliminate.length === 0 || !lines.every((line) => staysInside(grid, digit, line, rectangle))) continue;
    const rows = lines.filter(({ kind }) => kind === 'row');
    const way = () =>
      `In ${unitNames(rows)}, ${symbolOf(digit)} fits only in these corners, so it takes one diagonal or the other. ` +
      `In ${grid.allNames(roof)} it would leave ${digitList(rectangle.digits & ~only(digit))} for the other two corners and complete the pattern.`;
    yield { eliminate, explain: () => explainPattern(grid, rectangle, way(), pairsAlong(grid, digit, rows)) };
  }
}

/** Opposite a corner without extras, one digit keeps to the rectangle in both lines: that corner is not the other. */
export function* hiddenRectangle(grid: CandidateGrid): Iterable<Deduction> {
  for (const rectangle of rectanglesOf(grid)) {
    const { cells, digits } = rectangle;
    for (const [index, corner] of cells.entries()) {
      const opposite = cells[3 - index];
      if (grid.candidates[opposite] !== digits) continue;
      const lines = linesThrough(grid, corner);
      for (const digit of valuesOf(digits)) {
        const eliminate = grid.candidatesIn([corner], digits & ~only(digit));
        if (eliminate.length === 0 || !lines.every((line) => staysInside(grid, digit, line, rectangle))) continue;
        const [x, y] = [digit, eliminate[0].value].map(symbolOf);
        const way = () =>
          `In ${lines[0].name} and ${lines[1].name}, ${x} fits only in these corners. ` +
          `So ${y} in ${grid.name(corner)} would put ${x} in both corners next to it and ${y} in ${grid.name(opposite)}, completing the pattern.`;
        yield { eliminate, explain: () => explainPattern(grid, rectangle, way(), pairsAlong(grid, digit, lines)) };
      }
    }
  }
}

/** A rectangle that the player has partly filled. Its other corners must not complete it. */
export function* avoidableRectangle(grid: CandidateGrid): Iterable<Deduction> {
  const board = grid.sudoku.cells;
  for (const cells of cornersOf(grid.geometry)) {
    if (cells.some((cell) => board[cell].given)) continue;
    const empty = grid.emptyCells(cells);
    if (empty.length !== 1 && empty.length !== 2) continue;
    // What the pattern needs in each corner: the digit that stands there or opposite.
    const needs = cells.map((cell, index) => board[cell].digit || board[cells[3 - index]].digit);
    const fits = (cell: number, index: number) => board[cell].digit !== 0 || has(grid.candidates[cell], needs[index]);
    if (needs[0] !== needs[3] || needs[1] !== needs[2] || !cells.every(fits)) continue;
    const extras = cells.flatMap((cell, index) => grid.candidatesIn([cell], ~only(needs[index])));
    const danger = () =>
      `None of ${grid.allNames(cells)} is a given, so if they held only ${digitList(only(needs[0]) | only(needs[1]))}, the two digits could be swapped for a second solution.`;
    const pattern = { cells, extras, danger };
    yield* oneCell(grid, pattern);
    if (cellsOf(extras).length > 1) yield* oneDigit(grid, pattern);
  }
}

const MOST_CELLS_WITH_EXTRAS = 2;

/** Six or more cells with two digits in common, two in every unit that they touch: a longer unique rectangle. */
export function uniqueLoop(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  const found: Deduction[] = [];
  for (const start of grid.geometry.cells) {
    const digits = grid.candidates[start];
    if (sizeOf(digits) !== 2) continue;
    for (const cells of loopsFrom(grid, start, shouldStop)) {
      const pattern = {
        cells,
        extras: grid.candidatesIn(cells, ~digits),
        danger: () => swappable(grid, cells, digits),
      };
      for (const deduction of inEveryWay(grid, pattern)) found.push({ ...deduction, length: cells.length });
    }
  }
  return found.sort(byLength);
}

/** The loops in which `start` is the first cell without extras. */
function loopsFrom(grid: CandidateGrid, start: number, shouldStop: ShouldStop): number[][] {
  const { units, unitsOf } = grid.geometry;
  const digits = grid.candidates[start];
  const loops: number[][] = [];
  const cells: number[] = [];
  const counts = units.map(() => 0);

  function add(cell: number, withExtras: number): void {
    cells.push(cell);
    for (const { index } of unitsOf[cell]) counts[index]++;
    const open = counts.indexOf(1);
    if (open < 0 && cells.length > 4) loops.push(cells.toSorted((a, b) => a - b));
    for (const next of open < 0 || shouldStop() ? [] : units[open].cells) {
      if ((grid.candidates[next] & digits) !== digits || cells.includes(next)) continue;
      const hasExtras = grid.candidates[next] !== digits;
      if (hasExtras ? withExtras === MOST_CELLS_WITH_EXTRAS : next < start) continue;
      if (unitsOf[next].every(({ index }) => counts[index] < 2)) add(next, withExtras + Number(hasExtras));
    }
    for (const { index } of unitsOf[cell]) counts[index]--;
    cells.pop();
  }

  add(start, 0);
  return loops;
}
