// Clues within the grid that add digits up.
import { groupBy } from '../../lists';
import { spaced } from '../../text/wording';
import { ON_SETS, type OnSets } from './cells';
import { isClosed, type Layout } from './layout';
import * as areas from './looks/areas';
import * as lines from './looks/lines';
import { ON_CELLS, ON_LINE, type ConstraintModule, type OnCells } from './module';
import { balance, distinct, sum } from './primitives';
import { cellWords } from './words';

/** Far above any total that digits can make. A total that is only too large for its cells is a broken clue. */
export const LARGEST_TOTAL = 1_000_000;

export const cage: ConstraintModule<OnCells & { readonly total?: number }> = {
  example: '7 r1c1 r1c2',
  read: (words) => ({ total: words.optionalNumber('total', 1, LARGEST_TOTAL), cells: words.cells(1, words.size) }),
  print: ({ total, cells }, size) => spaced(total, cellWords(cells, size)),
  noun: ({ total }) => (total === undefined ? 'cage' : `cage of ${total}`),
  look: areas.cage,
  rule: () => 'Digits do not repeat in a cage. They add up to its total, if it has one.',
  cells: ON_CELLS.cells,
  primitives: ({ total, cells }, { size }) => [
    ...(total === undefined ? [] : [sum(cells, total)]),
    distinct(cells, size),
  ],
};

/** With `weights`, each digit counts so many times. */
export const plainSum: ConstraintModule<OnCells & { readonly total: number; readonly weights?: readonly number[] }> = {
  example: '7 r1c1 r2c3',
  read(words) {
    const [total, cells] = [words.number('total', -LARGEST_TOTAL, LARGEST_TOTAL), words.path(1)];
    const weights = words.take('times') ? words.numbers('weight', -1000, 1000) : undefined;
    if (weights && weights.length !== cells.length) words.refuse('"times" needs one weight for each cell.');
    return { total, cells, weights };
  },
  print: ({ total, cells, weights }, size) =>
    spaced(total, cellWords(cells, size), weights && `times ${weights.join(' ')}`),
  noun: ({ total }) => `sum of ${total}`,
  look: areas.plainSum,
  rule: ({ weights }) =>
    `The digits of a sum${weights ? ', each times its weight,' : ''} add up to its total. They may repeat.`,
  cells: ON_CELLS.cells,
  primitives: ({ total, cells, weights }) => [sum(cells, total, weights)],
};

const allEqual = ([first, ...others]: OnSets['sets']) => others.map((cells) => balance(first, cells));

export const equalSums: ConstraintModule<OnSets> = {
  ...ON_SETS,
  noun: () => 'set of equal sums',
  look: areas.equalSums,
  rule: () => 'The areas of a set of equal sums have the same total. Digits may repeat.',
  primitives: ({ sets }) => allEqual(sets),
};

interface Arrow {
  /** One cell is a circle. More are a pill: a decimal number, whose first cell counts most. */
  readonly bulb: readonly number[];
  /** Each without the cell of the bulb that it starts from. */
  readonly shafts: readonly (readonly number[])[];
}

export const arrow: ConstraintModule<Arrow> = {
  example: 'r2c2 > r2c3 r3c4',
  read(words) {
    const bulb = words.cells();
    words.choice(['>']);
    if (bulb.length > 3) words.refuse('An arrow has at most 3 cells before its first ">".');
    return { bulb, shafts: words.separated('>', () => words.path(1)) };
  },
  print: ({ bulb, shafts }, size) => [bulb, ...shafts].map((cells) => cellWords(cells, size)).join(' > '),
  noun: () => 'arrow',
  look: lines.arrow,
  rule: ({ bulb }) =>
    bulb.length === 1
      ? 'The digits on an arrow add up to the digit in its circle.'
      : 'The digits on an arrow add up to the number in its pill.',
  phrase: ({ bulb }, cell, size) =>
    bulb.includes(cell) ? `arrow ${bulb.length === 1 ? 'circle' : 'pill'}` : `arrow from ${cellWords([bulb[0]], size)}`,
  cells: ({ bulb, shafts }) => [...new Set([...bulb, ...shafts.flat()])],
  // A shaft may leave a pill at any of its cells.
  paths: ({ bulb, shafts }) => shafts.map((shaft) => (bulb.length === 1 ? [...bulb, ...shaft] : shaft)),
  primitives({ bulb, shafts }) {
    const placeValues = bulb.map((_, index) => 10 ** (bulb.length - 1 - index));
    return shafts.map((shaft) => balance(bulb, shaft, placeValues));
  },
};

/** The circles are the first cell and the last. */
export const doubleArrow: ConstraintModule<OnCells> = {
  ...ON_LINE,
  read: (words) => ({ cells: words.path(3) }),
  noun: () => 'double arrow',
  look: lines.doubleArrow,
  rule: () => 'The digits on a double arrow add up to the total of its two circles.',
  primitives: ({ cells }) => [balance([cells[0], cells[cells.length - 1]], cells.slice(1, -1))],
};

/** A line as the borders of the regions cut it. The two ends of a closed line are one part. */
function partsOf(cells: readonly number[], { regionOf }: Layout): number[][] {
  const parts: number[][] = [];
  for (const cell of cells) {
    const last = parts.at(-1);
    if (last && regionOf[last[0]] === regionOf[cell]) last.push(cell);
    else parts.push([cell]);
  }
  if (isClosed(cells) && parts.length > 1) parts[0].push(...(parts.pop() ?? []));
  return parts;
}

/** With `singleTotals`, all visits to one region count together. */
export const regionSum: ConstraintModule<OnCells & { readonly singleTotals?: true }> = {
  ...ON_LINE,
  example: 'r1c1 r1c2 r1c3',
  read: (words) => ({ singleTotals: words.take('single-totals') || undefined, cells: words.path() }),
  print: ({ singleTotals, cells }, size) => spaced(singleTotals && 'single-totals', cellWords(cells, size)),
  misfit: (_, { regions }) => (regions.length === 0 ? 'A region sum line needs boxes or regions.' : undefined),
  noun: () => 'region sum line',
  look: lines.regionSum,
  rule: ({ singleTotals }) =>
    singleTotals
      ? 'A region sum line has the same total in each box that it visits.'
      : 'The borders of the boxes cut a region sum line into parts with the same total.',
  primitives({ singleTotals, cells }, layout) {
    const parts = singleTotals ? [...groupBy(cells, (cell) => layout.regionOf[cell]).values()] : partsOf(cells, layout);
    return allEqual(parts.map((part) => [...new Set(part)]));
  },
};
