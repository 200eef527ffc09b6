// What a digit in one cell says at once of another cell, through a clue that links just those two.
import { memoize } from '../../../cache';
import { range } from '../../../lists';
import { only, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Sum } from '../../constraints/primitives';
import { cluesOf, type Clue } from '../clues/reading';

export interface Relation {
  readonly clue: Clue;
  readonly other: number;
  /** By the digit of the first cell: those that the other can have. */
  readonly allows: readonly ValueSet[];
}

/** By empty cell: its relations to other empty cells. The last two cells of a sum are related too. */
export const relationsOn = memoize((grid: CandidateGrid): readonly (readonly Relation[])[] => {
  const relations = grid.geometry.cells.map((): Relation[] => []);
  for (const clue of cluesOf(grid.sudoku)) {
    for (const primitive of clue.primitives) {
      if (primitive.kind !== 'pair' && primitive.kind !== 'sum') continue;
      const empty = grid.emptyCells(primitive.cells);
      if (empty.length !== 2) continue;
      empty.forEach((cell, side) => {
        const other = empty[1 - side];
        const allows = primitive.kind === 'pair' ? primitive.supports[side] : partnersIn(grid, primitive, cell, other);
        relations[cell].push({ clue, other, allows });
      });
    }
  }
  return relations;
});

function partnersIn({ sudoku, geometry }: CandidateGrid, { cells, weights, total }: Sum, cell: number, other: number) {
  const rest = cells.reduce((left, each, place) => left - weights[place] * sudoku.cells[each].digit, total);
  return range(geometry.size + 1).map((digit) => {
    const partner = (rest - digit * weights[cells.indexOf(cell)]) / weights[cells.indexOf(other)];
    return geometry.digits.includes(partner) ? only(partner) : 0;
  });
}
