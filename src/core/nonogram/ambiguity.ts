import type { Ambiguity, Solution } from '../puzzle/verdict';
import type { ShouldStop } from '../time-limit';
import { isSingle } from '../value-set';
import { undecided, type Nonogram } from './board';
import { applySwap, swapsAt } from './corner-swap';
import { Formula } from './encoding';
import { LineGrid } from './line-grid';
import { probeBriefly } from './probing';
import { guessOf, residueOf } from './residue';

/** The conflicts that one cell gets at first, and how many cells may use them up before all are asked for at once. */
const CELL_CONFLICTS = 50;
const PATIENCE = 10;

/**
 * The cells that differ between any two solutions of the clues. `solutions` are known ones: at least one. The cheapest
 * ways to further solutions come first, so a short time finds most of the cells.
 */
export function ambiguityOf(puzzle: Nonogram, solutions: readonly Solution[], shouldStop: ShouldStop): Ambiguity {
  const survey = new Survey(puzzle, solutions[0], shouldStop);
  for (const solution of solutions) survey.note(solution);
  const complete = settle(puzzle, survey, shouldStop);
  return { cells: [...puzzle.cells.keys()].filter((cell) => survey.differs[cell] === 1), complete };
}

/** The solutions seen so far, as the cells in which they differ. */
class Survey {
  readonly differs: Int8Array;
  private count = 0;

  constructor(
    private readonly puzzle: Nonogram,
    /** The latest. All agree with it outside `differs`. */
    public solution: Solution,
    private readonly shouldStop: ShouldStop,
  ) {
    this.differs = new Int8Array(solution.length);
  }

  /** Takes in a solution, and those that corner swaps lead to from it for as long as they show new cells. */
  note(solution: Solution): void {
    const { puzzle, differs } = this;
    const values = [...solution];
    for (let cell = 0; cell < values.length; cell++) if (values[cell] !== this.solution[cell]) this.mark(cell);
    this.solution = values;
    for (let before = -1; before < this.count;) {
      before = this.count;
      for (let cell = 0; cell < values.length; cell++) {
        if (cell % 1024 === 1023 && this.shouldStop()) return;
        const swaps = swapsAt(puzzle, values, cell);
        const fresh = swaps.findLast((swap) => swap.some((corner) => differs[corner] === 0));
        if (!fresh) continue;
        for (const corner of swaps.flat()) this.mark(corner);
        applySwap(values, fresh);
      }
    }
  }

  private mark(cell: number): void {
    this.count += 1 - this.differs[cell];
    this.differs[cell] = 1;
  }
}

/** Shows of every other cell that it differs too, or that it cannot. Tells whether it got through them. */
function settle(puzzle: Nonogram, survey: Survey, shouldStop: ShouldStop): boolean {
  const grid = new LineGrid(puzzle, puzzle.cells.slice().fill(undecided(puzzle)), shouldStop);
  if (grid.propagate() !== 'settled') return false;
  const isDoubtful = (cell: number) => survey.differs[cell] === 0 && !isSingle(grid.cells[cell]);
  let doubtful = [...puzzle.cells.keys()].filter(isDoubtful);
  if (probeBriefly(grid, doubtful.length) === 'stopped') return false;
  if (!doubtful.some(isDoubtful)) return true;

  const residue = residueOf(puzzle, [...grid.cells], shouldStop);
  const formula = residue && Formula.of(residue, shouldStop);
  if (!formula) return false;
  const { solver } = formula;
  formula.suggest(guessOf(residue, survey.solution));
  // Asking for one cell is the quick way to a new solution, and asking for any the quick way to prove that there is none.
  for (let effort = 1; doubtful.length > 0; effort *= 2) {
    let undecidedCells = 0;
    while (doubtful.length > 0 && undecidedCells < PATIENCE) {
      const [cell] = doubtful.splice(-1);
      if (!isDoubtful(cell)) continue;
      const assuming = -formula.holds(cell, survey.solution[cell]);
      const answer = solver.solve(shouldStop, { assuming, maxConflicts: CELL_CONFLICTS * effort });
      if (answer === 'unknown') return false;
      if (answer === 'satisfiable') survey.note(formula.solution());
      if (answer !== 'undecided') continue;
      doubtful.unshift(cell);
      undecidedCells++;
    }
    doubtful = doubtful.filter(isDoubtful);
    solver.addClause(doubtful.map((cell) => -formula.holds(cell, survey.solution[cell])));
    const answer = solver.solve(shouldStop, { maxConflicts: PATIENCE * CELL_CONFLICTS * effort });
    if (answer === 'unknown' || answer === 'unsatisfiable') return answer === 'unsatisfiable';
    if (answer === 'satisfiable') survey.note(formula.solution());
  }
  return true;
}
