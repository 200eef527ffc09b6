import type { Solution } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import type { ValueSet } from '../../value-set';
import type { Rules } from '../constraints/compile';
import type { Search } from './backtracking';
import { ClauseSearch } from './clauses';
import { depthFirst, Guesser, type Walk } from './depth-first';
import { hallSetIn } from './hall-set';
import { networkOf, type Stage } from './implied';
import { Propagation } from './propagation';

/** How many guesses each stage gets. Most puzzles are settled before what the next would derive could pay for itself. */
const GUESSES: readonly (readonly [Stage, number])[] = [
  ['stated', 20],
  ['derived', 1000],
  ['joined', 2000],
];
/** After the stages, the searches take turns. The first turn has so many guesses, and each is longer than the last. */
const FIRST_TURN = 2000;
const TURN_GROWTH = 1.3;
/** An early wrong guess can hide all solutions for long. So short walks that start afresh get this share of a turn. */
const SHARE_OF_RESTARTS = 0.3;
/** For so many guesses, the clause solver may ask once whether to stop. That gives it about a third of the time. */
const GUESSES_PER_QUESTION = 100;

/**
 * Searches for as many solutions as are `wanted`, under any rules. It goes depth first, with more implied constraints at
 * each stage. Then it takes turns with restarts and clause learning, since each is the quicker by far on some puzzles.
 */
export function searchVariant(
  rules: Rules,
  candidates: readonly ValueSet[],
  shouldStop: ShouldStop,
  wanted = 2,
): Search {
  const tally = new Tally(wanted, shouldStop);
  let root = candidates;
  let grid: Propagation | undefined;
  let walk!: Walk;
  for (const [stage, guesses] of GUESSES) {
    const network = networkOf(rules, stage);
    if (network !== grid?.network) {
      grid = new Propagation(network);
      if (!grid.start(root)) return tally.result();
      root = grid.candidates();
      walk = depthFirst(grid, new Guesser(network));
    }
    if (tally.walk(walk, guesses)) return tally.result();
  }

  // Each search takes exponential time to see that some cells have too few digits between them.
  const network = networkOf(rules, 'derived');
  const groups = network.primitives.filter(({ kind }) => kind === 'house' || kind === 'peers');
  if (groups.some(({ cells }) => hallSetIn(cells, root))) return tally.result();

  const clauses = new ClauseSearch(network, root);
  if (!clauses.encode(shouldStop)) return { found: tally.found, stopped: true };
  const fresh = new Propagation(network);
  const guesser = new Guesser(network);
  for (let guesses = FIRST_TURN; ; guesses *= TURN_GROWTH) {
    for (let left = guesses * SHARE_OF_RESTARTS; left > 0; left -= network.cellCount) {
      if (!fresh.start(root) || tally.walk(depthFirst(fresh, guesser), network.cellCount)) return tally.result();
    }
    if (tally.learn(clauses, guesses / GUESSES_PER_QUESTION) || tally.walk(walk, guesses)) return tally.result();
  }
}

/** The solutions that any of the searches has found. Each method gives one a turn, and says whether all is over. */
class Tally {
  readonly found: Solution[] = [];
  private stopped = false;

  constructor(
    private readonly wanted: number,
    private readonly shouldStop: ShouldStop,
  ) {}

  result(): Search {
    return { found: this.found, stopped: this.stopped };
  }

  walk(walk: Walk, guesses: number): boolean {
    for (let left = guesses; left > 0; left--) {
      const { done, value } = walk.next();
      if (done || (value ? this.isEnoughWith(value) : this.stops())) return true;
    }
    return false;
  }

  learn(clauses: ClauseSearch, questions: number): boolean {
    let left = questions;
    for (;;) {
      const answer = clauses.solveBesides(this.found, () => this.stops() || --left < 0);
      if (answer === 'stopped') return this.stopped;
      if (answer === 'none' || this.isEnoughWith(answer)) return true;
    }
  }

  private stops(): boolean {
    return (this.stopped ||= this.shouldStop());
  }

  private isEnoughWith(solution: Solution): boolean {
    const isKnown = this.found.some((known) => known.every((digit, cell) => digit === solution[cell]));
    return !isKnown && this.found.push(solution) >= this.wanted;
  }
}
