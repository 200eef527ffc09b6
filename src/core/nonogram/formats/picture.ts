import { labelled } from '../../formats/labels';
import { assuming, attempt, refuse, type Finding, type Reader } from '../../formats/reader';
import { firstOf, groupBy } from '../../lists';
import { linesOf, type Span, type TextLine } from '../../text/lines';
import { isFence, plainDigits } from '../../text/typed';
import { counted } from '../../text/wording';
import { nonogramFromGoal } from '../board';
import { BACKGROUND, FILLED, MAX_SIDE } from '../clue';
import { checkSide, foundAt, linesOfPuzzle, MOST_LINES } from './blocks';

/** The first of these that a picture has is its filled cell. */
const FILLED_SIGNS = Array.from('#█■⬛◼▓●@1Xx*Oo');
const EMPTY_SIGNS = ['', ...Array.from(' .0-_·□⬜◻░○oOxX')];
const PICTURE_LINE = new RegExp(`^[${[...FILLED_SIGNS, ...EMPTY_SIGNS].join('').replace('-', '\\-')},;|\\t"]+$`, 'u');

interface PictureRow extends Span {
  readonly cells: readonly string[];
}

/** The nonogram whose goal these rows draw. Gives nothing if they are no picture. */
export function pictureOf(rows: readonly PictureRow[]): Finding | undefined {
  const cells = rows.flatMap((row) => row.cells);
  const signs = new Set(cells);
  const ink = FILLED_SIGNS.find((sign) => signs.has(sign)) ?? '';
  const others = [...signs].filter((sign) => sign !== ink);
  const [[width] = [0]] = [...groupBy(rows, (row) => row.cells.length)].sort((a, b) => b[1].length - a[1].length);
  if (ink === '' || others.length === 0 || others.length > 2 || !others.every((sign) => EMPTY_SIGNS.includes(sign))) {
    return undefined;
  }
  if (rows.length < 2 || width < 2 || 3 * rows.filter((row) => row.cells.length !== width).length > rows.length) {
    return undefined;
  }
  // A Sudoku may have no givens but 1s. It has few of them, and never two in a row.
  const inks = (some: readonly string[]) => some.filter((sign) => sign === ink).length;
  if (ink === '1' && (rows.length < 3 || 10 * inks(cells) < cells.length || rows.every((row) => inks(row.cells) < 2))) {
    return undefined;
  }

  return attempt(() => {
    checkSide(rows.length, 'rows', rows[0]);
    checkSide(width, 'columns', rows[0]);
    for (const [index, row] of rows.entries()) {
      const message = `Row ${index + 1} of the picture has ${counted(row.cells.length, 'cell')}; the other rows have ${width}.`;
      if (row.cells.length !== width) refuse(row, message, 'line-length');
    }
    const puzzle = nonogramFromGoal(
      width,
      cells.map((sign) => (sign === ink ? FILLED : BACKGROUND)),
    );
    const found = foundAt(rows[0], puzzle);
    return ink === '1' ? assuming(found, 'These 0s and 1s are read as a picture, in which 1 is a filled cell.') : found;
  });
}

/** The cells of each line, by the separator that the lines have. Where spaces are the empty cells, lines may end early. */
function rowsOf(lines: readonly TextLine[]): PictureRow[] {
  const texts = lines.map(({ text }) => text.replaceAll('"', ''));
  const separator = [',', ';', '\t', '|'].find((sign) =>
    texts.every((text) => text.trim().includes(sign) || text.includes(sign + sign)),
  );
  const hasSpaces = isSpaced(lines);
  const margin = Math.min(...texts.map((text) => text.search(/\S/)).filter((place) => place >= 0));
  const width = Math.max(...texts.map((text) => text.trimEnd().length));
  const split = texts.map((text) => {
    if (separator) return text.split(separator).map((cell) => cell.trim());
    return Array.from(
      hasSpaces
        ? text
            .trimEnd()
            .padEnd(Math.min(width, margin + MAX_SIDE + 1))
            .slice(margin)
        : text.replace(/\s/g, ''),
    );
  });
  // Where empty cells have a sign, a blank field is only a separator too many.
  const hasEmptySign = new Set(split.flat().filter(Boolean)).size > 1;
  return lines.map(({ start, end }, index) => ({
    start,
    end,
    cells: hasEmptySign ? split[index].filter(Boolean) : split[index],
  }));
}

/** A title, a size, or the start of a PBM image. The heads of a table's columns show that it is no picture. */
const isCaption = (text: string) =>
  /^(?:P1|\d+ ?[x× ] ?\d+)$/i.test(text) ||
  (/\p{L}{2}/u.test(text) && !/\d{5}|^(?:rows|columns|size|box)\b|(?:[,;\t]\s*\w.*){2}/i.test(text));

/** Whether lines have one sign only, so that spaces are their empty cells. */
const isSpaced = (lines: readonly TextLine[]) =>
  new Set(
    lines
      .map(({ text }) => text)
      .join('')
      .replace(/ /g, ''),
  ).size === 1;

/** Room for the widest picture, with quotes and separators. */
const LONGEST_LINE = 6 * MAX_SIDE;

/** Each paragraph of signs is a picture. Gives none if the text has anything else but captions. */
function picturesIn(text: string): Finding[] {
  const blocks = [{ lines: [] as TextLine[], title: '' }];
  let gap: TextLine[] = [];
  for (const typed of firstOf(linesOf(text), MOST_LINES)) {
    if (typed.text.length > LONGEST_LINE) return [];
    const plain = plainDigits(typed.text)
      .replace(/^(?:> ?)+|\ufe0f/g, '')
      .replace(/[^\S\t]/g, ' ');
    const line = { ...typed, text: plain.replace(/^\s*\|(.*)\|\s*$/, '$1') };
    const bare = plain.trim().replace(/[,;]+$/, '');
    let block = blocks[blocks.length - 1];
    if (isFence(bare) || /^\+[-+]+\+$/.test(bare)) continue;
    if (/^ *$/.test(line.text)) gap.push(line);
    else if (PICTURE_LINE.test(line.text) && (block.lines.length > 0 || !/^(?:1\d* ?[x ] ?1\d+|)$/.test(bare))) {
      // Among spaces, an empty line is an empty row.
      if (gap.length > 0 && block.lines.length > 0) {
        if (isSpaced([...block.lines.slice(-MAX_SIDE), line])) block.lines.push(...gap);
        else blocks.push((block = { lines: [], title: '' }));
      }
      block.lines.push(line);
      gap = [];
    } else if (bare !== '' && !isCaption(bare)) return [];
    else if (block.lines.length > 0) blocks.push({ lines: [], title: bare });
    else block.title ||= bare;
  }
  const drawn = blocks.filter(({ lines }) => lines.length > 0);
  const pictures = drawn.flatMap(({ lines, title }) => {
    const picture = pictureOf(rowsOf(lines));
    const isTitle = /\p{L}{2}.*[^:]$/u.test(title);
    return picture?.ok && isTitle
      ? { ...picture, puzzle: labelled(picture.puzzle, { title: title.replace(/^(?:#+|title:)\s*/i, '') }) }
      : (picture ?? []);
  });
  return pictures.length === drawn.length ? pictures : [];
}

/** A picture drawn in signs, which becomes the goal of a nonogram. */
export const picture: Reader = {
  name: 'Picture as text',
  extensions: [],
  recognise: (text) => (picturesIn(text).length > 0 ? 'perhaps' : 'no'),
  read(text) {
    const pastLimit = attempt(() => void linesOfPuzzle(text));
    return pastLimit ? [pastLimit] : picturesIn(text);
  },
};
