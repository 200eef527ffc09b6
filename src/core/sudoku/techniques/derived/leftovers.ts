// Counting digits in place of totals: the law of leftovers, and regions that no rule names, as between windoku's windows.
import { memoize } from '../../../cache';
import { ascending } from '../../../lists';
import { markCells, outline, type Legend } from '../../../puzzle/shapes';
import { capitalised, inWords, listed } from '../../../text/wording';
import { has, isSingle, lowest, only, unionOf, valuesOf, type ValueSet } from '../../../value-set';
import type { Sudoku } from '../../board';
import { rulesOf, type Rules } from '../../constraints/compile';
import { equalLeftovers, keyOf, wholeLeftovers, type Leftovers } from '../../constraints/derived';
import { distinct, matching } from '../../constraints/primitives';
import { digitList, symbolOf } from '../../digits';
import { geometryOf, type Unit } from '../../geometry';
import { namesOf } from '../clues/phrases';
import { ClueView, firstThatNarrows, gridWords, type Part, type Source } from '../clues/reading';
import { confinements, pick } from '../subsets';
import { outlineCells } from '../technique';
import { mixedUnitNames, nounOf } from '../wording';

type Cells = readonly number[];

/** Those of these houses that the rules name. */
function unitsAmong(houses: readonly Cells[], sudoku: Sudoku): Unit[] {
  const { units } = geometryOf(sudoku);
  return houses.flatMap((house) => units.find(({ cells }) => keyOf(cells) === keyOf(house)) ?? []);
}

const times = (count: number) => (count > 2 ? `${inWords(count)} times` : count === 2 ? 'twice' : 'once');

const holdEach = (names: string, count: number) => `${names} hold${count > 1 ? '' : 's'} each digit ${times(count)}`;

const HIDDEN_LEGEND: Legend = {
  'outline unit': 'The lines that are counted',
  'cell pattern': 'The units that are taken away',
  'outline accent': 'The cells that are left over',
};

/** More cells than this on each side seldom tell anything, and are hard to keep in mind. */
const MOST_LEFTOVERS = 5;

export const leftoverViews = (sudoku: Sudoku): readonly ClueView[] => leftoversByRules(rulesOf(sudoku), sudoku);

const leftoversByRules = memoize((rules: Rules, sudoku: Sudoku) =>
  equalLeftovers(rules, MOST_LEFTOVERS)
    .sort((a, b) => a.innies.length - b.innies.length)
    .map((leftovers) => leftoverView(sudoku, leftovers)),
);

function leftoverView(sudoku: Sudoku, { band, houses, ...rest }: Leftovers): ClueView {
  const [innies, outies] = [rest.innies, rest.outies].map(ascending);
  const cells = [...innies, ...outies];
  const source: Source = {
    ...gridWords(geometryOf(sudoku)),
    name: 'the law of leftovers',
    subject: 'The law of leftovers',
    cells,
    primitives: [matching([innies, outies], 'the same digits')],
    derivation() {
      const [lines, regions] = [band.houses, houses].map((some) => unitsAmong(some, sudoku));
      const count = lines.length;
      const onlyIn = (units: readonly Unit[]) => `only in the ${nounOf(units[0])}${count > 1 ? 's' : ''}`;
      const text =
        `${capitalised(holdEach(mixedUnitNames(lines), count))}, and so ${count > 1 ? 'do' : 'does'} ${mixedUnitNames(regions)}. ` +
        `So ${namesOf(source, innies)} (${onlyIn(lines)}) ${innies.length > 1 ? 'hold the same digits' : 'holds the same digit'} ` +
        `as ${namesOf(source, outies)} (${onlyIn(regions)}).`;
      // An outline round each line would hide the borders of the regions.
      const shapes = [
        ...regions.map(outline),
        ...markCells(band.houses.flat()),
        outlineCells(innies, 'accent'),
        outlineCells(outies, 'accent'),
      ];
      const legend: Legend = {
        'outline unit': capitalised(mixedUnitNames(regions)),
        'cell pattern': capitalised(mixedUnitNames(lines)),
        'outline accent': 'In only one of the two',
      };
      return { text, shapes, legend };
    },
  };
  const sides = [innies, outies].map((side) => side.map((cell) => cells.indexOf(cell)));
  return new ClueView(source, firstThatNarrows(byPlacedDigit(source, sides), byAbsentDigit(source, sides)));
}

/** A digit that one side has must have a place on the other. `sides` are places among the source's cells. */
function byPlacedDigit(source: Source, sides: readonly Cells[]): Part {
  const { cells } = source;
  const names = (places: Cells) =>
    namesOf(
      source,
      places.map((place) => cells[place]),
    );
  return {
    cells,
    read(digits) {
      for (const [own, other] of [sides, sides.toReversed()]) {
        for (const digit of valuesOf(unionOf(own.map((place) => digits[place]).filter(isSingle)))) {
          const holders = own.filter((place) => digits[place] === only(digit));
          const places = other.filter((place) => has(digits[place], digit));
          if (places.length !== holders.length || places.every((place) => isSingle(digits[place]))) continue;
          const text = () =>
            `${names(holders)} ${holders.length > 1 ? 'are' : 'is'} ${symbolOf(digit)}` +
            (other.length > 1 ? `, and on the other side only ${names(places)} can be ${symbolOf(digit)}.` : '.');
          const left = digits.map((set, place) => (places.includes(place) ? only(digit) : set));
          return { left, explain: () => ({ text: text() }) };
        }
      }
      return undefined;
    },
  };
}

