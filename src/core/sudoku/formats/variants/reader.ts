// A text with links and codes of variants. One is usually a line, but a long one may go on below.
import { isBareLink } from '../../../formats/links';
import { assuming, type Finding, type Reader } from '../../../formats/reader';
import { firstOf } from '../../../lists';
import { failure, LIMITS, tooLarge } from '../../../puzzle/problem';
import { linesOf, type TextLine } from '../../../text/lines';
import { isFence } from '../../../text/typed';
import { isSoloVariant } from '../codes';
import type { FoundSudoku } from '../found';
import { readLinks } from '../links';
import { readSudokuLines } from '../text';
import { hasVariantCode, ISS_NAME, ISS_START, variantsOn } from './codes';
import { findingOf } from './draft';
import { readIss } from './iss';

/** Lines that can be looked at before they are taken. */
class Queue {
  private readonly lines: Iterator<TextLine, undefined>;
  private readonly returned: TextLine[] = [];
  next?: TextLine;

  constructor(lines: Iterable<TextLine>) {
    this.lines = lines[Symbol.iterator]() as Iterator<TextLine, undefined>;
    this.advance();
  }

  private advance(): void {
    this.next = this.returned.pop() ?? this.lines.next().value;
  }

  /** The lines that were taken last come again. */
  putBack(lines: readonly TextLine[]): void {
    for (const line of lines.toReversed()) {
      if (this.next) this.returned.push(this.next);
      this.next = line;
    }
  }

  *takeWhile(isWanted: (text: string) => boolean): Iterable<TextLine> {
    for (let line = this.next; line && isWanted(bareOf(line)); line = this.next) {
      this.advance();
      yield line;
    }
  }

  /** The next line, and those that `goesOn` from the one before, up to just past the size of one puzzle. */
  takeRun(goesOn: (text: string, last: string) => boolean): TextLine[] {
    let [length, last] = [0, undefined as string | undefined];
    return [
      ...this.takeWhile((text) => {
        const isTaken = last === undefined || (length <= LIMITS.puzzle && goesOn(text, last));
        [length, last] = [length + text.length + 1, text];
        return isTaken;
      }),
    ];
  }
}

