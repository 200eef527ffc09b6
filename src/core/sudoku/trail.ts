import type { CellValue } from '../puzzle/grid';
import { has, isSingle, lowest, only, valuesOf } from '../value-set';
import { digitsIn } from './board';
import type { CandidateGrid } from './candidate-grid';
import { symbolOf } from './digits';

/** A placement that follows from an assumption, or is the assumption. */
export interface Inference extends CellValue {
  readonly text: string;
  /** The earlier inferences that it rests on. */
  readonly causes: readonly Inference[];
}

interface Contradiction {
  readonly text: string;
  readonly cells: readonly number[];
  readonly causes: readonly Inference[];
}

export type Trail =
  | { readonly end: 'complete' | 'stalled'; readonly inferences: readonly Inference[] }
  /** Only the inferences that the contradiction needs. */
  | { readonly end: 'contradiction'; readonly inferences: readonly Inference[]; readonly contradiction: Contradiction };

/** Assumes a digit and follows the naked and hidden singles, a whole round at a time, which keeps proofs short. */
export function followTrail(grid: CandidateGrid, { cell, value }: CellValue): Trail {
  const board = new Supposition(grid);
  let round: Inference[] = [{ cell, value, text: `Suppose ${grid.name(cell)} is ${symbolOf(value)}.`, causes: [] }];
  while (round.length > 0) {
    for (const inference of round) board.place(inference);
    const contradiction = board.contradiction();
    if (contradiction)
      return { end: 'contradiction', inferences: needed(board.inferences, contradiction), contradiction };
    round = board.singles();
  }
  const complete = board.inferences.length === grid.emptyCells(grid.geometry.cells).length;
  return { end: complete ? 'complete' : 'stalled', inferences: board.inferences };
}

function needed(inferences: readonly Inference[], { causes }: Contradiction): Inference[] {
  const kept = new Set(causes);
  // A set's iterator also visits what is added on the way.
  for (const inference of kept) for (const cause of inference.causes) kept.add(cause);
  return inferences.filter((inference, index) => index === 0 || kept.has(inference));
}

/** A scratch board that remembers which inference took each candidate away. */
class Supposition {
  readonly inferences: Inference[] = [];
  private readonly candidates: number[];
  private readonly open: Set<number>;
  /** For each unit, the digits that it lacks. */
  private readonly missing: number[];
  private readonly removers: Inference[][];

  constructor(private readonly grid: CandidateGrid) {
    const { cells, units, allDigits } = grid.geometry;
    this.candidates = [...grid.candidates];
    this.open = new Set(grid.emptyCells(cells));
    this.missing = units.map((unit) => allDigits & ~digitsIn(grid.sudoku, unit.cells));
    this.removers = cells.map(() => []);
  }

  /** An inference that another of its round has overtaken is dropped; any clash then shows as a contradiction. */
  place(inference: Inference): void {
    const { cell, value } = inference;
    if (!has(this.candidates[cell], value)) return;
    const { peers, unitsOf } = this.grid.geometry;
    this.inferences.push(inference);
    this.open.delete(cell);
    for (const digit of valuesOf(this.candidates[cell])) this.remove(cell, digit, inference);
    for (const peer of peers[cell]) this.remove(peer, value, inference);
    for (const unit of unitsOf[cell]) this.missing[unit.index] &= ~only(value);
  }

  contradiction(): Contradiction | undefined {
    for (const cell of this.open) {
      if (this.candidates[cell] !== 0) continue;
      return { text: `That leaves no digit for ${this.grid.name(cell)}.`, cells: [cell], causes: this.causesIn(cell) };
    }
    for (const { unit, digit, places } of this.placesOfMissingDigits()) {
      if (places.length > 0) continue;
      const text = `That leaves no place for ${symbolOf(digit)} in ${unit.name}.`;
      return { text, cells: this.grid.cellsWith(digit, unit.cells), causes: this.causesOf(digit, unit.cells) };
    }
    return undefined;
  }

  singles(): Inference[] {
    const singles: Inference[] = [];
    for (const cell of this.open) {
      if (!isSingle(this.candidates[cell])) continue;
      const value = lowest(this.candidates[cell]);
      const text = `Then ${this.grid.name(cell)} can only be ${symbolOf(value)}.`;
      singles.push({ cell, value, text, causes: this.causesIn(cell) });
    }
    for (const { unit, digit, places } of this.placesOfMissingDigits()) {
      if (places.length !== 1) continue;
      const text = `Then in ${unit.name}, ${symbolOf(digit)} fits only in ${this.grid.name(places[0])}.`;
      singles.push({ cell: places[0], value: digit, text, causes: this.causesOf(digit, unit.cells) });
    }
    return singles;
  }

  private *placesOfMissingDigits() {
    for (const unit of this.grid.geometry.units) {
      for (const digit of valuesOf(this.missing[unit.index])) {
        yield { unit, digit, places: unit.cells.filter((cell) => has(this.candidates[cell], digit)) };
      }
    }
  }

  private remove(cell: number, digit: number, cause: Inference): void {
    if (!has(this.candidates[cell], digit)) return;
    this.candidates[cell] &= ~only(digit);
    this.removers[cell][digit] = cause;
  }

  private causesIn(cell: number): Inference[] {
    return Object.values(this.removers[cell]);
  }

  private causesOf(digit: number, cells: readonly number[]): Inference[] {
    return cells.flatMap((cell) => this.removers[cell].at(digit) ?? []);
  }
}
