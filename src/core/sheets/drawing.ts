import { range } from '../lists';
import { DIGIT, middleOf, type Drawn, type Shape } from '../puzzle/shapes';
import { channelsOfPaint, movedSteps, tracesOf, type PathStep, type Trace } from '../puzzle/traces';

// Lengths are in points, from the top left corner of the page. Colours are `#rrggbb`.

export const MILLIMETRE = 72 / 25.4;

export const BLACK = '#000000';
export const GREY = '#555555';
export const WHITE = '#ffffff';

/** Red, green and blue, from 0 to 1. */
export const channelsOf = (colour: string): number[] => channelsOfPaint(colour).slice(0, 3);

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Extent {
  readonly x: number;
  readonly y: number;
}

export type Line = readonly [x1: number, y1: number, x2: number, y2: number];

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly bold?: boolean;
}

/** One line of text, whose baseline has its `anchor` at the point. */
export interface Text extends Lettering {
  readonly type: 'text';
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly anchor: 'start' | 'middle' | 'end';
  /** In degrees, clockwise around the point. */
  readonly angle?: number;
}

/** Filled, unless it has a weight. Its corners are round, and so are its ends, except those of dashes. */
export interface Path {
  readonly type: 'path';
  readonly steps: readonly PathStep[];
  readonly colour: string;
  readonly opacity: number;
  readonly weight?: number;
  readonly dashes?: readonly number[];
}

export const hasFlatEnds = ({ dashes }: Pick<Path, 'dashes'>): boolean => dashes !== undefined && dashes[0] > 0;

/** What SVG and PDF are written from. */
export type Primitive = {
  /** On a screen, it does not take the colours of the theme. */
  readonly keepsColour?: boolean;
} & (
  | Text
  | Path
  | { readonly type: 'boxes'; readonly boxes: readonly Box[]; readonly colour: string }
  /** Their ends are square, so that they close at corners. */
  | { readonly type: 'lines'; readonly lines: readonly Line[]; readonly colour: string; readonly weight: number }
);

export interface Page extends Extent {
  /** Later ones cover earlier ones. */
  readonly shapes: readonly Primitive[];
}

/** What the layout has to know of the letters that it will be drawn in. */
export interface Typeface {
  /** At a size of 1. */
  widthOf(text: string, bold?: boolean): number;
  has(character: string): boolean;
}

/** Digits or capitals whose middle is at the point. */
export function centred(text: string, x: number, y: number, lettering: Lettering): Text {
  return { type: 'text', text, x, y: y + (lettering.size * DIGIT.height) / 2, anchor: 'middle', ...lettering };
}

export function outlineOf({ x, y, width, height }: Box): Line[] {
  const [right, bottom] = [x + width, y + height];
  return [
    [x, y, right, y],
    [x, bottom, right, bottom],
    [x, y, x, bottom],
    [right, y, right, bottom],
  ];
}

/** Lines as the data of an SVG path. */
export const pathOf = (lines: readonly Line[]): string =>
  lines.map(([x1, y1, x2, y2]) => `M${spelt(x1, y1)}L${spelt(x2, y2)}`).join('');

/** Steps as the data of an SVG path. */
export const dataOf = (steps: readonly PathStep[]): string =>
  steps.map(([command, ...coordinates]) => command + spelt(...coordinates)).join('');

/** Numbers as both SVG and PDF take them, to a hundredth of a point. */
export const spelt = (...numbers: number[]): string => numbers.map((value) => Math.round(value * 100) / 100).join(' ');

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

/** A paragraph of the rules under a figure. Its sample is measured in cells. */
export interface PrintedRule {
  readonly text: string;
  readonly sample?: { readonly bounds: Box; readonly traces: readonly Trace[] };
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
  /** There, even if empty, for a figure that may have a setter's own words in it. */
  readonly rules?: readonly PrintedRule[];
  draw(placing: Placing): Primitive[];
}

