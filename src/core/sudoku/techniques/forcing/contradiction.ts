import { memoize } from '../../../cache';
import type { CellValue } from '../../../puzzle/grid';
import { markCandidates, outline } from '../../../puzzle/shapes';
import { inWords } from '../../../text/wording';
import type { ShouldStop } from '../../../time-limit';
import { lowest, only, sizeOf, valuesOf } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import type { CellFinder, Deduction, Explanation, Finder, Illustration } from '../technique';
import { fails, holds } from '../wording';
import {
  isRefutation,
  markDeadEnd,
  placementsOf,
  refutationFrames,
  shortage,
  suppositionFrame,
  trim,
  type Argument,
  type Refutation,
} from './argument';
import { Implications, networkOf, type Logic } from './implications';

/** Each open candidate that leads straight to a contradiction, shortest proof first. */
function refutations(implications: Implications, shouldStop: ShouldStop): Refutation[] {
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
  memoize((grid: CandidateGrid, shouldStop: ShouldStop) =>
    refutations(new Implications(networkOf(grid), logic), shouldStop),
  );

const refutedOnOneDigit = refutedBy('digit');
const refutedBySingles = refutedBy('dynamic');

/** A candidate that, looking at its digit alone, leaves that digit no place in some unit. */
export const nishio: Finder = (grid, shouldStop) =>
  refutedOnOneDigit(grid, shouldStop).map((refutation) =>
    removal(grid, refutation, ({ supposed }) => `Following the ${symbolOf(supposed.value)}s alone`),
  );

const BY_SINGLES = 'Following the singles from there';

/** A candidate from which singles lead to a cell without a digit, or to a digit without a place. */
export const contradictionChain: Finder = (grid, shouldStop) =>
  refutedBySingles(grid, shouldStop).map((refutation) => removal(grid, refutation, () => BY_SINGLES));

/** `how` names what leaves the grid without a way on. */
function removal(grid: CandidateGrid, refutation: Refutation, how: (trimmed: Argument) => string): Deduction {
  const { supposed, length } = refutation;
  return {
    eliminate: [supposed],
    length,
    explain() {
      const trimmed = trim(grid, refutation);
      const [is, isNot] = [holds, fails].map((phrase) => phrase(grid, supposed));
      return {
        text: `Suppose ${is}. ${how(trimmed)} leaves ${shortage(grid, trimmed.ending)}. So ${isNot}.`,
        ...illustrate(grid, trimmed),
      };
    },
  };
}

function illustrate(grid: CandidateGrid, refutation: Argument): Illustration {
  const frames = refutationFrames(grid, refutation);
  const { inferences, ending } = refutation;
  const inner = inferences.filter(isRefutation).map((inference) => inference.supposed);
  const way = [...markCandidates(placementsOf(refutation), 'supposed'), ...markCandidates(inner, 'removed')];
  const legend = { 'candidate removed': 'Ruled out along the way' };
  return { frames, legend, shapes: [...way, ...markDeadEnd(ending)] };
}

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
    let isAny = false;
    for (const id of byConsequences(implications, depth > 1, shouldStop)) {
      const refutation = refute(implications, id, depth, shouldStop);
      if (shouldStop()) break;
      if (!refutation?.inferences.some(isRefutation)) continue;
      isAny = true;
      if (found.push(refutation) === PROOFS_COMPARED || depth > 1) yield* deductions(found.splice(0));
    }
    yield* deductions(found);
    if (isAny || shouldStop()) return;
  }
}

/** The candidates of one cell that inner suppositions refute, without nesting those again. */
export const nestedChainAt: CellFinder = (grid, cell, shouldStop) => {
  const network = networkOf(grid);
  const implications = new Implications(network, 'dynamic');
  return grid.candidatesIn([cell], grid.geometry.allDigits).flatMap((candidate) => {
    const refutation = refute(implications, network.idOf(candidate), 1, shouldStop);
    return refutation?.inferences.some(isRefutation) ? removal(grid, refutation, byInnerSuppositions) : [];
  });
};

