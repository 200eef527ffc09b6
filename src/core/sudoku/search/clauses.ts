import type { Solution } from '../../puzzle/verdict';
import { SatSolver } from '../../sat/solver';
import type { ShouldStop } from '../../time-limit';
import { has, valuesOf, type ValueSet } from '../../value-set';
import type { Geometry } from '../geometry';
import type { Search } from './backtracking';

/** Searches for two solutions by clause learning, with a variable for each candidate. `known` is one found already. */
export function learnClauses(
  { units, cells, digits }: Geometry,
  candidates: readonly ValueSet[],
  shouldStop: ShouldStop,
  known?: Solution,
): Search {
  const solver = new SatSolver();
  const variables = candidates.map((set) => [
    0,
    ...digits.map((digit) => (has(set, digit) ? solver.addVariable() : 0)),
  ]);
  const exactlyOne = (options: readonly number[]) => {
    const open = options.filter((variable) => variable !== 0);
    solver.addClause(open);
    open.forEach((variable, index) => {
      for (const other of open.slice(index + 1)) solver.addClause([-variable, -other]);
    });
  };
  for (const cell of cells) exactlyOne(variables[cell]);
  for (const unit of units) for (const digit of digits) exactlyOne(unit.cells.map((cell) => variables[cell][digit]));

  const found = known ? [known] : [];
  while (found.length < 2) {
    const last = found.at(-1);
    if (last) solver.addClause(cells.map((cell) => -variables[cell][last[cell]]));
    const result = solver.solve(shouldStop);
    if (result !== 'satisfiable') return { found, stopped: result === 'unknown' };
    found.push(
      cells.flatMap((cell) => valuesOf(candidates[cell]).filter((digit) => solver.valueOf(variables[cell][digit]))),
    );
  }
  return { found, stopped: false };
}
