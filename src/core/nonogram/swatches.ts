import { channelsOf } from '../sheets/drawing';
import { PLAIN_LETTER, type Colour, type Nonogram } from './board';

/** A colour of the puzzle, and a colour for text that is legible on it. */
export interface Swatch {
  readonly fill: string;
  readonly text: string;
}

/**
 * A colour for each letter, where a file gives it none. The first seven are Okabe and Ito's, which most colour-blind
 * people can tell apart.
 */
const STOCK = `0072b2 e69f00 009e73 d55e00 cc79a7 56b4e9 f0e442 666666 8b5a2b 9ccc3c 1c1c1c c3b1e1 a01a58
  1b2a6b ff8c42 7b3fb5 7fe0d0 d62728 b8b8b8 11666b f5cba7 4b1d6e f7f7f2 6b7a1e ffd21f 5c2318`.split(/\s+/);

export const rgbOf = ({ letter, rgb }: Colour): string =>
  rgb ?? (letter === PLAIN_LETTER ? '#000000' : `#${STOCK[letter.charCodeAt(0) - 'a'.charCodeAt(0)]}`);

export const isInColour = ({ colours }: Pick<Nonogram, 'colours'>): boolean =>
  colours.length > 1 || colours[0].letter !== PLAIN_LETTER;

export const swatchOf = (fill: string): Swatch => ({ fill, text: luminance(fill) > 0.179 ? '#000' : '#fff' });

/** A swatch for each colour, from value 1. A black-and-white puzzle has none, and takes the theme's blue. */
export const swatchesOf = (puzzle: Pick<Nonogram, 'colours'>): Swatch[] =>
  isInColour(puzzle) ? puzzle.colours.map((colour) => swatchOf(rgbOf(colour))) : [];

const PAPERS = ['#ffffff', '#cfe3f0', '#e8d9b5', '#9aa5b1', '#30343c'];

/** How far apart two colours must be, as the sum of their channels' differences (0 to 1 each), to be told apart side by side. */
const DISTINCT = 0.273;

/** A background for the finished picture in which none of its inks is lost: white, unless one is nearly that. */
export function paperFor(inks: readonly Colour[]): string {
  const distance = (a: string, b: string) =>
    channelsOf(a).reduce((sum, channel, index) => sum + Math.abs(channel - channelsOf(b)[index]), 0);
  return PAPERS.find((paper) => inks.every((ink) => distance(paper, rgbOf(ink)) >= DISTINCT)) ?? PAPERS[0];
}

/** WCAG's relative luminance. At 0.179, black and white text contrast equally. */
function luminance(rgb: string): number {
  const [red, green, blue] = channelsOf(rgb).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
