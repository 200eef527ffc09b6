import { memoize } from '../../../cache';
import { range } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { arrow, markCandidates, markCells, outline, type Shape } from '../../../puzzle/shapes';
import { inWords, listed } from '../../../text/wording';
import { isSingle, only, setOf, sizeOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import type { Unit } from '../../geometry';
import { confinements, pick, unlessEmpty } from '../subsets';
import { byLength, type Deduction, type Explanation } from '../technique';
import { cellsOf, seeing } from '../wording';

/**
 * Cells that, but for some extra candidates, could be filled in two ways or in none. In a puzzle with one solution,
 * at least one extra candidate is true. Rectangles, loops and graves differ only in how they are found.
 */
export interface DeadlyPattern {
  readonly cells: readonly number[];
  readonly extras: readonly CellValue[];
  /** Why the cells cannot do without the extras, as a sentence. */
  danger(): string;
}

const LEGEND = { 'candidate pattern': 'Would allow two solutions', 'candidate accent': 'Extra candidates' };

const extraDigits = ({ extras }: DeadlyPattern) => setOf(extras.map(({ value }) => value));

export function explainPattern(
  grid: CandidateGrid,
  pattern: DeadlyPattern,
  way: string,
  more: Shape[] = [],
): Explanation {
  const { cells, extras } = pattern;
  const isExtra = (a: CellValue) => extras.some((b) => a.cell === b.cell && a.value === b.value);
  const candidates = grid.candidatesIn(cells, grid.geometry.allDigits).filter((candidate) => !isExtra(candidate));
  const shapes = [...markCells(cells), ...markCandidates(candidates), ...markCandidates(extras, 'accent'), ...more];
  return { text: `${pattern.danger()} ${way}`, shapes, legend: LEGEND };
}

/** Type 1: only one cell has extras, so it takes one of them. */
export function* oneCell(grid: CandidateGrid, pattern: DeadlyPattern): Iterable<Deduction> {
  const cells = cellsOf(pattern.extras);
  if (cells.length !== 1) return;
  const digits = extraDigits(pattern);
  const way = () => `Only ${grid.name(cells[0])} can prevent that, by being ${digitList(digits, 'or')}.`;
  yield { eliminate: grid.candidatesIn(cells, ~digits), explain: () => explainPattern(grid, pattern, way()) };
}

/** Types 2 and 5: the extras are all one digit, which leaves the cells that see them all. */
export function* oneDigit(grid: CandidateGrid, pattern: DeadlyPattern): Iterable<Deduction> {
  const digits = extraDigits(pattern);
  if (pattern.extras.length < 2 || !isSingle(digits)) return;
  const cells = cellsOf(pattern.extras);
  const eliminate = grid.candidatesSeeing(cells, digits);
  const way = () =>
    `To prevent that, ${grid.allNames(cells, 'or')} must be ${digitList(digits)}. ` +
    `${seeing(grid, eliminate, cells)}.`;
  if (eliminate.length > 0) yield { eliminate, holders: cells, explain: () => explainPattern(grid, pattern, way()) };
}

const LARGEST_SUBSET = 5;

/** Type 3: the extras lie in one unit, where they count as one cell of a naked subset. Its length is its other cells. */
export function* withSubset(grid: CandidateGrid, pattern: DeadlyPattern): Iterable<Deduction> {
  const [roof, extra] = [cellsOf(pattern.extras), extraDigits(pattern)];
  if (roof.length < 2 || isSingle(extra)) return;
  for (const unit of grid.sharedUnits(roof)) {
    const others = grid.emptyCells(unit.cells).filter((cell) => !roof.includes(cell));
    const sets = others.map((cell) => unlessEmpty(grid.candidates[cell] | extra));
    for (const size of range(Math.min(others.length, LARGEST_SUBSET)).slice(1)) {
      for (const { chosen, union: digits } of confinements(sets, size, size + 1)) {
        const partners = pick(others, chosen);
        const holders = [...roof, ...partners];
        const eliminate = grid.candidatesSeeing(holders, digits);
        if (eliminate.length === 0 || sizeOf(digits) <= size) continue;
        const way = () =>
          `To prevent that, ${grid.allNames(roof, 'or')} must be ${digitList(extra, 'or')}. ` +
          `With ${grid.allNames(partners)}, that makes ${inWords(size + 1)} cells of ${unit.name} that use up ${digitList(digits)}, so no cell that sees them all can hold those digits.`;
        const accents = markCandidates(grid.candidatesIn(partners, digits), 'accent');
        const shapes = [outline(unit), ...markCells(partners), ...accents];
        const implied = () =>
          valuesOf(digits).flatMap((digit) => grid.candidatesSeeing(grid.cellsWith(digit, holders), only(digit)));
        yield {
          eliminate,
          holders,
          implied,
          length: size,
          explain: () => explainPattern(grid, pattern, way(), shapes),
        };
      }
    }
  }
}

/** Type 4: two cells have extras, and one of them must take a digit of the pattern. The other then takes an extra. */
export function* withConjugatePair(grid: CandidateGrid, pattern: DeadlyPattern): Iterable<Deduction> {
  const roof = cellsOf(pattern.extras);
  if (roof.length !== 2) return;
  const [a, b] = roof.map(
    (cell) =>
      grid.candidates[cell] & ~setOf(pattern.extras.filter((extra) => extra.cell === cell).map(({ value }) => value)),
  );
  for (const unit of grid.sharedUnits(roof)) {
    for (const digit of valuesOf(a & b)) {
      if (sizeOf(grid.positions(digit, unit)) !== 2) continue;
      const eliminate = [a, b].flatMap((digits, index) => grid.candidatesIn([roof[index]], digits & ~only(digit)));
      if (eliminate.length > 0) yield { eliminate, explain: () => explainPair(grid, pattern, unit, digit, a | b) };
    }
  }
}

function explainPair(
  grid: CandidateGrid,
  pattern: DeadlyPattern,
  unit: Unit,
  digit: number,
  digits: ValueSet,
): Explanation {
  const roof = cellsOf(pattern.extras);
  const rest = digits & ~only(digit);
  const [from, to] = roof.map((cell) => ({ cells: [cell], value: digit }));
  const way =
    `In ${unit.name}, ${symbolOf(digit)} fits only in ${grid.allNames(roof, 'or')}, so one of the two is ${symbolOf(digit)}. ` +
    `The other must take an extra digit to prevent that, which leaves no room in either for ${digitList(rest, 'or')}.`;
  return explainPattern(grid, pattern, way, [outline(unit), arrow('strong', from, to)]);
}

/** Types 1 to 4, for the patterns that have no technique for each. */
export const inEveryWay = (grid: CandidateGrid, pattern: DeadlyPattern): Deduction[] =>
  [oneCell, oneDigit, withConjugatePair, withSubset].flatMap((way) => [...way(grid, pattern)]);

/**
 * A bivalue universal grave: two candidates in every empty cell, and two places for every digit that a unit lacks. The
 * candidates that one solution leaves unused would make another. There is one such pattern in a grid, or none.
 */
const gravesOf = memoize((grid: CandidateGrid): DeadlyPattern[] => {
  const { cells, units, unitsOf, digits } = grid.geometry;
  const extras = [];
  for (const cell of grid.emptyCells(cells)) {
    const values = valuesOf(grid.candidates[cell]);
    if (values.length === 2) continue;
    const extra = values.filter((digit) => unitsOf[cell].every((unit) => sizeOf(grid.positions(digit, unit)) > 2));
    if (values.length - extra.length !== 2) return [];
    extras.push(...extra.map((value) => ({ cell, value })));
  }
  const grave = grid.after([], extras);
  const isPaired = units.every((unit) =>
    digits.every((digit) => grid.positions(digit, unit) === 0 || sizeOf(grave.positions(digit, unit)) === 2),
  );
  if (!isPaired || extras.length === 0) return [];
  const named = listed(extras.map(({ cell, value }) => `the ${symbolOf(value)} in ${grid.name(cell)}`));
  const danger = () =>
    `Without ${named}, every empty cell would have two candidates and every missing digit two places in each unit, and such a grid never has exactly one solution.`;
  return [{ cells: cellsOf(extras), extras, danger }];
});

/** One candidate stands between the grid and a grave, so it is true. */
export function* bugPlusOne(grid: CandidateGrid): Iterable<Deduction> {
  for (const grave of gravesOf(grid)) {
    const { cells, extras } = grave;
    if (extras.length !== 1) continue;
    const [{ cell, value }] = extras;
    yield {
      place: extras,
      explain: () => ({
        legend: LEGEND,
        text: `${grave.danger()} So ${grid.name(cell)} is ${symbolOf(value)}.`,
        shapes: [...grid.geometry.unitsOf[cell].map(outline), ...markCells(cells), ...markCandidates(extras, 'accent')],
      }),
    };
  }
}

/** Several candidates stand between the grid and a grave, and are used as a unique rectangle's extras are. */
export function bugPlusMany(grid: CandidateGrid): Deduction[] {
  return gravesOf(grid)
    .filter(({ extras }) => extras.length > 1)
    .flatMap((grave) => inEveryWay(grid, grave))
    .sort(byLength);
}
