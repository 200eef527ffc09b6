// What is known of the play of each puzzle file. It is kept in the storage, so that playing never writes it into the file.
import * as v from 'valibot';
import * as vscode from 'vscode';
import { attemptSchema, isBegun, newAttempt, type Attempt } from '../../core/puzzle/attempt';
import type { EditOptions } from '../../protocol/editor';
import type { Clock } from '../../protocol/page';
import { logFault } from '../platform/faults';
import { exists } from '../platform/files';
import { SAVE_INTERVAL_MS, Stored } from '../platform/storage';
import { Queue } from '../platform/tasks';

const playSchema = v.object({
  version: v.literal(1),
  ...attemptSchema.entries,
  /** The attempts at other givens or clues that the file has held, the latest first. */
  earlier: v.optional(v.array(attemptSchema)),
  /** The file opens in edit mode while it holds a puzzle with one of these digests. */
  editing: v.optional(v.array(v.string())),
  /** What the setter has chosen in edit mode, such as a symmetry lock. */
  editOptions: v.optional(v.record(v.string(), v.string())),
});
export type StoredPlay = v.InferOutput<typeof playSchema>;

const placeSchema = v.object({ version: v.literal(1), file: v.string() });

/** A short name for a text: FNV-1a in 64 bits. */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

export const storedPlay = (storage: vscode.Uri, file: vscode.Uri): Stored<StoredPlay> =>
  new Stored(vscode.Uri.joinPath(storage, 'times', `${digest(file.toString())}.json`), playSchema);

/** The file in which a puzzle was last played, by the puzzle's digest. */
const storedPlace = (storage: vscode.Uri, puzzle: string) =>
  new Stored(vscode.Uri.joinPath(storage, 'places', `${puzzle}.json`), placeSchema);

export async function lastFileOf(storage: vscode.Uri, puzzle: string): Promise<vscode.Uri | undefined> {
  const place = await storedPlace(storage, puzzle).read();
  return place && vscode.Uri.parse(place.file);
}

/** The play of this puzzle in a file that has since gone. That finds it after a rename by git or in a terminal. */
async function playOfMovedFile(storage: vscode.Uri, puzzle: string): Promise<StoredPlay | undefined> {
  const file = await lastFileOf(storage, puzzle);
  // A file system that is out of reach says nothing of its files.
  return file && !(await exists(file).catch(() => true)) ? storedPlay(storage, file).read() : undefined;
}

const MOST_EARLIER_ATTEMPTS = 10;

/** The time and the help of one file's attempt, and whether the file is being edited. Puzzles go by their digests. */
export class PlayRecord {
  /** Its `elapsed` lacks the time since `run` began. */
  private base = newAttempt('');
  private earlier: readonly Attempt[] = [];
  private edited?: readonly string[];
  private chosen: StoredPlay['editOptions'];
  private run?: { readonly since: number; readonly saving: ReturnType<typeof setInterval> };
  /** The stored time as this window last saw it. Any other was written by another window. */
  private seen?: number;
  private placed?: string;
  private isSaveQueued = false;
  private readonly stored: Stored<StoredPlay>;
  private readonly access = new Queue();

  constructor(
    private readonly storage: vscode.Uri,
    private readonly file: vscode.Uri,
    private readonly onDidChangeTime: () => void,
  ) {
    this.stored = storedPlay(storage, file);
  }

  /** Loads what is stored. Call it before anything else. */
  async load(puzzle: string | undefined): Promise<void> {
    const own = await this.stored.read();
    this.seen = own?.elapsed;
    if (own) this.take(own);
    const moved = !own && puzzle !== undefined && (await playOfMovedFile(this.storage, puzzle));
    if (moved) this.inherit(moved);
  }

  get attempt(): Attempt {
    return { ...this.base, elapsed: this.base.elapsed + (this.run ? performance.now() - this.run.since : 0) };
  }

  get clock(): Clock {
    return { elapsed: this.attempt.elapsed, running: this.run !== undefined };
  }

  /** The puzzles with which the file opens in edit mode. */
  get editing(): readonly string[] | undefined {
    return this.edited;
  }

