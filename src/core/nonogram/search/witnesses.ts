import { only, type ValueSet } from '../../value-set';
import type { LineGrid, LineListener } from '../lines/line-grid';

/** In words, for all lines together: 32 MB. A probe that finds no room is not remembered. */
const MOST_ROOM = 1 << 23;
const FIRST_ROOM = 1 << 10;

/** A probe's depth is the index, in probing.ts, of its number of sweeps. */
const DEPTHS = 3;

/** What a witness shows: nothing, that the probe's sweeps break no line, or that no further sweep would either. */
const [INVALID, VALID, SETTLED] = [0, 1, 2];

/**
 * The assumptions that broke no line, kept from one board to the next.
 *
 * A probe's witness is the state in which it left each line that it solved. On a board with more marks, the probe goes
 * through the same states with those marks added, as long as no such state then breaks its line or tells anything new.
 * Only the lines that have changed need that check. So a witness that is still valid gives the answer of a fresh probe.
 */
export class Witnesses implements LineListener {
  private user?: object;
  /** The lines of the board that the witnesses hold for. */
  private bits = new Int32Array(0);
  /** By unit: records of a tag and a line's strings. The tag is the probe's number, negated in its last sweep. */
  private records: Int32Array[] = [];
  private lengths = new Int32Array(0);
  /** By number: what the witness shows. */
  private validity = new Uint8Array(0);
  /** By cell, value and depth: the number of the latest probe that speaks for it. */
  private numbers = new Int32Array(0);
  private latest = 0;
  private span = 0;
  private values = 0;

  constructor(private readonly room = MOST_ROOM) {}

  /** Moves on to a settled grid of the same clues, unless it is there already: a `user` keeps to one board. */
  follow(grid: LineGrid, user: object): void {
    if (user === this.user) return;
    const { bits, span } = grid;
    let isTakenBack = !this.user;
    for (let word = 0; word < this.bits.length; word++) isTakenBack ||= (bits[word] & ~this.bits[word]) !== 0;
    if (isTakenBack) this.forgetAll(grid);
    this.user = user;
    for (let unit = 0; unit < this.records.length; unit++) {
      let isSame = true;
      for (let word = unit * span; isSame && word < (unit + 1) * span; word++) isSame = bits[word] === this.bits[word];
      if (!isSame) this.recheck(grid, unit);
    }
    this.bits.set(bits);
  }

  /** Those of a cell's values that are not known to be harmless at this depth, or at a greater one. */
  doubts(cell: number, values: ValueSet, depth: number): ValueSet {
    const { validity, numbers } = this;
    let doubted = values;
    for (let value = 0, end = (cell * this.values + 1) * DEPTHS; value < this.values; value++, end += DEPTHS) {
      let at = end - DEPTHS + depth;
      while (at < end && validity[numbers[at]] === INVALID) at++;
      if (at < end) doubted &= ~only(value);
    }
    return doubted;
  }

  /** Starts the witness of a probe, which is told its lines through `solved`. */
  begin(): void {
    if (++this.latest === this.validity.length) {
      const validity = new Uint8Array(2 * this.latest);
      validity.set(this.validity);
      this.validity = validity;
    }
    this.validity[this.latest] = VALID;
  }

  solved(unit: number, strings: Int32Array, base: number, isLast: boolean): void {
    const { span, lengths } = this;
    if (lengths[unit] + span >= this.records[unit].length && !this.makeRoom(unit)) {
      this.discard();
      return;
    }
    const records = this.records[unit];
    const at = lengths[unit];
    records[at] = isLast ? -this.latest : this.latest;
    for (let word = 0; word < span; word++) records[at + 1 + word] = strings[base + word];
    lengths[unit] = at + 1 + span;
  }

  /** The latest probe shows that this value breaks no line at this depth. */
  keep(cell: number, value: number, depth: number): void {
    const at = (cell * this.values + value) * DEPTHS + depth;
    if (depth === DEPTHS - 1 && this.validity[this.latest] === VALID) this.validity[this.latest] = SETTLED;
    if (this.validity[this.numbers[at]] === INVALID) this.numbers[at] = this.latest;
  }

  /** The latest probe shows nothing. */
  discard(): void {
    this.validity[this.latest] = INVALID;
  }

  private forgetAll({ puzzle, bits, span }: LineGrid): void {
    this.span = span;
    this.values = puzzle.colours.length + 1;
    this.bits = bits.slice();
    this.records = Array.from({ length: puzzle.width + puzzle.height }, () => new Int32Array(0));
    this.lengths = new Int32Array(this.records.length);
    this.validity = new Uint8Array(FIRST_ROOM);
    this.numbers = new Int32Array(puzzle.cells.length * this.values * DEPTHS);
    this.latest = 0;
  }

  private recheck(grid: LineGrid, unit: number): void {
    const { span, validity } = this;
    const records = this.records[unit];
    for (let at = 0; at < this.lengths[unit]; at += span + 1) {
      const tag = records[at];
      if (validity[Math.abs(tag)] === INVALID) continue;
      let lost = 0;
      for (let word = 0; word < span; word++) {
        lost |= records[at + 1 + word] & ~grid.bits[unit * span + word];
        records[at + 1 + word] &= grid.bits[unit * span + word];
      }
      if (lost === 0) continue;
      const solved = grid.solveApart(unit, records, at + 1);
      if (solved < 0 || ((tag > 0 || validity[-tag] === SETTLED) && grid.memo.narrows(solved))) {
        validity[Math.abs(tag)] = INVALID;
      }
    }
  }

  /** Drops the records of invalid witnesses, and takes more room if that leaves little. */
  private makeRoom(unit: number): boolean {
    const { span, validity, lengths } = this;
    const records = this.records[unit];
    const most = Math.floor(this.room / this.records.length);
    let kept = 0;
    for (let at = 0; at < lengths[unit]; at += span + 1) {
      if (validity[Math.abs(records[at])] === INVALID) continue;
      for (let word = 0; word <= span; word++) records[kept++] = records[at + word];
    }
    lengths[unit] = kept;
    if (2 * (kept + span) < records.length) return true;
    if (records.length < most) {
      this.records[unit] = new Int32Array(Math.min(most, Math.max(FIRST_ROOM, 4 * records.length)));
      this.records[unit].set(records.subarray(0, kept));
      return kept + span < this.records[unit].length;
    }
    // The older half goes, or else every further probe would sweep this line in vain.
    for (let at = 0; at < kept / 2; at += span + 1) validity[Math.abs(records[at])] = INVALID;
    return false;
  }
}
