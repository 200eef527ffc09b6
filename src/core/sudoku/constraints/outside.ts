// Clues that stand outside the grid.
import { cached } from '../../cache';
import { range } from '../../lists';
import { spaced } from '../../text/wording';
import { has, only, type ValueSet } from '../../value-set';
import { symbolOf } from '../digits';
import { combinationsOf, totalOfHouse } from './combinations';
import { cellFrom, ray, type Offset } from './layout';
import { disc, square } from './looks/look';
import * as marks from './looks/marks';
import type { ConstraintModule } from './module';
import {
  digitRange,
  digitsOf,
  keep,
  oneOf,
  propagator,
  sum,
  type Case,
  type Primitive,
  type Propagator,
} from './primitives';
import { LARGEST_TOTAL } from './sums';
import { cellWords } from './words';

const DIRECTIONS = {
  'down-right': [1, 1],
  'down-left': [1, -1],
  'up-right': [-1, 1],
  'up-left': [-1, -1],
} satisfies Record<string, Offset>;

interface LittleKiller {
  readonly total: number;
  /** The first cell of the diagonal. The clue stands one step before it. */
  readonly cell: number;
  readonly direction: keyof typeof DIRECTIONS;
}

const diagonalOf = ({ cell, direction }: LittleKiller, size: number) => ray(cell, DIRECTIONS[direction], size);

export const littleKiller: ConstraintModule<LittleKiller> = {
  example: '6 r1c2 down-right',
  read(words) {
    const [total, cell] = [words.number('total', 1, LARGEST_TOTAL), words.cell()];
    const direction = words.choice(Object.keys(DIRECTIONS) as LittleKiller['direction'][]);
    const [rows, columns] = DIRECTIONS[direction];
    if (cellFrom(cell, [-rows, -columns], words.size) !== undefined) {
      words.refuse('A little killer must name the cell where its diagonal enters the grid.');
    }
    return { total, cell, direction };
  },
  print: ({ total, cell, direction }, size) => spaced(total, cellWords([cell], size), direction),
  noun: ({ total }) => `little killer of ${total}`,
  look: marks.littleKiller(DIRECTIONS),
  rule: () => 'A number with an arrow outside the grid is the total of that diagonal. Digits may repeat.',
  cells: diagonalOf,
  primitives: (clue, { size }) => [sum(diagonalOf(clue, size), clue.total)],
};

interface Outside {
  readonly value: number;
  readonly side: 'left' | 'right' | 'top' | 'bottom';
  /** Its row or column, from 0. */
  readonly index: number;
}

const isOfRow = (side: Outside['side']) => side === 'left' || side === 'right';

/** The row or column, from the clue on. */
function lineOf({ side, index }: Outside, size: number): number[] {
  const cells = isOfRow(side) ? ray(index * size, [0, 1], size) : ray(index, [1, 0], size);
  return side === 'left' || side === 'top' ? cells : cells.reverse();
}

function outside(
  name: string,
  look: ConstraintModule<Outside>['look'],
  [least, most]: readonly [number, (size: number) => number],
  rule: (size: number) => string,
  primitive: (cells: readonly number[], value: number) => Primitive,
): ConstraintModule<Outside> {
  return {
    example: '3 left r2',
    read(words) {
      const value = words.number('number', least, most(words.size));
      const side = words.choice(['left', 'right', 'top', 'bottom']);
      const line = isOfRow(side) ? words.next('a row', /^r\d+$/i) : words.next('a column', /^c\d+$/i);
      const index = Number(line.slice(1)) - 1;
      if (index < 0 || index >= words.size) words.refuseWord(`The grid has rows and columns 1 to ${words.size}.`);
      return { value, side, index };
    },
    print: ({ value, side, index }) => spaced(value, side, `${isOfRow(side) ? 'r' : 'c'}${index + 1}`),
    noun: ({ value }) => `${name} of ${value}`,
    look,
    place: ({ side, index }) => `at the ${side} of ${isOfRow(side) ? 'row' : 'column'} ${index + 1}`,
    rule: (_, size) => rule(size),
    phrase: ({ value, side }) => `${name} of ${value} at the ${side}`,
    cells: lineOf,
    primitives: (clue, { size }) => [primitive(lineOf(clue, size), clue.value)],
  };
}

