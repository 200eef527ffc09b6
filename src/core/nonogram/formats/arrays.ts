import { findInData, findInJsonLines, holdsAny, isJsonLines, type Value } from '../../formats/data';
import { labelled, labelsIn } from '../../formats/labels';
import { assuming, attempt, refuse, type Finding, type Reader } from '../../formats/reader';
import { sumOf } from '../../lists';
import { failure, LIMITS, syntaxError } from '../../puzzle/problem';
import { linesOf, type TextLine } from '../../text/lines';
import { counted } from '../../text/wording';
import { MAX_SIDE } from '../clue';
import { checkSide } from './blocks';
import { readRewritten } from './dialects';
import { pictureOf } from './picture';

/** The usual names of the two lists, as a word of a name such as `p1RowClues`, or joined as in `rowclues`. */
const SIDES = Object.entries({
  rows: 'rows?|horizontals?|horiz|hor|h|r|left|side|across',
  columns: 'col(?:umn)?s?|verticals?|vert|ver|v|c|top|down',
}).map(([side, names]) => ({
  side,
  pattern: new RegExp(`\\b(?:${names})(?:clues?|hints?|rules|blocks|runs|values|data)?\\b`),
}));

/** Programs disagree on which of the two these names mean. */
const DIRECTION = /\b(?:hor|ver|h\b|v\b)/;
const PICTURE_NAME = /^$|\b(?:picture|image|pixels|bitmap|goal|solution|grid|board|puzzle|nonogram|pattern)s?\b/;

/** The items of a list, without the brackets of a call such as `np.array([…])`, or an object `{ clues: […] }`. */
function linesIn(list: Value): Value[] {
  const items = list.items();
  const isArgument = list.text.startsWith('(') && items.filter(({ name }) => name === '').length === 1;
  const inner = (isArgument ? items[0] : items.find(({ name }) => /^(?:clues|hints)$/.test(name)))?.items();
  return inner?.some(({ type }) => type === 'list') ? inner : items;
}

