import { range } from '../lists';
import type { ValueSet } from '../value-set';

export interface BoxShape {
  readonly rows: number;
  readonly columns: number;
}

/** The sizes of board, each with the boxes that it has unless a file says otherwise. */
const USUAL_BOXES: readonly BoxShape[] = [
  { rows: 2, columns: 2 },
  { rows: 2, columns: 3 },
  { rows: 2, columns: 4 },
  { rows: 3, columns: 3 },
  { rows: 3, columns: 4 },
  { rows: 4, columns: 4 },
  { rows: 5, columns: 5 },
];

export const SIZES = USUAL_BOXES.map(({ rows, columns }) => rows * columns);

export function usualBox(size: number): BoxShape {
  if (!SIZES.includes(size)) throw new RangeError(`There is no ${size}×${size} Sudoku.`);
  return USUAL_BOXES[SIZES.indexOf(size)];
}

export type UnitKind = 'row' | 'column' | 'box';

export interface Unit {
  /** Its place in `Geometry.units`. */
  readonly index: number;
  readonly kind: UnitKind;
  /** "row 4". */
  readonly name: string;
  readonly cells: readonly number[];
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
  readonly size: number;
  readonly box: BoxShape;
  readonly cells: readonly number[];
  /** 1 to `size`. */
  readonly digits: readonly number[];
  readonly allDigits: ValueSet;
  /** The rows, then the columns, then the boxes. */
  readonly units: readonly Unit[];
  /** For each cell: its row, its column and its box. */
  readonly unitsOf: readonly (readonly Unit[])[];
  /** For each cell: the others that share a unit with it. */
  readonly peers: readonly (readonly number[])[];
  readonly intersections: readonly Intersection[];
}

const built = new Map<string, Geometry>();

export function geometryOf({ box }: { readonly box: BoxShape }): Geometry {
  const key = `${box.rows}x${box.columns}`;
  const geometry = built.get(key) ?? build(box);
  built.set(key, geometry);
  return geometry;
}

function build(box: BoxShape): Geometry {
  const size = box.rows * box.columns;
  const cells = range(size * size);
  const rowOf = (cell: number) => Math.floor(cell / size);
  const columnOf = (cell: number) => cell % size;
  const boxOf = (cell: number) =>
    Math.floor(rowOf(cell) / box.rows) * box.rows + Math.floor(columnOf(cell) / box.columns);
  const unitsOfKind = (kind: UnitKind, offset: number, numberOf: (cell: number) => number) =>
    range(size).map((number) => ({
      index: offset + number,
      kind,
      name: `${kind} ${number + 1}`,
      cells: cells.filter((cell) => numberOf(cell) === number),
    }));

  const rows = unitsOfKind('row', 0, rowOf);
  const columns = unitsOfKind('column', size, columnOf);
  const boxes = unitsOfKind('box', 2 * size, boxOf);
  const unitsOf = cells.map((cell) => [rows[rowOf(cell)], columns[columnOf(cell)], boxes[boxOf(cell)]]);
  return {
    size,
    box,
    cells,
    digits: range(size).map((index) => index + 1),
    allDigits: 2 ** (size + 1) - 2,
    units: [...rows, ...columns, ...boxes],
    unitsOf,
    peers: cells.map((cell) =>
      [...new Set(unitsOf[cell].flatMap((unit) => unit.cells))].filter((peer) => peer !== cell),
    ),
    intersections: boxes.flatMap((box) => [...rows, ...columns].flatMap((line) => intersect(box, line) ?? [])),
  };
}

function intersect(box: Unit, line: Unit): Intersection | undefined {
  const shared = box.cells.filter((cell) => line.cells.includes(cell));
  const rest = (unit: Unit) => unit.cells.filter((cell) => !shared.includes(cell));
  return shared.length > 0 ? { box, line, shared, restOfBox: rest(box), restOfLine: rest(line) } : undefined;
}
