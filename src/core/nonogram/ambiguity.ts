import type { Ambiguity, Solution } from '../puzzle/verdict';
import type { ShouldStop } from '../time-limit';
import { isSingle } from '../value-set';
import { undecided, type Nonogram } from './board';
import { encode } from './encoding';
import { LineGrid } from './line-grid';

/** The cells that differ between any two solutions of the clues. `solutions` are known ones: at least one. */
export function ambiguityOf(puzzle: Nonogram, solutions: readonly Solution[], shouldStop: ShouldStop): Ambiguity {
  const [reference] = solutions;
  const all = [...reference.keys()];
  const differs = all.map((cell) => solutions.some((solution) => solution[cell] !== reference[cell]));
  const result = (complete: boolean) => ({ cells: all.filter((cell) => differs[cell]), complete });

  const grid = new LineGrid(puzzle, puzzle.cells.slice().fill(undecided(puzzle)), shouldStop);
  if (grid.propagate() !== 'settled') return result(false);
  const doubtful = () => all.filter((cell) => !differs[cell] && !isSingle(grid.cells[cell]));
  if (doubtful().length === 0) return result(true);
  const formula = encode(puzzle, [...grid.cells], reference, shouldStop);
  if (!formula) return result(false);
  for (;;) {
    formula.forbid(reference, doubtful());
    const answer = formula.solver.solve(shouldStop);
    if (answer !== 'satisfiable') return result(answer === 'unsatisfiable');
    formula.solution().forEach((value, cell) => (differs[cell] ||= value !== reference[cell]));
  }
}
