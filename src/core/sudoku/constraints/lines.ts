// Lines that compare their digits. Those that add them up are with the sums.
import { range } from '../../lists';
import { listed, spaced } from '../../text/wording';
import { only, setOf } from '../../value-set';
import { symbolOf } from '../digits';
import { along, isClosed } from './layout';
import * as looks from './looks/lines';
import { ON_LINE, type ConstraintModule, type OnCells } from './module';
import { digitRange, digitsOf, distinct, oneOf, related, runsOf, type Primitive } from './primitives';
import { cellWords } from './words';

/** The bulb is the first cell. A branch is a thermometer of its own. */
export const thermo: ConstraintModule<OnCells> = {
  ...ON_LINE,
  read: (words) => ({ cells: words.cells(2, words.size) }),
  noun: () => 'thermometer',
  look: looks.thermo,
  rule: () => 'Digits on a thermometer rise from its bulb.',
  primitives: ({ cells }, { size }) => [
    ...atDistances(cells, cells.length, size, 'digits that rise from its bulb', (a, b, apart) => b - a >= apart),
    distinct(cells, size),
  ],
};

export const slowThermo: ConstraintModule<OnCells> = {
  ...ON_LINE,
  noun: () => 'slow thermometer',
  look: looks.slowThermo,
  rule: () => 'Digits on a slow thermometer rise or stay the same, from its bulb on.',
  primitives: ({ cells }, { size }) => atDistances(cells, size, size, 'digits that never fall', (a, b) => a <= b),
};

/** A relation between all cells of a line that are less than `reach` steps apart. */
function atDistances(
  cells: readonly number[],
  reach: number,
  size: number,
  needs: string,
  holds: (first: number, second: number, apart: number) => boolean,
): Primitive[] {
  // On a closed line, the last cells are also near the first.
  const loop = isClosed(cells) ? cells.slice(0, -1) : undefined;
  return digitsOf(Math.min(reach, (loop ?? cells).length) - 1).flatMap((apart) => {
    const pairs = along(loop ? [...loop, ...loop.slice(0, apart)] : cells, apart);
    return related(pairs, size, needs, (a, b) => holds(a, b, apart));
  });
}

export const whisper: ConstraintModule<OnCells & { readonly difference: number }> = {
  ...ON_LINE,
  example: '2 r1c1 r1c2 r2c2',
  read: (words) => ({
    difference: words.optionalNumber('difference', 1, words.size - 1) ?? Math.ceil(words.size / 2),
    cells: words.path(),
  }),
  print: ({ difference, cells }, size) => spaced(difference, cellWords(cells, size)),
  noun: ({ difference }) => `whisper line of ${difference}`,
  look: looks.whisper,
  rule: ({ difference }) => `Neighbours on a whisper line of ${difference} differ by at least ${difference}.`,
  primitives: ({ difference, cells }, { size }) =>
    related(
      along(cells),
      size,
      `neighbours that differ by at least ${difference}`,
      (a, b) => Math.abs(a - b) >= difference,
    ),
};

export const palindrome: ConstraintModule<OnCells> = {
  ...ON_LINE,
  noun: () => 'palindrome',
  look: looks.palindrome,
  rule: () => 'A palindrome line has the same digits from either end.',
  primitives({ cells }, { size }) {
    const pairs = range(cells.length >> 1).map((index) => [cells[index], cells[cells.length - 1 - index]] as const);
    return related(pairs, size, 'the same digits from either end', (a, b) => a === b);
  },
};

export const renban: ConstraintModule<OnCells> = {
  ...ON_LINE,
  read(words) {
    const cells = words.path();
    if (new Set(cells).size > words.size) words.refuse(`A renban line has at most ${words.size} cells here.`);
    return { cells };
  },
  noun: () => 'renban line',
  look: looks.renban,
  rule: () => 'A renban line has consecutive digits in any order, and none twice.',
  primitives(clue, { size }) {
    const cells = [...new Set(clue.cells)];
    const runs = runsOf(cells.length, size);
    const cases = runs.map((run) => ({ digits: cells.map(() => run), holds: run }));
    return [distinct(cells, size), oneOf(cells, `${cells.length} consecutive digits`, cases)];
  },
};

