import { CREDITS } from '../../puzzle/grid';
import { syntaxError, type Problem } from '../../puzzle/problem';
import { linesOf, type TextLine } from '../../text/lines';
import { decodeReferences } from '../../formats/references';
import { isFence, plainDigits } from '../../text/typed';
import { MAX_SIDE } from '../clue';

/** Keywords that stand alone, above the lines that they introduce. */
const HEADINGS = ['rows', 'columns', 'board', 'picture'] as const;
export const NOTE_KEYWORDS = ['maybe', 'ticked'] as const;
export type NoteKeyword = (typeof NOTE_KEYWORDS)[number];
const KEYWORDS = [
  ...HEADINGS,
  ...CREDITS,
  ...NOTE_KEYWORDS,
  'title',
  'width',
  'height',
  'color',
  'palette',
  'goal',
  'saved',
] as const;
export type Keyword = (typeof KEYWORDS)[number];

const OTHER_SPELLINGS = new Map<string, Keyword>([
  ['row clues', 'rows'],
  ['column clues', 'columns'],
  ['cols', 'columns'],
  ['colour', 'color'],
  ['licence', 'license'],
  ['author', 'by'],
]);

/** The heading of either section of clues, as part of a pattern. */
export const CLUE_HEADING = 'rows|columns|cols|(?:row|column) clues';

/** A keyword's line, and the lines that belong to it. All are without the white space around them. */
export interface Section {
  readonly keyword: Keyword;
  readonly head: TextLine;
  /** What follows the keyword on its line. */
  readonly argument: TextLine;
  readonly body: TextLine[];
}

/** The part of a line from `offset` on, without the white space around it. A byte-order mark counts as white space. */
export function trimmed(line: TextLine, offset = 0): TextLine {
  const rest = line.text.slice(offset).trimStart();
  const text = rest.trimEnd();
  const start = line.end - rest.length;
  return { start, end: start + text.length, text };
}

const isUnderlinedTitle = (above: readonly TextLine[]): boolean =>
  above.length === 1 && above[0].start === 0 && /\p{L}/u.test(above[0].text);

/** The lines of each puzzle in a text, in which a line `====` separates puzzles. */
export function* partsOf(text: string): Iterable<TextLine[]> {
  let lines: TextLine[] = [];
  for (const line of linesOf(text)) {
    if (/^\s*={4,}\s*$/.test(line.text) && !isUnderlinedTitle(lines)) {
      yield lines;
      lines = [];
    } else if (line.start < text.length) {
      // What follows the last line end is not a line, and so cannot be an empty clue.
      lines.push(line);
    }
  }
  yield lines;
}

export const isComment = ({ text }: TextLine): boolean => text.startsWith('#') || isFence(text);

