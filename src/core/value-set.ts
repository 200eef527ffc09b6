/** A set of small whole numbers (0 to 30), one bit each: Sudoku's digits, a nonogram's colours. */
export type ValueSet = number;

export const only = (value: number): ValueSet => 1 << value;

export const has = (set: ValueSet, value: number): boolean => (set & (1 << value)) !== 0;

export const isSingle = (set: ValueSet): boolean => set !== 0 && (set & (set - 1)) === 0;

/** The smallest value of a set that is not empty. */
export const lowest = (set: ValueSet): number => 31 - Math.clz32(set & -set);

/** The largest value of a set that is not empty. */
export const highest = (set: ValueSet): number => 31 - Math.clz32(set);

export function sizeOf(set: ValueSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function valuesOf(set: ValueSet): number[] {
  const values: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) values.push(lowest(rest));
  return values;
}

export const setOf = (values: readonly number[]): ValueSet => values.reduce((set, value) => set | only(value), 0);

export const unionOf = (sets: readonly ValueSet[]): ValueSet => sets.reduce((all, set) => all | set, 0);
