import { memoize } from '../../../cache';
import { markCandidates, outline } from '../../../puzzle/shapes';
import { sentence } from '../../../puzzle/step';
import type { ShouldStop } from '../../../time-limit';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import { byLength, type Deduction, type Explanation, type Finder } from '../technique';
import { cellsOf, fails, holds } from '../wording';
import { caseFrame, trim } from './argument';
import { Implications, networkOf, type Choice, type Logic } from './implications';

/** That a candidate is true or false, as one number: twice its id, plus one for true. */
type Literal = number;

/** What every member of a choice leads to. */
interface Agreement {
  readonly choice: Choice;
  readonly literal: Literal;
  readonly length: number;
}

/** What follows from one candidate, and the length of the proof of each. */
interface Reach {
  readonly literals: readonly Literal[];
  readonly lengths: readonly number[];
}

function reachOf(implications: Implications, id: number): Reach {
  implications.suppose(id);
  const literals: Literal[] = [];
  const lengths: number[] = [];
  // A false candidate comes right after the true one that excludes it, and adds one to that proof.
  let length = 0;
  for (const next of implications.consequences()) {
    const isTrue = implications.isTrue(next);
    if (isTrue) length = implications.support([next]).length;
    literals.push(2 * next + Number(isTrue));
    lengths.push(isTrue ? length : length + 1);
  }
  implications.retract();
  return { literals, lengths };
}

function agreements(grid: CandidateGrid, logic: Logic, shouldStop: ShouldStop): Agreement[] {
  const network = networkOf(grid);
  const implications = new Implications(network, logic);
  const reaches: Reach[] = [];
  const [votes, totals] = [0, 1].map(() => new Int32Array(2 * network.candidates.length));
  const found: Agreement[] = [];
  for (const choice of network.choices) {
    if (shouldStop()) break;
    if (choice.members.length < 2) continue;
    const cases = choice.members.map((id) => (reaches[id] ??= reachOf(implications, id)));
    cases.forEach(({ literals, lengths }, earlier) => {
      for (let index = 0; index < literals.length; index++) {
        const literal = literals[index];
        if (votes[literal] !== earlier) continue;
        votes[literal]++;
        totals[literal] += lengths[index];
      }
    });
    for (const literal of cases[0].literals) {
      if (votes[literal] === cases.length) found.push({ choice, literal, length: totals[literal] });
      votes[literal] = totals[literal] = 0;
    }
  }
  return found;
}

const agreedBy = (logic: Logic) =>
  memoize((grid: CandidateGrid, shouldStop: ShouldStop) => agreements(grid, logic, shouldStop));

const AGREEMENTS = { static: agreedBy('static'), dynamic: agreedBy('dynamic') };

/** Whatever follows from every member of a choice is true. Each conclusion comes once, with its shortest proof. */
function byCases(logic: keyof typeof AGREEMENTS, accepts: (choice: Choice) => boolean): Finder {
  return (grid, shouldStop) => {
    const best = new Map<Literal, Agreement>();
    for (const agreement of AGREEMENTS[logic](grid, shouldStop)) {
      const { choice, literal, length } = agreement;
      if (accepts(choice) && length < (best.get(literal)?.length ?? Infinity)) best.set(literal, agreement);
    }
    return [...best.values()]
      .map((agreement): Deduction => {
        const { literal, length } = agreement;
        const candidates = [networkOf(grid).candidates[literal >> 1]];
        const explain = () => explainCases(grid, logic, agreement);
        return literal & 1 ? { place: candidates, length, explain } : { eliminate: candidates, length, explain };
      })
      .sort(byLength);
  };
}

export const cellForcingChain = byCases('static', ({ unit }) => !unit);
export const unitForcingChain = byCases('static', ({ unit }) => !!unit);
export const dynamicForcingChain = byCases('dynamic', () => true);

function explainCases(
  grid: CandidateGrid,
  logic: Logic,
  { choice: { unit, members }, literal }: Agreement,
): Explanation {
  const network = networkOf(grid);
  const implications = new Implications(network, logic);
  const [id, isTrue] = [literal >> 1, (literal & 1) === 1];
  const cases = members.map((member) => {
    implications.suppose(member);
    const inferences = implications.inferences(implications.support([id]));
    const ending = { exclusions: isTrue ? [] : [implications.exclusion(id)] };
    implications.retract();
    return trim(grid, { supposed: network.candidates[member], inferences, ending });
  });

  const supposed = cases.map((each) => each.supposed);
  const [{ cell, value }] = supposed;
  const premise = unit
    ? `In ${unit.name}, ${symbolOf(value)} fits only in ${grid.allNames(cellsOf(supposed), 'or')}.`
    : `${grid.name(cell)} is ${digitList(grid.candidates[cell], 'or')}.`;
  const conclusion = (isTrue ? holds : fails)(grid, network.candidates[id]);
  const frames = cases.map((each, index) => caseFrame(grid, each, index + 1));
  return {
    text: `${premise} Whichever it is, it follows that ${conclusion}.`,
    frames: [...frames, sentence(`In every case, ${conclusion}.`)],
    // Each case is drawn only when it is chosen. All at once they are a tangle.
    shapes: [...(unit ? [outline(unit)] : []), ...markCandidates(supposed, 'accent')],
    legend: { 'candidate accent': 'One of these is true' },
  };
}
