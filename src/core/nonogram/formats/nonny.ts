import { refuse } from '../../formats/reader';
import { BLACK } from '../../sheets/drawing';
import type { TextLine } from '../../text/lines';
import { excerpt } from '../../text/wording';
import { PLAIN_LETTER } from '../board';
import { sectionAt } from '../file/sections';
import { readRgb } from '../file/spelling';
import { wordsOf } from './blocks';
import { lettersFor, type Ink } from './inks';

/** A colour with a name for its letter, or with a symbol after its value. */
export const NAMED_COLOUR =
  /^[^\w\r\n]*colou?r[^\w\r\n]+(?:\w{2,}[^\w\r\n]+[\da-f]{3,6}\b|\w[^\w\r\n]+[\da-f]{6}[ \t]+[^\s,;])/im;

/** The ink of a `color` line, in either dialect. */
function inkOf(line: TextLine): Ink | undefined {
  const section = sectionAt(line);
  if (section?.keyword !== 'color') return undefined;
  const [name, value = ''] = section.argument.text.toLowerCase().split(/\s+/);
  const rgb = readRgb(value);
  if (!rgb) refuse(line, 'Write a colour as its name, its value and a symbol: color red FF0000 #.');
  // A line starts in the colour called black, whatever its value.
  return { name, symbol: name.length === 1 ? name : undefined, rgb: name === 'black' ? BLACK : rgb };
}

/** A name holds for the blocks after it. */
function clueText(line: TextLine, words: readonly string[], suffixes: ReadonlyMap<string, string>): string {
  const blocks: string[] = [];
  let suffix = '';
  words.forEach((word, index) => {
    if (/^\d/.test(word)) {
      if (/\p{L}{2}/u.test(word)) {
        refuse(line, `${excerpt(word)} is not a block. A colour's name goes before its blocks: red 3 1.`);
      }
      blocks.push(/^\d+$/.test(word) ? word + suffix : word);
      return;
    }
    suffix = suffixes.get(word) ?? refuse(line, `No "color" line declares ${excerpt(word)}.`);
    if (!/^\d/.test(words.at(index + 1) ?? '')) {
      refuse(line, `No block follows ${excerpt(word)}. A colour's name goes before its blocks.`);
    }
  });
  return blocks.join(',');
}

/** One puzzle's lines with the colours as a `.nono` writes them: `red 4 1` becomes `4r,1r`. */
export function withLettersForNames(lines: readonly TextLine[]): TextLine[] {
  const inks = new Map(lines.map((line) => [line, inkOf(line)]));
  const named = [...inks.values()].filter((ink) => ink !== undefined).filter(({ name }) => name !== 'background');
  const suffixes = new Map([['black', '']]);
  const black = { name: 'black', rgb: BLACK };
  const letters = lettersFor([black, ...named.filter(({ name }) => name !== black.name)], lines[0]);
  for (const [{ name }, letter] of letters) {
    if (letter === PLAIN_LETTER) continue;
    if (suffixes.has(name)) {
      refuse(
        lines.findLast((line) => inks.get(line)?.name === name) ?? lines[0],
        `The colour ${excerpt(name)} is given twice. Remove one.`,
      );
    }
    suffixes.set(name, letter);
  }

  let isInClues = false;
  return lines.map((line) => {
    const [ink, keyword] = [inks.get(line), sectionAt(line)?.keyword];
    if (keyword) isInClues = keyword === 'rows' || keyword === 'columns';
    if (ink) return { ...line, text: letters.has(ink) ? `color ${letters.get(ink) ?? ''} ${ink.rgb ?? ''}` : '#' };
    const words = wordsOf(line.text.toLowerCase().replace(/(?<=\p{L}):/gu, ' '));
    const hasNames = words.some((word) => suffixes.has(word)) || words.some((word) => /^\d/.test(word));
    const isClue =
      isInClues &&
      !keyword &&
      /^[^#]/.test(line.text) &&
      /\p{L}{2}|^\p{L}\s/u.test(words.join(' ')) &&
      hasNames &&
      !/^\w+\s+"/.test(line.text);
    return isClue ? { ...line, text: clueText(line, words, suffixes) } : line;
  });
}
