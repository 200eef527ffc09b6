import type { CellValue } from '../../../puzzle/grid';
import type { ShouldStop } from '../../../time-limit';
import { isSingle, lowest, only, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { overlap } from '../cell-set';
import { commonRivals, distinct, seenBy } from '../chains/nodes';
import { byLength, type Deduction } from '../technique';
import { nodeOf, setsOfSize, type AlmostLockedSet } from './almost-locked';
import { explainDoubleLink, explainSets } from './explain';
import { neighbourhoods, restrictedDigits } from './restricted';

/** What goes if, for each of `digits` that both have, at least one of two sets holds it. */
function seenByBoth(grid: CandidateGrid, a: AlmostLockedSet, b: AlmostLockedSet, digits: ValueSet): CellValue[] {
  const targets: CellValue[] = [];
  for (let rest = a.digits & b.digits & digits; rest !== 0; rest &= rest - 1) {
    const inA = nodeOf(a, lowest(rest));
    const inB = nodeOf(b, lowest(rest));
    if (overlap(inA.seen, inB.seen)) targets.push(...commonRivals(grid, inA, inB));
  }
  return targets;
}

/** Two sets with a restricted digit x: one of them does without x, so one of them holds any other shared digit z. */
export function alsXz(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  const found: Deduction[] = [];
  for (const { set, index, neighbours } of neighbourhoods(grid, shouldStop)) {
    if (shouldStop()) break;
    for (const other of neighbours) {
      const deduction = other.index > index ? linkedPair(grid, set, other.set, other.restricted) : undefined;
      if (deduction) found.push(deduction);
    }
  }
  return found.sort(byLength);
}

/** ALS-XZ between a cell with two candidates and a set that has both. With four cells in all, a WXYZ-Wing. */
export function* wing(grid: CandidateGrid, cellCount: number, shouldStop: ShouldStop): Iterable<Deduction> {
  for (const pair of setsOfSize(grid, 1)) {
    if (shouldStop()) return;
    for (const set of setsOfSize(grid, cellCount - 1)) {
      if ((pair.digits & ~set.digits) !== 0 || overlap(pair.at, set.at)) continue;
      const restricted = restrictedDigits(pair, set);
      const deduction = restricted === 0 ? undefined : linkedPair(grid, pair, set, restricted);
      if (deduction) yield deduction;
    }
  }
}

function linkedPair(
  grid: CandidateGrid,
  a: AlmostLockedSet,
  b: AlmostLockedSet,
  restricted: ValueSet,
): Deduction | undefined {
  const length = a.cells.length + b.cells.length;
  if (isSingle(restricted)) {
    const eliminate = seenByBoth(grid, a, b, ~restricted);
    if (eliminate.length === 0) return undefined;
    return { eliminate, length, explain: () => explainSets(grid, [a, b], [lowest(restricted)], eliminate) };
  }
  // With two restricted digits, each set takes one and does without the other, so it holds all its remaining digits.
  const locked = [...a.nodes, ...b.nodes].filter(({ value }) => (restricted & only(value)) === 0);
  const eliminate = distinct([...seenByBoth(grid, a, b, restricted), ...locked.flatMap(seenBy)]);
  if (eliminate.length === 0) return undefined;
  return { eliminate, length, explain: () => explainDoubleLink(grid, a, b, restricted) };
}

/** A pivot set with different restricted digits to two others: one of those two holds any digit that they share. */
export function alsXyWing(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  const found: Deduction[] = [];
  for (const { set: pivot, neighbours } of neighbourhoods(grid, shouldStop)) {
    const arms: { set: AlmostLockedSet; digit: number }[] = [];
    for (const { set, restricted } of neighbours) for (const digit of valuesOf(restricted)) arms.push({ set, digit });
    for (let i = 0; i < arms.length && !shouldStop(); i++) {
      const b = arms[i];
      for (let j = 0; j < i; j++) {
        const a = arms[j];
        if (a.digit === b.digit || a.set === b.set) continue;
        const eliminate = seenByBoth(grid, a.set, b.set, ~(only(a.digit) | only(b.digit)));
        if (eliminate.length === 0) continue;
        const sets = [a.set, pivot, b.set];
        const length = a.set.cells.length + pivot.cells.length + b.set.cells.length;
        found.push({ eliminate, length, explain: () => explainSets(grid, sets, [a.digit, b.digit], eliminate) });
      }
    }
  }
  return found.sort(byLength);
}