/** A digit that one side cannot hold is not on the other. */
function byAbsentDigit(source: Source, sides: readonly Cells[]): Part {
  const { cells } = source;
  return {
    cells,
    read(digits) {
      const held = sides.map((side) => unionOf(side.map((place) => digits[place])));
      const left = digits.map((set) => set & held[0] & held[1]);
      function lineFor(side: Cells, index: number, wanted: Cells) {
        const absent = unionOf(wanted.map((cell) => digits[cells.indexOf(cell)])) & ~held[index];
        const own = side.map((place) => cells[place]);
        return absent === 0
          ? []
          : { text: `${namesOf(source, own)} cannot be ${digitList(absent, 'or')}.`, cells: own };
      }
      return {
        left,
        explain: (wanted) => ({ text: '', lines: sides.flatMap((side, index) => lineFor(side, index, wanted)) }),
      };
    },
  };
}

export const hiddenRegionViews = (sudoku: Sudoku): readonly ClueView[] => hiddenByRules(rulesOf(sudoku), sudoku);

const hiddenByRules = memoize((rules: Rules, sudoku: Sudoku) =>
  wholeLeftovers(rules).map((leftovers) => hiddenRegionView(sudoku, leftovers)),
);

function hiddenRegionView(sudoku: Sudoku, { band, houses, innies: cells }: Leftovers): ClueView {
  const words = gridWords(geometryOf(sudoku));
  const source: Source = {
    ...words,
    name: `the hidden region at ${words.nameOf(cells[0])}`,
    subject: 'This hidden region',
    cells,
    primitives: [distinct(cells, words.size)],
    derivation() {
      const [lines, named] = [band.houses, houses].map((some) => unitsAmong(some, sudoku));
      const hidden = houses.length - named.length;
      const others = [
        ...named.map(({ name }) => name),
        ...(hidden > 0 ? [`${inWords(hidden)} other hidden region${hidden > 1 ? 's' : ''}`] : []),
      ];
      const opening =
        lines.length === words.size
          ? `The whole grid holds each digit ${times(lines.length)}. Within it`
          : `${capitalised(holdEach(mixedUnitNames(lines), lines.length))}. Within them`;
      const text =
        `${opening}, ${holdEach(listed(others), houses.length)}. ` +
        `So the ${inWords(cells.length)} cells that are left over hold each digit once, like a unit.`;
      return {
        text,
        shapes: [...lines.map(outline), ...markCells(houses.flat()), outlineCells(cells, 'accent')],
        legend: HIDDEN_LEGEND,
      };
    },
  };
  return new ClueView(
    source,
    firstThatNarrows(byHiddenSingle(source), ...[1, 2, 3].map((size) => bySubset(source, size))),
  );
}

function byHiddenSingle({ cells, size, nameOf }: Source): Part {
  return {
    cells,
    read(digits) {
      for (let digit = 1; digit <= size; digit++) {
        const place = digits.findIndex((set) => has(set, digit));
        if (place < 0 || isSingle(digits[place]) || digits.findLastIndex((set) => has(set, digit)) !== place) continue;
        const explain = () => ({ text: `Among them, ${symbolOf(digit)} fits only in ${nameOf(cells[place])}.` });
        return { left: digits.with(place, only(digit)), explain };
      }
      return undefined;
    },
  };
}

/** Placed digits, all at once, or else one naked subset of this size. */
function bySubset(source: Source, size: number): Part {
  const { cells } = source;
  function read(digits: readonly ValueSet[]) {
    if (size === 1) {
      const placed = unionOf(digits.filter(isSingle));
      function explain(wanted: Cells) {
        const lost = unionOf(wanted.map((cell) => digits[cells.indexOf(cell)])) & placed;
        const holders = digits.flatMap((set, place) =>
          isSingle(set) && set & lost ? `${symbolOf(lowest(set))} in ${source.nameOf(cells[place])}` : [],
        );
        return { text: `They already have ${listed(holders)}.` };
      }
      return { left: digits.map((set) => (isSingle(set) ? set : set & ~placed)), explain };
    }
    const open = digits.map((set) => (isSingle(set) ? undefined : set));
    for (const { chosen, union } of confinements(open, size)) {
      const left = digits.map((set, place) => (has(chosen, place) ? set : set & ~union));
      if (left.every((set, place) => set === digits[place])) continue;
      const explain = () => ({
        text: `Among them, ${namesOf(source, pick(cells, chosen))} use up ${digitList(union)}.`,
      });
      return { left, explain };
    }
    return undefined;
  }
  return { cells, read };
}
