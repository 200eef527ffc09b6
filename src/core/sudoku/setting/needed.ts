// The searches behind the fixes: the givens that a puzzle lacks, and the givens and clues that it can do without.
import type { CellValue } from '../../puzzle/grid';
import type { Solution } from '../../puzzle/verdict';
import { seededRandom, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { only, sizeOf, valuesOf } from '../../value-set';
import { candidatesOf, given, givensOnly, type Sudoku } from '../board';
import { cellsOfClue, marksOfClue, moduleOf, type Constraint } from '../constraints';
import { ambiguityOf, solveWithout } from '../search/ambiguity';
import { solveByKnownRules, solveSudoku } from '../search/solve';
import {
  groupsOf,
  HALF_TURN,
  missingPartners,
  NO_SYMMETRY,
  withPartners,
  type Group,
  type Symmetry,
} from '../symmetry';
import { withoutCells } from './strokes';

/** How often a series of searches may ask whether to stop, times the cells of the grid. A 9×9 needs far less. */
const SERIES_BUDGET = 2_000_000;
/** How often one search may ask when that is spent: enough for singles and a few guesses. */
const LEAST_BUDGET = 10;
/** Trying every candidate of more cells than this would take long, and hardly ever succeed. */
const MOST_SINGLE_TRIES = 100;
/** Sets of givens are tried until there have been so many, or their searches have asked so often whether to stop. */
const MOST_TRIES = 100;
const MOST_EFFORT = 20_000;

/** Gives each search of a series a quarter of what is left, since a large grid has hundreds that are hopeless. */
function sharedBudget({ cells }: Sudoku, shouldStop: ShouldStop): () => ShouldStop {
  let left = SERIES_BUDGET / cells.length;
  return () => {
    const end = left - Math.max(LEAST_BUDGET, left / 4);
    return () => --left < end || shouldStop();
  };
}

export function withGivens(sudoku: Sudoku, givens: readonly CellValue[]): Sudoku {
  const cells = [...sudoku.cells];
  for (const { cell, value } of givens) cells[cell] = given(value);
  return { ...sudoku, cells };
}

export const valuesAt = (cells: readonly number[], solution: Solution): CellValue[] =>
  cells.map((cell) => ({ cell, value: solution[cell] }));

/**
 * Further givens that are proved to leave one solution, and make the pattern symmetric: a single one if any does it,
 * which with `keepsTarget` must be from `target`, and otherwise the smallest set from `target` that it finds. There are
 * none when time runs out.
 */
export function missingGivens(
  puzzle: Sudoku,
  target: Solution,
  shouldStop: ShouldStop,
  symmetry = NO_SYMMETRY,
  keepsTarget = false,
): CellValue[] | undefined {
  const partners = valuesAt(missingPartners(symmetry, puzzle), target);
  const sudoku = withGivens(givensOnly(puzzle), partners);
  const random = seededRandom(1);
  let asked = 0;
  const counting = () => {
    asked++;
    return shouldStop();
  };
  let best = minimalSet(sudoku, target, symmetry, random, counting);
  const single =
    symmetry === NO_SYMMETRY && best && best.length > 1
      ? singleGiven(sudoku, target, shouldStop, keepsTarget)
      : undefined;
  if (single) return [single];
  for (let tries = 1; best && best.length > 2 && tries < MOST_TRIES && asked < MOST_EFFORT; tries++) {
    const other = minimalSet(sudoku, target, symmetry, random, counting);
    if (other && other.length < best.length) best = other;
  }
  return best && [...partners, ...valuesAt(best, target)].sort((a, b) => a.cell - b.cell);
}

/**
 * Gives away a cell in which another solution differs, one with many candidates, together with its partners, until
 * there is no other solution. Then it takes back those that later ones made redundant.
 */
function minimalSet(
  sudoku: Sudoku,
  target: Solution,
  symmetry: Symmetry,
  random: Random,
  shouldStop: ShouldStop,
): number[] | undefined {
  const groups: Group[] = [];
  const nextLimit = sharedBudget(sudoku, shouldStop);
  while (!shouldStop()) {
    const board = withGivens(sudoku, valuesAt(groups.flat(), target));
    const verdict = solveSudoku(board, nextLimit());
    if (verdict.status === 'unique') {
      const redundant = removable(board, groups, shouldStop).cells;
      return groups.flat().filter((cell) => !redundant.includes(cell));
    }
    // Where the search gives up, any given makes the next one shorter.
    const solutions = verdict.status === 'multiple' ? [verdict.solution, verdict.other] : undefined;
    const scores = candidatesOf(board).map((digits, cell) => {
      const isOpen = digits !== 0 && (solutions?.some((other) => other[cell] !== target[cell]) ?? true);
      return isOpen ? sizeOf(digits) * (2 + random(3)) : 0;
    });
    groups.push(withPartners(symmetry, sudoku.width, [scores.indexOf(Math.max(...scores))]));
  }
  return undefined;
}

/** One given that leaves one solution, which is `target` if that can be. */
function singleGiven(
  sudoku: Sudoku,
  target: Solution,
  shouldStop: ShouldStop,
  keepsTarget: boolean,
): CellValue | undefined {
  const nextLimit = sharedBudget(sudoku, shouldStop);
  const { cells } = ambiguityOf(sudoku, [target], nextLimit());
  if (cells.length > MOST_SINGLE_TRIES) return undefined;
  const candidates = candidatesOf(sudoku);
  const tries = [
    ...cells.map((cell) => ({ cell, value: target[cell] })),
    ...(keepsTarget ? [] : cells).flatMap((cell) => valuesOf(candidates[cell]).map((value) => ({ cell, value }))),
  ];
  return tries.find(({ cell, value }) => {
    const claim = { cell, values: only(value), placed: true };
    return !shouldStop() && solveSudoku(sudoku, nextLimit(), [claim]).status === 'unique';
  });
}

interface Redundant {
  /** They can all go together. */
  readonly cells: number[];
  /** Every given that stays is proved to be needed, or to be one of a group that is. */
  readonly isComplete: boolean;
}

/**
 * The givens that a puzzle with one solution can do without. Under a lock they go only with their partners. Without
 * one, a pattern that is symmetric under a half turn loses pairs for as long as it can, and then single givens.
 */
export function redundantGivens(
  sudoku: Sudoku,
  shouldStop: ShouldStop,
  lock = NO_SYMMETRY,
): Redundant & { isSymmetric: boolean } {
  const has = (symmetry: Symmetry) => symmetry !== NO_SYMMETRY && missingPartners(symmetry, sudoku).length === 0;
  const under = (symmetry: Symmetry) => {
    const groups = groupsOf(symmetry, sudoku.width).map((group) => group.filter((cell) => sudoku.cells[cell].given));
    const redundant = removable(
      sudoku,
      groups.filter((group) => group.length > 0),
      shouldStop,
    );
    return { ...redundant, isSymmetric: has(symmetry) };
  };
  const pairs = lock === NO_SYMMETRY && has(HALF_TURN) ? under(HALF_TURN) : undefined;
  return pairs?.cells.length ? pairs : under(lock);
}

/** Takes each group of givens away in turn, if what is left then forces their digits. */
function removable(sudoku: Sudoku, groups: readonly Group[], shouldStop: ShouldStop): Redundant {
  const cells: number[] = [];
  let isComplete = true;
  const nextLimit = sharedBudget(sudoku, shouldStop);
  for (const group of groups) {
    const fewer = withGivens(
      sudoku,
      [...cells, ...group].map((cell) => ({ cell, value: 0 })),
    );
    const isForced = (cell: number) => {
      const search = shouldStop()
        ? undefined
        : solveWithout(fewer, { cell, value: sudoku.cells[cell].digit }, nextLimit());
      if (search?.found.length) return false;
      if (search?.stopped !== false) isComplete = false;
      return search?.stopped === false;
    };
    if (group.every(isForced)) cells.push(...group);
  }
  return { cells: cells.sort((a, b) => a - b), isComplete };
}

/** A rule of the whole grid says what sort of puzzle this is, and what is only shown decides nothing. */
const isRemovable = (clue: Constraint, size: number) =>
  cellsOfClue(clue, size).length > 0 && !moduleOf(clue).standing && clue.type !== 'diagonal' && clue.type !== 'windoku';

interface RedundantClues {
  /** They can all go together. Of a clue with many marks, each mark is here by itself. */
  readonly gone: readonly Constraint[];
  /** The puzzle's clues that lose something, and what is left of those. */
  readonly changed: readonly Constraint[];
  readonly left: readonly Constraint[];
  readonly isComplete: boolean;
}

/** Takes each clue away in turn, if the same solution is then still the only one. */
export function redundantClues(sudoku: Sudoku, solution: Solution, shouldStop: ShouldStop): RedundantClues {
  const { constraints = [], width: size } = sudoku;
  const nextLimit = sharedBudget(sudoku, shouldStop);
  let kept = constraints.map((clue) => [clue]);
  const gone: Constraint[] = [];
  let isComplete = true;
  for (const [index, clue] of constraints.entries()) {
    if (!isRemovable(clue, size)) continue;
    for (const part of marksOfClue(clue)) {
      const fewer = kept.with(
        index,
        part === clue ? [] : kept[index].flatMap((rest) => withoutCells(rest, cellsOfClue(part, size))),
      );
      // A missing dot can be a clue itself, so the solution has to be compared too.
      const verdict = shouldStop()
        ? undefined
        : solveByKnownRules({ ...sudoku, constraints: fewer.flat() }, nextLimit(), []);
      if (!verdict || verdict.status === 'unknown') isComplete = false;
      if (verdict?.status !== 'unique' || verdict.solution.some((digit, cell) => digit !== solution[cell])) continue;
      kept = fewer;
      gone.push(part);
    }
  }
  const changed = constraints.filter((clue, index) => kept[index].at(0) !== clue);
  return { gone, changed, left: kept.flat().filter((clue) => !constraints.includes(clue)), isComplete };
}
