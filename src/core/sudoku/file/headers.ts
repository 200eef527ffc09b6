import type { CREDITS } from '../../puzzle/grid';
import { MOST_PROBLEMS, syntaxError, type Problem } from '../../puzzle/problem';
import type { Span, TextLine } from '../../text/lines';
import { excerpt, listed } from '../../text/wording';
import { isConstraintType, MODULES } from '../constraints';
import { ALL_SIZES, LARGEST_VARIANT, SIZES, type BoxShape } from '../geometry';
import { CELL_NAME, variantRuleOf } from '../variant-names';
import { keysLike } from './misspelling';

/** A `key: value` line. The span is that of both, and the value ends it. */
export interface HeaderLine extends Span {
  readonly type: 'header';
  /** In lower case. */
  readonly key: string;
  readonly value: string;
  readonly line: TextLine;
}

const HEADER = /^([a-z][\w-]*)\s*:(.*)$/is;
/** A variant's clue that is written more freely, as in "Cage 7: r1c1 r1c2" or "white dot r1c1 r1c2". */
const CLUE = /^([a-z]{1,20}(?:[ -][a-z]{2,20}\b)?)[\s:=]*(.*)$/is;

export function headerAt(line: TextLine): HeaderLine | undefined {
  const content = line.text.trim();
  const clue = CELL_NAME.test(content) ? CLUE.exec(content) : null;
  const match = HEADER.exec(content) ?? (clue && variantRuleOf(clue[1], clue[2]) ? clue : null);
  if (!match) return undefined;
  const start = line.end - line.text.trimStart().length;
  const [key, value] = [match[1].toLowerCase(), match[2].trim()];
  return { type: 'header', start, end: start + content.length, key, value, line };
}

export type Credits = Partial<Record<'title' | (typeof CREDITS)[number], string>>;

/** What the header lines of a puzzle say. */
export interface Headers {
  /** The lines were read as format 2, which has clues and more sizes. */
  readonly isFormat2?: boolean;
  readonly credits: Credits;
  /** How hard the file says that the puzzle is. */
  rating?: string;
  size?: number;
  box?: { readonly shape: BoxShape; readonly line: HeaderLine };
  readonly problems: Problem[];
}

/** Adds a line to the headers, or says what is wrong with it. It is called for each line with its key, in order. */
type KeyReader = (headers: Headers, line: HeaderLine) => string | undefined;

/** The headers that name a puzzle and its makers, in the order in which they are written. */
export const CREDIT_HEADERS = new Map<string, keyof Credits>([
  ['title', 'title'],
  ['author', 'by'],
  ['copyright', 'copyright'],
  ['license', 'license'],
  ['source', 'catalogue'],
]);

export const ANNOTATION_KEYS = ['colour', 'color', 'hidden', 'struck'];

/** Every key that has a meaning. A line with another is kept as it is, unless it is a rule of a variant. */
const KEYS = new Map<string, KeyReader>([
  ...Array.from(CREDIT_HEADERS, ([key, credit]) => [key, readCredit(credit)] as const),
  ['by', readCredit('by')],
  ['licence', readCredit('license')],
  ['rating', readRating],
  ['level', readRating],
  ['difficulty', readRating],
  ['size', readSize],
  ['box', readBox],
  // These are read with the grid, whose size they depend on.
  ...ANNOTATION_KEYS.map((key) => [key, () => undefined] as const),
  ['variant', readVariant],
  ['format', readFormat],
]);

export const isKnownHeader = (line: HeaderLine): boolean => KEYS.has(line.key) || ruleOf(line) !== undefined;

/** A line that only format 2 gives a meaning. */
export const isRuleKey = (key: string): boolean => isConstraintType(key) || key === 'rules' || key === 'solution';

export const statesFormat2 = ({ key, value }: HeaderLine): boolean => key === 'format' && value === '2';

/** The rule of a variant that a line of format 1 seems to state. Any key was allowed there, so its value counts too. */
function ruleOf({ key, value }: HeaderLine): string | undefined {
  const isClue =
    key === 'boxes'
      ? /^no$/i.test(value)
      : CELL_NAME.test(value) || /^yes$|^\d[\d ]*(?:any-dot)?$|^-?[\d.]+,/i.test(value);
  return variantRuleOf(key, value) ?? (isConstraintType(key) && isClue ? `the rule "${key}"` : undefined);
}

