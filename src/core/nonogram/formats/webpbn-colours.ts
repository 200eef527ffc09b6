import { refuse, unsupported } from '../../formats/reader';
import { childrenOf, type Element } from '../../formats/xml';
import { BLACK, WHITE } from '../../sheets/drawing';
import { counted, excerpt } from '../../text/wording';
import { MAX_SIDE } from '../clue';
import { readRgb } from '../file/spelling';
import { checkSide } from './blocks';
import type { Ink } from './inks';

/** By name, in lower case. */
export type Inks = ReadonlyMap<string, Ink>;

const keyOf = (name: string) => name.trim().toLowerCase();

/** Black and white need no declaration. */
export function readInks(puzzle: Element): Inks {
  const inks = new Map<string, Ink>();
  for (const element of childrenOf(puzzle, 'color')) {
    const name = element.attributes.get('name') ?? refuse(element, 'This <color> has no "name".');
    const value = element.text.trim();
    if (/[/\\]/.test(value)) unsupported(element, `${excerpt(value)} is a triangle. Triangular cells`);
    const rgb =
      readRgb(value) ?? refuse(element, `${excerpt(value)} is not a colour. Write 3 or 6 hexadecimal digits.`);
    if (inks.has(keyOf(name))) refuse(element, `The colour ${excerpt(name)} is given twice. Remove one.`);
    inks.set(keyOf(name), { name, symbol: element.attributes.get('char'), rgb });
  }
  const symbols = new Set(Array.from(inks.values(), ({ symbol }) => symbol));
  for (const [name, usual, rgb] of [
    ['white', '.', WHITE],
    ['black', 'X', BLACK],
  ]) {
    const ink = inks.get(name) ?? { name, rgb };
    inks.set(name, ink.symbol === undefined && !symbols.has(usual) ? { ...ink, symbol: usual } : ink);
  }
  return inks;
}

export const inkNamed = (inks: Inks, name: string, place: Element): Ink =>
  inks.get(keyOf(name)) ?? refuse(place, `No <color> has the name ${excerpt(name)}.`);

/** For each row, for each cell, the colours that it may have. `?` has none. */
export type Image = readonly (readonly (readonly Ink[])[])[];

export function readImage(solution: Element, inks: Inks): Image {
  const image = childrenOf(solution, 'image').at(0) ?? refuse(solution, 'This <solution> has no <image>.');
  const bySymbol = new Map<string | undefined, Ink | 'several'>();
  for (const ink of inks.values()) bySymbol.set(ink.symbol, bySymbol.has(ink.symbol) ? 'several' : ink);
  const inkOf = (symbol: string, row: number): Ink => {
    const ink = bySymbol.get(symbol) ?? bySymbol.get(symbol.toUpperCase()) ?? bySymbol.get(symbol.toLowerCase());
    if (typeof ink === 'object') return ink;
    const cause = `${ink ? 'more than one' : 'no'} <color> has the "char" ${excerpt(symbol)}`;
    refuse(image, `Row ${row + 1} of the image: ${cause}.`);
  };

  const pieces = image.text.split('|');
  if (pieces.length % 2 === 0 || pieces.some((piece, index) => index % 2 === 0 && piece.trim() !== '')) {
    refuse(image, 'Each row of an image stands between two bars, as in |.XX.|.');
  }
  const texts = pieces.filter((_, index) => index % 2 === 1);
  checkSide(texts.length, 'rows', image);
  // White space means nothing, unless a colour has the space for its character.
  const cellPattern = bySymbol.has(' ') ? /\[[^[\]]+\]|[\S ]/gu : /\[[^[\]]+\]|\S/gu;
  const rows = texts.map((text, row) => {
    const cells = text.match(cellPattern) ?? [];
    if (cells.length === 0 || cells.length > MAX_SIDE) checkSide(cells.length, 'columns', image);
    return cells.map((cell) => {
      if (cell === '?' && !bySymbol.has(cell)) return [];
      const symbols = cell.length > 2 ? cell.slice(1, -1) : cell;
      return Array.from(new Set(symbols.match(cellPattern)), (symbol) => inkOf(symbol, row));
    });
  });
  const odd = rows.findIndex((row) => row.length !== rows[0].length);
  if (odd >= 0) {
    refuse(
      image,
      `Row ${odd + 1} of the image has ${counted(rows[odd].length, 'cell')}; row 1 has ${rows[0].length}.`,
      'line-length',
    );
  }
  return rows;
}
