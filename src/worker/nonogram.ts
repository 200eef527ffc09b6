import type { Nonogram } from '../core/nonogram/board';
import { makeUnique } from '../core/nonogram/fixes/make-unique';
import { dailyNonogram } from '../core/nonogram/generator/daily';
import { applyMove } from '../core/nonogram/moves';
import { rateNonogram } from '../core/nonogram/rating';
import { solve } from '../core/nonogram/search/solve';
import type { Difficulty } from '../core/puzzle/generator';
import type { Verdict } from '../core/puzzle/verdict';
import { within } from './progress';

export { nonogramDrills } from '../core/nonogram/drills';

export const nonogramJobs = {
  dailyNonogram,

  checkPicture(puzzle: Nonogram, ms: number): { status: Verdict['status']; level?: Difficulty } {
    const shouldStop = within(ms);
    const { status } = solve(puzzle, shouldStop);
    return { status, level: status === 'unique' ? rateNonogram(puzzle, shouldStop)?.level : undefined };
  },

  /** The puzzle with its goal made unique, and how many cells that changed. */
  makeNonogramUnique(puzzle: Nonogram, ms: number): { puzzle: Nonogram; changes: number } | undefined {
    const changes = puzzle.goal && makeUnique(puzzle, puzzle.goal, within(ms));
    if (!puzzle.goal || !changes) return undefined;
    const goal = [...puzzle.goal];
    for (const { cell, value } of changes) goal[cell] = value;
    return { puzzle: applyMove(puzzle, { type: 'redraw', width: puzzle.width, goal }), changes: changes.length };
  },
};
