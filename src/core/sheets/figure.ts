import { range } from '../lists';
import { BLACK, type Line, type Shape } from './drawing';

/** Where a figure is drawn: its top left corner, and the side of a cell. */
export interface Placing {
  readonly x: number;
  readonly y: number;
  readonly cell: number;
}

/** One line of the key to a figure's colours. */
export interface KeyEntry {
  readonly colour: string;
  readonly label: string;
}

/** A puzzle or its solution, which can be drawn at any size. */
export interface Figure {
  /** In cells, clues included. */
  readonly width: number;
  readonly height: number;
  /** The side of a cell below which it is of no use, and above which it looks silly. */
  readonly smallestCell: number;
  readonly largestCell: number;
  readonly key: readonly KeyEntry[];
  /** What the solver has to be told. */
  readonly note?: string;
  draw(placing: Placing): Shape[];
}

interface Ruling {
  readonly columns: number;
  readonly rows: number;
  /** A thick line comes after so many columns, and after so many rows. */
  readonly every: { readonly columns: number; readonly rows: number };
  /** How far the lines run on to the left and upwards, in points. */
  readonly reach?: { readonly left: number; readonly up: number };
}

/** The lines of a grid whose first cell is at the placing. */
export function gridLines({ x, y, cell }: Placing, { columns, rows, every, reach }: Ruling): Shape[] {
  const thin: Line[] = [];
  const thick: Line[] = [];
  for (const column of range(columns + 1)) {
    const at = x + column * cell;
    const lines = column % every.columns === 0 || column === columns ? thick : thin;
    lines.push([at, y - (reach?.up ?? 0), at, y + rows * cell]);
  }
  for (const row of range(rows + 1)) {
    const at = y + row * cell;
    const lines = row % every.rows === 0 || row === rows ? thick : thin;
    lines.push([x - (reach?.left ?? 0), at, x + columns * cell, at]);
  }
  const weight = Math.min(0.1 * Math.sqrt(cell), 0.045 * cell);
  return [
    { type: 'lines', lines: thin, colour: '#666666', weight },
    { type: 'lines', lines: thick, colour: BLACK, weight: 3 * weight },
  ];
}