interface Ruling {
  readonly columns: number;
  readonly rows: number;
  /** A thick line comes after so many columns, and after so many rows. */
  readonly every: { readonly columns: number; readonly rows: number };
  /** How far the lines run on to the left and upwards, in points. */
  readonly reach?: { readonly left: number; readonly up: number };
  /** More thick lines, in cells. */
  readonly borders?: readonly Line[];
}

/** The lines of a grid whose first cell is at the placing. */
export function gridLines({ x, y, cell }: Placing, { columns, rows, every, reach, borders = [] }: Ruling): Primitive[] {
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
  for (const [x1, y1, x2, y2] of borders) thick.push([x + x1 * cell, y + y1 * cell, x + x2 * cell, y + y2 * cell]);
  const weight = Math.min(0.1 * Math.sqrt(cell), 0.045 * cell);
  return [
    { type: 'lines', lines: thin, colour: '#666666', weight },
    { type: 'lines', lines: thick, colour: BLACK, weight: 3 * weight },
  ];
}

/** The sides that part these cells from the rest of the grid, in cells. */
export function edgesOf(cells: readonly number[], width: number): Line[] {
  return cells.flatMap((cell) => {
    const x = cell % width;
    const across = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
    const sides = outlineOf({ x, y: Math.floor(cell / width), width: 1, height: 1 });
    return sides.filter((_, side) => !cells.includes(across[side]));
  });
}

/** A trace of a grid whose first cell is at the placing. */
export function printTrace(trace: Trace, { x, y, cell }: Placing): Primitive {
  const [red, green, blue, opacity] = channelsOfPaint(trace.colour);
  const hex = (channel: number) =>
    Math.round(255 * channel)
      .toString(16)
      .padStart(2, '0');
  const colour = `#${hex(red)}${hex(green)}${hex(blue)}`;
  const kept = !trace.colour.startsWith('#') && { keepsColour: true };
  if (trace.type === 'path') {
    const steps = movedSteps(trace.steps, ([right, down]) => [x + right * cell, y + down * cell]);
    const [weight, dashes] = [trace.thickness && trace.thickness * cell, trace.dashes?.map((length) => length * cell)];
    return { type: 'path', steps, colour, opacity, weight, dashes, ...kept };
  }
  const { text, centre, height, bold, angle } = trace;
  const [drop, turn] = [(height * DIGIT.height) / 2, ((angle ?? 0) * Math.PI) / 180];
  const [right, down] = [centre[0] - drop * Math.sin(turn), centre[1] + drop * Math.cos(turn)];
  const lettering = { size: height * cell, colour, bold, ...kept };
  return { type: 'text', text, x: x + right * cell, y: y + down * cell, anchor: 'middle', angle, ...lettering };
}

/** A shape on paper, over a grid that is `width` cells wide. Without a colour of its own, a clue is black and all else grey. */
export function printShape(shape: Shape, width: number, placing: Placing): Primitive[] {
  const colour = shape.role === 'clue' ? BLACK : GREY;
  const print = (drawn: Drawn) => tracesOf({ colour, ...drawn }, width).map((trace) => printTrace(trace, placing));
  switch (shape.type) {
    case 'cell': {
      const [right, down] = middleOf([shape.cell], width).map((at) => (at - 0.5) * placing.cell);
      const box = { x: placing.x + right, y: placing.y + down, width: placing.cell, height: placing.cell };
      return [{ type: 'boxes', boxes: [box], colour: '#e8e8e8' }];
    }
    case 'candidate': {
      const text = shape.value.toString(36).toUpperCase();
      return print({ type: 'text', text, centre: middleOf([shape.cell], width), height: 0.3 });
    }
    case 'arrow': {
      const points = [shape.from, shape.to].map(({ cells }) => middleOf(cells, width));
      return print({ type: 'line', points, arrowhead: 0.25 });
    }
    default:
      return print(shape);
  }
}
