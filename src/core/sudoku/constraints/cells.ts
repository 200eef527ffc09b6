// Clues that mark single cells, or sets of them.
import { listed, spaced } from '../../text/wording';
import { isSingle, only, setOf, type ValueSet } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import { ray, type Layout } from './layout';
import * as areas from './looks/areas';
import * as marks from './looks/marks';
import { ON_CELLS, type ConstraintModule, type OnCells } from './module';
import { allowed, digitRange, matching, oneOf, related } from './primitives';
import { cellWords, type Words } from './words';

function parity(name: string, shape: string, remainder: number): ConstraintModule<OnCells> {
  return {
    ...ON_CELLS,
    marksEachCell: true,
    noun: () => `${name} mark`,
    look: marks.parity(shape),
    rule: () => `A cell with a grey ${shape} has an ${name} digit.`,
    primitives: ({ cells }, { size }) =>
      cells.map((cell) => allowed(cell, size, `an ${name} digit`, (digit) => digit % 2 === remainder)),
  };
}

export const odd = parity('odd', 'circle', 1);
export const even = parity('even', 'square', 0);

interface WithDigits extends OnCells {
  readonly digits: readonly number[];
}

const printWithDigits = ({ digits, cells }: WithDigits, size: number) =>
  spaced(...digits.map(symbolOf), cellWords(cells, size));

export const givenCandidates: ConstraintModule<WithDigits> = {
  example: '1 3 4 r1c1',
  read: (words) => ({ digits: words.digits(), cells: words.cells() }),
  print: printWithDigits,
  marksEachCell: true,
  noun: () => 'list of given candidates',
  look: marks.givenCandidates,
  rule: () => 'A cell with given candidates has one of them.',
  phrase: ({ digits }) => `only ${digitList(setOf(digits), 'or')}`,
  cells: ON_CELLS.cells,
  primitives: ({ digits, cells }, { size }) =>
    cells.map((cell) => allowed(cell, size, digitList(setOf(digits), 'or'), (digit) => digits.includes(digit))),
};

/** Every way to give each of the digits a place of its own. A place that is left can have any digit. */
function placings([digit, ...others]: readonly number[], places: readonly ValueSet[]): ValueSet[][] {
  return places.flatMap((digits, place) => {
    if (isSingle(digits)) return [];
    const placed = places.with(place, only(digit));
    return others.length > 0 ? placings(others, placed) : [placed];
  });
}

export const quadruple: ConstraintModule<WithDigits> = {
  example: '1 2 r1c1 r1c2 r2c1 r2c2',
  read(words) {
    const { size } = words;
    const [digits, cells] = [words.digits(), words.cells(4, 4)];
    if (digits.length > 4) words.refuse('A quadruple lists at most 4 digits.');
    const first = Math.min(...cells);
    if (first % size === size - 1 || ![1, size, size + 1].every((offset) => cells.includes(first + offset))) {
      words.refuse('The four cells of a quadruple must meet at one corner.');
    }
    return { digits, cells };
  },
  print: printWithDigits,
  noun: () => 'quadruple',
  look: marks.quadruple,
  rule: () => 'Each digit in a circle on a corner is in one of the four cells around it, as often as it is listed.',
  phrase: ({ digits }) => `quadruple with ${listed(digits.map(symbolOf))}`,
  cells: ON_CELLS.cells,
  primitives({ digits, cells }, { size }) {
    const open = cells.map(() => digitRange(1, size));
    const cases = placings(digits, open).map((placing) => ({ digits: placing, holds: setOf(digits) }));
    return [oneOf(cells, `${listed(digits.map(symbolOf))} in its four cells`, cases)];
  },
};

export interface OnSets {
  readonly sets: readonly (readonly number[])[];
}

/** The parts of a module whose line is sets of cells with "=" between them. */
export const ON_SETS = {
  example: 'r1c1 r1c2 = r3c3 r3c4',
  read(words: Words): OnSets {
    const sets = words.separated('=', () => words.cells());
    if (sets.length < 2) words.refuse('This line needs two or more sets of cells, with "=" between them.');
    return { sets };
  },
  print: ({ sets }: OnSets, size: number): string => sets.map((cells) => cellWords(cells, size)).join(' = '),
  cells: ({ sets }: OnSets): number[] => [...new Set(sets.flat())],
};

function readEqualSets(words: Words): OnSets {
  const { sets } = ON_SETS.read(words);
  if (sets.some(({ length }) => length !== sets[0].length)) words.refuse('Each set needs the same number of cells.');
  return { sets };
}

export const clone: ConstraintModule<OnSets> = {
  ...ON_SETS,
  read: readEqualSets,
  noun: () => 'clone',
  look: areas.clone,
  rule: () => 'Cloned areas have the same digits in the same positions.',
  phrase({ sets }, cell, size) {
    const place = Math.max(...sets.map((cells) => cells.indexOf(cell)));
    const twins = sets.map((cells) => cells[place]).filter((twin) => twin !== cell);
    return `clone of ${cellWords(twins, size)}`;
  },
  primitives({ sets: [first, ...others] }, { size }) {
    const pairs = others.flatMap((cells) => cells.map((cell, place) => [first[place], cell] as const));
    return related(pairs, size, 'equal digits in the same positions', (a, b) => a === b);
  },
};

export const sameDigits: ConstraintModule<OnSets> = {
  ...ON_SETS,
  read: readEqualSets,
  noun: () => 'set of matching areas',
  look: areas.sameDigits,
  rule: () => 'Matching areas have the same digits, in any order.',
  primitives: ({ sets }) => [matching(sets, 'the same digits in each area')],
};

/** The digit V at place P of a house puts the digit P at place V. */
function indexing(
  name: string,
  tint: string,
  rule: string,
  houseOf: (cell: number, layout: Layout) => readonly number[],
): ConstraintModule<OnCells> {
  return {
    ...ON_CELLS,
    misfit({ cells }, layout) {
      const loose = cells.find((cell) => houseOf(cell, layout).length !== layout.size);
      return loose === undefined ? undefined : `${cellWords([loose], layout.size)} is not in a whole box or region.`;
    },
    marksEachCell: true,
    noun: () => `${name} index`,
    look: areas.indexer(name, tint),
    rule: () => rule,
    primitives: ({ cells }, layout) =>
      cells.flatMap((cell) => {
        const house = houseOf(cell, layout);
        const place = house.indexOf(cell) + 1;
        return house.flatMap((other, index) => {
          const [here, there] = [cellWords([cell], layout.size), cellWords([other], layout.size)];
          const needs = `${symbolOf(index + 1)} in ${here} and ${symbolOf(place)} in ${there}, or neither`;
          const holds = (a: number, b: number) => (a === index + 1) === (b === place);
          return other === cell ? [] : related([[cell, other]], layout.size, needs, holds);
        });
      }),
  };
}

export const rowIndex = indexing(
  'row',
  '#6fb0f2',
  'A row index names a row. For example, a 4 in row 1 means that its column has the 1 in row 4.',
  (cell, { size }) => ray(cell % size, [1, 0], size),
);

export const columnIndex = indexing(
  'column',
  '#f29090',
  'A column index names a column. For example, a 4 in column 1 means that its row has the 1 in column 4.',
  (cell, { size }) => ray(cell - (cell % size), [0, 1], size),
);

export const boxIndex = indexing(
  'box',
  '#72c768',
  'A box index names a cell of its box. For example, a 4 in the first cell means that the fourth cell has the 1.',
  (cell, { regions }) => regions.find((cells) => cells.includes(cell)) ?? [],
);
