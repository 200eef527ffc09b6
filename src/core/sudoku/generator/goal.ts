import { first } from '../../lists';
import { boardNeeding, type Difficulty, type Generated } from '../../puzzle/generator';
import type { Solution } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { isSingle, lowest, only } from '../../value-set';
import { candidatesOf, emptyCells, type Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import type { Geometry } from '../geometry';
import { applyMove } from '../moves';
import { rateSudoku } from '../rating/rate';
import { MAX_RATINGS } from '../rating/levels';
import { followSingles } from '../search/backtracking';
import type { Group } from '../symmetry';
import { sudokuSteps, TECHNIQUES } from '../techniques';
import { FORCING_TIERS, PATTERNS } from '../techniques/catalogue';
import { afterAll } from '../techniques/technique';
import { emptyGroups, puzzleOf, withCells, type Givens } from './givens';
import { LAST_SINGLE, rankOf } from './request';

/** What was wanted, or else how near the givens come to it. Higher is nearer. */
type Evaluation = Generated<Sudoku> | { readonly status: 'missed'; readonly score: number };

/** Makes the function that evaluates one solution's givens, which must have no other solution. */
export type Goal = (solution: Solution) => (givens: Givens) => Evaluation;

/** The score of givens that are too hard, so that taking more away cannot help. */
export const TOO_HARD = -Infinity;

const missed = (score: number): Evaluation => ({ status: 'missed', score });

export function levelGoal(geometry: Geometry, level: Difficulty | undefined, shouldStop: ShouldStop): Goal {
  return () => (givens) => evaluateLevel(puzzleOf(geometry, givens), level, shouldStop);
}

function evaluateLevel(puzzle: Sudoku, level: Difficulty | undefined, shouldStop: ShouldStop): Evaluation {
  const rating = rateSudoku(puzzle, shouldStop, level && MAX_RATINGS[level]);
  if (!rating) return missed(TOO_HARD);
  if (level !== undefined && rating.level !== level) return missed(rating.rating);
  return { status: 'made', puzzle, position: puzzle, rating };
}

/** The score counts in ranks: this many for each by which the technique comes closer to being the hint. */
const RANKS = TECHNIQUES.length;

/** The score of a puzzle that needs the technique, but is unsuitable in another way. */
const NEEDED = RANKS * RANKS;

/** How many more puzzles are looked at for one that needs nothing harder, once there is one that needs the technique. */
const EXTRA_TRIES = 400;

/** A puzzle whose hints come to the technique. Where no level is asked for, it is the hardest of them if possible. */
export function practiceGoal(
  geometry: Geometry,
  groups: readonly Group[],
  technique: string,
  level: Difficulty | undefined,
  shouldStop: ShouldStop,
): Goal {
  // Forcing chains of one tier compete by length, so wherever one of them is needed the hint may be any.
  const tier = FORCING_TIERS.find((techniques) => techniques.some(({ id }) => id === technique));
  const ranks = tier?.map(({ id }) => rankOf(id)) ?? [rankOf(technique)];
  const [least, target] = [Math.min(...ranks), Math.max(...ranks)];
  let fallback: Givens | undefined;
  let tries = 0;

  function confirm(givens: Givens): Evaluation {
    const puzzle = puzzleOf(geometry, givens);
    const position = positionFor(puzzle, technique, shouldStop);
    if (!position) return missed(least);
    const rated = evaluateLevel(puzzle, level, shouldStop);
    return rated.status === 'made' ? { ...rated, position } : missed(NEEDED + rated.score);
  }

  /** The givens with one more of the `groups`, which makes the harder steps needless and leaves this one. */
  function withEasierPath(givens: Givens, solution: Solution): Givens | undefined {
    return emptyGroups(givens, groups)
      .map((group) => withCells(givens, group, solution))
      .find((more) => {
        const { hardest, solved } = forecast(gridAfterSingles(puzzleOf(geometry, more)), target, shouldStop);
        return solved && hardest === target;
      });
  }

  function evaluate(givens: Givens, grid: CandidateGrid, solution: Solution): Evaluation {
    const { hardest, hardestBesideTarget, solved } = forecast(grid, target, shouldStop);
    if (hardest < least) return missed(RANKS * hardestBesideTarget + hardest);
    if (solved || tier || level !== undefined) return confirm(givens);
    fallback ??= givens;
    const easier = withEasierPath(givens, solution);
    return easier ? confirm(easier) : missed(NEEDED);
  }

  return (solution) => {
    if (target <= LAST_SINGLE) return confirm;
    // Most exchanges change nothing that singles do not make up for.
    const known = new Map<string, Evaluation>();
    return (givens) => {
      if (fallback && ++tries % EXTRA_TRIES === 0) {
        const settled = fallback;
        fallback = undefined;
        const evaluation = confirm(settled);
        if (evaluation.status === 'made') return evaluation;
      }
      const grid = gridAfterSingles(puzzleOf(geometry, givens));
      const key = grid.candidates.join();
      const evaluation = known.get(key) ?? evaluate(givens, grid, solution);
      known.set(key, evaluation);
      return evaluation;
    };
  };
}

/** The first board on the hints' path whose hint is this technique, with the candidates written where they matter. */
function positionFor(puzzle: Sudoku, technique: string, shouldStop: ShouldStop): Sudoku | undefined {
  const board = boardNeeding(technique, puzzle, (each) => sudokuSteps(each, { shouldStop, unique: true }), applyMove);
  if (!board || rankOf(technique) < LAST_SINGLE) return board;
  const candidates = candidatesOf(board);
  const lists = emptyCells(board).map((cell) => ({ cell, digits: candidates[cell] }));
  return applyMove(board, { type: 'candidates', lists });
}

/**
 * A quick forecast of the hints, from a grid without singles. It takes all the deductions of the easiest technique at
 * once and words none of them, which nearly always gets stuck at the same points. It gives the rank of the
 * hardest technique that was needed, and that of the hardest at a point where the `target` applied as well, or 0.
 */
function forecast(start: CandidateGrid, target: number, shouldStop: ShouldStop) {
  // A chain of some kind is nearly always there, so looking for one would cost much and tell nothing.
  const applies = (grid: CandidateGrid) =>
    target < PATTERNS.length && first(TECHNIQUES[target].find(grid, shouldStop)) !== undefined;

  let [grid, hardest, hardestBesideTarget] = [start, 0, 0];
  for (let rank = LAST_SINGLE + 1; rank <= target && !grid.isFull && !shouldStop(); rank++) {
    const deductions = [...TECHNIQUES[rank].find(grid, shouldStop)];
    if (deductions.length === 0) continue;
    hardest = Math.max(hardest, rank);
    if (rank > hardestBesideTarget && applies(grid)) hardestBesideTarget = rank;
    grid = afterSingles(afterAll(grid, deductions));
    rank = LAST_SINGLE;
  }
  return { hardest, hardestBesideTarget, solved: grid.isFull };
}

/** Where singles leave a puzzle that has a solution. */
const gridAfterSingles = (puzzle: Sudoku): CandidateGrid => afterSingles(new CandidateGrid(puzzle));

function afterSingles(grid: CandidateGrid): CandidateGrid {
  const empty = grid.emptyCells(grid.geometry.cells);
  const candidates = grid.sudoku.cells.map(({ digit }, cell) => (digit === 0 ? grid.candidates[cell] : only(digit)));
  const singles = () => empty.filter((cell) => isSingle(candidates[cell]));
  followSingles(grid.geometry, candidates, singles());
  const place = singles().map((cell) => ({ cell, value: lowest(candidates[cell]) }));
  return place.length === 0 ? grid : grid.after(place, []);
}
