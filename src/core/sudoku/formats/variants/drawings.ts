// Drawings for what a format only shows, and for the clues of rules that Gridwise does not know.
import type { Constraint } from '../../constraints';
import { numberOf, textOf } from './fields';

export type Point = Constraint<'drawn-text'>['centre'];

export const isDrawing = ({ type }: Constraint): boolean => type.startsWith('drawn-');

const NAMED_COLOURS = new Map(
  Object.entries({
    none: '#0000',
    transparent: '#0000',
    black: '#000',
    white: '#fff',
    red: '#f00',
    green: '#008000',
    blue: '#00f',
    yellow: '#ff0',
    orange: '#ffa500',
    purple: '#800080',
    pink: '#ffc0cb',
  }),
);

export const GREY = '#aaaaaa';

/** A colour of CSS in hexadecimal. One that is not understood is grey. */
export function colourOf(value: unknown): string | undefined {
  const text = textOf(value).trim().toLowerCase();
  if (text === '') return undefined;
  if (/^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)) return text;
  const parts = /^rgba?\(/.test(text) ? (text.match(/\d*\.?\d+/g) ?? []).map(Number) : [];
  if (parts.length !== 3 && parts.length !== 4) return NAMED_COLOURS.get(text) ?? GREY;
  const bytes = parts.map((part, index) => Math.min(255, Math.round(index === 3 ? 255 * part : part)));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Finer than any screen shows. Adding 0 makes -0 a plain 0. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export function lengthOr(value: unknown, usual: number, unit = 1): number {
  const length = numberOf(value);
  return length >= 0 ? rounded(length / unit) : usual;
}

export const angleOf = (value: unknown): number | undefined => rounded(numberOf(value) % 360) || undefined;

export const centreOf = (cell: number, size: number): Point => [(cell % size) + 0.5, Math.floor(cell / size) + 0.5];

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: number) => rounded(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return [mean(0), mean(1)];
}

/** A line through one point is a dot. */
export function lineThrough(points: readonly Point[], colour = GREY, thickness = 0.2): Constraint[] {
  if (points.length === 0) return [];
  return points.length === 1
    ? [{ type: 'drawn-circle', centre: points[0], width: thickness, height: thickness, fill: colour }]
    : [{ type: 'drawn-line', points, colour, thickness }];
}

export const ringAt = (centre: Point, width = 0.8): Constraint<'drawn-circle'> => ({
  type: 'drawn-circle',
  centre,
  width,
  height: width,
  colour: GREY,
});

export const textAt = (centre: Point, text: string, height = 0.5): Constraint<'drawn-text'>[] =>
  text.trim() === '' ? [] : [{ type: 'drawn-text', centre, height, text }];

/** The arrow of an outside clue, from its place towards a cell. */
export function pointerFrom([x, y]: Point, [toX, toY]: Point): Constraint<'drawn-line'> {
  const along = (share: number): Point => [rounded(x + share * (toX - x)), rounded(y + share * (toY - y))];
  return { type: 'drawn-line', points: [along(0.2), along(0.45)], arrowhead: true, thickness: 0.03 };
}

/** Lines that setters often use, and whose rules Gridwise does not check. */
export const OTHER_LINES = {
  nabner: {
    colour: '#c9c883',
    rule: 'No two digits on a yellow nabner line are equal or consecutive.',
  },
  zipper: {
    colour: '#cdb8f0',
    rule: 'Digits at the same distance from the middle of a violet zipper line have the same total. A middle digit is that total.',
  },
  lockout: {
    colour: '#9db8f0',
    rule: 'Digits on a lockout line are outside the range of the digits in its two diamonds.',
  },
  sequence: {
    colour: '#b0b0b0',
    rule: 'Digits on a grey sequence line rise or fall by the same step.',
  },
};

export function otherLine(kind: keyof typeof OTHER_LINES, points: readonly Point[]): Constraint[] {
  const { colour, rule } = OTHER_LINES[kind];
  const ends = kind === 'lockout' ? [...points.slice(0, 1), ...points.slice(1).slice(-1)] : [];
  const diamond = { width: 0.55, height: 0.55, angle: 45, colour: '#4060d0', fill: '#e7e6ff' };
  return [
    { type: 'other-rule', text: rule },
    ...lineThrough(points, colour),
    ...ends.map((centre) => ({ type: 'drawn-rectangle' as const, centre, ...diamond })),
  ];
}
