// The lines of a `.sudoku` that hold what the player wrote and the grid has no room for:
//
//   colour: 3 r1c1 r1c2 5r4c4       Colour 3 on two cells, and on the small 5 of r4c4.
//   hidden: r1c1[56](15) r1c2(5)    The marks that entries took away, and that an erasure brings back.
//   struck: r1c1 129 138            The combinations that are struck out for the cage that starts at r1c1.
import { groupBy } from '../../lists';
import { cellName } from '../../puzzle/grid';
import { syntaxError, type Problem } from '../../puzzle/problem';
import { excerpt } from '../../text/wording';
import { setOf } from '../../value-set';
import { COLOUR_COUNT, EMPTY, type Colouring, type Marks, type Struck, type Sudoku } from '../board';
import { digitOf, symbolOf, symbolsOf } from '../digits';
import { geometryOf } from '../geometry';
import { ANNOTATION_KEYS, type HeaderLine } from './headers';
import { readCell, spell, USUAL_SPELLING } from './tokens';

type Written = Pick<Sudoku, 'colours' | 'hidden' | 'struck'>;

/** What a file's lines add to its puzzle. */
export interface Annotations extends Written {
  /** The lines that were read, and that a move writes anew. */
  readonly lines: readonly HeaderLine[];
  /** For lines that could not be read. Those stay as they are, and the puzzle can still be played. */
  readonly warnings: readonly Problem[];
}

const PLACE = /^([1-9a-p]?)r(\d\d?)c(\d\d?)(.*)$/i;

export function readAnnotations(sudoku: Sudoku, headers: readonly HeaderLine[]): Annotations {
  const colours = new Map<string, Colouring>();
  const hidden: Record<number, Marks> = {};
  const struck = new Map<string, Struck>();
  const lines: HeaderLine[] = [];
  const warnings: Problem[] = [];
  for (const line of headers) {
    // Any key was allowed before these had a meaning, so "colour: blue" is somebody's own header.
    if (!ANNOTATION_KEYS.includes(line.key) || !/^\d|r\d+c\d/i.test(line.value)) continue;
    const words = line.value.split(/[\s,]+/).filter(Boolean);
    const read = (line.key === 'hidden' ? readHidden : line.key === 'struck' ? readStruck : readColours)(sudoku, words);
    if (typeof read === 'string') {
      const message = `${read} This "${line.key}:" line is not used.`;
      warnings.push({ ...syntaxError(line, message, 'header'), severity: 'warning', title: 'A line is not used' });
      continue;
    }
    lines.push(line);
    for (const each of read.colours ?? []) colours.set(JSON.stringify(each), each);
    for (const each of read.struck ?? []) struck.set(JSON.stringify(each), each);
    Object.assign(hidden, read.hidden);
  }
  return {
    colours: colours.size > 0 ? [...colours.values()] : undefined,
    hidden: Object.keys(hidden).length > 0 ? hidden : undefined,
    struck: struck.size > 0 ? [...struck.values()] : undefined,
    lines,
    warnings,
  };
}

/** A cell's name, with the digit before it or 0, and what follows it. */
function readPlace({ width: size }: Sudoku, word: string): { cell: number; digit: number; rest: string } | undefined {
  const [, symbol = '', row = 0, column = 0, rest = ''] = PLACE.exec(word) ?? [];
  const isOnBoard = [row, column].every((place) => Number(place) >= 1 && Number(place) <= size);
  const digit = digitOf(symbol);
  return isOnBoard && digit <= size ? { cell: (Number(row) - 1) * size + Number(column) - 1, digit, rest } : undefined;
}

function readColours(sudoku: Sudoku, [first, ...words]: readonly string[]): Written | string {
  const colour = /^\d$/.test(first) ? Number(first) : 0;
  if (colour === 0) {
    return `${excerpt(first)} is not a colour. Start with 1 to ${COLOUR_COUNT}, as in "colour: 3 r1c1".`;
  }
  const colours: Colouring[] = [];
  for (const word of words) {
    const place = readPlace(sudoku, word);
    if (place?.rest !== '') {
      return `${excerpt(word)} is not a cell of this board, such as r1c2, or a small digit, such as 3r1c2.`;
    }
    colours.push({ colour, cell: place.cell, digit: place.digit });
  }
  return colours.length > 0 ? { colours } : `No cell follows the colour ${colour}.`;
}

function readHidden(sudoku: Sudoku, words: readonly string[]): Written | string {
  const hidden: Record<number, Marks> = {};
  for (const word of words) {
    const place = readPlace(sudoku, word);
    const marks = place?.digit === 0 && /^(?=.)(\[\w*\])?(\(\w+\))?$/.test(place.rest) ? readCell(place.rest) : '';
    const fits =
      typeof marks !== 'string' && ((marks.notes | (marks.candidates ?? 0)) & ~geometryOf(sudoku).allDigits) === 0;
    if (!place || !fits) return `${excerpt(word)} is not a cell of this board with its marks, such as r1c2[34](3).`;
    hidden[place.cell] = { notes: marks.notes, candidates: marks.candidates };
  }
  return { hidden };
}

function readStruck(sudoku: Sudoku, [first, ...words]: readonly string[]): Written | string {
  const place = readPlace(sudoku, first);
  if (place?.digit !== 0 || place.rest !== '') {
    return `${excerpt(first)} is not a cell of this board. Start with the first cell of a cage, as in "struck: r1c1 14".`;
  }
  const struck: Struck[] = [];
  for (const word of words) {
    const digits = word.split('').map(digitOf);
    if (new Set(digits).size < digits.length || digits.some((digit) => digit === 0 || digit > sudoku.width)) {
      return `${excerpt(word)} is not a combination of different digits of this board, such as 14.`;
    }
    struck.push({ cell: place.cell, digits: setOf(digits) });
  }
  return struck.length > 0 ? { struck } : `No combination follows ${first}.`;
}

/** A line for each colour in use, one for the hidden marks, and one for each cage with struck combinations. */
export function printAnnotations(sudoku: Sudoku): string[] {
  const sorted = (sudoku.colours ?? []).toSorted((a, b) => a.colour - b.colour || a.cell - b.cell || a.digit - b.digit);
  const struck = (sudoku.struck ?? []).toSorted((a, b) => a.cell - b.cell);
  const placeOf = ({ cell, digit }: Colouring) => (digit === 0 ? '' : symbolOf(digit)) + cellName(sudoku, cell);
  const hidden = Object.entries(sudoku.hidden ?? {}).map(
    ([cell, marks]) => cellName(sudoku, Number(cell)) + spell({ ...EMPTY, ...marks }, USUAL_SPELLING),
  );
  return [
    ...Array.from(
      groupBy(sorted, ({ colour }) => colour),
      ([colour, places]) => `colour: ${colour} ${places.map(placeOf).join(' ')}`,
    ),
    ...(hidden.length > 0 ? [`hidden: ${hidden.join(' ')}`] : []),
    ...Array.from(
      groupBy(struck, ({ cell }) => cell),
      ([cell, own]) => {
        const combinations = own.map(({ digits }) => symbolsOf(digits).join('')).sort();
        return `struck: ${cellName(sudoku, cell)} ${combinations.join(' ')}`;
      },
    ),
  ];
}
