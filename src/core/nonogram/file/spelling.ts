import { chunks, range } from '../../lists';
import { syntaxError, type Problem } from '../../puzzle/problem';
import { letterOf, PLAIN_LETTER, type Nonogram } from '../board';
import { BACKGROUND } from '../clue';
import { inksOf } from '../drawing/canvas';
import type { Section } from './sections';

/** The characters for `palette` lines, letters first. A row of `=` would end the puzzle, and `:` joins the keyword. */
const PALETTE_SYMBOLS = range(94)
  .map((index) => String.fromCharCode(33 + index))
  .filter((symbol) => !'=:'.includes(symbol))
  .sort((a, b) => Number(/[a-z]/.test(b)) - Number(/[a-z]/.test(a)) || Number(/\w/.test(b)) - Number(/\w/.test(a)));

/** The `#rrggbb` of each symbol, as `color` or `palette` lines give it. */
export type ColourTable = ReadonlyMap<string, string>;

export const legendLines = (keyword: 'color' | 'palette', legend: ColourTable): string[] =>
  Array.from(legend, ([symbol, rgb]) => `${keyword} ${symbol} ${rgb}`);

export const inkLegend = (puzzle: Nonogram): ColourTable =>
  new Map(inksOf(puzzle).flatMap(({ letter, rgb }) => (rgb && letter !== PLAIN_LETTER ? [[letter, rgb]] : [])));

/** A symbol for each colour of a picture. Those that have one in `known` keep it. */
export function paletteOf(picture: readonly string[], known: ColourTable = new Map()): ColourTable {
  const colours = new Set(picture);
  const palette = new Map([...known].filter(([, rgb]) => colours.delete(rgb)));
  const free = PALETTE_SYMBOLS.filter((symbol) => !palette.has(symbol));
  if (colours.size > free.length) {
    const count = palette.size + colours.size;
    throw new RangeError(`The picture has ${count} colours; a file can hold ${PALETTE_SYMBOLS.length}.`);
  }
  [...colours].forEach((rgb, index) => palette.set(free[index], rgb));
  return palette;
}

export function pictureLines(width: number, picture: readonly string[], palette: ColourTable): string[] {
  const symbols = new Map(Array.from(palette, ([symbol, rgb]) => [rgb, symbol]));
  return chunks(picture, width).map((row) => row.map((rgb) => symbols.get(rgb)).join(''));
}

export function goalText(puzzle: Nonogram): string | undefined {
  const symbols = range(puzzle.colours.length + 1).map((value) =>
    value === BACKGROUND ? '0' : letterOf(puzzle, value).replace(PLAIN_LETTER, '1'),
  );
  return puzzle.goal?.map((value) => symbols[value]).join('');
}

const FORMS = {
  color: { symbol: /^[a-z]$/, advice: 'Write a colour as a letter from a to z and its value: color a #ff0000.' },
  palette: { symbol: /^[!-~]$/, advice: 'Write a palette entry as one character and its value: palette s #2e88e9.' },
};

/** Three or six hexadecimal digits, with or without `#`, as `#rrggbb`. */
export function readRgb(text: string): string | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(text)?.[1].toLowerCase();
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** The `#rrggbb` that the `color` or `palette` lines give to each symbol. */
export function readColours(
  sections: readonly Section[],
  keyword: keyof typeof FORMS,
  problems: Problem[],
): Map<string, string> {
  const colours = new Map<string, string>();
  for (const { head, argument } of sections.filter((section) => section.keyword === keyword)) {
    const [, typed = '', value = ''] = /^(\S)\s+(\S+)$/.exec(argument.text) ?? [];
    const [symbol, rgb] = [keyword === 'color' ? typed.toLowerCase() : typed, readRgb(value)];
    if (!rgb || !FORMS[keyword].symbol.test(symbol)) {
      problems.push(syntaxError(head, FORMS[keyword].advice));
    } else if (colours.has(symbol)) {
      problems.push(syntaxError(head, `"${keyword} ${symbol}" is given twice. Remove one.`, 'duplicate-section'));
    } else {
      colours.set(symbol, rgb);
    }
  }
  return colours;
}
