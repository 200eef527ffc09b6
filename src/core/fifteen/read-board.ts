import { chunks, range } from '../lists';
import { counted, excerpt, listed, listedBriefly } from '../text/wording';
import {
  GAP,
  isSide,
  isSolvable,
  MAX_SIDE,
  MIN_SIDE,
  placeOf,
  sameShape,
  shapeName,
  square,
  type Board,
  type Shape,
} from './board';
import { boardTowards, type Goal } from './goal';
import { MOST_UNSPACED, typedRows, unspacedRows, type Rows } from './typed-rows';

type Fault =
  'not-a-number' | 'uneven-rows' | 'wrong-count' | 'wrong-size' | 'ambiguous-shape' | 'out-of-range' | 'repeated-tile';

interface Malformed {
  readonly status: 'malformed';
  readonly fault: Fault;
  readonly message: string;
  /** Where only the rows are unclear: the shapes that it could have, each with the text that says so. */
  readonly choices?: readonly { readonly shape: Shape; readonly text: string }[];
}

interface Unsolvable {
  readonly status: 'unsolvable';
  readonly board: Board;
  readonly message: string;
  /** The other goal, if the board can reach that one. */
  readonly reachable?: Goal;
}

export type BoardReading = { readonly status: 'solvable'; readonly board: Board } | Unsolvable | Malformed;

/** A size that was written before the tiles. Only in a game ID is it certain that the width comes first. */
interface StatedSize {
  readonly shape: Shape;
  readonly isOrdered: boolean;
}

const malformed = (fault: Fault, message: string): Malformed => ({ status: 'malformed', fault, message });

const SIZE_LIMITS = `from ${shapeName(square(MIN_SIDE))} to ${shapeName(square(MAX_SIDE))}`;

/** Far more than the largest board takes, however it is laid out. */
const MOST_CHARACTERS = 10_000;

const GAP_MARK = /^(?:-1|_+|x+|[-*.]|null|none)$/i;

