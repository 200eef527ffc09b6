// Finds digits for givens whose places are fixed. Random digits hardly ever make a puzzle, so this is simulated
// annealing: it changes a digit at a time, and prefers the changes that leave fewer solutions.
import { chunks, range } from '../../lists';
import { DIFFICULTIES, type Difficulty, type Generation } from '../../puzzle/generator';
import { randomItem, type Random } from '../../random';
import { capitalised, counted, listed } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { only, sizeOf, valuesOf } from '../../value-set';
import type { Sudoku } from '../board';
import type { Geometry } from '../geometry';
import { afterGuesses, followSingles } from '../search/backtracking';
import { searchDepthFirst } from '../search/solve';
import { candidatesFrom, isUnique, mostGuesses, randomSolution, withCells, withoutCells, type Givens } from './givens';
import type { Goal } from './goal';

/** The fewest givens of a puzzle with one solution, where an exhaustive search has found that. */
const LEAST_GIVENS: Partial<Record<number, number>> = { 4: 4, 6: 8, 9: 17 };

/** Why no digits can give the pattern exactly one solution, as a sentence, where that is certain. */
export function whyNeverUnique({ size, box }: Geometry, pattern: readonly number[]): string | undefined {
  // Two digits that are not given could be swapped.
  const least = LEAST_GIVENS[size] ?? size - 1;
  if (pattern.length < least) {
    return `The pattern has ${counted(pattern.length, 'cell')}. A ${size}×${size} Sudoku needs at least ${least} givens to have one solution.`;
  }
  const directions = [
    { lines: 'rows', perBox: box.rows, used: pattern.map((cell) => Math.floor(cell / size)) },
    { lines: 'columns', perBox: box.columns, used: pattern.map((cell) => cell % size) },
  ];
  for (const { lines, perBox, used } of directions) {
    for (const band of chunks(range(size), perBox)) {
      const empty = band.filter((line) => !used.includes(line)).map((line) => String(line + 1));
      if (empty.length < 2) continue;
      const way = empty.length > 2 ? 'Add cells until at most one of them is empty.' : 'Add a cell to one of them.';
      return `${capitalised(lines)} ${listed(empty)} are empty and cross the same boxes, so swapping them always gives a second solution. ${way}`;
    }
  }
  return undefined;
}

/** Solutions are counted this far. On a large grid that takes too long, and the open candidates alone lead the way. */
const MOST_COUNTED = { small: 200, large: 2 };

/** By how much, on average, a change may raise the logarithm of what is being lowered. */
const TEMPERATURE = { candidates: 1, solutions: 0.5 };

/** A run ends after this many changes without progress, for each cell of the pattern and each digit. */
const IDLE_CHANGES = 8;

/** The search gives up when its runs, times the fewest solutions that they have left, pass this: early if it is far off. */
const MOST_FAILURE = 2000;

/** It also gives up on a hard level after this many changes, if the simplest logic has solved every puzzle so far. */
const MOST_SIMPLE_CHANGES = 500_000;

interface State {
  readonly givens: Givens;
  /** How many solutions they leave, as far as those are counted. */
  readonly solutions: number;
  /** The logarithm of the number of ways to choose a candidate in each cell, after singles. */
  readonly openness: number;
}

