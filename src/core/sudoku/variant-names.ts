import { groupBy, range } from '../lists';
import { syntaxError, type Problem } from '../puzzle/problem';
import type { Span } from '../text/lines';
import { SIZES, usualBox } from './geometry';

/** How files and programs spell the rules of variants, in lower case and without separators or a plural. */
const RULES = Object.entries({
  'killer cages': 'killer|(?:killer|sum)?cage(?:sum|map)?',
  'little killer sums': 'littlekiller(?:sum)?',
  'jigsaw regions': 'jigsaw(?:map|region)?|irregular(?:region)?|squiggly|regions|region(?:map|layout)',
  'extra regions': 'windoku|hyper|extraregion|disjoint(?:group|set)?',
  diagonals: '(?:anti|main|positive|negative)?diagonal(?:[pn]|positive|negative)?|sudokux|xsudoku',
  thermometers: '(?:slow)?thermo(?:meter)?',
  arrows: 'arrow',
  'the anti-knight rule': '(?:anti)?knight(?:s?move)?',
  'the anti-king rule': 'antiking|kings?move',
  'the non-consecutive rule': '(?:non|anti)consecutive',
  'Kropki dots': 'kropki(?:dot)?|(?:white|black)dot|consecutive(?:pair)?',
  'XV clues': 'xv',
  'greater-than signs': 'greaterthan|inequalit(?:y|ie)|futoshiki',
  'sandwich sums': 'sandwich(?:sum|e)?',
  'skyscraper clues': 'skyscraper',
  'X-sums': 'xsum',
  quadruples: 'quad(?:ruple)?',
  'renban lines': 'renban(?:line)?',
  'whisper lines': '(?:german|dutch)?whisper(?:line)?',
  palindromes: 'palindrome',
  'region sum lines': 'regionsum(?:line)?',
  'other lines': '(?:between|lockout|entropic|modular|zipper|nabner)line|nabner|zipper',
  'odd and even cells': 'oddeven|evenodd|(?:odd|even)cell',
  'coloured regions': 'colou?r(?:ed)?sudoku',
  'the rules of another puzzle': 'kenken|kendoku|kakuro',
  'overlapping grids': 'samurai',
  'an extra rule': 'otherrule|constraint',
}).map(([name, spellings]) => ({ name, pattern: new RegExp(`^(?:is|has)?(?:${spellings})s?(?:sudoku)?$`) }));

/** Every field of a collection is asked, and this answers most of them at once. */
const ANY_RULE = new RegExp(RULES.map(({ pattern }) => pattern.source).join('|'));

/** Common words, which name a rule only where cells follow them. */
const WITH_CELLS =
  /^(?:region|sum|odd|even|clone|dot|ratio|difference|between|fortress|min(?:imum)?|max(?:imum)?|x|v)s?$/;

export const CELL_NAME = /\br\d\d?c\d/i;

/** The rule that a key or a name stands for, such as "killer cages" for `cage`. `value` is what the key is set to. */
export function variantRuleOf(key: string, value = ''): string | undefined {
  const word = key.toLowerCase().replace(/[^a-z]/g, '');
  if (/^(?:no|none|false|off|0)$/i.test(value)) return undefined;
  if (WITH_CELLS.test(word) && CELL_NAME.test(value)) return `the rule "${word}"`;
  return ANY_RULE.test(word) ? RULES.find(({ pattern }) => pattern.test(word))?.name : undefined;
}

/** Judging a puzzle without its rule would give false answers. */
export const unsupportedRule = (span: Span, rule: string): Problem =>
  syntaxError(span, unsupportedRuleText(rule), 'unsupported');

export const unsupportedRuleText = (rule: string): string =>
  `This Sudoku has ${rule}, which Gridwise does not read from this format. Write it as a .sudoku with "format: 2".`;

/** The rule that a word or two of a name, a title or an address stand for. */
export function variantRuleIn(text: string): string | undefined {
  const words =
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .match(/\b[a-z]{1,20}\b/gi)
      ?.slice(0, 50) ?? [];
  return [...words.map((word, index) => word + (words.at(index + 1) ?? '')), ...words]
    .map((word) => variantRuleOf(word))
    .find(Boolean);
}

/**
 * What the letters or numbers of a text draw, if they are a map of regions: as many as a side has cells, each as often, and
 * each beside its like.
 */
export function regionsIn(text: string): 'jigsaw' | 'boxes' | undefined {
  const words = text.length >= 16 && text.length < 5000 ? (text.match(/[a-z\d]+/gi) ?? []) : [];
  const cells =
    words.length >= 16 && SIZES.includes(Math.sqrt(words.length)) && words.every(({ length }) => length < 3)
      ? words
      : words.join('');
  const size = Math.sqrt(cells.length);
  if (!SIZES.includes(size)) return undefined;
  const touchesLike = (cell: number) =>
    [cell - size, cell + size, cell % size === 0 ? -1 : cell - 1, (cell + 1) % size === 0 ? -1 : cell + 1].some(
      (other) => cells[other] === cells[cell],
    );
  for (let cell = 0; cell < cells.length; cell++) if (!touchesLike(cell)) return undefined;
  const regions = [...groupBy(range(cells.length), (cell) => cells[cell]).values()];
  if (regions.some(({ length }) => length !== size)) return undefined;
  const hasRows = (count: number) =>
    regions.every((region) => {
      const [rows, columns] = [region.map((cell) => Math.floor(cell / size)), region.map((cell) => cell % size)];
      return new Set(rows).size === count && new Set(columns).size === size / count;
    });
  // Lines of one digit each are more likely a test of a program that checks grids.
  if (hasRows(1) || hasRows(size)) return undefined;
  return hasRows(usualBox(size).rows) ? 'boxes' : 'jigsaw';
}
