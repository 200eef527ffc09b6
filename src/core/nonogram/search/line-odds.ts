import { gapAfter } from '../clue';
import type { OpenLine } from './residue';

/** A total below this has lost its precision. */
const LEAST_TOTAL = 1e-290;

/**
 * The line solver with weights. An arrangement weighs the product of the weights of its cells' values, and the odds of
 * a value at a place are the share of the total weight that has it there. A state is a block and a place at which it
 * could start; one pass sums the ways to each state, and a pass backwards the ways on from it.
 */
export class LineOdds {
  /** The distance between two values' parts of `weights` and `odds`. */
  readonly side: number;
  /** By value and place. The caller fills the first, and `solve` the second. */
  readonly weights: Float64Array;
  readonly odds: Float64Array;
  /** By block and place: the weight of the ways to that state, and of the block itself if it starts there. */
  private readonly ways: Float64Array;
  private readonly placings: Float64Array;

  constructor(longestLine: number, values: number) {
    this.side = longestLine + 1;
    this.weights = new Float64Array(values * this.side);
    this.odds = new Float64Array(values * this.side);
    this.ways = new Float64Array(this.side ** 2);
    this.placings = new Float64Array(this.side ** 2);
  }

  /** Also puts each block's median start in `starts`. Tells whether any arrangement has a weight to speak of. */
  solve(line: OpenLine, starts: Int32Array): boolean {
    const total = this.sumForwards(line);
    if (!(total > LEAST_TOTAL)) return false;
    const { odds, side } = this;
    for (let at = 0; at < odds.length; at++) odds[at] = at < side ? 1 : 0;
    this.sumBackwards(line, total, starts);
    for (let ink = side; ink < odds.length; ink += side) {
      for (let place = 0, covered = 0; place < line.length; place++) {
        covered += odds[ink + place];
        odds[ink + place] = covered;
        odds[place] -= covered;
      }
    }
    return true;
  }

  private sumForwards({ clue, length, earliest, latest }: OpenLine): number {
    const { side, weights, ways, placings } = this;
    for (let block = 0, row = 0, lead = 0; ; block++, row += side) {
      const isEnd = block === clue.length;
      const lastArrival = block === 0 ? -1 : latest[block - 1] + lead;
      const last = isEnd ? length : latest[block];
      let weight = block === 0 ? 1 : 0;
      for (let place = block === 0 ? 0 : earliest[block - 1] + lead; place <= last; place++) {
        if (place <= lastArrival) weight += ways[row - side + place - lead] * placings[row - side + place - lead];
        ways[row + place] = weight;
        weight *= weights[place];
      }
      if (isEnd) return ways[row + length];

      const size = clue[block].length;
      const ink = clue[block].colour * side;
      lead = size + gapAfter(clue, block);
      for (let place = earliest[block]; place <= last; place++) {
        let placing = lead === size ? 1 : weights[place + size];
        for (let at = ink + place, end = at + size; at < end; at++) placing *= weights[at];
        placings[row + place] = placing;
      }
    }
  }

  /** Multiplies each placing by the ways on from it. Leaves in `odds` how each colour's change from place to place. */
  private sumBackwards({ clue, length, earliest, latest }: OpenLine, total: number, starts: Int32Array): void {
    const { side, weights, odds, ways, placings } = this;
    for (let block = clue.length - 1, row = block * side; block >= 0; block--, row -= side) {
      const size = clue[block].length;
      const lead = size + gapAfter(clue, block);
      const ink = clue[block].colour * side;
      const isLast = block === clue.length - 1;
      const nextEarliest = isLast ? length : earliest[block + 1];
      let next = isLast ? length : latest[block + 1];
      let onward = isLast ? 1 / total : placings[row + side + next];
      for (let place = latest[block], first = earliest[block], later = 0; place >= first; place--) {
        while (next > place + lead) {
          next--;
          onward = onward * weights[next] + (next >= nextEarliest ? placings[row + side + next] : 0);
        }
        const chance = (placings[row + place] *= onward) * ways[row + place];
        odds[ink + place] += chance;
        odds[ink + place + size] -= chance;
        if (later < 0.5) starts[block] = place;
        later += chance;
      }
    }
  }
}
