// The phrases that the techniques of variants share.
import { groupBy, sumOf } from '../../../lists';
import { listed } from '../../../text/wording';
import { isSingle, sizeOf, type ValueSet } from '../../../value-set';
import type { Term } from '../../constraints/primitives';
import { digitList } from '../../digits';

interface Naming {
  readonly nameOf: (cell: number) => string;
}

/** What a reading does to one cell. */
export interface Narrowed {
  readonly cell: number;
  readonly before: ValueSet;
  readonly after: ValueSet;
}

/** "is 4", "can only be 1 or 2", or "cannot be 9" where that is the shorter list. */
function predicateOf({ before, after }: Omit<Narrowed, 'cell'>, count = 1): string {
  if (isSingle(after)) return `${count > 1 ? 'are' : 'is'} ${digitList(after)}`;
  const lost = before & ~after;
  return sizeOf(after) > Math.max(2, sizeOf(lost)) || after === 0
    ? `cannot be ${digitList(lost, 'or')}`
    : `can only be ${digitList(after, 'or')}`;
}

/** "r1c1 and r1c2 can only be 1 or 2, and r1c3 cannot be 9". */
export function conclusionOf(clue: Naming, changes: readonly Narrowed[]): string {
  const clauses = [...groupBy(changes, (change) => predicateOf(change)).values()].map((alike) => {
    const cells = alike.map(({ cell }) => cell);
    return `${namesOf(clue, cells)} ${predicateOf(alike[0], cells.length)}`;
  });
  return joinedClauses(clauses);
}

export function joinedClauses(clauses: readonly string[]): string {
  if (clauses.length === 1) return clauses[0];
  const separator = clauses.length > 2 && clauses.some((clause) => clause.includes(',')) ? '; ' : ', ';
  return `${clauses.slice(0, -1).join(separator)}${separator}and ${clauses[clauses.length - 1]}`;
}

export const namesOf = ({ nameOf }: Naming, cells: readonly number[], conjunction?: string): string =>
  listed(cells.map(nameOf), conjunction);

/** "10 × r1c1 + r1c2". */
export const written = ({ nameOf }: Naming, terms: readonly Pick<Term, 'cell' | 'weight'>[]): string =>
  terms.map(({ cell, weight }) => (weight === 1 ? nameOf(cell) : `${weight} × ${nameOf(cell)}`)).join(' + ');

/** "3 + 4 = 7", or just "7" where there is one term. */
export function addedUp(terms: readonly number[]): string {
  const total = sumOf(terms);
  return terms.length > 1 ? `${terms.join(' + ')} = ${total}` : `${total}`;
}
