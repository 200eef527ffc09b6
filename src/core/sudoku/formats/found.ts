import { assuming, assumption, type Finding, type Found } from '../../formats/reader';
import type { Reading } from '../../puzzle/kind';
import type { Span, TextLine } from '../../text/lines';
import { excerpt } from '../../text/wording';
import { conflictsAt, EMPTY, given, sudokuOf, type Sudoku } from '../board';
import { symbolOf } from '../digits';
import { assembleGrid, assembleLine, isArea, tokensOf, zeroAsValue, type Assembled } from '../file/assemble';
import { isKnownHeader, readHeaders, type HeaderLine, type Headers } from '../file/headers';
import type { SudokuFile } from '../file/read';
import { plainCells, readTokens, type Row, type Token } from '../file/tokens';
import { usualBox } from '../geometry';
import { variantRuleIn } from '../variant-names';

export interface FoundSudoku extends Found {
  readonly puzzle: Sudoku;
  readonly layout: SudokuFile;
}

export type SudokuFinding = FoundSudoku | Exclude<Finding, Found>;

/** The same finding with more known of its puzzle. */
export function amended(found: FoundSudoku, changes: Partial<Sudoku>, rating = found.rating): FoundSudoku {
  const puzzle = { ...found.puzzle, ...changes };
  return { ...found, puzzle, rating, layout: { ...found.layout, puzzle } };
}

/** Where a puzzle starts, or its first problem. */
export const startOf = (finding: SudokuFinding): number => (finding.ok ? finding : finding.problems[0]).span.start;

export const isFull = ({ cells }: Sudoku): boolean => cells.every(({ digit }) => digit !== 0);

/** A mistake makes a digit or two repeat. A grid in which more than this `share` of them do is other data. */
export function hasManyRepeats(puzzle: Sudoku, share = 2 / 3): boolean {
  let [filled, repeats] = [0, 0];
  for (const [cell, { digit }] of puzzle.cells.entries()) {
    if (digit !== 0) filled++;
    if (digit !== 0 && conflictsAt(puzzle, cell).length > 0) repeats++;
    // That settles it for a collection, which is spared the rest.
    if (filled === 8 && repeats === 0) return false;
  }
  return repeats >= 4 && repeats > share * filled;
}

const RULE_WORD =
  /killer|cage|jigsaw|diagonal|windoku|hyper|knight|king'?s move|anti-?king|consecutive|thermo|kropki|\bxv?\b|renban|whisper|(?:sandwich|arrow|skyscraper|irregular|disjoint|palindrome) s[ud]/i;

/** A title such as "Killer" may state a rule, or only be a name. `where` says what the words are. */
export function withRuleRemark<Some extends Found>(found: Some, words = '', where = 'title'): Some {
  const rule = RULE_WORD.test(words) ? variantRuleIn(words) : undefined;
  if (!rule || 'constraints' in found.puzzle || found.warnings?.some(({ message }) => message.includes(rule))) {
    return found;
  }
  return assuming(found, `The ${where} suggests ${rule}, but the puzzle is read as a classic Sudoku.`);
}

