import { isJson } from '../../formats/data';
import { linksIn, numbersOf, puzzLinkOf, type PuzzLink } from '../../formats/links';
import { attempt, refuse, unsupported, type Found, type Likeness, type Reader } from '../../formats/reader';
import { chunks } from '../../lists';
import { LIMITS, pastLimit } from '../../puzzle/problem';
import type { TextLine } from '../../text/lines';
import { bareLines, plainDigits } from '../../text/typed';
import { counted, excerpt } from '../../text/wording';
import { nonogramFromClues } from '../board';
import type { Clue } from '../clue';
import { recognises } from '../file/read';
import { checkSide, foundAt, plainBlocks, readLengths, refuseAsCutShort, totalOf } from './blocks';

/** The size, then fields of short numbers between slashes. The rows of a Sudoku are longer. */
const START = /(?<![\w.])(\d+) ?[x×] ?(\d+) ?: ?(?=(?:\d{1,3}(?:[. ]+\d{1,3}){0,200} ?)?\/)/i;
const SEED = /(?:^|pattern\.html#)\d+x\d+#\d+\W*$/i;
const ESCAPES = /%(?:2[03CEF]|3A)/gi;

/** A link may have its signs escaped. */
const plain = (text: string) => plainDigits(text).replace(ESCAPES, decodeURIComponent).replace(/\s/g, ' ');

const nonogramLinkIn = (text: string) =>
  linksIn(text)
    .map(puzzLinkOf)
    .find((link) => link?.type === 'nonogram');

/** The lines that hold an ID, each with the lines that a mail program has wrapped it onto. */
function* idsIn(text: string): Iterable<TextLine> {
  let id: TextLine | undefined;
  for (const line of bareLines(text)) {
    const rest = line.text.length > LIMITS.puzzle ? line.text : plain(line.text);
    if (id && /^(?![\d.]{81}$)[\d./]+(?:,[a-z]+)?$/i.test(rest)) {
      id = { start: id.start, end: line.end, text: id.text + rest };
      if (id.text.length > LIMITS.puzzle) break;
      continue;
    }
    if (id) yield id;
    const isLink = rest.includes('/') && nonogramLinkIn(rest) !== undefined;
    id = isLink || START.test(rest) || SEED.test(rest) ? { ...line, text: rest } : undefined;
  }
  if (id) yield id;
}

function readId(id: TextLine): Found {
  if (id.text.length > LIMITS.puzzle) refuse(id, pastLimit('puzzle'), 'too-large');
  const link = nonogramLinkIn(id.text);
  if (link) return readPuzzLink(link, id);
  const start = START.exec(id.text);
  if (!start) {
    const advice = 'Open it in Pattern, and copy the ID from Game > Specific, or the link "by game ID".';
    refuse(id, `This is a random seed, which holds no clues. ${advice}`, 'unsupported');
  }
  const [width, height] = [checkSide(start[1], 'columns', id), checkSide(start[2], 'rows', id)];
  const rest = id.text.slice(start.index + start[0].length);
  const clueText = /^[\d./ ]*/.exec(rest)?.[0] ?? '';
  const after = rest.slice(clueText.length);
  // In a list of given cells, a last letter may only skip to the end.
  if (/^,(?!z*[a-z]\b)[a-z]/.test(after) || /^,[A-Z]/.test(after)) {
    unsupported(id, 'This ID fixes some cells. Given cells');
  }
  if (/^(?:\p{L}|,?\S*[\d/])/u.test(after) && !clueText.endsWith(' ')) {
    const [stray] = after;
    refuse(id, `${excerpt(stray)} has no place in a Pattern ID, which has numbers, "." and "/".`);
  }
  const fields = clueText.split('/');
  if (fields.length !== width + height) {
    const counts = `This ID has ${counted(fields.length, 'clue')}; a ${width}×${height} puzzle has ${width + height}.`;
    refuse(id, counts + (fields.length < width + height ? ' It may be cut short.' : ''), 'line-count');
  }
  const clues = fields.map((field, index) => {
    const name = index < width ? `Column ${index + 1}` : `Row ${index - width + 1}`;
    return plainBlocks(readLengths(field.match(/\d+/g) ?? [], name, id));
  });
  return foundOf(clues, width, id);
}

/** `clues` has the columns first. */
function foundOf(clues: readonly Clue[], width: number, id: TextLine): Found {
  const [columns, rows] = [clues.slice(0, width), clues.slice(width)];
  if (totalOf(rows) < totalOf(columns)) refuseAsCutShort(id, totalOf(rows), totalOf(columns));
  return foundAt(id, nonogramFromClues(rows, columns));
}

/** At puzz.link a line of so many cells has room for as many blocks as can fit in it. */
export const roomAlong = (cells: number): number => Math.ceil(cells / 2);

/** Each line lists its blocks from the grid outward. */
function readPuzzLink(link: PuzzLink, id: TextLine): Found {
  const [width, height] = [checkSide(link.width, 'columns', id), checkSide(link.height, 'rows', id)];
  const [above, beside] = [roomAlong(height), roomAlong(width)];
  const numbers = numbersOf(link, width * above + height * beside, id);
  const lines = [...chunks(numbers.slice(0, width * above), above), ...chunks(numbers.slice(width * above), beside)];
  return foundOf(
    lines.map((line) => plainBlocks(line.filter(Boolean).reverse())),
    width,
    id,
  );
}

/** Another format's title or comment may quote an ID. */
function recognise(text: string): Likeness {
  if (!/\p{Nd} ?[x×]|\?nonogram/iu.test(text) || recognises(text)) return 'no';
  for (const id of idsIn(text)) {
    const isOwn = id.text.includes('?nonogram') || START.test(id.text) || SEED.test(id.text);
    const isLabel = /^(?:#|(?:title|by|author|source|catalogue|copyright|license):)/i.test(id.text);
    // JSON with a grid of objects is a puzzle itself, and the ID is in one of its texts.
    if (isOwn && !isLabel) return isJson(text) && !/\[\s*\[\s*\{/.test(text) ? 'surely' : 'perhaps';
  }
  return 'no';
}

/** Addresses of puzz.link, and the game IDs of Simon Tatham's Pattern: `WxH:`, the columns, and then the rows. */
export const pattern: Reader = {
  name: 'Nonogram game ID or link',
  extensions: [],
  readsLinks: true,
  recognise,
  *read(text) {
    for (const id of idsIn(text)) yield attempt(() => readId(id));
  },
};
