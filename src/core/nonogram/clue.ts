import type { Span } from '../text/lines';
import { counted } from '../text/wording';

/** The value of a cell that no block covers. Colours count from 1. */
export const BACKGROUND = 0;
/** The one colour of a black-and-white puzzle. */
export const FILLED = 1;

/** The most rows, and the most columns. */
export const MAX_SIDE = 200;

export interface Block {
  readonly length: number;
  readonly colour: number;
}

/** A line's blocks, from the left or from the top. An empty line has none. */
export type Clue = readonly Block[];

/** The empty cells that must follow a block: one before a block of the same colour, else none. */
export const gapAfter = (clue: Clue, index: number): number =>
  index + 1 < clue.length && clue[index + 1].colour === clue[index].colour ? 1 : 0;

/** The fewest cells that hold the blocks and their gaps. */
export const roomFor = (clue: Clue): number =>
  clue.reduce((room, block, index) => room + block.length + gapAfter(clue, index), 0);

/** The cells that these blocks fill, whatever their colours. */
export const totalLength = (blocks: readonly Pick<Block, 'length'>[]): number =>
  blocks.reduce((sum, { length }) => sum + length, 0);

export const cellsOfColour = (clue: Clue, colour: number): number =>
  clue.reduce((sum, block) => sum + (block.colour === colour ? block.length : 0), 0);

/** The clue that describes these values. */
export function clueOf(values: readonly number[]): Clue {
  const clue: Block[] = [];
  for (let start = 0, end = 1; start < values.length; start = end++) {
    while (end < values.length && values[end] === values[start]) end++;
    if (values[start] !== BACKGROUND) clue.push({ length: end - start, colour: values[start] });
  }
  return clue;
}

export const sameClue = (a: Clue, b: Clue): boolean =>
  a.length === b.length &&
  a.every(({ length, colour }, index) => length === b[index].length && colour === b[index].colour);

/** Where each block stands in the text of a clue. Commas and white space separate them. */
export const blockSpans = (text: string): Span[] =>
  Array.from(text.matchAll(/[^\s,]+/g), ({ index, 0: word }) => ({ start: index, end: index + word.length }));

export type ClueReading = { readonly ok: true; readonly clue: Clue } | { readonly ok: false; readonly message: string };

/** Reads a black-and-white clue as a person types it, for a line of `length` cells. Nothing, or 0, is an empty line. */
export function parseClue(text: string, length: number): ClueReading {
  const words = blockSpans(text).map(({ start, end }) => text.slice(start, end));
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray !== undefined) {
    return { ok: false, message: `"${stray}" is not a block's length. Type whole numbers with spaces between them.` };
  }
  const lengths = words.map(Number);
  if (lengths.includes(0)) {
    return words.length === 1
      ? { ok: true, clue: [] }
      : { ok: false, message: '0 means an empty line, so it cannot stand beside other numbers.' };
  }
  const has = `the line has only ${counted(length, 'cell')}`;
  const tooLong = words.find((word) => Number(word) > length);
  if (tooLong !== undefined) return { ok: false, message: `A block of ${tooLong} does not fit: ${has}.` };
  const clue = lengths.map((blockLength) => ({ length: blockLength, colour: FILLED }));
  if (roomFor(clue) <= length) return { ok: true, clue };
  return { ok: false, message: `These blocks and the gaps between them need ${roomFor(clue)} cells, but ${has}.` };
}