type CasesOf = (size: number, total: number) => readonly Case[];

/** A clue on a large grid has thousands of cases, so all clues with the same number share them. */
function memoizeCases(casesOf: CasesOf): CasesOf {
  const known = new Map<string, readonly Case[]>();
  return (size, total) => cached(known, `${size} ${total}`, () => casesOf(size, total));
}

/** Each set of digits that can lie between the smallest and the largest, at each place in the line. */
const sandwiches = memoizeCases((size, total) => {
  const crusts = only(1) | only(size);
  const holds = digitRange(1, size);
  return range(size - 1).flatMap((count) =>
    combinationsOf(count, total, size)
      .filter((filling) => (filling & crusts) === 0)
      .flatMap((filling) =>
        range(size - count - 1).map((start) => {
          const digits = range(size).map(() => holds & ~filling & ~crusts);
          digits.fill(crusts, start, start + count + 2).fill(filling, start + 1, start + count + 1);
          return { digits, holds };
        }),
      ),
  );
});

/** Each set of digits that has its own count among them. */
const xSums = memoizeCases((size, total) => {
  const holds = digitRange(1, size);
  return digitsOf(size).flatMap((count) =>
    combinationsOf(count, total, size)
      .filter((added) => has(added, count))
      .map((added) => {
        const digits = range(size).map((place) => (place < count ? added ^ only(count) : holds ^ added));
        return { digits: digits.with(0, only(count)), holds };
      }),
  );
});

export const sandwich = outside(
  'sandwich sum',
  marks.outside('Sandwich'),
  [0, totalOfHouse],
  (size) => `A sandwich sum is the total of the digits between 1 and ${symbolOf(size)} in its row or column.`,
  (cells, total) =>
    oneOf(cells, `a total of ${total} between 1 and ${symbolOf(cells.length)}`, sandwiches(cells.length, total)),
);

export const xSum = outside(
  'X-sum',
  marks.outside('X-sums', disc),
  [1, totalOfHouse],
  () => 'An X-sum is the total of the first X digits from its side, where X is the first digit.',
  (cells, total) =>
    oneOf(cells, `a total of ${total} in as many cells as its first digit says`, xSums(cells.length, total)),
);

export const skyscraper = outside(
  'skyscraper clue',
  marks.outside('Skyscrapers', square),
  [1, (size) => size],
  () => 'A skyscraper clue counts the digits that are greater than all digits before them, seen from its side.',
  (cells, count) => propagator(cells, `exactly ${count} of its digits in view`, skyline(cells, count)),
);

/**
 * Walks the line with the tallest digit so far and the count of digits in view, and keeps the steps that can end well.
 * Both tables are by place and then by the tallest digit before it, and hold sets of counts.
 */
function skyline(cells: readonly number[], count: number): Propagator['narrow'] {
  const size = cells.length;
  const width = size + 1;
  const reached = Array<ValueSet>(width * width).fill(0);
  const winning = reached.with(size * width + size, only(count));
  reached[0] = only(0);

  return (candidates) => {
    for (let place = 0, at = 0; place < size; place++, at += width) {
      const digits = candidates[cells[place]];
      // After so many places, the tallest digit is at least their number.
      for (let tallest = place, lower = 0; tallest <= size; lower |= reached[at + tallest++]) {
        const stays = tallest > place && digits & (only(tallest) - 1) ? reached[at + tallest] : 0;
        reached[at + width + tallest] = stays | (has(digits, tallest) ? lower << 1 : 0);
      }
    }
    for (let place = size - 1, at = place * width; place >= 0; place--, at -= width) {
      const digits = candidates[cells[place]];
      let kept = 0;
      let lower = 0;
      for (let tallest = place; tallest <= size; lower |= reached[at + tallest++]) {
        const after = winning[at + width + tallest];
        if (after & (lower << 1)) kept |= only(tallest);
        if (after & reached[at + tallest]) kept |= only(tallest) - 1;
      }
      for (let tallest = size, taller = 0; tallest >= place; tallest--) {
        const after = winning[at + width + tallest];
        winning[at + tallest] = taller | (digits & (only(tallest) - 1) ? after : 0);
        if (has(digits, tallest)) taller |= after >> 1;
      }
      if (!keep(candidates, cells[place], kept)) return false;
    }
    return true;
  };
}
