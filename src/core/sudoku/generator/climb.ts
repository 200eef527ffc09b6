import type { Solution } from '../../puzzle/verdict';
import { shuffled, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import type { Geometry } from '../geometry';
import { emptyPairs, givenPairs, isUnique, thinned, withoutPair, withPairs, type Givens } from './givens';
import { randomSolution } from './solution';

/** What was wanted, or else how near the givens come to it. Higher is nearer. */
export type Appraisal<Prize> = { readonly prize: Prize } | { readonly nearness: number };

/** The nearness of givens that are too hard, so that taking more away cannot help. */
export const OVERSHOT = -Infinity;

export type Appraiser<Prize> = (givens: Givens, solution: Solution) => Appraisal<Prize>;

/** Exchanges in a row that may bring nothing nearer before a new solution is drawn. */
const PATIENCE = 12;

/** Guesses for a proof of uniqueness. On a large grid, a puzzle that needs more is far too hard to rate. */
const GUESSES = { small: 400, large: 16 };

/**
 * Looks for givens that win the prize, until it is stopped. It starts from the fewest that singles can solve, and takes
 * more away for as long as the solution stays unique. Then it exchanges: a few pairs go back in, so that others can go.
 */
export function climb<Prize>(
  geometry: Geometry,
  appraise: Appraiser<Prize>,
  random: Random,
  shouldStop: ShouldStop,
): Prize | undefined {
  const guesses = GUESSES[geometry.size > 9 ? 'large' : 'small'];
  const yieldsToSingles = (givens: Givens) => isUnique(geometry, givens, 0);

  while (!shouldStop()) {
    const solution = randomSolution(geometry, random);
    const start = thinned(solution, yieldsToSingles, random, shouldStop);
    const first = appraise(start, solution);
    if ('prize' in first) return first.prize;

    let best = { givens: start, nearness: first.nearness };
    for (let idle = 0; idle < PATIENCE; idle++) {
      const added = shuffled(emptyPairs(best.givens), random).slice(0, 1 + random(3));
      let givens = withPairs(best.givens, added, solution);
      for (const pair of shuffled(givenPairs(best.givens), random)) {
        if (shouldStop()) return undefined;
        const fewer = withoutPair(givens, pair);
        if (!isUnique(geometry, fewer, guesses)) continue;
        const appraisal = appraise(fewer, solution);
        if ('prize' in appraisal) return appraisal.prize;
        const { nearness } = appraisal;
        if (nearness === OVERSHOT) continue;
        givens = fewer;
        if (nearness > best.nearness) idle = 0;
        if (nearness >= best.nearness) best = { givens, nearness };
      }
    }
  }
  return undefined;
}
