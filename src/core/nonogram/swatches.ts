import { PLAIN_LETTER, type Nonogram } from './board';

/** A colour of the puzzle, and a colour for text that is legible on it. */
export interface Swatch {
  readonly fill: string;
  readonly text: string;
}

/** For letters that a file gives no colour: Okabe and Ito's set, which most colour-blind people can tell apart. */
const SPARE = ['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9', '#f0e442', '#666666'];

export const isInColour = ({ colours }: Nonogram): boolean => colours.length > 1 || colours[0].letter !== PLAIN_LETTER;

/** A swatch for each colour, from value 1. A black-and-white puzzle has none, and takes the theme's blue. */
export function swatchesOf(puzzle: Nonogram): Swatch[] {
  if (!isInColour(puzzle)) return [];
  return puzzle.colours.map(({ letter, rgb }, index) => {
    const fill = rgb ?? (letter === PLAIN_LETTER ? '#000000' : SPARE[index % SPARE.length]);
    return { fill, text: luminance(fill) > 0.179 ? '#000' : '#fff' };
  });
}

/** WCAG's relative luminance. At 0.179, black and white text contrast equally. */
function luminance(rgb: string): number {
  const channel = (at: number) => {
    const value = parseInt(rgb.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}