/** A longer text is a collection or an article, whose words may be about any puzzle. */
const LONGEST_POST = 20_000;
const SAYS_NO_RULE = /^\s*(?:#|(?:title|author|by|source|copyright):)|:\/\/|symmetr|[:=]\s*(?:false|no|off|0)\s*$/i;

/** The findings of a text. If it has one puzzle, the words anywhere around it may state a rule. */
export function withRulesOfText(findings: Iterable<Finding>, text: string): Iterable<Finding> {
  if (text.length > LONGEST_POST || !RULE_WORD.test(text)) return findings;
  const all = [...findings];
  if (all.filter(({ ok }) => ok).length !== 1) return all;
  const line = text
    .split(/[\r\n]|<[^<>]*>/)
    .find((words) => RULE_WORD.test(words) && !SAYS_NO_RULE.test(words) && variantRuleIn(words));
  return all.map((finding) => (finding.ok ? withRuleRemark(finding, line, 'text') : finding));
}

/** As `Found.extras`. */
export const unknownHeaders = (lines: readonly HeaderLine[]): string[] => [
  ...new Set(lines.filter((line) => !isKnownHeader(line)).map(({ key }) => `the header ${excerpt(`${key}:`)}`)),
];

export const NO_HEADERS = readHeaders([]);

export function findLine(line: Row, headers: Headers): SudokuFinding {
  const alphabet = isArea(line.tokens.length) ? alphabetOf(line.tokens, Math.sqrt(line.tokens.length)) : undefined;
  return findingOf(assembleLine(alphabet ? translated(line, alphabet) : line, headers), alphabet);
}

const USUAL_BOX = usualBox(9);

/** One getter serves all lines. One of its own for each would keep every puzzle in memory until a full collection of garbage. */
const TOKENS_OF_LINE = {
  enumerable: true,
  get(this: { line: string; span: Span }) {
    return readTokens(this.line, this.span.start).tokens;
  },
};

/**
 * What `findLine` gives for a line of just 81 digits and dots, or nothing for any other. Large collections are written so,
 * and to make a token for each cell would take most of their reading. So the tokens are made only if a problem needs a place.
 */
export function findPlainLine({ start, end, text }: TextLine, headers: Headers): FoundSudoku | undefined {
  if (text.length !== 81 || headers.size !== undefined || headers.box || /[^\d.]/.test(text)) return undefined;
  const span = { start, end };
  const puzzle = { ...sudokuOf(USUAL_BOX, plainCells(text)), ...headers.credits };
  const rest = { text: '', span, puzzle, line: text, headers: [], rows: [], rules: [] };
  const layout = Object.defineProperty(rest, 'tokens', TOKENS_OF_LINE) as typeof rest & SudokuFile;
  return { ok: true, kind: 'sudoku', puzzle, span, layout, rating: headers.rating, warnings: undefined };
}

export function findGrid(rows: readonly Row[], size: number, headers: Headers): SudokuFinding {
  const tokens = tokensOf(rows);
  const alphabet = tokens.length === size * size ? alphabetOf(tokens, size) : undefined;
  return findingOf(
    assembleGrid(alphabet ? rows.map((row) => translated(row, alphabet)) : rows, size, headers),
    alphabet,
  );
}

function findingOf(reading: Reading<Assembled>, alphabet?: Alphabet): SudokuFinding {
  if (!reading.ok) return reading;
  const { span, puzzle, tokens, rating } = reading.file;
  const layout = { text: '', span, puzzle, tokens, headers: [], rows: [], rules: [] };
  const warnings = alphabet?.remark === undefined ? undefined : [assumption(span, alphabet.remark)];
  return { ok: true, kind: 'sudoku', puzzle, span, layout, rating, warnings };
}

/** Another way to write the values than 1 to 9 and then letters. */
interface Alphabet {
  /** 0 for an empty cell. */
  digitOf(token: Token): number;
  readonly remark?: string;
}

const translated = (row: Row, alphabet: Alphabet): Row => ({
  ...row,
  tokens: row.tokens.map((token) =>
    token.cell.given || token.cell === EMPTY ? { ...token, cell: given(alphabet.digitOf(token)) } : token,
  ),
});

const isZero = ({ cell, text }: Token) => cell === EMPTY && text.startsWith('0');
const isNull = ({ cell, text }: Token) => cell === EMPTY && text.length > 1 && /^(?:n|-1)/i.test(text);
const [A, O] = [10, 24];

function alphabetOf(tokens: readonly Token[], size: number): Alphabet | undefined {
  const hasZeroAndNull = tokens.some(isNull) && tokens.some(isZero);
  const countsFromZero = hasZeroAndNull ? tokens.every(({ cell }) => cell.digit < size) : zeroAsValue(tokens, size);
  if (countsFromZero && neverRepeats(tokens, size, isZero)) {
    return {
      digitOf: (token) => (token.cell.given || isZero(token) ? token.cell.digit + 1 : 0),
      remark: `The values of this grid count from 0. Each is shown as the next, from 1 to ${symbolOf(size)}.`,
    };
  }
  if (hasZeroAndNull) {
    return {
      digitOf: ({ cell }) => cell.digit,
      remark: 'This grid has 0 beside another mark. Both are read as empty cells.',
    };
  }
  if (tokens.every(({ cell }) => cell.digit <= size)) return undefined;
  const values = tokens.filter(({ cell }) => cell.digit !== 0);
  const isO = ({ cell }: Token) => cell.digit === O;
  if (values.filter(isO).length > size) return { digitOf: (token) => (isO(token) ? 0 : token.cell.digit) };
  if (size === 16 && values.every(({ text }) => /^[a-p]$/i.test(text))) {
    return {
      digitOf: ({ cell }) => (cell.given ? cell.digit - A + 1 : 0),
      remark: 'The letters A to P of this grid are shown as 1 to G.',
    };
  }
  return undefined;
}

/** A value is at most once in each row and column, and a mark for empty cells is not. */
function neverRepeats(tokens: readonly Token[], size: number, isSymbol: (token: Token) => boolean): boolean {
  const cells = tokens.flatMap((token, cell) => (isSymbol(token) ? cell : []));
  const areApart = (lineOf: (cell: number) => number) => new Set(cells.map(lineOf)).size === cells.length;
  return areApart((cell) => cell % size) && areApart((cell) => Math.floor(cell / size));
}
