import { has, only, type ValueSet } from '../../value-set';
import { CROSSED } from '../board';
import { BACKGROUND, gapAfter, roomFor, type Clue } from '../clue';

const NEVER = 1 << 20;

/**
 * The line solver with prices: a cell of one colour costs what its place is priced at, and an arrangement the sum of its
 * cells. The states are those of line-solver.ts, and each holds the least cost of the ways to it.
 */
export class PricedLine {
  private readonly shifts: number;
  /** By block: its start in the tightest packing. One more entry stands for the end of the line. */
  private readonly packed: number[] = [0];
  /** By state: 1 if the block fits there, with its gap. */
  private readonly fits: Uint8Array;
  private readonly costs: Int32Array;
  /** By place: the price of all the places before it. */
  private readonly sums: Int32Array;

  /** Some arrangement must fit the cells. */
  constructor(
    private readonly clue: Clue,
    private readonly cells: readonly ValueSet[],
    private readonly colour: number,
  ) {
    this.shifts = cells.length - roomFor(clue) + 1;
    this.fits = new Uint8Array(clue.length * this.shifts);
    this.costs = new Int32Array((clue.length + 1) * this.shifts);
    this.sums = new Int32Array(cells.length + 1);
    clue.forEach(({ length, colour: ink }, block) => {
      const gap = gapAfter(clue, block);
      this.packed.push(this.packed[block] + length + gap);
      for (let shift = 0, start = this.packed[block], clear = start; shift < this.shifts; shift++, start++) {
        for (clear = Math.max(clear, start); clear < start + length && has(cells[clear], ink);) clear++;
        const fits = clear === start + length && (gap === 0 || has(cells[clear], BACKGROUND));
        this.fits[block * this.shifts + shift] = Number(fits);
      }
    });
  }

  /** How many states a question goes through. */
  get size(): number {
    return this.costs.length;
  }

  /** The cost of the cheapest arrangement. Decided cells cost nothing. */
  least(prices: ArrayLike<number>): number {
    const { clue, cells, shifts, packed, fits, costs, sums } = this;
    const ink = only(this.colour);
    for (let place = 0; place < cells.length; place++) {
      sums[place + 1] = sums[place] + (cells[place] === ink ? 0 : prices[place]);
    }
    for (let block = 0, state = 0; block <= clue.length; block++) {
      for (let shift = 0, cost = block === 0 ? 0 : NEVER; shift < shifts; shift++, state++) {
        if (block > 0 && fits[state - shifts] === 1) {
          cost = Math.min(cost, costs[state - shifts] + this.priceOf(block - 1, shift));
        }
        costs[state] = cost;
        if (shift + 1 < shifts && (cells[packed[block] + shift] & CROSSED) === 0) cost = NEVER;
      }
    }
    return costs[costs.length - 1];
  }

  /** The values that each cell has in the arrangements that cost no more than `most`. */
  within(prices: ArrayLike<number>, most: number): ValueSet[] {
    const { clue, cells, shifts, packed, fits, costs } = this;
    this.least(prices);
    const possible = cells.map(() => 0);
    // By shift: the least cost from the state to the end.
    const onward = new Int32Array(shifts).fill(NEVER);
    for (let block = clue.length; block >= 0; block--) {
      for (let shift = shifts - 1, sliding = NEVER; shift >= 0; shift--) {
        const [state, start] = [block * shifts + shift, packed[block] + shift];
        if (shift + 1 < shifts && !has(cells[start], BACKGROUND)) sliding = NEVER;
        if (costs[state] + sliding <= most) possible[start] |= CROSSED;
        if (block === clue.length && shift === shifts - 1) sliding = 0;
        const placing = fits[state] === 1 ? this.priceOf(block, shift) + onward[shift] : NEVER;
        if (costs[state] + placing <= most) {
          const { length, colour } = clue[block];
          for (let place = start; place < start + length; place++) possible[place] |= only(colour);
          if (gapAfter(clue, block) === 1) possible[start + length] |= CROSSED;
        }
        onward[shift] = sliding = Math.min(sliding, placing);
      }
    }
    return possible;
  }

  private priceOf(block: number, shift: number): number {
    const { length, colour } = this.clue[block];
    const start = this.packed[block] + shift;
    return colour === this.colour ? this.sums[start + length] - this.sums[start] : 0;
  }
}