/** Of Simon Tatham's Fifteen, perhaps at the end of a link: `4x3:` and the tiles, or `4x3#` and a random seed. */
const GAME_ID = /^\s*(?:https?:\S*?#)?(\d+)(?:[x×](\d+))?(:|%3A|#|%23)(.*)$/is;

/** A first line of `3`, `3 4` or `3x4`. The last needs no line of its own. */
const SIZE_LINE = /^\s*(\d+)(?:(?:[ \t]*[x×,][ \t]*|[ \t]+)(\d+))?(?:[ \t,;]*[/\r\n]|(?<=[x×]\d)[ \t])(.*)$/is;

/** What is left of a square's size line, `3` or `3 3`, after a paste into a box of one line. */
const SIDES_BEFORE = [/^\s*(\d)\s(.*)$/s, /^\s*(\d)\s+\1\s(.*)$/s];

/** Reads one board, row by row. docs/command-line.md lists the forms. */
export function readBoard(text: string, goal: Goal = 'last'): BoardReading {
  const board = parseBoard(text);
  if ('fault' in board) return board;
  if (isSolvable(boardTowards(goal, board))) return { status: 'solvable', board };

  const other = goal === 'last' ? 'first' : 'last';
  const reachable = isSolvable(boardTowards(other, board)) ? other : undefined;
  const message = [
    `This board is unsolvable with the gap ${goal}: no slides put its tiles in that order.`,
    'Swap any two tiles to make it solvable.',
    ...(reachable ? [`As it is, it can be solved with the gap ${other}.`] : []),
  ].join(' ');
  return { status: 'unsolvable', board, message, reachable };
}

/** Whether the text is one whole board, solvable or not. */
export const isBoard = (text: string): boolean => !('fault' in parseBoard(text));

function parseBoard(text: string): Board | Malformed {
  if (text.length > MOST_CHARACTERS) {
    return malformed('wrong-count', `The text is too long for a board, which is ${SIZE_LIMITS}.`);
  }
  const id = GAME_ID.exec(text);
  if (id) {
    const [, width, height, mark, tiles] = id;
    if (/#|%23/.test(mark)) {
      return malformed('not-a-number', 'This is a random seed, which lists no tiles; copy the game ID, with its ":".');
    }
    return boardOf(typedRows(tiles.replace(/%2C/gi, ',')), { shape: shapeOf(width, height), isOrdered: true });
  }

  // No board can be read both with its first line as a size and without, since the size would repeat a tile.
  const plain = boardOf(typedRows(text));
  if (!('fault' in plain)) return plain;
  const sizeLine = SIZE_LINE.exec(text);
  if (!sizeLine) return squareAfterSide(text) ?? plain;
  const [, first, second, rest] = sizeLine;
  const rows = typedRows(rest);
  const shape = shapeOf(first, second);
  const sized = boardOf(rows, { shape, isOrdered: false });
  const count = rows.flat().length;
  // Where neither reads, the fault that is reported is that of the likelier reading.
  const isSquareSize = isSide(shape.width) && shape.width === shape.height && rows.length > 1;
  const isLikelySize = shape.width * shape.height === count || isSquareSize;
  return !('fault' in sized) || isLikelySize || plain.fault === 'not-a-number' ? sized : plain;
}

function squareAfterSide(text: string): Board | undefined {
  for (const form of SIDES_BEFORE) {
    const found = form.exec(text);
    const board = found && boardOf(typedRows(found[2]), { shape: shapeOf(found[1]), isOrdered: false });
    if (board && !('fault' in board)) return board;
  }
  return undefined;
}

const shapeOf = (width: string, height = width): Shape => ({ width: Number(width), height: Number(height) });

function boardOf(typed: Rows, size?: StatedSize): Board | Malformed {
  const rows = unspacedRows(typed.flat()) ?? typed;
  const words = rows.flat();
  const shape = wordFault(words) ?? (rows.length > 1 ? shapeOfRows(rows, size) : shapeOfList(words, size));
  if ('fault' in shape) return shape;

  const numbers = words.map((word) => (GAP_MARK.test(word) ? GAP : Number(word) || GAP));
  const highestIsGap = !numbers.includes(GAP);
  const board = { ...shape, tiles: numbers.map((tile) => (highestIsGap && tile === words.length ? GAP : tile)) };
  return rangeFault(board, words) ?? repeatFault(board) ?? board;
}

function wordFault(words: readonly string[]): Malformed | undefined {
  const index = words.findIndex((word) => !/^-?\d+$/.test(word) && !GAP_MARK.test(word));
  if (words.length === 1 && /^[\d_x]+$/i.test(words[0]) && words[0].length > MOST_UNSPACED) {
    const cause = `${excerpt(words[0])} does not show where each number ends`;
    return malformed('not-a-number', `${cause}; past ${MOST_UNSPACED} cells, put spaces or commas between them.`);
  }
  if (index < 0) return undefined;
  const cause = `Entry ${index + 1}, ${excerpt(words[index])}, is not a whole number`;
  return malformed('not-a-number', `${cause}; write each tile's number, and 0 for the gap.`);
}

function shapeOfRows(rows: Rows, size?: StatedSize): Shape | Malformed {
  const lengths = rows.map((row) => row.length);
  const timesSeen = (length: number) => lengths.filter((other) => other === length).length;
  // Of lengths that are equally common, the one that would make a square.
  const [width] = lengths.toSorted(
    (a, b) => timesSeen(b) - timesSeen(a) || Math.abs(a - rows.length) - Math.abs(b - rows.length),
  );
  const odd = lengths.findIndex((length) => length !== width);
  if (odd >= 0) {
    const cause = `Row ${odd + 1} has ${counted(lengths[odd], 'number')}, but row ${lengths.indexOf(width) + 1} has ${width}`;
    return malformed('uneven-rows', `${cause}; all rows need the same number, counting 0 for the gap.`);
  }

  const shape = { width, height: rows.length };
  const cause = `The board has ${rowsText(shape)}`;
  if (!isSide(width) || !isSide(shape.height)) return malformed('wrong-size', `${cause}; boards go ${SIZE_LIMITS}.`);
  if (!size || sameShape(size.shape, shape) || sameShape(size.shape, { width: shape.height, height: width })) {
    return shape;
  }
  return malformed('wrong-size', `${cause}, but the size before it says ${shapeName(size.shape)}.`);
}

/** Tiles that are not in rows make a square, unless a game ID says otherwise. */
function shapeOfList(words: readonly string[], size?: StatedSize): Shape | Malformed {
  const count = words.length;
  const cause = `The board has ${counted(count, 'number')}`;
  if (size) {
    const { shape, isOrdered } = size;
    const { width, height } = shape;
    const name = shapeName(shape);
    if (!isSide(width) || !isSide(height)) {
      return malformed('wrong-size', `The size is ${name}; boards go ${SIZE_LIMITS}.`);
    }
    if (width * height !== count) {
      return malformed('wrong-count', `${cause}; its size, ${name}, needs ${width * height}, counting 0 for the gap.`);
    }
    if (isOrdered || width === height) return shape;
    return ambiguous(`The size ${name}`, words, [shape, { width: height, height: width }]);
  }

  if (isSide(Math.sqrt(count))) return square(Math.sqrt(count));
  const shapes = shapesWith(count);
  const side = Math.min(Math.max(Math.round(Math.sqrt(count)), MIN_SIDE), MAX_SIDE);
  const nearest = `a ${shapeName(square(side))} board needs ${side * side}, counting 0 for the gap`;
  if (shapes.length === 0) return malformed('wrong-count', `${cause}; ${nearest}. Boards go ${SIZE_LIMITS}.`);
  const fault = ambiguous(`${cause}, which`, words, shapes);
  return Math.abs(side * side - count) === 1
    ? { ...fault, message: `${fault.message} If it is square, ${nearest}.` }
    : fault;
}

const shapesWith = (cells: number): Shape[] =>
  range(MAX_SIDE + 1)
    .map((height) => ({ width: cells / height, height }))
    .filter(({ width, height }) => isSide(width) && isSide(height));

/** For tiles without rows that are read as a square, and would fit other shapes too: a sentence that says so. */
export function assumedRows(text: string): string | undefined {
  const rows = typedRows(text);
  const board = rows.length === 1 && boardOf(rows);
  if (!board || 'fault' in board) return undefined;
  const others = shapesWith(board.tiles.length).filter((shape) => !sameShape(shape, board));
  if (others.length === 0 || unspacedRows(rows[0])) return undefined;
  return `This is read as ${rowsText(board)}. For ${listed(others.map(rowsText), 'or')}, put / between the rows.`;
}

/** "3 rows of 4" */
export const rowsText = ({ width, height }: Shape): string => `${height} rows of ${width}`;

function ambiguous(subject: string, words: readonly string[], shapes: readonly Shape[]): Malformed {
  const message = `${subject} could mean ${listed(shapes.map(rowsText), 'or')}; put / between the rows.`;
  const inRows = ({ width }: Shape) => chunks(words, width).map((row) => row.join(' '));
  const choices = shapes.map((shape) => ({ shape, text: inRows(shape).join(' / ') }));
  return { ...malformed('ambiguous-shape', message), choices };
}

function rangeFault(board: Board, words: readonly string[]): Malformed | undefined {
  const { tiles } = board;
  const stray = tiles.findIndex((tile) => tile < 0 || tile >= tiles.length);
  if (stray < 0) return undefined;
  const cause = `Tile ${excerpt(words[stray]).slice(1, -1)} at ${placeOf(board, stray)} is out of range`;
  return malformed(
    'out-of-range',
    `${cause}; a ${shapeName(board)} board has 1 to ${tiles.length - 1}, and 0 for the gap.`,
  );
}

function repeatFault(board: Board): Malformed | undefined {
  const { tiles } = board;
  const again = tiles.findIndex((tile, cell) => tiles.indexOf(tile) < cell);
  if (again < 0) return undefined;
  const tile = tiles[again];
  const missing = range(tiles.length)
    .filter((other) => !tiles.includes(other))
    .map((other) => (other === GAP ? '0 (the gap)' : String(other)));
  const subject = tile === GAP ? 'The gap' : `Tile ${tile}`;
  const cause = `${subject} is repeated, at ${placeOf(board, tiles.indexOf(tile))} and at ${placeOf(board, again)}`;
  return malformed(
    'repeated-tile',
    `${cause}; ${listedBriefly(missing)} ${missing.length > 1 ? 'are' : 'is'} missing.`,
  );
}
