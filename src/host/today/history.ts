import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Attempt } from '../../core/puzzle/attempt';
import type { Difficulty } from '../../core/puzzle/generator';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable } from '../../core/puzzle/kind';
import { momentOf } from '../../core/today/days';
import { countedWins, earnsWin, newsOf, winSchema, type Win, type WinNews } from '../../core/today/wins';
import { logFault, showFault } from '../platform/faults';
import { unlessMissing } from '../platform/files';
import { Stored } from '../platform/storage';
import { IndexedFolder } from '../platform/stored-folder';
import { onDidFocusWindow } from '../platform/tabs';
import { Queue } from '../platform/tasks';
import { BegunPuzzles } from './begun';

/** A puzzle in a file, as it was solved. */
export interface SolvedFile {
  readonly file: vscode.Uri;
  readonly kind: Playable;
  readonly puzzle: Grid;
  readonly level?: Difficulty;
  readonly attempt: Attempt;
}

const clearedSchema = v.object({ version: v.literal(1), at: v.number() });

/** Every puzzle that the player has solved, in any window. Nothing is read until it is asked for. */
export class History {
  readonly begun: BegunPuzzles;
  private readonly uri: vscode.Uri;
  private readonly files: IndexedFolder<Win>;
  private readonly cleared: Stored<v.InferOutput<typeof clearedSchema>>;
  private readonly access = new Queue();
  /** As last read. */
  private known?: Promise<readonly Win[]>;
  /** Wins on their way to the disk, by id. One that cannot be stored lasts as long as the window, and is tried again. */
  private readonly unsaved = new Map<string, Win>();
  private readonly changed = new vscode.EventEmitter<void>();
  /** Also when the window gets the focus, since another may have added wins meanwhile. */
  readonly onDidChange = this.changed.event;
  private readonly listener = onDidFocusWindow(() => this.refresh());

  constructor(storage: vscode.Uri) {
    this.uri = vscode.Uri.joinPath(storage, 'today', 'wins');
    this.files = new IndexedFolder(this.uri, winSchema);
    this.cleared = new Stored(vscode.Uri.joinPath(storage, 'today', 'cleared.json'), clearedSchema);
    this.begun = new BegunPuzzles(storage);
  }

  /** Oldest first. It never fails. */
  wins(): Promise<readonly Win[]> {
    return (this.known ??= this.access.add(() => this.read()));
  }

  /** Gives nothing where the attempt earns no win. */
  async addFile({ file, kind, puzzle, level, attempt }: SolvedFile): Promise<WinNews | undefined> {
    if (!earnsWin(attempt)) return undefined;
    const deal = await this.begun.dealOf(attempt.puzzle, file);
    return this.add({
      game: kind.id,
      variant: kind.variantOf?.(puzzle),
      level,
      width: puzzle.width,
      height: puzzle.height,
      day: deal?.day,
      slot: deal?.slot,
      puzzle: attempt.puzzle,
      elapsed: Math.round(attempt.elapsed),
      hints: attempt.hints,
      headStart: deal?.again ?? attempt.headStart,
    });
  }

  /** Counts a win, unless its puzzle has one. */
  async add(facts: Omit<Win, 'version' | 'at' | 'zone'>): Promise<WinNews> {
    const now = momentOf(new Date());
    const win = v.parse(winSchema, { version: 1, ...facts, ...now });
    return this.access.add(async () => {
      const earlier = await this.read();
      const news = newsOf(win, earlier, now);
      if (news.isRepeat) return news;
      this.unsaved.set(crypto.randomUUID(), win);
      await this.save().catch((error: unknown) => showFault('save the win in its storage folder', error));
      this.known = Promise.resolve([...earlier, win]);
      this.changed.fire();
      return news;
    });
  }

  /** When the history was last cleared, in milliseconds since 1970. Fifteen's records from before then are not part of it. */
  async clearedAt(): Promise<number> {
    return (await this.cleared.read())?.at ?? 0;
  }

  async clear(): Promise<void> {
    const clear = async () => {
      this.unsaved.clear();
      await unlessMissing(vscode.workspace.fs.delete(this.uri, { recursive: true }));
      await this.files.dropIndex();
      await this.cleared.write({ version: 1, at: Date.now() });
    };
    await this.access.add(clear).finally(() => this.refresh());
  }

  /** Has the wins read again. */
  refresh(): void {
    this.known = undefined;
    this.changed.fire();
  }

  dispose(): void {
    this.listener.dispose();
    this.changed.dispose();
  }

  private async read(): Promise<Win[]> {
    // Its fault was shown when the win came.
    await this.save().catch(() => undefined);
    const stored = await this.files.list().catch(logFault);
    return countedWins([...(stored?.values() ?? []), ...this.unsaved.values()]);
  }

  private async save(): Promise<void> {
    for (const [id, win] of this.unsaved) {
      await this.files.write(id, win);
      this.unsaved.delete(id);
    }
  }
}
