// The links and game IDs in which other programs pack a Sudoku.
import { linksIn, numbersOf, puzzLinkOf, type Link } from '../../formats/links';
import { attempt, refuse } from '../../formats/reader';
import type { Span } from '../../text/lines';
import { excerpt } from '../../text/wording';
import { isSingle, lowest } from '../../value-set';
import { EMPTY, entry, given, type Cell } from '../board';
import { isSide } from '../file/assemble';
import { usualBox, type BoxShape } from '../geometry';
import { unsupportedRuleText, variantRuleIn } from '../variant-names';
import { amended, findLine, NO_HEADERS, type SudokuFinding } from './found';
import { BOTH_DIAGONALS } from './variants/clues';
import { findingOf } from './variants/draft';
import { readSolo } from './variants/short-codes';

const refuseRule = (place: Span, rule: string): never => refuse(place, unsupportedRuleText(rule), 'unsupported');

function foundOf(cells: readonly Cell[], box: BoxShape, { start, end }: Span): SudokuFinding {
  const tokens = cells.map((cell) => ({ start, end, cell, text: cell.digit === 0 ? '.' : String(cell.digit) }));
  const found = findLine({ start, end, afterGap: false, tokens }, { ...NO_HEADERS, size: box.rows * box.columns });
  return found.ok ? amended(found, { box }) : found;
}

