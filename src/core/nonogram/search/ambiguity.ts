import type { Ambiguity, Solution } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { isSingle, only, type ValueSet } from '../../value-set';
import { unitsThrough, untouchedCells, type Nonogram } from '../board';
import { BACKGROUND } from '../clue';
import { LineGrid } from '../lines/line-grid';
import { applySwap, isAllowed, swapsAt } from './corner-swap';
import { Formula } from './encoding';
import { probeBriefly } from './probing';
import { guessOf, subproblemOf } from './subproblem';

/** The conflicts that one cell gets at first, and how many cells may use them up before all are asked for at once. */
const CELL_CONFLICTS = 50;
const MOST_UNDECIDED_CELLS = 10;

/**
 * The cells that differ between any two solutions of the clues. `solutions` are known ones: at least one. The cheapest
 * ways to further solutions come first, so a short time finds most of the cells. Only solutions within `allowed` count.
 */
export function ambiguityOf(
  puzzle: Nonogram,
  solutions: readonly Solution[],
  shouldStop: ShouldStop,
  allowed: readonly ValueSet[] = untouchedCells(puzzle),
): Ambiguity {
  const seen = new SeenSolutions(puzzle, solutions, allowed, shouldStop);
  const complete = settle(puzzle, seen, shouldStop);
  return { cells: [...puzzle.cells.keys()].filter((cell) => seen.differs(cell)), complete };
}

/** By cell: the values that it has in the solutions which the same search comes to. */
export function valuesSeen(
  puzzle: Nonogram,
  solutions: readonly Solution[],
  shouldStop: ShouldStop,
  allowed: readonly ValueSet[],
): Int32Array {
  const seen = new SeenSolutions(puzzle, solutions, allowed, shouldStop);
  settle(puzzle, seen, shouldStop);
  return seen.witnessed;
}

/** The solutions seen so far, as the values that each cell has in them. */
class SeenSolutions {
  readonly witnessed: Int32Array;
  /** The latest. */
  readonly solution: number[];
  /** By unit: 1 if it has changed since its swaps were looked for. */
  private changed: Int8Array;

  constructor(
    private readonly puzzle: Nonogram,
    solutions: readonly Solution[],
    readonly allowed: readonly ValueSet[],
    private readonly shouldStop: ShouldStop,
  ) {
    this.solution = [...solutions[0]];
    this.witnessed = Int32Array.from(solutions[0], only);
    this.changed = new Int8Array(puzzle.height + puzzle.width).fill(1);
    for (const solution of solutions) this.note(solution);
  }

  differs(cell: number): boolean {
    return !isSingle(this.witnessed[cell]);
  }

  /** Takes in a solution, and those that corner swaps lead to from it for as long as they show new cells. */
  note(next: Solution): void {
    const { puzzle, solution } = this;
    for (let cell = 0; cell < next.length; cell++) {
      if (next[cell] === solution[cell]) continue;
      solution[cell] = next[cell];
      this.noteChange(cell);
    }
    while (this.changed.includes(1)) {
      const { changed } = this;
      this.changed = new Int8Array(changed.length);
      for (let row = 0, cell = 0; row < puzzle.height; row++) {
        if (row % 16 === 15 && this.shouldStop()) return;
        for (let column = 0; column < puzzle.width; column++, cell++) {
          const isFresh = changed[row] === 1 || changed[puzzle.height + column] === 1;
          if (isFresh && solution[cell] !== BACKGROUND) this.swapFrom(cell);
        }
      }
    }
  }

  private swapFrom(cell: number): void {
    const { solution, witnessed } = this;
    const useful = swapsAt(this.puzzle, solution, cell).filter(
      (swap) => swap.some((corner) => !this.differs(corner)) && isAllowed(swap, solution, this.allowed),
    );
    if (useful.length === 0) return;
    for (const corner of useful.flat()) witnessed[corner] |= only(BACKGROUND) | only(solution[cell]);
    applySwap(solution, useful[0]);
    for (const corner of useful[0]) this.noteChange(corner);
  }

  private noteChange(cell: number): void {
    this.witnessed[cell] |= only(this.solution[cell]);
    for (const unit of unitsThrough(this.puzzle, cell)) this.changed[unit] = 1;
  }
}

/** Shows of every other cell that it differs too, or that it cannot. Tells whether it got through them. */
function settle(puzzle: Nonogram, seen: SeenSolutions, shouldStop: ShouldStop): boolean {
  const grid = new LineGrid(puzzle, seen.allowed, shouldStop);
  if (grid.propagate() !== 'settled') return false;
  const isUnsettled = (cell: number) => !seen.differs(cell) && !isSingle(grid.cells[cell]);
  let unsettled = [...puzzle.cells.keys()].filter(isUnsettled);
  if (probeBriefly(grid, unsettled.length, seen.witnessed) === 'stopped') return false;
  if (!unsettled.some(isUnsettled)) return true;

  const subproblem = subproblemOf(puzzle, [...grid.cells], shouldStop);
  const formula = subproblem && Formula.of(subproblem, shouldStop);
  if (!formula) return false;
  const { solver } = formula;
  formula.suggest(guessOf(subproblem, seen.solution));
  // Asking for one cell is the quick way to a new solution, and asking for any the quick way to prove that there is none.
  for (let effort = 1; unsettled.length > 0; effort *= 2) {
    let undecidedCells = 0;
    while (unsettled.length > 0 && undecidedCells < MOST_UNDECIDED_CELLS) {
      const [cell] = unsettled.splice(-1);
      if (!isUnsettled(cell)) continue;
      const assuming = -formula.holds(cell, seen.solution[cell]);
      const answer = solver.solve(shouldStop, { assuming, maxConflicts: CELL_CONFLICTS * effort });
      if (answer === 'unknown') return false;
      if (answer === 'satisfiable') seen.note(formula.solution());
      if (answer !== 'undecided') continue;
      unsettled.unshift(cell);
      undecidedCells++;
    }
    unsettled = unsettled.filter(isUnsettled);
    solver.addClause(unsettled.map((cell) => -formula.holds(cell, seen.solution[cell])));
    const answer = solver.solve(shouldStop, { maxConflicts: MOST_UNDECIDED_CELLS * CELL_CONFLICTS * effort });
    if (answer === 'unknown' || answer === 'unsatisfiable') return answer === 'unsatisfiable';
    if (answer === 'satisfiable') seen.note(formula.solution());
  }
  return true;
}
