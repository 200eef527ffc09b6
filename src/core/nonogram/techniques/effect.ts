import type { Step } from '../../puzzle/step';
import { isSingle, lowest, valuesOf, type ValueSet } from '../../value-set';
import { CROSSED, type Nonogram } from '../board';
import { cellsText, valuesText } from '../wording';

/** A cell, and the fewer values that a deduction leaves it. */
export interface Narrowing {
  readonly cell: number;
  readonly values: ValueSet;
}

/** What narrowing these cells, given in ascending order, does to the board. */
export function effectOf(
  puzzle: Nonogram,
  narrowings: readonly Narrowing[],
): Pick<Step, 'place' | 'eliminate' | 'effect'> {
  const place = narrowings
    .filter(({ values }) => isSingle(values))
    .map(({ cell, values }) => ({ cell, value: lowest(values) }));
  const eliminate = narrowings
    .filter(({ values }) => !isSingle(values))
    .flatMap(({ cell, values }) => valuesOf(puzzle.cells[cell] & ~values).map((value) => ({ cell, value })));

  const phrases = [...new Set(narrowings.map(({ values }) => values))]
    .sort((a, b) => Number(!isSingle(a)) - Number(!isSingle(b)) || Number(a === CROSSED) - Number(b === CROSSED))
    .map((values) => {
      const cells = cellsText(
        puzzle,
        narrowings.filter((narrowing) => narrowing.values === values).map(({ cell }) => cell),
      );
      if (values === CROSSED) return `cross out ${cells}`;
      if (!isSingle(values)) return `narrow ${cells} to ${valuesText(puzzle, values)}`;
      return puzzle.colours.length === 1 ? `fill ${cells}` : `fill ${cells} with ${valuesText(puzzle, values)}`;
    });
  return { place, eliminate, effect: phrases.join('; ') };
}
