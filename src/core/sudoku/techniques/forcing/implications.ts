import { memoize } from '../../../cache';
import type { CellValue } from '../../../puzzle/grid';
import { valuesOf } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Unit } from '../../geometry';
import type { Exclusion, Inference, Narrowing, Refutation } from './argument';

/** Candidates of which exactly one is true: a digit's places in a unit or, without a unit, the digits of a cell. */
export interface Choice {
  readonly unit?: Unit;
  readonly members: readonly number[];
}

/** A grid's candidates, numbered from 0, and the choices between them. */
interface Network {
  readonly candidates: readonly CellValue[];
  readonly choices: readonly Choice[];
  /** From `starts[id]` up to `starts[id + 1]`: a candidate's choice in its cell, and then those in its units. */
  readonly choicesOf: Int32Array;
  readonly starts: Int32Array;
  /** For a variant: each candidate's digit in all its peers, since they need not share a unit with it. */
  readonly rivals?: readonly (readonly number[])[];
  idOf(candidate: CellValue): number;
}

export const networkOf = memoize((grid: CandidateGrid): Network => {
  const { cells, units, unitsOf, peers, digits, size, allDigits, isClassic } = grid.geometry;
  const candidates = grid.candidatesIn(cells, allDigits);
  const ids = new Int32Array(cells.length * size);
  candidates.forEach(({ cell, value }, id) => (ids[cell * size + value - 1] = id));
  const idAt = (cell: number, digit: number) => ids[cell * size + digit - 1];

  const choices: Choice[] = [];
  const starts = new Int32Array(candidates.length + 1);
  candidates.forEach(({ cell }, id) => (starts[id + 1] = starts[id] + 1 + unitsOf[cell].length));
  const choicesOf = new Int32Array(starts[candidates.length]);
  const nextSlots = starts.slice();
  const add = (members: number[], unit?: Unit) => {
    if (members.length === 0) return;
    for (const id of members) choicesOf[nextSlots[id]++] = choices.length;
    choices.push({ unit, members });
  };
  for (const cell of cells) add(valuesOf(grid.candidates[cell]).map((digit) => idAt(cell, digit)));
  for (const unit of units) {
    for (const digit of digits) {
      add(
        valuesOf(grid.positions(digit, unit)).map((position) => idAt(unit.cells[position], digit)),
        unit,
      );
    }
  }
  const rivals = isClassic
    ? undefined
    : candidates.map(({ cell, value }) => grid.cellsWith(value, peers[cell]).map((peer) => idAt(peer, value)));
  return { candidates, choices, choicesOf, starts, rivals, idOf: ({ cell, value }) => idAt(cell, value) };
});

/**
 * How far a supposition is followed. `static`: along the links that the grid has now, as in a chain. `dynamic`: through
 * every single that appears on the way. `digit`: the same, but looking at the supposed digit alone.
 */
export type Logic = 'static' | 'dynamic' | 'digit';

const [OPEN, TRUE, FALSE] = [0, 1, 2];
const NO_REASON = -1;
const NO_DEAD_END = -1;

/**
 * Follows suppositions, which may nest, and remembers the reason for each consequence.
 *
 * `memory` is all that a retraction has to restore: each candidate's state, then for each choice the number of its
 * members that are not false, then the exclusive-or of their ids, which is the last member's id when one is left.
 */
export class Implications {
  private readonly memory: Uint16Array;
  private readonly counts: number;
  private readonly lasts: number;
  private readonly snapshots: Uint16Array[] = [];
  /** For a true candidate, the choice in which it was the last. For a false one, the true candidate that excludes it. */
  private readonly reasons: Int32Array;
  private readonly refutations: Refutation[] = [];
  /** The settled candidates in order, each one's place in that order, and where each supposition starts. */
  private readonly trail: Int32Array;
  private readonly placeInTrail: Int32Array;
  private readonly starts: number[] = [];
  private trailLength = 0;
  /** The choices with one member left, first come first served, which keeps proofs short. */
  private readonly queue: Int32Array;
  private queued = 0;
  private readonly singles: number[] = [];
  private deadEnd = NO_DEAD_END;
  private readonly visits: Int32Array;
  private visit = 0;

  constructor(
    readonly network: Network,
    private readonly logic: Logic,
  ) {
    const { candidates, choices } = network;
    this.counts = candidates.length;
    this.lasts = this.counts + choices.length;
    this.memory = new Uint16Array(this.lasts + choices.length);
    choices.forEach(({ members }, choice) => {
      this.memory[this.counts + choice] = members.length;
      for (const id of members) this.memory[this.lasts + choice] ^= id;
      if (members.length === 1 && logic === 'dynamic') this.singles.push(choice);
    });
    [this.reasons, this.trail, this.placeInTrail, this.visits] = [0, 1, 2, 3].map(
      () => new Int32Array(candidates.length),
    );
    this.queue = new Int32Array(choices.length);
  }

  /** Whether the latest supposition has left a choice without any member. */
  get isContradicted(): boolean {
    return this.deadEnd !== NO_DEAD_END;
  }

  isOpen(id: number): boolean {
    return this.memory[id] === OPEN;
  }

  isTrue(id: number): boolean {
    return this.memory[id] === TRUE;
  }

  /** Whether an open candidate has just one alternative in its cell or in one of its units. */
  isPaired(id: number): boolean {
    const { choicesOf, starts } = this.network;
    return choicesOf.subarray(starts[id], starts[id + 1]).some((choice) => this.memory[this.counts + choice] === 2);
  }

