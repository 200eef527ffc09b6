import { HEADER, type Clauses } from './clauses';
import { withRoom } from './growing';
import { NO_REASON, type Literal, type Reason, type Trail } from './trail';
import type { VariableOrder } from './variable-order';

const UNSEEN = 0;
/** In the clause, or implied by what is. */
const COVERED = 1;
const NOT_COVERED = 2;

/** Keeps the search for redundant literals off the end of the call stack. */
const MAX_DEPTH = 200;

export interface Lesson {
  /** All false now. The first is the only one of the current level, and the second is of the next highest. */
  readonly literals: readonly Literal[];
  /** The level at which the clause forces its first literal. */
  readonly level: number;
  /** How many levels the clause spans. The fewer, the more useful it tends to be. */
  readonly glue: number;
}

/** Turns a conflict into a clause: resolution up to the first unique implication point, then minimisation. */
export class Learner {
  /** By variable. All `UNSEEN` between conflicts. */
  private marks = new Int8Array(0);
  private readonly marked: number[] = [];
  /** By level: the time of the last lesson that had a literal of it. */
  private levelUse = new Int32Array(0);
  private literals: Literal[] = [];
  /** How many marked literals of the current level are not resolved yet. */
  private pending = 0;
  private time = 0;

  constructor(
    private readonly trail: Trail,
    private readonly clauses: Clauses,
    private readonly order: VariableOrder,
  ) {}

  makeRoomFor(variable: number): void {
    this.marks = withRoom(this.marks, variable + 1);
    this.levelUse = withRoom(this.levelUse, variable + 2);
  }

  /** `time` must differ from one conflict to the next, and from 0. */
  learn(conflict: Reason, time: number): Lesson {
    this.time = time;
    const asserted = this.resolve(conflict);
    const { levels } = this.trail;
    let glue = 1;
    for (const literal of this.literals) {
      if (this.levelUse[levels[literal >> 1]] !== time) glue++;
      this.levelUse[levels[literal >> 1]] = time;
    }

    const literals = [asserted];
    let level = 0;
    for (const literal of this.literals) {
      if (this.followsFromOthers(literal >> 1, 0)) continue;
      literals.push(literal);
      if (levels[literal >> 1] <= level) continue;
      level = levels[literal >> 1];
      literals[literals.length - 1] = literals[1];
      literals[1] = literal;
    }

    for (const variable of this.marked) this.marks[variable] = UNSEEN;
    this.marked.length = 0;
    return { literals, level, glue };
  }

  /** Gathers the literals of earlier levels, and returns the one that is left of the current level. */
  private resolve(conflict: Reason): Literal {
    const { trail, clauses, marks } = this;
    const { arena } = clauses;
    this.literals = [];
    this.pending = 0;
    this.include(clauses.conflictLiteral);
    for (let reason = conflict, third = clauses.conflictThird, index = trail.length; ;) {
      if (reason < 0) {
        this.include(-reason);
        this.include(third);
      } else {
        clauses.noteUse(reason, this.time);
        for (let place = 1; place < arena[reason]; place++) this.include(arena[reason + HEADER + place]);
      }
      do index--;
      while (marks[trail.literals[index] >> 1] === UNSEEN);
      if (--this.pending === 0) return trail.literals[index] ^ 1;
      reason = trail.reasons[trail.literals[index] >> 1];
      third = trail.thirds[trail.literals[index] >> 1];
    }
  }

  private include(literal: Literal): void {
    const variable = literal >> 1;
    const level = this.trail.levels[variable];
    if (level === 0 || this.marks[variable] !== UNSEEN) return;
    this.mark(variable, COVERED);
    this.order.bump(variable);
    if (level === this.trail.decisions.length) this.pending++;
    else this.literals.push(literal);
  }

  /** Whether the rest of the clause forces this variable's value. */
  private followsFromOthers(variable: number, depth: number): boolean {
    const reason = this.trail.reasons[variable];
    if (reason === NO_REASON) return false;
    if (reason < 0) {
      return this.isCovered(-reason >> 1, depth) && this.isCovered(this.trail.thirds[variable] >> 1, depth);
    }
    const { arena } = this.clauses;
    for (let place = 1; place < arena[reason]; place++) {
      if (!this.isCovered(arena[reason + HEADER + place] >> 1, depth)) return false;
    }
    return true;
  }

  private isCovered(variable: number, depth: number): boolean {
    const level = this.trail.levels[variable];
    if (level === 0) return true;
    if (this.marks[variable] !== UNSEEN) return this.marks[variable] === COVERED;
    if (depth > MAX_DEPTH || this.levelUse[level] !== this.time) return false;
    const covered = this.followsFromOthers(variable, depth + 1);
    this.mark(variable, covered ? COVERED : NOT_COVERED);
    return covered;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked.push(variable);
  }
}
