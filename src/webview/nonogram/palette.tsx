import type { ComponentChildren, JSX } from 'preact';
import { swatchOf } from '../../core/nonogram/swatches';
import type { KeyHelp } from '../shared/key-list';
import { useAnnouncedChange } from '../shared/announce';
import { keepFocus } from '../shared/controls';
import { digitKey, isPlain, keyName, type KeyHandler } from '../shared/keys';
import { swatchStyle } from './cells';
import * as css from './palette.module.css';

const NUMBER_KEYS = 9;

/** Colours to choose one from. */
export interface ColourChoice {
  readonly colours: readonly { readonly rgb: string; readonly letter?: string }[];
  readonly chosen: number;
  readonly choose: (index: number) => void;
}

const colourName = ({ rgb, letter }: ColourChoice['colours'][number]): string => `Colour ${letter ?? rgb}`;

/** Ask it last: digits go by their place, where some layouts have signs such as `/` and `-`. */
export function paletteKey({ colours: { length }, chosen, choose }: ColourChoice): KeyHandler {
  return (event) => {
    if (length < 2 || !isPlain(event)) return false;
    const step = { ',': length - 1, '.': 1 }[keyName(event)];
    const index = step === undefined ? (digitKey(event) ?? 0) - 1 : (chosen + step) % length;
    if (index < 0 || index >= length) return false;
    choose(index);
    return true;
  };
}

export const paletteKeyHelp = ({ colours: { length } }: ColourChoice): KeyHelp =>
  length < 2
    ? []
    : [
        [[`1–${Math.min(NUMBER_KEYS, length)}`], 'Choose a colour'],
        [[',', '.'], 'Previous or next colour'],
      ];

/** `children` are further controls for the chosen colour. */
export function Palette({
  colours,
  chosen,
  choose,
  children,
}: ColourChoice & { children?: ComponentChildren }): JSX.Element {
  const name = colourName(colours[chosen]);
  useAnnouncedChange(name, () => `${name}.`);
  return (
    <div class={css.palette} role="group" aria-label="Colours">
      {colours.map((colour, index) => (
        <button
          type="button"
          class={css.swatch}
          style={swatchStyle(swatchOf(colour.rgb))}
          title={index < NUMBER_KEYS ? `${colourName(colour)} (${index + 1})` : colourName(colour)}
          data-key={index < NUMBER_KEYS ? index + 1 : undefined}
          aria-label={colourName(colour)}
          aria-pressed={index === chosen}
          onMouseDown={keepFocus}
          onClick={() => choose(index)}
        >
          {colour.letter}
        </button>
      ))}
      {children}
    </div>
  );
}
