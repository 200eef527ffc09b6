import { ascending } from '../../lists';
import { has, only, valuesOf, type ValueSet } from '../../value-set';

/** Cells that must differ, but have fewer digits between them than they number. */
interface HallSet {
  readonly cells: readonly number[];
  readonly digits: ValueSet;
}

/**
 * Tries to give each of the cells a digit of its own, by augmenting paths. Search would take exponential time to
 * find out that it cannot be done.
 */
export function hallSetIn(cells: readonly number[], candidates: readonly ValueSet[]): HallSet | undefined {
  const holders = new Map<number, number>();
  let tried: ValueSet = 0;

  function assign(cell: number): boolean {
    for (const digit of valuesOf(candidates[cell])) {
      if (has(tried, digit)) continue;
      tried |= only(digit);
      const holder = holders.get(digit);
      if (holder !== undefined && !assign(holder)) continue;
      holders.set(digit, cell);
      return true;
    }
    return false;
  }

  for (const cell of cells) {
    tried = 0;
    if (assign(cell)) continue;
    const others = valuesOf(tried).flatMap((digit) => holders.get(digit) ?? []);
    return { cells: ascending([cell, ...others]), digits: tried };
  }
  return undefined;
}
