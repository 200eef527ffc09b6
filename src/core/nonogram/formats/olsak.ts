import { labelled, type Label } from '../../formats/labels';
import { leftOut, refuse, unsupported, type Found, type Likeness, type Reader } from '../../formats/reader';
import { firstOf } from '../../lists';
import { BLACK, WHITE } from '../../sheets/drawing';
import type { TextLine } from '../../text/lines';
import { bareLines, plainDigits } from '../../text/typed';
import { excerpt } from '../../text/wording';
import { MAX_SIDE } from '../clue';
import { readRgb } from '../file/spelling';
import {
  checkSide,
  foundAt,
  isZero,
  linesOfPuzzle,
  readLengths,
  readSingle,
  refuseAsCutShort,
  totalOf,
  wordsOf,
} from './blocks';
import { inkedPuzzle, rgbNamed, type Ink, type InkedClue } from './inks';

/** In the table of colours, these stand for the background and for the blocks that have no suffix. */
const [PAPER, USUAL] = ['0', '1'];

const TABLE = /^"?#d/i;

type Inks = ReadonlyMap<string, Ink>;

/** The frames of Sudoku grids and HoDoKu's library lines start with a colon too. */
const isHeading = ({ text }: TextLine) => /^"?:(?![-=:]*[+|]|\d{4}\S*:)/.test(text);
const isBlank = ({ text }: TextLine) => wordsOf(text).length === 0;

function readInks(head: readonly TextLine[]): Inks {
  const inks = new Map<string, Ink>([[PAPER, { name: 'white', rgb: WHITE }]]);
  const table = head.findIndex(({ text }) => TABLE.test(text));
  if (table < 0) return inks.set(USUAL, { name: 'black', rgb: BLACK });
  const declared = new Set<string>();
  for (const line of head.slice(table + 1).filter((other) => !isBlank(other))) {
    const match = /^"?(\S):.\s*([^\s",;]+)/u.exec(plainDigits(line.text));
    if (!match) refuse(line, 'Write a colour as its suffix, a colon, any character and its name or value: r:* red.');
    const [, symbol, name] = match;
    if (/[/\\]/.test(name)) unsupported(line, `${excerpt(name)} is a triangle. Triangular cells`);
    if (declared.has(symbol)) refuse(line, `The colour "${symbol}" is given twice. Remove one.`);
    declared.add(symbol);
    inks.set(symbol, { name, symbol, rgb: rgbNamed(name) ?? readRgb(name) });
  }
  return inks;
}

function readClue(line: TextLine, name: string, inks: Inks): InkedClue {
  // Any sign can be a suffix, and then it separates nothing.
  const typed = plainDigits(line.text).match(/[^\s,]+/g) ?? [];
  const isBlock = (word: string) => /^\d/.test(word) && inks.has(word.replace(/^\d+/, '') || PAPER);
  const words = typed.every(isBlock) ? typed : wordsOf(line.text);
  const blocks = words.map((word) => /^(\d+)(\D)$/.exec(word)?.slice(1) ?? [word, USUAL]);
  const lengths = readLengths(
    blocks.map(([digits]) => digits),
    name,
    line,
  );
  return lengths.map((length, index) => {
    const [, suffix] = blocks[index];
    const ink = inks.get(suffix) ?? inks.get(suffix.toLowerCase()) ?? inks.get(suffix.toUpperCase());
    return {
      length,
      ink: ink ?? refuse(line, `${name}: the table under "#d" has no colour for ${excerpt(words[index])}.`),
    };
  });
}

/** A blank line is an empty clue, unless the file writes those as 0. */
function clueLinesOf(parts: readonly TextLine[][], isClosed: boolean): TextLine[][] {
  const written = parts.map((lines) => lines.filter((line) => !isBlank(line)));
  if (written.flat().some(({ text }) => isZero(wordsOf(text)))) return written;
  const isDoubleSpaced = (lines: readonly TextLine[]) =>
    lines.length > 3 && lines.every((line, index) => index % 2 === 1 || isBlank(line));
  if (parts.every(isDoubleSpaced)) {
    refuse(
      parts[0][0],
      'Every other line is blank, and here a blank line is an empty row. Remove them, or write 0.',
      'ambiguous',
    );
  }
  const last = parts[1].at(-1);
  if (!isClosed && last && isBlank(last)) {
    const advice = 'Put a line ":" below the last column.';
    refuse(last, `The blank lines at the end could be empty columns, or nothing. ${advice}`, 'ambiguous');
  }
  return [...parts];
}

