import type { ShouldStop } from '../../time-limit';
import type { ValueSet } from '../../value-set';
import { cellAt, clueAt, lineOf, unitAcross, type Nonogram } from '../board';
import type { Propagation } from './line-grid';
import { solveLine } from './line-solver';

/**
 * Solves the given lines, and then each line that crosses a changed cell, until nothing changes. `cells` is narrowed
 * in place. It needs no setting up, so for a few lines it is quicker than a `LineGrid`.
 */
export function propagate(
  puzzle: Nonogram,
  cells: ValueSet[],
  units: readonly number[],
  shouldStop: ShouldStop,
): Propagation {
  // A set is iterated in the order of insertion, and takes new members meanwhile: a queue without repeats.
  const waiting = new Set(units);
  for (const unit of waiting) {
    if (shouldStop()) return 'stopped';
    waiting.delete(unit);
    const before = lineOf(puzzle, unit, cells);
    const after = solveLine(clueAt(puzzle, unit), before)?.cells;
    if (!after) return 'broken';
    for (let place = 0; place < after.length; place++) {
      if (after[place] === before[place]) continue;
      cells[cellAt(puzzle, unit, place)] = after[place];
      waiting.add(unitAcross(puzzle, unit, place));
    }
  }
  return 'settled';
}
