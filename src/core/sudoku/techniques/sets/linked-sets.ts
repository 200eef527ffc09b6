import type { CellValue } from '../../../puzzle/grid';
import { markCandidates, markCells } from '../../../puzzle/shapes';
import { capitalised } from '../../../text/wording';
import type { ShouldStop } from '../../../time-limit';
import { isSingle, lowest, only, setOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { digitList, symbolOf } from '../../digits';
import { drawChain } from '../chains/explain';
import type { StrongLink } from '../chains/links';
import { commonRivals, distinct, overlap, seenBy } from '../chains/nodes';
import { byLength, type Deduction, type Explanation, type Illustration } from '../technique';
import { seeing } from '../wording';
import { neighbourhoods, nodeOf, restrictedDigits, setsOfSize, type AlmostLockedSet } from './almost-locked';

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
    const holders = [...a.cells, ...b.cells];
    return { eliminate, length, holders, explain: () => explainSets(grid, [a, b], [lowest(restricted)], eliminate) };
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
        const holders = [...a.set.cells, ...b.set.cells];
        found.push({
          eliminate,
          length,
          holders,
          explain: () => explainSets(grid, sets, [a.digit, b.digit], eliminate),
        });
      }
    }
  }
  return found.sort(byLength);
}

type Sets = readonly AlmostLockedSet[];

/** Two or three sets in a row, each joined to the next by one of the `restricted` digits. */
function explainSets(
  grid: CandidateGrid,
  sets: Sets,
  restricted: readonly number[],
  targets: readonly CellValue[],
): Explanation {
  const held = setOf(targets.map(({ value }) => value));
  const [x, y] = restricted.map(symbolOf);
  const z = digitList(held);
  const places = grid.cellsWith(lowest(held), [...new Set([...sets[0].cells, ...sets[sets.length - 1].cells])]);
  const outcome = (where: string) =>
    isSingle(held)
      ? `${seeing(grid, targets, places, `every ${z} of ${where}`)}.`
      : `A cell that sees every place of one of these digits in ${where} cannot hold that digit.`;
  const picture = illustrate(grid, sets, [lowest(held), ...restricted, lowest(held)]);

  const [first, second] = sets;
  if (sets.length === 3) {
    const argument = `B needs ${x} or ${y}, which takes ${x} from A or ${y} from C, so A or C holds ${z}.`;
    return { text: `${introduce(grid, sets)} ${argument} ${outcome('A and C')}`, ...picture };
  }
  if (first.cells.length > 1) {
    const argument = `Their ${x}s all see each other, so one set has no ${x} and must hold ${z}.`;
    return { text: `${introduce(grid, sets)} ${argument} ${outcome('both sets')}`, ...picture };
  }
  const left = digitList(second.digits & ~only(restricted[0]));
  const argument =
    second.cells.length > 1
      ? `${grid.allNames(second.cells)} have only ${left} left, so one of them is ${z}`
      : `${grid.name(second.cells[0])} is ${z}`;
  return {
    text: `${grid.name(first.cells[0])} is ${z} or ${x}. If it is ${x}, then ${argument}. ${outcome('these cells')}`,
    ...picture,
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
      `${introduce(grid, [a, b])} ` +
      `Their ${symbolOf(x)}s all see each other, as do their ${symbolOf(y)}s, so each set takes one of the two and holds all its other digits. ` +
      `A cell loses ${digitList(restricted, 'or')} if it sees all that digit's places in both sets, and any other digit if it sees all its places in one.`,
    ...illustrate(grid, [a, b], [y, x, y]),
  };
}

function introduce(grid: CandidateGrid, sets: Sets): string {
  const parts = sets.map(
    ({ cells, digits }, index) => `set ${'ABC'[index]} (${grid.allNames(cells)}) has ${digitList(digits)}`,
  );
  return `${capitalised(parts.join('; '))}: each has one more digit than cells.`;
}

/** The chain through `sets` that enters by the first of `digits` and leaves each set by the next. */
function illustrate(grid: CandidateGrid, sets: Sets, digits: readonly number[]): Illustration {
  const chain = sets.map((set, index): StrongLink => ({
    from: nodeOf(set, digits[index]),
    to: nodeOf(set, digits[index + 1]),
    set: set.cells.length > 1 ? set : undefined,
  }));
  const [candidates, accents] = [0, 1].map((parity) =>
    distinct(sets.flatMap((set, index) => (index % 2 === parity ? grid.candidatesIn(set.cells, set.digits) : []))),
  );
  const cells = markCells([...new Set(sets.flatMap((set) => set.cells))]);
  const marks = [...cells, ...markCandidates(candidates), ...markCandidates(accents, 'accent')];
  const legend = {
    'candidate pattern': sets.length > 2 ? 'First and third set' : 'First set',
    'candidate accent': 'Second set',
  };
  return { ...drawChain(grid, chain, marks), legend };
}
