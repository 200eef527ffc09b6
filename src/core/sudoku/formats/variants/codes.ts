// Tells the links, codes and JSON of variants apart, and hands each to its reader.
import type { Value } from '../../../formats/data';
import { LIMITS, pastLimit } from '../../../puzzle/problem';
import type { Span } from '../../../text/lines';
import type { SudokuFinding } from '../found';
import { findingOf, type Draft } from './draft';
import { parseJson, reject } from './fields';
import { isFPuzzles, readFPuzzles } from './fpuzzles';
import { readIss } from './iss';
import { COPY_AGAIN, unpack } from './packed';
import * as short from './short-codes';
import { isSudokuMaker, readSudokuMaker } from './sudokumaker';
import { isScl, readScf, readScl, unzipped } from './sudokupad';

/** Packed data does not say by its start which format it is in, so its keys decide. */
function readJson(json: unknown): Draft | undefined {
  if (isSudokuMaker(json)) return readSudokuMaker(json);
  if (isFPuzzles(json)) return readFPuzzles(json);
  return isScl(json) ? readScl(json) : undefined;
}

const percentDecoded = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

function readPacked(payload: string): Draft {
  const text = unpack(percentDecoded(payload));
  const json = parseJson(text) ?? unzipped(text) ?? reject(`Its data is damaged or cut off. ${COPY_AGAIN}`);
  return readJson(json) ?? reject('It holds no puzzle in a format that Gridwise knows.', 'unsupported');
}

/** A kind of text that holds a puzzle. */
interface Code {
  /** For messages. */
  readonly what: string;
  /** What it starts with. */
  readonly pattern: RegExp;
  readonly read: (match: readonly string[]) => Draft;
  /** Whether a match is one after all. */
  readonly holds?: (match: readonly string[]) => boolean;
}

/** A program that reads addresses may have turned each "+" into a space. */
const PAYLOAD = String.raw`((?:[\w+/=%-]+| (?!\S*(?::|\.\w+\/)|(?:[a-z]{3,8})?N4[IS]))*)`;
const parameter = (name: string) => String.raw`\?(?:[^\s&#?]{0,200}&(?:amp;)?){0,20}${name}=`;
const page = (host: string, name: string) => String.raw`${host}\/?[\w.]*${parameter(name)}`;
const SUDOKUPAD = String.raw`(?:sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app)\/(?:sudoku\/?)?(?:${parameter('puzzleid')})?`;

/** What may stand before and after a code in a sentence, in markup or in a table. */
const [BEFORE, AFTER] = [String.raw`(?<![^\s"'\x60“‘(<[\],;:|*])`, String.raw`(?![^\s"'\x60”’)>[\],;|*.!?])`];

const packed = (what: string, start: string): Code => ({
  what,
  pattern: new RegExp(start + PAYLOAD, 'g'),
  read: ([, payload]) => readPacked(payload),
});

/** The start of a string of Interactive Sudoku Solver. A row of a large grid may also start with a dot and a letter. */
export const ISS_START =
  /^\s*\.(?:~\s*(?:[Rr]\w[Cc]|\.|$)|[A-Z]\w*\s*~|(?:[A-Z][a-z]+[A-Z]\w+|Windoku|Or|And|End)\s*(?:\.|$))/;

export const ISS_NAME = 'string of Interactive Sudoku Solver';

const CODES: readonly Code[] = [
  packed('f-puzzles link', page(String.raw`f-puzzles\.com`, 'load')),
  packed('SudokuMaker link', page(String.raw`sudokumaker\.app`, 'puzzle')),
  packed('Sudoku Studio link', page(String.raw`sudokustudio\.net`, 'f')),
  // The id of a short link may start with the name of a format by chance.
  packed('SudokuPad link', String.raw`${SUDOKUPAD}(?:fpuzzles|fpuz|scl|ctc)(?=N4\w{6}|N4I|[\w+/%]{40})`),
  packed(
    'packed puzzle',
    String.raw`${BEFORE}(?:fpuzzles|fpuz|scl|ctc)?(?=N4[A-Z][\w+/%-]{3}[\w+/%= -]{20})(?:(?<=^\s*\w{0,8})|(?=N4Ig))`,
  ),
  {
    what: 'SudokuPad link',
    pattern: new RegExp(
      String.raw`(?:${SUDOKUPAD}|^\s*)scf((?:[\dA-Za-x]{14}|[\dA-Za-x]*(?:\*|%2[Aa]))[^\s?#"<>[\]|\x60]*)`,
      'g',
    ),
    read: ([, code]) => readScf(percentDecoded(code.replace(/^([^(]*)\)\W*$/, '$1'))),
  },
  {
    what: 'link of Interactive Sudoku Solver',
    pattern: new RegExp(
      String.raw`Interactive-Sudoku-Solver\/?[\w.]*${parameter('q')}([\w~.=%+-]+)|${parameter('q')}(\.(?:[A-Z]\w*)?(?:~|%7E)[\w~.=%+-]+)`,
      'gi',
    ),
    read: ([, known = '', other]) => readIss(percentDecoded((known || other).replaceAll('+', ' '))),
  },
  {
    what: ISS_NAME,
    pattern: new RegExp(
      String.raw`${BEFORE}(?:([\d.]{81}) {1,4})?((?:\.[A-Z][a-z]\w{1,20}){0,20}\.(?:~[Rr]|[A-Z]\w{0,20}~\w)(?:[\w~.=%-]+| +(?=\.[A-Z~]))*|(?=\.[A-Z])(?<=[\d.]{81} {1,4})(?:\.(?:Anti|Strict|Disjoint|Windoku)[A-Za-z]*)+)`,
      'g',
    ),
    read: ([, givens, text]) => readIss(text, givens),
  },
  {
    what: 'SudokuWiki link',
    pattern: new RegExp(
      String.raw`sudokuwiki\.org\/killersudoku\.(?:aspx|html?)${parameter('bd')}(?![A-Z]9B)((?:[\w,]|%2C)+)`,
      'gi',
    ),
    read: ([, data]) => short.readWikiKiller(percentDecoded(data)),
  },
  {
    what: 'killer code',
    pattern: /\b3x3:(\w*):k:([\w:]*)/g,
    read: ([, options, list]) => short.readLongKiller(options, list),
  },
  {
    what: 'killer code',
    pattern: /(?<![^\s:;"“‘(*|\]])(?=\S{0,80}[<^])[\w<>^`',.]{60,100}(?![^\s";)”’*|[!?])/g,
    // Markup and text have these signs too, but far fewer.
    holds: ([code]) => code.replace(/[^<>^v`']/g, '').length >= 12,
    read: ([code]) => short.readShortKiller(code.replace(/^[<`'](.{81})[>`'][.,]?$|^(.{81})[.,]$/, '$1$2')),
  },
  {
    what: 'SumoCue code',
    pattern: /\bSumoCueV1(D?)([=+][\w=+]*)/g,
    read: ([, diagonals, list]) => short.readSumoCue(diagonals !== '', list),
  },
  {
    what: 'jigsaw code',
    pattern: new RegExp(String.raw`${BEFORE}([\w.*-]{16,516})(?:[\s,;:|]{1,3}(\w{16,256}))?${AFTER}`, 'g'),
    holds: (match) => short.isRegionMap(...halvesOf(match)),
    read: (match) => short.readJigsawPair(...halvesOf(match)),
  },
];

