import type { ShouldStop } from '../../../time-limit';
import type { CandidateGrid } from '../../candidate-grid';
import { symbolOf } from '../../digits';
import { shared, type Deduction, type Explanation, type Finder } from '../technique';
import { cellsOf, endOf, fails, holds, inWords } from '../wording';
import { isRefutation, type Refutation } from './argument';
import { Implications, type Logic } from './implications';
import { networkOf } from './network';
import { placementsOf, Proof, shortage } from './proof';

/** Each open candidate that leads straight to a contradiction, shortest proof first. */
export function refutations(implications: Implications, shouldStop: ShouldStop): Refutation[] {
  const found: Refutation[] = [];
  const { length } = implications.network.candidates;
  // What follows from a supposition that stalls will stall too.
  const stalls = new Uint8Array(length);
  for (let id = 0; id < length; id++) {
    if (stalls[id] || !implications.isOpen(id)) continue;
    if (shouldStop()) break;
    implications.suppose(id);
    const refutation = implications.refutation();
    if (refutation) found.push(refutation);
    else for (const next of implications.consequences()) if (implications.isTrue(next)) stalls[next] = 1;
    implications.retract();
  }
  return found.sort((a, b) => a.length - b.length);
}

const refutedBy = (logic: Logic) =>
  shared((grid: CandidateGrid, shouldStop: ShouldStop) =>
    refutations(new Implications(networkOf(grid), logic), shouldStop),
  );

const refutedOnOneDigit = refutedBy('digit');
export const refutedBySingles = refutedBy('dynamic');

/** A candidate that, looking at its digit alone, leaves that digit no place in some unit. */
export const nishio: Finder = (grid, shouldStop) =>
  refutedOnOneDigit(grid, shouldStop).map((refutation) => {
    const how = `Following the ${symbolOf(refutation.supposed.value)}s alone`;
    return removal(grid, refutation, how);
  });

/** A candidate from which singles lead to a cell without a digit, or to a digit without a place. */
export const contradictionChain: Finder = (grid, shouldStop) =>
  refutedBySingles(grid, shouldStop).map((refutation) => removal(grid, refutation, 'Following the singles from there'));

export function removal(grid: CandidateGrid, refutation: Refutation, how: string): Deduction {
  const { supposed, deadEnd, length } = refutation;
  const text = () =>
    `Suppose ${holds(grid, endOf(supposed))}. ${how} leaves ${shortage(grid, deadEnd)}. So ${fails(grid, endOf(supposed))}.`;
  return { eliminate: [supposed], length, explain: () => ({ text: text(), ...illustrate(grid, refutation) }) };
}

export function withInnerSuppositions({ inferences }: Refutation): string {
  const count = inferences.filter(isRefutation).length;
  const others = count === 1 ? 'one other candidate fails' : `${inWords(count)} other candidates fail`;
  return `Then ${others} when tried in turn, which in the end`;
}

export function illustrate(grid: CandidateGrid, refutation: Refutation): Omit<Explanation, 'text'> {
  const { lines, links } = new Proof(grid).addRefutation(refutation);
  const { supposed, inferences, deadEnd } = refutation;
  const inner = inferences.filter(isRefutation).map((inference) => inference.supposed);
  const placed = placementsOf(refutation);
  return {
    proof: lines,
    drawing: {
      units: deadEnd.unit ? [deadEnd.unit.index] : [],
      cells: [supposed.cell],
      links,
      faults: cellsOf(deadEnd.exclusions.map(({ candidate }) => candidate)),
      // A trail has one digit for each line, which inner suppositions would put out of step.
      ...(inner.length === 0 ? { trail: placed } : { candidates: placed, accents: inner }),
    },
  };
}
