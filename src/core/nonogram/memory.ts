import { neverStop, type ShouldStop } from '../time-limit';
import { only, type ValueSet } from '../value-set';
import { claimsOf, unitsThrough, type Nonogram } from './board';
import type { Clue } from './clue';
import { analyseLine, type LineAnalysis } from './lines/analysis';
import { LineGrid } from './lines/line-grid';
import { valuesSeen } from './search/ambiguity';
import { Prober } from './search/probing';
import { solve, stopAfterQuestions } from './search/solve';
import { Witnesses } from './search/witnesses';

/** How many lines are analysed between two questions to `shouldStop`. */
export const LINES_PER_CHECK = 32;

/** How often a search for solutions may ask whether to stop. */
const SEARCH_QUESTIONS = 1000;

/**
 * What the lines of one puzzle have told on earlier boards. It saves work, and never changes an answer: a hint is the
 * same whichever boards came before it.
 */
class Memory {
  private readonly cells: ValueSet[];
  /** By unit. One is dropped when a cell of its line changes. */
  private readonly analyses: (LineAnalysis | undefined)[];
  private readonly witnesses = new Witnesses();
  private idleGrid?: LineGrid;
  private seen?: Int32Array;

  constructor(private puzzle: Nonogram) {
    this.cells = [...puzzle.cells];
    this.analyses = new Array<undefined>(puzzle.width + puzzle.height).fill(undefined);
  }

  isOf({ columns, colours }: Nonogram): boolean {
    return columns === this.puzzle.columns && colours.length === this.puzzle.colours.length;
  }

  /** Goes to another board. `changed` saves comparing the two, and is needed if the last one was changed in place. */
  moveTo(puzzle: Nonogram, changed?: readonly number[]): void {
    const { cells } = this;
    if (changed) for (const cell of changed) this.update(puzzle, cell);
    else if (puzzle !== this.puzzle) {
      const next = puzzle.cells;
      for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== next[cell]) this.update(puzzle, cell);
    }
    this.puzzle = puzzle;
  }

  private update(puzzle: Nonogram, cell: number): void {
    this.cells[cell] = puzzle.cells[cell];
    for (const unit of unitsThrough(puzzle, cell)) this.analyses[unit] = undefined;
  }

  /** Every line of the board. Gives nothing when stopped. */
  lines(shouldStop: ShouldStop): readonly LineAnalysis[] | undefined {
    const { puzzle, cells, analyses } = this;
    for (let unit = 0, fresh = 0; unit < analyses.length; unit++) {
      if (analyses[unit]) continue;
      if (fresh++ % LINES_PER_CHECK === 0 && shouldStop()) return undefined;
      analyses[unit] = analyseLine(puzzle, unit, cells);
    }
    return analyses.slice() as LineAnalysis[];
  }

  /** By cell: the values that it has in the solutions of the board that a short search finds. */
  solutionValues(shouldStop: ShouldStop, questions = SEARCH_QUESTIONS): Int32Array {
    const { puzzle, cells } = this;
    if (this.seen?.every((values, cell) => (values & ~cells[cell]) === 0)) return this.seen;
    const verdict = solve(puzzle, stopAfterQuestions(questions, shouldStop), claimsOf(puzzle));
    if (verdict.status === 'multiple') {
      const solutions = [verdict.solution, verdict.other];
      return (this.seen = valuesSeen(puzzle, solutions, stopAfterQuestions(questions, shouldStop), cells));
    }
    return (this.seen = verdict.solution ? Int32Array.from(verdict.solution, only) : new Int32Array(cells.length));
  }

  /**
   * Lends a prober for the board as the player sees it, with no line solved beforehand. Witnesses hold only where
   * `isSettled`: no line tells more.
   */
  *probing<T>(
    puzzle: Nonogram,
    isSettled: boolean,
    shouldStop: ShouldStop,
    use: (prober: Prober) => Iterable<T>,
  ): Iterable<T> {
    const grid = this.idleGrid ?? new LineGrid(puzzle, puzzle.cells, shouldStop);
    this.idleGrid = undefined;
    grid.moveTo(puzzle, shouldStop);
    grid.propagate(0);
    try {
      yield* use(new Prober(grid, isSettled ? this.witnesses : undefined));
    } finally {
      grid.undo(0);
      this.idleGrid = grid;
    }
  }
}

/** A move leaves the clues as they are, so the boards of one game share them. */
const memories = new WeakMap<readonly Clue[], Memory>();

/** The puzzle's memory, moved to this board. */
export function memoryOf(puzzle: Nonogram): Memory {
  let memory = memories.get(puzzle.rows);
  if (!memory?.isOf(puzzle)) memories.set(puzzle.rows, (memory = new Memory(puzzle)));
  memory.moveTo(puzzle);
  return memory;
}

export const hasBrokenLine = (puzzle: Nonogram): boolean =>
  memoryOf(puzzle)
    .lines(neverStop)
    ?.some(({ isBroken }) => isBroken) === true;
