import { ascending } from '../../lists';
import { isSingle } from '../../value-set';
import { cellAt, isRow, lengthOf, unitAcross, unitsOf, type Nonogram } from '../board';

/** Open cells and their lines, which share no line with the other open cells. Both lists ascend. */
export interface Part {
  readonly units: readonly number[];
  readonly cells: readonly number[];
}

/** Beyond so many open cells in one part, the slow techniques would take seconds, and they seldom find anything. */
export const LARGE_PART = 1500;

/** What happens in one part has no effect on another. The smallest comes first. */
export function partsOf(puzzle: Nonogram): Part[] {
  const parts: Part[] = [];
  const taken = new Set<number>();
  for (const start of unitsOf(puzzle)) {
    if (taken.has(start)) continue;
    const [units, cells] = [new Set([start]), [] as number[]];
    for (const unit of units) {
      taken.add(unit);
      for (let place = 0; place < lengthOf(puzzle, unit); place++) {
        const cell = cellAt(puzzle, unit, place);
        if (isSingle(puzzle.cells[cell])) continue;
        units.add(unitAcross(puzzle, unit, place));
        if (isRow(puzzle, unit)) cells.push(cell);
      }
    }
    if (cells.length > 0) parts.push({ units: ascending(units), cells: ascending(cells) });
  }
  return parts.sort((a, b) => a.cells.length - b.cells.length);
}
