import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const CHUNK = 1 << 16;

/** A name for a file that is not finished. It is short, since that of the finished file may be as long as a name can be. */
export const draftIn = (folder: string): string => path.join(folder, `.gridwise-${randomUUID()}.tmp`);

/** Holds output of any size until it is complete. Its file has no name, so however the process ends, nothing is left. */
export class Spool {
  size = 0;
  private readonly descriptor: number;

  constructor(folder: string) {
    const name = draftIn(folder);
    this.descriptor = openSync(name, 'wx+', 0o600);
    unlinkSync(name);
  }

  append(content: string | Uint8Array): void {
    writeFileSync(this.descriptor, content);
    this.size += Buffer.byteLength(content);
  }

  copyTo(descriptor: number, start: number, end: number): void {
    const buffer = Buffer.alloc(CHUNK);
    for (let at = start; at < end;) {
      const count = readSync(this.descriptor, buffer, 0, Math.min(CHUNK, end - at), at);
      writeFileSync(descriptor, buffer.subarray(0, count));
      at += count;
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
