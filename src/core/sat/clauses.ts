import { withRoom } from './growing';
import { FALSE, NO_REASON, TRUE, type Literal, type Reason, type Trail } from './trail';

/** A long clause in the arena is its size, its glue, the time of its last use, and then its literals. */
const GLUE = 1;
const LAST_USE = 2;
export const HEADER = 3;

/** The glue of a clause that was given rather than learnt. */
export const GIVEN = 0;
const DELETED = -1;
/** Learnt clauses up to this glue are kept for good (Audemard and Simon, 2009). */
const PRECIOUS_GLUE = 3;

/**
 * The clauses, and unit propagation over them with two watched literals.
 *
 * A long clause is watched by its first two literals, and when it forces one, that one is first. A binary clause
 * exists only as its two watches. A watch is a pair: another literal of the clause, whose truth makes a visit
 * needless, and the clause as a `Reason`. All watch lists share one array, since there may be millions of them.
 */
export class Clauses {
  arena = new Int32Array(1024);
  /** Address 0 would be `NO_REASON`. */
  private arenaEnd = 1;
  private watches = new Int32Array(1024);
  private watchesEnd = 0;
  /** By literal: where its watch list starts, ends and would overflow. */
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  private limits = new Int32Array(0);
  /** After a conflict, the literal that its clause would have forced, had it not been false. */
  conflictLiteral: Literal = 0;

  constructor(private readonly trail: Trail) {}

  makeRoomFor(variable: number): void {
    this.starts = withRoom(this.starts, 2 * variable + 2);
    this.ends = withRoom(this.ends, 2 * variable + 2);
    this.limits = withRoom(this.limits, 2 * variable + 2);
  }

  /** Adds two or more literals, and returns the clause as the reason for the first. */
  add(literals: readonly Literal[], glue: number, time: number): Reason {
    const [first, second] = literals;
    if (literals.length === 2) {
      this.watch(first, second, -first);
      this.watch(second, first, -second);
      return -second;
    }
    const clause = this.arenaEnd;
    this.arenaEnd += HEADER + literals.length;
    this.arena = withRoom(this.arena, this.arenaEnd);
    this.arena[clause] = literals.length;
    this.arena[clause + GLUE] = glue;
    this.arena[clause + LAST_USE] = time;
    for (let index = 0; index < literals.length; index++) this.arena[clause + HEADER + index] = literals[index];
    this.watch(first, second, clause);
    this.watch(second, first, clause);
    return clause;
  }

  noteUse(clause: number, time: number): void {
    this.arena[clause + LAST_USE] = time;
  }

  /** Assigns all that the trail forces. Returns a clause that has become false, or `NO_REASON`. */
  propagate(): Reason {
    const { trail } = this;
    let conflict = NO_REASON;
    while (conflict === NO_REASON && trail.propagated < trail.length) {
      conflict = this.visitWatches(trail.literals[trail.propagated++] ^ 1);
    }
    return conflict;
  }

  private visitWatches(falsified: Literal): Reason {
    const { arena, trail } = this;
    const { values } = trail;
    const end = this.ends[falsified];
    let { watches } = this;
    let conflict = NO_REASON;
    let kept = this.starts[falsified];
    for (let next = kept; next < end; next += 2) {
      let other = watches[next];
      const clause = watches[next + 1];
      if (values[other] !== TRUE && conflict === NO_REASON) {
        if (clause > 0) {
          const first = clause + HEADER;
          other = arena[first] ^ arena[first + 1] ^ falsified;
          if (values[other] !== TRUE) {
            const last = first + arena[clause];
            let spare = first + 2;
            while (spare < last && values[arena[spare]] === FALSE) spare++;
            arena[first] = other;
            if (spare < last) {
              arena[first + 1] = arena[spare];
              arena[spare] = falsified;
              this.watch(arena[first + 1], other, clause);
              watches = this.watches;
              continue;
            }
            arena[first + 1] = falsified;
          }
        }
        if (values[other] === FALSE) {
          conflict = clause;
          this.conflictLiteral = other;
        } else if (values[other] !== TRUE) {
          trail.assign(other, clause);
        }
      }
      watches[kept++] = other;
      watches[kept++] = clause;
    }
    this.ends[falsified] = kept;
    return conflict;
  }

  private watch(literal: Literal, other: Literal, clause: Reason): void {
    if (this.ends[literal] === this.limits[literal]) this.moveToLargerList(literal);
    const end = this.ends[literal];
    this.watches[end] = other;
    this.watches[end + 1] = clause;
    this.ends[literal] = end + 2;
  }

  /** The old place is left unused. Lists double, so the waste stays below the room that they hold. */
  private moveToLargerList(literal: Literal): void {
    const from = this.starts[literal];
    const length = this.ends[literal] - from;
    const start = this.watchesEnd;
    this.watchesEnd += Math.max(8, 2 * length);
    this.watches = withRoom(this.watches, this.watchesEnd);
    if (length > 0) this.watches.copyWithin(start, from, from + length);
    this.starts[literal] = start;
    this.ends[literal] = start + length;
    this.limits[literal] = this.watchesEnd;
  }

  /** Deletes the learnt clauses that have rested longest. Only at level 0, where no reason is looked at again. */
  forgetHalf(): void {
    const { arena } = this;
    const learnt: number[] = [];
    for (let clause = 1; clause < this.arenaEnd; clause += HEADER + arena[clause]) {
      if (arena[clause + GLUE] > PRECIOUS_GLUE) learnt.push(clause);
    }
    learnt.sort((a, b) => arena[a + LAST_USE] - arena[b + LAST_USE]);
    for (const clause of learnt.slice(0, learnt.length >> 1)) arena[clause + GLUE] = DELETED;
    this.dropLongWatches();
    this.compact();
  }

  private dropLongWatches(): void {
    const { watches, starts, ends } = this;
    for (let literal = 0; literal < starts.length; literal++) {
      let kept = starts[literal];
      for (let next = kept; next < ends[literal]; next += 2) {
        if (watches[next + 1] > 0) continue;
        watches[kept++] = watches[next];
        watches[kept++] = watches[next + 1];
      }
      ends[literal] = kept;
    }
  }

  /** Adds the long clauses anew, over themselves, less what level 0 has settled. Two open literals always remain. */
  private compact(): void {
    const { arena, arenaEnd } = this;
    const { values } = this.trail;
    this.arenaEnd = 1;
    for (let clause = 1, next; clause < arenaEnd; clause = next) {
      next = clause + HEADER + arena[clause];
      const open: Literal[] = [];
      let needed = arena[clause + GLUE] !== DELETED;
      for (let index = clause + HEADER; needed && index < next; index++) {
        if (values[arena[index]] === TRUE) needed = false;
        else if (values[arena[index]] !== FALSE) open.push(arena[index]);
      }
      if (needed) this.add(open, arena[clause + GLUE], arena[clause + LAST_USE]);
    }
  }
}
