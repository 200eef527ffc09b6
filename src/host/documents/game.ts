import * as vscode from 'vscode';
import {
  boardAtBookmark,
  bookmarkRefusal,
  isBegun,
  decidedCount,
  type BookmarkAction,
} from '../../core/puzzle/attempt';
import type { Playable } from '../../core/puzzle/kind';
import { restarted } from '../../core/today/wins';
import type { EditOptions } from '../../protocol/editor';
import { guarded, logFault } from '../platform/faults';
import { isInActiveDiff } from '../platform/tabs';
import type { Services } from '../services';
import { Coach } from './coach';
import { EditMode } from './edit-mode';
import { Finish } from './finish';
import { PlayRecord, type StoredPlay } from './play-record';
import { PuzzleDocument } from './puzzle-document';
import { RecordedEdits } from './recorded-edits';

/** All that goes with one open puzzle, however many boards and text editors show it. */
export class Game {
  readonly source: PuzzleDocument;
  readonly coach: Coach;
  readonly record: PlayRecord;
  readonly finish: Finish;
  private readonly boards = new Set<vscode.WebviewPanel>();
  private isLoaded = false;
  private readonly editMode: EditMode;
  private readonly recordedEdits: RecordedEdits;
  /** The document before its latest change. */
  private last: Game['snapshot'];
  private readonly changed = new vscode.EventEmitter<void>();
  /** Anything that a board shows has changed. */
  readonly onDidChange = this.changed.event;

  constructor(document: vscode.TextDocument, kind: Playable | undefined, services: Services) {
    const { solvers, storage } = services;
    this.source = new PuzzleDocument(document, kind, solvers, () => this.record.editOptions);
    this.coach = new Coach(this.source, services, (change) => {
      if (!this.isEditing) this.record.replace(change(this.record.attempt));
    });
    this.record = new PlayRecord(storage, document.uri, () => this.changed.fire());
    this.finish = new Finish(this.source, this.record, services, () => this.changed.fire());
    this.editMode = new EditMode(this.source, this.record);
    this.recordedEdits = new RecordedEdits(document);
    this.last = this.snapshot;
    this.source.onDidChange(this.update);
    this.coach.onDidChange(() => (this.coach.answer ? this.resume() : this.changed.fire()));
    this.source.queue.add(() => this.record.load(this.source.digest).then(() => this.applyRecord())).catch(logFault);
  }

  get isEditing(): boolean {
    return this.editMode.isOn;
  }

  get hasBoard(): boolean {
    return this.boards.size > 0;
  }

  get isOnScreen(): boolean {
    return [...this.boards].some((board) => board.visible);
  }

  get activeBoard(): vscode.WebviewPanel | undefined {
    return [...this.boards].find((board) => board.active);
  }

  get boardsInActiveDiff(): vscode.WebviewPanel[] {
    return [...this.boards].filter(isInActiveDiff);
  }

  boardIn(column: vscode.ViewColumn): vscode.WebviewPanel | undefined {
    return [...this.boards].find((board) => board.viewColumn === column);
  }

  /** The time runs while any board is visible. */
  addBoard(board: vscode.WebviewPanel): void {
    this.boards.add(board);
    board.onDidDispose(() => {
      this.boards.delete(board);
      this.update();
    });
    board.onDidChangeViewState(() => {
      if (board.active) this.source.checkReadOnly();
      this.update();
    });
    this.update();
  }

  /** Takes its turn among the moves. */
  setEditing(editing: boolean | 'toggle'): Promise<void> {
    return this.source.queue.add(() => {
      const isOn = editing === 'toggle' ? !this.isEditing : editing;
      // A hint means nothing to a setter, nor a fix to a player.
      if (isOn !== this.isEditing) {
        this.coach.cancel();
        this.coach.dismiss();
      }
      this.editMode.isOn = isOn;
      this.update();
    });
  }

  /** Takes its turn among the moves. A fix on offer was found under the old options, and is withdrawn. */
  setEditOptions(options: EditOptions): Promise<void> {
    return this.source.queue.add(() => {
      this.record.editOptions = options;
      this.coach.cancel();
      this.coach.dismiss();
    });
  }

  play(moves: readonly unknown[], version?: number): Promise<boolean> {
    return this.source.queue.add(() => this.write(moves, version));
  }

  restart(): Promise<void> {
    const { source, record } = this;
    return source.queue.add(async () => {
      let other = restarted(record.attempt, source.hasEntries);
      await this.editWithRecord(
        () => this.write([{ type: 'restart' }]),
        () => (other = record.replace(other)),
      );
    });
  }

