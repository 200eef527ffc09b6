// Clues that are read by trying the ways to fill their cells.
import { range } from '../../../lists';
import { inWords, listed } from '../../../text/wording';
import { has, isSingle, lowest, only, setOf, unionOf, valuesOf, type ValueSet } from '../../../value-set';
import type { Constraint } from '../../constraints';
import { digitList, symbolOf } from '../../digits';
import { namesOf } from './phrases';
import type { Line, Part, Reader, Reading, Source } from './reading';
import { inSomeSkyline, LONGEST_SKYLINE } from './skyline';
import { wayFinder } from './ways';

/** The digits in a quadruple's circle each need a cell of their own. */
export const quadrupleDigits: Reader = (clue) => {
  const { constraint, cells, subject } = clue;
  if (constraint.type !== 'quadruple') return [];
  const listedDigits = constraint.digits;
  const text = `${subject} needs ${listed(listedDigits.map(symbolOf))} among its four cells.`;

  function read(digits: readonly ValueSet[]): Reading {
    const left = withEachPlaced(listedDigits, digits);

    function lineFor(digit: number): Line {
      const count = listedDigits.filter((each) => each === digit).length;
      const places = cells.filter((_, place) => has(digits[place], digit));
      const where = places.length < cells.length ? namesOf(clue, places, places.length > count ? 'or' : 'and') : '';
      const subject = count > 1 ? `The ${inWords(count)} ${symbolOf(digit)}s` : `The ${symbolOf(digit)}`;
      const need = count > 1 ? `take ${inWords(count)} cells` : 'takes one cell';
      return { text: `${subject} ${where ? `must be in ${where}` : need}.`, cells: places };
    }

    function explain(wanted: readonly number[]) {
      const suffice = (some: readonly number[]) =>
        withEachPlaced(some, digits).every((set, place) => set === left[place] || !wanted.includes(cells[place]));
      const needed = listedDigits.reduce((kept, digit) => {
        const fewer = kept.filter((each) => each !== digit);
        return suffice(fewer) ? fewer : kept;
      }, listedDigits);
      return { text, lines: valuesOf(setOf(needed)).map(lineFor) };
    }
    return { left, explain };
  }
  return [{ cells, read }];
};

/** By place: the candidates that stay where each of `needed` takes a cell of its own. */
function withEachPlaced(needed: readonly number[], digits: readonly ValueSet[]): ValueSet[] {
  const left = digits.map(() => 0);
  function search(index: number, trial: readonly ValueSet[], taken: ValueSet): void {
    const digit = needed.at(index);
    trial.forEach((set, place) => {
      if (digit === undefined) left[place] |= set;
      else if (!has(taken, place) && has(set, digit)) {
        search(index + 1, trial.with(place, only(digit)), taken | only(place));
      }
    });
  }
  search(0, digits, 0);
  return left;
}

/** A digit that one of some matching areas cannot hold is in none of them. */
export const matchingAreas: Reader = (clue) => {
  const { constraint, cells, subject } = clue;
  if (constraint.type !== 'same-digits') return [];
  const { sets } = constraint;

  function read(digits: readonly ValueSet[]): Reading {
    const held = sets.map((area) => unionOf(area.map((cell) => digits[cells.indexOf(cell)])));
    const common = held.reduce((all, set) => all & set);
    const lineFor = (area: readonly number[], index: number) => {
      const absent = unionOf(held) & ~held[index];
      return absent === 0
        ? []
        : { text: `The area of ${namesOf(clue, area)} has no ${digitList(absent, 'or')}.`, cells: area };
    };
    return {
      left: digits.map((set) => set & common),
      explain: () => ({ text: `${subject} needs the same digits in each area.`, lines: sets.flatMap(lineFor) }),
    };
  }
  return [{ cells, read }];
};

/** Their own techniques leave nothing for a trial to find. */
const EXACT: readonly Constraint['type'][] = ['cage', 'renban', 'thermo', 'sandwich', 'x-sum'];

/** A person does not try the ways to fill more open cells than this. */
const MOST_OPEN = 9;

/** A search that takes more tries than this gives up, and its candidate stays. */
const MOST_TRIES = 200;

/** A longer list of ways is not written out. */
const MOST_LISTED = 6;

/** A candidate goes if no way to fill the whole clue uses it. */
export const fillings: Reader = (clue) => {
  const { constraint, primitives } = clue;
  const relates = primitives.some(({ kind }) => kind === 'pair' || kind === 'sum' || kind === 'propagator');
  if (constraint.type === 'skyscraper' && clue.size <= LONGEST_SKYLINE) {
    return [byFillings(clue, (digits) => inSomeSkyline(digits, constraint.value))];
  }
  return !relates || clue.cells.length === 0 || EXACT.includes(constraint.type) ? [] : [byFillings(clue)];
};

/** `inSomeWay` gives the candidates that stay, for a clue that has a quicker method than trying. */
export function byFillings(clue: Source, inSomeWay?: (digits: readonly ValueSet[]) => ValueSet[]): Part {
  const { primitives, subject } = clue;
  const cells = [...new Set(primitives.flatMap((primitive) => primitive.cells))];
  const findWays = wayFinder(clue, cells);

  function byTrying(digits: readonly ValueSet[], open: readonly number[]): ValueSet[] {
    const left = digits.map((set) => (isSingle(set) ? set : 0));
    for (const place of open) {
      for (const digit of valuesOf(digits[place])) {
        if (has(left[place], digit)) continue;
        const { ways, isComplete } = findWays(digits.with(place, only(digit)), 1, MOST_TRIES);
        if (!isComplete) left[place] |= only(digit);
        ways.at(0)?.forEach((set, at) => (left[at] |= set));
      }
    }
    return left;
  }

  function read(digits: readonly ValueSet[]): Reading | undefined {
    const open = range(cells.length).filter((place) => !isSingle(digits[place]));
    if (open.length > MOST_OPEN) return undefined;
    const left = inSomeWay?.(digits) ?? byTrying(digits, open);

    function explain() {
      const empty = open.map((place) => cells[place]);
      const found = findWays(left, MOST_LISTED + 1, MOST_TRIES);
      const ways = found.ways.map((way) => open.map((place) => symbolOf(lowest(way[place]))).join('-'));
      if (found.isComplete) {
        if (ways.length === 1) {
          return { text: `With the candidates that are left, ${clue.name} can be completed in only one way.` };
        }
        const count = `${inWords(ways.length)} ways`;
        const order = `${namesOf(clue, empty)} ${empty.length > 1 ? 'are, in this order,' : 'is'}`;
        return { text: `${subject} can be completed in only ${count}: ${order} ${listed(ways.sort(), 'or')}.` };
      }
      const lines = open.flatMap((place) => {
        const [cell, lost] = [cells[place], digits[place] & ~left[place]];
        const text = `With ${digitList(lost, 'or')} in ${clue.nameOf(cell)}, the other cells cannot be filled.`;
        return lost === 0 ? [] : { text, cells: [cell] };
      });
      return {
        text: `Try the ways to complete ${clue.name}, where cells that see each other have different digits.`,
        lines,
      };
    }
    return { left, explain };
  }
  return { cells, read };
}
