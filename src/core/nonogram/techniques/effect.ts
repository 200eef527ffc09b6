import { groupBy } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import type { Step } from '../../puzzle/step';
import { listed } from '../../text/wording';
import { isSingle, lowest, valuesOf, type ValueSet } from '../../value-set';
import type { Nonogram } from '../board';
import { BACKGROUND } from '../clue';
import { cellsText, inkFirst, valueName } from '../wording';

/** An effect is part of a title, so it sums up cells that differ in more ways than this. The board shows each. */
const MOST_GROUPS = 2;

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

  const filled = place.filter(({ value }) => value !== BACKGROUND);
  const crossed = place.filter(({ value }) => value === BACKGROUND);
  const open = narrowings.filter(({ values }) => !isSingle(values));
  const phrases = [
    ...fillings(puzzle, filled),
    ...(crossed.length > 0 ? [`cross out ${named(puzzle, crossed)}`] : []),
    ...rulingsOut(puzzle, open),
  ];
  return { place, eliminate, effect: phrases.join('; ') };
}

function named(puzzle: Nonogram, items: readonly { readonly cell: number }[]): string {
  const cells = items.map(({ cell }) => cell);
  return cellsText(puzzle, cells);
}

function fillings(puzzle: Nonogram, filled: readonly CellValue[]): string[] {
  const byColour = groupBy(filled, ({ value }) => value);
  if (byColour.size > MOST_GROUPS) return [`fill ${named(puzzle, filled)} with ${byColour.size} colours`];
  return Array.from(byColour, ([colour, cells]) => {
    const ink = puzzle.colours.length === 1 ? '' : ` with ${valueName(puzzle, colour)}`;
    return `fill ${named(puzzle, cells)}${ink}`;
  });
}

/** Names what the cells lose, which is mostly the same for all, rather than what each keeps. */
function rulingsOut(puzzle: Nonogram, open: readonly Narrowing[]): string[] {
  const byLoss = groupBy(open, ({ cell, values }) => puzzle.cells[cell] & ~values);
  if (byLoss.size > MOST_GROUPS) return [`narrow down ${named(puzzle, open)}`];
  return Array.from(byLoss, ([lost, cells]) => {
    const words = inkFirst(lost).map((value) => (value === BACKGROUND ? 'a cross' : valueName(puzzle, value)));
    return `rule out ${listed(words)} in ${named(puzzle, cells)}`;
  });
}
