import { isatty } from 'node:tty';
import { getSystemErrorMap } from 'node:util';
import { capitalised, counted } from '../core/text/wording';
import { writeAll } from './descriptors';

/** 1: a puzzle has no solution, ran out of time or fails `check`. 2: a wrong call, or a file that cannot be used. */
export type ExitStatus = 0 | 1 | 2;

/** A batch ends with the highest status of its puzzles. Raise it before printing, which may end the process. */
export function raiseStatus(status: ExitStatus): void {
  if (status > 0) process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export interface OutputOptions {
  readonly json?: boolean;
}

export const STDOUT = 1;
const STDERR = 2;

/** The console of Windows takes no UTF-8, and Node's streams convert for it. A terminal that is gone is no failure. */
const TERMINALS = new Map(
  [STDOUT, STDERR]
    .filter(isatty)
    .map((descriptor) => [
      descriptor,
      process[descriptor === STDOUT ? 'stdout' : 'stderr'].on('error', () => undefined),
    ]),
);

function send(descriptor: number, content: string | Uint8Array): void {
  const terminal = TERMINALS.get(descriptor);
  if (terminal) {
    hideProgress();
    terminal.write(content);
  } else {
    writeAll(descriptor, content);
  }
}

let isStatusTheAnswer = false;

/** For a command whose status is its answer: once its output is closed, it still goes on until something fails. */
export function answerByStatus(): void {
  isStatusTheAnswer = true;
}

/** Once a reader such as `head` has left, the batch goes on for so long, so that a short one still ends with its true status. */
const AFTER_CLOSING_MS = 500;
let isClosed = false;
let endsAt = Infinity;

/** Ends the process, with the status so far, if its output has been closed for long enough. */
export function endIfOutputClosed(now: number): void {
  if (now >= endsAt) process.exit();
}

/** Whether the process is about to end because nobody reads its output. */
export const isEnding = (): boolean => endsAt < Infinity;

/** Writes a result as it is. */
export function write(content: string | Uint8Array, descriptor = STDOUT): void {
  flush();
  try {
    if (!isClosed) send(descriptor, content);
  } catch (error) {
    isClosed = ['EPIPE', 'ECONNRESET'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (!isClosed) throw new Error(`The output cannot be written. ${causeOf(error)}`, { cause: error });
    if (!isStatusTheAnswer) endsAt = performance.now() + AFTER_CLOSING_MS;
  }
  if (!isClosed) return;
  if (isStatusTheAnswer && process.exitCode) process.exit();
  endIfOutputClosed(performance.now());
}

const MOST_UNWRITTEN = 1 << 16;
let unwritten = '';

/** Writes a result together with the next ones, at the latest at `flush`. One call of the system for each would cost a tenth of a batch's time. */
export function writeSoon(text: string): void {
  unwritten += text;
  if (unwritten.length >= MOST_UNWRITTEN) flush();
}

export function flush(): void {
  const text = unwritten;
  unwritten = '';
  if (text !== '') write(text);
}

const textOf = (lines: readonly string[]) => `${lines.map(printable).join('\n')}\n`;

/** Writes lines for people to standard error. */
export function tell(...lines: readonly string[]): void {
  flush();
  try {
    send(STDERR, textOf(lines));
  } catch {
    // There is nowhere left to say so, and the work does not depend on it.
  }
}

/** One result: its fields as a line of JSON, or its lines for people. */
export function printed({ json }: OutputOptions, fields: object, lines: readonly string[]): string {
  if (json) return `${printableJson(fields)}\n`;
  return lines.length > 0 ? textOf(lines) : '';
}

export function print(options: OutputOptions, fields: object, lines: readonly string[]): void {
  writeSoon(printed(options, fields, lines));
  flush();
}

/** Reports what could not be done. It takes the place of its result, so that the lines of JSON stay in order. */
export function printFailure(
  options: OutputOptions,
  place: string,
  cause: string,
  fields: object = {},
  status: ExitStatus = 2,
): void {
  raiseStatus(status);
  tell(`${place}: ${cause}`);
  print(options, { error: cause, ...fields }, []);
}

/** What acts on a terminal: control characters, line breaks, and the marks that reorder the rest of a line. */
const ACTIVE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** A line that may quote a file's name, a file's text or an argument, with nothing in it that a terminal obeys. */
export const printable = (line: string): string => line.replace(ACTIVE, '\ufffd');

/** `JSON.stringify` escapes only the first 32 control characters. The values stay as they are. */
const printableJson = (fields: object): string =>
  JSON.stringify(fields).replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A short batch shows none. */
const DELAY_MS = 500;
const INTERVAL_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** Whether progress is shown at all. */
export const isWatched = isatty(STDERR) && process.env.TERM !== 'dumb';
let due = DELAY_MS;
let isShown = false;

/** On a terminal, keeps one line of standard error up to date. `share` is from 0 to 1, where the size is known. */
export function showProgress(name: string, puzzles: number, share?: number): void {
  if (!isWatched || performance.now() < due) return;
  due = performance.now() + INTERVAL_MS;
  const text = `${printable(name)}: ${counted(puzzles, 'puzzle')}${share === undefined ? '' : `, ${Math.floor(100 * share)}%`}`;
  // A line that wraps could not be erased.
  process.stderr.write(ERASE_LINE + text.slice(1 - (process.stderr.columns || 80)));
  isShown = true;
}

/** Makes room for other output to the terminal. */
export function hideProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  ENOTDIR: 'A part of this path is not a folder.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
};

/** Why something failed, as a sentence, without the system's codes and the names of its calls. */
export function causeOf(error: unknown): string {
  const { code = '', errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) return message;
  const description = getSystemErrorMap().get(errno)?.[1] ?? `the system reports error ${Math.abs(errno)}`;
  return CAUSES[code] ?? `${capitalised(description)}.`;
}
