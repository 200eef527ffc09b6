// The few options that a clue has left, as a person lists them: the combinations of a cage, or the ways to fill an arrow.
import { memoize } from '../../../cache';
import { range, sumOf } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { inWords, listed } from '../../../text/wording';
import { isSingle, lowest, setOf, unionOf, valuesOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import { combinationsAmong } from '../../constraints/combinations';
import { digitRange, runsOf, type Primitive } from '../../constraints/primitives';
import { symbolOf, symbolsOf } from '../../digits';
import { arrange } from '../clues/different-digits';
import { namesOf, type Narrowed } from '../clues/phrases';
import {
  allSee,
  cluesOf,
  digitsOnGrid,
  memoizeByDigits,
  type Clue,
  type ClueView,
  type Source,
} from '../clues/reading';
import { wayFinder } from '../clues/ways';
import { hiddenRegionViews } from '../derived/leftovers';
import { MOST_CELLS } from '../derived/remainders';
import { sumViews } from '../derived/rule-of-45';
import { cellsOf } from '../wording';

export interface Option {
  /** By place: the digits that can go there. */
  readonly digits: readonly ValueSet[];
  /** Each of these is in one of the open cells. */
  readonly holds: ValueSet;
}

/** A set of digits that add up, or that make a run; a digit for each cell; or digits that a clue states outright. */
type Form = 'sum' | 'run' | 'way' | 'stated';

/** A clue, or a part of it, whose options can be listed. */
interface Lister {
  readonly source: Source;
  readonly cells: readonly number[];
  readonly form: Form;
  /** `digits` is by cell. It gives nothing where there are too many. */
  readonly list: (digits: readonly ValueSet[]) => readonly Option[] | undefined;
  /** Its parts, for when the whole has too many. */
  readonly parts?: readonly Lister[];
}

/** The options of some cells on one grid. There is at least one, and at least two cells are open. */
export interface Choice extends Pick<Lister, 'source' | 'cells' | 'form'> {
  readonly options: readonly Option[];
  /** The places that have more than one candidate. */
  readonly open: readonly number[];
}

/** A person does not weigh more ways than this. */
const MOST_WAYS = 150;
const MOST_TRIES = 600;

/** A rule of the whole grid is on every pair of neighbours, and says little of those with more ways than this. */
const MOST_WAYS_OF_A_RULE = 12;

/** A clue on a whole row or column nearly always has too many ways with more open cells than this. */
const MOST_OPEN_IN_A_LINE = 6;

function bySets(source: Source, form: Form, setsFor: (known: ValueSet, count: number) => ValueSet[]): Lister {
  const cells = [...new Set(source.cells)];
  const list = memoizeByDigits(cells, (digits) => {
    const open = digits.filter((set) => !isSingle(set));
    return setsFor(unionOf(digits.filter(isSingle)), open.length).flatMap((holds) => {
      const kept = open.map(() => 0);
      if (!arrange(holds, open, kept)) return [];
      kept.reverse();
      return { holds, digits: digits.map((set) => (isSingle(set) ? set : (kept.pop() ?? 0))) };
    });
  });
  return { source, cells, form, list };
}

const bySums = (source: Source, total: number) =>
  bySets(source, 'sum', (known, count) => {
    const rest = total - sumOf(valuesOf(known));
    return combinationsAmong(count, rest, digitRange(1, source.size) & ~known);
  });

const byRuns = (source: Source) =>
  bySets(source, 'run', (known) => {
    const runs = runsOf(new Set(source.cells).size, source.size);
    return runs.filter((run) => (known & ~run) === 0).map((run) => run & ~known);
  });

const byStated = (source: Source, stated: ValueSet): Lister => ({
  source,
  cells: source.cells,
  form: 'stated',
  list(all) {
    const digits = source.cells.map((cell) => all[cell]);
    return [{ digits, holds: stated & ~unionOf(digits.filter(isSingle)) }];
  },
});

function byWays(source: Source, primitives: readonly Primitive[], parts?: readonly Lister[]): Lister {
  const cells = [...new Set(primitives.flatMap((primitive) => primitive.cells))];
  const find = wayFinder({ ...source, primitives }, cells);
  const most = source.cells.length > 0 ? MOST_WAYS : MOST_WAYS_OF_A_RULE;
  const isWholeLine = cells.length === source.size && primitives.every(({ kind }) => kind === 'propagator');
  const list = memoizeByDigits(cells, (digits) => {
    if (isWholeLine && digits.filter((set) => !isSingle(set)).length > MOST_OPEN_IN_A_LINE) return undefined;
    const { ways, isComplete } = find(digits, most + 1, MOST_TRIES);
    const holds = (way: readonly ValueSet[]) => unionOf(way.filter((_, place) => !isSingle(digits[place])));
    return isComplete ? ways.map((way) => ({ digits: way, holds: holds(way) })) : undefined;
  });
  return { source, cells, form: 'way', list, parts };
}

/** A line is cut into stretches of three cells, and a clue with several sums into those. */
function waysOfClue(clue: Clue): Lister[] {
  const own = clue.primitives.filter(({ kind }) => kind === 'pair' || kind === 'sum' || kind === 'propagator');
  const each = own.map((primitive) => byWays(clue, [primitive]));
  if (own.length <= 1 || clue.cells.length === 0 || /palindrome|clone|index/.test(clue.constraint.type)) return each;
  const stretches = own.slice(1).flatMap((next, index) => {
    const joins = next.cells.some((cell) => own[index].cells.includes(cell));
    const parts = each.slice(index, index + 2);
    return joins && own.length > 2 ? byWays(clue, [own[index], next], parts) : parts;
  });
  return [byWays(clue, own, stretches)];
}

/** Sets of digits are the quicker to list, and ways tell more. */
interface Listers {
  readonly sets: readonly Lister[];
  readonly ways: readonly Lister[];
}

function listersOfClue(clue: Clue): Listers {
  const { constraint } = clue;
  const ways = waysOfClue(clue);
  if (constraint.type === 'cage' && constraint.total !== undefined) {
    return { sets: [bySums(clue, constraint.total)], ways };
  }
  if (constraint.type === 'renban') return { sets: [byRuns(clue)], ways };
  if (constraint.type === 'quadruple') return { sets: [byStated(clue, setOf(constraint.digits))], ways };
  return { sets: [], ways };
}

const listersOfClues = memoize((clues: readonly Clue[]) => clues.map(listersOfClue));

const listersOfView = memoize(({ clue: source }: ClueView): Listers => {
  const sum = source.primitives.find((primitive) => primitive.kind === 'sum');
  if (!sum) return { sets: [byStated(source, digitRange(1, source.size))], ways: [] };
  const isCage = sum.weights.every((weight) => weight === 1) && allSee(source, sum.cells);
  return {
    sets: isCage ? [bySums(source, sum.total)] : [],
    ways: sum.cells.length > MOST_CELLS ? [] : [byWays(source, [sum])],
  };
});

function choicesFrom(listers: readonly Lister[], digits: readonly ValueSet[]): Choice[] {
  const [choices, queue] = [[] as Choice[], new Set(listers)];
  // A set's iterator also visits what is added on the way.
  for (const { source, cells, form, list, parts = [] } of queue) {
    const open = range(cells.length).filter((place) => !isSingle(digits[cells[place]]));
    if (open.length < 2 || cells.some((cell) => digits[cell] === 0)) continue;
    const options = list(digits);
    if (!options) for (const part of parts) queue.add(part);
    // A clue without an option shows a mistake, and no step.
    else if (options.length > 0) choices.push({ source, cells, form, options, open });
  }
  return choices;
}

const listersOn = memoize((grid: CandidateGrid): Listers[] => [
  ...listersOfClues(cluesOf(grid.sudoku)),
  ...[...sumViews('hidden-cage')(grid), ...hiddenRegionViews(grid.sudoku)].map((view) => listersOfView(view)),
]);

/** Each clue, hidden cage and hidden region, in the form in which a person thinks of it. */
export const plainChoices = memoize((grid: CandidateGrid): readonly Choice[] =>
  choicesFrom(
    listersOn(grid).flatMap(({ sets, ways }) => (sets.length > 0 ? sets : ways)),
    digitsOnGrid(grid),
  ),
);

/** The orders of the digits in cages and the like, and the ways to fill the other sums of the 45 rule. */
export const finerChoices = memoize((grid: CandidateGrid): readonly Choice[] => {
  const orders = listersOn(grid).flatMap(({ sets, ways }) => (sets.length > 0 ? ways : []));
  const others = [...sumViews('any')(grid), ...sumViews('split')(grid)].map((view) => listersOfView(view));
  return choicesFrom(
    [...orders, ...others.flatMap(({ sets, ways }) => (sets.length > 0 ? sets : ways))],
    digitsOnGrid(grid),
  );
});

/** "1+2+5", a whole run such as "3-4-5", or "3-1-2" for the open cells in their order. */
export function labelOf({ form, open }: Choice, { digits, holds }: Option): string {
  if (form === 'way') return open.map((place) => symbolOf(lowest(digits[place]))).join('-');
  return form === 'sum' ? valuesOf(holds).join('+') : symbolsOf(holds | unionOf(digits.filter(isSingle))).join('-');
}

/** A longer list is only counted. */
export const MOST_LISTED = 8;

/** "The cage of 8 at r1c1 can now be 1+2+5 or 1+3+4." */
export function optionsText(choice: Choice): string {
  const { source, cells, form, options, open } = choice;
  const name = source.derivation ? source.subject.toLowerCase() : source.name;
  if (form === 'stated') return source.derivation ? '' : `${source.subject} must have its digits among its cells.`;
  const labels = options.map((option) => labelOf(choice, option)).sort();
  const empty = namesOf(
    source,
    open.map((place) => cells[place]),
  );
  if (form === 'way') {
    const ways = `${inWords(options.length)} way${options.length > 1 ? 's' : ''}`;
    const examples =
      labels.length > MOST_LISTED
        ? `, such as ${labels[0]} in this order`
        : `: in this order, they are ${listed(labels, 'or')}`;
    return `With their candidates, ${empty} can meet ${name} in ${ways}${examples}.`;
  }
  const sets = labels.length > MOST_LISTED ? `one of ${labels.length} combinations` : listed(labels, 'or');
  const subject = form === 'sum' && open.length < cells.length ? `the empty cells of ${name}` : name;
  return `With the candidates that are left, ${subject} can ${labels.length > 1 ? '' : 'only '}be ${sets}.`;
}

/** The cells where an option may have this digit, among the open ones. */
export const placesIn = (
  { cells, open }: Pick<Choice, 'cells' | 'open'>,
  { digits }: Option,
  digit: ValueSet,
): number[] => open.filter((place) => digits[place] & digit).map((place) => cells[place]);

/** Eliminations, cell by cell. */
export function changesOf(grid: CandidateGrid, eliminate: readonly CellValue[]): Narrowed[] {
  return cellsOf(eliminate).map((cell) => {
    const lost = setOf(eliminate.flatMap((each) => (each.cell === cell ? each.value : [])));
    return { cell, before: grid.candidates[cell], after: grid.candidates[cell] & ~lost };
  });
}
