import type { ValueSet } from '../../value-set';
import { shownValue } from '../board';
import { BACKGROUND, type Block } from '../clue';

/** Neighbouring places along a line. `end` is exclusive. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export function placesIn({ start, end }: Stretch): number[] {
  const places: number[] = [];
  for (let place = start; place < end; place++) places.push(place);
  return places;
}

/** Neighbouring cells filled with one colour: a block, or a part of one. */
export interface Run extends Stretch, Block {
  /** It cannot grow at either end. */
  readonly closed: boolean;
}

export function runsOf(cells: readonly ValueSet[]): Run[] {
  const runs: Run[] = [];
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const ink = cells[start];
    const colour = shownValue(ink);
    if (colour === BACKGROUND) continue;
    while (end < cells.length && cells[end] === ink) end++;
    const closed =
      (start === 0 || (cells[start - 1] & ink) === 0) && (end === cells.length || (cells[end] & ink) === 0);
    runs.push({ start, end, length: end - start, colour, closed });
  }
  return runs;
}

/** The longest stretches in which every cell allows one of the values. */
export function stretchesAllowing(cells: readonly ValueSet[], values: ValueSet): Stretch[] {
  const stretches: Stretch[] = [];
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    if ((cells[start] & values) === 0) continue;
    while (end < cells.length && (cells[end] & values) !== 0) end++;
    stretches.push({ start, end });
  }
  return stretches;
}
