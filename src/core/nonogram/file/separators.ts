import type { TextLine } from '../../text/lines';
import { plainDigits } from '../../text/typed';

/** A spreadsheet's quotes and separators, a table's bars, an array's brackets, and the commas of other scripts. */
const ALWAYS_BETWEEN = /["“”;|[\]\t、，；،؛]/g;
/** These are separators only between two blocks. */
const SOMETIMES_BETWEEN = /(?<=\d[a-z]?)(?:[.·]| ?[-–/+:] ?)(?=\d)/gi;

/** A line of clues as it was typed, with plain digits, and with spaces for any separator but the comma. */
export function plainClue(text: string): string {
  if (/^[\d, ]*\d$/.test(text)) return text;
  if (/^(?:\[ *\]|\( *\)|[-–—]),?$/.test(text)) return '0';
  const spaces = (separator: string) => ' '.repeat(separator.length);
  const plain = plainDigits(text)
    .replace(/^\(([^()]*)\)(,?)$/, ' $1 $2')
    // A spreadsheet may write 3 as 3.0.
    .replace(/(?<=\d)\.0+(?![\d.])/g, spaces)
    .replace(SOMETIMES_BETWEEN, spaces)
    .replace(ALWAYS_BETWEEN, ' ');
  return /[^\s,]/.test(plain) ? plain : '';
}

const LABEL = /^(?:(?:row|col|column|r|c) ?(\d+) ?[:.)]|(\d+)[:.)](?=\s|$))/i;

/** The "3." or "Row 3:" that a line starts with. */
export function labelOf({ text }: TextLine): { number: number; length: number } | undefined {
  const match = text === '' ? null : LABEL.exec(plainDigits(text));
  return match ? { number: Number(match.at(1) ?? match[2]), length: match[0].length } : undefined;
}

/** The same line after `plainClue`. Its label gives way to spaces, so that each block stays in its place. */
export function plainLine(line: TextLine, labelLength = 0): TextLine {
  if (line.text === '') return line;
  if (labelLength === 0) return { ...line, text: plainClue(line.text) };
  const clue = plainClue(plainDigits(line.text).slice(labelLength));
  return { ...line, text: clue === '' ? '0' : ' '.repeat(labelLength) + clue };
}
