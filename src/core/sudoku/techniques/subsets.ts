import { combinations } from '../../lists';
import { setOf, sizeOf, valuesOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { digitList } from '../digits';
import type { Deduction } from './technique';

/** N cells of a unit with N digits between them use those digits up. */
export function* nakedSubset(grid: CandidateGrid, size: number): Iterable<Deduction> {
  for (const unit of grid.geometry.units) {
    const empty = grid.emptyCells(unit.cells);
    const smallEnough = empty.filter((cell) => sizeOf(grid.candidates[cell]) <= size);
    for (const cells of combinations(smallEnough, size)) {
      const digits = grid.digitsIn(cells);
      if (sizeOf(digits) !== size) continue;
      const others = empty.filter((cell) => !cells.includes(cell));
      const eliminate = grid.candidatesIn(others, digits);
      if (eliminate.length === 0) continue;
      yield {
        eliminate,
        text: `${grid.names(cells)} can hold only ${digitList(digits)}, so these digits go nowhere else in ${unit.name}.`,
        drawing: { units: [unit.index], cells, candidates: grid.candidatesIn(cells, digits) },
      };
    }
  }
}

/** N digits with N places in a unit between them fill those places. */
export function* hiddenSubset(grid: CandidateGrid, size: number): Iterable<Deduction> {
  for (const unit of grid.geometry.units) {
    const rareEnough = valuesOf(grid.digitsIn(unit.cells)).filter(
      (digit) => grid.cellsWith(digit, unit.cells).length <= size,
    );
    for (const chosen of combinations(rareEnough, size)) {
      const digits = setOf(chosen);
      const cells = unit.cells.filter((cell) => (grid.candidates[cell] & digits) !== 0);
      const eliminate = cells.length === size ? grid.candidatesIn(cells, ~digits) : [];
      if (eliminate.length === 0) continue;
      yield {
        eliminate,
        text: `In ${unit.name}, ${digitList(digits)} fit only in ${grid.names(cells)}, so these cells hold nothing else.`,
        drawing: { units: [unit.index], cells, candidates: grid.candidatesIn(cells, digits) },
      };
    }
  }
}
