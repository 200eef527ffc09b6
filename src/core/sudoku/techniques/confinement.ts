import { only, sizeOf, type ValueSet } from '../../value-set';

/** Some of a list of sets, by their indices, and all that they hold between them. */
export interface Confinement {
  readonly chosen: ValueSet;
  readonly union: ValueSet;
}

/**
 * Every choice of `count` sets that hold at most `room` values between them. Subsets, fish and almost locked sets are
 * all this count, of cells and digits or of lines and their crossings. An `undefined` set is never chosen.
 */
export function confinements(sets: readonly (ValueSet | undefined)[], count: number, room = count): Confinement[] {
  const found: Confinement[] = [];
  extend(found, sets, room, count, 0, 0, 0);
  return found;
}

function extend(
  found: Confinement[],
  sets: readonly (ValueSet | undefined)[],
  room: number,
  missing: number,
  from: number,
  chosen: ValueSet,
  union: ValueSet,
): void {
  for (let index = from; index <= sets.length - missing; index++) {
    const set = sets[index];
    if (set === undefined || sizeOf(union | set) > room) continue;
    if (missing === 1) found.push({ chosen: chosen | only(index), union: union | set });
    else extend(found, sets, room, missing - 1, index + 1, chosen | only(index), union | set);
  }
}

/** A set that may be chosen unless it is empty. */
export const unlessEmpty = (set: ValueSet): ValueSet | undefined => (set === 0 ? undefined : set);

/** The items at these indices. */
export const pick = <T>(items: readonly T[], indices: ValueSet): T[] =>
  items.filter((_, index) => (indices & only(index)) !== 0);
