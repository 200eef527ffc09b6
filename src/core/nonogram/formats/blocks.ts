import { attempt, refuse, unsupported, type Finding, type Found } from '../../formats/reader';
import { firstOf, sumOf } from '../../lists';
import { LIMITS, pastLimit } from '../../puzzle/problem';
import type { Span, TextLine } from '../../text/lines';
import { bareLines } from '../../text/typed';
import { excerpt, numeral } from '../../text/wording';
import type { Nonogram } from '../board';
import { FILLED, MAX_SIDE, totalLength, type Block, type Clue } from '../clue';
import { plainClue } from '../file/sections';

/** A line takes far more room than its text. The largest puzzle, with its board and its picture, has about a thousand. */
export const MOST_LINES = 20_000;

export const tooManyLines = `There are more than ${numeral(MOST_LINES)} lines here, the most that Gridwise reads for one puzzle.`;

/** A nonogram that starts at this place. */
export const foundAt = ({ start, end }: Span, puzzle: Nonogram): Found => ({
  ok: true,
  kind: 'nonogram',
  puzzle,
  span: { start, end },
});

/** Reads a text that holds one puzzle, or nothing at all. */
export const readSingle = (text: string, read: (text: string) => Found): Finding[] =>
  text.trim() === '' ? [] : [attempt(() => read(text))];

/** The lines of a text that holds one puzzle. */
export function linesOfPuzzle(text: string): TextLine[] {
  if (text.length > LIMITS.puzzle) refuse({ start: 0, end: 0 }, pastLimit('puzzle'), 'too-large');
  const lines = firstOf(bareLines(text), MOST_LINES + 1);
  if (lines.length > MOST_LINES) refuse(lines[MOST_LINES], tooManyLines, 'too-large');
  return lines;
}

export const wordsOf = (text: string): string[] => plainClue(text).match(/[^\s,]+/g) ?? [];

/** Refuses a count of rows or columns that no nonogram has, before anything of that size is made. */
export function checkSide(count: number | string, noun: string, place: Span): number {
  const side = Number(count);
  if (side >= 1 && side <= MAX_SIDE) return side;
  const stated = String(count).length > 12 ? `${String(count).slice(0, 12)}…` : count;
  refuse(
    place,
    `This puzzle has ${stated} ${noun}; a nonogram has from 1 to ${MAX_SIDE}.`,
    side === 0 ? 'line-count' : 'too-large',
  );
}

/** Whether these words are the 0 of an empty line. */
export const isZero = (words: readonly string[]): boolean => words.length === 1 && /^0+$/.test(words[0]);

/** The lengths of a line's blocks. `name` is "Row 3". */
export function readLengths(words: readonly string[], name: string, place: Span): number[] {
  if (isZero(words)) return [];
  if (words.length > MAX_SIDE) {
    refuse(place, `${name} has ${words.length} blocks, more than any line can hold.`, 'too-large');
  }
  return words.map((word) => {
    if (/^(?:0+|\?)$/.test(word)) unsupported(place, `${name} has a block of hidden length. Blotted clues`);
    if (!/^\d+$/.test(word)) refuse(place, `${name}: ${excerpt(word)} is not a block's length.`);
    if (!/^0*\d{1,6}$/.test(word)) refuse(place, `${name}: ${excerpt(word)} is longer than any line can be.`);
    return Number(word);
  });
}

export const plainBlocks = (lengths: readonly number[]): Clue => lengths.map((length) => ({ length, colour: FILLED }));

/** The cells that these clues fill. */
export const totalOf = (clues: readonly (readonly Pick<Block, 'length'>[])[]): number => sumOf(clues.map(totalLength));

/** Where a format has no mark at its end, only the totals show that the last clues are missing. */
export function refuseAsCutShort(place: Span, rows: number, columns: number): never {
  const totals = `The row clues add up to ${rows} cells, but the column clues to ${columns}.`;
  refuse(place, `${totals} The text may be cut short here.`, 'cut-short');
}
