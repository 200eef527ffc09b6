// How the marks on cells, on their sides and corners, and in the margin are drawn.
import { chunks } from '../../../lists';
import { middleOf, type Drawn, type Point, type Style } from '../../../puzzle/shapes';
import { widthOfText } from '../../../puzzle/traces';
import { symbolOf } from '../../digits';
import { cellFrom, SIDES, type Offset } from '../layout';
import { shading } from './areas';
import { chevron, disc, GREY, INK, middles, onOneCell, onTwoCells, PAPER, SHADE, square, writing } from './look';
import type { Look } from './look';

interface Marked {
  readonly cells: readonly number[];
}

const layer = 'above';

/** Its rim lies over the lines, so that it still shows on a thermometer's bulb. */
export const parity = (shape: string): Look<Marked> => ({
  variant: 'Odd and even',
  shapes({ cells }, { size }) {
    const draw = shape === 'circle' ? disc : square;
    return middles(cells, size).flatMap((centre) => [
      draw(centre, 0.66, { fill: '#dadada', layer: 'tile' }),
      draw(centre, 0.66, { colour: '#aaa', thickness: 0.02 }),
    ]);
  },
  sample: onOneCell,
});

/** On a tab, and a few of them with spaces, so that they are not taken for a total or for the player's marks. */
export const givenCandidates: Look<Marked & { digits: readonly number[] }> = {
  variant: 'Given candidates',
  shapes: ({ cells, digits }, scene) =>
    cells.flatMap((cell): Drawn[] => {
      const { shape } = scene.label(cell, digits.map(symbolOf).join(digits.length > 3 ? '' : ' '));
      const width = widthOfText(shape.text) * shape.height + 0.05;
      return [{ type: 'rectangle', centre: shape.centre, width, height: 0.25, fill: GREY, layer }, shape];
    }),
  sample: () => ({ columns: 1, clue: { cells: [0], digits: [1, 3] } }),
};

export const quadruple: Look<Marked & { digits: readonly number[] }> = {
  variant: 'Quadruples',
  shapes({ cells, digits }, scene) {
    const centre = middleOf(cells, scene.size);
    scene.takeCorners(centre, 0.29);
    const text = chunks(digits.map(symbolOf), 2)
      .map((row) => row.join(' '))
      .join('\n');
    return [
      disc(centre, 0.58, { fill: PAPER, colour: INK, thickness: 0.022, layer }),
      writing(centre, digits.length > 2 ? 0.22 : 0.28, text, { layer }),
    ];
  },
  sample: (_, size) => ({ columns: 2, from: [0, 0.5], clue: { cells: [0, 1, size, size + 1], digits: [1, 2] } }),
};

type Joining = Marked & { readonly value: number };

/** A dot is black or white in every theme, since its rule calls it so. */
export const dot = (colour: 'black' | 'white', usual: number): Look<Joining> => ({
  variant: 'Kropki',
  shapes({ cells, value }, scene) {
    const centre = scene.between(cells);
    const style = { fill: colour, colour: INK, thickness: 0.022, layer } as const;
    if (value === usual) return [disc(centre, 0.24, style)];
    const lettering = { colour: colour === 'black' ? 'white' : 'black', bold: true, layer } as const;
    return [disc(centre, 0.33, style), writing(centre, value > 9 ? 0.2 : 0.25, `${value}`, lettering)];
  },
  sample: onTwoCells,
});

export const sumMark = (textOf: (value: number) => string): Look<Joining> => ({
  variant: 'XV',
  shapes({ cells, value }, scene) {
    const [centre, text] = [scene.between(cells), textOf(value)];
    return [
      disc(centre, 0.34, { fill: PAPER, layer }),
      writing(centre, text.length > 1 ? 0.26 : 0.34, text, { bold: true, layer }),
    ];
  },
  sample: onTwoCells,
});

export const greaterThan: Look<Marked> = {
  variant: 'Greater than',
  shapes({ cells }, scene) {
    const [centre, [from, to]] = [scene.between(cells), middles(cells, scene.size)];
    const sign = (style: Style) => chevron(centre, [to[0] - from[0], to[1] - from[1]], 0.26, 0.15, { ...style, layer });
    return [sign({ colour: PAPER, fill: PAPER, thickness: 0.13 }), sign({ colour: INK, thickness: 0.04 })];
  },
  sample: onTwoCells,
};

/** The signs point at the smaller digit, on each side where the rule holds. */
function extremeShapes(cells: readonly number[], marked: readonly number[], sign: number, size: number): Drawn[] {
  const signs = cells.flatMap((cell) =>
    SIDES.flatMap(([down, right]) => {
      const other = cellFrom(cell, [down, right], size);
      if (other === undefined || marked.includes(other)) return [];
      const centre = along(middleOf([cell], size), [right, down], 0.4);
      return chevron(centre, [sign * right, sign * down], 0.24, 0.09, { colour: '#444', thickness: 0.032 });
    }),
  );
  return [shading(cells, SHADE), ...signs];
}

export function extreme(type: 'minimum' | 'maximum'): Look<Marked> {
  const sign = type === 'maximum' ? 1 : -1;
  return {
    variant: 'Minimum and maximum',
    shapes({ cells }, scene) {
      const marked = (scene.cluesOf(type) as Marked[]).flatMap((clue) => clue.cells);
      return extremeShapes(cells, marked, sign, scene.size);
    },
    sample: (_, size) => ({ columns: 1, from: [1, 1], shapes: extremeShapes([size + 1], [], sign, size) }),
  };
}

const along = ([x, y]: Point, [right, down]: Point, length: number): Point => [x + length * right, y + length * down];

export const littleKiller = <Way extends string>(
  steps: Record<Way | 'down-right', Offset>,
): Look<{ total: number; cell: number; direction: Way | 'down-right' }> => ({
  variant: 'Little killer',
  shapes(clue, scene) {
    const [down, right] = steps[clue.direction];
    const [first, out] = [middleOf([clue.cell], scene.size), [-right, -down] as const];
    const reach = 1 + scene.stepsOut(along(first, out, 1), out);
    const points = [along(first, out, reach - 0.21), along(first, out, reach - 0.42)];
    return [
      writing(along(first, out, reach + 0.03), 0.4, `${clue.total}`, { layer }),
      { type: 'line', points, arrowhead: 0.14, colour: '#444', thickness: 0.035, layer },
    ];
  },
  sample: () => ({
    columns: 2,
    rows: 1.5,
    from: [-1, -1],
    clue: { total: 8, cell: 0, direction: 'down-right' },
  }),
});

const OUTWARDS = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] } as const;

interface Outside {
  readonly value: number;
  readonly side: keyof typeof OUTWARDS;
  readonly index: number;
}

/** The frame tells the kinds of number in the margin apart. */
export const outside = (variant: string, frame?: typeof disc): Look<Outside> => ({
  variant,
  shapes({ value, side, index }, scene) {
    const out = OUTWARDS[side];
    const across = side === 'left' || side === 'top' ? -0.5 : scene.size + 0.5;
    const first: Point = out[0] === 0 ? [index + 0.5, across] : [across, index + 0.5];
    const centre = along(first, out, scene.stepsOut(first, out) - 0.05);
    const number = writing(centre, frame ? (value > 99 ? 0.3 : 0.38) : 0.46, `${value}`, { layer });
    return frame ? [frame(centre, frame === disc ? 0.66 : 0.58, { colour: '#666', layer }), number] : [number];
  },
  sample: () => ({ columns: 2, from: [-1, 0], clue: { value: 3, side: 'left', index: 0 } }),
});
