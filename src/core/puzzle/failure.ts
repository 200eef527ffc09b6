import type { Problem } from './problem';

/** More would only bury the first. */
export const MOST_PROBLEMS = 50;

/** What a reader gives in the place of a puzzle. */
export const failure = (...problems: Problem[]) => ({ ok: false, problems }) as const;
