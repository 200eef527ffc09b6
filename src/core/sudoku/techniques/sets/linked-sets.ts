import type { CellValue } from '../../../puzzle/grid';
import type { ShouldStop } from '../../../time-limit';
import { isSingle, lowest, only, setOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import { isWithin, overlap } from '../cell-set';
import { drawChain, walk } from '../chains/explain';
import type { StrongLink } from '../chains/links';
import { commonRivals, distinct, seenBy } from '../chains/nodes';
import { byLength, shared, type Deduction, type Explanation } from '../technique';
import { almostLockedSets, nodeOf, setsOfSize, type AlmostLockedSet } from './almost-locked';

/** The digits that at most one of two sets can hold, because all their places see each other. */
function restrictedDigits(a: AlmostLockedSet, b: AlmostLockedSet): ValueSet {
  let restricted = 0;
  for (let rest = a.digits & b.digits; rest !== 0; rest &= rest - 1) {
    const digit = lowest(rest);
    if (isWithin(nodeOf(a, digit).at, nodeOf(b, digit).seen)) restricted |= only(digit);
  }
  return restricted;
}

/** What goes if, for each of `digits` that both have, at least one of two sets holds it. */
function seenByBoth(grid: CandidateGrid, a: AlmostLockedSet, b: AlmostLockedSet, digits: ValueSet): CellValue[] {
  const targets: CellValue[] = [];
  for (let rest = a.digits & b.digits & digits; rest !== 0; rest &= rest - 1) {
    const [inA, inB] = [nodeOf(a, lowest(rest)), nodeOf(b, lowest(rest))];
    if (overlap(inA.seen, inB.seen)) targets.push(...commonRivals(grid, inA, inB));
  }
  return targets;
}

/** A set, and the digits that are restricted between it and another. */
interface Neighbour {
  readonly set: AlmostLockedSet;
  readonly restricted: ValueSet;
}

const neighbourhoods = shared((grid: CandidateGrid, shouldStop: ShouldStop) => {
  const sets = almostLockedSets(grid, shouldStop);
  const lists = sets.map((set) => ({ set, smaller: [] as Neighbour[], larger: [] as Neighbour[] }));
  for (let i = 0; i < sets.length && !shouldStop(); i++) {
    for (let j = 0; j < i; j++) {
      const restricted = overlap(sets[i].at, sets[j].at) ? 0 : restrictedDigits(sets[i], sets[j]);
      if (restricted === 0) continue;
      lists[i].smaller.push({ set: sets[j], restricted });
      lists[j].larger.push({ set: sets[i], restricted });
    }
  }
  return lists;
});

/** Two sets with a restricted digit x: one of them does without x, so one of them holds any other shared digit z. */
export function alsXz(grid: CandidateGrid, shouldStop: ShouldStop): Deduction[] {
  const found: Deduction[] = [];
  for (const { set, larger } of neighbourhoods(grid, shouldStop)) {
    if (shouldStop()) break;
    for (const other of larger) {
      const deduction = linkedPair(grid, set, other.set, other.restricted);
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
  for (const { set: pivot, smaller, larger } of neighbourhoods(grid, shouldStop)) {
    const arms = [...smaller, ...larger].flatMap(({ set, restricted }) =>
      valuesOf(restricted).map((digit) => ({ set, digit })),
    );
    for (let i = 0; i < arms.length && !shouldStop(); i++) {
      for (let j = 0; j < i; j++) {
        const [a, b] = [arms[j], arms[i]];
        if (a.digit === b.digit || isWithin(a.set.at, b.set.at)) continue;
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

/** "r1c1 and r1c2 (2, 4 and 7)". */
const described = (grid: CandidateGrid, { cells, digits }: AlmostLockedSet) =>
  `${grid.allNames(cells)} (${digitList(digits)})`;

/** The chain through `sets` that enters by the first of `digits` and leaves each set by the next. */
function chainThrough(sets: readonly AlmostLockedSet[], digits: readonly number[]): StrongLink[] {
  return sets.map((set, index) => ({
    from: nodeOf(set, digits[index]),
    to: nodeOf(set, digits[index + 1]),
    set: set.cells.length > 1 ? set : undefined,
  }));
}

function illustrate(grid: CandidateGrid, sets: readonly AlmostLockedSet[], chain: StrongLink[]) {
  const all = (parity: number) =>
    distinct(
      sets.flatMap(({ cells, digits }, index) => (index % 2 === parity ? grid.candidatesIn(cells, digits) : [])),
    );
  const cells = [...new Set(sets.flatMap((set) => set.cells))];
  return { proof: walk(grid, chain), drawing: { ...drawChain(chain), cells, candidates: all(0), accents: all(1) } };
}

function explainSets(
  grid: CandidateGrid,
  sets: readonly AlmostLockedSet[],
  restricted: readonly number[],
  targets: readonly CellValue[],
): Explanation {
  const zs = setOf(targets.map(({ value }) => value));
  const [x, y] = restricted.map(symbolOf);
  const [a, b, c] = sets.map((set) => described(grid, set));
  const argument =
    sets.length === 2
      ? `Set A, ${a}, and set B, ${b}, can each do without only one of their digits. ` +
        `Their ${x}s all see each other, so one set does without ${x} and holds ${digitList(zs)}.`
      : `Set A, ${a}, set B, ${b}, and set C, ${c}, can each do without only one of their digits. ` +
        `B needs ${x} or ${y}, which takes ${x} from A or ${y} from C, so A or C holds ${digitList(zs)}.`;
  const [ends, z] = [sets.length === 2 ? 'both sets' : 'A and C', isSingle(zs) ? digitList(zs) : 'such digit'];
  return {
    text: `${argument} A cell that sees every ${z} of ${ends} cannot be ${isSingle(zs) ? z : 'that digit'}.`,
    ...illustrate(grid, sets, chainThrough(sets, [lowest(zs), ...restricted, lowest(zs)])),
  };
}

function explainDoubleLink(
  grid: CandidateGrid,
  a: AlmostLockedSet,
  b: AlmostLockedSet,
  restricted: ValueSet,
): Explanation {
  const [x, y] = valuesOf(restricted);
  return {
    text:
      `Set A, ${described(grid, a)}, and set B, ${described(grid, b)}, can each do without only one of their digits. ` +
      `Their ${symbolOf(x)}s all see each other, as do their ${symbolOf(y)}s, so each set takes one of the two and holds all its other digits. ` +
      `A cell loses ${digitList(restricted, 'or')} if it sees all its places in both sets, and another digit if it sees all its places in one.`,
    ...illustrate(grid, [a, b], chainThrough([a, b], [y, x, y])),
  };
}
