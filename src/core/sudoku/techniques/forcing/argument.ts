import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { arrow, markCandidates, markCells, outline, type Shape } from '../../../puzzle/shapes';
import type { ProofFrame } from '../../../puzzle/step';
import { listed } from '../../../text/wording';
import type { CandidateGrid } from '../../candidate-grid';
import { symbolOf } from '../../digits';
import type { Unit } from '../../geometry';
import { cellsOf, fails, holds, noDigitFor, noPlaceFor } from '../wording';

/** A candidate that is false: because of a true one in its cell or units or, without `by`, by an earlier refutation. */
export interface Exclusion {
  readonly candidate: CellValue;
  readonly by?: CellValue;
}

/** The false members of a choice. Without a unit, the choice is that of a cell. */
export interface Narrowing {
  readonly unit?: Unit;
  readonly exclusions: readonly Exclusion[];
}

/** The last member of a choice is true. */
interface Placement extends Narrowing {
  readonly placed: CellValue;
}

/** A supposition, and what follows from it. */
export interface Argument {
  readonly supposed: CellValue;
  readonly inferences: readonly Inference[];
  /** What its last line needs: a choice without any member, or the candidate that a case rules out, or nothing. */
  readonly ending: Narrowing;
}

/** A supposition that leaves a choice without any member. */
export interface Refutation extends Argument {
  /** How many candidates it shows to be true or false, those of inner refutations included. */
  readonly length: number;
  /** The ids of the candidates that outer suppositions had settled, and that it relies on. */
  readonly premises: readonly number[];
}

export type Inference = Placement | Refutation;

export const isRefutation = (inference: Inference): inference is Refutation => 'supposed' in inference;

/** What is known at one line of a proof. */
interface Facts {
  readonly placed: CellValue[];
  readonly refuted: CellValue[];
}

const allOf = (inferences: readonly Inference[]): Inference[] =>
  inferences.flatMap((inference) =>
    isRefutation(inference) ? [...allOf(inference.inferences), inference] : inference,
  );

/**
 * The search blames each exclusion on the first placement that makes it, though another line of the proof may make it
 * too. So each line is left out in turn, from the last to the first, and stays out if the rest still follows.
 */
export function trim(grid: CandidateGrid, argument: Argument): Argument {
  // Without an ending, the last inference is itself the conclusion.
  const kept = argument.ending.exclusions.length > 0 ? 0 : 1;
  const dropped = new Set<Inference>();
  const attempt = () => rebuilt(grid, argument, dropped, { placed: [], refuted: [] });
  let best = attempt() ?? argument;
  for (const inference of allOf(argument.inferences).reverse().slice(kept)) {
    dropped.add(inference);
    const shorter = attempt();
    if (shorter) best = shorter;
    else dropped.delete(inference);
  }
  return best;
}

/** The argument without the dropped lines and with its exclusions blamed anew, unless one of them is left without a reason. */
function rebuilt(
  grid: CandidateGrid,
  argument: Argument,
  dropped: ReadonlySet<Inference>,
  outer: Facts,
): Argument | undefined {
  const { supposed, ending } = argument;
  const facts = { placed: [...outer.placed, supposed], refuted: [...outer.refuted] };
  const inferences: Inference[] = [];
  for (const inference of argument.inferences) {
    if (dropped.has(inference)) continue;
    if (isRefutation(inference)) {
      const inner = rebuilt(grid, inference, dropped, facts);
      if (!inner) return undefined;
      inferences.push({ ...inference, ...inner });
      facts.refuted.push(inference.supposed);
    } else {
      const exclusions = justified(grid, inference.exclusions, facts);
      if (!exclusions) return undefined;
      // An inner argument is stated after more outer lines than it was found with, and these may cut it short.
      const last = justified(grid, [{ candidate: inference.placed }], facts);
      if (last) return { supposed, inferences, ending: { unit: inference.unit, exclusions: [...exclusions, ...last] } };
      inferences.push({ placed: inference.placed, unit: inference.unit, exclusions });
      facts.placed.push(inference.placed);
    }
  }
  const exclusions = justified(grid, ending.exclusions, facts);
  return exclusions && { supposed, inferences, ending: { unit: ending.unit, exclusions } };
}

/** Candidates are compared by identity: all are those of the grid's network. */
function justified(
  grid: CandidateGrid,
  exclusions: readonly Exclusion[],
  { placed, refuted }: Facts,
): Exclusion[] | undefined {
  const found: Exclusion[] = [];
  for (const { candidate } of exclusions) {
    const by = placed.find(({ cell, value }) =>
      value === candidate.value ? grid.sees(cell, candidate.cell) : cell === candidate.cell,
    );
    if (!by && !refuted.includes(candidate)) return undefined;
    found.push({ candidate, by });
  }
  return found;
}

/** A supposition with all that follows from it, and then the conclusion that it is false. */
export function refutationFrames(
  grid: CandidateGrid,
  refutation: Argument,
  opening = 'Suppose',
  number = 1,
): ProofFrame[] {
  const { supposed, ending } = refutation;
  const last = {
    text: `That leaves ${shortage(grid, ending)}${because(grid, ending)}.`,
    shapes: [...arrowsOf(ending.exclusions), ...markDeadEnd(ending)],
  };
  const conclusion = { text: `So ${fails(grid, supposed)}.`, shapes: markCandidates([supposed], 'removed') };
  return [suppositionFrame(grid, opening, refutation, [last], number), conclusion];
}

