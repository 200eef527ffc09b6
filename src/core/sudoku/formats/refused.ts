// Kinds of Sudoku and saved games that would otherwise be misread, or refused for a false cause.
import { refusing } from '../../formats/reader';
import { firstOf } from '../../lists';
import { bareLines } from '../../text/typed';
import { SIZES } from '../geometry';
import { regionsIn, unsupportedRuleText } from '../variant-names';
import { hasVariantCode } from './variants/codes';

/** Enough for a puzzle and what belongs to it. */
const OPENING_LINES = 120;

/** Each cell has nine places, one for each digit, and allows at least one. */
function placeOfSukaku(text: string): number {
  const lines = firstOf(bareLines(text), OPENING_LINES).filter((line) => /[\d.]{9}|(?:[\d.]{3}\W+){8}/.test(line.text));
  const places = lines
    .map((line) => line.text.slice(0, 2000).replace(/[^\d.]/g, ''))
    .join('')
    .replaceAll('0', '.');
  return /^(?:(?!\.{9})[1.][2.][3.][4.][5.][6.][7.][8.][9.]){81}/.test(places) ? lines[0].start : -1;
}

/** A map of regions as a grid of its own, as a word of a line, or as the second half of one. */
function placeOfRegionMap(text: string): number {
  const lines = firstOf(bareLines(text), OPENING_LINES).filter(
    (line) => /\w/.test(line.text) && line.text.length < 5000 && !hasVariantCode(line.text),
  );
  const isJigsaw = (map: string) => regionsIn(map) === 'jigsaw';
  const line = lines.find(({ text: row }, index) => {
    const words = row.match(/[\w.]{16,}/g) ?? [];
    if (words.some((word) => isJigsaw(word) || isJigsaw(word.slice(word.length / 2)))) return true;
    const cells = row.match(/[a-z\d]/gi)?.length ?? 0;
    const size = SIZES.includes(cells) && !row.includes('.') ? cells : 0;
    return (
      size > 0 &&
      isJigsaw(
        lines
          .slice(index, index + size)
          .map((each) => each.text)
          .join(' '),
      )
    );
  });
  return line?.start ?? -1;
}

export const REFUSED_SUDOKU = [
  refusing(
    'KSudoku',
    (text) => text.search(/<ksudoku[\s>]/i),
    'This is a saved game of KSudoku, which Gridwise does not read. Type its givens into a new Sudoku.',
  ),
  refusing(
    'Sukaku',
    placeOfSukaku,
    'This is a Sukaku, which gives candidates in the place of digits. Sukaku is not supported.',
  ),
];

export const regionMap = refusing('Jigsaw Sudoku', placeOfRegionMap, unsupportedRuleText('jigsaw regions'));
