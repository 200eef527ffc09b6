import { withRoom } from './growing';
import type { Literal } from './trail';

/** Room for four pairs. */
const FIRST_SIZE = 8;

/** A list of pairs of numbers for each literal. All share one array, since there may be millions of them. */
export class WatchLists {
  pairs: Int32Array;
  /** By literal: where its list starts, ends and would overflow. */
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  private limits = new Int32Array(0);
  private used = 0;

  constructor(expectedPairs: number) {
    this.pairs = new Int32Array(2 * expectedPairs);
  }

  makeRoomFor(variable: number): void {
    this.starts = withRoom(this.starts, 2 * variable + 2);
    this.ends = withRoom(this.ends, 2 * variable + 2);
    this.limits = withRoom(this.limits, 2 * variable + 2);
  }

  /** May replace `pairs`. */
  push(literal: Literal, first: number, second: number): void {
    if (this.ends[literal] === this.limits[literal]) this.moveToLargerList(literal);
    const end = this.ends[literal];
    this.pairs[end] = first;
    this.pairs[end + 1] = second;
    this.ends[literal] = end + 2;
  }

  clear(): void {
    this.starts.fill(0);
    this.ends.fill(0);
    this.limits.fill(0);
    this.used = 0;
  }

  /** The old place is left unused. Lists double, so the waste stays below the room that they hold. */
  private moveToLargerList(literal: Literal): void {
    const from = this.starts[literal];
    const length = this.ends[literal] - from;
    const start = this.used;
    this.used += Math.max(FIRST_SIZE, 2 * length);
    if (this.used > this.pairs.length) this.pairs = withRoom(this.pairs, this.used);
    const { pairs } = this;
    for (let index = 0; index < length; index++) pairs[start + index] = pairs[from + index];
    this.starts[literal] = start;
    this.ends[literal] = start + length;
    this.limits[literal] = this.used;
  }
}
