import { isSingle, lowest, valuesOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import type { Unit } from '../geometry';
import type { Deduction } from './technique';

/** The last empty cell of a unit takes the digit that is missing. */
export function* fullHouse(grid: CandidateGrid): Iterable<Deduction> {
  for (const unit of boxesFirst(grid)) {
    const [cell, ...others] = grid.emptyCells(unit.cells);
    if (others.length > 0 || !isSingle(grid.digitsIn(unit.cells))) continue;
    const digit = lowest(grid.candidates[cell]);
    yield {
      place: [{ cell, value: digit }],
      text: `${grid.name(cell)} is the last empty cell of ${unit.name}, which lacks only ${symbolOf(digit)}.`,
      drawing: { units: [unit.index] },
    };
  }
}

/** A digit with one place left in a unit goes there. */
export function* hiddenSingle(grid: CandidateGrid, units = boxesFirst(grid)): Iterable<Deduction> {
  for (const unit of units) {
    for (const digit of valuesOf(grid.digitsIn(unit.cells))) {
      const places = grid.cellsWith(digit, unit.cells);
      if (places.length !== 1) continue;
      const [cell] = places;
      yield {
        place: [{ cell, value: digit }],
        text: `In ${unit.name}, ${symbolOf(digit)} fits only in ${grid.name(cell)}.`,
        drawing: { units: [unit.index], cells: blockers(grid, digit, unit, cell) },
      };
    }
  }
}

/** A cell with one candidate left takes it. */
export function* nakedSingle(grid: CandidateGrid): Iterable<Deduction> {
  for (const cell of grid.geometry.cells) {
    if (!isSingle(grid.candidates[cell])) continue;
    const digit = lowest(grid.candidates[cell]);
    const witnesses = grid.geometry.digits.flatMap((other) => peerHolding(grid, cell, other) ?? []);
    const reason =
      witnesses.length === grid.geometry.size - 1
        ? 'every other digit is already in its row, column or box'
        : 'every other candidate has been ruled out';
    yield {
      place: [{ cell, value: digit }],
      text: `${grid.name(cell)} can only be ${symbolOf(digit)}: ${reason}.`,
      drawing: { units: grid.geometry.unitsOf[cell].map(({ index }) => index), cells: witnesses },
    };
  }
}

/** People spot a single in a box sooner than one in a line. */
function boxesFirst({ geometry: { units, size } }: CandidateGrid): readonly Unit[] {
  return [...units.slice(2 * size), ...units.slice(0, 2 * size)];
}

function peerHolding({ geometry, sudoku }: CandidateGrid, cell: number, digit: number): number | undefined {
  return geometry.peers[cell].find((peer) => sudoku.cells[peer].digit === digit);
}

/** Placed digits that between them shut the digit out of the unit's other empty cells. */
function blockers(grid: CandidateGrid, digit: number, unit: Unit, place: number): number[] {
  const found: number[] = [];
  for (const cell of grid.emptyCells(unit.cells)) {
    if (cell === place || found.some((blocker) => grid.geometry.peers[cell].includes(blocker))) continue;
    const blocker = peerHolding(grid, cell, digit);
    if (blocker !== undefined) found.push(blocker);
  }
  return found;
}