  set editing(puzzles: readonly string[] | undefined) {
    if (String(puzzles) === String(this.edited)) return;
    this.edited = puzzles;
    this.save();
  }

  get editOptions(): EditOptions {
    return this.chosen ?? {};
  }

  set editOptions(options: EditOptions) {
    this.chosen = options;
    this.save();
  }

  /** All that is to be stored, as it stands. */
  get play(): StoredPlay {
    const { attempt, earlier } = this;
    const elapsed = Math.round(attempt.elapsed);
    return {
      version: 1,
      ...attempt,
      elapsed,
      earlier: earlier.length > 0 ? [...earlier] : undefined,
      editing: this.edited?.slice(),
      editOptions: this.chosen,
    };
  }

  /** Goes on from the play of the file that this one was renamed from, or saved from. */
  inherit(play: StoredPlay): void {
    this.take(play);
    this.save();
  }

  /** Another puzzle starts another attempt. Its own comes back with a puzzle that the file has held before. */
  switchTo(puzzle: string): void {
    const { attempt, earlier } = this;
    if (puzzle === attempt.puzzle) return;
    const others = earlier.filter((other) => other.puzzle !== puzzle);
    this.earlier = [...(isBegun(attempt) ? [attempt] : []), ...others].slice(0, MOST_EARLIER_ATTEMPTS);
    this.begin(earlier.find((other) => other.puzzle === puzzle) ?? newAttempt(puzzle));
  }

  /** Gives the attempt that it replaces. */
  replace(next: Attempt): Attempt {
    const { attempt } = this;
    this.begin(next);
    this.save();
    return attempt;
  }

  amend(change: Partial<Attempt>): void {
    this.replace({ ...this.attempt, ...change });
  }

  /** The time is not that of the whole puzzle, seen for the first time, so it can be no best. */
  noteHeadStart(): void {
    if (!this.base.headStart) this.amend({ headStart: true });
  }

  setRunning(running: boolean): void {
    if (running === (this.run !== undefined)) return;
    this.base = this.attempt;
    clearInterval(this.run?.saving);
    this.run = running
      ? { since: performance.now(), saving: setInterval(() => this.save(), SAVE_INTERVAL_MS) }
      : undefined;
    if (running) this.access.add(() => this.mergeOtherWindow()).catch(logFault);
    else this.save();
  }

  /** Waits until the changes so far are stored. */
  written(): Promise<unknown> {
    return this.access.drained();
  }

  private begin(attempt: Attempt): void {
    this.base = attempt;
    this.run &&= { ...this.run, since: performance.now() };
  }

  private take(play: StoredPlay): void {
    this.begin(v.parse(attemptSchema, play));
    [this.earlier, this.edited, this.chosen] = [play.earlier ?? [], play.editing, play.editOptions];
  }

  /** Changes that come faster than the disk share a write. */
  private save(): void {
    if (this.isSaveQueued) return;
    this.isSaveQueued = true;
    const write = async () => {
      await this.mergeOtherWindow();
      this.isSaveQueued = false;
      const { play } = this;
      if (!(await this.stored.tryWrite(play))) return;
      this.seen = play.elapsed;
      if (play.puzzle === this.placed || !isBegun(play)) return;
      this.placed = play.puzzle;
      await storedPlace(this.storage, play.puzzle).tryWrite({ version: 1, file: this.file.toString() });
    };
    this.access.add(write).catch(logFault);
  }

  /** Takes over a longer time that another window has spent on the same puzzle, and the help that it had there. */
  private async mergeOtherWindow(): Promise<void> {
    const other = await this.stored.read();
    const { attempt } = this;
    if (other?.puzzle !== attempt.puzzle || other.elapsed === this.seen) return;
    this.seen = other.elapsed;
    this.begin({
      ...attempt,
      elapsed: Math.max(attempt.elapsed, other.elapsed),
      hints: attempt.hints === undefined ? undefined : Math.max(attempt.hints, other.hints ?? 0),
      hinted: (other.hints ?? 0) > (attempt.hints ?? 0) ? other.hinted : attempt.hinted,
      sawSolution: attempt.sawSolution ?? other.sawSolution,
    });
    this.onDidChangeTime();
  }
}
