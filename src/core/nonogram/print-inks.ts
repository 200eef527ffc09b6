import { BLACK, channelsOf, WHITE } from '../sheets/drawing';
import type { Nonogram } from './board';
import { swatchesOf } from './swatches';

/** A colour of a nonogram. Its letter and its name tell it from the others on a black-and-white printer. */
export interface PrintInk {
  readonly fill: string;
  /** For text on the fill. */
  readonly text: string;
  /** Pale enough for black text, in grey too. */
  readonly tint: string;
  readonly letter: string;
  readonly name: string;
}

/** Enough for every colour that a file can have. None of them looks like a digit. */
const LETTERS = 'ABCDEFGHJKLMNPRSTUVWXYZdehm';

/** Each name goes up to this hue, in degrees. */
const HUES = Object.entries({ red: 14, orange: 42, yellow: 68, green: 165, turquoise: 188, blue: 255, purple: 305 });

/** From value 1. A puzzle with one colour has none, and is printed in black. */
export function printInksOf(puzzle: Nonogram): PrintInk[] {
  if (puzzle.colours.length === 1) return [];
  const swatches = swatchesOf(puzzle);
  const names = swatches.map(({ fill }) => colourName(fill));
  // The initial of a colour's name is the easiest letter to remember. Black has the printer's K, and leaves B to blue.
  const initials = names.map((name) => (name === 'black' ? 'K' : name.replace(/^.* /, '')[0].toUpperCase()));
  const spare = Array.from(LETTERS).filter((letter) => !initials.includes(letter));
  return swatches.map(({ fill }, index) => {
    const initial = initials[index];
    const letter = LETTERS.includes(initial) && initials.indexOf(initial) === index ? initial : spare.shift();
    const channels = channelsOf(fill);
    // A printer makes its grey by these weights, and so prints red much darker than it looks.
    const grey = 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2];
    const tint = `#${channels.map((value) => Math.round(255 - 64 * (1 - value)).toString(16)).join('')}`;
    return { fill, tint, text: grey > 0.5 ? BLACK : WHITE, letter: letter ?? '', name: names[index] };
  });
}

/** The pencil to pick for a colour. */
export function colourName(rgb: string): string {
  const [red, green, blue] = channelsOf(rgb);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  const shade = lightness < 0.3 ? 'dark ' : lightness > 0.7 ? 'light ' : '';
  if (most - least < 0.12) return lightness < 0.18 ? 'black' : lightness > 0.93 ? 'white' : `${shade}grey`;

  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([, end]) => hue < end)?.[0] ?? (hue < 340 ? 'pink' : 'red');
  if (name === 'orange' && most < 0.75) return `${lightness < 0.2 ? 'dark ' : ''}brown`;
  if (name === 'yellow' && most < 0.65) return 'olive';
  if (name === 'pink' && most < 0.65) return `${shade}purple`;
  return name === 'red' && lightness > 0.7 ? 'pink' : shade + name;
}
