import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { findInLines, findPuzzles, limitOf, readerFor } from '../core/exchange/find';
import { decoderFor, SNIFF_BYTES, type Decoder } from '../core/formats/decoding';
import { SNIFF_LENGTH, type Finding, type Reader } from '../core/formats/reader';
import { firstOf } from '../core/lists';
import { LIMITS, pastLimit, type SizeLimit } from '../core/puzzle/problem';
import { linesOf, positionFinder, type TextLine, type TextPosition } from '../core/text/lines';
import { readSome } from './descriptors';
import { endIfOutputClosed, isEnding } from './output';

export interface Input {
  /** As it was given on the command line; "-" is standard input. */
  readonly name: string;
  /** There unless the input is read as it arrives. */
  readonly text?: string;
  /** About how many characters it has. A pipe does not tell. */
  readonly length?: number;
  /** They can be gone through once. Where a stream cannot be read on, that throws. */
  readonly findings: Iterable<Finding>;
  /** It is known to hold more than one puzzle. */
  readonly holdsMany: boolean;
  /** For an offset in the latest finding. */
  readonly positionOf: (offset: number) => TextPosition;
  /** The line that reading has come to. */
  lineReached(): number;
}

export function readText(name: string): string {
  const source = new Source(name);
  try {
    source.keepWithin('document');
    return source.readRest();
  } finally {
    source.close();
  }
}

/** Reads as little as shows the format. A collection that allows it is then read as its puzzles are asked for. */
export function readInput(name: string, source: Source): Input {
  source.keepWithin('collection');
  let head = source.read();
  while (!source.hasEnded && head.length <= SNIFF_LENGTH && !startsCollection(head, name)) head += source.read();
  if (source.hasEnded) return wholeInput(name, head);

  const reader = readerFor(head.length > SNIFF_LENGTH ? head : head.slice(0, endOfLines(head)), name);
  source.keepWithin(limitOf(reader));
  return reader.readLines ? streamedInput(name, reader, head, source) : wholeInput(name, head + source.readRest());
}

/** Whether the first puzzle of a pipe can be answered without waiting for more. */
function startsCollection(head: string, name: string): boolean {
  const text = head.slice(0, endOfLines(head));
  const reader = readerFor(text, name);
  if (!reader.readLines) return false;
  const needed = /^\s*[\d.]{81}\s*$/.test(text) ? 1 : 2;
  return firstOf(reader.read(text), needed).filter(({ ok }) => ok).length === needed;
}

function wholeInput(name: string, text: string): Input {
  let finder: Input['positionOf'] | undefined;
  const findings = findPuzzles(text, name).findings[Symbol.iterator]();
  const opening = [findings.next(), findings.next()].flatMap((next) => (next.done ? [] : [next.value]));
  function* all() {
    yield* opening;
    yield* { [Symbol.iterator]: () => findings };
  }
  return {
    name,
    text,
    length: text.length,
    findings: all(),
    holdsMany: opening.length > 1,
    positionOf: (offset) => (finder ??= positionFinder(text))(offset),
    lineReached: () => 1,
  };
}

function streamedInput(name: string, reader: Reader, head: string, source: Source): Input {
  const splitter = new LineSplitter();
  function* lines(): Iterable<TextLine> {
    let rest = head;
    while (!source.hasEnded) {
      const end = endOfLines(rest);
      if (end > 0) yield* splitter.split(rest.slice(0, end));
      if (rest.length - end > LIMITS.puzzle) throw new Error(pastLimit('puzzle'));
      rest = rest.slice(end) + source.read();
    }
    yield* splitter.split(rest);
  }
  return {
    name,
    length: source.size,
    findings: findInLines(reader, lines(), head.slice(0, endOfLines(head))),
    holdsMany: firstOf(reader.read(head.slice(0, endOfLines(head))), 2).length > 1,
    positionOf: (offset) => splitter.positionOf(offset),
    lineReached: () => splitter.line,
  };
}