/** Only a caller that goes on to read the clues may ask for format 2. For any other, that format is an error. */
export function readHeaders(lines: readonly HeaderLine[], isFormat2 = false): Headers {
  const headers: Headers = { isFormat2, credits: {}, problems: [] };
  const rules = new Set<string>();
  for (const line of lines) {
    const read = KEYS.get(line.key);
    const fault = read ? read(headers, line) : isFormat2 ? unknownKey(line) : undefined;
    if (fault) headers.problems.push(syntaxError(line, fault, 'header'));
    const rule = read || isFormat2 ? undefined : ruleOf(line);
    if (rule && !rules.has(rule)) {
      const wayOut = 'To read its clues, start the file with the line "format: 2", and write one clue on each line.';
      headers.problems.push(syntaxError(line, `This Sudoku has ${rule}. ${wayOut}`, 'unsupported'));
    }
    if (rule) rules.add(rule);
    if (headers.problems.length === MOST_PROBLEMS) break;
  }
  const misfit = headers.size === undefined ? undefined : boxMisfit(headers, headers.size);
  if (misfit) headers.problems.push(misfit);
  return headers;
}

/** A misspelt clue must not be skipped. The line of words that has no key at all has the key "". */
function unknownKey({ key, value }: HeaderLine): string | undefined {
  if (isRuleKey(key)) return undefined;
  const written = key || /^([a-z ]{1,30}?) *:/i.exec(value)?.[1].toLowerCase();
  if (!written) return `${excerpt(value)} is not a row of the grid or a "key: value" line. Start a comment with "#".`;
  const near = keysLike(written, [...Object.keys(MODULES), 'rules', 'solution', ...KEYS.keys()]).map(
    (each) => `"${each}:"`,
  );
  const wayOut =
    near.length > 0
      ? `Did you mean ${listed(near, 'or')}?`
      : 'Write a rule that Gridwise does not know as "other-rule:", and start a comment with "#".';
  return `Format 2 has no key ${excerpt(written)}. ${wayOut}`;
}

function readFormat({ isFormat2 }: Headers, line: HeaderLine): string | undefined {
  if (line.value === '1') return undefined;
  if (!statesFormat2(line)) {
    return `This version of Gridwise does not know the format ${excerpt(line.value)}. It reads the formats 1 and 2.`;
  }
  return isFormat2
    ? undefined
    : 'A puzzle with "format: 2" cannot be read among other text. Put it in a file of its own.';
}

function readCredit(credit: keyof Credits): KeyReader {
  return ({ credits }, { value }): undefined => {
    if (value !== '') credits[credit] ??= value;
  };
}

function readRating(headers: Headers, { value }: HeaderLine): undefined {
  if (value !== '') headers.rating ??= value;
}

export const sizesOf = ({ isFormat2 }: Headers): readonly number[] => (isFormat2 ? ALL_SIZES : SIZES);

export const SIZE_LIST = listed(SIZES.map(String), 'or');

export const sizeList = ({ isFormat2 }: Headers): string => (isFormat2 ? `4 to ${LARGEST_VARIANT}` : SIZE_LIST);

function readSize(headers: Headers, { value }: HeaderLine): string | undefined {
  if (headers.size) return '"size:" is stated twice. Keep one.';
  const size = Number(/^(\d+)(?:\s*[x×]\s*\1)?$/i.exec(value)?.[1]);
  if (!sizesOf(headers).includes(size)) {
    return `The size ${excerpt(value)} is not supported. A Sudoku has ${sizeList(headers)} cells a side.`;
  }
  headers.size = size;
  return undefined;
}

function readBox(headers: Headers, line: HeaderLine): string | undefined {
  if (headers.box) return '"box:" is stated twice. Keep one.';
  const [, rows = 0, columns = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(line.value)?.map(Number) ?? [];
  if (rows < 2 || columns < 2 || !sizesOf(headers).includes(rows * columns)) {
    const rule = `A box has ${sizeList(headers)} cells, and at least two a side.`;
    return `The box ${excerpt(line.value)} is not supported. ${rule} Write rows × columns, as in "box: 3x2".`;
  }
  headers.box = { shape: { rows, columns }, line };
  return undefined;
}

/** With any other value, reading on would risk solving another puzzle than the one that was meant. */
function readVariant({ isFormat2 }: Headers, { value }: HeaderLine): string | undefined {
  if (value.toLowerCase() === 'classic') return undefined;
  const wayOut = isFormat2 ? 'Remove this line' : 'Write "format: 2" instead';
  return `The name ${excerpt(value)} does not give the rules of a variant. ${wayOut}, and write a line for each clue.`;
}

export function boxMisfit({ box }: Headers, size: number): Problem | undefined {
  if (!box || box.shape.rows * box.shape.columns === size) return undefined;
  const message = `A box of ${box.line.value} does not fit this grid, whose boxes have ${size} cells.`;
  return syntaxError(box.line, message, 'header');
}
