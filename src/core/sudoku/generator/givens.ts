import { range } from '../../lists';
import type { Solution } from '../../puzzle/verdict';
import { shuffled, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { only } from '../../value-set';
import { given, sudokuOf, type Sudoku } from '../board';
import { geometryOf, type BoxShape, type Geometry } from '../geometry';
import { searchDepthFirst } from '../search/solve';
import { randomSolution } from './solution';

/** A digit or 0 for each cell. Givens come and go in pairs, half a turn apart, and a pair goes by its first cell. */
export type Givens = readonly number[];

/** A given stays when proving it needless takes more guesses than this, which keeps large grids quick and humane. */
const GUESSES_PER_PROOF = { small: 200, large: 0 };

/** Any puzzle with one solution, whose givens are symmetric under a half turn. Stopping early leaves more givens. */
export function generateSudoku(box: BoxShape, random: Random, shouldStop: ShouldStop): Sudoku {
  const geometry = geometryOf({ box });
  const guesses = GUESSES_PER_PROOF[geometry.size > 9 ? 'large' : 'small'];
  const isProved = (givens: Givens) => isUnique(geometry, givens, guesses);
  return puzzleOf(geometry, thinned(randomSolution(geometry, random), isProved, random, shouldStop));
}

export const puzzleOf = ({ box }: Geometry, givens: Givens): Sudoku => sudokuOf(box, givens.map(given));

const pairsOf = (givens: Givens) => range(Math.ceil(givens.length / 2));

export const givenPairs = (givens: Givens): number[] => pairsOf(givens).filter((pair) => givens[pair] !== 0);

export const emptyPairs = (givens: Givens): number[] => pairsOf(givens).filter((pair) => givens[pair] === 0);

export function withoutPair(givens: Givens, pair: number): Givens {
  const fewer = [...givens];
  fewer[pair] = fewer[givens.length - 1 - pair] = 0;
  return fewer;
}

export function withPairs(givens: Givens, pairs: readonly number[], solution: Solution): Givens {
  const more = [...givens];
  for (const pair of pairs) for (const cell of [pair, givens.length - 1 - pair]) more[cell] = solution[cell];
  return more;
}

/** Takes pairs away in random order, each only if what is left still `passes`. */
export function thinned(
  start: Givens,
  passes: (givens: Givens) => boolean,
  random: Random,
  shouldStop: ShouldStop,
): Givens {
  let givens = start;
  for (const pair of shuffled(givenPairs(start), random)) {
    if (shouldStop()) break;
    const fewer = withoutPair(givens, pair);
    if (passes(fewer)) givens = fewer;
  }
  return givens;
}

/** Whether so many guesses prove that there is one solution. With none, that is whether singles solve the puzzle. */
export function isUnique(geometry: Geometry, givens: Givens, guesses: number): boolean {
  const candidates = givens.map((digit) => (digit === 0 ? geometry.allDigits : only(digit)));
  const { found, stopped } = searchDepthFirst(geometry, candidates, () => guesses-- <= 0);
  return found.length === 1 && !stopped;
}
