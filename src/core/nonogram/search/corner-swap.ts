import type { Size } from '../../puzzle/grid';
import type { Solution } from '../../puzzle/verdict';
import { has, type ValueSet } from '../../value-set';
import { BACKGROUND } from '../clue';

/**
 * Two opposite corners of a rectangle that have one colour, and the other two, which are empty. Exchanging them slides
 * a block along in each of the four lines, and so keeps every clue. This is the commonest ambiguity.
 */
export type Swap = readonly [inked: number, inked: number, empty: number, empty: number];

/** The swaps that empty this cell of a solution. */
export function swapsAt(size: Size, solution: Solution, cell: number): Swap[] {
  const swaps: Swap[] = [];
  if (solution[cell] === BACKGROUND) return swaps;
  const beside = slideTargets(size, solution, cell, true);
  for (const below of beside.length > 0 ? slideTargets(size, solution, cell, false) : []) {
    for (const across of beside) {
      const opposite = below + across - cell;
      if (solution[opposite] !== solution[cell] || !slideTargets(size, solution, opposite, true).includes(below)) {
        continue;
      }
      if (slideTargets(size, solution, opposite, false).includes(across)) swaps.push([cell, opposite, across, below]);
    }
  }
  return swaps;
}

export const isAllowed = (swap: Swap, solution: Solution, allowed: readonly ValueSet[]): boolean =>
  swap.every((corner) => has(allowed[corner], BACKGROUND) && has(allowed[corner], solution[swap[0]]));

export function applySwap(values: number[], [one, other, ...empty]: Swap): void {
  for (const cell of empty) values[cell] = values[one];
  values[one] = values[other] = BACKGROUND;
}

/** A second solution that is one swap away, within what `allowed` leaves open. */
export function swapCorners(size: Size, solution: Solution, allowed: readonly ValueSet[]): Solution | undefined {
  for (let cell = 0; cell < solution.length; cell++) {
    if (!has(allowed[cell], BACKGROUND)) continue;
    const swap = swapsAt(size, solution, cell).find((each) => isAllowed(each, solution, allowed));
    if (!swap) continue;
    const other = [...solution];
    applySwap(other, swap);
    return other;
  }
  return undefined;
}

/** The empty cells to which the end of a block can move: just past its other end or, if it is all of it, further. */
function slideTargets({ width, height }: Size, solution: Solution, cell: number, isInRow: boolean): number[] {
  const step = isInRow ? 1 : width;
  const first = isInRow ? cell - (cell % width) : 0;
  const end = isInRow ? first + width : width * height;
  const valueAt = (at: number) => (at >= first && at < end ? solution[at] : -1);
  const colour = solution[cell];
  const found: number[] = [];
  for (let stride = -step; stride <= step; stride += 2 * step) {
    if (valueAt(cell - stride) === colour) continue;
    let target = cell + stride;
    const isAlone = valueAt(target) !== colour;
    while (valueAt(target) === colour) target += stride;
    for (; valueAt(target) === BACKGROUND && valueAt(target + stride) !== colour; target += stride) {
      found.push(target);
      if (!isAlone) break;
    }
  }
  return found;
}
