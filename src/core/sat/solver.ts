import type { ShouldStop } from '../time-limit';
import { Clauses, GIVEN } from './clauses';
import { withRoom } from './growing';
import { Learner } from './learning';
import { FALSE, NO_REASON, Trail, TRUE, UNSET, type Literal, type Reason } from './trail';
import { VariableOrder } from './variable-order';

export type SatAnswer = 'satisfiable' | 'unsatisfiable' | 'unknown';

/** In conflicts. */
const RESTART_UNIT = 100;
const FIRST_CLEAN_UP = 2000;
const CLEAN_UP_GROWTH = 300;

/** How many decisions and conflicts pass between two questions to `shouldStop`. */
const STOP_INTERVAL = 32;

/** A conflict-driven clause-learning solver after MiniSat (Eén and Sörensson, 2003). */
export class SatSolver {
  private readonly trail = new Trail();
  private readonly clauses = new Clauses(this.trail);
  private readonly order = new VariableOrder();
  private readonly learner = new Learner(this.trail, this.clauses, this.order);
  /** By variable: 1 if it was last true, which is what a decision tries first. */
  private phases = new Int8Array(0);
  private model = new Int8Array(0);
  private variables = 0;
  private contradictory = false;
  private conflicts = 0;
  private cleanUps = 0;
  private nextCleanUp = FIRST_CLEAN_UP;

  /** Variables count from 1. `likely` is the value that the search tries first. */
  addVariable(likely = false): number {
    const variable = ++this.variables;
    if (variable >= this.phases.length) {
      this.phases = withRoom(this.phases, variable + 1);
      for (const part of [this.trail, this.clauses, this.order, this.learner]) part.makeRoomFor(this.phases.length);
    }
    this.phases[variable] = Number(likely);
    this.order.insert(variable);
    return variable;
  }

  /** Requires one of the literals to hold: `v` for a variable, `-v` for its negation. Allowed between solves too. */
  addClause(literals: readonly number[]): void {
    const open: Literal[] = [];
    for (const signed of literals) {
      const variable = Math.abs(signed);
      if (!(variable >= 1 && variable <= this.variables)) throw new RangeError(`There is no variable ${variable}.`);
      const literal = 2 * variable + (signed < 0 ? 1 : 0);
      if (this.trail.values[literal] === TRUE) return;
      if (this.trail.values[literal] !== FALSE) open.push(literal);
    }
    // The watched literals must differ, and stay different when the clause is later shortened.
    const distinct = open.length > 8 || hasRepeat(open) ? [...new Set(open)] : open;
    if (distinct.length === 0) this.contradictory = true;
    else if (distinct.length === 1) this.trail.assign(distinct[0], NO_REASON);
    else this.clauses.add(distinct, GIVEN, 0);
  }

  /** What is learnt is kept, so a later call goes on from where this one stopped. */
  solve(shouldStop: ShouldStop): SatAnswer {
    for (let run = 1; !this.contradictory; run++) {
      const answer = this.search(this.conflicts + RESTART_UNIT * luby(run), shouldStop);
      this.backtrack(0);
      if (answer === 'unsatisfiable') this.contradictory = true;
      else if (answer !== 'restart') return answer;
    }
    return 'unsatisfiable';
  }

  /** The value in the last solution found. */
  valueOf(variable: number): boolean {
    return this.model[2 * variable] === TRUE;
  }

  private search(restartAt: number, shouldStop: ShouldStop): SatAnswer | 'restart' {
    const { trail, clauses } = this;
    for (let turn = 0; ; turn++) {
      if (turn % STOP_INTERVAL === 0 && shouldStop()) return 'unknown';
      const conflict = clauses.propagate();
      if (conflict !== NO_REASON) {
        if (trail.decisions.length === 0) return 'unsatisfiable';
        this.learnFrom(conflict);
      } else if (this.conflicts >= restartAt) {
        return 'restart';
      } else if (trail.length === this.variables) {
        this.model = trail.values.slice();
        return 'satisfiable';
      } else {
        if (trail.decisions.length === 0 && this.conflicts >= this.nextCleanUp) this.cleanUp();
        this.decide();
      }
    }
  }

  private decide(): void {
    let variable;
    do variable = this.order.takeMostActive();
    while (this.trail.values[2 * variable] !== UNSET);
    this.trail.decide(2 * variable + 1 - this.phases[variable]);
  }

  private learnFrom(conflict: Reason): void {
    const { literals, level, glue } = this.learner.learn(conflict, ++this.conflicts);
    this.backtrack(level);
    this.trail.assign(literals[0], literals.length > 1 ? this.clauses.add(literals, glue, this.conflicts) : NO_REASON);
    this.order.decay();
  }

  private backtrack(level: number): void {
    const { trail } = this;
    if (trail.decisions.length <= level) return;
    const length = trail.decisions[level];
    while (trail.length > length) {
      const literal = trail.pop();
      this.phases[literal >> 1] = 1 - (literal & 1);
      this.order.insert(literal >> 1);
    }
    trail.propagated = length;
    trail.decisions.length = level;
  }

  private cleanUp(): void {
    this.clauses.forgetHalf();
    this.nextCleanUp = this.conflicts + FIRST_CLEAN_UP + CLEAN_UP_GROWTH * ++this.cleanUps;
  }
}

const hasRepeat = (literals: readonly Literal[]): boolean =>
  literals.some((literal, index) => literals.indexOf(literal) < index);

/** 1, 1, 2, 1, 1, 2, 4, 1, … for `index` from 1 (Luby, Sinclair and Zuckerman, 1993). */
function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index));
  return index === 2 * power - 1 ? power : luby(index - power + 1);
}