  /** Takes an open candidate as true, until `retract`. */
  suppose(id: number): void {
    const depth = this.starts.length;
    (this.snapshots[depth] ??= new Uint16Array(this.memory.length)).set(this.memory);
    this.starts.push(this.trailLength);
    if (depth === 0) for (const choice of this.singles) this.queue[this.queued++] = choice;
    this.affirm(id, NO_REASON);
    this.follow();
  }

  retract(): void {
    this.trailLength = this.starts.pop() ?? 0;
    this.memory.set(this.snapshots[this.starts.length]);
    this.deadEnd = NO_DEAD_END;
  }

  /** Takes as false what an inner supposition has refuted, unless that no longer matters. */
  accept(refutation: Refutation): void {
    const id = this.network.idOf(refutation.supposed);
    if (!this.isOpen(id) || this.isContradicted) return;
    this.refutations[id] = refutation;
    this.deny(id, NO_REASON);
    this.follow();
  }

  /** What the latest supposition has settled, in order. The view is good until the next change. */
  consequences(): Int32Array {
    return this.trail.subarray(this.starts[this.starts.length - 1], this.trailLength);
  }

  /** The consequences on which these rest, and these themselves, each after its reasons. */
  support(ids: Iterable<number>, premises: number[] = []): number[] {
    const support: number[] = [];
    this.visit++;
    for (const id of ids) this.gather(id, support, premises);
    return support;
  }

  /** The lines of a proof for a `support`. A plain exclusion needs none: the line that uses it names it. */
  inferences(support: readonly number[]): Inference[] {
    const inferences: Inference[] = [];
    for (const id of support) {
      const hasReason = this.reasons[id] !== NO_REASON;
      if (this.isTrue(id) && hasReason) {
        const { unit, exclusions } = this.narrowing(this.reasons[id]);
        inferences.push({ placed: this.network.candidates[id], unit, exclusions });
      } else if (!this.isTrue(id) && !hasReason) inferences.push(this.refutations[id]);
    }
    return inferences;
  }

  exclusion(id: number): Exclusion {
    const { candidates } = this.network;
    return { candidate: candidates[id], by: this.reasons[id] === NO_REASON ? undefined : candidates[this.reasons[id]] };
  }

  /** Why the latest supposition is false, with only the inferences that this needs. */
  refutation(): Refutation | undefined {
    if (!this.isContradicted) return undefined;
    const premises: number[] = [];
    const support = this.support(this.network.choices[this.deadEnd].members, premises);
    const inferences = this.inferences(support);
    const length = inferences.reduce((sum, inner) => sum + ('length' in inner ? inner.length : 0), support.length);
    const supposed = this.network.candidates[this.trail[this.starts[this.starts.length - 1]]];
    return { supposed, inferences, ending: this.narrowing(this.deadEnd), length, premises };
  }

  private narrowing(choice: number): Narrowing {
    const { unit, members } = this.network.choices[choice];
    return { unit, exclusions: members.filter((id) => !this.isTrue(id)).map((id) => this.exclusion(id)) };
  }

  private gather(id: number, support: number[], premises: number[]): void {
    if (this.visits[id] === this.visit) return;
    this.visits[id] = this.visit;
    if (this.placeInTrail[id] < this.starts[this.starts.length - 1]) {
      premises.push(id);
      return;
    }
    const reason = this.reasons[id];
    if (this.isTrue(id)) {
      if (reason !== NO_REASON) {
        for (const other of this.network.choices[reason].members) this.gather(other, support, premises);
      }
    } else if (reason !== NO_REASON) this.gather(reason, support, premises);
    else for (const premise of this.refutations[id].premises) this.gather(premise, support, premises);
    support.push(id);
  }

  private follow(): void {
    for (let next = 0; next < this.queued && this.deadEnd === NO_DEAD_END; next++) {
      const choice = this.queue[next];
      const id = this.memory[this.lasts + choice];
      if (this.memory[this.counts + choice] === 1 && this.memory[id] === OPEN) this.affirm(id, choice);
    }
    this.queued = 0;
  }

  private affirm(id: number, reason: number): void {
    const { memory } = this;
    const { starts, choicesOf, choices, rivals } = this.network;
    this.settle(id, TRUE, reason);
    const end = starts[id + 1];
    for (let slot = starts[id] + (this.logic === 'digit' ? 1 : 0); slot < end; slot++) {
      const choice = choicesOf[slot];
      if (memory[this.counts + choice] === 1) continue;
      for (const other of choices[choice].members) if (memory[other] === OPEN) this.deny(other, id);
    }
    if (rivals) for (const other of rivals[id]) if (memory[other] === OPEN) this.deny(other, id);
  }

  private deny(id: number, reason: number): void {
    const { memory, logic } = this;
    const { starts, choicesOf, choices } = this.network;
    this.settle(id, FALSE, reason);
    const end = starts[id + 1];
    for (let slot = starts[id] + (logic === 'digit' ? 1 : 0); slot < end; slot++) {
      const choice = choicesOf[slot];
      const left = --memory[this.counts + choice];
      const last = (memory[this.lasts + choice] ^= id);
      if (left > 1) continue;
      if (left === 0) {
        if (logic !== 'static' && this.deadEnd === NO_DEAD_END) this.deadEnd = choice;
      } else if (memory[last] === OPEN && (logic !== 'static' || choices[choice].members.length === 2)) {
        this.queue[this.queued++] = choice;
      }
    }
  }

  private settle(id: number, state: number, reason: number): void {
    this.memory[id] = state;
    this.reasons[id] = reason;
    this.placeInTrail[id] = this.trailLength;
    this.trail[this.trailLength++] = id;
  }
}
