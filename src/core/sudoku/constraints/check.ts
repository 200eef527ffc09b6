import { clueName } from '.';
import { groupBy } from '../../lists';
import { cellName, cellNames } from '../../puzzle/grid';
import { capitalised, counted, listedBriefly } from '../../text/wording';
import { only } from '../../value-set';
import { symbolOf } from '../digits';
import { totalOfHouse } from './combinations';
import { rulesOf, type Ruled } from './compile';
import { digitRange, narrow, termsOf, type Primitive, type Sum } from './primitives';

/** A clue that the digits on its cells break. */
export interface Breach {
  /** Its place in `constraints`. */
  readonly clue: number;
  /** Without a full stop: "The cage of 12 at r1c1 already adds up to 14". */
  readonly message: string;
  /** The cells of the part of the clue that is broken, empty ones too. */
  readonly cells: readonly number[];
}

/**
 * The breaches of the clues. Those of one clue share no cell. `digits` has 0 for an empty cell. A clue is judged by its own
 * cells alone, so this tells nothing that a player cannot see. On a full grid it is exact.
 */
export function breachesOf(puzzle: Ruled, digits: readonly number[]): Breach[] {
  const { constraints } = puzzle;
  if (!constraints) return [];
  const { layout, primitives } = rulesOf(puzzle);
  const breaches: Breach[] = [];
  for (const [clue, own] of groupBy(primitives, (primitive) => primitive.clue)) {
    const marked = new Set<number>();
    for (const primitive of own) {
      const fault = faultOf(primitive, own, digits, layout.size);
      if (!fault) continue;
      const { text, cells = primitive.cells } = fault;
      if (cells.some((cell) => marked.has(cell))) continue;
      for (const cell of cells) marked.add(cell);
      const name = capitalised(clueName(constraints[clue], layout.size, primitive));
      breaches.push({ clue, message: `${name} ${text}`, cells });
    }
  }
  return breaches;
}

interface Fault {
  /** Follows the clue's name. */
  readonly text: string;
  readonly cells?: readonly number[];
}

/** `own` are all the primitives of its clue. */
function faultOf(
  primitive: Primitive,
  own: readonly Primitive[],
  digits: readonly number[],
  size: number,
): Fault | undefined {
  const grid = { width: size };
  const filled = primitive.cells.filter((cell) => digits[cell] !== 0);
  switch (primitive.kind) {
    case 'house':
    case 'peers': {
      const repeats = filled.map((cell) => filled.filter((other) => digits[other] === digits[cell]));
      const cells = repeats.find(({ length }) => length > 1);
      return (
        cells && {
          text: `does not allow ${symbolOf(digits[cells[0]])} at both ${cellNames(grid, cells.slice(0, 2))}`,
          cells,
        }
      );
    }
    case 'sum': {
      const isCage = own.some(({ kind }) => kind === 'house' || kind === 'peers');
      const text = impossibleTotal(primitive, isCage, size) ?? sumFault(primitive, digits, size);
      return text === undefined ? undefined : { text };
    }
    default: {
      if (primitive.kind !== 'propagator' && filled.length < primitive.cells.length) return undefined;
      // An outside clue counts on its line having each digit once. A repeat there is shown as a conflict.
      if (isLine(primitive.cells, size) && new Set(filled.map((cell) => digits[cell])).size < filled.length) {
        return undefined;
      }
      const open = primitive.cells.map(
        (cell) => [cell, digits[cell] ? only(digits[cell]) : digitRange(1, size)] as const,
      );
      if (narrow(primitive, Object.fromEntries(open))) return undefined;
      const held = filled.map((cell) => `${cellName(grid, cell)} is ${symbolOf(digits[cell])}`);
      return {
        text: `needs ${primitive.needs}, ${held.length > 0 ? `but ${listedBriefly(held)}` : 'which is not possible'}`,
      };
    }
  }
}

const isLine = (cells: readonly number[], size: number) =>
  cells.length === size &&
  [(cell: number) => cell % size, (cell: number) => Math.floor(cell / size)].some((lineOf) =>
    cells.every((cell) => lineOf(cell) === lineOf(cells[0])),
  );

/** A total that no digits can make, as after a slip in typing it. */
function impossibleTotal({ cells, weights, total }: Sum, isCage: boolean, size: number): string | undefined {
  const ends = (end: typeof Math.min) => weights.reduce((all, weight) => all + end(weight, weight * size), 0);
  const forDiffering = isCage ? totalOfHouse(cells.length - 1) : 0;
  const [least, most] = [ends(Math.min) + forDiffering, ends(Math.max) - forDiffering];
  if (least <= total && total <= most) return undefined;
  if (weights.length === 0 || weights.some((weight) => weight < 0)) return 'is not possible with any digits';
  const limit = total < least ? `at least ${least}` : `at most ${most}`;
  return `is not possible, because the total of its ${counted(cells.length, 'cell')} is ${limit}`;
}

/** The terms of one sign. `placed` is what its digits add up to; `least` and `most` count the empty cells too. */
function sideOf(sum: Sum, sign: number, digits: readonly number[], size: number) {
  const terms = termsOf(sum, sign);
  const cells = terms.map(({ cell }) => cell);
  const totalWith = (empty: number) =>
    terms.reduce((all, { cell, weight }) => all + weight * (digits[cell] || empty), 0);
  return {
    names: cellNames({ width: size }, cells),
    empty: cells.filter((cell) => digits[cell] === 0).length,
    placed: totalWith(0),
    least: totalWith(1),
    most: totalWith(size),
  };
}

type Side = ReturnType<typeof sideOf>;

const stillEmpty = ({ empty }: Side) => (empty > 0 ? `, with ${counted(empty, 'cell')} still empty` : '');

/** A sum is broken once one side is full and the other is already more, or one side has more than its equal can hold. */
function sumFault(primitive: Sum, digits: readonly number[], size: number): string | undefined {
  const { total } = primitive;
  const [plus, minus] = [sideOf(primitive, 1, digits, size), sideOf(primitive, -1, digits, size)];
  const exceeds = (side: Side, other: Side, by: number) =>
    other.empty === 0 ? side.least > other.placed + by : total === 0 && side.placed > other.most;
  const isOver = exceeds(plus, minus, total);
  if (!isOver && !exceeds(minus, plus, -total)) return undefined;

  if (minus.least === 0) {
    if (!isOver) return `adds up to only ${plus.placed}`;
    return `already adds up to ${plus.placed}${plus.placed > total ? '' : stillEmpty(plus)}`;
  }
  if (total !== 0 || plus.least === 0) return 'cannot reach its total with these digits';
  const [less, more] = isOver ? [minus, plus] : [plus, minus];
  const has = `${less.empty > 0 ? 'room for only ' : ''}${less.most} in ${less.names}`;
  return `needs equal totals, but has ${has}, and ${more.placed} in ${more.names}${stillEmpty(more)}`;
}