/** A word of one letter is more likely a slip in a clue than another program's keyword. */
const WORD = /^((?:row|column) clues|[a-z][a-z_-][\w-]*)(?:(?<!palette)\s*[:=]|:|(?=[\s"“]|$))/i;

/** What cannot be one more row of a board or a picture. A word on its own could be a row of colour letters. */
export const mayFollowGrid = (line: TextLine): boolean =>
  line.text === '' || isComment(line) || (WORD.test(line.text) && /\s/.test(line.text));

/** It starts with a number, and has no word in it. */
const isLikeClue = ({ text }: TextLine): boolean => /^[\s,]*\d/.test(plainClue(text)) && !/\s\p{L}{2}/u.test(text);

/** A year or a size, as may stand in a title. */
const isCaption = ({ text }: TextLine): boolean => /^\d+\s*[x×]\s*\d+$/i.test(text) || Number(text) > MAX_SIDE;

/** As the file states it. A side that it does not state is NaN. */
interface StatedSize {
  readonly width: number;
  readonly height: number;
}

export function sectionAt(head: TextLine): Section | undefined {
  const match = WORD.exec(head.text);
  const word = match?.[1].toLowerCase() ?? '';
  const keyword = KEYWORDS.find((known) => known === word) ?? OTHER_SPELLINGS.get(word);
  if (!match || !keyword) return undefined;
  const argument = trimmed(head, match[0].length);
  // "Maybe too hard" is a remark.
  const isRemark = NOTE_KEYWORDS.some((note) => note === keyword) && !/^["“]\s*(?:[rc]\d|["”])/i.test(argument.text);
  return isRemark ? undefined : { keyword, head, argument, body: [] };
}

export const isHeading = ({ keyword }: Section): boolean => HEADINGS.some((heading) => heading === keyword);

/** "Picture of a cat" starts with a keyword, but is none. */
function isTitle({ keyword, argument: { text } }: Section): boolean {
  if (keyword === 'title' || CREDITS.some((credit) => credit === keyword)) return false;
  const isWords = /^\p{L}{2}[^\d#"]*$/u.test(text) && !/\b[a-f]{6}\b/i.test(text);
  return isWords && (/\s/.test(text) || !['width', 'height', 'goal'].includes(keyword));
}

/** Groups a puzzle's trimmed lines under their keywords. Comments and other programs' lines are passed over. */
export function sectionsOf(lines: readonly TextLine[], problems: Problem[]): Section[] {
  const stated = (keyword: RegExp) =>
    Number(plainDigits(lines.map(({ text }) => keyword.exec(text)?.[1]).find(Boolean) ?? 'NaN'));
  const size = { width: stated(/^width[\s:=]+(\p{Nd}+)$/iu), height: stated(/^height[\s:=]+(\p{Nd}+)$/iu) };
  const sections: Section[] = [];
  let open: Section | undefined;
  let lastWord: Section | undefined;
  let afterStray = false;
  for (const line of lines) {
    if (open && belongsTo(open, line, size)) {
      open.body.push(line);
      continue;
    }
    open = sectionAt(line);
    if (open && sections.length === 0 && isTitle(open)) open = undefined;
    if (open) sections.push(open);
    if (WORD.test(line.text)) lastWord = open;
    const strays = !open && isStray(line, lastWord?.keyword === 'board' && !(size.width && size.height));
    if (strays && !afterStray) {
      const message = 'This line belongs to no section. Clues go under "rows" or "columns", and cells under "board".';
      problems.push(syntaxError(line, message));
    }
    afterStray = strays;
  }
  return sections;
}

/**
 * A lost clue or row of cells. So is any text that would be read as a clue once a restart took away the board above it,
 * which happens where no stated size ends the clues.
 */
function isStray(line: TextLine, wouldJoinClues: boolean): boolean {
  if (line.text === '' || isComment(line)) return false;
  return wouldJoinClues || (isLikeClue(line) && !isCaption(line)) || /^(?!-+$)[-.[][-.#a-z[\]]*$/.test(line.text);
}

function belongsTo(section: Section, line: TextLine, size: StatedSize): boolean {
  switch (section.keyword) {
    case 'rows':
    case 'columns': {
      if (line.text === '' || isComment(line) || isLikeClue(line) || labelOf(line)) return true;
      const stated = section.keyword === 'rows' ? size.height : size.width;
      const isFull =
        section.body.length >= stated && section.body.filter((above) => !isComment(above)).length >= stated;
      // Words in any script end the clues, and so does a rule.
      return !isFull && !WORD.test(line.text) && !/^(?:\P{ASCII}(?<=\p{L})\p{L}|[-_*]{3,}$)/u.test(line.text);
    }
    case 'board':
    case 'picture':
      if (line.text === '') return false;
      // A row of colour letters can spell a keyword.
      return (
        !sectionAt(line) ||
        (section.body.length < size.height && line.text.length === size.width && !/\s/.test(line.text))
      );
    case 'goal':
    case 'saved': {
      const isClosed = /."$/.test((section.body.at(-1) ?? section.argument).text);
      return (isClosed ? /^"[\w?.#]+"$/ : /^(?:"?[\w?.]+"?|")$/).test(line.text) && !sectionAt(line);
    }
    default:
      return false;
  }
}

/** A spreadsheet's quotes and separators, a table's bars, an array's brackets, and the commas of other scripts. */
const ALWAYS_BETWEEN = /["“”;|[\]\t、，；،؛]/g;
/** These are separators only between two blocks. */
const SOMETIMES_BETWEEN = /(?<=\d[a-z]?)(?:[.·]| ?[-–/+:] ?)(?=\d)/gi;

/** A line of clues as it was typed, with plain digits, and with spaces for any separator but the comma. */
export function plainClue(text: string): string {
  if (/^[\d, ]*\d$/.test(text)) return text;
  if (/^(?:\[ *\]|\( *\)|[-–—]),?$/.test(text)) return '0';
  const spaces = (separator: string) => ' '.repeat(separator.length);
  const plain = plainDigits(text)
    .replace(/^\(([^()]*)\)(,?)$/, ' $1 $2')
    // A spreadsheet may write 3 as 3.0.
    .replace(/(?<=\d)\.0+(?![\d.])/g, spaces)
    .replace(SOMETIMES_BETWEEN, spaces)
    .replace(ALWAYS_BETWEEN, ' ');
  return /[^\s,]/.test(plain) ? plain : '';
}

const LABEL = /^(?:(?:row|col|column|r|c) ?(\d+) ?[:.)]|(\d+)[:.)](?=\s|$))/i;

/** The "3." or "Row 3:" that a line starts with. */
export function labelOf({ text }: TextLine): { number: number; length: number } | undefined {
  const match = text === '' ? null : LABEL.exec(plainDigits(text));
  return match ? { number: Number(match.at(1) ?? match[2]), length: match[0].length } : undefined;
}

/** A number that stands alone on its line, such as "3.", is a clue. */
export const areNumbered = (lines: readonly TextLine[]): boolean =>
  lines.some((line) => (labelOf(line)?.length ?? Infinity) < line.text.length);

/** The same line after `plainClue`. Its label gives way to spaces, so that each block stays in its place. */
export function plainLine(line: TextLine, labelLength = 0): TextLine {
  if (line.text === '') return line;
  if (labelLength === 0) return { ...line, text: plainClue(line.text) };
  const clue = plainClue(plainDigits(line.text).slice(labelLength));
  return { ...line, text: clue === '' ? '0' : ' '.repeat(labelLength) + clue };
}

/** A keyword's text, with or without quotes around it. */
export function readString(text: string): string {
  return decodeReferences(/^(?:".*"|“.*”)$/s.test(text) ? text.slice(1, -1) : text);
}

export function quoted(text: string): string {
  const escaped = text.replace(/&(?=#?\w+;)/g, '&amp;').replaceAll('"', '&quot;');
  return `"${escaped.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, (control) => `&#${control.charCodeAt(0)};`)}"`;
}

/** The sentence on a level's `lesson` line. It is for the game alone, so the reader passes over that line. */
export function lessonOf(text: string): string | undefined {
  const quotedLesson = /^lesson +(".+")\s*$/m.exec(text)?.[1];
  return quotedLesson && readString(quotedLesson);
}
