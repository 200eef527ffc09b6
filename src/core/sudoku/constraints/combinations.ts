import { range } from '../../lists';
import { highest, lowest, only, type ValueSet } from '../../value-set';

/** By a count and then a total: the sets of so many different digits that add up to it. */
export type Combinations = readonly (readonly (readonly ValueSet[])[])[];

export const totalOfHouse = (size: number): number => (size * (size + 1)) / 2;

const tables = new Map<number, Combinations>();

/** For every count up to `size`, and every total up to that of a house. */
export function combinationTable(size: number): Combinations {
  const known = tables.get(size);
  if (known) return known;
  const table = range(size + 1).map(() => range(totalOfHouse(size) + 1).map((): ValueSet[] => []));
  for (let digits = 0; digits < 2 << size; digits += 2) {
    let count = 0;
    let total = 0;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      count++;
      total += lowest(rest);
    }
    table[count][total].push(digits);
  }
  tables.set(size, table);
  return table;
}

/** The sets of `count` different digits that add up to `total`. */
export const combinationsOf = (count: number, total: number, size: number): readonly ValueSet[] =>
  count > size || total < 0 || total > totalOfHouse(size) ? [] : combinationTable(size)[count][total];

/** The same out of only some digits, in the order in which a person lists them. */
export function combinationsAmong(count: number, total: number, among: ValueSet): ValueSet[] {
  if (count === 0) return total === 0 ? [0] : [];
  const found: ValueSet[] = [];
  for (let rest = among; rest !== 0 && count * highest(rest) >= total;) {
    const digit = lowest(rest);
    if (count * digit > total) break;
    rest &= ~only(digit);
    for (const others of combinationsAmong(count - 1, total - digit, rest)) found.push(others | only(digit));
  }
  return found;
}
