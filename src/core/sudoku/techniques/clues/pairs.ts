// Clues that relate two cells at a time. A digit goes where the other cell has no candidate to go with it.
import { groupBy } from '../../../lists';
import { listed } from '../../../text/wording';
import { lowest, only, setOf, sizeOf, unionOf, valuesOf, type ValueSet } from '../../../value-set';
import type { Constraint } from '../../constraints';
import { digitRange, digitsOf } from '../../constraints/primitives';
import { digitList, symbolOf } from '../../digits';
import { conclusionOf, type Narrowed } from './phrases';
import type { Clue, Line, Part, Reader, Reading } from './reading';

/** A relation, read in one direction. */
interface Arc {
  readonly from: number;
  readonly to: number;
  /** By the digit of `from`: those that `to` can have. */
  readonly supports: readonly ValueSet[];
  readonly needs: string;
}

function arcsOf({ primitives, sees }: Clue): Arc[] {
  return primitives.flatMap((primitive) => {
    if (primitive.kind !== 'pair') return [];
    const { cells, needs } = primitive;
    const differ = sees(cells[0], cells[1]);
    return primitive.supports.map((supports, side) => ({
      from: cells[side],
      to: cells[1 - side],
      supports: differ ? supports.map((digits, digit) => digits & ~only(digit)) : supports,
      needs,
    }));
  });
}

function supported({ supports }: Arc, digits: ValueSet): ValueSet {
  let all = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) all |= supports[lowest(rest)];
  return all;
}

/** The arcs in sets that hang together, such as a whole whisper line, or two cells of a palindrome. */
function connected(arcs: readonly Arc[]): Arc[][] {
  const labels = new Map(arcs.map(({ from }) => [from, from]));
  for (const { from, to } of arcs) {
    const [kept, replaced] = [labels.get(from) ?? from, labels.get(to)];
    for (const [cell, label] of labels) if (label === replaced) labels.set(cell, kept);
  }
  return [...groupBy(arcs, ({ from }) => labels.get(from)).values()];
}

/** What the digits of one cell rule out in the cells that it is related to. */
interface Inference {
  readonly from: number;
  readonly digits: ValueSet;
  readonly arcs: readonly Arc[];
  readonly changes: readonly Narrowed[];
}

/** Follows the arcs until nothing changes. */
function partOf(clue: Clue, arcs: readonly Arc[]): Part {
  const cells = [...new Set(arcs.flatMap(({ from, to }) => [from, to]))];
  const bySource = [...groupBy(arcs, ({ from }) => from)];
  const usable = cells.map((cell) =>
    arcs.reduce((digits, arc) => (arc.to === cell ? digits & unionOf(arc.supports) : digits), digitRange(1, clue.size)),
  );

  function read(digits: readonly ValueSet[]): Reading | undefined {
    const left = digits.map((set, place) => set & usable[place]);
    const inferences: Inference[] = [];
    for (let count = -1; count < inferences.length && !left.includes(0);) {
      count = inferences.length;
      for (const [from, own] of bySource) {
        const source = left[cells.indexOf(from)];
        const changes: Narrowed[] = [];
        for (const arc of own) {
          const place = cells.indexOf(arc.to);
          const before = left[place];
          left[place] &= supported(arc, source);
          if (left[place] !== before) changes.push({ cell: arc.to, before, after: left[place] });
        }
        if (changes.length > 0) inferences.push({ from, digits: source, arcs: own, changes });
      }
    }
    if (left.every((set, place) => set === digits[place])) return undefined;
    return {
      left,
      explain(wanted) {
        const { needed, involved } = neededFor(wanted, inferences);
        const unusable = cells
          .map((cell, place) => ({ cell, before: digits[place], after: digits[place] & usable[place] }))
          .filter(({ cell, before, after }) => involved.has(cell) && after !== before);
        const opening = `${clue.subject} needs ${arcs[0].needs}.`;
        return {
          text:
            unusable.length === 0
              ? opening
              : `${opening} ${whyUnusable(clue, arcs, unusable)}, so ${conclusionOf(clue, unusable)}.`,
          concludes: true,
          lines: needed.map((inference) => lineOf(clue, inference, digits[cells.indexOf(inference.from)])),
        };
      },
    };
  }
  return { cells, watched: bySource.map(([from]) => from), read };
}

