import { stopAfter, type ShouldStop } from '../core/time-limit';

/** A job's time limit, counted from now. */
export const within = (ms: number): ShouldStop => stopAfter(ms, () => performance.now());
