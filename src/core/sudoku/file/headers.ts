import type { CREDITS } from '../../puzzle/grid';
import { syntaxError, type Problem } from '../../puzzle/problem';
import { excerpt, listed } from '../../text/wording';
import { SIZES, type BoxShape } from '../geometry';
import type { HeaderLine } from './lines';

export type Credits = Partial<Record<'title' | (typeof CREDITS)[number], string>>;

/** The headers that name a puzzle and its makers, in the order in which they are written. */
export const CREDIT_HEADERS = new Map<string, keyof Credits>([
  ['title', 'title'],
  ['author', 'by'],
  ['copyright', 'copyright'],
  ['license', 'license'],
  ['source', 'catalogue'],
]);

const SYNONYMS = new Map([
  ['by', 'author'],
  ['licence', 'license'],
  ['level', 'rating'],
  ['difficulty', 'rating'],
]);

export interface Headers {
  readonly credits: Credits;
  /** How hard the file says that the puzzle is. */
  rating?: string;
  size?: number;
  box?: { readonly shape: BoxShape; readonly line: HeaderLine };
  readonly problems: Problem[];
}

export const SIZE_LIST = listed(SIZES.map(String), 'or');

/** Reading on would risk solving another puzzle than the one that was meant. */
const RESERVED = new Map([
  ['variant', 'classic'],
  ['format', '1'],
]);

export const isKnownHeader = ({ key }: HeaderLine): boolean =>
  [CREDIT_HEADERS, SYNONYMS, RESERVED].some((keys) => keys.has(key)) || ['rating', 'size', 'box'].includes(key);

export function readHeaders(lines: readonly HeaderLine[]): Headers {
  const headers: Headers = { credits: {}, problems: [] };
  for (const line of lines) {
    const fault = take(headers, line);
    if (fault) headers.problems.push(syntaxError(line, fault, 'header'));
  }
  const misfit = headers.size === undefined ? undefined : boxMisfit(headers, headers.size);
  if (misfit) headers.problems.push(misfit);
  return headers;
}

export function boxMisfit({ box }: Headers, size: number): Problem | undefined {
  if (!box || box.shape.rows * box.shape.columns === size) return undefined;
  const message = `A box of ${box.line.value} does not fit this grid, whose boxes have ${size} cells.`;
  return syntaxError(box.line, message, 'header');
}

/** Adds a header, or says what is wrong with it. */
function take(headers: Headers, line: HeaderLine): string | undefined {
  const { value } = line;
  const key = SYNONYMS.get(line.key) ?? line.key;
  if ((key === 'size' || key === 'box') && headers[key]) return `"${key}:" is stated twice. Keep one.`;
  const credit = CREDIT_HEADERS.get(key);
  if (credit && value !== '') headers.credits[credit] ??= value;
  if (key === 'rating' && value !== '') headers.rating ??= value;
  if (key === 'size') {
    const size = Number(/^(\d+)(?:\s*[x×]\s*\1)?$/i.exec(value)?.[1]);
    if (!SIZES.includes(size)) {
      return `The size ${excerpt(value)} is not supported. A Sudoku has ${SIZE_LIST} cells a side.`;
    }
    headers.size = size;
  }
  if (key === 'box') {
    const [, rows = 0, columns = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(value)?.map(Number) ?? [];
    if (rows < 2 || columns < 2 || !SIZES.includes(rows * columns)) {
      const rule = `A box has ${SIZE_LIST} cells, and at least two a side.`;
      return `The box ${excerpt(value)} is not supported. ${rule} Write rows × columns, as in "box: 3x2".`;
    }
    headers.box = { shape: { rows, columns }, line };
  }
  const known = RESERVED.get(key);
  if (known === undefined || value.toLowerCase() === known) return undefined;
  return `This version of Gridwise does not know the ${key} ${excerpt(value)}. It reads only "${key}: ${known}".`;
}
