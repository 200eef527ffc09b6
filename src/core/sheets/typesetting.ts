import type { Lettering, Typeface } from './drawing';

/** More than two lines of any size can show. It keeps the work on an endless title small. */
const MOST_CHARACTERS = 600;

const segmenter = new Intl.Segmenter('en');

/** The characters as a reader counts them: a letter with its accents is one. */
const charactersOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment);

/** One line, without the control characters that XML forbids and those that would turn the text around them. */
export const tidied = (text: string): string =>
  text
    .slice(0, MOST_CHARACTERS)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u00ad\u200b]/gu, '')
    .normalize('NFC')
    .replace(/ +/g, ' ')
    .trim();

/**
 * As much of a tidy text as the typeface can print. A letter loses an accent sooner than its place, a missing symbol is
 * left out, and an ellipsis stands for missing words. When no letter is left, nothing is.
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
  const rest = tidied(kept.join('').replace(/…[… ]*…/g, '…'));
  return (rest.includes('…') ? /\p{L}/u : /\S/).test(rest) ? rest : '';
}

/** The text in at most `most` lines. If it needs more, the last ends in an ellipsis. */
export function wrapped(
  text: string,
  width: number,
  most: number,
  { size, bold }: Lettering,
  typeface: Typeface,
): { lines: string[]; isCut: boolean } {
  const widthOf = (part: string) => typeface.widthOf(part, bold) * size;
  const lines: string[] = [];
  let rest = charactersOf(text);
  const fitting = (room: number) => {
    const end = rest.findIndex((character) => (room -= widthOf(character)) < -1e-6);
    return end < 0 ? rest.length : end;
  };
  while (rest.length > 0) {
    const count = fitting(width);
    if (count < rest.length && lines.length === most - 1) {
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

const MIRRORED: Partial<Record<string, string>> = { '(': ')', ')': '(', '[': ']', ']': '[', '<': '>', '>': '<' };

/** Hebrew letters with the signs and numbers among them, and the bracket or the number that ends them. */
const RIGHT_TO_LEFT =
  /\p{sc=Hebrew}(?:\P{L}*\p{sc=Hebrew}| \d+(?:[.,:]\d+)*|(?<=\p{sc=Hebrew}\P{L}*\([^()]*)\)|[!?])*/gu;

/** A line from left to right, for a PDF, whose viewers do not reorder. Hebrew is its only script that runs leftwards. */
export const inVisualOrder = (line: string): string =>
  line.replace(RIGHT_TO_LEFT, (run) =>
    Array.from(run.matchAll(/\d+(?:[.,:]\d+)*|./g), ([part]) => MIRRORED[part] ?? part)
      .reverse()
      .join(''),
  );
