// Clues whose cells hold one of a few sets of different digits: cages, renban lines, sandwiches and X-sums.
import { groupBy, range, sumOf } from '../../../lists';
import { counted, inWords, listed } from '../../../text/wording';
import { has, isSingle, lowest, only, setOf, sizeOf, unionOf, valuesOf, type ValueSet } from '../../../value-set';
import { combinationsAmong } from '../../constraints/combinations';
import { digitRange, runsOf } from '../../constraints/primitives';
import { digitList, symbolOf, symbolsOf } from '../../digits';
import { arrange } from './different-digits';
import { addedUp, namesOf } from './phrases';
import type { Line, Part, Reader, Reading, Source } from './reading';

/** A longer list of combinations is only counted. */
const MOST_LISTED = 8;

/** No cage of a 9×9 has more combinations, so there the reason against each is always given. */
const MOST_DROPPED = 12;

const asSum = (combination: ValueSet) => valuesOf(combination).join('+');
const asRun = (combination: ValueSet) => symbolsOf(combination).join('-');

/** "only be 1+2+4", "be 1+4 or 2+3". */
function beOneOf(combinations: readonly ValueSet[], write = asSum): string {
  if (combinations.length > MOST_LISTED) return `be one of ${combinations.length} combinations`;
  return `${combinations.length === 1 ? 'only ' : ''}be ${listed(combinations.map(write), 'or')}`;
}

/** Cells with their candidates, and the sets of digits that a clue allows them. */
interface Choice {
  readonly cells: readonly number[];
  readonly digits: readonly ValueSet[];
  readonly combinations: readonly ValueSet[];
  readonly write: (combination: ValueSet) => string;
}

/** Keeps the combinations that fit. `opening` has listed them all. */
function choose(clue: Source, choice: Choice, opening: () => string, whyNot?: (lost: ValueSet) => string): Reading {
  const { cells, digits, combinations, write } = choice;
  const left = digits.map(() => 0);
  const fitting = combinations.filter((combination) => arrange(combination, digits, left));
  return {
    left,
    explain(wanted) {
      const dropped = combinations.filter((combination) => !fitting.includes(combination));
      const survivors =
        fitting.length > MOST_LISTED
          ? `${fitting.length} of them fit, and none of those has ${digitList(unionOf(combinations) & ~unionOf(fitting), 'or')}`
          : `${listed(fitting.map(write))} ${fitting.length > 1 ? 'fit' : 'fits'}`;
      const narrowsList =
        fitting.length > MOST_LISTED ? unionOf(fitting) !== unionOf(combinations) : dropped.length > 0;
      const usable = unionOf(fitting);
      const places = wanted.map((cell) => cells.indexOf(cell)).sort((a, b) => a - b);
      const lostAt = (place: number) => digits[place] & usable & ~left[place];
      const onlyAt = (place: number) =>
        lostAt(place) === 0 ? 0 : fitting.reduce((all, each) => all & each) & ~unionOf(digits.toSpliced(place, 1));
      const lines = places.flatMap((place) => {
        const [cell, name, lost, own] = [cells[place], clue.nameOf(cells[place]), lostAt(place), onlyAt(place)];
        if (own !== 0) return { text: `Only ${name} can take the ${digitList(own)}.`, cells: [cell] };
        if (lost === 0) {
          // A digit is placed, so the reader must hear why it is none of the others.
          const absent = isSingle(left[place]) ? usable & ~digits[place] & ~unionOf(places.map(onlyAt)) : 0;
          return absent === 0 ? [] : { text: `${name} has no candidate ${digitList(absent, 'or')}.`, cells: [cell] };
        }
        const others = cells.filter((other) => other !== cell);
        const reason = others.length === 1 && whyNot ? `cannot be ${whyNot(lost)}` : 'could not hold the other digits';
        const text = `${name} cannot be ${digitList(lost, 'or')}, because ${namesOf(clue, others)} ${reason}.`;
        return { text, cells: [cell] };
      });
      return {
        text: narrowsList ? `${opening()} With the candidates that are left, only ${survivors}.` : opening(),
        details: dropped.length > MOST_DROPPED ? [] : whyDropped(clue, choice, dropped),
        lines,
        concludes: places.every((place) => (digits[place] & ~usable) === 0 && !isSingle(left[place])),
      };
    },
  };
}

