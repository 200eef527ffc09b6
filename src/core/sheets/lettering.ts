// Users' texts on a page: tidied, sieved by the typeface, and broken into lines.
import { BLACK, type Lettering, type Text, type Typeface } from './drawing';

/** From one baseline to the next, in sizes of the letters. */
export const LEADING = 1.3;

export function textAt(text: string, x: number, y: number, lettering: Lettering, anchor?: Text['anchor']): Text {
  return { type: 'text', text, x, y, anchor: anchor ?? 'start', ...lettering };
}

/** A long title shrinks, then takes a second line, and only then is cut. */
export function fitTitle(
  text: string,
  width: number,
  size: number,
  typeface: Typeface,
): Wrapped & { lettering: Lettering } {
  const minSize = 0.72 * size;
  const fitting = width / typeface.widthOf(text, true);
  const lettering = { size: Math.max(minSize, Math.min(size, fitting)), colour: BLACK, bold: true };
  return { ...wrapText(text, width, 2, lettering, typeface), lettering };
}

/** More than two lines of any size can show. It keeps the work on a very long title small. */
const MAX_CHARACTERS = 600;

const segmenter = new Intl.Segmenter('en');

/** The characters as a reader counts them: a letter with its accents is one. */
const charactersOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment);

/** One line, without the control characters that XML forbids and those that change the direction of text. */
export const tidied = (text: string, most = MAX_CHARACTERS): string =>
  text
    .slice(0, most)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u00ad\u200b]/gu, '')
    .normalize('NFC')
    .replace(/ +/g, ' ')
    .trim();

/**
 * As much of a tidy text as the typeface can print. A missing accented letter loses its accent, a missing symbol is
 * left out, and an ellipsis stands for missing words. If no letter is left, the result is empty.
 */
export function printable(text: string, typeface: Typeface): string {
  const has = (part: string) => Array.from(part).every((character) => typeface.has(character));
  if (has(text)) return text;
  const kept = charactersOf(text).map((character) => {
    if (has(character)) return character;
    const plain = character.normalize('NFKD').replace(/\p{M}/gu, '');
    if (has(plain)) return plain;
    return /[\p{L}\p{N}]/u.test(character) ? '…' : ' ';
  });
  const rest = tidied(kept.join('').replace(/…[… ]*…/g, '…'), Infinity);
  return (rest.includes('…') ? /\p{L}/u : /\S/).test(rest) ? rest : '';
}

interface Wrapped {
  readonly lines: string[];
  readonly isCut: boolean;
}

/** The text in at most `maxLines` lines. If it needs more, the last ends in an ellipsis. */
export function wrapText(
  text: string,
  width: number,
  maxLines: number,
  { size, bold }: Lettering,
  typeface: Typeface,
): Wrapped {
  const widthOf = (part: string) => typeface.widthOf(part, bold) * size;
  const lines: string[] = [];
  let rest = charactersOf(text);
  const fitting = (room: number) => {
    const end = rest.findIndex((character) => (room -= widthOf(character)) < -1e-6);
    return end < 0 ? rest.length : end;
  };
  while (rest.length > 0) {
    const count = fitting(width);
    if (count < rest.length && lines.length === maxLines - 1) {
      const start = rest.slice(0, fitting(width - widthOf('…'))).join('');
      return { lines: [...lines, `${start.trimEnd()}…`], isCut: true };
    }
    const space = count < rest.length ? rest.lastIndexOf(' ', count) : -1;
    const end = space > count / 2 ? space : count;
    lines.push(rest.slice(0, end).join('').trimEnd());
    rest = rest.slice(rest[end] === ' ' ? end + 1 : end);
  }
  return { lines, isCut: false };
}
