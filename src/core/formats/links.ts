import type { Span } from '../text/lines';
import { excerpt, numeral } from '../text/wording';
import { refuse, unsupported } from './reader';

/** Node and browsers both have this class, and core has the types of neither. */
declare const URL: {
  canParse(text: string): boolean;
  new (text: string): Record<'hostname' | 'pathname' | 'search' | 'hash', string>;
};

/** A web address within a line. It is only ever read, never opened. */
export interface Link {
  readonly host: string;
  /** All that follows the host, with escaped signs put back. */
  readonly rest: string;
}

const ADDRESS =
  /\b(?:https?:\/\/|www\.|(?=puzz\.link\/|pzv\.jp\/|sudoku(?:wiki\.org|pad\.app|maker\.app)\/|(?:f-puzzles|tinyurl)\.com\/))[^\s<>"'\])]+/gi;

/** The links of a line. The text of a link may repeat its address, and that counts once. */
export function linksIn(text: string): Link[] {
  const addresses = new Set(text.match(ADDRESS)?.map((address) => address.replace(/^(?!https?:)/i, 'https://')));
  return [...addresses]
    .filter((address) => URL.canParse(address))
    .map((address) => {
      const { hostname, pathname, search, hash } = new URL(address);
      const rest = (pathname + search + hash).replace(/%[2-7][\da-f]/gi, decodeURIComponent);
      return { host: hostname.replace(/^www\./, ''), rest };
    });
}

/** Whether a line is one address and nothing else. */
export const isBareLink = (text: string): boolean => /^\S+$/.test(text) && text.search(ADDRESS) === 0;

/** A puzzle of puzz.link, or of another site that runs its player. */
export interface PuzzLink {
  readonly type: string;
  readonly width: string;
  readonly height: string;
  readonly data: string;
}

export function puzzLinkOf({ rest }: Link): PuzzLink | undefined {
  const match = /\/p(?:\.html)?\?([a-z-]+)(?:_edit|_play)?\/(?:[a-z][\w:]*\/){0,2}(\d+)\/(\d+)(?:\/([^&#/]*))?/.exec(
    rest,
  );
  return match ? { type: match[1], width: match[2], height: match[3], data: match.at(4) ?? '' } : undefined;
}

/** Its `count` places, with 0 where one has no number. A number is hexadecimal, and `g` to `z` skip 1 to 20 places. */
export function numbersOf({ data }: PuzzLink, count: number, place: Span): number[] {
  const numbers: number[] = [];
  for (const [word] of data.matchAll(/-[\da-f]{2}|./gs)) {
    if (numbers.length >= count && /[.,;:!?]/.test(word)) return numbers.slice(0, count);
    if (word === '.') unsupported(place, 'This puzz.link address has a hidden number. Hidden numbers');
    if (/^[g-z]$/.test(word)) numbers.push(...Array<number>(parseInt(word, 36) - 15).fill(0));
    else if (/^-?[\da-f]+$/.test(word)) numbers.push(Math.abs(parseInt(word, 16)));
    else refuse(place, `${excerpt(word)} has no place in a puzz.link address.`);
    if (numbers.length > count) refuse(place, 'This puzz.link address is too long for its size.');
  }
  return numbers.length === count ? numbers : refuse(place, 'This puzz.link address is cut short.', 'cut-short');
}

/** The most that puzz.link reads in the margin of a grid. */
export const LARGEST_PUZZ_NUMBER = 255;

/** The data that `numbersOf` reads as these numbers. */
export function dataOf(numbers: readonly number[]): string {
  const words = numbers.map((number) => (number === 0 ? ' ' : (number > 15 ? '-' : '') + number.toString(16)));
  return words.join('').replace(/ {1,20}/g, ({ length }) => (15 + length).toString(36));
}

/** HTTP asks every server to take an address of this length, and promises nothing of a longer one. */
const LONGEST_SAFE_LINK = 8000;

export const adviceOnLength = ({ length }: string): string | undefined =>
  length > LONGEST_SAFE_LINK
    ? `The link has ${numeral(length)} characters, and a site may refuse more than ${numeral(LONGEST_SAFE_LINK)}. Try it before you send it.`
    : undefined;
