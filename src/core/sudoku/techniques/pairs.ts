import type { CellValue } from '../../puzzle/grid';
import type { ShouldStop } from '../../time-limit';
import { sizeOf, valuesOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import { followTrail, type Trail } from '../trail';
import type { Deduction } from './technique';

/** One of a cell's two candidates, assumed, and where the singles lead from there. */
export interface Trial {
  readonly assumed: CellValue;
  readonly other: CellValue;
  /** Why it is one or the other, as a sentence. */
  readonly premise: string;
  readonly trail: Trail;
}

/** Tries each pair both ways: first in the units that miss two digits, then in any cell with two candidates. */
export function* trials(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Trial> {
  const { cells, unitsOf } = grid.geometry;
  const pairs = cells
    .filter((cell) => sizeOf(grid.candidates[cell]) === 2)
    .map((cell) => ({ cell, unit: unitsOf[cell].find((unit) => grid.emptyCells(unit.cells).length === 2) }));
  for (const { cell, unit } of [...pairs.filter(({ unit }) => unit), ...pairs.filter(({ unit }) => !unit)]) {
    const digits = valuesOf(grid.candidates[cell]);
    const [a, b] = digits.map(symbolOf);
    const either = `${grid.name(cell)} is ${a} or ${b}`;
    const premise = unit ? `Only ${a} and ${b} are missing from ${unit.name}, so ${either}.` : `${either}.`;
    for (const [value, otherValue] of [digits, digits.toReversed()]) {
      if (shouldStop()) return;
      const assumed = { cell, value };
      yield { assumed, other: { cell, value: otherValue }, premise, trail: followTrail(grid, assumed) };
    }
  }
}

/** The other digit of a pair, where the assumed one led to a contradiction. */
export function refutation({ assumed, other, premise, trail }: Trial): Deduction | undefined {
  if (trail.end !== 'contradiction') return undefined;
  const { inferences, contradiction } = trail;
  return {
    place: [other],
    text: `${premise} Trying ${symbolOf(assumed.value)} leads to a contradiction, so it is ${symbolOf(other.value)}.`,
    proof: [...inferences, contradiction].map(({ text }) => text),
    drawing: { trail: inferences.map(({ cell, value }) => ({ cell, value })), faults: contradiction.cells },
  };
}

/** When one of a cell's two candidates leads to a contradiction, the cell takes the other. Shortest proofs first. */
export function pairContradiction(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  return [...trials(grid, shouldStop)]
    .sort((a, b) => a.trail.inferences.length - b.trail.inferences.length)
    .flatMap((trial) => refutation(trial) ?? []);
}
