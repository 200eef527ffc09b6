import type { Step } from '../../puzzle/step';
import { isSingle, lowest, valuesOf, type ValueSet } from '../../value-set';
import type { Nonogram } from '../board';
import { BACKGROUND } from '../clue';
import { cellsText, valueName } from '../wording';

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

  const phrases = (changes: Step['place'], phrase: (value: number, cells: string) => string) =>
    [...new Set(changes.map(({ value }) => value))]
      .sort((a, b) => Number(a === BACKGROUND) - Number(b === BACKGROUND) || a - b)
      .map((value) => {
        const cells = changes.filter((change) => change.value === value).map(({ cell }) => cell);
        return phrase(value, cellsText(puzzle, cells));
      });
  const placing = (value: number, cells: string) => {
    if (value === BACKGROUND) return `cross out ${cells}`;
    return puzzle.colours.length === 1 ? `fill ${cells}` : `fill ${cells} with ${valueName(puzzle, value)}`;
  };
  const removing = (value: number, cells: string) => `rule out ${valueName(puzzle, value)} in ${cells}`;
  return { place, eliminate, effect: [...phrases(place, placing), ...phrases(eliminate, removing)].join('; ') };
}