/** The inferences that lead to these cells, and all the cells that they use. */
function neededFor(wanted: readonly number[], inferences: readonly Inference[]) {
  const involved = new Set(wanted);
  const needed: Inference[] = [];
  for (const inference of inferences.toReversed()) {
    const changes = inference.changes.filter(({ cell }) => involved.has(cell));
    if (changes.length === 0) continue;
    needed.unshift({ ...inference, changes });
    involved.add(inference.from);
  }
  return { needed, involved };
}

/** A longer list of the pairs that fit would hide the point. */
const MOST_PAIRS = 4;

/** Why some digits fit nowhere in these cells, whatever the other cells hold. */
function whyUnusable({ constraint: { type }, size }: Clue, arcs: readonly Arc[], changes: readonly Narrowed[]): string {
  if (type === 'greater-than' || type === 'minimum' || type === 'maximum') {
    return `No digit is less than 1 or greater than ${symbolOf(size)}`;
  }
  const pairs = digitsOf(size).flatMap((low) =>
    valuesOf(arcs[0].supports[low] & digitRange(low, size)).map((high) =>
      type === 'xv' ? `${low}+${high}` : `${symbolOf(low)} with ${symbolOf(high)}`,
    ),
  );
  const listing = DOTS.includes(type) && pairs.length <= MOST_PAIRS ? `It can have ${listed(pairs, 'or')}. ` : '';
  const unusable = unionOf(changes.map(({ before, after }) => before & ~after));
  return `${listing}No digit can go with ${digitList(unusable, 'or')}`;
}

function lineOf(clue: Clue, { from, digits, arcs, changes }: Inference, onBoard: ValueSet): Line {
  const lostAt = (to: number) => unionOf(changes.map(({ cell, before, after }) => (cell === to ? before & ~after : 0)));
  // The digits that would have saved what goes. They are named where they are fewer than those that the cell has.
  const lacking = setOf(
    digitsOf(clue.size).filter((digit) => arcs.some(({ to, supports }) => supports[digit] & lostAt(to))),
  );
  const [now, isShorter] = [digits === onBoard ? '' : ' now', sizeOf(digits) > Math.max(2, sizeOf(lacking))];
  const state =
    isShorter && lacking !== 0 && (lacking & digits) === 0
      ? `cannot be ${digitList(lacking, 'or')}`
      : `is${now} ${digitList(digits, 'or')}`;
  return {
    text: `${clue.nameOf(from)} ${state}, so ${conclusionOf(clue, changes)}.`,
    cells: [from, ...changes.map(({ cell }) => cell)],
  };
}

type Type = Constraint['type'];

const DOTS: readonly Type[] = ['white-dot', 'black-dot', 'xv'];

/** These have a technique of their own. */
const NAMED: readonly Type[] = [...DOTS, 'whisper', 'thermo', 'slow-thermo'];

function partsOf(clue: Clue): Part[] {
  const arcs = arcsOf(clue);
  // A rule of the whole grid is read around one cell at a time, and an index has another sentence for each pair.
  const sets =
    clue.cells.length === 0
      ? [...groupBy(arcs, ({ from }) => from).values()]
      : [...groupBy(arcs, ({ needs }) => needs).values()].flatMap(connected);
  return sets.map((set) => partOf(clue, set));
}

export const dotPartners: Reader = (clue) => (DOTS.includes(clue.constraint.type) ? partsOf(clue) : []);

export const whisperPartners: Reader = (clue) => (clue.constraint.type === 'whisper' ? partsOf(clue) : []);

export const otherPartners: Reader = (clue) => (NAMED.includes(clue.constraint.type) ? [] : partsOf(clue));
