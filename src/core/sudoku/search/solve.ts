import { verdictOf, type Claim, type Solution, type Verdict } from '../../puzzle/verdict';
import { SatSolver } from '../../sat/solver';
import type { ShouldStop } from '../../time-limit';
import { has, isSingle, only, valuesOf, type ValueSet } from '../../value-set';
import { givensOnly, hasUnknownRule, isClassic, type Sudoku } from '../board';
import { rulesOf } from '../constraints/compile';
import { digitRange } from '../constraints/primitives';
import { geometryOf, type Geometry } from '../geometry';
import { afterGuesses, backtrack, followSingles, type Search } from './backtracking';
import { searchBitboards } from './bitboard';
import { visibleCause } from './cause';
import { hallSetIn } from './hall-set';
import { searchVariant } from './variant';

/**
 * Guesses times cells that backtracking may spend. It settles nearly every 9×9 well within this, but can lose itself
 * for hours on a large grid or a sparse one without a solution, which clause learning then takes over.
 */
const BACKTRACKING_BUDGET = 400_000;

const UNKNOWN_RULE = 'This puzzle may have a rule that Gridwise does not know.';

/** An unknown rule may remove solutions, or change what a known clue means. So only a single solution is believed. */
export function solveSudoku(sudoku: Sudoku, shouldStop: ShouldStop, claims: readonly Claim[] = []): Verdict {
  const verdict = solveByKnownRules(sudoku, shouldStop, claims);
  if (verdict.status === 'unique' || !hasUnknownRule(sudoku)) return verdict;
  if (verdict.status === 'unknown') return { status: 'unknown' };
  const isContradictory = verdict.status === 'none';
  const count = isContradictory ? 'no solution' : 'more than one solution';
  return { status: 'unknown', cause: `${UNKNOWN_RULE} The known rules alone give ${count}.`, isContradictory };
}

/** For arguments about the known rules. Its verdict is never one to show. */
export function solveByKnownRules(sudoku: Sudoku, shouldStop: ShouldStop, claims: readonly Claim[]): Verdict {
  const { found, stopped } = searchSudoku(sudoku, shouldStop, claims, 2);
  const verdict = verdictOf(found, stopped);
  // A cause speaks of the givens alone, so it cannot tell why claims fail.
  if (verdict.status !== 'none' || claims.length > 0) return verdict;
  return { status: 'none', cause: visibleCause(givensOnly(sudoku), shouldStop) };
}

/** Searches by the known rules. It may find more solutions than are `wanted`, where those cost little. */
export function searchSudoku(sudoku: Sudoku, shouldStop: ShouldStop, claims: readonly Claim[], wanted: 1 | 2): Search {
  const allDigits = digitRange(1, sudoku.width);
  const candidates = sudoku.cells.map(({ digit, given }) => (given ? only(digit) : allDigits));
  for (const { cell, values } of claims) candidates[cell] &= values;
  return isClassic(sudoku)
    ? searchClassic(geometryOf(sudoku), candidates, shouldStop)
    : searchVariant(rulesOf(sudoku), candidates, shouldStop, wanted);
}

function searchClassic(geometry: Geometry, candidates: ValueSet[], shouldStop: ShouldStop): Search {
  const guesses = BACKTRACKING_BUDGET / candidates.length;
  const search = searchDepthFirst(geometry, candidates, afterGuesses(guesses, shouldStop));
  if (!search.stopped || shouldStop()) return search;
  return isPlausible(geometry, candidates)
    ? searchWithSat(geometry, candidates, shouldStop, search.found.at(0))
    : { found: [], stopped: false };
}

/** The quickest search for a classic geometry that needs no preparation. `shouldStop` is asked once for each guess. */
export function searchDepthFirst(
  geometry: Geometry,
  candidates: readonly ValueSet[],
  shouldStop: ShouldStop,
  most = 2,
): Search {
  if (!geometry.isClassic) throw new RangeError('This search knows only the classic rules.');
  return geometry.size === 9
    ? searchBitboards(candidates, shouldStop, most)
    : backtrack(geometry, candidates, shouldStop, most);
}

/** Follows singles and locked candidates, in place, and checks that every unit can still be filled. */
function isPlausible(geometry: Geometry, candidates: ValueSet[]): boolean {
  do {
    const decided = geometry.cells.filter((cell) => isSingle(candidates[cell]));
    if (!followSingles(geometry, candidates, decided)) return false;
  } while (removeLocked(geometry, candidates));
  return !geometry.units.some((unit) => hallSetIn(unit.cells, candidates));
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

/** Searches for two solutions by clause learning, with a variable for each candidate. `known` is one found already. */
export function searchWithSat(
  { units, cells, digits }: Geometry,
  candidates: readonly ValueSet[],
  shouldStop: ShouldStop,
  known?: Solution,
): Search {
  const solver = new SatSolver();
  const variables = candidates.map((set) => [
    0,
    ...digits.map((digit) => (has(set, digit) ? solver.addVariable() : 0)),
  ]);
  const exactlyOne = (options: readonly number[]) => {
    const open = options.filter((variable) => variable !== 0);
    solver.addClause(open);
    open.forEach((variable, index) => {
      for (const other of open.slice(index + 1)) solver.addClause([-variable, -other]);
    });
  };
  for (const cell of cells) exactlyOne(variables[cell]);
  for (const unit of units) for (const digit of digits) exactlyOne(unit.cells.map((cell) => variables[cell][digit]));

  const found = known ? [known] : [];
  while (found.length < 2) {
    const last = found.at(-1);
    if (last) solver.addClause(cells.map((cell) => -variables[cell][last[cell]]));
    const result = solver.solve(shouldStop);
    if (result !== 'satisfiable') return { found, stopped: result === 'unknown' };
    found.push(
      cells.flatMap((cell) => valuesOf(candidates[cell]).filter((digit) => solver.valueOf(variables[cell][digit]))),
    );
  }
  return { found, stopped: false };
}
