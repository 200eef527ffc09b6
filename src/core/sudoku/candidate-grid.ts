import { cellName, cellNames, type CellValue } from '../puzzle/grid';
import { markCandidates, markCells, type Shape } from '../puzzle/shapes';
import { listed } from '../text/wording';
import { has, lowest, only, valuesOf, type ValueSet } from '../value-set';
import { candidatesOf, entry, limitsOf, type Sudoku } from './board';
import { geometryOf, type Geometry, type Unit } from './geometry';

/** A board as the techniques see it: each empty cell with the digits that can still go there. */
export class CandidateGrid {
  readonly geometry: Geometry;
  private readonly places: ValueSet[];

  constructor(
    readonly sudoku: Sudoku,
    /** None for a filled cell. */
    readonly candidates: readonly ValueSet[] = candidatesOf(sudoku),
  ) {
    this.geometry = geometryOf(sudoku);
    const { units, size } = this.geometry;
    this.places = Array<ValueSet>(units.length * size).fill(0);
    for (const { index, cells } of units) {
      for (let position = 0; position < size; position++) {
        for (let rest = candidates[cells[position]]; rest !== 0; rest &= rest - 1) {
          this.places[index * size + lowest(rest) - 1] |= only(position);
        }
      }
    }
  }

  /** The grid once these digits are placed and these candidates are gone. */
  after(place: readonly CellValue[], eliminate: readonly CellValue[]): CandidateGrid {
    const cells = [...this.sudoku.cells];
    const candidates = [...this.candidates];
    for (const { cell, value } of eliminate) candidates[cell] &= ~only(value);
    for (const { cell, value } of place) {
      cells[cell] = entry(value);
      candidates[cell] = 0;
      for (const peer of this.geometry.peers[cell]) candidates[peer] &= ~only(value);
    }
    const sudoku = { ...this.sudoku, cells };
    if (!this.geometry.isClassic && place.length > 0) {
      for (const { cell, digits } of limitsOf(sudoku)) candidates[cell] &= digits;
    }
    return new CandidateGrid(sudoku, candidates);
  }

  get isFull(): boolean {
    return this.sudoku.cells.every(({ digit }) => digit !== 0);
  }

  emptyCells(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.sudoku.cells[cell].digit === 0);
  }

  /** Those of `cells` where the digit can go. */
  cellsWith(digit: number, cells: readonly number[]): number[] {
    return cells.filter((cell) => has(this.candidates[cell], digit));
  }

  /** Where the digit can go in a unit, as positions among the unit's cells. */
  positions(digit: number, unit: Unit): ValueSet {
    return this.places[unit.index * this.geometry.size + digit - 1];
  }

  /** The digits that can go in at least one of `cells`. */
  digitsIn(cells: readonly number[]): ValueSet {
    let digits = 0;
    for (const cell of cells) digits |= this.candidates[cell];
    return digits;
  }

  /** Each of `digits` in each of `cells` where it can go. */
  candidatesIn(cells: readonly number[], digits: ValueSet): CellValue[] {
    const found: CellValue[] = [];
    for (const cell of cells) {
      if ((this.candidates[cell] & digits) === 0) continue;
      for (const value of valuesOf(this.candidates[cell] & digits)) found.push({ cell, value });
    }
    return found;
  }

  /** Whether two different cells cannot have the same digit. */
  sees(cell: number, other: number): boolean {
    return this.geometry.sees(cell, other);
  }

  /** Each of `digits` wherever it can go in a cell that sees all of `cells`. */
  candidatesSeeing(cells: readonly number[], digits: ValueSet): CellValue[] {
    const seeing = this.geometry.peers[cells[0]].filter(
      (peer) => (this.candidates[peer] & digits) !== 0 && cells.every((cell) => this.sees(peer, cell)),
    );
    return this.candidatesIn(seeing, digits);
  }

  /** The units that hold all of `cells`, lines first. */
  sharedUnits(cells: readonly number[]): Unit[] {
    const { unitsOf } = this.geometry;
    return unitsOf[cells[0]].filter((unit) => cells.every((cell) => unitsOf[cell].includes(unit)));
  }

  /** The shapes for these cells as a pattern, and for each of `digits` in them. */
  pattern(cells: readonly number[], digits: ValueSet): Shape[] {
    return [...markCells(cells), ...markCandidates(this.candidatesIn(cells, digits))];
  }

  name(cell: number): string {
    return cellName(this.sudoku, cell);
  }

  /** Cut short when there are many. */
  names(cells: readonly number[]): string {
    return cellNames(this.sudoku, cells);
  }

  /** For a proof, which may leave nothing out. */
  allNames(cells: readonly number[], conjunction?: string): string {
    return listed(
      cells.map((cell) => this.name(cell)),
      conjunction,
    );
  }
}