function whyDropped(clue: Source, { cells, digits, write }: Choice, dropped: readonly ValueSet[]): Line[] {
  function faultOf(combination: ValueSet): string {
    const absent = combination & ~unionOf(digits);
    if (absent !== 0) return `none of the cells can be ${symbolOf(lowest(absent))}`;
    const place = digits.findIndex((set) => (set & combination) === 0);
    if (place >= 0) return `${clue.nameOf(cells[place])} is ${digitList(digits[place], 'or')}`;
    const own = digits.map((set) => set & combination);
    const shared = own.find((set, at) => isSingle(set) && own.indexOf(set) < at);
    if (shared) {
      const rivals = cells.filter((_, at) => own[at] === shared).slice(0, 2);
      return `${namesOf(clue, rivals)} would both have to be ${digitList(shared)}`;
    }
    const onlyAt = own.map((set, at) => set & ~unionOf(own.toSpliced(at, 1)));
    const crowded = onlyAt.findIndex((set) => sizeOf(set) > 1);
    if (crowded >= 0) return `only ${clue.nameOf(cells[crowded])} can take ${digitList(onlyAt[crowded])}`;
    return 'the candidates do not give each digit a cell of its own';
  }
  return [...groupBy(dropped, faultOf)].map(([fault, alike]) => ({
    text: `${listed(alike.map(write))} ${alike.length > 1 ? 'do' : 'does'} not fit, because ${fault}.`,
    cells,
  }));
}

export const cageCombinations: Reader = (clue) =>
  clue.constraint.type === 'cage' && clue.constraint.total !== undefined ? [asCage(clue, clue.constraint.total)] : [];

/** The empty cells of a cage make up what its digits leave of its total. */
export function asCage(clue: Source, total: number): Part {
  const { cells, size, subject } = clue;

  function read(all: readonly ValueSet[]): Reading | undefined {
    const open = range(cells.length).filter((place) => !isSingle(all[place]));
    // The last cell of a sum is a technique of its own.
    if (open.length < 2) return undefined;
    const known = all.filter(isSingle).map(lowest);
    const rest = total - sumOf(known);
    const combinations = combinationsAmong(open.length, rest, digitRange(1, size) & ~setOf(known));
    const [empty, digits] = [open.map((place) => cells[place]), open.map((place) => all[place])];
    const opening = () =>
      known.length === 0
        ? `${subject} can ${beOneOf(combinations)}.`
        : `${subject} already has ${addedUp(known)}, so its other ${inWords(open.length)} cells add up to ` +
          `${total} − ${total - rest} = ${rest}. They can ${beOneOf(combinations)}.`;
    const partners = (lost: ValueSet) =>
      listed(
        valuesOf(lost).map((digit) => symbolOf(rest - digit)),
        'or',
      );
    const reading = choose(clue, { cells: empty, digits, combinations, write: asSum }, opening, partners);
    return { ...reading, left: all.map((set, place) => (isSingle(set) ? set : reading.left[open.indexOf(place)])) };
  }
  return { cells, read };
}

export const renbanRuns: Reader = (clue) => {
  if (clue.constraint.type !== 'renban') return [];
  const cells = [...new Set(clue.cells)];
  const runs = runsOf(cells.length, clue.size);

  function read(digits: readonly ValueSet[]): Reading {
    const known = unionOf(digits.filter(isSingle));
    const combinations = runs.filter((run) => (known & ~run) === 0);
    const opening = () =>
      `${clue.subject} holds ${inWords(cells.length)} consecutive digits, in any order. ` +
      `${known === 0 ? 'They' : `With its ${digitList(known)}, they`} can ${beOneOf(combinations, asRun)}.`;
    return choose(clue, { cells, digits, combinations, write: asRun }, opening);
  }
  return [{ cells, read }];
};

