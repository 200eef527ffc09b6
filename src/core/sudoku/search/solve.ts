import { cellName, cellNames } from '../../puzzle/grid';
import { verdictOf, type Claim, type Verdict } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { isSingle, only, type ValueSet } from '../../value-set';
import { candidatesOf, conflictsAt, givensOnly, type Sudoku } from '../board';
import { digitList, symbolOf } from '../digits';
import { geometryOf, type Geometry } from '../geometry';
import { backtrack, followSingles, type Search } from './backtracking';
import { searchBitboards } from './bitboard';
import { learnClauses } from './clauses';
import { crowdIn } from './matching';

/**
 * Guesses times cells that backtracking may spend. It settles nearly every 9×9 well within this, but can lose itself
 * for hours on a large grid or a sparse one without a solution, which clause learning then takes over.
 */
const BACKTRACKING_BUDGET = 400_000;

export function solveSudoku(sudoku: Sudoku, shouldStop: ShouldStop, claims: readonly Claim[] = []): Verdict {
  const geometry = geometryOf(sudoku);
  const candidates = sudoku.cells.map(({ digit, given }) => (given ? only(digit) : geometry.allDigits));
  for (const { cell, values } of claims) candidates[cell] &= values;

  let guesses = BACKTRACKING_BUDGET / candidates.length;
  let search = searchDepthFirst(geometry, candidates, () => --guesses < 0 || shouldStop());
  if (search.stopped && !shouldStop()) {
    search = isPlausible(geometry, candidates)
      ? learnClauses(geometry, candidates, shouldStop, search.found.at(0))
      : { found: [], stopped: false };
  }
  const verdict = verdictOf(search.found, search.stopped);
  // A cause speaks of the givens alone, so it cannot tell why claims fail.
  if (verdict.status !== 'none' || claims.length > 0) return verdict;
  return { status: 'none', cause: visibleCause(givensOnly(sudoku)) };
}

/** The quickest search for this geometry that needs no preparation. `shouldStop` is asked once for each guess. */
export function searchDepthFirst(geometry: Geometry, candidates: readonly ValueSet[], shouldStop: ShouldStop): Search {
  return geometry.size === 9 ? searchBitboards(candidates, shouldStop) : backtrack(geometry, candidates, shouldStop);
}

/** Follows singles and locked candidates, in place, and checks that every unit can still be filled. */
function isPlausible(geometry: Geometry, candidates: ValueSet[]): boolean {
  do {
    const decided = geometry.cells.filter((cell) => isSingle(candidates[cell]));
    if (!followSingles(geometry, candidates, decided)) return false;
  } while (removeLocked(geometry, candidates));
  return !geometry.units.some((unit) => crowdIn(unit, candidates));
}

/** The rest of a box and the rest of a line that crosses it hold the same digits. Says whether any candidate went. */
function removeLocked({ intersections }: Geometry, candidates: ValueSet[]): boolean {
  const digitsIn = (cells: readonly number[]) => cells.reduce((digits, cell) => digits | candidates[cell], 0);
  let removed = false;
  for (const { restOfBox, restOfLine } of intersections) {
    const oneSided = digitsIn(restOfBox) ^ digitsIn(restOfLine);
    if (oneSided === 0) continue;
    for (const cell of [...restOfBox, ...restOfLine]) candidates[cell] &= ~oneSided;
    removed = true;
  }
  return removed;
}

/** Why these givens have no solution, where a look at one unit shows it. */
function visibleCause(sudoku: Sudoku): string | undefined {
  const { cells, units } = geometryOf(sudoku);
  for (const cell of cells) {
    const conflict = conflictsAt(sudoku, cell).at(0);
    if (!conflict) continue;
    const places = cellNames(sudoku, [cell, conflict.other]);
    return `The digit ${symbolOf(sudoku.cells[cell].digit)} appears twice in ${conflict.unit.name}, at ${places}.`;
  }
  const candidates = candidatesOf(sudoku).map((set, cell) =>
    sudoku.cells[cell].given ? only(sudoku.cells[cell].digit) : set,
  );
  if (candidates.includes(0)) return `No digit fits in ${cellName(sudoku, candidates.indexOf(0))}.`;
  for (const unit of units) {
    const homeless = unit.cells.reduce((left, cell) => left & ~candidates[cell], geometryOf(sudoku).allDigits);
    if (homeless !== 0) return `There is no place for ${digitList(homeless, 'or')} in ${unit.name}.`;
    const crowd = crowdIn(unit, candidates);
    if (crowd) {
      return `In ${unit.name}, ${cellNames(sudoku, crowd.cells)} have only ${digitList(crowd.digits)} between them.`;
    }
  }
  return undefined;
}