export function caseFrame(grid: CandidateGrid, each: Argument, number: number): ProofFrame {
  const [opening, exclusion] = [`Case ${number}: suppose`, each.ending.exclusions.at(0)];
  // Every case starts with the board's number 1, which would only be confused with the case's own number.
  const frameWith = (...last: ProofFrame[]) => ({ ...suppositionFrame(grid, opening, each, last), number: undefined });
  if (!exclusion?.by) return frameWith();
  const { candidate, by } = exclusion;
  const reason = by.cell === candidate.cell ? `is ${symbolOf(by.value)}` : `sees ${theDigit(grid, by)}`;
  const last = { text: `So ${fails(grid, candidate)}, because it ${reason}.`, shapes: arrowsOf([exclusion]) };
  return frameWith(last);
}

export function suppositionFrame(
  grid: CandidateGrid,
  opening: string,
  { supposed, inferences }: Omit<Argument, 'ending'>,
  last: readonly ProofFrame[] = [],
  first = 1,
): ProofFrame {
  const within = `With ${grid.name(supposed.cell)} still ${symbolOf(supposed.value)}, suppose`;
  let number = first;
  const frames = inferences.flatMap((inference): ProofFrame | ProofFrame[] => {
    if (isRefutation(inference)) return refutationFrames(grid, inference, within, number + 1);
    const { placed, unit, exclusions } = inference;
    const [name, symbol] = [grid.name(placed.cell), symbolOf(placed.value)];
    const claim = unit ? `in ${unit.name}, ${symbol} fits only in ${name}` : `${name} can only be ${symbol}`;
    const shapes = [
      ...(unit ? [outline(unit)] : []),
      ...arrowsOf(exclusions, placed),
      ...markCandidates([placed], 'supposed'),
    ];
    return { text: `Then ${claim}${because(grid, inference)}.`, shapes, number: ++number };
  });
  const text = `${opening} ${holds(grid, supposed)}.`;
  return { text, shapes: markCandidates([supposed], 'supposed'), number: first, frames: [...frames, ...last] };
}

/** A strong link here may hold only once the other exclusions do. */
const arrowsOf = (exclusions: readonly Exclusion[], placed?: CellValue): Shape[] =>
  exclusions.flatMap(({ candidate, by }) => [
    ...(by ? [arrow('weak', by, candidate)] : []),
    ...(placed ? [arrow('strong', candidate, placed)] : []),
  ]);

export function markDeadEnd({ unit, exclusions }: Narrowing): Shape[] {
  const lost = exclusions.map(({ candidate }) => candidate);
  return [...(unit ? [outline(unit)] : []), ...markCells(cellsOf(lost), 'fault')];
}

function because(grid: CandidateGrid, { unit, exclusions }: Narrowing): string {
  const clauses = (unit ? lostPlaces : lostDigits)(grid, exclusions);
  if (clauses.length === 0) return '';
  return `, because ${clauses.length > 1 ? `${clauses.slice(0, -1).join(', ')}, and ` : ''}${clauses.at(-1)}`;
}

function lostDigits(grid: CandidateGrid, exclusions: readonly Exclusion[]): string[] {
  const seen = exclusions.flatMap(({ by }) => (by ? theDigit(grid, by) : []));
  const refuted = exclusions.flatMap(({ candidate, by }) => (by ? [] : symbolOf(candidate.value)));
  return [
    ...(seen.length > 0 ? [`it sees ${listed(seen)}`] : []),
    ...(refuted.length > 0 ? [`${listed(refuted)} ${refuted.length > 1 ? 'were' : 'was'} ruled out`] : []),
  ];
}

function lostPlaces(grid: CandidateGrid, exclusions: readonly Exclusion[]): string[] {
  return [...groupBy(exclusions, ({ by }) => by)].map(([by, group]) => {
    const cells = cellsOf(group.map(({ candidate }) => candidate));
    const [names, many] = [grid.allNames(cells), cells.length > 1];
    if (!by) return `${names} ${many ? 'were' : 'was'} ruled out`;
    return by.cell === cells[0] ? holds(grid, by) : `${names} ${many ? 'see' : 'sees'} ${theDigit(grid, by)}`;
  });
}

const theDigit = (grid: CandidateGrid, { cell, value }: CellValue) => `the ${symbolOf(value)} in ${grid.name(cell)}`;

/** "no digit for r5c5", "no place for 7 in row 4". */
export function shortage(grid: CandidateGrid, { unit, exclusions: [{ candidate }] }: Narrowing): string {
  return unit ? noPlaceFor(candidate.value, unit) : noDigitFor(grid, candidate.cell);
}

/** The supposition and what it places, leaving out inner suppositions. */
export const placementsOf = ({ supposed, inferences }: Omit<Argument, 'ending'>): CellValue[] => [
  supposed,
  ...inferences.flatMap((inference) => (isRefutation(inference) ? [] : inference.placed)),
];