function byInnerSuppositions({ inferences }: Argument): string {
  const count = inferences.filter(isRefutation).length;
  if (count === 0) return BY_SINGLES;
  const others = count === 1 ? 'one other candidate leads' : `${inWords(count)} other candidates each lead`;
  return `Then ${others} to a contradiction, and removing ${count === 1 ? 'it' : 'them'}`;
}

/**
 * The open candidates, by how much follows from each. Twice-nested work grows with the cube of their number, so it
 * keeps to those that are one of a pair: an open grid with many solutions has few of these, and fails quickly.
 */
function byConsequences(implications: Implications, pairedOnly: boolean, shouldStop: ShouldStop): number[] {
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
  for (const id of byConsequences(implications, true, shouldStop)) {
    if (shouldStop()) break;
    const refutation = refute(implications, id, depth, shouldStop);
    if (refutation) return [refutation];
  }
  return [];
}

/** What trying one of a cell's two candidates has shown. */
type Trial = Explanation & { readonly place: readonly CellValue[] };

const isPair = (grid: CandidateGrid, cell: number) => sizeOf(grid.candidates[cell]) === 2;

const unitMissingTwo = (grid: CandidateGrid, cell: number) =>
  grid.geometry.unitsOf[cell].find((unit) => grid.emptyCells(unit.cells).length === 2);

/** A trial's explanation, after the reason why the cell holds one of its two candidates. */
function withPremise(grid: CandidateGrid, cell: number, trial: Explanation): Explanation {
  const digits = grid.candidates[cell];
  const unit = unitMissingTwo(grid, cell);
  const either = `${grid.name(cell)} is ${digitList(digits, 'or')}. ${trial.text}`;
  if (!unit) return { ...trial, text: either };
  const text = `Only ${digitList(digits)} are missing from ${unit.name}, so ${either}`;
  return { ...trial, text, shapes: [...trial.shapes, outline(unit)] };
}

/** The cell takes the other digit of its pair. */
function otherDigit(grid: CandidateGrid, refutation: Refutation) {
  const { cell, value } = refutation.supposed;
  const other = lowest(grid.candidates[cell] & ~only(value));
  const text = `Trying ${symbolOf(value)} leads to a contradiction, so it is ${symbolOf(other)}.`;
  const explain = () => withPremise(grid, cell, { text, ...illustrate(grid, trim(grid, refutation)) });
  return { place: [{ cell, value: other }], length: refutation.length, explain };
}

/** When one of a cell's two candidates leads to a contradiction, the cell takes the other. Shortest proofs first. */
export const pairContradiction: Finder = (grid, shouldStop) =>
  refutedBySingles(grid, shouldStop)
    .filter(({ supposed }) => isPair(grid, supposed.cell))
    .map((refutation) => otherDigit(grid, refutation));

/** Tries each pair both ways: first in the units that miss two digits, then in any cell with two candidates. */
export function* pairTrials(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Trial | undefined> {
  const pairs = grid.geometry.cells.filter((cell) => isPair(grid, cell));
  for (const cell of new Set([...pairs.filter((cell) => unitMissingTwo(grid, cell)), ...pairs])) {
    for (const value of valuesOf(grid.candidates[cell])) {
      if (shouldStop()) return;
      yield tryCandidate(grid, { cell, value });
    }
  }
}

/** Follows the singles from a candidate. They show nothing unless they reach a contradiction or fill a classic grid. */
function tryCandidate(grid: CandidateGrid, supposed: CellValue): Trial | undefined {
  const network = networkOf(grid);
  const implications = new Implications(network, 'dynamic');
  implications.suppose(network.idOf(supposed));
  const refutation = implications.refutation();
  if (refutation) {
    const { place, explain } = otherDigit(grid, refutation);
    return { place, ...explain() };
  }
  // Singles read no clue, so a grid that they fill may still break one.
  if (!grid.geometry.isClassic) return undefined;
  const argument = { supposed, inferences: implications.inferences([...implications.consequences()]) };
  const place = placementsOf(argument);
  if (place.length < grid.emptyCells(grid.geometry.cells).length) return undefined;
  const text = `Trying ${symbolOf(supposed.value)} completes the grid.`;
  const frames = [suppositionFrame(grid, 'Suppose', argument)];
  return { place, ...withPremise(grid, supposed.cell, { text, frames, shapes: markCandidates(place, 'supposed') }) };
}
