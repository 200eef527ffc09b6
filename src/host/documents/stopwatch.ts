import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Clock } from '../../protocol/page';
import { logFault } from '../platform/faults';
import { Queue } from '../platform/queue';
import { Stored } from '../platform/stored';

const timeSchema = v.object({ version: v.literal(1), puzzle: v.string(), elapsed: v.pipe(v.number(), v.minValue(0)) });

/** A window that reloads or crashes gives no warning, so a running time is saved this often, in milliseconds. */
const SAVE_INTERVAL = 2000;

/** A short name for a text: FNV-1a in 64 bits. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

/** Where the time spent on a file is kept, so that playing never writes it into the file. */
export const storedTime = (storage: vscode.Uri, file: vscode.Uri): Stored<v.InferOutput<typeof timeSchema>> =>
  new Stored(vscode.Uri.joinPath(storage, 'times', `${digest(file.toString())}.json`), timeSchema);

/** The time spent on one file. It starts again when the file comes to hold another puzzle. */
export class Stopwatch {
  private identity?: string;
  private puzzle = '';
  private banked = 0;
  /** The stored time as this window last saw it. Any other was written by another window. */
  private seen?: number;
  private readonly access = new Queue();
  private run?: { readonly since: number; readonly saving: ReturnType<typeof setInterval> };

  constructor(
    private readonly stored: ReturnType<typeof storedTime>,
    private readonly onDidJump: () => void,
  ) {}

  /** Takes up the stored time. Call it before `update`. */
  async load(): Promise<void> {
    const time = await this.stored.read();
    if (time) [this.puzzle, this.banked, this.seen] = [time.puzzle, time.elapsed, time.elapsed];
  }

  get clock(): Clock {
    return {
      elapsed: this.banked + (this.run ? performance.now() - this.run.since : 0),
      running: this.run !== undefined,
    };
  }

  /** `identity` is that of the puzzle, and is missing while the text does not parse. */
  update(identity: string | undefined, running: boolean): void {
    if (identity !== undefined && identity !== this.identity) {
      const puzzle = digest(identity);
      if (puzzle !== this.puzzle) this.reset();
      [this.identity, this.puzzle] = [identity, puzzle];
    }
    if (!running) this.pause();
    else if (!this.run) {
      this.run = { since: performance.now(), saving: setInterval(() => this.save(), SAVE_INTERVAL) };
      this.access.add(() => this.catchUp()).catch(logFault);
    }
  }

  reset(): void {
    this.banked = 0;
    this.run &&= { ...this.run, since: performance.now() };
  }

  pause(): void {
    if (!this.run) return;
    clearInterval(this.run.saving);
    this.banked = this.clock.elapsed;
    this.run = undefined;
    this.save();
  }

  private save(): void {
    const write = async () => {
      await this.catchUp();
      const elapsed = Math.round(this.clock.elapsed);
      if (await this.stored.keep({ version: 1, puzzle: this.puzzle, elapsed })) this.seen = elapsed;
    };
    this.access.add(write).catch(logFault);
  }

  /** Takes over a longer time that another window has spent on the same puzzle. */
  private async catchUp(): Promise<void> {
    const time = await this.stored.read();
    if (time?.puzzle !== this.puzzle || time.elapsed === this.seen) return;
    this.seen = time.elapsed;
    const lead = time.elapsed - this.clock.elapsed;
    if (lead <= 0) return;
    this.banked += lead;
    this.onDidJump();
  }
}
