import { range } from '../../lists';
import { neighboursOf } from '../board';

export interface Search {
  /** The tiles to slide, or undefined when the search was stopped. */
  readonly moves: readonly number[] | undefined;
  /** The boards generated, whether or not they were explored. */
  readonly nodes: number;
}

/** A depth-first search asks whether to stop after this many nodes: a millisecond or less. */
export const NODES_PER_CHECK = 1 << 14;

export const NO_CELL = -1;

/** Slots for each cell in `exitTable`: at most four neighbours, then `NO_CELL`. */
export const EXIT_SLOTS = 8;

/** Every cell's neighbours in one flat list, for the hot loops. */
export function exitTable(size: number): Int8Array {
  const exits = new Int8Array(size * size * EXIT_SLOTS).fill(NO_CELL);
  for (const cell of range(size * size)) exits.set(neighboursOf(size, cell), cell * EXIT_SLOTS);
  return exits;
}