function halvesOf([, first, second = '']: readonly string[]): [string, string] {
  // A dot or a star may be an empty cell, but is no label. So at the end it belongs to the sentence.
  const both = first.replace(/^\*\*(?=.*\*\*$)|[.*]+$/g, '');
  return second === '' ? [both.slice(0, both.length / 2), both.slice(both.length / 2)] : [first, second];
}

/** In a map of regions, labels stand beside their like. The digits of a puzzle or a solution hardly ever do. */
const MAP_SIGN = /([1-9a-z])\1\w{0,40}([1-9a-z])\2/i;

/** A mail program or a search engine may put an address into one of its own. A host may have capitals. */
const unwrapped = (text: string) =>
  text
    .replace(/=(https?%3A%2F%2F[^\s&]+)/gi, (_, address: string) => `= ${percentDecoded(address)} #`)
    .replace(/:\/\/[\w.-]+/g, (host) => host.toLowerCase());

/** The readers of the codes on a line, in their order. */
function codesIn(line: string) {
  // This spares most lines of a classic collection the patterns. A jigsaw code is the only one that has no other signs.
  if (!/[~<^?]|N4|scf|scl|ctc|fpuz|:k:|SumoCue/.test(line) && !MAP_SIGN.test(line)) return [];
  const text = unwrapped(line);
  const found = CODES.flatMap(({ what, pattern, read, holds }) =>
    [...text.matchAll(pattern)].filter((match) => holds?.(match) ?? true).map((match) => ({ what, read, match })),
  );
  // The text of a link may repeat its address.
  const distinct = new Map(found.map((code) => [code.match[0].trim().replace(/\)\W{0,3}$/, ''), code]));
  return [...distinct.values()].sort((a, b) => a.match.index - b.match.index);
}

export const hasVariantCode = (text: string): boolean => codesIn(text).length > 0;

/** The variants that a line holds as links or codes, or why they cannot be read. */
export const variantsOn = (text: string, place: Span): SudokuFinding[] =>
  codesIn(text).map(({ what, read, match }) => findingOf(what, place, () => read(match)));

/** The puzzle that an object of a JSON file is, if that is in the format of f-puzzles, SudokuMaker or SudokuPad. */
export function variantInJson(object: Value, members: readonly Value[]): SudokuFinding | undefined {
  const valueOf = (key: string) => members.find(({ name }) => name === key)?.text;
  const hasObjects = (key: string) => /^\[\s*\[\s*\{/.test(valueOf(key) ?? '');
  const isLikely =
    (valueOf('size') !== undefined && hasObjects('grid')) ||
    (valueOf('format version') !== undefined && valueOf('puzzle')?.startsWith('{') === true) ||
    (valueOf('regions') !== undefined && hasObjects('cells'));
  if (!isLikely) return undefined;
  if (object.text.length > LIMITS.puzzle) {
    return findingOf('JSON', object, () => reject(pastLimit('puzzle'), 'too-large'));
  }
  const json = parseJson(object.text);
  const name = isSudokuMaker(json) ? 'SudokuMaker' : isFPuzzles(json) ? 'f-puzzles' : isScl(json) && 'SudokuPad';
  const read = () =>
    readJson(json) ?? reject('It is not plain JSON. Look for a comment, a bare word or an extra comma.');
  return name || json === undefined ? findingOf(name ? `puzzle of ${name}` : 'puzzle', object, read) : undefined;
}
