import type { Nonogram } from '../core/nonogram/board';
import { composeNonogram, type NonogramRequest } from '../core/nonogram/generator';
import { makeUnique } from '../core/nonogram/mending/make-unique';
import { applyMove } from '../core/nonogram/moves';
import { rateNonogram } from '../core/nonogram/rating';
import { solve } from '../core/nonogram/search/solve';
import type { Composition } from '../core/puzzle/composition';
import type { Level } from '../core/puzzle/level';
import type { Verdict } from '../core/puzzle/verdict';
import { seededRandom } from '../core/random';
import { within } from './within';

export const nonogramJobs = {
  composeNonogram: (request: NonogramRequest, seed: number, ms: number): Composition<Nonogram> =>
    composeNonogram(request, seededRandom(seed), within(ms)),

  appraiseNonogram(puzzle: Nonogram, ms: number): { status: Verdict['status']; level?: Level } {
    const shouldStop = within(ms);
    const { status } = solve(puzzle, shouldStop);
    return { status, level: status === 'unique' ? rateNonogram(puzzle, shouldStop)?.level : undefined };
  },

  /** The puzzle with its goal made unique, and how many cells that changed. */
  mendNonogram(puzzle: Nonogram, ms: number): { puzzle: Nonogram; changes: number } | undefined {
    const changes = puzzle.goal && makeUnique(puzzle, puzzle.goal, within(ms));
    if (!puzzle.goal || !changes) return undefined;
    const goal = [...puzzle.goal];
    for (const { cell, value } of changes) goal[cell] = value;
    return { puzzle: applyMove(puzzle, { type: 'redraw', width: puzzle.width, goal }), changes: changes.length };
  },
};
