import { performance } from 'node:perf_hooks';
import { stopAfter, type ShouldStop } from '../core/time-limit';
import { endIfOutputClosed } from './output';

/** How often a thread that is busy with a puzzle attends to the rest of its batch. */
const CHORE_INTERVAL_MS = 2;

let chore: ((now: number) => void) | undefined;
let choreDue = 0;
let choresMs = 0;

/**
 * The time in milliseconds by which puzzles are measured and limited. All slow work looks at it often, so this is also
 * where a chore runs. It stands still meanwhile: a slow reader of the output must not use up a puzzle's time.
 */
export function workTime(): number {
  const now = performance.now();
  endIfOutputClosed(now);
  const time = now - choresMs;
  if (chore && time >= choreDue) {
    choreDue = time + CHORE_INTERVAL_MS;
    chore(time);
    choresMs += performance.now() - now;
  }
  return time;
}

/** Does `work`, and `between` now and then while it lasts. That interrupts a search, so it must not itself search or read. */
export function withChore<Result>(between: typeof chore, work: () => Result): Result {
  chore = between;
  try {
    return work();
  } finally {
    chore = undefined;
  }
}

/** Starts a puzzle's clock. All the work on that puzzle is to share it. */
export const timeLimit = (seconds: number): ShouldStop => stopAfter(seconds * 1000, workTime);

/** A shorter limit for one part of the work, which also ends when the puzzle's `limit` does. */
export function partOf(limit: ShouldStop, seconds: number): ShouldStop {
  const part = timeLimit(seconds);
  return () => part() || limit();
}

/** Milliseconds since the `workTime` of `start`, to the microsecond. */
export const msSince = (start: number): number => Math.round((workTime() - start) * 1000) / 1000;
