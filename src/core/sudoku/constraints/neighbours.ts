// Clues on the side between two cells, and rules for all cells that share a side.
import { listed, spaced } from '../../text/wording';
import { along, edges, shareASide } from './layout';
import { forbidding } from './looks/look';
import * as marks from './looks/marks';
import { gridRule, ON_CELLS, type ConstraintModule, type OnCells } from './module';
import { related } from './primitives';
import { cellWords, type Words } from './words';

function readEdge(words: Words): number[] {
  const cells = words.cells(2, 2);
  if (!shareASide(cells, words.size)) words.refuse('The two cells of this clue must share a side.');
  return cells;
}

const otherCell = ({ cells }: OnCells, cell: number, size: number) => cellWords([cells[0] + cells[1] - cell], size);

/** What a mark between two cells says of their digits, given its number. */
interface Relation {
  readonly what: string;
  bounds(size: number): [least: number, most: number];
  /** Follows "digits that". */
  verb(value: string): string;
  /** Two digits for which it holds. Each relation takes others, so that their samples differ. */
  example(value: number, size: number): [number, number];
  holds(a: number, b: number, value: number): boolean;
}

const DIFFERENCE: Relation = {
  what: 'difference',
  bounds: (size) => [1, size - 1],
  verb: (value) => `differ by ${value}`,
  example: (value, size) => [size - value, size],
  holds: (a, b, value) => Math.abs(a - b) === value,
};

const RATIO: Relation = {
  what: 'ratio',
  bounds: (size) => [2, size],
  verb: (value) => `have a ratio of 1 to ${value}`,
  example: (value, size) => (2 * value <= size ? [2, 2 * value] : [1, value]),
  holds: (a, b, value) => a === b * value || b === a * value,
};

const TOTAL: Relation = {
  what: 'total',
  bounds: (size) => [3, Math.max(10, 2 * size - 1)],
  verb: (value) => `add up to ${value}`,
  example(value, size) {
    const low = Math.max(1, Math.min(value - size, (value - 1) >> 1));
    return [low, value - low];
  },
  holds: (a, b, value) => a + b === value,
};

interface Mark extends OnCells {
  /** The difference, the ratio or the total. */
  readonly value: number;
}

function mark(relation: Relation, noun: (clue: Mark) => string) {
  return {
    cells: ON_CELLS.cells,
    noun,
    rule: (clue) =>
      `Digits joined by ${noun(clue).startsWith('X') ? 'an' : 'a'} ${noun(clue)} ${relation.verb(`${clue.value}`)}.`,
    phrase: (clue, cell, size) => `${noun(clue)} with ${otherCell(clue, cell, size)}`,
    primitives: ({ cells, value }, { size }) =>
      related(along(cells), size, `digits that ${relation.verb(`${value}`)}`, (a, b) => relation.holds(a, b, value)),
  } satisfies Partial<ConstraintModule<Mark>>;
}

function dot(colour: 'black' | 'white', relation: Relation, usual: number): ConstraintModule<Mark> {
  return {
    ...mark(relation, ({ value }) => spaced(colour, 'dot', value !== usual && `of ${value}`)),
    look: marks.dot(colour, usual),
    example: 'r1c1 r1c2',
    read: (words) => ({
      value: words.optionalNumber(relation.what, ...relation.bounds(words.size)) ?? usual,
      cells: readEdge(words),
    }),
    print: ({ value, cells }, size) => spaced(value !== usual && value, cellWords(cells, size)),
  };
}

export const whiteDot = dot('white', DIFFERENCE, 1);
export const blackDot = dot('black', RATIO, 2);

const NUMERALS: Partial<Record<number, string>> = { 5: 'V', 10: 'X' };

export const xv: ConstraintModule<Mark> = {
  ...mark(TOTAL, ({ value }) => NUMERALS[value] ?? `sum mark of ${value}`),
  look: marks.sumMark((value) => NUMERALS[value] ?? `${value}`),
  example: 'V r1c1 r1c2',
  read: (words) => ({
    value: words.optionalNumber('total', ...TOTAL.bounds(words.size)) ?? (words.choice(['x', 'v']) === 'x' ? 10 : 5),
    cells: readEdge(words),
  }),
  print: ({ value, cells }, size) => spaced(NUMERALS[value] ?? value, cellWords(cells, size)),
};