  /** Sets the bookmark of "Try from here", or removes it and keeps or drops the moves since. Gives the reason where it cannot. */
  useBookmark(action: BookmarkAction): Promise<string | undefined> {
    const { source, record } = this;
    return source.queue.add(async () => {
      const { kind, file, document, foreignFormat, isReadOnly: readOnly } = source;
      const { attempt } = record;
      const state = { readOnly, foreignFormat, attempt, editMode: this.isEditing, solved: source.isSolved };
      const refusal = bookmarkRefusal(action, state);
      if (refusal !== undefined || !file) return refusal ?? 'The file cannot be played.';
      const board = boardAtBookmark(kind, attempt);
      if (action === 'set') record.amend({ bookmark: kind.print(file.puzzle) });
      else if (action === 'keep') record.amend({ bookmark: undefined });
      else if (board) {
        const text = kind.rewrite(file, kind.withProgressOf(file.puzzle, board));
        let other: string | undefined;
        await this.editWithRecord(
          () => source.replace(text, document.version),
          () => {
            const { bookmark } = record.attempt;
            record.amend({ bookmark: other });
            other = bookmark;
          },
        );
      }
      this.update();
      return undefined;
    });
  }

  setPaused(paused: boolean | 'toggle'): Promise<void> {
    return this.source.queue.add(() => {
      const isOn = paused === 'toggle' ? !this.record.attempt.paused : paused;
      this.record.amend({ paused: (isOn && this.isInPlay) || undefined });
      this.update();
    });
  }

  /** Goes on from the play of the file that this one was saved from. */
  inherit(play: StoredPlay): Promise<void> {
    return this.source.queue.add(() => {
      this.record.inherit(play);
      this.applyRecord();
    });
  }

  /** Call it after each change of the text. */
  onTextChanged(reason: vscode.TextDocumentChangeReason | undefined): void {
    const [before, now] = [this.last, this.snapshot];
    this.last = now;
    this.source.refresh();
    if (reason !== undefined) {
      this.recordedEdits.follow(before.text, reason === vscode.TextDocumentChangeReason.Undo);
    } else if (now.puzzle && this.isLoaded) {
      const { kind, mover } = this.source;
      const isTyped = !mover && before.puzzle && decidedCount(kind, now.puzzle) > decidedCount(kind, before.puzzle);
      if (isTyped) this.record.noteHeadStart();
      if (now.isSolved && !before.isSolved) {
        this.finish.count(now.puzzle, this.isEditing ? undefined : mover).catch(logFault);
      }
    }
    this.resume();
  }

  onSaved(): void {
    this.editMode.onSaved();
    this.update();
  }

  dispose(): void {
    this.boards.clear();
    for (const part of [this.coach, this.finish, this.source, this.changed]) part.dispose();
    this.record.setRunning(false);
  }

  private get snapshot() {
    const { document, puzzle, isSolved } = this.source;
    return { text: document.getText(), puzzle, isSolved };
  }

  private get isInPlay(): boolean {
    const { file, isReadOnly, isBlank, isSolved } = this.source;
    return file !== undefined && !isReadOnly && !this.isEditing && !isBlank && !isSolved;
  }

  /** A move or an answer ends a pause, wherever it comes from. */
  private resume(): void {
    if (this.record.attempt.paused) this.record.amend({ paused: undefined });
    this.update();
  }

  private write(moves: readonly unknown[], version?: number): Promise<boolean> {
    const { source, coach } = this;
    if (source.foreignFormat && !source.isReadOnly) coach.offerConversion(moves);
    return source.write(moves, version);
  }

  private applyRecord(): void {
    this.editMode.restore();
    this.isLoaded = true;
    this.update();
  }

  private async editWithRecord(edit: () => Promise<boolean>, swap: () => void): Promise<void> {
    if (!(await this.recordedEdits.make(edit, swap))) return;
    this.coach.dismiss();
    this.update();
  }

  private readonly update = guarded(() => {
    if (!this.isLoaded) return;
    const { source, record } = this;
    const { digest } = source;
    if (digest !== undefined) {
      record.switchTo(digest);
      this.editMode.update(digest);
    }
    const isRunning = this.isInPlay && this.isOnScreen && !record.attempt.paused;
    const isStarting = isRunning && !record.clock.running && !isBegun(record.attempt);
    if (isStarting && source.hasEntries) record.noteHeadStart();
    record.setRunning(isRunning);
    this.changed.fire();
  });
}