/** Solo's parameters, and then its cells or a seed. */
const SOLO_ID =
  /(?<![\w.])(?:([2-8])x([2-8])|(\d\d?)(?=j))((?:[jxk]|[rm][248]|md\d?|a|d[tbiaeu])*)(?::(\w+(?:,\w*)+|\w{3,}(?![\w/]|\.[\w./]))|#(\d+)(?!\S))/;

/** It is the ID of a jigsaw, a killer or an X Sudoku. */
export const isSoloVariant = (text: string): boolean => /[jxk]/.test(SOLO_ID.exec(text)?.[4] ?? '');

function soloFinding(match: readonly (string | undefined)[], place: Span): SudokuFinding {
  const [, rows, columns = 1, side, flags = '', description = '', seed] = match;
  if (seed) {
    refuse(
      place,
      'This is a random seed, which holds no givens. Open it in Solo, and copy the ID from Game > Specific.',
      'unsupported',
    );
  }
  return findingOf('Solo ID', place, () => readSolo(Number(rows ?? side), Number(columns), flags, description));
}

/** SudokuWiki's "version B": a letter for the type, the size, "B", and two characters a cell. */
const PACKED = /\b([A-Z])9B([\da-z]{20,})/;
const PACKED_RULES: Partial<Record<string, string>> = {
  J: 'jigsaw regions',
  W: 'extra regions',
  C: 'coloured regions',
  L: 'killer cages',
  M: 'killer cages',
};

/** 1 to 9 are givens and 10 to 18 entries. Above that, each bit is a candidate. */
function packedCell(pair: string): Cell | undefined {
  const code = parseInt(pair, 36);
  if (code <= 18) return code <= 9 ? given(code) : entry(code - 9);
  return code - 18 < 2 ** 9 ? { ...EMPTY, candidates: (code - 18) << 1 } : undefined;
}

/** The form of 2023, in which the lowest bit marks a given and the others are digits. */
function olderPackedCell(pair: string): Cell | undefined {
  const code = /^[\da-v]+$/.test(pair) ? parseInt(pair, 32) : 1;
  const digits = code & ~1;
  if (code !== digits) return digits !== 0 && isSingle(digits) ? given(lowest(digits)) : undefined;
  return digits === 0 ? EMPTY : isSingle(digits) ? entry(lowest(digits)) : { ...EMPTY, candidates: digits };
}

function refuseLength({ length }: string, wanted: number, place: Span): never {
  const counts = `This SudokuWiki link has ${length} characters for its cells, and it needs ${wanted}.`;
  if (length < wanted) refuse(place, `${counts} It is cut off before its end.`, 'cut-short');
  refuse(place, counts);
}

function readPacked(data: string, cellOf: typeof packedCell, place: Span): SudokuFinding {
  if (data.length !== 162) refuseLength(data, 162, place);
  const cells = (data.match(/../g) ?? []).map(
    (pair) => cellOf(pair) ?? refuse(place, `${excerpt(pair)} is not a cell of a SudokuWiki link.`),
  );
  return foundOf(cells, usualBox(9), place);
}

/** In any of SudokuWiki's forms. */
function readWikiCells(data: string, place: Span): SudokuFinding {
  const packed = PACKED.exec(data);
  if (packed) return readPacked(packed[2], packedCell, place);
  if (/[a-v]/.test(data) || data.length > 100) return readPacked(data, olderPackedCell, place);
  const digits = /^[\d.]{81}(?=\.?$)/.exec(data)?.[0].replaceAll('.', '0');
  if (!digits) refuseLength(data, 81, place);
  return foundOf(digits.split('').map(Number).map(given), usualBox(9), place);
}

const withDiagonals = (hasThem: boolean, finding: SudokuFinding): SudokuFinding =>
  hasThem && finding.ok ? amended(finding, { constraints: [BOTH_DIAGONALS] }) : finding;

const WIKI_PAGE = /\bsudokuwiki\.org\/(\w+)\.\w+\?(?:.*[&;])?bd=([\w.]*)/i;
const WIKI_RULES = [
  [/colou?r/i, 'coloured regions'],
  [/str8ts/i, 'the rules of another puzzle'],
] as const;

/** Gives nothing for a link that has no packed puzzle. It may still hold a plain line of cells. */
function readLink(link: Link, place: Span): SudokuFinding | undefined {
  const puzzLink = puzzLinkOf(link);
  const size = Number(puzzLink?.width);
  if (puzzLink?.type === 'sudoku' && isSide(size) && puzzLink.height === puzzLink.width) {
    return foundOf(numbersOf(puzzLink, size * size, place).map(given), usualBox(size), place);
  }
  const [, page = '', cells = ''] = WIKI_PAGE.exec(link.host + link.rest) ?? [];
  if (/sudoku_?x$/i.test(page)) return withDiagonals(true, readWikiCells(cells, place));
  // The name of a page may join its words, as in "killerjigsaw" or "Print_Jigsaw".
  const words = link.rest.replace(/[\w.+]{40,}|\w+=(?:0|false|no)\b|_/g, ' ').replace(/killer|jigsaw/gi, ' $& ');
  const otherPage = WIKI_RULES.find(([name]) => name.test(page))?.[1];
  const rule = /[\w.]{81}/.test(link.rest) ? (variantRuleIn(words) ?? otherPage) : undefined;
  if (rule) refuseRule(place, rule);
  const older = /[?&]bd=(?=\d*[a-v])([\da-z]{100,})/.exec(link.rest);
  return older ? readPacked(older[1], olderPackedCell, place) : undefined;
}

/** The puzzles that a line holds in a packed form, or why they cannot be read. */
export function codesOn(text: string, place: Span): SudokuFinding[] {
  if (!/[:#/B]/.test(text)) return [];
  const links = linksIn(text);
  return (links.length > 0 ? links : [undefined]).flatMap((link) => {
    const finding = attempt(() => {
      const [packed, solo] = [PACKED, SOLO_ID].map((pattern) => pattern.exec(link?.rest ?? text));
      if (packed && !'SX'.includes(packed[1])) {
        refuseRule(place, PACKED_RULES[packed[1]] ?? 'the rules of another puzzle');
      }
      const linked = link && readLink(link, place);
      if (linked) return linked;
      if (packed) return withDiagonals(packed[1] === 'X', readPacked(packed[2], packedCell, place));
      // A label such as "3x3:" may also stand before a word, or before a plain line of cells.
      const isSolo =
        solo &&
        (solo[4] !== '' || !/^(?:[\dx_]+|[a-y]+|.*[A-Z].*)$/.test(solo.at(5) ?? '-')) &&
        (!link || link.rest.includes('solo'));
      return isSolo ? soloFinding(solo, place) : undefined;
    });
    return finding ?? [];
  });
}
