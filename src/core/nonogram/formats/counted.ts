import { labelled } from '../../formats/labels';
import { assuming, attempt, refuse, refusing, type Found, type Reader } from '../../formats/reader';
import { firstOf } from '../../lists';
import { linesOf, type Span, type TextLine } from '../../text/lines';
import { bareLines } from '../../text/typed';
import { counted } from '../../text/wording';
import { nonogramFromClues } from '../board';
import { MAX_SIDE, roomFor, type Clue } from '../clue';
import {
  checkSide,
  foundAt,
  isZero,
  linesOfPuzzle,
  plainBlocks,
  readLengths,
  readSingle,
  refuseAsCutShort,
  totalOf,
  wordsOf,
} from './blocks';

// Three formats are a size, the rows and then the columns, all in bare numbers. They differ in which side comes first.

interface Line extends TextLine {
  readonly words: readonly string[];
}

interface Parts {
  readonly above: readonly Line[];
  readonly header: Span;
  readonly sides: readonly string[];
  readonly isOnTwoLines: boolean;
  readonly body: readonly Line[];
}

const isBlank = ({ words }: Line) => words.length === 0;
const isDivider = ({ words }: Line) => words.join() === '#';
const isComment = ({ words }: Line) => words.length > 0 && words[0].startsWith('#');
const isNumbers = ({ words }: Line) => words.length > 0 && words.every((word) => /^\d+$/.test(word));
const isProse = ({ text }: Line) => /\p{L}{2}|^[-_*]{2,}$/u.test(text);

/** Below the heading of a `.g` or a `.non`, two numbers are a clue and not a size. */
const isOtherHeading = ({ words }: Line) => /^(?::|(?:rows|columns):?$)/i.test(words.join());

const cluesCalledFor = ({ sides }: Parts) => Number(sides[0]) + Number(sides[1]);

function partsOf(textLines: readonly TextLine[]): Parts | undefined {
  const lines = textLines.map((line) => ({ ...line, words: wordsOf(line.text) }));
  const numbers = lines.filter(isNumbers);
  // A number on its own above a whole size is a title.
  const first = lines.indexOf(numbers[numbers.at(0)?.words.length === 1 && numbers.at(1)?.words.length === 2 ? 1 : 0]);
  if (first < 0 || lines.slice(0, first).some(isOtherHeading)) return undefined;
  const isOnTwoLines = lines[first].words.length === 1;
  const last = isOnTwoLines ? lines.findIndex((line, index) => index > first && !isBlank(line)) : first;
  if (last < 0 || !isNumbers(lines[last])) return undefined;
  const sides = lines.slice(first, last + 1).flatMap(({ words }) => words);
  if (sides.length !== 2) return undefined;
  const header = { start: lines[first].start, end: lines[last].end };
  return { above: lines.slice(0, first), header, sides, isOnTwoLines, body: lines.slice(last + 1) };
}

/** Enough to reach the divider of the largest puzzle, even in a text with a blank line after every other. */
const SNIFF_LINES = 3 * MAX_SIDE;

