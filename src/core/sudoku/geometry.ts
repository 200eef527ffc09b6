import { cached, memoize } from '../cache';
import { range } from '../lists';
import type { ValueSet } from '../value-set';
import { clueName, isDecoration, type Constraint } from './constraints';
import { hasPlainBoxes, rulesOf, type Ruled, type Rules } from './constraints/compile';
import { boxNumbers, linesOf, regionsOf, type BoxShape } from './constraints/layout';
import { digitsOf } from './constraints/primitives';

export type { BoxShape };

/** The sizes of a classic board. */
export const SIZES = [4, 6, 8, 9, 12, 16, 25];

/** A variant has any size from 4 to this. */
export const LARGEST_VARIANT = 16;

export const ALL_SIZES = [...range(LARGEST_VARIANT + 1).slice(4), 25];

/** The boxes that a board has unless a file says otherwise. For a prime size that is one row, which means no boxes. */
export function usualBox(size: number): BoxShape {
  if (!ALL_SIZES.includes(size)) throw new RangeError(`There is no ${size}×${size} Sudoku.`);
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows !== 0) rows--;
  return { rows, columns: size / rows };
}

/** A jigsaw's region is a `box`. Any other house of a variant, such as a diagonal, is `extra`. */
export type UnitKind = 'row' | 'column' | 'box' | 'extra';

/** Cells in which no digit repeats. */
export interface Group {
  /** "row 4", "the cage of 12 at r1c1". */
  readonly name: string;
  /** Where one of its cells is, seen from another: "in row 4", "a knight's move away". */
  readonly where: string;
  readonly cells: readonly number[];
  /** The place in `constraints` of the clue that makes it. */
  readonly clue?: number;
}

/** A house: a group with as many cells as there are digits, so that it holds each of them. */
export interface Unit extends Group {
  /** Its place in `Geometry.units`. */
  readonly index: number;
  readonly kind: UnitKind;
}

/** Where a box meets a row or a column. */
export interface Intersection {
  readonly box: Unit;
  readonly line: Unit;
  readonly shared: readonly number[];
  readonly restOfBox: readonly number[];
  readonly restOfLine: readonly number[];
}

export interface Geometry {
  /** The rows, the columns and the rectangular boxes of a classic size are all the rules. */
  readonly isClassic: boolean;
  readonly size: number;
  readonly box: BoxShape;
  readonly cells: readonly number[];
  /** 1 to `size`. */
  readonly digits: readonly number[];
  readonly allDigits: ValueSet;
  /** The rows, the columns, the boxes, and then the extra houses. */
  readonly units: readonly Unit[];
  /** For each cell: its units, in the same order. Only on a classic board are they always a row, a column and a box. */
  readonly unitsOf: readonly (readonly Unit[])[];
  /** For each cell: its units, and then its smaller groups, which need not hold any one digit. */
  readonly groupsOf: readonly (readonly Group[])[];
  /** For each cell: the others that share a group with it. */
  readonly peers: readonly (readonly number[])[];
  /** Whether two cells are peers, and so cannot have the same digit. */
  readonly sees: (cell: number, other: number) => boolean;
  readonly intersections: readonly Intersection[];
}

const plain = new Map<string, Geometry>();

/** Some constraint is more than decoration. */
export const hasClues = ({ constraints }: Ruled): boolean =>
  constraints !== undefined && !constraints.every(isDecoration);

export function geometryOf(puzzle: Ruled): Geometry {
  const { box, constraints } = puzzle;
  if (constraints && hasClues(puzzle)) return variantGeometry(rulesOf(puzzle), box, constraints);
  return cached(plain, `${box.rows}x${box.columns}`, () => build(box, numbered('box', regionsOf(boxNumbers(box)))));
}

const numbered = (word: string, sets: readonly (readonly number[])[]): Group[] =>
  sets.map((cells, index) => ({ name: `${word} ${index + 1}`, where: `in ${word} ${index + 1}`, cells }));

const variantGeometry = memoize(
  ({ layout, primitives }: Rules, box: BoxShape, constraints: readonly Constraint[]): Geometry => {
    const extras = primitives.flatMap((primitive) => {
      if (primitive.kind !== 'house' && primitive.kind !== 'peers') return [];
      const { clue, cells, name = clueName(constraints[clue], layout.size), where = `in ${name}` } = primitive;
      return { name, where, cells, clue };
    });
    const regions = numbered(hasPlainBoxes({ box, constraints }) ? 'box' : 'region', layout.regions);
    return { ...build(box, regions, extras), isClassic: false };
  },
);

function build(box: BoxShape, regions: readonly Group[], extras: readonly Group[] = []): Geometry {
  const size = box.rows * box.columns;
  const cells = range(size * size);
  const { rows, columns } = linesOf(size);
  const isHouse = (group: Group) => group.cells.length === size;
  const ofKind = (kind: UnitKind, groups: readonly Group[]) =>
    groups.filter(isHouse).map((group) => ({ ...group, kind }));
  const units: Unit[] = [
    ...ofKind('row', numbered('row', rows)),
    ...ofKind('column', numbered('column', columns)),
    ...ofKind('box', regions),
    ...ofKind('extra', extras),
  ].map((unit, index) => ({ ...unit, index }));

  const byCell = <Each extends Group>(groups: readonly Each[]) => {
    const lists = cells.map((): Each[] => []);
    for (const group of groups) for (const cell of group.cells) lists[cell].push(group);
    return lists;
  };
  const groupsOf = byCell([...units, ...[...regions, ...extras].filter((group) => !isHouse(group))]);
  const peers = cells.map((cell) =>
    [...new Set(groupsOf[cell].flatMap((group) => group.cells))].filter((peer) => peer !== cell),
  );
  const isPeer = new Uint8Array(cells.length ** 2);
  for (const cell of cells) for (const peer of peers[cell]) isPeer[cell * cells.length + peer] = 1;
  return {
    isClassic: SIZES.includes(size),
    size,
    box,
    cells,
    digits: digitsOf(size),
    allDigits: 2 ** (size + 1) - 2,
    units,
    unitsOf: byCell(units),
    groupsOf,
    peers,
    sees: (cell, other) => isPeer[cell * cells.length + other] === 1,
    intersections: units
      .filter(({ kind }) => kind === 'box')
      .flatMap((box) => units.slice(0, 2 * size).flatMap((line) => intersect(box, line) ?? [])),
  };
}

function intersect(box: Unit, line: Unit): Intersection | undefined {
  const shared = box.cells.filter((cell) => line.cells.includes(cell));
  const rest = (unit: Unit) => unit.cells.filter((cell) => !shared.includes(cell));
  return shared.length > 0 ? { box, line, shared, restOfBox: rest(box), restOfLine: rest(line) } : undefined;
}
