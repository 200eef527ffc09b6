import type { ShouldStop } from '../../../time-limit';
import type { CandidateGrid } from '../../candidate-grid';
import type { Deduction } from '../technique';
import { inWords } from '../wording';
import { isRefutation, type Refutation } from './argument';
import { BY_SINGLES, refutations, removal } from './contradiction';
import { Implications } from './implications';
import { networkOf } from './network';

/** Refuting every candidate to find the shortest proof takes seconds, so the shortest of this many comes first. */
const PROOFS_COMPARED = 4;

/**
 * A contradiction that needs inner suppositions: under the outer one, other candidates are refuted and removed until
 * the singles run into a dead end. Only where that refutes nothing do the inner suppositions nest once more.
 */
export function* nestedChain(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Deduction> {
  const implications = new Implications(networkOf(grid), 'dynamic');
  const deductions = (found: Refutation[]) =>
    found.sort((a, b) => a.length - b.length).map((each) => removal(grid, each, byInnerSuppositions));

  for (const depth of [1, 2]) {
    const found: Refutation[] = [];
    let isFruitful = false;
    for (const id of mostTellingFirst(implications, depth > 1, shouldStop)) {
      const refutation = refute(implications, id, depth, shouldStop);
      if (shouldStop()) break;
      if (!refutation?.inferences.some(isRefutation)) continue;
      isFruitful = true;
      if (found.push(refutation) === PROOFS_COMPARED || depth > 1) yield* deductions(found.splice(0));
    }
    yield* deductions(found);
    if (isFruitful || shouldStop()) return;
  }
}

function byInnerSuppositions({ inferences }: Refutation): string {
  const count = inferences.filter(isRefutation).length;
  if (count === 0) return BY_SINGLES;
  const others = count === 1 ? 'one other candidate leads' : `${inWords(count)} other candidates each lead`;
  return `Then ${others} to a contradiction, and doing without ${count === 1 ? 'it' : 'them'}`;
}

/**
 * The open candidates, by how much follows from each. Twice-nested work grows with the cube of their number, so it
 * keeps to those that are one of a pair: an open grid with many solutions has few of these, and fails quickly.
 */
function mostTellingFirst(implications: Implications, pairedOnly: boolean, shouldStop: ShouldStop): number[] {
  const reach = new Map<number, number>();
  for (const id of implications.network.candidates.keys()) {
    if (!implications.isOpen(id) || (pairedOnly && !implications.isPaired(id))) continue;
    if (shouldStop()) return [];
    implications.suppose(id);
    reach.set(id, implications.consequences().length);
    implications.retract();
  }
  return [...reach].sort(([, a], [, b]) => b - a).map(([id]) => id);
}

function refute(implications: Implications, id: number, depth: number, shouldStop: ShouldStop): Refutation | undefined {
  implications.suppose(id);
  while (!implications.isContradicted) {
    const direct = refutations(implications, shouldStop);
    const inner = direct.length > 0 || depth === 1 ? direct : firstNested(implications, depth - 1, shouldStop);
    if (inner.length === 0) break;
    for (const refutation of inner) implications.accept(refutation);
  }
  const refutation = implications.refutation();
  implications.retract();
  return refutation;
}

function firstNested(implications: Implications, depth: number, shouldStop: ShouldStop): Refutation[] {
  for (const id of mostTellingFirst(implications, true, shouldStop)) {
    if (shouldStop()) break;
    const refutation = refute(implications, id, depth, shouldStop);
    if (refutation) return [refutation];
  }
  return [];
}
