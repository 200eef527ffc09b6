import { first } from '../../lists';
import { moveOf } from '../../puzzle/step';
import type { ShouldStop } from '../../time-limit';
import { candidatesOf, emptyCells, type Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import { applyMove } from '../moves';
import { sudokuSteps, TECHNIQUES } from '../techniques';
import { rankOf } from './request';

/** What the techniques up to a rank make of a puzzle. */
export interface Survey {
  /** The ranks of those that were needed. */
  readonly needed: ReadonlySet<number>;
  readonly solved: boolean;
}

/**
 * A quick forecast of the hints. It takes all the deductions of the easiest technique at once and words none of them,
 * which nearly always leads to the same sticking points.
 */
export function survey(puzzle: Sudoku, lastRank: number, shouldStop: ShouldStop): Survey {
  const needed = new Set<number>();
  let grid = new CandidateGrid(puzzle);
  for (let rank = 0; rank <= lastRank && !shouldStop(); rank++) {
    const deductions = [...TECHNIQUES[rank].find(grid, shouldStop)];
    if (deductions.length === 0) continue;
    needed.add(rank);
    grid = grid.after(
      deductions.flatMap(({ place = [] }) => place),
      deductions.flatMap(({ eliminate = [] }) => eliminate),
    );
    if (grid.candidates.every((digits) => digits === 0)) return { needed, solved: true };
    rank = -1;
  }
  return { needed, solved: false };
}

/** The first board on the hints' path whose hint is this technique. Beyond singles, all its candidates are written. */
export function positionFor(puzzle: Sudoku, technique: string, shouldStop: ShouldStop): Sudoku | undefined {
  for (let board = puzzle; ;) {
    const step = first(sudokuSteps(board, { shouldStop, unique: true }));
    if (!step) return undefined;
    if (step.technique === technique)
      return rankOf(technique) > rankOf('hidden-single') ? withCandidates(board) : board;
    board = applyMove(board, moveOf(step));
  }
}

function withCandidates(board: Sudoku): Sudoku {
  const candidates = candidatesOf(board);
  const lists = emptyCells(board).map((cell) => ({ cell, digits: candidates[cell] }));
  return applyMove(board, { type: 'candidates', lists });
}
