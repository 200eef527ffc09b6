// How another program's drawings are shown: as they were made, as far as they stay legible.
import { distance, type Drawn, type Point, type Style } from '../../../puzzle/shapes';
import { channelsOfPaint, widthOfText } from '../../../puzzle/traces';
import { DASHED, labelledOutline } from './areas';
import { INK, type Look } from './look';

interface Styled extends Pick<Style, 'colour' | 'fill' | 'thickness'> {
  readonly angle?: number;
  readonly above?: true;
}

interface Box extends Styled {
  readonly centre: Point;
  readonly width: number;
  readonly height: number;
}

/** In cells. A larger stroke or letter would only hide the puzzle. */
const LARGEST = 3;

const styleOf = ({ colour, fill, thickness, above }: Styled): Style => ({
  colour,
  fill,
  thickness: thickness && Math.min(thickness, LARGEST),
  layer: above ? 'above' : 'tile',
});

export const line: Look<Styled & { points: readonly Point[]; arrowhead?: true }> = {
  shapes({ points, arrowhead, ...style }) {
    const { colour = style.fill ? undefined : '#999', thickness = 0.05, ...rest } = styleOf(style);
    const head = arrowhead && Math.min(0.1 + 1.4 * thickness, 0.5);
    return [{ type: 'line', points, arrowhead: head, colour, thickness, ...rest }];
  },
};

/** Rules speak of black and white dots, so these must not swap their colours in a dark theme. */
function dotColour({ width, height, fill }: Box): 'black' | 'white' | undefined {
  if (!fill || Math.max(width, height) > 0.42) return undefined;
  const [red, green, blue, opacity] = channelsOfPaint(fill);
  if (opacity < 0.9) return undefined;
  return Math.max(red, green, blue) < 0.15 ? 'black' : Math.min(red, green, blue) > 0.95 ? 'white' : undefined;
}

/** A white disc without a border is no dot. It only clears the grid's line for a text. */
const isDot = (clue: Box) =>
  dotColour(clue) === 'black' ||
  (dotColour(clue) === 'white' && clue.colour !== undefined && dotColour({ ...clue, fill: clue.colour }) === 'black');

export const box = (type: 'circle' | 'rectangle'): Look<Box> => ({
  shapes(clue, scene) {
    const { centre, width, height, angle, fill, colour = fill ? undefined : INK } = clue;
    scene.takeCorners(centre, Math.max(width, height) / 2);
    const shape: Drawn = { type, centre, width, height, angle, ...styleOf(clue), colour };
    return [type === 'circle' && isDot(clue) ? { ...shape, fill: dotColour(clue), colour: INK } : shape];
  },
});

export const text: Look<Omit<Box, 'width'> & { text: string }> = {
  shapes({ centre, height, text, angle, colour }, scene) {
    const dot = (scene.cluesOf('drawn-circle') as Box[]).find(
      (clue) => distance(clue.centre, centre) < 0.1 && isDot(clue),
    );
    scene.takeCorners(centre, (height * Math.max(1, widthOfText(text))) / 2);
    const ink = dot ? (dotColour(dot) === 'black' ? 'white' : 'black') : colour;
    return [{ type: 'text', centre, height: Math.min(height, LARGEST), text, angle, colour: ink, layer: 'above' }];
  },
};

export const cage: Look<Styled & { cells: readonly number[]; text?: string }> = {
  shapes: ({ cells, text = '', colour = DASHED.colour, fill }, scene) =>
    labelledOutline(cells, text.replace(/\s+/g, ' '), scene, { ...DASHED, colour, fill }),
};
