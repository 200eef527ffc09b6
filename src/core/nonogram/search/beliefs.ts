import { seededRandom } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { has, isSingle, lowest } from '../../value-set';
import { isRow, meetsClues } from '../board';
import { LineOdds } from './line-odds';
import type { Guess, OpenLine, Residue } from './residue';

/** No open value is ever thought less likely than this, so that a line can always change its mind. */
const FLOOR = 1e-7;
/** How far a cell's belief feeds back into itself by the last round. From 1 up, it stays what it is. */
const FINAL_FIRMNESS = 1.3;
/** The most by which chance favours one value, which breaks ties and makes each guess a new one. */
const JITTER = 0.05;
/** How many cells pass between two questions to `shouldStop`. */
const STOP_INTERVAL = 2000;

/**
 * Belief propagation: line solving with odds. Each line weighs its arrangements by what the lines across it believe of
 * its cells, and tells them in turn how likely each value is. A growing pull towards what is believed already makes
 * them settle on one picture (reinforcement: Braunstein and Zecchina, 2006). This proves nothing, but it mostly ends at
 * a solution or near one, where clause learning alone can wander for minutes.
 */
export class Beliefs {
  private readonly values: number;
  private readonly lineOdds: LineOdds;
  private readonly random = seededRandom(1);
  /** By cell and value: what the row says, what the column says, the chance bias, and that with the pull. */
  private readonly fromRows: Float64Array;
  private readonly fromColumns: Float64Array;
  private readonly biases: Float64Array;
  private readonly leanings: Float64Array;
  private readonly likeliest: number[];
  private readonly starts: readonly Int32Array[];

  constructor(private readonly residue: Residue) {
    const { puzzle, cells, lines } = residue;
    this.values = puzzle.colours.length + 1;
    this.lineOdds = new LineOdds(Math.max(puzzle.width, puzzle.height), this.values);
    this.fromRows = new Float64Array(cells.length * this.values);
    this.fromColumns = new Float64Array(cells.length * this.values);
    this.biases = new Float64Array(cells.length * this.values);
    this.leanings = new Float64Array(cells.length * this.values);
    this.likeliest = cells.map(lowest);
    this.starts = lines.map(({ earliest }) => Int32Array.from(earliest));
  }

  /**
   * Starts afresh and firms up over so many rounds: the more, the better the guess. It is valid until the next call.
   * Gives nothing when stopped.
   */
  guess(rounds: number, shouldStop: ShouldStop): Guess | undefined {
    const { puzzle, cells, lines } = this.residue;
    const { values, biases, likeliest, starts } = this;
    for (let cell = 0, index = 0; cell < cells.length; cell++) {
      if (cell % STOP_INTERVAL === 0 && shouldStop()) return undefined;
      for (let value = 0; value < values; value++, index++) {
        if (has(cells[cell], value)) biases[index] = 1 + (JITTER * this.random(1024)) / 1024;
      }
    }
    this.leanings.set(biases);
    this.fromRows.fill(1);
    this.fromColumns.fill(1);

    for (let round = 1, unasked = 0, isChecked = false; round <= rounds; round++) {
      for (let line = 0; line < lines.length; line++) {
        this.consult(lines[line], starts[line]);
        unasked += lines[line].length;
        if (unasked < STOP_INTERVAL) continue;
        if (shouldStop()) return undefined;
        unasked = 0;
      }
      let hasChanged = false;
      for (let from = 0; from < cells.length; from += STOP_INTERVAL) {
        if (shouldStop()) return undefined;
        if (this.lean(from, FINAL_FIRMNESS * (round / rounds) ** 2)) hasChanged = true;
      }
      if (!hasChanged && !isChecked && meetsClues(puzzle, likeliest)) {
        return { values: likeliest, starts, solution: [...likeliest] };
      }
      isChecked = !hasChanged;
    }
    return { values: likeliest, starts };
  }

  /** Lets a line hear the lines across it, and answer them. An answer leaves out what its hearer said. */
  private consult(line: OpenLine, starts: Int32Array): void {
    const { values, leanings, lineOdds } = this;
    const { side, weights, odds } = lineOdds;
    const { cells, puzzle } = this.residue;
    const { length, firstCell, step } = line;
    const said = isRow(puzzle, line.unit) ? this.fromRows : this.fromColumns;
    const heard = isRow(puzzle, line.unit) ? this.fromColumns : this.fromRows;
    const end = values * side;
    for (let value = 0; value < values; value++) {
      for (
        let at = value * side, last = at + length, index = firstCell * values + value;
        at < last;
        at++, index += step * values
      ) {
        weights[at] = heard[index] * leanings[index];
      }
    }
    if (!lineOdds.solve(line, starts)) return;
    for (let place = 0, cell = firstCell; place < length; place++, cell += step) {
      if (isSingle(cells[cell])) continue;
      let sum = 0;
      for (let at = place; at < end; at += side) {
        sum += odds[at] = weights[at] > 0 && odds[at] > 0 ? odds[at] / weights[at] : 0;
      }
      const scale = 1 / sum;
      for (let at = place, index = cell * values; at < end; at += side, index++) said[index] = FLOOR + odds[at] * scale;
    }
  }

  /** Renews the pull on the open cells of one interval, and tells whether any has a new likeliest value. */
  private lean(from: number, firmness: number): boolean {
    const { values, leanings, biases, fromRows, fromColumns, likeliest } = this;
    const { cells } = this.residue;
    let hasChanged = false;
    const end = Math.min(from + STOP_INTERVAL, cells.length);
    for (let cell = from, base = from * values; cell < end; cell++, base += values) {
      if (isSingle(cells[cell])) continue;
      let best = base;
      for (let index = base; index < base + values; index++) {
        leanings[index] *= fromRows[index] * fromColumns[index];
        if (leanings[index] > leanings[best]) best = index;
      }
      const top = leanings[best];
      for (let index = base; index < base + values; index++) {
        if (biases[index] === 0) continue;
        const pull = index === best ? 1 : FLOOR + Math.exp(firmness * Math.log(leanings[index] / top));
        leanings[index] = biases[index] * pull;
      }
      hasChanged ||= likeliest[cell] !== best - base;
      likeliest[cell] = best - base;
    }
    return hasChanged;
  }
}
