import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { isatty } from 'node:tty';
import type { Piece } from '../core/exchange/print';
import { numberedNames } from '../core/exchange/file-names';
import { listedBriefly } from '../core/text/wording';
import { hideProgress, printable } from './output';

const statOf = (name: string) => fs.statSync(name, { throwIfNoEntry: false, bigint: true });

/** Whether this is a file that one of the inputs names too, by whatever path or link. */
export function isInput(stats: fs.BigIntStats, inputs: readonly string[]): boolean {
  const isSame = (name: string) => {
    try {
      const input = name === '-' ? fs.fstatSync(0, { bigint: true }) : statOf(name);
      return input?.dev === stats.dev && input.ino === stats.ino;
    } catch {
      // Reading it will say what is wrong.
      return false;
    }
  };
  return stats.isFile() && inputs.some(isSame);
}

/** A pipe or a device such as /dev/null, which is written to and never replaced. */
export function isStream(name: string): boolean {
  const stats = statOf(name);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** The file that `--out` names, or the numbered files that take its place. What goes wrong is thrown as a sentence. */
export class Destination {
  private readonly approved = new Set<string>();

  constructor(
    private readonly name: string,
    private readonly inputs: readonly string[],
    private readonly force: boolean,
  ) {
    if (/[/\\]$/.test(name) || statOf(name)?.isDirectory()) throw new Error('This is a folder, not a file.');
  }

  /** Makes sure that so many files may be written, and gives their names. */
  async claim(count: number): Promise<string[]> {
    const names = numberedNames(this.name, count);
    const taken = names.filter((name) => {
      const stats = statOf(name);
      if (!stats) return false;
      const it = name === this.name ? 'This' : name;
      if (!stats.isFile()) throw new Error(`${it} is not a file.`);
      if (isInput(stats, this.inputs)) throw new Error(`${it} is also read, and an input is never replaced.`);
      fs.accessSync(name, fs.constants.W_OK);
      return !this.force && !this.approved.has(name);
    });
    if (taken.length > 0) await this.askToReplace(taken);
    return names;
  }

  /** Nothing appears until every piece has come. Gives the names that were written. */
  async write(pieces: AsyncIterable<Piece> | Iterable<Piece>): Promise<string[]> {
    const spool = new Spool(path.dirname(this.name));
    try {
      const ends: number[] = [];
      for await (const { file, content } of pieces) {
        spool.append(content);
        ends[file] = spool.size;
      }
      const names = await this.claim(ends.length);
      publish(spool, names, ends);
      return names;
    } finally {
      spool.close();
    }
  }

  private async askToReplace(names: readonly string[]): Promise<void> {
    const [exist, them] = names.length > 1 ? ['exist', 'them'] : ['exists', 'it'];
    if (!isatty(0) || !isatty(2) || this.inputs.includes('-')) {
      const what = names[0] === this.name ? 'The file' : listedBriefly(names, 3);
      throw new Error(`${what} ${exist}. Add --force to replace ${them}.`);
    }
    hideProgress();
    const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
    process.stderr.write(`${printable(listedBriefly(names, 3))} ${exist}. Replace ${them}? [y/N] `);
    const answer = await terminal[Symbol.asyncIterator]().next();
    terminal.close();
    if (answer.done || !/^\s*y(es)?\s*$/i.test(answer.value)) throw new Error('Nothing was written.');
    for (const name of names) this.approved.add(name);
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes each file beside its place and then renames them all. A link stays a link, and a file keeps its mode. */
function publish(spool: Spool, names: readonly string[], ends: readonly number[]): void {
  const files = names.map((name) => {
    const mode = statOf(name)?.mode;
    const place = mode === undefined ? name : fs.realpathSync(name);
    return { place, mode, draft: draftIn(path.dirname(place)) };
  });
  // While there are drafts, a request to stop lets this last step finish.
  const carryOn = () => undefined;
  for (const signal of SIGNALS) process.on(signal, carryOn);
  try {
    files.forEach(({ draft, mode }, index) => {
      const descriptor = fs.openSync(draft, 'wx');
      try {
        if (mode !== undefined) fs.fchmodSync(descriptor, Number(mode));
        spool.copyTo(descriptor, index > 0 ? ends[index - 1] : 0, ends[index]);
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
    });
    for (const { draft, place } of files) fs.renameSync(draft, place);
  } finally {
    for (const { draft } of files) fs.rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, carryOn);
  }
}

const CHUNK = 1 << 16;

/** A name for a file that is not finished. It is short, since that of the finished file may be as long as a name can be. */
const draftIn = (folder: string): string => path.join(folder, `.gridwise-${randomUUID()}.tmp`);

/** Holds output of any size until it is complete. Its file has no name, so however the process ends, nothing is left. */
class Spool {
  size = 0;
  private readonly descriptor: number;

  constructor(folder: string) {
    const name = draftIn(folder);
    this.descriptor = fs.openSync(name, 'wx+', 0o600);
    fs.unlinkSync(name);
  }

  append(content: string | Uint8Array): void {
    fs.writeFileSync(this.descriptor, content);
    this.size += Buffer.byteLength(content);
  }

  copyTo(descriptor: number, start: number, end: number): void {
    const buffer = Buffer.alloc(CHUNK);
    for (let at = start; at < end;) {
      const count = fs.readSync(this.descriptor, buffer, 0, Math.min(CHUNK, end - at), at);
      fs.writeFileSync(descriptor, buffer.subarray(0, count));
      at += count;
    }
  }

  close(): void {
    fs.closeSync(this.descriptor);
  }
}