/** First where the two ends can go and, once that gives nothing more, what can go between them. */
export const sandwichEnds: Reader = (clue) => {
  const { constraint, cells, size, subject } = clue;
  if (constraint.type !== 'sandwich') return [];
  const total = constraint.value;
  const crusts = only(1) | only(size);
  const fillings = range(size - 1).map((count) => combinationsAmong(count, total, digitRange(2, size - 1)));
  const ends = `1 and ${symbolOf(size)}`;

  function opening(): string {
    if (total === 0) return `${subject} puts ${ends} side by side.`;
    const counts = range(size - 1).filter((count) => fillings[count].length > 0);
    const sums = fillings.flat().length > MOST_LISTED ? '' : `: ${listed(fillings.flat().map(asSum), 'or')}`;
    const digits = `${listed(counts.map(inWords), 'or')} ${counts.at(-1) === 1 ? 'digit' : 'digits'}`;
    return `${subject} needs ${digits} between ${ends}${sums}.`;
  }

  function read(digits: readonly ValueSet[]): Reading {
    const left = digits.map(() => 0);
    const cases: { start: number; end: number; fitting: ValueSet[] }[] = [];
    for (let start = 0; start < size; start++) {
      for (let end = start + 1; end < size; end++) {
        const pair = [0, 0];
        if (fillings[end - start - 1].length === 0 || !arrange(crusts, [digits[start], digits[end]], pair)) continue;
        const trial = digits
          .map((set) => set & ~crusts)
          .with(start, pair[0])
          .with(end, pair[1]);
        const inner = trial.slice(start + 1, end);
        const kept = inner.map(() => 0);
        const fitting = fillings[inner.length].filter((filling) => arrange(filling, inner, kept));
        if (fitting.length === 0 || trial.includes(0)) continue;
        cases.push({ start, end, fitting });
        trial.toSpliced(start + 1, kept.length, ...kept).forEach((set, place) => (left[place] |= set));
      }
    }
    const forEnds = left.map((set, place) => ((set & ~crusts) === 0 ? set : set | (digits[place] & ~crusts)));
    return {
      left: forEnds.some((set, place) => set !== digits[place]) ? forEnds : left,
      explain() {
        const lines = cases.map(({ start, end, fitting }) => {
          const sums =
            fitting.length > MOST_LISTED ? `one of ${fitting.length} combinations` : listed(fitting.map(asSum), 'or');
          const between = end > start + 1 ? `, with ${sums} between them` : '';
          const text = `${ends} ${cases.length > 1 ? 'can be' : 'are'} in ${namesOf(clue, [cells[start], cells[end]])}${between}.`;
          return { text: `The digits ${text}`, cells: cells.slice(start, end + 1) };
        });
        const count = cases.length > 1 ? `${inWords(cases.length)} pairs of cells fit` : 'one pair of cells fits';
        return { text: `${opening()} With the candidates that are left, only ${count}.`, lines };
      },
    };
  }
  return [{ cells, read }];
};

/** The first digit says how many cells make up the total. */
export const xSumLengths: Reader = (clue) => {
  const { constraint, cells, size, subject, nameOf } = clue;
  if (constraint.type !== 'x-sum') return [];
  const total = constraint.value;
  const othersWith = range(size + 1).map((first) =>
    first === 0 ? [] : combinationsAmong(first - 1, total - first, digitRange(1, size) & ~only(first)),
  );

  function read(digits: readonly ValueSet[]): Reading {
    const left = digits.map(() => 0);
    const cases = valuesOf(digits[0]).map((first) => {
      const next = digits.slice(1, first);
      const kept = next.map(() => 0);
      const fitting = othersWith[first].filter((combination) => arrange(combination, next, kept));
      if (fitting.length > 0) {
        [only(first), ...kept, ...digits.slice(first)].forEach((set, place) => (left[place] |= set));
      }
      return { first, fitting };
    });
    return {
      left,
      explain() {
        const possible = cases.filter(({ fitting }) => fitting.length > 0);
        const lines = possible.map(({ first, fitting }) => {
          const need = `the next ${first === 2 ? 'cell' : counted(first - 1, 'cell')} must make ${total} − ${first} = ${total - first}`;
          const outcome =
            first === 1 ? 'it is the total by itself' : first === 2 ? need : `${need}, and can ${beOneOf(fitting)}`;
          return { text: `If ${nameOf(cells[0])} is ${symbolOf(first)}, ${outcome}.`, cells: cells.slice(0, first) };
        });
        const lost = valuesOf(digits[0]).filter((first) => !has(left[0], first));
        const failing =
          lost.length > 0 ? ` With ${digitList(setOf(lost), 'or')} there, they cannot make ${total}.` : '';
        return { text: `${subject} adds up as many cells as ${nameOf(cells[0])} says.${failing}`, lines };
      },
    };
  }
  return [{ cells, read }];
};
