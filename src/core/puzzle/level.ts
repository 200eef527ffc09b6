/** How hard a puzzle is, easiest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'extreme'] as const;

export type Level = (typeof LEVELS)[number];
