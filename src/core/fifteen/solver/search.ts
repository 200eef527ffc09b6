// What the searches share.
import { range } from '../../lists';
import { neighboursOf, type Shape } from '../board';

/** How far a search for a shortest solution has come. `nodes` counts the boards generated so far. */
export interface ProofProgress {
  /** No solution is shorter. */
  readonly atLeast: number;
  readonly nodes: number;
  /** A solution of that length, with which the search ends. */
  readonly moves?: readonly number[];
}

/** It reports before each round of deepening and every `NODES_PER_REPORT` nodes, and can be put down at any report. */
export type Proof = Generator<ProofProgress, void>;

/** A millisecond or less. */
export const NODES_PER_REPORT = 1 << 14;

export const NO_CELL = -1;

/** Slots for each cell in `exitTable`: at most four neighbours, then `NO_CELL`. */
export const EXIT_SLOTS = 8;

/** Every cell's neighbours, but for the `locked` ones, in one flat list for the hot loops. */
export function exitTable(shape: Shape, locked: readonly number[] = []): Int8Array {
  const count = shape.width * shape.height;
  const exits = new Int8Array(count * EXIT_SLOTS).fill(NO_CELL);
  for (const cell of range(count)) exits.set(neighboursOf(shape, cell, locked), cell * EXIT_SLOTS);
  return exits;
}
