// Which puzzles a day has.

export const SLOTS = ['easy', 'medium', 'hard', 'variant', 'nonogram', 'fifteen'] as const;

/** One of a day's six puzzles. */
export type Slot = (typeof SLOTS)[number];
