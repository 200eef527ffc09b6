import { verdictOf, type Claim, type Solution, type Verdict } from '../../puzzle/verdict';
import type { SatAnswer } from '../../sat/solver';
import { capitalised } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { has, isSingle, lowest, only } from '../../value-set';
import { meetsClues, untouchedCells, type Nonogram } from '../board';
import { clueFaults } from '../faults';
import { LineGrid } from '../lines/line-grid';
import { unitWithClue } from '../wording';
import { Beliefs } from './beliefs';
import { swapCorners } from './corner-swap';
import { Formula } from './encoding';
import { probeBriefly } from './probing';
import { guessOf, subproblemOf, type Guess, type Subproblem } from './subproblem';

/** The first turn of a search: its rounds of belief propagation, and its conflicts for each purpose. */
const FIRST_TURN = { rounds: 30, fixedPhases: 100, finding: 100, proving: 1500 };
/** How much longer each turn is than the last. */
const GROWTH = 1.3;
/** Once there is a solution, only one turn in so many starts from a guess and not from it. */
const TURNS_PER_FRESH_GUESS = 3;

/** Counts to two the solutions of the clues that also meet `claims`. The board's own marks play no part. */
export function solve(puzzle: Nonogram, shouldStop: ShouldStop, claims: readonly Claim[] = []): Verdict {
  const fault = clueFaults(puzzle).at(0);
  if (fault) return { status: 'none', cause: fault.message };

  const allowed = untouchedCells(puzzle);
  for (const { cell, values } of claims) allowed[cell] &= values;
  const { goal } = puzzle;
  const isKnown =
    goal?.length === allowed.length &&
    goal.every((value, cell) => has(allowed[cell], value)) &&
    meetsClues(puzzle, goal);
  const known = isKnown ? [goal] : [];
  const other = isKnown ? swapCorners(puzzle, goal, allowed) : undefined;
  if (other) return verdictOf([...known, other], false);

  const grid = new LineGrid(puzzle, allowed, shouldStop);
  let outcome = grid.propagate();
  if (outcome === 'broken') {
    const culprits = claims.length > 0 ? 'the marks on the board and the other lines' : 'the other lines';
    const cause = `${capitalised(unitWithClue(puzzle, grid.broken))} cannot be met, given what ${culprits} force.`;
    return { status: 'none', cause };
  }
  const open = grid.cells.filter((values) => !isSingle(values)).length;
  if (outcome === 'settled') outcome = probeBriefly(grid, open, known.at(0)?.map(only));
  if (outcome === 'broken') return { status: 'none' };
  if (outcome === 'stopped') return verdictOf(known, true);
  if (grid.cells.every(isSingle)) return { status: 'unique', solution: Array.from(grid.cells, lowest) };
  const subproblem = subproblemOf(puzzle, [...grid.cells], shouldStop);
  return subproblem ? new Search(subproblem, known, shouldStop).run() : verdictOf(known, true);
}

/** Says to stop once it has been asked so often: a limit that no clock decides. */
export function stopAfterQuestions(questions: number, shouldStop: ShouldStop): ShouldStop {
  let asked = 0;
  return () => ++asked >= questions || shouldStop();
}

/** Takes turns at guessing a solution and at clause learning near the guess, each time for longer. */
class Search {
  private readonly beliefs: Beliefs;
  private formula?: Formula;
  /** How many of the solutions found the formula rules out. */
  private forbidden = 0;

  constructor(
    private readonly subproblem: Subproblem,
    private readonly found: Solution[],
    private readonly shouldStop: ShouldStop,
  ) {
    this.beliefs = new Beliefs(subproblem);
  }

  run(): Verdict {
    const { subproblem, found, shouldStop } = this;
    const canLearn = Formula.canHold(subproblem);
    for (let turn = 0; found.length < 2; turn++) {
      const before = found.length;
      const effort = GROWTH ** turn;
      // A second solution mostly lies near the first, and if there is none, no guess helps to show that.
      const isNearFirst = canLearn && before === 1 && turn % TURNS_PER_FRESH_GUESS < TURNS_PER_FRESH_GUESS - 1;
      const guess = isNearFirst
        ? guessOf(subproblem, found[0])
        : this.beliefs.guess(Math.round(FIRST_TURN.rounds * effort), shouldStop);
      if (!guess) return verdictOf(found, true);
      if (guess.solution) this.keep(guess.solution);
      if (canLearn && found.length === before) {
        const answer = this.learnNear(guess, effort);
        if (answer === 'unsatisfiable' || answer === 'unknown') return verdictOf(found, answer === 'unknown');
      }
      if (found.length > before) turn = -1;
    }
    return verdictOf(found, false);
  }

  /** First keeps to the guess as far as the clauses let it, and then lets the search drift. */
  private learnNear(guess: Guess, effort: number): SatAnswer {
    const { found, shouldStop } = this;
    const formula = (this.formula ??= Formula.of(this.subproblem, shouldStop));
    if (!formula) return 'unknown';
    while (this.forbidden < found.length) formula.forbid(found[this.forbidden++]);
    formula.suggest(guess);
    let answer = formula.solver.solve(shouldStop, { fixedPhases: true, maxConflicts: FIRST_TURN.fixedPhases * effort });
    if (answer === 'undecided') {
      // The longer guesses fail, the more of the time goes to the search that does without them.
      const maxConflicts = found.length === 0 ? FIRST_TURN.finding * effort ** 1.5 : FIRST_TURN.proving * effort;
      answer = formula.solver.solve(shouldStop, { maxConflicts });
    }
    if (answer === 'satisfiable') this.keep(formula.solution());
    return answer;
  }

  private keep(solution: Solution): void {
    const { found, subproblem } = this;
    if (found.some((known) => known.every((value, cell) => value === solution[cell]))) return;
    const other = found.push(solution) === 1 ? swapCorners(subproblem.puzzle, solution, subproblem.cells) : undefined;
    if (other) found.push(other);
  }
}
