import { ascending, groupBy } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import type { ArrowEnd } from '../../puzzle/shapes';
import { listed } from '../../text/wording';
import { setOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { digitList, symbolOf } from '../digits';
import type { Group, Unit } from '../geometry';

export const cellsOf = (candidates: readonly CellValue[]): number[] =>
  ascending(new Set(candidates.map(({ cell }) => cell)));

/** "rows 1, 4 and 7", "regions 2 and 3", for units of one kind. */
export function unitNames(units: readonly Unit[]): string {
  const names = units.toSorted((a, b) => a.index - b.index).map(({ name }) => name);
  if (units.length === 1 || units[0].kind === 'extra') return listed(names);
  const noun = nounOf(units[0]);
  return `${noun}${noun === 'box' ? 'es' : 's'} ${listed(names.map((name) => name.slice(noun.length + 1)))}`;
}

/** "rows 1 and 2, and box 4", for units of any kinds. */
export const mixedUnitNames = (units: readonly Unit[]): string =>
  listed([...groupBy(units, ({ kind }) => kind).values()].map(unitNames));

/** "row", "column", "box" or, in a jigsaw, "region". Not for an extra unit. */
export const nounOf = ({ name }: Unit): string => name.split(' ')[0];

export const isLine = (unit?: Unit): boolean => unit?.kind === 'row' || unit?.kind === 'column';

const cellsAt = (end: ArrowEnd | CellValue) => ('cell' in end ? [end.cell] : end.cells);

/** "r1c2 is 5", "r1c2 or r1c3 is 5". */
export const holds = (grid: CandidateGrid, end: ArrowEnd | CellValue): string =>
  `${grid.allNames(cellsAt(end), 'or')} is ${symbolOf(end.value)}`;

/** "r1c2 is not 5", "r1c2 and r1c3 are not 5". */
export const fails = (grid: CandidateGrid, end: ArrowEnd | CellValue): string =>
  `${grid.allNames(cellsAt(end))} ${cellsAt(end).length > 1 ? 'are' : 'is'} not ${symbolOf(end.value)}`;

export const bothOrAll = ({ length }: readonly number[]): string => (length > 2 ? 'them all' : 'both');

/** "no digit for r5c5", which ends a sentence such as "That leaves …". */
export const noDigitFor = (grid: CandidateGrid, cell: number): string => `no digit for ${grid.name(cell)}`;

export const noPlaceFor = (digit: number, unit: Unit): string => `no place for ${symbolOf(digit)} in ${unit.name}`;

/** The first group that has both cells: a line before a box, and that before any group of a variant. */
export const groupWith = ({ geometry }: CandidateGrid, cell: number, other: number): Group | undefined =>
  geometry.groupsOf[cell].find(({ cells }) => cells.includes(other));

/** A longer list of the cells that one cell sees is harder to follow than the drawing. */
const MOST_SPELLED_OUT = 3;

/**
 * "r1c2 sees both, so it cannot be 5", for candidates of one digit and the `places` that they see. In a variant it also
 * says how they see them, since that may be through a diagonal or a cage.
 */
export function seeing(
  grid: CandidateGrid,
  targets: readonly CellValue[],
  places: readonly number[],
  what = bothOrAll(places),
): string {
  const cells = cellsOf(targets);
  const [verb, pronoun] = cells.length > 1 ? ['see', 'they'] : ['sees', 'it'];
  const seen = grid.geometry.isClassic ? what : howSeen(grid, cells, places, what);
  return `${grid.names(cells)} ${verb} ${seen}, so ${pronoun} cannot be ${digitList(setOf(targets.map(({ value }) => value)), 'or')}`;
}

function howSeen(grid: CandidateGrid, cells: readonly number[], places: readonly number[], what: string): string {
  if (cells.length === 1 && places.length <= MOST_SPELLED_OUT) {
    const byGroup = groupBy(places, (place) => groupWith(grid, cells[0], place)?.where);
    return listed([...byGroup].map(([where, alike]) => `${grid.allNames(alike)} ${where}`));
  }
  const groups = cells.flatMap((cell) => places.flatMap((place) => groupWith(grid, cell, place) ?? []));
  const unusual = new Set(groups.flatMap(({ clue, name }) => (clue === undefined ? [] : name)));
  return unusual.size > 0 ? `${what}, with the help of ${listed([...unusual])}` : what;
}

/** The sentences of a step's text, in which a full stop has no other use. */
export const sentencesOf = (text: string): string[] => text.split(/(?<=\.) /);
