import { only, valuesOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import type { Intersection, Unit } from '../geometry';
import type { Deduction } from './technique';

/** A digit that can go, within one unit, only where that unit meets another. */
export interface LockedDigit extends Intersection {
  readonly digit: number;
  readonly places: readonly number[];
}

/** Every digit that a box confines to one line (`restOfBox`), or a line to one box (`restOfLine`). */
export function* lockedDigits(grid: CandidateGrid, absentFrom: 'restOfBox' | 'restOfLine'): Iterable<LockedDigit> {
  for (const intersection of grid.geometry.intersections) {
    const { shared } = intersection;
    for (const digit of valuesOf(grid.digitsIn(shared) & ~grid.digitsIn(intersection[absentFrom]))) {
      const places = grid.cellsWith(digit, shared);
      // With one place it is a hidden single.
      if (places.length > 1) yield { ...intersection, digit, places };
    }
  }
}

/** A digit confined to one line within a box leaves the rest of that line. */
export function* pointing(grid: CandidateGrid): Iterable<Deduction> {
  for (const locked of lockedDigits(grid, 'restOfBox')) {
    const name = `Pointing ${GROUP_NAMES.at(locked.places.length - 2) ?? 'group'}`;
    for (const deduction of leave(grid, locked, locked.box, locked.line, locked.restOfLine))
      yield { ...deduction, name };
  }
}

/** A digit confined to one box within a line leaves the rest of that box. */
export function* claiming(grid: CandidateGrid): Iterable<Deduction> {
  for (const locked of lockedDigits(grid, 'restOfLine'))
    yield* leave(grid, locked, locked.line, locked.box, locked.restOfBox);
}

const GROUP_NAMES = ['pair', 'triple'];

function* leave(
  grid: CandidateGrid,
  { digit, places }: LockedDigit,
  base: Unit,
  cover: Unit,
  restOfCover: readonly number[],
): Iterable<Deduction> {
  const eliminate = grid.candidatesIn(restOfCover, only(digit));
  if (eliminate.length === 0) return;
  const symbol = symbolOf(digit);
  yield {
    eliminate,
    text: `In ${base.name}, ${symbol} fits only in ${cover.name}, so no other cell of ${cover.name} can be ${symbol}.`,
    drawing: { units: [base.index, cover.index], cells: places, candidates: grid.candidatesIn(places, only(digit)) },
  };
}