/** A killer code may start with ">", but quoting has a space after it. */
const bareOf = ({ text }: TextLine) => text.replace(/^[\s\ufeff\u200b-\u200f]*(?:>+ )*/, '').trim();
const isRemark = (text: string) => text === '' || /^(?:#|\/\/)/.test(text) || isFence(text);

const hasCode = (text: string) => hasVariantCode(text) || isSoloVariant(text) || /sudoku_?x\.\w+\?/i.test(text);

/** A header, a table's row or a code within a sentence is left to the reader of the text around it. */
const isCode = (text: string) =>
  text.length <= LIMITS.puzzle &&
  /^(?:https?:|www\.|[\w.-]+\/|\d+[xj]|[^\s"[{(]+(?:\s+\w+)?$|[a-z]*N4|\.|\p{L}[^,;|"\t]* <?https?:\S+$)/u.test(text) &&
  !/^[a-z][\w-]*:(?!\/\/)|^[^?]*[,;\t"]https?:/i.test(text) &&
  (ISS_START.test(text) || hasCode(text));

const joined = (lines: readonly TextLine[]): TextLine => ({
  start: lines[0].start,
  end: lines[lines.length - 1].end,
  text: lines.map((line) => bareOf(line).replace(/\s#.*/, '')).join(''),
});

/** No program wraps its lines at more. */
const WIDEST_WRAP = 120;

const isPiece = (text: string) =>
  /^(?:[^\s#]|#\d+[xj])\S*$/.test(text) && !isBareLink(text) && !/^[\d.]{81}$/.test(text);

/** Most codes show that they are cut off. These two links may look whole, and only the next line shows that they go on. */
const goesOn = (link: string, next: string) =>
  link.length <= WIDEST_WRAP &&
  next.length <= link.length &&
  (/[?&]q=/.test(link) ? /~|%7E|^\.[A-Z]|^_\d/.test(next) : /scf\w{14}/.test(link) && /^\*?[xw]{1,2}$/.test(next));

const isSound = (findings: readonly Finding[]) => findings.every(({ ok }) => ok);

function readJoined(lines: readonly TextLine[]): Finding[] {
  const whole = joined(lines);
  return whole.text.length > LIMITS.puzzle ? [failure(tooLarge('puzzle', lines[0]))] : [...readLinks([whole])];
}

/** A mail program breaks a long link into lines. */
function readCode(queue: Queue): Finding[] {
  const [line] = queue.takeRun(() => false);
  if (line.text.length > LIMITS.puzzle) return [failure(tooLarge('puzzle', line))];
  const [text, next] = [bareOf(line), queue.next ? bareOf(queue.next) : ''];
  const alone = [...readLinks([{ ...line, text }])];
  if (!isPiece(next)) return alone;
  const isOwnPiece = (piece: string) => isPiece(piece) && (!isCode(piece) || goesOn(text, piece));
  const isCut = alone.some((finding) => !finding.ok && finding.problems[0].code === 'cut-short');
  const mustGoOn = goesOn(text, next) || (isCut && (isOwnPiece(next) || /[?&]\w+=$/.test(text)));
  if (!mustGoOn && (isCut || isSound(alone))) return alone;

  const lines = [line, ...queue.takeRun(isOwnPiece)];
  // The last line may be a word such as "Thanks".
  const endsInWord = /^[A-Z][a-z]{2,}[.,!]*$/.test(bareOf(lines[lines.length - 1]));
  const shorter = endsInWord ? readJoined(lines.slice(0, -1)) : undefined;
  const findings = shorter && isSound(shorter) ? shorter : readJoined(lines);
  // The break may also come before the code starts, and then the link alone looks like one without a puzzle.
  if (mustGoOn || (isSound(findings) && hasCode(joined(lines).text))) return findings;
  queue.putBack(lines.slice(1));
  return alone;
}

/** The next line of a string, or the rest of an item that a line break has cut. */
const continuesIss = (text: string, last: string) =>
  isRemark(text) ||
  text === '.' ||
  ISS_START.test(text) ||
  (/^[\w~.=\s-]+$/.test(text) && /~|^\.[A-Z][a-z]/.test(text)) ||
  (/^[\w.]+$/.test(text) &&
    /\d/.test(text) &&
    text.length <= last.length &&
    last.length <= WIDEST_WRAP &&
    text.length !== 81);

/** A puzzle has about so many arguments, or more. */
const LEAST_ARGUMENTS = 15;

const hasManyItems = ({ text }: TextLine) => /^\..*\.\S/.test(text);

/** White space means nothing in these strings. So parts are puzzles only if they clash, or if each looks like a whole. */
function arePuzzles(parts: readonly TextLine[]): boolean {
  if (parts.length < 2 || !parts.every(({ text }) => ISS_START.test(text))) return false;
  const stated = parts.flatMap(({ text }) => [...new Set(text.toUpperCase().match(/R\wC\w_\d+(?![\d_])/g))]);
  const givens = [...new Set(stated)].map((given) => given.slice(0, 4));
  const settings = parts.flatMap(({ text }) => [...new Set(text.match(/\.Shape|\.NoBoxes|\.Anti\w+/g))]);
  const hasRepeat = (list: readonly string[]) => new Set(list).size < list.length;
  const isWhole = ({ text }: TextLine) => text.split('~').length > LEAST_ARGUMENTS;
  return hasRepeat(givens) || (parts.some(hasManyItems) && (hasRepeat(settings) || parts.every(isWhole)));
}

function* readIssLines(queue: Queue): Iterable<Finding> {
  const run = queue.takeRun(continuesIss);
  const paragraphs: TextLine[][] = [[]];
  for (const line of run) {
    if (isRemark(bareOf(line))) paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(line);
  }
  const lines = paragraphs.flat();
  const ways = [lines.map((line) => joined([line])), paragraphs.filter(({ length }) => length > 0).map(joined)];
  const parts = ways.find(arePuzzles) ?? [joined(lines)];
  const isDoubtful = parts.length === 1 && ways[0].filter(hasManyItems).length > 1;
  for (const part of parts) {
    const finding =
      part.text.length > LIMITS.puzzle
        ? failure(tooLarge('puzzle', part))
        : findingOf(ISS_NAME, part, () => readIss(part.text));
    yield isDoubtful ? assuming(finding, `These ${lines.length} lines are read as one puzzle.`) : finding;
  }
}

function* readVariants(lines: Iterable<TextLine>): Iterable<Finding> {
  const queue = new Queue(lines);
  const isOwnLine = (text: string) => isCode(text) || isBareLink(text);
  while (queue.next) {
    const text = bareOf(queue.next);
    if (ISS_START.test(text) && !/^\S+(?: +[a-z]+){2}/.test(text)) yield* readIssLines(queue);
    else if (isOwnLine(text)) yield* readCode(queue);
    else yield* readSudokuLines(queue.takeWhile((each) => !isOwnLine(each)));
  }
}

/** Interactive Sudoku Solver takes one grid and then a string without givens for one puzzle. */
function gridWithClues(text: string): Finding[] | undefined {
  const start = text.search(/^\s*\.[A-Z][a-z]/m);
  const opening = start > 0 ? firstOf(readVariants(linesOf(text)), 3) : [];
  const [grid, string] = opening.map((finding) => (finding.ok ? (finding as FoundSudoku) : undefined));
  const isPair =
    opening.length === 2 &&
    grid?.puzzle.width === 9 &&
    string?.puzzle.width === 9 &&
    !grid.puzzle.constraints &&
    grid.span.end <= start &&
    string.puzzle.cells.every(({ digit }) => digit === 0);
  if (!isPair) return undefined;
  const puzzle = { ...grid.puzzle, constraints: string.puzzle.constraints };
  const span = { start: grid.span.start, end: string.span.end };
  const found = { ...grid, puzzle, span, layout: undefined };
  return [assuming(found, 'The grid and the clues below it are read as one puzzle.')];
}

/** The givens of a jigsaw code and its regions, each on a line or wrapped anywhere. Shorter lines are rows of a grid. */
function wrappedJigsaw(text: string): Finding[] | undefined {
  const lines = text.length < 1000 ? [...linesOf(text)].filter((line) => !isRemark(bareOf(line))) : [];
  const whole = lines.length > 1 && bareOf(lines[0]).length >= 36 ? joined(lines) : undefined;
  if (!whole || !/^[\w.]+$/.test(whole.text) || hasCode(bareOf(lines[0]))) return undefined;
  // Where the regions are cut off, only the line break shows where they start.
  const codes = lines.length === 2 ? [whole.text, lines.map(bareOf).join(' ')] : [whole.text];
  return codes.map((code) => variantsOn(code, whole)).find(({ length }) => length > 0);
}

/** A code among so many first lines shows the format. */
const OPENING_LINES = 50;

export const variantCodes: Reader = {
  name: 'Sudoku links and codes',
  extensions: [],
  readsLinks: true,
  recognise(text) {
    // The reader of free text would take each line of a string for a puzzle, wherever it stands.
    const hasIss = /^\.(?:~R\wC|[A-Z]\w*~)/m.test(text);
    const lines = firstOf(linesOf(text), OPENING_LINES).map(bareOf);
    // A link may be wrapped before its code starts.
    const startsCode = (line: string, index: number) =>
      isCode(line) || (isBareLink(line) && isCode(line + (lines[index + 1] ?? '')));
    return hasIss || lines.some(startsCode) || wrappedJigsaw(text) ? 'surely' : 'no';
  },
  read: (text) => wrappedJigsaw(text) ?? gridWithClues(text) ?? readVariants(linesOf(text)),
  readLines: readVariants,
};