/** Gives the function that makes one run from fresh digits. A run has no result while another one is worth trying. */
export function fillPattern(
  geometry: Geometry,
  pattern: readonly number[],
  level: Difficulty | undefined,
  goal: Goal,
  random: Random,
  shouldStop: ShouldStop,
): () => Generation<Sudoku> | undefined {
  const mostCounted = MOST_COUNTED[geometry.size > 9 ? 'large' : 'small'];
  const needsGuess = level && DIFFICULTIES.indexOf(level) > DIFFICULTIES.indexOf('medium');
  let [runs, changes, fewest, sawHardPuzzle] = [0, 0, mostCounted, false];

  /** How much worse the next state may be. */
  const tolerance = (temperature: number) => -temperature * Math.log((1 + random(1e6)) / 1e6);

  function solutionsOf(givens: Givens, most: number) {
    const guesses = mostGuesses(geometry) + most * geometry.cells.length;
    return searchDepthFirst(geometry, candidatesFrom(geometry, givens), afterGuesses(guesses), most);
  }

  function opennessOf(givens: Givens): number {
    const candidates = candidatesFrom(geometry, givens);
    if (!followSingles(geometry, candidates, [...pattern])) return Infinity;
    return candidates.reduce((sum, digits) => sum + Math.log(sizeOf(digits)), 0);
  }

  /** With another digit in one cell. As many as `others` further cells take the digits of a solution that this leaves. */
  function changed(givens: Givens, others: number): Givens | undefined {
    const [cell, ...freed] = new Set(range(1 + others).map(() => randomItem(pattern, random)));
    const rest = withoutCells(givens, freed);
    const taken = geometry.peers[cell].reduce((digits, peer) => digits | only(rest[peer]), only(givens[cell]));
    const digits = valuesOf(geometry.allDigits & ~taken);
    if (digits.length === 0) return undefined;
    const next = rest.with(cell, randomItem(digits, random));
    if (freed.length === 0) return next;
    const solution = solutionsOf(next, 1).found.at(0);
    return solution && withCells(next, freed, solution);
  }

  /** The state of the new givens, or the old state if they are too much worse, or nothing if they have no solution. */
  function nextState(state: State, givens: Givens): State | undefined {
    const isCounted = state.solutions < mostCounted;
    const openness = isCounted ? 0 : opennessOf(givens);
    if (openness === Infinity) return undefined;
    if (!isCounted && openness > state.openness + tolerance(TEMPERATURE.candidates)) return state;
    const tooMany = Math.floor(state.solutions * Math.exp(tolerance(TEMPERATURE.solutions))) + 1;
    const most = Math.min(tooMany, mostCounted);
    const { found, stopped } = solutionsOf(givens, most);
    if (found.length === 0) return undefined;
    const solutions = stopped ? most : found.length;
    return isCounted && solutions === most ? state : { givens, solutions, openness };
  }

  function run(): Generation<Sudoku> | undefined {
    const solution = randomSolution(geometry, random);
    const evaluate = goal(solution);
    const start = withCells(
      solution.map(() => 0),
      pattern,
      solution,
    );
    const first = { givens: start, solutions: mostCounted, openness: Infinity };
    let state = nextState(first, start) ?? first;
    let best = state;
    const seen = new Set<string>();
    // The more cells a pattern has, the more of them must change together. Dead ends in a row show how many.
    for (let idle = 0, deadEnds = 0; idle < IDLE_CHANGES * pattern.length * geometry.size && !shouldStop(); idle++) {
      const { givens, solutions, openness } = state;
      fewest = Math.min(fewest, solutions);
      if (solutions < best.solutions || (solutions === mostCounted && openness < best.openness)) {
        [best, idle] = [state, 0];
      }
      if (solutions === 1 && !seen.has(givens.join())) {
        seen.add(givens.join());
        // A puzzle that needs no guess is medium at most, and this test is far quicker than a rating.
        const isSimple = isUnique(geometry, givens, 0);
        sawHardPuzzle ||= !isSimple;
        const evaluation = needsGuess && isSimple ? undefined : evaluate(givens);
        if (evaluation?.status === 'made') return evaluation;
      }
      const candidate = changed(givens, random(1 + (deadEnds >> 3)));
      const next = candidate && nextState(state, candidate);
      deadEnds = next ? 0 : deadEnds + 1;
      state = next ?? state;
      changes++;
    }
    return undefined;
  }

  function whyHopeless(): string | undefined {
    if (fewest > 1 && runs * fewest > MOST_FAILURE) {
      const count = fewest < mostCounted ? fewest : `at least ${fewest}`;
      return `No digits were found that give this pattern one solution. The best left ${count} solutions. Add cells where the pattern is emptiest.`;
    }
    if (fewest === 1 && needsGuess && !sawHardPuzzle && changes > MOST_SIMPLE_CHANGES) {
      return `No ${level} puzzle was found: with these cells, all were easy or medium. Remove some cells, or choose an easier level.`;
    }
    return undefined;
  }

  return () => {
    runs++;
    const reason = whyHopeless();
    return reason === undefined ? run() : { status: 'impossible', reason };
  };
}
