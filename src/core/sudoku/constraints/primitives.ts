// Every clue compiles to these few primitives. Search, conflicts and hints read them, and know no clue by its type.
import { range } from '../../lists';
import { highest, isSingle, lowest, only, setOf, valuesOf, type ValueSet } from '../../value-set';
import type { CellPair } from './layout';

/** By cell: the digits that can still go there. A filled cell has its own digit. It may be a typed array. */
export type Candidates = Record<number, ValueSet>;

/** No digit repeats. A house has as many cells as a row, so it also holds every digit. */
interface Distinct {
  readonly kind: 'house' | 'peers';
  readonly cells: readonly number[];
  /** "window 2", where it is only a part of its clue. */
  readonly name?: string;
  /** "a knight's move away", where "in" and its name would not do. */
  readonly where?: string;
}

interface Limit {
  /** Ends the sentence "The white dot at r1c1 needs …". */
  readonly needs: string;
}

interface Allowed extends Limit {
  readonly kind: 'allowed';
  readonly cells: readonly [number];
  readonly digits: ValueSet;
}

interface Pair extends Limit {
  readonly kind: 'pair';
  /** Two different cells. */
  readonly cells: CellPair;
  /** `supports[side][digit]`: the digits that the other cell can have when `cells[side]` has this one. */
  readonly supports: readonly [readonly ValueSet[], readonly ValueSet[]];
}

/** The digits, each times its weight, add up to the total. No cell is listed twice, and no weight is 0. */
export interface Sum {
  readonly kind: 'sum';
  readonly cells: readonly number[];
  readonly weights: readonly number[];
  readonly total: number;
}

/** One way in which a clue can hold. */
export interface Case {
  /** By place in the clue's cells: the digits that can go there. */
  readonly digits: readonly ValueSet[];
  /** Each of these digits is in some cell. */
  readonly holds: ValueSet;
}

export interface Propagator extends Limit {
  readonly kind: 'propagator';
  /** All that it reads and changes. */
  readonly cells: readonly number[];
  /**
   * Removes candidates in place, and says whether the clue can still hold. It never removes a digit of a solution, keeps
   * no state, and is exact once each cell has one candidate. A second call may remove more.
   */
  readonly narrow: (candidates: Candidates) => boolean;
  /** Where it is given, the clue holds just if one of these does. A search can then do better than to call `narrow`. */
  readonly cases?: readonly Case[];
}

export type Primitive = Distinct | Allowed | Pair | Sum | Propagator;

export const digitsOf = (size: number): number[] => range(size).map((index) => index + 1);

/** The digits from `low` to `high`, both included. */
export function digitRange(low: number, high: number): ValueSet {
  const [from, to] = [Math.max(low, 1), Math.min(high, 29)];
  return from > to ? 0 : only(to + 1) - only(from);
}

/** Each set of `length` consecutive digits. */
export const runsOf = (length: number, size: number): ValueSet[] =>
  digitsOf(size - length + 1).map((low) => digitRange(low, low + length - 1));

export function distinct(cells: readonly number[], size: number, words?: Pick<Distinct, 'name' | 'where'>): Primitive {
  return { kind: cells.length === size ? 'house' : 'peers', cells, ...words };
}

export function allowed(cell: number, size: number, needs: string, holds: (digit: number) => boolean): Primitive {
  return { kind: 'allowed', cells: [cell], needs, digits: setOf(digitsOf(size).filter(holds)) };
}

/** One relation on each of these pairs. A line that crosses itself can pair a cell with itself. */
export function related(
  pairs: readonly CellPair[],
  size: number,
  needs: string,
  holds: (first: number, second: number) => boolean,
): Primitive[] {
  const supports: [ValueSet[], ValueSet[]] = [[], []];
  for (let digit = 0; digit <= size; digit++) for (const side of supports) side.push(0);
  for (let first = 1; first <= size; first++) {
    for (let second = 1; second <= size; second++) {
      if (!holds(first, second)) continue;
      supports[0][first] |= only(second);
      supports[1][second] |= only(first);
    }
  }
  return pairs.map((cells) =>
    cells[0] === cells[1]
      ? allowed(cells[0], size, needs, (digit) => holds(digit, digit))
      : { kind: 'pair', cells, needs, supports },
  );
}

/** A cell that is listed twice counts twice. */
export function sum(cells: readonly number[], total: number, weights: readonly number[] = cells.map(() => 1)): Sum {
  const merged = new Map<number, number>();
  cells.forEach((cell, index) => merged.set(cell, (merged.get(cell) ?? 0) + weights[index]));
  const terms = [...merged].filter(([, weight]) => weight !== 0);
  return { kind: 'sum', cells: terms.map(([cell]) => cell), weights: terms.map(([, weight]) => weight), total };
}

/** Two sets of cells have the same total. */
export function balance(left: readonly number[], right: readonly number[], leftWeights = left.map(() => 1)): Sum {
  return sum([...left, ...right], 0, [...leftWeights, ...right.map(() => -1)]);
}

