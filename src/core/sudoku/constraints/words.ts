import { refuse } from '../../formats/reader';
import { cellName } from '../../puzzle/grid';
import type { Span } from '../../text/lines';
import { counted, excerpt, listed } from '../../text/wording';
import { digitOf, symbolOf } from '../digits';

interface Word extends Span {
  readonly text: string;
}

/** A `key: value` line. The value ends the span. */
export interface ClueText extends Span {
  readonly key: string;
  readonly value: string;
}

const WORD = /"(?:[^"\\]|\\.)*"|[>=/]|[^\s>=/]+/g;
const CELL = /^r(\d+)c(\d+)$/i;
const WHOLE = /^-?\d+$/;
/** A cell or a number with more stuck to it, as in "r1c1," or "7:". */
const JOINED = /^r\d+c\d+\D|^\d*[,;:]$/i;
/** A colour starts with the same sign. */
const COMMENT = /^#(?![\da-f]+$)/i;

/** A line may cross itself, but not without end. */
const MOST_CELLS = 1000;

/** Reads the words of a clue's line in order. Each method refuses, at the word, what it cannot read. */
export class Words {
  private readonly left: Word[];
  private last: Span;

  constructor(
    private readonly line: ClueText,
    readonly size: number,
    private readonly example: string,
  ) {
    const offset = line.end - line.value.length;
    let end = 0;
    this.left = (line.value.match(WORD) ?? [])
      .map((text) => {
        const start = line.value.indexOf(text, end);
        end = start + text.length;
        return { text, start: offset + start, end: offset + end };
      })
      .reverse();
    this.last = line;
  }

  get isDone(): boolean {
    return this.left.length === 0;
  }

  /** Whether the next word is of this form. */
  has(form: RegExp): boolean {
    return form.test(this.left.at(-1)?.text ?? '');
  }

  /** Refuses the line as a whole. */
  refuse(message: string): never {
    refuse(this.line, message, 'clue');
  }

  /** Refuses the word that was read last. */
  refuseWord(message: string): never {
    refuse(this.last, message, 'clue');
  }

  /** The next word, which must be of this form. `what` names it: "a total". */
  next(what: string, form: RegExp): string {
    const word = this.left.pop();
    if (!word) this.refuse(`This line needs ${what}. ${this.advice()}`);
    this.last = word;
    if (!form.test(word.text)) this.refuseWord(`${excerpt(word.text)} is not ${what}. ${this.advice(word.text)}`);
    return word.text;
  }

  /** Takes the next word if it is this one. */
  take(word: string): boolean {
    return this.left.at(-1)?.text.toLowerCase() === word && this.left.pop() !== undefined;
  }

  choice<Choice extends string>(choices: readonly Choice[]): Choice {
    const quoted = choices.map((choice) => `"${choice}"`);
    return this.next(listed(quoted, 'or'), new RegExp(`^(?:${choices.join('|')})$`, 'i')).toLowerCase() as Choice;
  }

  /** `what` is such as "total". */
  number(what: string, least: number, most: number): number {
    // Adding 0 makes "-0" a plain 0.
    const value = Number(this.next(`a ${what}`, WHOLE)) + 0;
    if (value < least || value > most) this.refuseWord(`The ${what} must be from ${least} to ${most} here.`);
    return value;
  }

  optionalNumber(what: string, least: number, most: number): number | undefined {
    return this.has(WHOLE) ? this.number(what, least, most) : undefined;
  }

  /** One or more. */
  numbers(what: string, least: number, most: number): number[] {
    const numbers = [this.number(what, least, most)];
    while (this.has(WHOLE)) numbers.push(this.number(what, least, most));
    return numbers;
  }

  /** One or more, each a number or a letter. */
  digits(): number[] {
    const form = /^(?:\d+|[a-p])$/i;
    const digits: number[] = [];
    do {
      const text = this.next('a digit', form);
      const digit = WHOLE.test(text) ? Number(text) : digitOf(text);
      if (digit < 1 || digit > this.size) {
        const rule = `This grid has 1 to ${symbolOf(this.size)}. Put a space between digits.`;
        this.refuseWord(`${excerpt(text)} is not a digit. ${rule}`);
      }
      digits.push(digit);
    } while (this.has(form));
    return digits;
  }

  cell(): number {
    const text = this.next('a cell', CELL);
    const [, row = 0, column = 0] = CELL.exec(text)?.map(Number) ?? [];
    if (Math.min(row, column) < 1 || Math.max(row, column) > this.size) {
      this.refuseWord(`${excerpt(text)} is outside the grid, which has ${this.size} rows and columns.`);
    }
    return (row - 1) * this.size + column - 1;
  }

  /** Different cells. */
  cells(least = 1, most = this.size ** 2): number[] {
    return this.cellList(least, most, (cells, cell) => cells.includes(cell));
  }

  /** The cells of a line, which may come back to a cell. */
  path(least = 2): number[] {
    return this.cellList(least, MOST_CELLS, (cells, cell) => cells.at(-1) === cell);
  }

  /** One or more, with a sign between them. */
  separated<Part>(sign: string, read: () => Part): Part[] {
    const parts = [read()];
    while (this.take(sign)) parts.push(read());
    return parts;
  }

  /** All of the value, as it is written. */
  text(what: string): string {
    this.next(what, /./);
    this.left.length = 0;
    return this.line.value;
  }

  end(): void {
    const word = this.left.at(-1);
    if (word) refuse(word, `${excerpt(word.text)} does not belong here. ${this.advice(word.text)}`, 'clue');
  }

  /** The way out, given the word that could not be read. */
  private advice(word = ''): string {
    if (COMMENT.test(word)) return 'Put a comment on a line of its own.';
    const example = `An example is "${this.line.key}: ${this.example}".`;
    return JOINED.test(word) ? `Put only spaces between the parts of a clue. ${example}` : example;
  }

  private cellList(least: number, most: number, isRepeat: (cells: number[], cell: number) => boolean): number[] {
    const cells: number[] = [];
    do {
      const cell = this.cell();
      if (isRepeat(cells, cell)) this.refuseWord(`${cellWords([cell], this.size)} is listed twice.`);
      if (cells.push(cell) > most) this.refuseWord(`This clue has room for only ${counted(most, 'cell')} here.`);
    } while (this.has(CELL) || (cells.length < least && !this.isDone));
    if (cells.length < least) this.refuse(`This line needs ${least === most ? '' : 'at least '}${least} cells.`);
    return cells;
  }
}

/** "r1c1 r1c2". */
export const cellWords = (cells: readonly number[], size: number): string =>
  cells.map((cell) => cellName({ width: size }, cell)).join(' ');
