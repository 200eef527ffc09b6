import { retryUntilMade, type Generated, type Generation, type Generator, type Request } from '../../puzzle/generator';
import { cellNames, type Size } from '../../puzzle/grid';
import { shuffled, type Random } from '../../random';
import { excerpt, listed } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { givenCells, type Sudoku } from '../board';
import { SIZE_LIST } from '../file/headers';
import { geometryOf, SIZES, usualBox, type Geometry } from '../geometry';
import { groupsOf, HALF_TURN, missingPartners, SYMMETRIES, symmetryNamed, type Group } from '../symmetry';
import {
  emptyGroups,
  givenGroups,
  isUnique,
  mostGuesses,
  randomSolution,
  removeGivens,
  withCells,
  withoutCells,
  type Givens,
} from './givens';
import { levelGoal, practiceGoal, TOO_HARD, type Goal } from './goal';
import { fillPattern, whyNeverUnique } from './pattern';
import { readPattern } from './read-pattern';
import { levelOf, whyImpossible, type SudokuRequest } from './request';
import { generateVariant } from './variants';
import { variantFault, variantNamed, VARIANTS } from './variants/catalogue';

export const generator: Generator<Sudoku> = {
  usualSide: 9,
  variants: VARIANTS,
  symmetries: SYMMETRIES.map(({ id }) => id),
  readPattern,
  requestFault: (request) => variantFault(request) ?? sizeFault(request) ?? symmetryFault(request),
  advice({ pattern, variant, symmetry }) {
    if (pattern) return 'Try another level, a pattern with other cells, or a longer --timeout.';
    return variant && symmetry && 'Some levels do not occur in a strong symmetry. Try another level or --symmetry.';
  },
  generate(request, random, shouldStop) {
    const reason = variantFault(request);
    if (reason !== undefined) return { status: 'impossible', reason };
    const { width, level, technique, pattern } = request;
    const common = { box: pattern?.box ?? usualBox(width), level, symmetry: symmetryNamed(request.symmetry) };
    const variant = variantNamed(request.variant);
    return variant
      ? generateVariant({ ...common, variant }, random, shouldStop)
      : generateSudoku({ ...common, technique, pattern: pattern && givenCells(pattern) }, random, shouldStop);
  },
};

function sizeFault({ width, height }: Size): string | undefined {
  if (width === height && SIZES.includes(width)) return undefined;
  return `The size ${width === height ? width : `${width}×${height}`} is not supported. A Sudoku has ${SIZE_LIST} cells a side.`;
}

function symmetryFault({ width, symmetry: name, pattern }: Request<Sudoku>): string | undefined {
  if (name === undefined) return undefined;
  const symmetry = symmetryNamed(name);
  if (!symmetry) {
    const ids = SYMMETRIES.map(({ id }) => id);
    return `There is no symmetry ${excerpt(name)}. Choose ${listed(ids, 'or')}.`;
  }
  const missing = pattern && missingPartners(symmetry, pattern);
  return missing?.length
    ? `The pattern does not have the symmetry ${name}: it lacks ${cellNames({ width }, missing)}.`
    : undefined;
}

/** The least share of its cells that an easy puzzle gives, so that there are several singles to find at any time. */
const EASY_SHARE = 0.44;

/** Exchanges in a row that may bring nothing nearer before a new solution is drawn. */
const MOST_IDLE_EXCHANGES = 60;

/** A classic puzzle with one solution, as requested. Which one follows from `random` alone. */
export function generateSudoku(request: SudokuRequest, random: Random, shouldStop: ShouldStop): Generation<Sudoku> {
  const { technique, pattern, symmetry = HALF_TURN } = request;
  const geometry = geometryOf(request);
  const reason = (pattern && whyNeverUnique(geometry, pattern)) ?? whyImpossible(request);
  if (reason !== undefined) return { status: 'impossible', reason };

  const level = levelOf(request);
  const groups = pattern ? [] : groupsOf(symmetry, geometry.size);
  const attempt = level === 'easy' ? easyPuzzle : hillClimb;
  return retryUntilMade((isLate) => {
    const goal = technique
      ? practiceGoal(geometry, groups, technique, level, isLate)
      : levelGoal(geometry, level, isLate);
    if (pattern) return fillPattern(geometry, pattern, level, goal, random, isLate);
    return () => attempt(geometry, groups, goal, random, isLate);
  }, shouldStop);
}

/** Leaves plenty of givens, and adds more for as long as the puzzle is too hard. */
function easyPuzzle(
  geometry: Geometry,
  groups: readonly Group[],
  goal: Goal,
  random: Random,
  shouldStop: ShouldStop,
): Generated<Sudoku> | undefined {
  const solution = randomSolution(geometry, random);
  const evaluate = goal(solution);
  const isEasy = (givens: Givens) =>
    givens.filter((digit) => digit !== 0).length >= EASY_SHARE * givens.length && isUnique(geometry, givens, 0);
  let givens = removeGivens(solution, groups, isEasy, random, shouldStop);
  for (const group of shuffled(emptyGroups(givens, groups), random)) {
    const evaluation = evaluate(givens);
    if (evaluation.status === 'made') return evaluation;
    if (shouldStop()) break;
    givens = withCells(givens, group, solution);
  }
  return undefined;
}

/**
 * Starts from as few givens as singles can solve, and improves on the nearest miss by exchanges: a few groups go back
 * in, and then as many others go as can, with a look at the puzzle after each.
 */
function hillClimb(
  geometry: Geometry,
  groups: readonly Group[],
  goal: Goal,
  random: Random,
  shouldStop: ShouldStop,
): Generated<Sudoku> | undefined {
  const guesses = mostGuesses(geometry);
  const solution = randomSolution(geometry, random);
  const evaluate = goal(solution);
  const start = removeGivens(solution, groups, (givens) => isUnique(geometry, givens, 0), random, shouldStop);
  const first = evaluate(start);
  if (first.status === 'made') return first;

  let best = { givens: start, score: first.score };
  for (let idle = 0; idle < MOST_IDLE_EXCHANGES; idle++) {
    const added = shuffled(emptyGroups(best.givens, groups), random).slice(0, 1 + random(3));
    let givens = withCells(best.givens, added.flat(), solution);
    for (const group of shuffled(givenGroups(best.givens, groups), random)) {
      if (shouldStop()) return undefined;
      const fewer = withoutCells(givens, group);
      if (!isUnique(geometry, fewer, guesses)) continue;
      const evaluation = evaluate(fewer);
      if (evaluation.status === 'made') return evaluation;
      const { score } = evaluation;
      if (score === TOO_HARD) continue;
      givens = fewer;
      if (score > best.score) idle = 0;
      if (score >= best.score) best = { givens, score };
    }
  }
  return undefined;
}
