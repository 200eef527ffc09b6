// Shapes as plain paths and texts, which a board, SVG and PDF all draw in the same way.
import { ascending, chunks } from '../lists';
import { DIGIT, middleOf, towards, type Drawn, type Layer, type Paint, type Point } from './shapes';

/** As in SVG: move, line, cubic curve, close. */
export type PathStep = readonly [command: 'M' | 'L' | 'C' | 'Z', ...coordinates: number[]];

interface PathTrace {
  readonly type: 'path';
  readonly steps: readonly PathStep[];
  readonly colour: Paint;
  /** Without one, the path is filled. */
  readonly thickness?: number;
  readonly dashes?: readonly number[];
}

/** One line of text, with the middle of its digits at `centre`. */
interface TextTrace {
  readonly type: 'text';
  readonly text: string;
  readonly centre: Point;
  readonly height: number;
  readonly colour: Paint;
  readonly bold?: boolean;
  readonly angle?: number;
}

export type Trace = (PathTrace | TextTrace) & { readonly layer: Layer };

const THIN = 0.03;
const LINE_SPACING = 1.05;

/** `width` is that of the grid. */
export function tracesOf(shape: Drawn, width: number): Trace[] {
  const { colour, fill, thickness = THIN, dashes, layer = 'mark' } = shape;
  const painted = (steps: PathStep[]): Trace[] => [
    ...(fill ? [{ type: 'path', steps, colour: fill, layer } as const] : []),
    ...(colour && thickness > 0 ? [{ type: 'path', steps, colour, thickness, dashes, layer } as const] : []),
  ];
  switch (shape.type) {
    case 'line':
      return painted([
        ...stepsThrough(shape.points, shape.closed),
        ...(shape.arrowhead ? stepsThrough(arrowhead(shape.points, shape.arrowhead)) : []),
      ]);
    case 'outline':
      return painted(loopsAround(shape.cells, width, shape.inset).flatMap((loop) => stepsThrough(loop, true)));
    case 'circle':
    case 'rectangle': {
      const radius = shape.type === 'circle' ? Math.min(shape.width, shape.height) / 2 : 0;
      const steps = roundedBox(shape.width / 2, shape.height / 2, radius);
      return painted(movedSteps(steps, (point) => turned(point, shape.centre, shape.angle)));
    }
    case 'text': {
      const { height, bold, angle } = shape;
      return shape.text.split('\n').map((text, index, { length }) => {
        const centre = turned([0, (index - (length - 1) / 2) * LINE_SPACING * height], shape.centre, angle);
        return { type: 'text', text, centre, height, colour: colour ?? '#000', bold, angle, layer };
      });
    }
  }
}

const stepsThrough = (points: readonly Point[], closed = false): PathStep[] => [
  ...points.map((point, index): PathStep => [index === 0 ? 'M' : 'L', ...point]),
  ...(closed ? [['Z'] as const] : []),
];

/** An offset from `centre`, turned clockwise by so many degrees. */
function turned([x, y]: Point, centre: Point, angle = 0): Point {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos];
}

function arrowhead(points: readonly Point[], length: number): Point[] {
  const tip = points[points.length - 1];
  const from = points.findLast(([x, y]) => x !== tip[0] || y !== tip[1]);
  if (!from) return [];
  const [x, y] = towards(tip, from, length);
  const barb = (angle: number) => turned([x - tip[0], y - tip[1]], tip, angle);
  return [barb(-38), tip, barb(38)];
}

/** How far from its corner the control points of a quarter circle of radius 1 lie. */
const ARC = 0.4477;

/** Around the origin, reaching `x` to each side and `y` up and down. */
function roundedBox(x: number, y: number, radius: number): PathStep[] {
  const [innerX, innerY, nearX, nearY] = [x - radius, y - radius, x - ARC * radius, y - ARC * radius];
  const half = (sign: number): PathStep[] => [
    ['L', sign * innerX, sign * -y],
    ['C', ...[nearX, -y, x, -nearY, x, -innerY].map((at) => sign * at)],
    ['L', sign * x, sign * innerY],
    ['C', ...[x, nearY, nearX, y, innerX, y].map((at) => sign * at)],
  ];
  return [['M', -innerX, -y], ...half(1), ...half(-1), ['Z']];
}

const pointsOf = ([, ...coordinates]: PathStep) => chunks(coordinates, 2).map(([x, y]): Point => [x, y]);

export const movedSteps = (steps: readonly PathStep[], move: (point: Point) => Point): PathStep[] =>
  steps.map((step) => [step[0], ...pointsOf(step).flatMap(move)]);

/** Right, down, left and up: the way along each side of a cell, clockwise from its top. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The corners of each border of these cells, so far inside them. Holes run the other way round, so a fill leaves them
 * out. The first loop starts at the top left corner of the first cell in reading order.
 */
export function loopsAround(cells: readonly number[], width: number, inset = 0): Point[][] {
  const inside = new Set(cells);
  const neighbour = (cell: number, heading: number) => {
    const [right, down] = HEADINGS[heading % 4];
    const [column, other] = [(cell % width) + right, cell + right + down * width];
    return column >= 0 && column < width && inside.has(other) ? other : undefined;
  };
  const walked = new Set<number>();
  const loops: Point[][] = [];
  for (const start of ascending(inside)) {
    for (const firstSide of HEADINGS.keys()) {
      if (neighbour(start, firstSide + 3) !== undefined || walked.has(4 * start + firstSide)) continue;
      const corners: Point[] = [];
      for (let [cell, side] = [start, firstSide]; !walked.has(4 * cell + side);) {
        walked.add(4 * cell + side);
        const [[x, y], [aheadX, aheadY], [outX, outY]] = [
          middleOf([cell], width),
          HEADINGS[side],
          HEADINGS[(side + 3) % 4],
        ];
        const corner = (ahead: number) =>
          corners.push([x + ahead * aheadX + (0.5 - inset) * outX, y + ahead * aheadY + (0.5 - inset) * outY]);
        const next = neighbour(cell, side);
        const round = next === undefined ? undefined : neighbour(next, side + 3);
        if (next === undefined) {
          corner(0.5 - inset);
          side = (side + 1) % 4;
        } else if (round === undefined) {
          cell = next;
        } else {
          corner(0.5 + inset);
          [cell, side] = [round, (side + 3) % 4];
        }
      }
      loops.push([...corners.slice(-1), ...corners.slice(0, -1)]);
    }
  }
  return loops;
}

/** Roughly, at a height of 1: letters are taken to be wider than digits. */
export const widthOfText = (text: string): number =>
  Array.from(text).reduce((sum, character) => sum + (/[\d a-z]/.test(character) ? DIGIT.width : 0.75), 0);

/** Points whose bounding box holds the whole trace. */
export function reachOf(trace: Trace): Point[] {
  const corners = (x: number, y: number): Point[] => [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
  if (trace.type === 'text') {
    const { text, height, centre, angle } = trace;
    return corners((widthOfText(text) * height) / 2, height / 2).map((corner) => turned(corner, centre, angle));
  }
  const half = (trace.thickness ?? 0) / 2;
  return trace.steps.flatMap(pointsOf).flatMap(([x, y]): Point[] => [
    [x - half, y - half],
    [x + half, y + half],
  ]);
}

/** Red, green, blue and opacity, from 0 to 1. */
export function channelsOfPaint(paint: Paint): number[] {
  const digits = paint === 'black' ? '000' : paint === 'white' ? 'fff' : paint.slice(1);
  const full = (digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f');
  return [0, 2, 4, 6].map((at) => parseInt(full.slice(at, at + 2), 16) / 255);
}