/** Where the last whole line ends. A CR at the very end may be half of a CRLF. */
const endOfLines = (text: string): number => Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;

/** Whole lines of a text, and where they start. */
interface Stretch {
  readonly start: number;
  readonly line: number;
  readonly text: string;
  find?: (offset: number) => TextPosition;
}

/** A reader reports a puzzle before it is further than this past its start. */
const REMEMBERED = 3 * LIMITS.puzzle;

/** Splits a text into lines as it arrives, and remembers enough of it to tell the line and column of an offset. */
class LineSplitter {
  private readonly stretches: Stretch[] = [];
  /** How much has been split. */
  length = 0;
  /** The number of the line that comes next. */
  line = 1;

  /** Takes whole lines, of which only the text's very last may lack its line end. */
  *split(text: string): Iterable<TextLine> {
    const { stretches, length: offset } = this;
    stretches.push({ start: offset, line: this.line, text });
    // The first one stays, since headers there hold for all that follows.
    while (stretches.length > 2 && offset - stretches[2].start > REMEMBERED) stretches.splice(1, 1);
    this.length += text.length;
    for (const line of linesOf(text)) {
      if (line.start === text.length) return;
      this.line++;
      yield { start: offset + line.start, end: offset + line.end, text: line.text };
    }
  }

  positionOf(offset: number): TextPosition {
    const stretch = this.stretches.findLast(({ start }) => start <= offset) ?? this.stretches[0];
    const { line, column } = (stretch.find ??= positionFinder(stretch.text))(offset - stretch.start);
    return { line: stretch.line + line - 1, column };
  }
}

const PIECE_BYTES = 1 << 17;

const endIfUnread = () => endIfOutputClosed(performance.now());

/** A file, or standard input for "-", as text that is read piece by piece. */
export class Source {
  /** In bytes. A pipe has none. */
  readonly size?: number;
  private readonly descriptor: number;
  private readonly buffer = new Uint8Array(PIECE_BYTES);
  private decoder?: Decoder;
  private limit: SizeLimit = 'collection';
  private bytesRead = 0;
  hasEnded = false;

  /** `beforeWaiting` is called wherever a pipe or a terminal could keep the reading waiting. */
  constructor(
    name: string,
    private readonly beforeWaiting?: () => void,
  ) {
    if (name !== '-' && statSync(name).isFIFO()) this.prepareToWait(false);
    this.descriptor = name === '-' ? 0 : openSync(name, 'r');
    const stats = fstatSync(this.descriptor);
    if (stats.isFile()) this.size = stats.size;
  }

  /** Throws as soon as it is known that the limit is passed. */
  keepWithin(limit: SizeLimit): void {
    this.limit = limit;
    if (Math.max(this.size ?? 0, this.bytesRead) > LIMITS[limit]) throw new Error(pastLimit(limit));
  }

  /** Waits for more text. It may end within a line. */
  read(): string {
    let length = 0;
    while (!this.hasEnded && length < (this.decoder ? 1 : SNIFF_BYTES)) {
      if (this.size === undefined) this.prepareToWait(this.descriptor === 0);
      const count = readSome(this.descriptor, this.buffer.subarray(length), endIfUnread);
      length += count;
      this.bytesRead += count;
      this.hasEnded = count === 0 || this.bytesRead === this.size;
    }
    this.keepWithin(this.limit);
    const bytes = this.buffer.subarray(0, length);
    return (this.decoder ??= decoderFor(bytes))(bytes, this.hasEnded);
  }

  readRest(): string {
    let text = '';
    while (!this.hasEnded) text += this.read();
    return text;
  }

  close(): void {
    if (this.descriptor !== 0) closeSync(this.descriptor);
  }

  /** Once the output is closed, nothing may block. Node's stream makes standard input non-blocking, but not on Windows. */
  private prepareToWait(isStandardInput: boolean): void {
    this.beforeWaiting?.();
    if (!isEnding()) return;
    if (isStandardInput && process.platform !== 'win32') process.stdin.pause();
    else process.exit();
  }
}
