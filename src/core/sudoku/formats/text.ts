import { isBareLink } from '../../formats/links';
import type { Reader } from '../../formats/reader';
import { failure, LIMITS, syntaxError, tooLarge } from '../../puzzle/problem';
import { linesOf, type TextLine } from '../../text/lines';
import { headerAt, isKnownHeader, readHeaders, type HeaderLine, type Headers } from '../file/headers';
import { isMember, isProse, LEVEL_WORD, SOLUTION_WORD, titleOf } from '../prose';
import { readBlock } from './block';
import {
  amended,
  hasManyRepeats,
  isFull,
  unknownHeaders,
  withRuleRemark,
  withRulesOfText,
  type SudokuFinding,
} from './found';
import type { Placed, Surroundings } from './grids';
import { isComment, lineOf, type Line } from './lines';
import { puzzlesOn } from './runs';

/** Grids and lines of cells, as people and most programs write them, among any other text. */
export const sudokuText: Reader = {
  name: 'Sudoku as text',
  extensions: ['.sdm', '.sdx'],
  // The clues of a damaged nonogram may look like a small grid.
  recognise: (text) =>
    /^[ \t]*rows:?[ \t]*$/im.test(text) && /^[ \t]*columns:?[ \t]*$/im.test(text) ? 'no' : 'perhaps',
  read: (text) => withRulesOfText(unlessOtherData(readSudokuLines(linesOf(text)), text), text),
  readLines: (lines, head) => unlessOtherData(readSudokuLines(lines), head),
};

/** So many findings are held back at most, and so many faults among them show that a text is something else. */
const [MOST_HELD, MANY_FAULTS] = [200, 10];

/** How much a finding speaks against a text being Sudoku. One or two mistakes in a puzzle say little. */
function faultsOf(finding: SudokuFinding): number {
  if (finding.ok) {
    const digits = finding.puzzle.cells.filter(({ digit }) => digit !== 0);
    const isBinary = digits.length > 1 && digits.every(({ digit }) => digit === 1);
    return isBinary || hasManyRepeats(finding.puzzle, 1 / 3) ? MANY_FAULTS / 2 : 0;
  }
  if (finding.problems[0].code !== 'syntax') return 0;
  return finding.problems.length < 3 ? 1 : MANY_FAULTS;
}

/** Whether a text has many digits, and too few marks for empty cells to be a puzzle. */
function isAllNumbers(text: string): boolean {
  const countOf = (pattern: RegExp) => text.slice(0, 5000).match(pattern)?.length ?? 0;
  const digits = countOf(/\d/g);
  return digits > 40 && 5 * countOf(/[0.*_?x]|[,;\t](?=[,;\t])| {2}/gi) < digits;
}

/** Any table of numbers has lines that look like the rows of a Sudoku. It gets one refusal, and no answers. */
function* unlessOtherData(findings: Iterable<SudokuFinding>, head: string): Iterable<SudokuFinding> {
  const held: SudokuFinding[] = [];
  let [sound, faults, isSudoku] = [0, 0, false];
  for (const finding of findings) {
    held.push(finding);
    if (!isSudoku) {
      const more = faultsOf(finding);
      faults += more;
      if (more === 0) sound++;
      isSudoku = 10 * sound > held.length;
    }
    if (isSudoku) yield* held.splice(0);
    else if (held.length === MOST_HELD) break;
  }
  const isOther = faults >= MANY_FAULTS || (faults > 0 && !held.some(({ ok }) => ok) && isAllNumbers(head));
  if (isSudoku || !isOther) yield* held;
  else {
    const [opening] = held;
    const cause = opening.ok ? 'Many of its digits repeat.' : opening.problems[0].message;
    const message = `There is no puzzle here that Gridwise knows. If it is a Sudoku, this is the first mistake: ${cause}`;
    yield failure(syntaxError((opening.ok ? opening : opening.problems[0]).span, message, 'no-puzzle'));
  }
}

export function* readSudokuLines(lines: Iterable<TextLine>): Iterable<SudokuFinding> {
  const scanner = new Scanner();
  for (const line of lines) {
    scanner.take(line);
    if (scanner.ready.length > 0) yield* scanner.ready.splice(0);
  }
  scanner.end();
  yield* scanner.ready;
}

/** Lines are held until it is clear where their grid ends, but never more than so many, or for so many characters. */
const [MOST_LINES, MOST_CHARACTERS] = [300, 100_000];
/** Room for a 25×25 with wide columns on one line. */
const LONGEST_ROW = 10_000;
/** Any more can only repeat one. */
const MOST_HEADERS = 50;

/** Sorts lines into headers, prose, whole puzzles and blocks of rows, and remembers what bears on the next puzzle. */
class Scanner {
  readonly ready: SudokuFinding[] = [];
  private block: Line[] = [];
  private afterGap = false;
  /** Those that no puzzle has followed yet. */
  private newHeaders: HeaderLine[] = [];
  /** Lines like headers, whose keys have no meaning here. */
  private readonly otherHeaders: HeaderLine[] = [];
  private headers = readHeaders([]);
  /** The first line of the last paragraph of prose, since the last puzzle. */
  private caption?: Line;
  private previous?: Surroundings['previous'];
  private count = 0;

  take(textLine: TextLine): void {
    if (this.block.length > 0 && textLine.start - this.block[0].start > MOST_CHARACTERS) this.cutBlock();
    if (textLine.text.length > LIMITS.puzzle) {
      this.endBlock();
      this.ready.push(failure(tooLarge('puzzle', textLine)));
      return;
    }
    const line = lineOf(textLine, this.afterGap);
    if (line.text.trim() !== '' || line.text.includes('\t\t\t')) {
      this.afterGap = false;
      this.takeFilled(line);
    } else if (!this.afterGap && !isComment(line)) {
      this.afterGap = true;
      this.endWholeGrid();
    }
  }