const isClue = ({ type, name, text }: Value) =>
  name === '' && type !== 'word' && /^[\s[{("']*(?:\d|[\]})]|$)/.test(text);

function sideOf(value: Value): string | undefined {
  const sides =
    value.type === 'list' && value.name !== '' ? SIDES.filter(({ pattern }) => pattern.test(value.name)) : [];
  return sides.length === 1 && linesIn(value).some(isClue) ? sides[0].side : undefined;
}

/** In characters, with room for a block on each line. */
const LONGEST_CLUE = 10_000;

/** A section as a `.nono` writes it, each line in the place that it came from. */
function sectionOf(list: Value, side: string): TextLine[] {
  const lines = linesIn(list);
  checkSide(lines.length, side, list);
  const breakOff = `The ${side} break off here. Each is a list such as [3, 1], with a comma after it.`;
  if (!/[\]})]$/.test(list.text) || list.end === lines.at(-1)?.end) {
    refuse({ start: list.end, end: list.end }, breakOff);
  }
  const isPadded = new Set(lines.map(({ text }) => text.split(',', MAX_SIDE).length)).size === 1;
  const clues = lines.map((line) => {
    if (line.type === 'word') refuse(line, breakOff);
    if (line.text.length > LONGEST_CLUE) refuse(line, 'This clue has more blocks than any line can hold.', 'too-large');
    const blocks = line.type === 'list' ? line.items() : [line];
    // Zeros fill a short clue up to the length of the longest.
    const words = blocks.map((block) => (isPadded && /^(?:null|None)$/.test(block.text) ? '0' : block.text));
    const text =
      words
        .join(' ')
        .replace(/^(?:0[ ,]+)+|(?<![ ,]0|[ ,])(?:[ ,]+0)+$/g, '')
        .trim() || '0';
    if (!/^\d/.test(text) || (/-\d/.test(text) && line.type === 'list') || blocks.some(({ type }) => type === 'list')) {
      refuse(line, 'A clue is a list of the lengths of its blocks, such as [3, 1].');
    }
    return { start: line.start, end: line.end, text: text.replace(/\s+/g, ' ') };
  });
  return [{ start: list.start, end: list.start + 1, text: side }, ...clues];
}

function readPair(rows: Value, columns: Value, siblings: readonly Value[]): Finding {
  const stated = (name: string) => Number(siblings.find((value) => value.name === name)?.text);
  const [height, width] = [rows, columns].map((list) => linesIn(list).length);
  const isUnclear = rows.name === '' || DIRECTION.test(rows.name);
  const isSwapped = isUnclear && width !== height && stated('width') === height && stated('height') === width;
  const [across, down] = isSwapped ? [columns, rows] : [rows, columns];
  const finding = attempt(
    () =>
      readRewritten('', [...sectionOf(across, 'rows'), ...sectionOf(down, 'columns')]) ??
      refuse(rows, 'There are no clues here.'),
  );
  if (!isUnclear || isSwapped || (width !== height && stated('width') === width)) return finding;
  const list = rows.name === '' ? 'The first list' : `The list "${rows.name}"`;
  return assuming(
    finding,
    `${list} is read as the rows. If it holds the columns, the picture is flipped over its diagonal.`,
  );
}

const totalOf = ({ text }: Value) => sumOf((text.match(/\d+/g) ?? []).map(Number));

/** Two lists without names are clues only if they fill as many cells. A Sudoku has zeros between its digits. */
const isBarePair = (items: readonly Value[]) =>
  items.length === 2 &&
  items.every(
    (item) =>
      item.type === 'list' &&
      item.name === '' &&
      /^\[[\s\d,[\]]*$/.test(item.text) &&
      item.items().every(isClue) &&
      item.items().length > 1,
  ) &&
  items.some((item) => new Set(item.items().map((line) => line.items().length)).size > 1) &&
  totalOf(items[0]) === totalOf(items[1]);

const hasClues = (value: Value) =>
  value.text.includes('[', 1) && new Set(value.items().map(sideOf).filter(Boolean)).size === 2;

/** `isAmongPuzzles` says that an item beside this one has both lists of clues. */
function* nonogramsIn(parent: Value, name = '', isAmongPuzzles = false): Iterable<Finding> {
  const items = parent.items();
  const sides = items.map(sideOf);
  const withLabels = (finding: Finding) =>
    finding.ok ? { ...finding, puzzle: labelled(finding.puzzle, labelsIn(items)) } : finding;
  const [rows, columns] = ['rows', 'columns'].map((side) => items.filter((_, index) => sides[index] === side));
  if (isBarePair(items)) yield readPair(items[0], items[1], []);
  else if (rows.length > 0 && rows.length === columns.length) {
    for (const [index, list] of rows.entries()) yield withLabels(readPair(list, columns[index], items));
  } else if (rows.length > 0 && columns.length > 0) {
    const counts = `There are ${counted(rows.length, 'list')} of rows here, but ${columns.length} of columns.`;
    yield failure(syntaxError(rows[0], `${counts} Each puzzle needs one of each.`));
  } else if (rows.length + columns.length === 1 && isAmongPuzzles) {
    const [list, missing] = rows.length > 0 ? [rows[0], 'columns'] : [columns[0], 'rows'];
    yield failure(syntaxError(list, `This nonogram has no list of clues for its ${missing}, such as [[3, 1], [2]].`));
  } else {
    // Beside a grid of digits, 0s and 1s only say which cells are givens.
    const hasDigits = items.some(({ text }) => text.length > 60 && /^[\d\s.,[\]"]+$/.test(text) && /[2-9]/.test(text));
    const withClues = items.find(hasClues);
    // A picture in the same object as the clues is their solution or a player's board, and no second puzzle.
    const mayBePicture = (item: Value) =>
      !hasDigits && PICTURE_NAME.test(item.name || name) && !(withClues?.name && item.name);
    for (const item of items) {
      if (item.type !== 'list' || !/[[{("']/.test(item.text.slice(1))) continue;
      const picture = mayBePicture(item) ? pictureIn(item) : undefined;
      yield* picture ? [withLabels(picture)] : nonogramsIn(item, item.name || name, withClues?.name === '');
    }
  }
}

function pictureIn(list: Value): Finding | undefined {
  if (list.text.length > LIMITS.puzzle || /[2-9]|[a-wyz]{2}/i.test(list.text.replace(/true|false/gi, ''))) {
    return undefined;
  }
  const rows = linesIn(list).map((row) => {
    const cells =
      row.type === 'list'
        ? row.items().map(({ text }) => text.replace(/^true$/i, '1').replace(/^false$/i, '0'))
        : Array.from(row.text);
    return { start: row.start, end: row.end, cells };
  });
  return pictureOf(rows);
}

/** Lists of clues or of a picture's cells, in JSON and most programming languages. */
export const nonogramArrays: Reader = {
  name: 'Nonogram in JSON or source code',
  extensions: [],
  recognise: (text) => (/[[{(]\s*[[{("'|]/.test(text) && holdsAny(nonogramsIn, text) ? 'surely' : 'no'),
  read: (text) => findInData(nonogramsIn, text),
};

export const nonogramJsonLines: Reader = {
  name: 'Nonograms in JSON Lines',
  extensions: [],
  recognise: (text) => (isJsonLines(text) ? nonogramArrays.recognise(/[[{].*/.exec(text)?.[0] ?? '') : 'no'),
  read: (text) => findInJsonLines(nonogramsIn, linesOf(text)),
  readLines: (lines) => findInJsonLines(nonogramsIn, lines),
};