/** The text above the puzzle is free. Programs that export it write a title, "by …" and the copyright. */
function labelsOf(head: readonly TextLine[]): Partial<Record<Label, string>> {
  const end = head.findIndex(({ text }) => TABLE.test(text));
  const lines = (end < 0 ? head : head.slice(0, end)).filter((line) => !isBlank(line)).map(({ text }) => text);
  const by = lines.find((line) => /^by\s/i.test(line));
  const copyright = lines.find((line) => /^(?:©|\(c\)|copyright\b)/i.test(line));
  const first = lines.find((line) => line !== by && line !== copyright) ?? '';
  const catalogue = /^\S+ #\d+(?=:)/.exec(first)?.[0];
  return { title: first.slice(catalogue ? catalogue.length + 1 : 0), catalogue, by: by?.slice(3), copyright };
}

function readOlsak(text: string): Found {
  const lines = linesOfPuzzle(text);
  const places = lines.flatMap((line, index) => (isHeading(line) ? index : []));
  const headings = places.map((index) => lines[index]);
  const head = lines.slice(0, places.at(0));
  const triddler = head.find((line) => /^#t(?!itle)/i.test(line.text));
  if (triddler) unsupported(triddler, 'This is a triddler. Triddlers');
  const inks = readInks(head);
  if (places.length < 2) {
    const place = lines.findLast((line) => !isBlank(line)) ?? { start: 0, end: 0 };
    refuse(
      place,
      'The rows and the columns each need a line ":" above them. The text may be cut short.',
      'missing-section',
    );
  }
  if (/^\W*col/i.test(headings[0].text) && /^\W*row/i.test(headings[1].text)) {
    refuse(
      headings[0],
      'This format has the rows first, whatever the line says. Put the rows above the columns.',
      'ambiguous',
    );
  }

  const isClosed = places.length > 2;
  const parts = clueLinesOf(
    [0, 1].map((part) => lines.slice(places[part] + 1, places.at(part + 1))),
    isClosed,
  );
  const [rows, columns] = ['Row', 'Column'].map((noun, part) => {
    checkSide(parts[part].length, `${noun.toLowerCase()}s`, headings[part]);
    return parts[part].map((line, index) => readClue(line, `${noun} ${index + 1}`, inks));
  });
  if (!isClosed && totalOf(columns) < totalOf(rows)) {
    refuseAsCutShort(parts[1][columns.length - 1], totalOf(rows), totalOf(columns));
  }

  const { puzzle, warnings } = inkedPuzzle(rows, columns, inks.get(PAPER) ?? { name: 'white' }, headings[0]);
  if (headings.length > 4) {
    warnings.push(leftOut(headings[3], 'A .g holds one puzzle, so what follows its end is not read.'));
  }
  return { ...foundAt(headings[0], labelled(puzzle, labelsOf(head))), warnings };
}

function recognise(text: string, hasItsExtension = false): Likeness {
  const lines = firstOf(bareLines(text), 2 * MAX_SIDE);
  const first = lines.findIndex(isHeading);
  if (first < 0) return 'no';
  if (hasItsExtension) return 'perhaps';
  const sample = lines
    .slice(first + 1)
    .filter((line) => !isBlank(line) && !isHeading(line))
    .slice(0, 4);
  const isBlock = (word: string) => /^(?=0*[1-9])\d{1,3}\D?$/.test(word);
  const isClue = ({ text: clue }: TextLine) => /^00?$/.test(wordsOf(clue).join()) || wordsOf(clue).every(isBlock);
  return sample.length > 0 && sample.filter(isClue).length * 2 >= sample.length ? 'perhaps' : 'no';
}

/** The format of Mirek and Petr Olšák's solver: free text, a table of colours, and lines `:` around the clues. */
export const olsak: Reader = {
  name: 'Olšák nonogram (.g)',
  extensions: ['.g'],
  recognise,
  read: (text) => readSingle(text, readOlsak),
};
