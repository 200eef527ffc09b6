// What a puzzle may have that Gridwise shows, but does not use to solve it.
import type { Point } from '../../puzzle/shapes';
import { spaced } from '../../text/wording';
import * as looks from './looks/imported';
import type { Look } from './looks/look';
import { gridRule, type ConstraintModule, type OnCells } from './module';
import { cellWords, type Words } from './words';

export const otherRule: ConstraintModule<{ readonly text: string }> = {
  example: 'Digits in circles count the circles',
  read: (words) => ({ text: words.text('the name of the rule') }),
  print: ({ text }) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
  noun: () => 'other rule',
  look: {},
  rule: ({ text }) => `Gridwise does not check this rule: ${text}`,
  cells: () => [],
  primitives: () => [],
  standing: () => 'unknown-rule',
};

/** `lights` are the cells that are clear of fog at the start. */
export const fog: ConstraintModule<{ readonly lights: readonly number[] }> = {
  ...gridRule('fog', 'This puzzle is made to be played under fog. Gridwise shows it without the fog.', {}, () => []),
  read(words) {
    if (words.has(/^r\d/i)) return { lights: words.cells() };
    return words.choice(['yes', 'no']) === 'yes' ? { lights: [] } : undefined;
  },
  print: ({ lights }, size) => cellWords(lights, size) || 'yes',
  standing: () => 'decoration',
};

/** Colours are "#" and 3, 4, 6 or 8 hexadecimal digits. Lengths are in cells, and angles in degrees, clockwise. */
interface Style {
  /** Of a line, a border or a text. */
  readonly colour?: string;
  readonly fill?: string;
  readonly thickness?: number;
  readonly angle?: number;
  /** It covers the grid's lines and the clues. */
  readonly above?: true;
  /** It is known to stand for no rule. */
  readonly decoration?: true;
}

const DECIMAL = String.raw`-?\d{1,4}(?:\.\d+)?(?:e-\d+)?`;
const POINT = new RegExp(`^${DECIMAL},${DECIMAL}$`);
const NUMBER = new RegExp(`^${DECIMAL}$`);
const LENGTH = new RegExp(`^(?!-)${DECIMAL}$`);
const COLOUR = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const QUOTED = /^"(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"$/u;

function readPoint(words: Words): Point {
  const [x, y] = words.next('a point', POINT).split(',').map(Number);
  return [x, y];
}

const readLength = (words: Words) => Number(words.next('a length', LENGTH));
const readText = (words: Words) => JSON.parse(words.next('a text in double quotes', QUOTED)) as string;

const STYLES: { [Key in keyof Required<Style>]: (words: Words) => Style[Key] } = {
  colour: (words) => words.next('a colour such as #80c0ff', COLOUR),
  fill: (words) => words.next('a colour such as #80c0ff', COLOUR),
  thickness: readLength,
  angle: (words) => Number(words.next('an angle', NUMBER)),
  above: () => true,
  decoration: () => true,
};
const STYLE_KEYS = Object.keys(STYLES) as (keyof Style)[];

function readStyle(words: Words): Style {
  const style: Record<string, unknown> = {};
  while (!words.isDone) {
    const key = words.choice(STYLE_KEYS);
    style[key] = STYLES[key](words);
  }
  return style;
}

const printStyle = (style: Style) =>
  spaced(...STYLE_KEYS.map((key) => style[key] !== undefined && spaced(key, style[key] !== true && style[key])));

function drawing<Shape>(
  noun: string,
  look: Look<Shape & Style>,
  example: string,
  read: (words: Words) => Shape,
  print: (shape: Shape, size: number) => string,
): ConstraintModule<Shape & Style> {
  return {
    example,
    read: (words) => ({ ...read(words), ...readStyle(words) }),
    print: (clue, size) => spaced(print(clue, size), printStyle(clue)),
    noun: () => `drawn ${noun}`,
    look,
    rule: ({ decoration }) =>
      decoration
        ? 'Some drawings are only decoration.'
        : 'Gridwise shows some drawings, but does not know their rules.',
    cells: () => [],
    primitives: () => [],
    standing: ({ decoration }) => (decoration ? 'decoration' : 'unknown-rule'),
  };
}

export const drawnLine = drawing<{ readonly points: readonly Point[]; readonly arrowhead?: true }>(
  'line',
  looks.line,
  '0.5,0.5 2.5,0.5 colour #80c0ff thickness 0.2',
  (words) => {
    const points = [readPoint(words), readPoint(words)];
    while (words.has(POINT)) points.push(readPoint(words));
    return { points, arrowhead: words.take('arrowhead') || undefined };
  },
  ({ points, arrowhead }) => spaced(points.join(' '), arrowhead && 'arrowhead'),
);

const drawnShape = (noun: 'circle' | 'rectangle') =>
  drawing<{ readonly centre: Point; readonly width: number; readonly height: number }>(
    noun,
    looks.box(noun),
    '1.5,0.5 0.8 0.8 fill #ccc',
    (words) => ({ centre: readPoint(words), width: readLength(words), height: readLength(words) }),
    ({ centre, width, height }) => spaced(centre.join(), width, height),
  );

/** Where its width and height differ, it is a pill. */
export const drawnCircle = drawnShape('circle');
export const drawnRectangle = drawnShape('rectangle');

export const drawnText = drawing<{ readonly centre: Point; readonly height: number; readonly text: string }>(
  'text',
  looks.text,
  '-0.5,1.5 0.5 "12"',
  (words) => ({ centre: readPoint(words), height: readLength(words), text: readText(words) }),
  ({ centre, height, text }) => spaced(centre.join(), height, JSON.stringify(text)),
);

type DrawnCage = OnCells & { readonly text?: string };

export const drawnCage: ConstraintModule<DrawnCage & Style> = {
  ...drawing<DrawnCage>(
    'cage',
    looks.cage,
    'r1c1 r1c2 "A" decoration',
    (words) => ({ cells: words.cells(), text: words.has(/^"/) ? readText(words) : undefined }),
    ({ cells, text }, size) => spaced(cellWords(cells, size), text !== undefined && JSON.stringify(text)),
  ),
  cells: ({ cells }) => cells,
};
