import type { CellValue } from '../../puzzle/grid';
import type { ShouldStop } from '../../time-limit';
import { lowest, only, sizeOf, valuesOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { digitList, symbolOf } from '../digits';
import { illustrate, refutedBySingles } from './forcing/contradiction';
import { followTrail, type Trail } from './forcing/trail';
import type { Deduction, Explanation } from './technique';

/** One of a cell's two candidates, assumed. */
interface Assumption {
  readonly assumed: CellValue;
  readonly other: CellValue;
  /** Why it is one or the other, as a sentence. */
  readonly premise: string;
}

/** An assumption, and where the singles lead from there. */
export interface Trial extends Assumption {
  readonly trail: Trail;
}

const isPair = (grid: CandidateGrid, cell: number) => sizeOf(grid.candidates[cell]) === 2;

const unitMissingTwo = (grid: CandidateGrid, cell: number) =>
  grid.geometry.unitsOf[cell].find((unit) => grid.emptyCells(unit.cells).length === 2);

function assume(grid: CandidateGrid, assumed: CellValue): Assumption {
  const { cell, value } = assumed;
  const digits = grid.candidates[cell];
  const unit = unitMissingTwo(grid, cell);
  const either = `${grid.name(cell)} is ${digitList(digits, 'or')}`;
  const premise = unit ? `Only ${digitList(digits)} are missing from ${unit.name}, so ${either}.` : `${either}.`;
  return { assumed, other: { cell, value: lowest(digits & ~only(value)) }, premise };
}

/** Tries each pair both ways: first in the units that miss two digits, then in any cell with two candidates. */
export function* trials(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Trial> {
  const pairs = grid.geometry.cells.filter((cell) => isPair(grid, cell));
  for (const cell of new Set([...pairs.filter((cell) => unitMissingTwo(grid, cell)), ...pairs])) {
    for (const value of valuesOf(grid.candidates[cell])) {
      if (shouldStop()) return;
      yield { ...assume(grid, { cell, value }), trail: followTrail(grid, { cell, value }) };
    }
  }
}

const verdict = ({ assumed, other, premise }: Assumption) =>
  `${premise} Trying ${symbolOf(assumed.value)} leads to a contradiction, so it is ${symbolOf(other.value)}.`;

/** Why the cell takes the other digit of its pair, where the assumed one led to a contradiction. */
export function refutation(trial: Trial): Explanation | undefined {
  return trial.trail.end === 'contradiction' ? { text: verdict(trial), ...trial.trail.reasons } : undefined;
}

/** When one of a cell's two candidates leads to a contradiction, the cell takes the other. Shortest proofs first. */
export function pairContradiction(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  return refutedBySingles(grid, shouldStop)
    .filter(({ supposed }) => isPair(grid, supposed.cell))
    .map((refuted) => {
      const assumption = assume(grid, refuted.supposed);
      const explain = () => ({ text: verdict(assumption), ...illustrate(grid, refuted) });
      return { place: [assumption.other], length: refuted.length, explain };
    });
}
