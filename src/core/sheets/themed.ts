// The colours of paper as CSS, for a board and for the preview of Markdown. webview/shared/themed.css sets the variables.
import type { Paint } from '../puzzle/shapes';
import { channelsOfPaint } from '../puzzle/traces';

/** In cells. A thinner line has to stand out as text does. A thicker one has to let digits stand out. */
export const THICKEST_FINE = 0.075;

const percent = (share: number) => `${Math.round(1000 * share) / 10}%`;
const mix = (colour: string, share: string, other: string) => `color-mix(in srgb, ${colour} ${share}, ${other})`;

/**
 * A colour for white paper, in the colours of the theme. Any colour is a pure hue mixed with white and black. Here the
 * background stands for the white, and the colour of text for the black. So a pale tint is a dim one in a dark theme.
 */
export function themed(paint: Paint, isFine: boolean, isBroken: boolean): string {
  if (!paint.startsWith('#')) return paint;
  const [red, green, blue, opacity] = channelsOfPaint(paint);
  const [white, black] = [Math.min(red, green, blue), 1 - Math.max(red, green, blue)];
  const chroma = 1 - white - black;
  const faded = (colour: string) => (opacity < 1 ? mix(colour, percent(opacity), 'transparent') : colour);
  if (isBroken && white < 0.9) return isFine ? 'var(--bad)' : faded(mix('var(--bad)', '42%', 'var(--paper)'));

  const inkShare = `min(100%, ${percent(black / (white + black || 1))} * var(--grey-gain))`;
  const grey = mix('var(--ink)', inkShare, 'var(--paper)');
  if (chroma < 0.005) return faded(grey);
  const hue = `rgb(${[red, green, blue].map((channel) => percent((channel - white) / chroma)).join(' ')})`;
  const toned = mix(hue, 'var(--hue-strength)', isFine ? 'var(--strong-ink)' : 'var(--hue-base)');
  // A fine line in a dark theme would be lost if its white turned into the background.
  const rest = isFine ? mix(grey, 'var(--fine-strength)', 'var(--ink)') : grey;
  return faded(
    mix(toned, isFine ? percent(chroma) : `calc(var(--strongest-tint) * pow(${chroma}, var(--tint-power)))`, rest),
  );
}
