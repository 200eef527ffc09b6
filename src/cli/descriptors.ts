import { readSync, writeSync } from 'node:fs';

// Reading and writing block, so a batch takes in little more than it has answered, however slowly its output is read.

const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));
const RETRY_MS = 2;

/** A pipe that another program has made non-blocking fails where it would wait. */
function retrying(transfer: () => number, beforeEach?: () => void): number {
  for (;;) {
    beforeEach?.();
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // That is how Windows reports the end of a pipe.
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(NEVER_SIGNALLED, 0, 0, RETRY_MS);
    }
  }
}

/** Waits for some bytes and gives their count, which is 0 at the end. */
export const readSome = (descriptor: number, into: Uint8Array, beforeEachTry?: () => void): number =>
  retrying(() => readSync(descriptor, into), beforeEachTry);

export function writeAll(descriptor: number, text: string | Uint8Array): void {
  const bytes = typeof text === 'string' ? Buffer.from(text) : text;
  for (let done = 0; done < bytes.length;) done += retrying(() => writeSync(descriptor, bytes, done));
}
