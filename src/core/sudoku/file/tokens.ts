import { range } from '../../lists';
import { syntaxError, type Problem } from '../../puzzle/problem';
import type { Span } from '../../text/lines';
import { excerpt } from '../../text/wording';
import { only, type ValueSet } from '../../value-set';
import { EMPTY, entry, given, type Cell } from '../board';
import { digitOf, symbolOf, symbolsOf } from '../digits';

/** One cell of a row, and where it is written. */
export interface Token extends Span {
  readonly cell: Cell;
  readonly text: string;
}

/** A run of numerals is one lexeme, since only the whole row shows whether "12" is one value or two. */
const LEXEME = /\+?\d+|\+?[a-p]|\[[^[\]()]*\](?:\([^[\]()]*\))?|\([^[\]()]*\)|[^\s|!│┃║]/giu;
const PLAIN_RUN = /^[\d.]{3,}$/;
const PLAIN_SPACED = /^[ |]*(?:[\d.][ |]+){3,}[\d.]?$/;
/** By the code of "." or a digit. */
const PLAIN_CELLS = range(128).map((code) => given(digitOf(String.fromCharCode(code))));
export const BAR = /[|!│┃║]/;
const EMPTY_MARK = /^(?:0+|[._*?x·-])$/i;
const LARGEST_VALUE = 25;
/** Far more than a 25×25 on one line needs. */
const LONGEST_LINE = 100_000;

/** The cells of a line, up to the first thing that is no cell. */
export interface Cells {
  readonly tokens: readonly Token[];
  readonly problem?: Problem;
}

export interface Row extends Cells, Span {
  /** An empty line stands between this one and the last. */
  readonly afterGap: boolean;
}

/** Reads the cells of a row whose text starts at `offset`. */
export function readTokens(text: string, offset: number): Cells {
  if (text.length > LONGEST_LINE) {
    const message = `This line has ${text.length} characters, which is too long for a Sudoku.`;
    return { tokens: [], problem: syntaxError({ start: offset, end: offset + text.length }, message) };
  }
  // Collections hold their puzzles like this, by the ten thousand, and it needs no lexing.
  if (PLAIN_RUN.test(text) || PLAIN_SPACED.test(text)) return { tokens: plainTokens(text, offset) };
  const lexemes = Array.from(text.matchAll(LEXEME), ({ 0: text, index }) => ({ text, start: offset + index }));
  const tokens: Token[] = [];
  for (const { text, start } of areSpacedNumbers(lexemes) ? lexemes : lexemes.flatMap(splitNumerals)) {
    const end = start + text.length;
    const cell = readCell(text);
    if (typeof cell === 'string') return { tokens, problem: syntaxError({ start, end }, cell) };
    tokens.push({ start, end, cell, text });
  }
  return { tokens };
}

function plainTokens(text: string, offset: number): Token[] {
  const tokens: Token[] = [];
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === ' ' || char === '|') continue;
    const cell = PLAIN_CELLS[text.charCodeAt(index)];
    tokens.push({ start: offset + index, end: offset + index + 1, cell, text: char });
  }
  return tokens;
}

/** The cells of a text that has only digits and dots. */
export function plainCells(text: string): Cell[] {
  const cells = Array<Cell>(text.length);
  for (let index = 0; index < text.length; index++) cells[index] = PLAIN_CELLS[text.charCodeAt(index)];
  return cells;
}

interface Lexeme {
  readonly text: string;
  readonly start: number;
}

/** True of "10 11 . 3", and not of the boxes of a small grid, "12 34". */
function areSpacedNumbers(lexemes: readonly Lexeme[]): boolean {
  const touches = (lexeme: Lexeme, index: number) => lexemes.at(index + 1)?.start === lexeme.start + lexeme.text.length;
  if (lexemes.some(touches) || lexemes.some(({ text }) => /^\+?\d{3}/.test(text))) return false;
  return lexemes.length > 8 || lexemes.some(({ text }) => !/^\+?\d\d$/.test(text));
}

function splitNumerals(lexeme: Lexeme): Lexeme | Lexeme[] {
  if (!/^\+?\d\d/.test(lexeme.text)) return lexeme;
  return Array.from(lexeme.text.matchAll(/\+?\d/g), ({ 0: text, index }) => ({ text, start: lexeme.start + index }));
}

/** The value of "7", "12" or "C"; otherwise 0. */
function readValue(text: string): number {
  if (!/^\d+$/.test(text)) return digitOf(text);
  return Number(text) <= LARGEST_VALUE ? Number(text) : 0;
}

/** The cell, or a sentence on why the text is none. */
export function readCell(text: string): Cell | string {
  if (EMPTY_MARK.test(text)) return EMPTY;
  if (text === '[' || text === '(') return `This "${text}" is not closed with "${text === '[' ? ']' : ')'}".`;
  if (/^[[(].*[\])]$/.test(text)) return readLists(text);
  if (text.startsWith('+')) {
    const digit = readValue(text.slice(1));
    return digit ? entry(digit) : 'A "+" marks an entry, and needs a value straight after it, as in "+5".';
  }
  const digit = readValue(text);
  return digit ? given(digit) : `${quoted(text)} is not a cell. Write a value, or "." for an empty cell.`;
}

function readLists(text: string): Cell | string {
  const lists: { candidates?: ValueSet; notes?: ValueSet } = {};
  for (const [, bracket, content] of text.matchAll(/([[(])([^\])]*)/g)) {
    const words = content.trim().split(/[\s,]+/);
    let digits = 0;
    for (const word of words.length > 1 ? words : words[0]) {
      const digit = readValue(word);
      if (digit === 0) return `${quoted(word)} in ${excerpt(text).slice(1, -1)} is not a value.`;
      digits |= only(digit);
    }
    lists[bracket === '[' ? 'candidates' : 'notes'] = digits;
  }
  return { ...EMPTY, ...lists };
}

/** A character that would not show is named by its code. */
function quoted(text: string): string {
  const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
  return /^\p{C}$/u.test(text) ? `The character U+${code}` : excerpt(text);
}

/** How a file writes its cells. Edits keep to it. */
export interface Spelling {
  readonly empty: string;
  /** Values above 9 are written as numbers, not letters. */
  readonly numbers: boolean;
}

export const USUAL_SPELLING: Spelling = { empty: '.', numbers: false };

export function spell({ digit, given, candidates, notes }: Cell, spelling: Spelling): string {
  if (digit !== 0) return (given ? '' : '+') + (spelling.numbers ? String(digit) : symbolOf(digit));
  const written = candidates === undefined ? '' : `[${symbolsOf(candidates).join('')}]`;
  const noted = notes === 0 ? '' : `(${symbolsOf(notes).join('')})`;
  return written + noted || spelling.empty;
}
