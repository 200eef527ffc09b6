import { highest, lowest, type ValueSet } from '../../value-set';
import type { SearchGrid } from './filters';
import type { Network } from './network';

/**
 * The candidates of a search, and all that follows from a change to them. Cheap consequences are drawn first: peers and
 * pairs, then hidden singles, then filters, then locked candidates. After a method has answered false, `state` must be
 * restored before it is used again.
 *
 * Invariant: a filter runs only when the digit of every decided cell has left all its peers.
 */
export class Propagation implements SearchGrid {
  /** Each cell's candidates, then each digit's cells as a bit set of `words` numbers, and then each filter's slot. */
  readonly state: Int32Array;
  private readonly words: number;
  private readonly firstSlot: number;
  /** With the digits that each cell has lost. */
  private readonly changedCells: Worklist;
  /** With the digits that have lost a place in each house. */
  private readonly changedHouses: Worklist;
  /** With those of the digits that have few places left. */
  private readonly lockedHouses: Worklist;
  private readonly dueFilters: Worklist;
  /** Where the last item was taken from. */
  private lastWorklist: Worklist;
  private readonly places: Int32Array;

  constructor(readonly network: Network) {
    const { size, cellCount, words, houses, filters } = network;
    this.words = words;
    this.firstSlot = cellCount + size * words;
    this.state = new Int32Array(this.firstSlot + filters.length);
    this.changedCells = this.lastWorklist = new Worklist(cellCount);
    this.changedHouses = new Worklist(houses.length);
    this.lockedHouses = new Worklist(houses.length);
    this.dueFilters = new Worklist(filters.length);
    this.places = new Int32Array(cellCount);
  }

  /** Starts from these candidates, and says whether they are free of contradiction. */
  start(candidates: ArrayLike<ValueSet>): boolean {
    const { state, network } = this;
    const { cellCount, allDigits, allowed } = network;
    if (network.isImpossible) return false;
    state.fill(allDigits, 0, cellCount).fill(-1, cellCount, this.firstSlot).fill(0, this.firstSlot);
    for (let cell = 0; cell < cellCount; cell++) {
      this.changedCells.add(cell, allDigits);
      if (!this.keep(cell, candidates[cell] & allowed[cell])) return this.giveUp();
    }
    return this.propagate();
  }

  candidates(): ValueSet[] {
    const candidates: ValueSet[] = [];
    for (let cell = 0; cell < this.network.cellCount; cell++) candidates.push(this.state[cell]);
    return candidates;
  }

  /** `propagate` draws the consequences. */
  keep(cell: number, digits: ValueSet): boolean {
    const { state } = this;
    const lost = state[cell] & ~digits;
    if (lost === 0) return true;
    if ((state[cell] ^= lost) === 0) return false;
    for (let rest = lost; rest !== 0; rest &= rest - 1) state[this.cellsWith(rest & -rest) + (cell >> 5)] ^= 1 << cell;
    this.changedCells.add(cell, lost);
    return true;
  }

