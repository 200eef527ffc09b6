import { cellName, cellNames, type CellValue } from '../puzzle/grid';
import { has, valuesOf, type ValueSet } from '../value-set';
import { candidatesOf, type Sudoku } from './board';
import { geometryOf, type Geometry } from './geometry';

/** A board as the techniques see it: each empty cell with the digits that can still go there. */
export class CandidateGrid {
  readonly geometry: Geometry;
  /** None for a filled cell. */
  readonly candidates: readonly ValueSet[];

  constructor(readonly sudoku: Sudoku) {
    this.geometry = geometryOf(sudoku);
    this.candidates = candidatesOf(sudoku);
  }

  emptyCells(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.sudoku.cells[cell].digit === 0);
  }

  /** Those of `cells` where the digit can go. */
  cellsWith(digit: number, cells: readonly number[]): number[] {
    return cells.filter((cell) => has(this.candidates[cell], digit));
  }

  /** The digits that can go in at least one of `cells`. */
  digitsIn(cells: readonly number[]): ValueSet {
    let digits = 0;
    for (const cell of cells) digits |= this.candidates[cell];
    return digits;
  }

  /** Each of `digits` in each of `cells` where it can go. */
  candidatesIn(cells: readonly number[], digits: ValueSet): CellValue[] {
    return cells.flatMap((cell) => valuesOf(this.candidates[cell] & digits).map((value) => ({ cell, value })));
  }

  name(cell: number): string {
    return cellName(this.sudoku, cell);
  }

  names(cells: readonly number[]): string {
    return cellNames(this.sudoku, cells);
  }
}