/** A cell of a sum, seen from the side where its weight is above 0. */
export interface Term {
  readonly cell: number;
  /** Among the cells of the sum. */
  readonly place: number;
  readonly weight: number;
}

/** The terms that are added, for the sign 1, or those that are taken away, for -1. */
export const termsOf = ({ cells, weights }: Pick<Sum, 'cells' | 'weights'>, sign: number): Term[] =>
  cells.map((cell, place) => ({ cell, place, weight: sign * weights[place] })).filter(({ weight }) => weight > 0);

export function propagator(cells: readonly number[], needs: string, narrow: Propagator['narrow']): Propagator {
  return { kind: 'propagator', cells, needs, narrow };
}

/** Keeps only these digits in a cell, and says whether any is left. */
export const keep = (candidates: Candidates, cell: number, digits: ValueSet): boolean =>
  (candidates[cell] &= digits) !== 0;

/** The plain propagation of any primitive, on the terms of `Propagator.narrow`. */
export function narrow(primitive: Primitive, candidates: Candidates): boolean {
  const { cells } = primitive;
  switch (primitive.kind) {
    case 'house':
    case 'peers':
      return cells.every(
        (cell) =>
          !isSingle(candidates[cell]) ||
          cells.every((other) => other === cell || keep(candidates, other, ~candidates[cell])),
      );
    case 'allowed':
      return keep(candidates, cells[0], primitive.digits);
    case 'pair':
      return primitive.supports.every((supports, side) => {
        const supported = valuesOf(candidates[cells[side]]).reduce((digits, digit) => digits | supports[digit], 0);
        return keep(candidates, cells[1 - side], supported);
      });
    case 'sum':
      return narrowSum(primitive, candidates);
    case 'propagator':
      return primitive.narrow(candidates);
  }
}

/** Each term must make up what the least and the most of the others leave. It is an inner loop, and makes no lists. */
export function narrowSum({ cells, weights, total }: Sum, candidates: Candidates): boolean {
  let least = 0;
  let most = 0;
  for (let index = 0; index < cells.length; index++) {
    const weight = weights[index];
    least += weight * (weight > 0 ? lowest : highest)(candidates[cells[index]]);
    most += weight * (weight > 0 ? highest : lowest)(candidates[cells[index]]);
  }
  if (total < least || total > most) return false;
  for (let index = 0; index < cells.length; index++) {
    const set = candidates[cells[index]];
    const weight = Math.abs(weights[index]);
    const up = Math.floor((weights[index] > 0 ? total - least : most - total) / weight);
    const down = Math.floor((weights[index] > 0 ? most - total : total - least) / weight);
    if ((candidates[cells[index]] &= digitRange(highest(set) - down, lowest(set) + up)) === 0) return false;
  }
  return true;
}

/** A propagator for a clue that holds in one of several cases. A candidate stays if some case keeps it. */
export function oneOf(cells: readonly number[], needs: string, cases: readonly Case[]): Propagator {
  function narrowCases(candidates: Candidates): boolean {
    const fitting = cases.filter(
      ({ digits, holds }) =>
        cells.every((cell, place) => (candidates[cell] & digits[place]) !== 0) &&
        cells.reduce((lacking, cell, place) => lacking & ~(candidates[cell] & digits[place]), holds) === 0,
    );
    const common = fitting.reduce((digits, { holds }) => digits & holds, -1);
    const usedAt = (place: number) => fitting.reduce((used, { digits }) => used | digits[place], 0);
    return (
      cells.every((cell, place) => keep(candidates, cell, usedAt(place))) &&
      valuesOf(common).every((digit) => holdsAtLeast(1, only(digit), cells, candidates))
    );
  }
  return { ...propagator(cells, needs, narrowCases), cases };
}

/** The digit is in at least `count` of the cells. */
function holdsAtLeast(count: number, digit: ValueSet, cells: readonly number[], candidates: Candidates): boolean {
  let places = 0;
  for (const cell of cells) if (candidates[cell] & digit) places++;
  if (places === count) for (const cell of cells) if (candidates[cell] & digit) candidates[cell] = digit;
  return places >= count;
}

/** The sets of cells hold each digit equally often. */
export function matching(sets: readonly (readonly number[])[], needs: string): Propagator {
  const all = [...new Set(sets.flat())];
  return propagator(all, needs, (candidates) => {
    let shared = -1;
    let placed = 0;
    for (const cells of sets) {
      let available = 0;
      for (const cell of cells) {
        available |= candidates[cell];
        if (isSingle(candidates[cell])) placed |= candidates[cell];
      }
      shared &= available;
    }
    for (const cell of all) if (!keep(candidates, cell, shared)) return false;

    for (let rest = placed; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      let most = 0;
      for (const cells of sets) {
        let count = 0;
        for (const cell of cells) if (candidates[cell] === digit) count++;
        most = Math.max(most, count);
      }
      for (const cells of sets) if (!holdsAtLeast(most, digit, cells, candidates)) return false;
    }
    return true;
  });
}
