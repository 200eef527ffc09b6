// The search for the ways to fill the cells of one clue.
import { isSingle, lowest, sizeOf, type ValueSet } from '../../../value-set';
import { narrowSum, type Propagator, type Sum } from '../../constraints/primitives';
import type { Source } from './reading';

/** A way has a set of one digit for each place. `isComplete` is false where the search stopped early. */
interface Ways {
  readonly ways: readonly (readonly ValueSet[])[];
  readonly isComplete: boolean;
}

/** Finds at most `most` ways from these candidates, in at most `tries` steps. */
type WayFinder = (digits: readonly ValueSet[], most: number, tries: number) => Ways;

/** What a digit in one place leaves for another place. */
interface Link {
  readonly to: number;
  readonly allows: readonly ValueSet[];
}

/** The ways meet all the source's primitives, which lie within `cells`, and cells that see each other differ. */
export function wayFinder({ primitives, sees, size }: Source, cells: readonly number[]): WayFinder {
  const others = Array.from({ length: size + 1 }, (_, digit) => ~(1 << digit));
  const links = cells.map((cell) =>
    cells.flatMap((other, to): Link | [] => (sees(cell, other) ? { to, allows: others } : [])),
  );
  const sums: Sum[] = [];
  const propagators: Propagator[] = [];
  for (const primitive of primitives) {
    const places = primitive.cells.map((cell) => cells.indexOf(cell));
    if (primitive.kind === 'sum') sums.push({ ...primitive, cells: places });
    if (primitive.kind === 'propagator') propagators.push(primitive);
    if (primitive.kind !== 'pair') continue;
    primitive.supports.forEach((allows, side) => links[places[side]].push({ to: places[1 - side], allows }));
  }
  const byCell: ValueSet[] = [];

  /** Narrows in place, and says whether a way may be left. It is exact once every place has one digit. */
  function narrow(trial: ValueSet[], spread: boolean[]): boolean {
    for (let hasChanged = true; hasChanged;) {
      for (let place = 0; place < cells.length; place++) {
        if (spread[place] || !isSingle(trial[place])) continue;
        spread[place] = true;
        const digit = lowest(trial[place]);
        for (const { to, allows } of links[place]) if ((trial[to] &= allows[digit]) === 0) return false;
      }
      const settled = trial.filter(isSingle).length;
      if (!sums.every((sum) => narrowSum(sum, trial))) return false;
      if (propagators.length > 0) {
        cells.forEach((cell, place) => (byCell[cell] = trial[place]));
        if (!propagators.every((propagator) => propagator.narrow(byCell))) return false;
        cells.forEach((cell, place) => (trial[place] = byCell[cell]));
      }
      hasChanged =
        trial.some((set, place) => isSingle(set) && !spread[place]) || trial.filter(isSingle).length > settled;
    }
    return true;
  }

  return (digits, most, tries) => {
    const ways: ValueSet[][] = [];
    /** False to stop. */
    function search(trial: ValueSet[], spread: boolean[]): boolean {
      if (tries-- === 0) return false;
      if (!narrow(trial, spread)) return true;
      let next = -1;
      for (let place = 0; place < cells.length; place++) {
        if (!spread[place] && (next < 0 || sizeOf(trial[place]) < sizeOf(trial[next]))) next = place;
      }
      if (next < 0) return ways.push(trial) < most;
      for (let rest = trial[next]; rest !== 0; rest &= rest - 1) {
        const branch = trial.slice();
        branch[next] = rest & -rest;
        if (!search(branch, spread.slice())) return false;
      }
      return true;
    }
    const isComplete = search(
      digits.slice(),
      cells.map(() => false),
    );
    return { ways, isComplete };
  };
}
