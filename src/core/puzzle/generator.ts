// How hard a puzzle is, and the making of new ones.
import { first } from '../lists';
import type { Random } from '../random';
import { capitalised } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import type { Grid, Size } from './grid';
import { moveOf, type Step } from './step';

/** How hard a puzzle is, easiest first. */
export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert', 'extreme'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Rating {
  readonly level: Difficulty;
  /** The id of the hardest technique that the puzzle needs. */
  readonly hardest: string;
  /** That step as a person calls it, where it is to be shown. */
  readonly hardestName?: string;
  /** A finer measure, where the kind has a scale. */
  readonly rating?: number;
}

/** A rating names its own hardest step where no one technique is known to be needed. */
export const hardestNameOf = (
  { hardest, hardestName }: Rating,
  techniques: readonly { readonly id: string; readonly name: string }[],
): string => hardestName ?? techniques.find(({ id }) => id === hardest)?.name ?? hardest;

/** "Hard Sudoku 3". A variant stands in for its kind: "Hard Killer Sudoku 3". */
export const generatedTitle = (kind: { readonly name: string }, level: Difficulty, number: number): string =>
  `${capitalised(level)} ${capitalised(kind.name)} ${number}`;

/** Other rules with which a kind's puzzles can be made. */
export interface Variant {
  readonly id: string;
  /** What such a puzzle is called: "Killer Sudoku". */
  readonly name: string;
  /** Its rule in a few words. */
  readonly summary: string;
}

export interface Request<Puzzle = Grid> extends Size {
  readonly level?: Difficulty;
  /** The id of one of the generator's `variants`. */
  readonly variant?: string;
  /** The id of a technique that the hints are to need on their way to the solution. */
  readonly technique?: string;
  /** The name of a symmetry that the puzzle is to have. */
  readonly symmetry?: string;
  /** A puzzle whose layout the new one is to have. */
  readonly pattern?: Puzzle;
}

/** `line` counts from 1. */
export type PatternReading<Puzzle> = { readonly pattern: Puzzle } | { readonly line: number; readonly error: string };

export interface Generator<Puzzle> {
  readonly usualSide: number;
  /** The line that a file needs between two puzzles. */
  readonly separator?: string;
  /** There if a request may name a variant. */
  readonly variants?: readonly Variant[];
  /** There if a request may name a symmetry. */
  readonly symmetries?: readonly string[];
  /** There if a request may have a pattern. It gives nothing for a text that is to be read as a puzzle instead. */
  readPattern?(text: string, side?: number): PatternReading<Puzzle> | undefined;
  /** Why the request makes no sense, as a sentence: there is no puzzle of its size, for example. */
  requestFault(request: Request<Puzzle>): string | undefined;
  /** What to do when time has run out, where there is more to say than to try again. */
  advice?(request: Request<Puzzle>): string | undefined;
  generate(request: Request<Puzzle>, random: Random, shouldStop: ShouldStop): Generation<Puzzle>;
}

export interface Generated<Puzzle> {
  readonly status: 'made';
  readonly puzzle: Puzzle;
  /** The board whose next hint is the technique that was asked for. Without one, the puzzle itself. */
  readonly position: Puzzle;
  readonly rating: Rating;
}

/** What comes of asking a generator for a puzzle. */
export type Generation<Puzzle> =
  Generated<Puzzle> | { readonly status: 'impossible'; readonly reason: string } | { readonly status: 'out-of-time' };

/** Repeats the attempt that `prepare` gives until it has a result. `shouldStop` decides whether there is a result, never which. */
export function retryUntilMade<Puzzle>(
  prepare: (shouldStop: ShouldStop) => () => Generation<Puzzle> | undefined,
  shouldStop: ShouldStop,
): Generation<Puzzle> {
  let stopped = false;
  const isLate = () => (stopped ||= shouldStop());
  const attempt = prepare(isLate);
  let made: Generation<Puzzle> | undefined;
  while (!made && !isLate()) made = attempt();
  // Work that was cut short may have judged a puzzle differently.
  return made && !isLate() ? made : { status: 'out-of-time' };
}

/** Follows the hints up to the first that uses the technique. */
export function boardNeeding<Puzzle>(
  technique: string,
  puzzle: Puzzle,
  steps: (board: Puzzle) => Iterable<Step>,
  apply: (board: Puzzle, move: ReturnType<typeof moveOf>) => Puzzle,
): Puzzle | undefined {
  for (let board = puzzle; ;) {
    const step = first(steps(board));
    if (!step || step.technique === technique) return step && board;
    board = apply(board, moveOf(step));
  }
}
