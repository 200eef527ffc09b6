import * as v from 'valibot';
import * as vscode from 'vscode';
import { first } from '../../core/lists';
import { lessonOf } from '../../core/nonogram/file/sections';
import { isGameLevel, isInProgress, type Game, type GameLevel } from '../../core/nonogram/game';
import { playableNonogram } from '../../core/nonogram/playable';
import { bestOf, progressAfter, withTime, type Progress } from '../../core/nonogram/progress';
import type { Verdict } from '../../core/puzzle/verdict';
import { PACKS, solverStateSchema, type LevelEntry, type SolverState } from '../../protocol/nonogram-game';
import { bundledFiles, stemOf } from '../library/puzzle-files';
import { showFault } from '../platform/faults';
import { readText } from '../platform/files';
import { Stored } from '../platform/storage';
import { Queue } from '../platform/tasks';
import { fromStored, progressSchema, toStored, type StoredProgress } from './stored-progress';

/** The folder of the pictures that levels had before they were redrawn. A game that was begun on one goes on with it. */
const FORMER = 'former';

/** The game's levels, and the player's progress in them: a file for each level, so that two windows keep both. */
export class Levels {
  private entries?: Promise<LevelEntry[]>;
  private readonly access = new Queue();
  /** Progress on its way to the disk. What cannot be stored lasts as long as the window, and is tried with every move. */
  private readonly unsaved = new Map<string, Progress>();
  /** Each is kept, so that it logs a lasting fault only once. */
  private readonly files = new Map<string, Stored<StoredProgress>>();
  /** The levels that have a former picture, and are played with their new one. */
  private readonly redrawn = new Set<string>();
  private isFailing = false;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly storage: vscode.Uri,
  ) {}

  all(): Promise<LevelEntry[]> {
    return (this.entries ??= this.read());
  }

  async withId(id: string): Promise<LevelEntry> {
    const entry = (await this.all()).find((candidate) => candidate.id === id);
    if (!entry) throw new Error(`There is no level "${id}".`);
    return entry;
  }

  progress(): Promise<Record<string, Progress>> {
    return this.access.add(async () => {
      const read = async ({ id }: LevelEntry) => [id, await this.progressIn(id)] as const;
      return Object.fromEntries(await Promise.all((await this.all()).map(read)));
    });
  }

  /** As it stands at this call, whatever is recorded next. */
  async isSolved(id: string): Promise<boolean> {
    const unsaved = this.unsaved.get(id);
    return unsaved?.solved === true || (await this.access.add(() => this.stored(id).read()))?.solved === true;
  }

  /** Moves that come faster than the disk share a write. */
  async record(id: string, game: Game): Promise<void> {
    await this.withId(id);
    const isWon = game.status === 'won';
    this.unsaved.set(id, progressAfter(this.unsaved.get(id) ?? { solved: false }, game, Date.now()));
    await this.access.add(async () => {
      try {
        await this.save();
        this.isFailing = false;
      } catch (error) {
        if (isWon || !this.isFailing) showFault('save your progress in its storage folder', error);
        this.isFailing = true;
      }
    });
  }

  /** Stores the time of the game in progress. A move that is still to be written has a time of its own. */
  async keepTime(id: string, elapsed: number): Promise<void> {
    await this.withId(id);
    await this.access.add(async () => {
      const progress = await this.progressIn(id);
      if (!progress.game || this.unsaved.has(id)) return;
      await this.stored(id).tryWrite(await this.toFile(id, withTime(progress, elapsed)));
    });
  }

  private async save(): Promise<void> {
    for (const [id, progress] of [...this.unsaved]) {
      await this.stored(id).write(await this.toFile(id, await this.progressIn(id)));
      if (this.unsaved.get(id) === progress) this.unsaved.delete(id);
    }
  }

  private async progressIn(id: string): Promise<Progress> {
    const file = await this.stored(id).read();
    const [stored, unsaved] = [file && fromStored(file), this.unsaved.get(id)];
    const win = [unsaved, stored].find((progress) => progress?.solved);
    return {
      ...(unsaved ?? stored),
      ...bestOf(stored, unsaved),
      solved: win !== undefined,
      wonWith: win?.wonWith,
      wonIn: win?.wonIn,
    };
  }

  private async toFile(id: string, progress: Progress): Promise<StoredProgress> {
    const { level } = await this.withId(id);
    return { ...toStored(level, progress), redrawn: this.redrawn.has(id) || undefined };
  }

  private stored(id: string): Stored<StoredProgress> {
    const file =
      this.files.get(id) ?? new Stored(vscode.Uri.joinPath(this.storage, 'levels', `${id}.json`), progressSchema);
    this.files.set(id, file);
    return file;
  }

  private async read(): Promise<LevelEntry[]> {
    const packs = PACKS.map(async (pack) =>
      (await this.levelsIn(pack)).map(({ stem, ...parts }) => ({ id: `${pack}-${stem}`, pack, ...parts })),
    );
    const entries = (await Promise.all(packs)).flat();
    const begun = new Map<string, GameLevel>();
    for (const { stem: id, level } of await this.levelsIn(FORMER)) {
      const file = await this.stored(id).read();
      const game = file && !file.redrawn ? fromStored(file).game : undefined;
      if (game && isInProgress(level, game)) begun.set(id, level);
      else this.redrawn.add(id);
    }
    return entries.map((entry) => {
      const level = begun.get(entry.id);
      return level ? { ...entry, level, lesson: undefined } : entry;
    });
  }

  /** Levels are in our own format, and to try the other readers on them would take ten times as long. */
  private async levelsIn(folder: string) {
    const levels = (await bundledFiles(this.extensionUri, `levels/${folder}`)).map(async (uri) => {
      const text = await readText(uri);
      const reading = first(playableNonogram.read(text));
      if (!reading?.ok || !isGameLevel(reading.file.puzzle)) throw new Error(`${uri.toString(true)} is not a level.`);
      return { stem: stemOf(uri), level: reading.file.puzzle, lesson: lessonOf(text) };
    });
    return Promise.all(levels);
  }
}

const fileSchema = v.object({ version: v.literal(1), state: solverStateSchema });

/** Keeps the Solver's clues and result. Each workspace has its own, so that two windows do not replace each other's. */
export class SolverFile {
  private readonly stored: Stored<v.InferOutput<typeof fileSchema>>;
  private latest?: SolverState;

  constructor(storage: vscode.Uri) {
    this.stored = new Stored(vscode.Uri.joinPath(storage, 'nonogram-solver.json'), fileSchema);
  }

  async read(): Promise<SolverState | undefined> {
    return this.latest ?? (await this.stored.read())?.state;
  }

  keep(state: SolverState): Promise<unknown> {
    this.latest = state;
    return this.stored.tryWrite({ version: 1, state });
  }

  /** For a search that begins now, and may end while the page is hidden. Its verdict is dropped if the clues change. */
  awaitAnswer(): (verdict: Verdict) => Promise<unknown> {
    const asked = this.latest;
    return async (result) => asked && asked === this.latest && this.keep({ sheet: asked.sheet, result });
  }
}
