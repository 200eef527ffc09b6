// What the makers of variants ask of the search and of the techniques. Every limit counts guesses, and never time.
import type { Difficulty, Generated, Rating } from '../../../puzzle/generator';
import type { Solution } from '../../../puzzle/verdict';
import { randomItem, type Random } from '../../../random';
import type { ShouldStop } from '../../../time-limit';
import { has, isSingle, only, sizeOf, valuesOf } from '../../../value-set';
import { emptyCells, type Sudoku } from '../../board';
import { CandidateGrid } from '../../candidate-grid';
import { rulesOf, type Ruled } from '../../constraints/compile';
import type { BoxShape } from '../../geometry';
import { solveUpTo } from '../../rating/variant';
import { depthFirst, Guesser } from '../../search/depth-first';
import { networkOf, type Stage } from '../../search/implied';
import type { Network } from '../../search/network';
import { Propagation } from '../../search/propagation';
import type { Symmetry } from '../../symmetry';
import { ALL_TECHNIQUES, levelNeeding } from '../../techniques/variants';
import type { Cells } from './cells';

/** What all the tries at one puzzle share. */
export interface Context {
  readonly box: BoxShape;
  readonly size: number;
  readonly level: Difficulty;
  /** Of the givens. */
  readonly symmetry: Symmetry;
  readonly random: Random;
  readonly shouldStop: ShouldStop;
}

/** Guesses where the search would, but a random digit. */
class RandomGuesser extends Guesser {
  constructor(
    network: Network,
    private readonly random: Random,
  ) {
    super(network);
  }

  override choose(state: Int32Array): boolean {
    if (!super.choose(state)) return false;
    this.digit = only(randomItem(valuesOf(state[this.cell]), this.random));
    return true;
  }
}

/** Rules that need more guesses than this have few solutions or none, and other rules cost less. */
const GUESSES_TO_FILL = 400;

/** A random full grid that keeps the rules, unless none is found soon. */
export function randomFilling(ruled: Ruled, random: Random): Solution | undefined {
  const network = networkOf(rulesOf(ruled), 'stated');
  const grid = new Propagation(network);
  if (!grid.start(network.allowed)) return undefined;
  let guesses = GUESSES_TO_FILL;
  for (const solution of depthFirst(grid, new RandomGuesser(network, random))) {
    if (solution || --guesses < 0) return solution;
  }
  return undefined;
}

function propagated(puzzle: Sudoku, stage: Stage): Propagation {
  const network = networkOf(rulesOf(puzzle), stage);
  const grid = new Propagation(network);
  grid.start(puzzle.cells.map(({ digit, candidates = network.allDigits }) => (digit === 0 ? candidates : only(digit))));
  return grid;
}

/** What the search makes of a puzzle. That takes a small part of the time of the techniques, and predicts their result. */
interface Survey {
  /** How many false candidates remain when nothing more follows without a guess. */
  readonly left: number;
  readonly guesses: number;
  /** It is `unknown` if the guesses ran out. */
  readonly status: 'unique' | 'multiple' | 'unknown';
  /** The cells in which two solutions differ, or else those that need a guess. */
  readonly open: Cells;
}

/** For a puzzle that has a solution. From the `derived` stage on, the search knows the 45 rule. */
export function survey(puzzle: Sudoku, stage: Stage, mostGuesses: number): Survey {
  const grid = propagated(puzzle, stage);
  const candidates = grid.candidates();
  const left = candidates.reduce((count, digits) => count + sizeOf(digits) - 1, 0);
  const cells = [...candidates.keys()];
  const open = cells.filter((cell) => !isSingle(candidates[cell]));
  if (left === 0 || mostGuesses === 0) return { left, guesses: 0, status: left === 0 ? 'unique' : 'unknown', open };

  let guesses = 0;
  let known: Solution | undefined;
  for (const solution of depthFirst(grid, new Guesser(grid.network))) {
    if (solution && known) {
      return { left, guesses, status: 'multiple', open: cells.filter((cell) => solution[cell] !== known?.[cell]) };
    }
    if (!solution && ++guesses > mostGuesses) return { left, guesses, status: 'unknown', open };
    known ??= solution;
  }
  return { left, guesses, status: 'unique', open };
}

const MOST_PROBES = 120;

/**
 * The share of the candidates that can be supposed without a contradiction in the search, from an even sample. The
 * higher it is, the less likely chains are to finish the puzzle, and this takes a hundredth of their time.
 */
export function toughnessOf(puzzle: Sudoku): number {
  const grid = propagated(puzzle, 'derived');
  const start = grid.state.slice();
  const all = grid
    .candidates()
    .flatMap((digits, cell) => (isSingle(digits) ? [] : valuesOf(digits).map((value) => ({ cell, value }))));
  const sample = all.filter((_, index) => index % Math.ceil(all.length / MOST_PROBES) === 0);
  // What follows from a supposition that survives will survive too.
  const known = puzzle.cells.map(() => 0);
  const surviving = sample.filter(({ cell, value }) => {
    if (has(known[cell], value)) return true;
    grid.state.set(start);
    if (!grid.keep(cell, only(value)) || !grid.propagate()) return false;
    grid.candidates().forEach((digits, each) => (known[each] |= isSingle(digits) ? digits : 0));
    return true;
  });
  return surviving.length / Math.max(sample.length, 1);
}

/** What the techniques up to a level make of a puzzle. */
interface Trial {
  /** Where they end. */
  readonly grid: CandidateGrid;
  /** There if they finish it. */
  readonly rating?: Rating;
  /** The cells that they leave empty. */
  readonly open: Cells;
  /** The place of the hardest of them among all techniques, easiest first. */
  readonly rank: number;
}

export function tryUpTo(puzzle: Sudoku, level: Difficulty, shouldStop: ShouldStop): Trial {
  const { grid, hardest } = solveUpTo(new CandidateGrid(puzzle), level, shouldStop);
  const open = emptyCells(grid.sudoku);
  const rating = open.length === 0 ? { level: levelNeeding(hardest), hardest: hardest.id } : undefined;
  return { grid, rating, open, rank: ALL_TECHNIQUES.indexOf(hardest) };
}

export const madeOf = (puzzle: Sudoku, rating: Rating): Generated<Sudoku> => ({
  status: 'made',
  puzzle,
  position: puzzle,
  rating,
});
