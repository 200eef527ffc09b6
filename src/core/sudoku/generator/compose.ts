import type { Level } from '../../puzzle/level';
import { shuffled, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import type { Sudoku } from '../board';
import { geometryOf, type Geometry } from '../geometry';
import { rateSudoku, type SudokuRating } from '../rating/rate';
import { CEILINGS } from '../rating/scale';
import { climb, OVERSHOT, type Appraiser } from './climb';
import { emptyPairs, givenPairs, isUnique, puzzleOf, thinned, withPairs, type Givens } from './givens';
import { positionFor, survey } from './practice';
import { obstacleTo, rankOf, type SudokuRequest } from './request';
import { randomSolution } from './solution';

interface Made {
  readonly status: 'made';
  /** The givens alone. */
  readonly puzzle: Sudoku;
  /** The board whose next hint is the technique that was asked for. Without one, the puzzle itself. */
  readonly position: Sudoku;
  readonly rating: SudokuRating;
}

export type Composition =
  Made | { readonly status: 'impossible'; readonly reason: string } | { readonly status: 'out-of-time' };

/** The least share of its cells that an easy puzzle gives, so that there are several singles to find at any time. */
const EASY_SHARE = 0.44;

/**
 * A puzzle with one solution and givens that are symmetric under a half turn, as requested. `shouldStop` decides
 * whether there is a result, never which: that follows from `random` alone.
 */
export function composeSudoku(request: SudokuRequest, random: Random, shouldStop: ShouldStop): Composition {
  const reason = obstacleTo(request);
  if (reason !== undefined) return { status: 'impossible', reason };

  const time = { isUp: false };
  const made = compose(request, random, () => (time.isUp ||= shouldStop()));
  // Work that was cut short may have judged a puzzle differently.
  return made && !time.isUp ? made : { status: 'out-of-time' };
}

function compose({ box, level, technique }: SudokuRequest, random: Random, shouldStop: ShouldStop): Made | undefined {
  const geometry = geometryOf({ box });
  const appraise =
    technique === undefined
      ? byLevel(geometry, level, shouldStop)
      : byTechnique(geometry, technique, level, shouldStop);
  return (level === 'easy' ? giveGenerously : climb)(geometry, appraise, random, shouldStop);
}

/** Leaves plenty of givens, and adds more for as long as the puzzle is too hard. */
function giveGenerously(
  geometry: Geometry,
  appraise: Appraiser<Made>,
  random: Random,
  shouldStop: ShouldStop,
): Made | undefined {
  const isGenerous = (givens: Givens) =>
    2 * givenPairs(givens).length >= EASY_SHARE * givens.length && isUnique(geometry, givens, 0);
  while (!shouldStop()) {
    const solution = randomSolution(geometry, random);
    let givens = thinned(solution, isGenerous, random, shouldStop);
    for (const pair of shuffled(emptyPairs(givens), random)) {
      const appraisal = appraise(givens, solution);
      if ('prize' in appraisal) return appraisal.prize;
      givens = withPairs(givens, [pair], solution);
    }
  }
  return undefined;
}

function byLevel(geometry: Geometry, level: Level | undefined, shouldStop: ShouldStop): Appraiser<Made> {
  return (givens) => {
    const puzzle = puzzleOf(geometry, givens);
    const rating = rateSudoku(puzzle, shouldStop, level && CEILINGS[level]);
    if (!rating) return { nearness: OVERSHOT };
    if (level !== undefined && rating.level !== level) return { nearness: rating.rating };
    return { prize: { status: 'made', puzzle, position: puzzle, rating } };
  };
}

function byTechnique(
  geometry: Geometry,
  technique: string,
  level: Level | undefined,
  shouldStop: ShouldStop,
): Appraiser<Made> {
  const rank = rankOf(technique);
  const rate = byLevel(geometry, level, shouldStop);
  return (givens, solution) => {
    const puzzle = puzzleOf(geometry, givens);
    const { needed } = survey(puzzle, Math.max(rank, rankOf('naked-single')), shouldStop);
    if (!needed.has(rank)) return { nearness: Math.max(...needed) };
    const rated = rate(givens, solution);
    if (!('prize' in rated)) return rated;
    const position = positionFor(puzzle, technique, shouldStop);
    return position ? { prize: { ...rated.prize, position } } : { nearness: rank };
  };
}
