import { isatty } from 'node:tty';
import { writeAll } from './descriptors';
import { hideProgress } from './progress';

/** 1: a puzzle has no solution, ran out of time or fails `check`. 2: a wrong call or an unreadable file. */
export type ExitStatus = 0 | 1 | 2;

/** A batch ends with the highest status of its puzzles. */
export function raiseStatus(status: ExitStatus): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

export interface OutputOptions {
  readonly json?: boolean;
}

export const [STDOUT, STDERR] = [1, 2];
const TERMINALS = [STDOUT, STDERR].filter(isatty);

export function write(descriptor: number, text: string | Uint8Array): void {
  if (TERMINALS.includes(descriptor)) {
    hideProgress();
    // The console of Windows takes no UTF-8, and Node's stream converts for it.
    (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
    return;
  }
  try {
    writeAll(descriptor, text);
  } catch (error) {
    // A reader such as `head` may leave early.
    if (['EPIPE', 'ECONNRESET'].includes((error as NodeJS.ErrnoException).code ?? '')) process.exit();
    throw error;
  }
}

/** Prints one result: its fields as a line of JSON, or its lines for people. */
export function print({ json }: OutputOptions, fields: object, lines: readonly string[]): void {
  if (json) write(STDOUT, `${JSON.stringify(fields)}\n`);
  else if (lines.length > 0) write(STDOUT, `${lines.join('\n')}\n`);
}

/** Reports input that could not be read. It takes the place of its result, so that the lines of JSON stay in order. */
export function printFailure(options: OutputOptions, place: string, cause: string, fields: object = {}): void {
  write(STDERR, `${place}: ${cause}\n`);
  print(options, { error: cause, ...fields }, []);
  raiseStatus(2);
}

/** Milliseconds since `start`, to the microsecond. */
export const msSince = (start: number): number => Math.round((performance.now() - start) * 1000) / 1000;
