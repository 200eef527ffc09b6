import type { CellValue } from '../../puzzle/grid';
import type { LinkEnd } from '../../puzzle/step';
import { listed } from '../../text/wording';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import type { Unit } from '../geometry';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const inWords = (count: number): string => NUMBERS.at(count) ?? String(count);

export const cellsOf = (candidates: readonly CellValue[]): number[] =>
  [...new Set(candidates.map(({ cell }) => cell))].sort((a, b) => a - b);

export const endOf = ({ cell, value }: CellValue): LinkEnd => ({ cells: [cell], value });

/** "rows 1, 4 and 7", for units of one kind. */
export function unitNames(units: readonly Unit[]): string {
  if (units.length === 1) return units[0].name;
  const numbers = units.toSorted((a, b) => a.index - b.index).map(({ name, kind }) => name.slice(kind.length + 1));
  return `${units[0].kind}${units[0].kind === 'box' ? 'es' : 's'} ${listed(numbers)}`;
}

/** "r1c2 is 5", "r1c2 or r1c3 is 5". */
export const holds = (grid: CandidateGrid, { cells, value }: LinkEnd): string =>
  `${grid.allNames(cells, 'or')} is ${symbolOf(value)}`;

/** "r1c2 is not 5", "r1c2 and r1c3 are not 5". */
export const fails = (grid: CandidateGrid, { cells, value }: LinkEnd): string =>
  `${grid.allNames(cells)} ${cells.length > 1 ? 'are' : 'is'} not ${symbolOf(value)}`;

/** "r1c2 sees both, so it cannot be 5", for candidates of one digit. */
export function seeing(grid: CandidateGrid, targets: readonly CellValue[], what: string): string {
  const [verb, pronoun] = targets.length > 1 ? ['see', 'they'] : ['sees', 'it'];
  return `${grid.names(cellsOf(targets))} ${verb} ${what}, so ${pronoun} cannot be ${symbolOf(targets[0].value)}`;
}
