// The arithmetic of cages that a player would otherwise look up: their combinations, and the total of several.
import { ascending } from '../lists';
import { cellNames } from '../puzzle/grid';
import { counted } from '../text/wording';
import type { ValueSet } from '../value-set';
import { digitsIn, type Sudoku } from './board';
import type { Constraint } from './constraints';
import { combinationsAmong } from './constraints/combinations';
import { digitRange } from './constraints/primitives';

export type Cage = Constraint<'cage'> & { readonly total: number };

/** The cages with a total that have any of these cells. */
export function cagesOn({ constraints = [] }: Sudoku, cells: readonly number[]): Cage[] {
  return constraints.filter(
    (clue): clue is Cage =>
      clue.type === 'cage' && clue.total !== undefined && clue.cells.some((cell) => cells.includes(cell)),
  );
}

interface Combination {
  readonly digits: ValueSet;
  /** By the player. */
  readonly isStruck: boolean;
  /** It lacks a digit that stands in the cage. */
  readonly isRuledOut: boolean;
}

/** The cell by which a struck combination names its cage. */
export const firstCellOf = ({ cells }: Cage): number => Math.min(...cells);

const ofCage = ({ width }: Sudoku, { cells, total }: Cage) =>
  combinationsAmong(cells.length, total, digitRange(1, width));

/** All that the cage's size and total allow, in the order of their digits. */
export function combinationsIn(sudoku: Sudoku, cage: Cage): Combination[] {
  const placed = digitsIn(sudoku, cage.cells);
  const struck = sudoku.struck?.filter(({ cell }) => cell === firstCellOf(cage)) ?? [];
  return ofCage(sudoku, cage).map((digits) => ({
    digits,
    isStruck: struck.some((each) => each.digits === digits),
    isRuledOut: (placed & ~digits) !== 0,
  }));
}

/** Whether the cage that starts at this cell has such a combination. */
export function isCombination(sudoku: Sudoku, cell: number, digits: ValueSet): boolean {
  return cagesOn(sudoku, [cell]).some((cage) => firstCellOf(cage) === cell && ofCage(sudoku, cage).includes(digits));
}

/** The 45 rule seldom uses more cells. */
const MOST_NAMED = 4;

/** The total of the cages that a selection touches, and of those within it, each with the cells that it is off by. */
export function describeTotals(sudoku: Sudoku, selected: readonly number[]): string | undefined {
  const cages = cagesOn(sudoku, selected);
  if (cages.length < 2) return undefined;
  const totalOf = (some: readonly Cage[]) => some.reduce((sum, { total }) => sum + total, 0);
  const named = (cells: readonly number[], noun = 'cell') =>
    cells.length > MOST_NAMED ? counted(cells.length, noun) : cellNames(sudoku, ascending(cells));
  const covered = cages.flatMap(({ cells }) => cells);
  const all = `${cages.length} cages add up to ${totalOf(cages)}`;
  const shared = [...new Set(covered.filter((cell, index) => covered.indexOf(cell) < index))];
  if (shared.length > 0) return `${all}. They overlap, so that counts ${named(shared)} more than once.`;

  const inside = cages.filter(({ cells }) => cells.every((cell) => selected.includes(cell)));
  if (inside.length === 0) return `${all}.`;
  const rest = selected.filter((cell) => !inside.some(({ cells }) => cells.includes(cell)));
  const leaving = rest.length > 0 ? ` That leaves ${named(rest, 'selected cell')}.` : '';
  if (inside.length === cages.length) return `${all}.${leaving}`;
  const outside = covered.filter((cell) => !selected.includes(cell));
  const whole = inside.length === 1 ? 'The one inside it has' : `The ${inside.length} inside it have`;
  return `${all}, with ${named(outside)} outside the selection. ${whole} ${totalOf(inside)}.${leaving}`;
}