  confine(digits: ValueSet, cells: readonly number[], count: number): boolean {
    const { state, places, words } = this;
    const { peers } = this.network;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      const shift = highest(digit);
      let found = 0;
      for (let index = 0; index < count; index++) {
        places[found] = cells[index];
        found += (state[cells[index]] >> shift) & 1;
      }
      if (found === 0) return false;
      if (found === 1) {
        this.keep(places[0], digit);
        continue;
      }
      for (let word = 0, at = this.cellsWith(digit); word < words; word++) {
        let seeing = state[at + word];
        for (let index = 0; index < found; index++) seeing &= peers[places[index] * words + word];
        if (seeing !== 0 && !this.remove(digit, word, seeing)) return false;
      }
    }
    return true;
  }

  propagate(): boolean {
    const { changedCells, changedHouses, dueFilters, lockedHouses } = this;
    for (;;) {
      let holds;
      if (changedCells.length > 0) holds = this.followCell();
      else if (changedHouses.length > 0) holds = this.followHouse();
      else if (dueFilters.length > 0) holds = this.runFilter();
      else if (lockedHouses.length > 0) holds = this.followLocked();
      else return true;
      if (!holds) return this.giveUp();
    }
  }

  /** After a contradiction: the cells of the constraint that found it. */
  culprits(): readonly number[] {
    const { lastWorklist, network } = this;
    if (lastWorklist === this.changedCells) return [lastWorklist.item];
    return lastWorklist === this.dueFilters
      ? network.filters[lastWorklist.item].cells
      : network.houses[lastWorklist.item];
  }

  /** Where in `state` the cells of one digit start. */
  private cellsWith(digit: ValueSet): number {
    return this.network.cellCount + (highest(digit) - 1) * this.words;
  }

  /** Takes a digit from the cells in one word of a bit set. */
  private remove(digit: ValueSet, word: number, cells: number): boolean {
    for (let rest = cells; rest !== 0; rest &= rest - 1) if (!this.keep(32 * word + lowest(rest), ~digit)) return false;
    return true;
  }

  private followCell(): boolean {
    const { state, words, network, changedHouses, dueFilters } = this;
    const lost = this.changedCells.take();
    const cell = this.changedCells.item;
    const digits = state[cell];
    this.lastWorklist = this.changedCells;

    if ((digits & (digits - 1)) === 0) {
      for (let word = 0, at = this.cellsWith(digits); word < words; word++) {
        if (!this.remove(digits, word, state[at + word] & network.peers[cell * words + word])) return false;
      }
    }
    for (const { other, supports } of network.arcsOf[cell]) {
      let unsupported = state[other];
      for (let rest = digits; rest !== 0 && unsupported !== 0; rest &= rest - 1) unsupported &= ~supports[lowest(rest)];
      if (unsupported !== 0 && !this.keep(other, ~unsupported)) return false;
    }
    for (const house of network.housesOf[cell]) changedHouses.add(house, lost);
    for (const filter of network.filtersOf[cell]) dueFilters.add(filter, lost);
    return true;
  }

  /** Hidden singles. A digit with two or three places is left for `followLocked`; one with more seldom locks anything. */
  private followHouse(): boolean {
    const { state, network, changedHouses } = this;
    const lost = changedHouses.take();
    const cells = network.houses[changedHouses.item];
    this.lastWorklist = changedHouses;
    let undecided = 0;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    let often = 0;
    for (const cell of cells) {
      const digits = state[cell];
      // The shift gives all ones if the cell has a second candidate, without a branch that would often be mispredicted.
      undecided |= digits & (-(digits & (digits - 1)) >> 31);
      often |= thrice & digits;
      thrice |= twice & digits;
      twice |= once & digits;
      once |= digits;
    }
    const locked = lost & twice & ~often;
    if (locked !== 0) this.lockedHouses.add(changedHouses.item, locked);
    const hidden = undecided & ~twice;
    return once === network.allDigits && (hidden === 0 || this.confine(hidden, cells, cells.length));
  }

  private followLocked(): boolean {
    const { lockedHouses } = this;
    const digits = lockedHouses.take();
    const cells = this.network.houses[lockedHouses.item];
    this.lastWorklist = lockedHouses;
    return this.confine(digits, cells, cells.length);
  }

  private runFilter(): boolean {
    const { dueFilters } = this;
    dueFilters.take();
    this.lastWorklist = dueFilters;
    return this.network.filters[dueFilters.item].run(this, this.firstSlot + dueFilters.item);
  }

  private giveUp(): false {
    this.changedCells.clear();
    this.changedHouses.clear();
    this.lockedHouses.clear();
    this.dueFilters.clear();
    return false;
  }
}

/** Numbered items that wait their turn in a ring, each at most once, and with the digits that they are waiting for. */
class Worklist {
  length = 0;
  /** The one that was taken last. */
  item = 0;
  private first = 0;
  private readonly ring: Int32Array;
  private readonly mask: number;
  /** By item. None just if it is not waiting. */
  private readonly digits: Int32Array;

  constructor(items: number) {
    this.ring = new Int32Array(2 << highest(items | 1));
    this.mask = this.ring.length - 1;
    this.digits = new Int32Array(items);
  }

  add(item: number, digits: ValueSet): void {
    const before = this.digits[item];
    this.digits[item] = before | digits;
    // The ring is never full, so it can be written in any case, and there is no branch.
    this.ring[(this.first + this.length) & this.mask] = item;
    this.length += (before - 1) >>> 31;
  }

  /** Makes the first item `item`, and returns its digits. */
  take(): ValueSet {
    const item = (this.item = this.ring[this.first]);
    const digits = this.digits[item];
    this.digits[item] = 0;
    this.first = (this.first + 1) & this.mask;
    this.length--;
    return digits;
  }

  clear(): void {
    for (; this.length > 0; this.length--) this.digits[this.ring[(this.first + this.length - 1) & this.mask]] = 0;
  }
}