  end(): void {
    this.endBlock();
    // Below a single puzzle it is a remark.
    if (this.count > 1) this.reportStray();
    const { problems } = readHeaders(this.newHeaders);
    const late = this.previous && this.newHeaders.find(({ key }) => key === 'box');
    if (late) problems.push(syntaxError(late, '"box:" has to stand above its grid.', 'header'));
    if (problems.length > 0) this.ready.push(failure(...problems));
  }

  /** Those that hold for the next puzzle. */
  private get nextHeaders(): Headers {
    return this.newHeaders.length > 0 ? readHeaders(this.newHeaders) : this.headers;
  }

  private takeFilled(line: Line): void {
    const header = /^\s*[a-z]/i.test(line.text) ? headerOf(line) : undefined;
    if (header) {
      this.endBlock();
      if (this.newHeaders.length < MOST_HEADERS) this.newHeaders.push(header);
      return;
    }
    const puzzles = puzzlesOn(line, this.nextHeaders);
    const other = puzzles.length === 0 && /^[a-z][\w-]*:\s+\S/.test(line.text) ? headerAt(line) : undefined;
    if (other && this.otherHeaders.length < MOST_HEADERS) this.otherHeaders.push(other);
    if (puzzles.length > 0) {
      this.endBlock(!line.afterGap);
      if (!line.afterGap) this.reportStray();
      for (const finding of puzzles) this.emit({ finding, start: line.start, isLine: true });
    } else if (isProse(line.text) || isBareLink(line.text.trim())) {
      this.endBlock();
      if (line.afterGap || !this.caption || SOLUTION_WORD.test(line.text)) this.caption = line;
    } else if (line.text.trim().length > LONGEST_ROW) {
      this.endBlock();
      const message = `This line has ${line.text.length} characters, which is too long for a Sudoku.`;
      this.ready.push(failure(syntaxError(line, message)));
    } else if (this.block.push(line) >= MOST_LINES) this.cutBlock();
  }

  /** In a list of one puzzle a line, a line of other text has taken the place of one, unless it is a heading. */
  private reportStray(): void {
    const { caption, previous } = this;
    if (!caption || !previous?.isLine || previous.hasCaption || caption.afterGap) return;
    const text = caption.text.trim();
    if (LEVEL_WORD.test(text) || isMember(text) || /:$|^\W*(?:puzzle|grid|sudoku|level)\b/i.test(text)) return;
    const message = 'This line is no puzzle, unlike those around it. Start it with "#" if it is a comment.';
    this.ready.push(failure(syntaxError(caption, message)));
    this.caption = undefined;
  }

  private read(lines: readonly Line[], place?: Pick<Surroundings, 'isCut' | 'isAboveLine'>): Placed[] {
    return lines.length === 0 ? [] : readBlock(lines, { headers: this.nextHeaders, previous: this.previous, ...place });
  }

  private endBlock(isAboveLine = false): void {
    if (this.block.length === 0) return;
    const placed = this.read(this.block, { isAboveLine });
    if (placed.length === 0) this.caption ??= this.block.find(({ text }) => /\w/.test(text));
    else if (placed[0].isLine && !this.block[0].afterGap) this.reportStray();
    for (const each of placed) this.emit(each);
    this.block = [];
  }

  /** An empty line ends a grid only when it is whole, since it may also part the bands of one. */
  private endWholeGrid(): void {
    const start = Math.max(
      0,
      this.block.findLastIndex(({ afterGap }) => afterGap),
    );
    if (this.block.length - start < 4) return;
    const placed = this.read(this.block.slice(start));
    if (placed.length === 0 || !placed.every(({ finding, isLine }) => finding.ok && !isLine)) return;
    this.block.length = start;
    this.endBlock();
    for (const each of placed) this.emit(each);
  }

  /** Gives all but the last grid, which may go on. */
  private cutBlock(): void {
    const placed = this.read(this.block, { isCut: true });
    const last = placed.length > 1 && !placed[0].isLine ? placed.pop() : undefined;
    for (const each of placed) this.emit(each);
    this.block = last ? this.block.filter(({ end }) => end > last.start) : [];
  }

  private emit({ finding, isLine }: Placed): void {
    const { caption, previous } = this;
    if (this.newHeaders.length > 0) [this.headers, this.newHeaders] = [readHeaders(this.newHeaders), []];
    const others = this.otherHeaders.splice(0);
    this.caption = undefined;
    this.count++;
    const size = finding.ok ? finding.puzzle.width : (previous?.size ?? 9);
    this.previous = { size, isLine, hasCaption: caption !== undefined };

    if (this.headers.problems.length > 0) this.ready.push(failure(...this.headers.problems));
    else if (!finding.ok) this.ready.push(finding);
    else if (!previous || !SOLUTION_WORD.test(finding.puzzle.title ?? caption?.text ?? '') || !isFull(finding.puzzle)) {
      const titled = caption ? amended(finding, { title: finding.puzzle.title ?? titleOf(caption) }) : finding;
      const found = others.length > 0 ? { ...titled, extras: unknownHeaders(others) } : titled;
      this.ready.push(withRuleRemark(found, caption?.text ?? found.puzzle.title));
    }
  }
}

/** The headers of Gridwise's own files hold here too. Their values keep the characters that they were written in. */
function headerOf({ start, end, text, raw }: Line): HeaderLine | undefined {
  const indent = text.length - text.trimStart().length;
  const header = headerAt({ start: start + indent, end, text: raw.slice(indent) });
  return header && isKnownHeader(header) && !/[\d.]{81}/.test(header.value) ? header : undefined;
}