/** The circles are the first cell and the last. */
export const between: ConstraintModule<OnCells> = {
  ...ON_LINE,
  read: (words) => ({ cells: words.cells(3) }),
  noun: () => 'between line',
  look: looks.between,
  rule: () => 'Digits on a between line are greater than one of its circles and less than the other.',
  primitives({ cells }, { size }) {
    const cases = digitsOf(size).flatMap((first) =>
      digitsOf(size).flatMap((last) => {
        const inner = digitRange(Math.min(first, last) + 1, Math.max(first, last) - 1);
        const digits = [only(first), ...cells.slice(2).map(() => inner), only(last)];
        return inner === 0 ? [] : { digits, holds: only(first) | only(last) };
      }),
    );
    return [oneOf(cells, 'digits between those of its circles', cases)];
  },
};

type Groups = readonly (readonly number[])[];

/** Low, middle and high. The low and the high group have the same size. */
function thirds(size: number): Groups {
  const [digits, third] = [digitsOf(size), Math.round(size / 3)];
  return [digits.slice(0, third), digits.slice(third, -third), digits.slice(-third)];
}

const groupList = (groups: Groups) => listed(groups.map((digits) => digits.map(symbolOf).join('')));

const groupRule = (line: string, groups: Groups) =>
  `Any ${groups.length} cells that follow each other on ${line} have one digit from each of ${groupList(groups)}.`;

function takingTurns(cells: readonly number[], groups: Groups, size: number): Primitive[] {
  const groupOf = (digit: number) => groups.findIndex((digits) => digits.includes(digit));
  const needs = `digits from ${groupList(groups)} in turn`;
  return atDistances(cells, groups.length, size, needs, (a, b) => groupOf(a) !== groupOf(b));
}

/** `groups` is there only where they are not low, middle and high. */
export const entropic: ConstraintModule<OnCells & { readonly groups?: Groups }> = {
  ...ON_LINE,
  read(words) {
    const groups = words.has(/^(?:\d+|[a-p])$/i) ? words.separated('/', () => words.digits()) : undefined;
    const digits = groups?.flat();
    if (digits && (digits.length !== words.size || setOf(digits) !== digitRange(1, words.size))) {
      words.refuse('Each digit must be in exactly one group, as in "1 2 / 3 4".');
    }
    return { groups, cells: words.path() };
  },
  print: ({ groups, cells }, size) =>
    spaced(groups?.map((digits) => digits.map(symbolOf).join(' ')).join(' / '), cellWords(cells, size)),
  noun: () => 'entropic line',
  look: looks.entropic,
  rule: ({ groups }, size) => groupRule('an entropic line', groups ?? thirds(size)),
  primitives: ({ groups, cells }, { size }) => takingTurns(cells, groups ?? thirds(size), size),
};

const remainders = (modulus: number, size: number): Groups =>
  range(modulus).map((remainder) => digitsOf(size).filter((digit) => (digit - 1) % modulus === remainder));

export const modular: ConstraintModule<OnCells & { readonly modulus: number }> = {
  ...ON_LINE,
  read: (words) => ({ modulus: words.optionalNumber('modulus', 2, words.size) ?? 3, cells: words.path() }),
  print: ({ modulus, cells }, size) => spaced(modulus !== 3 && modulus, cellWords(cells, size)),
  noun: () => 'modular line',
  look: looks.modular,
  rule: ({ modulus }, size) => groupRule('a modular line', remainders(modulus, size)),
  primitives: ({ modulus, cells }, { size }) => takingTurns(cells, remainders(modulus, size), size),
};