interface Negative {
  /** The differences, ratios or totals that unmarked neighbours may not have. */
  readonly values: readonly number[];
  /** A dot of the other colour frees its two cells from the rule too. */
  readonly anyDot?: true;
}

/** A mark of the type `own` frees its two cells from the rule, whatever its number. */
function negative(relation: Relation, own: string, sign: string, example: string): ConstraintModule<Negative> {
  const banned = ({ values }: Negative) => relation.verb(listed(values.map(String), 'or'));
  return {
    example,
    read: (words) => ({
      values: words.numbers(relation.what, ...relation.bounds(words.size)),
      anyDot: (own !== 'xv' && words.take('any-dot')) || undefined,
    }),
    print: ({ values, anyDot }) => spaced(...values, anyDot && 'any-dot'),
    noun: () => `rule for cells with no ${sign}`,
    look: {
      variant: own === 'xv' ? 'XV' : 'Kropki',
      sample: ({ values }, size) => forbidding(...relation.example(values[0], size)),
    },
    rule: (clue) => `Neighbours with no ${clue.anyDot ? 'dot' : sign} between them do not ${banned(clue)}.`,
    cells: () => [],
    primitives(clue, layout) {
      const marked = (clue.anyDot ? ['white-dot', 'black-dot'] : [own]).flatMap((type) => layout.cellsOfEach(type));
      const unmarked = edges(layout.size).filter(([a, b]) => !marked.some((on) => on.includes(a) && on.includes(b)));
      const holds = (a: number, b: number) => !clue.values.some((value) => relation.holds(a, b, value));
      return related(unmarked, layout.size, `neighbours that do not ${banned(clue)}`, holds);
    },
  };
}

export const negativeWhite = negative(DIFFERENCE, 'white-dot', 'white dot', '1 any-dot');
export const negativeBlack = negative(RATIO, 'black-dot', 'black dot', '2 any-dot');
export const negativeXv = negative(TOTAL, 'xv', 'X or V', '5 10');

export const nonConsecutive = gridRule(
  'non-consecutive rule',
  'Cells that share a side do not differ by 1.',
  { variant: 'Non-consecutive', sample: () => forbidding(2, 3) },
  ({ size }) => related(edges(size), size, 'neighbours that do not differ by 1', (a, b) => Math.abs(a - b) !== 1),
);

/** The first cell has the greater digit. */
export const greaterThan: ConstraintModule<OnCells> = {
  ...ON_CELLS,
  example: 'r1c1 r1c2',
  read: (words) => ({ cells: readEdge(words) }),
  noun: () => 'greater-than sign',
  look: marks.greaterThan,
  rule: () => 'A sign between two cells points at the smaller digit.',
  phrase: (clue, cell, size) => `${cell === clue.cells[0] ? 'greater' : 'less'} than ${otherCell(clue, cell, size)}`,
  primitives: ({ cells }, { size }) => related(along(cells), size, 'the smaller digit at its point', (a, b) => a > b),
};

function extreme(
  type: 'minimum' | 'maximum',
  comparison: string,
  holds: (a: number, b: number) => boolean,
): ConstraintModule<OnCells> {
  return {
    ...ON_CELLS,
    marksEachCell: true,
    noun: () => `${type} mark`,
    look: marks.extreme(type),
    rule: () => `A ${type} cell is ${comparison} than each cell that shares a side with it and is not a ${type} cell.`,
    primitives({ cells }, layout) {
      const marked = layout.cellsOfEach(type).flat();
      const pairs = edges(layout.size)
        .flatMap(([a, b]) => [[a, b] as const, [b, a] as const])
        .filter(([own, other]) => cells.includes(own) && !marked.includes(other));
      return related(pairs, layout.size, `a digit that is ${comparison} than its neighbours`, holds);
    },
  };
}

export const minimum = extreme('minimum', 'less', (a, b) => a < b);
export const maximum = extreme('maximum', 'greater', (a, b) => a > b);
