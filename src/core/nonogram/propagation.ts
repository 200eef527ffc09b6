import type { ShouldStop } from '../time-limit';
import type { ValueSet } from '../value-set';
import { cellAt, clueAt, isRow, lineOf, type Nonogram } from './board';
import { solveLine } from './line-solver';

/** A line that told something new: its cells before and after it was solved. */
export interface Inference {
  readonly unit: number;
  readonly before: readonly ValueSet[];
  readonly after: readonly ValueSet[];
}

export type Propagation =
  | { readonly status: 'settled' | 'stopped' }
  /** No arrangement of this unit's clue fits its cells. */
  | { readonly status: 'broken'; readonly unit: number };

/**
 * Solves the given lines, and then each line that crosses a changed cell, until nothing changes. `cells` is narrowed
 * in place. The order is breadth first, so a contradiction is met by a short route.
 */
export function propagate(
  puzzle: Nonogram,
  cells: ValueSet[],
  units: readonly number[],
  shouldStop: ShouldStop,
  onInference?: (inference: Inference) => void,
): Propagation {
  // A set is iterated in the order of insertion, and takes new members meanwhile: a queue without repeats.
  const waiting = new Set(units);
  for (const unit of waiting) {
    if (shouldStop()) return { status: 'stopped' };
    waiting.delete(unit);
    const before = lineOf(puzzle, unit, cells);
    const after = solveLine(clueAt(puzzle, unit), before)?.cells;
    if (!after) return { status: 'broken', unit };
    let changed = false;
    for (let place = 0; place < after.length; place++) {
      if (after[place] === before[place]) continue;
      cells[cellAt(puzzle, unit, place)] = after[place];
      waiting.add(isRow(puzzle, unit) ? puzzle.height + place : place);
      changed = true;
    }
    if (changed) onInference?.({ unit, before, after });
  }
  return { status: 'settled' };
}
