import type { ShouldStop } from '../time-limit';
import type { Rating } from './kind';

export interface Made<Puzzle> {
  readonly status: 'made';
  readonly puzzle: Puzzle;
  /** The board whose next hint is the technique that was asked for. Without one, the puzzle itself. */
  readonly position: Puzzle;
  readonly rating: Rating;
}

/** What comes of asking a generator for a puzzle. */
export type Composition<Puzzle> =
  Made<Puzzle> | { readonly status: 'impossible'; readonly reason: string } | { readonly status: 'out-of-time' };

/** Repeats the attempt that `prepare` gives until it makes a puzzle. `shouldStop` decides whether there is a result, never which. */
export function firstMade<Puzzle>(
  prepare: (shouldStop: ShouldStop) => () => Made<Puzzle> | undefined,
  shouldStop: ShouldStop,
): Composition<Puzzle> {
  let stopped = false;
  const isLate = () => (stopped ||= shouldStop());
  const attempt = prepare(isLate);
  let made: Made<Puzzle> | undefined;
  while (!made && !isLate()) made = attempt();
  // Work that was cut short may have judged a puzzle differently.
  return made && !isLate() ? made : { status: 'out-of-time' };
}
