import type { CellValue } from '../../../puzzle/grid';
import type { CandidateGrid } from '../../candidate-grid';
import { isRefutation, type Case, type Exclusion, type Inference, type Narrowing, type Refutation } from './argument';

/** What is known at one line of a proof. */
interface Facts {
  readonly placed: CellValue[];
  readonly refuted: CellValue[];
}

/** The part of an argument that trimming works on: its lines, and the exclusions that its last line needs. */
interface Argument extends Pick<Case, 'supposed' | 'inferences'> {
  readonly ending: Narrowing;
}

export function trimRefutation(grid: CandidateGrid, refutation: Refutation): Refutation {
  return withArgument(refutation, trim(grid, argumentOf(refutation)));
}

export function trimCase(grid: CandidateGrid, { supposed, inferences, exclusion }: Case): Case {
  // Without an exclusion, the last inference is itself the conclusion.
  const trimmed = trim(
    grid,
    { supposed, inferences, ending: { exclusions: exclusion ? [exclusion] : [] } },
    exclusion ? 0 : 1,
  );
  return { supposed, inferences: trimmed.inferences, exclusion: trimmed.ending.exclusions.at(0) };
}

const argumentOf = ({ supposed, inferences, deadEnd }: Refutation): Argument => ({
  supposed,
  inferences,
  ending: deadEnd,
});

const withArgument = (refutation: Refutation, { inferences, ending }: Argument): Refutation => ({
  ...refutation,
  inferences,
  deadEnd: ending,
});

const allOf = (inferences: readonly Inference[]): Inference[] =>
  inferences.flatMap((inference) =>
    isRefutation(inference) ? [...allOf(inference.inferences), inference] : inference,
  );

/**
 * The search blames each exclusion on the first placement that makes it, though another line of the proof may make it
 * too. So each line is left out in turn, from the last to the first, and stays out if the rest still follows.
 */
function trim(grid: CandidateGrid, argument: Argument, kept = 0): Argument {
  const dropped = new Set<Inference>();
  const attempt = () => retold(grid, argument, dropped, { placed: [], refuted: [] });
  let best = attempt() ?? argument;
  for (const inference of allOf(argument.inferences).reverse().slice(kept)) {
    dropped.add(inference);
    const shorter = attempt();
    if (shorter) best = shorter;
    else dropped.delete(inference);
  }
  return best;
}

/** The argument without the dropped lines and with its exclusions blamed anew, unless one of them is left unfounded. */
function retold(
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
      const inner = retold(grid, argumentOf(inference), dropped, facts);
      if (!inner) return undefined;
      inferences.push(withArgument(inference, inner));
      facts.refuted.push(inference.supposed);
    } else {
      const exclusions = founded(grid, inference.exclusions, facts);
      if (!exclusions) return undefined;
      // An inner argument is told after more outer lines than it was found with, and these may cut it short.
      const last = founded(grid, [{ candidate: inference.placed }], facts);
      if (last) return { supposed, inferences, ending: { unit: inference.unit, exclusions: [...exclusions, ...last] } };
      inferences.push({ placed: inference.placed, unit: inference.unit, exclusions });
      facts.placed.push(inference.placed);
    }
  }
  const exclusions = founded(grid, ending.exclusions, facts);
  return exclusions && { supposed, inferences, ending: { unit: ending.unit, exclusions } };
}

/** Candidates are compared by identity: all are those of the grid's network. */
function founded(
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