/** The start of the text, if most of its first lines are clues. The rows of a Sudoku have zeros, or are too long. */
function sampleOf(text: string): Parts | undefined {
  const parts = partsOf(firstOf(bareLines(text), SNIFF_LINES));
  if (!parts) return undefined;
  // Numbers that start with a zero are more likely the cells of a Sudoku, unless they count the lines below.
  const isPadded = parts.sides.some((side) => /^0\d/.test(side));
  if (isPadded && parts.body.filter(isNumbers).length !== cluesCalledFor(parts)) return undefined;
  // A row of a Sudoku, or the start of source code, is no title.
  if (parts.above.some(({ text }) => /^[\d\s|]*\.[\d\s|.]{3,}$|^\{$/.test(text))) return undefined;
  const longest = Math.min(MAX_SIDE, Math.max(...parts.sides.map(Number)));
  const isClue = (line: Line) => {
    const lengths = line.words.map(Number);
    return (
      isNumbers(line) && (lengths.length === 1 || !lengths.includes(0)) && roomFor(plainBlocks(lengths)) <= longest
    );
  };
  const sample = parts.body.filter((line) => !isBlank(line) && !isComment(line) && !isProse(line)).slice(0, 12);
  if (sample.length === 0) return parts.isOnTwoLines ? undefined : parts;
  return sample.filter(isClue).length * 2 >= sample.length ? parts : undefined;
}

/** In a sheet, clues are packed to the left or to the right. The givens of a Sudoku have blank cells between them. */
function isScattered(text: string): boolean {
  const records = firstOf(linesOf(text), 40)
    .map((line) => line.text.split(/[,;|\t]/, 40).map((field) => /\p{Nd}/u.test(field)))
    .filter((fields) => fields.length >= 4 && fields.includes(true));
  const hasGap = (fields: boolean[]) => fields.slice(fields.indexOf(true), fields.lastIndexOf(true)).includes(false);
  const varies = (edge: (fields: boolean[]) => number) => new Set(records.slice(1).map(edge)).size > 1;
  return (
    records.some(hasGap) || (varies((fields) => fields.indexOf(true)) && varies((fields) => fields.lastIndexOf(true)))
  );
}

/** The lines that hold clues. Blank ones do only where the size calls for them and the file never writes 0. */
function clueLinesOf(parts: Parts, height: number, isCwd: boolean): Line[] {
  const { header, sides, body } = parts;
  const needed = cluesCalledFor(parts);
  const last = body.findLastIndex((line) => !isBlank(line) && !isComment(line) && !isProse(line));
  const lines = body.filter((line, index) => !isComment(line) && (index <= last || isBlank(line)));
  const written = lines.filter((line) => !isBlank(line));
  if (written.length === needed) return written;

  const hasGap = isCwd && lines.length > needed && isBlank(lines[height]) && !body.some(isDivider);
  const all = hasGap ? lines.toSpliced(height, 1) : lines;
  const writesZero = written.some(({ words }) => isZero(words));
  if (!writesZero && all.length >= needed && all.slice(needed).every(isBlank)) return all.slice(0, needed);

  const odd = written.find((line) => !isNumbers(line));
  if (odd) readLengths(odd.words, 'This line', odd);
  const counts = `The size ${sides.join(' by ')} calls for ${needed} clues, but there ${written.length === 1 ? 'is' : 'are'} ${written.length}.`;
  const advice = written.length < needed ? ' The text may be cut short. Write 0 for an empty line.' : '';
  refuse(written.at(needed) ?? written.at(-1) ?? header, counts + advice, 'line-count');
}

/** How many clues stand above the `#` or the only gap, where there is one. */
function countAboveDivider({ body }: Parts, lines: readonly Line[]): number | undefined {
  const isGap = (line: Line) =>
    isBlank(line) && !lines.includes(line) && line.start > lines[0].start && line.start < lines[lines.length - 1].start;
  const dividers = body.filter((line) => isDivider(line) && line.start > lines[0].start);
  const marks = dividers.length > 0 ? dividers : body.filter(isGap);
  const counts = new Set(marks.map((mark) => lines.filter(({ start }) => start < mark.start).length));
  return counts.size === 1 ? [...counts][0] : undefined;
}

const isBalanced = (clues: readonly Clue[], height: number) =>
  totalOf(clues.slice(0, height)) === totalOf(clues.slice(height));

/** `heightFirst` says how the reader's own format states the size. Where the text shows another format, that decides. */
function readCounted(text: string, heightFirst: boolean, isNamed: boolean): Found {
  const parts = partsOf(linesOfPuzzle(text));
  if (!parts) {
    refuse({ start: 0, end: 0 }, 'The file does not start with its size: two whole numbers, such as "15 10".');
  }
  const { above, header, sides, isOnTwoLines, body } = parts;
  const [first, second] = sides.map((side) => checkSide(side, 'cells a side', header));
  const hasDivider = body.some(isDivider);
  const [statedHeight, statedWidth] = heightFirst || isOnTwoLines || hasDivider ? [first, second] : [second, first];

  const lines = clueLinesOf(parts, statedHeight, isOnTwoLines);
  const nameOf = (index: number) => (index < statedHeight ? `Row ${index + 1}` : `Column ${index - statedHeight + 1}`);
  const clues = lines.map((line, index) => plainBlocks(readLengths(line.words, nameOf(index), line)));
  const heading = [...above, ...body].find((line) => /^\W*(?:rows?|col(?:umn)?s?)\b/i.test(line.text));
  if (heading && heading.start < lines[0].start && /^\W*col\w*\W*$/i.test(heading.text)) {
    refuse(
      heading,
      'This format has the rows first. Put the clues under lines "columns" and "rows", without the size.',
    );
  }

  // A .nin under another name: only its own order makes the totals agree.
  const divided = countAboveDivider(parts, lines);
  const isNin = !isOnTwoLines && !hasDivider && !isBalanced(clues, statedHeight) && isBalanced(clues, second);
  const height = isNin ? second : statedHeight;
  const isOtherWay = isBalanced(clues, height)
    ? hasDivider && divided === first + second - height
    : isBalanced(clues, statedWidth);
  if (first !== second && isOtherWay) {
    const found = `The size says ${counted(height, 'row')}, but the clues fall into ${statedWidth} and then ${height}.`;
    const advice =
      'Either the two numbers or the rows and columns are the other way round. Swap the one that is wrong.';
    refuse(header, `${found} ${advice}`, 'ambiguous');
  }
  if (hasDivider && divided !== undefined && divided !== height && divided !== clues.length) {
    const message = `The size says ${counted(height, 'row')}, but ${counted(divided, 'clue stands', 'clues stand')} above this line.`;
    refuse(body.findLast(isDivider) ?? header, message, 'line-count');
  }

  const [rows, columns] = [clues.slice(0, height), clues.slice(height)];
  const end = lines[lines.length - 1];
  if (totalOf(rows) > totalOf(columns) && (isBlank(end) || !/[\r\n]/.test(text.slice(end.end)))) {
    refuseAsCutShort(end, totalOf(rows), totalOf(columns));
  }
  const title = above.find((line) => !isBlank(line) && !isComment(line))?.text.replace(/^"|"?(?<![,;])[,;]*$/g, '');
  const found = foundAt(header, labelled(nonogramFromClues(rows, columns), { title }));
  const order = `The first ${height} clues are read as the rows. If they are the columns, the picture is flipped over its diagonal.`;
  return isNamed || heading ? found : assuming(found, order);
}

/** The few digits of a small Sudoku can pass for a size and its clues, but hardly for clues whose totals agree. */
function isSparseSudoku(text: string, parts: Parts): boolean {
  const { sides, body } = parts;
  const clues = body.filter(isNumbers).map(({ words }) => plainBlocks(words.map(Number)));
  const isTiny = cluesCalledFor(parts) <= 6 && !body.some(isDivider);
  const hasBlankCells = /[,;\t ]{2}/.test(text);
  return isTiny && hasBlankCells && !sides.some((side) => isBalanced(clues, Number(side)));
}

function countedReader(name: string, extension: string, isLaidOutSo: (sample: Parts) => boolean): Reader {
  return {
    name,
    extensions: [extension],
    recognise(text, hasItsExtension) {
      const sample = isScattered(text) ? undefined : sampleOf(text);
      return hasItsExtension || (sample && isLaidOutSo(sample) && !isSparseSudoku(text, sample)) ? 'perhaps' : 'no';
    },
    read: (text, isNamed = false) => readSingle(text, () => readCounted(text, extension !== '.nin', isNamed)),
  };
}

/** `width height`. */
export const nin = countedReader(
  'Wilk nonogram',
  '.nin',
  ({ isOnTwoLines, body }) => !isOnTwoLines && !body.some(isDivider),
);

/** `height width`, and a line `#` above the columns. */
export const mk = countedReader('Olšák nonogram (.mk)', '.mk', ({ body }) => body.some(isDivider));

/** The height and the width on a line each, and a blank line above the columns. */
export const cwd = countedReader('QNonograms', '.cwd', ({ isOnTwoLines }) => isOnTwoLines);

/** Where two paragraphs of clues start that fill as many cells, and that each fit the other's count of lines. */
function placeOfBareClues(text: string): number {
  const paragraphs: Line[][] = [[]];
  for (const textLine of firstOf(bareLines(text), SNIFF_LINES)) {
    const line = { ...textLine, words: wordsOf(textLine.text) };
    if (isNumbers(line)) paragraphs[paragraphs.length - 1].push(line);
    else if (isBlank(line) || (isProse(line) && !/\b(?:row|col)/i.test(line.text))) paragraphs.push([]);
    else return -1;
  }
  const parts = paragraphs.filter(({ length }) => length > 0);
  if (parts.length !== 2) return -1;
  // The first paragraph may be only a size.
  if (parts[0].flatMap(({ words }) => words).length === 2 && attempt(() => readCounted(text, true, true)).ok) return -1;
  const [rows, columns] = parts.map((lines) => lines.map(({ words }) => plainBlocks(words.map(Number))));
  const fit = (clues: Clue[], length: number) => clues.every((clue) => roomFor(clue) <= length);
  return totalOf(rows) === totalOf(columns) && fit(rows, columns.length) && fit(columns, rows.length)
    ? parts[0][0].start
    : -1;
}

export const bareClues = refusing(
  'Nonogram clues without headings',
  placeOfBareClues,
  'These look like the clues of a nonogram. Put a line "rows" above the row clues, and a line "columns" above the column clues.',
);
