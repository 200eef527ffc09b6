import * as vscode from 'vscode';
import {
  boardAtBookmark,
  bookmarkRefusal,
  decidedCount,
  isBegun,
  newAttempt,
  type Attempt,
  type BookmarkAction,
} from '../../core/puzzle/attempt';
import type { Playable } from '../../core/puzzle/kind';
import type { EditOptions } from '../../protocol/editor';
import { guarded, logFault } from '../platform/faults';
import type { Solvers } from '../solvers/solvers';
import type { History } from '../today/history';
import { Coach } from './coach';
import type { Copies } from './conversion';
import { Finish } from './finish';
import { digest, PlayRecord, type StoredPlay } from './play-record';
import { PuzzleDocument } from './puzzle-document';

export interface Services {
  readonly solvers: Solvers;
  readonly copies: Copies;
  readonly history: History;
  readonly storage: vscode.Uri;
}

/**
 * A blank puzzle is edited unasked, but only `while-blank`: a puzzle that then arrives from elsewhere, by the text
 * editor, a redo or git, is one to play, and its solution must not show.
 */
type Mode = 'play' | 'edit' | 'while-blank';

/** An edit that changed the record too. Undoing it, or redoing it, calls `swap` to bring back the other record. */
interface RecordedEdit {
  readonly before: string;
  readonly after: string;
  readonly swap: () => void;
  isUndone: boolean;
}

/** All that goes with one open puzzle, however many boards and text editors show it. */
export class Game {
  readonly source: PuzzleDocument;
  readonly coach: Coach;
  readonly record: PlayRecord;
  readonly finish: Finish;
  private readonly boards = new Set<vscode.WebviewPanel>();
  private isLoaded = false;
  private mode: Mode = 'play';
  private readonly recordedEdits: RecordedEdit[] = [];
  /** The document before its latest change. */
  private last: Game['snapshot'];
  private wasBlank = false;
  private identified?: { readonly identity: string; readonly digest: string };
  /** The digest of the puzzle in the saved file, to which "Don't Save" goes back. */
  private savedPuzzle?: string;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Anything that a board shows has changed. */
  readonly onDidChange = this.changed.event;

  constructor(document: vscode.TextDocument, kind: Playable | undefined, services: Services) {
    const { solvers, copies, storage } = services;
    this.source = new PuzzleDocument(document, kind, solvers, () => this.record.editOptions);
    this.coach = new Coach(this.source, solvers, copies, (change) => {
      if (!this.isEditing) this.record.replace(change(this.record.attempt));
    });
    this.record = new PlayRecord(storage, document.uri, () => this.changed.fire());
    this.finish = new Finish(this.source, this.record, services, () => this.changed.fire());
    this.last = this.snapshot;
    this.source.onDidChange(this.update);
    this.coach.onDidChange(() => (this.coach.answer ? this.resume() : this.changed.fire()));
    this.source.queue.add(() => this.record.load(this.puzzleDigest).then(() => this.applyRecord())).catch(logFault);
  }

  /** The givens or the picture are being changed, rather than played. */
  get isEditing(): boolean {
    return this.mode !== 'play';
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
      this.mode = (editing === 'toggle' ? !this.isEditing : editing) ? 'edit' : 'play';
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
      const { attempt } = record;
      const hasSeenMore = this.hasEntries || Boolean(attempt.hints) || attempt.sawSolution;
      let other: Attempt = { ...newAttempt(attempt.puzzle), headStart: hasSeenMore ? true : attempt.headStart };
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
      const state = { readOnly, foreignFormat, attempt, editMode: this.isEditing, solved: this.isSolved };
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
      this.followUndoOrRedo(before.text, now.text, reason === vscode.TextDocumentChangeReason.Undo);
    } else if (now.puzzle && this.isLoaded) {
      const { kind, mover } = this.source;
      const isTyped = !mover && before.puzzle && decidedCount(kind, now.puzzle) > decidedCount(kind, before.puzzle);
      if (isTyped) this.noteHeadStart();
      if (now.isSolved && !before.isSolved) {
        this.finish.count(now.puzzle, this.isEditing ? undefined : mover).catch(logFault);
      }
    }
    this.resume();
  }

  onSaved(): void {
    this.savedPuzzle = this.puzzleDigest;
    this.update();
  }

  dispose(): void {
    this.boards.clear();
    for (const part of [this.coach, this.finish, this.source, this.changed]) part.dispose();
    this.record.setRunning(false);
  }

  private get snapshot() {
    return { text: this.source.document.getText(), puzzle: this.source.puzzle, isSolved: this.isSolved };
  }

  private get isSolved(): boolean {
    const { kind, puzzle } = this.source;
    return puzzle !== undefined && kind.isSolved(puzzle);
  }

  private get hasEntries(): boolean {
    const { kind, puzzle } = this.source;
    return puzzle !== undefined && decidedCount(kind, puzzle) > 0;
  }

  private get isInPlay(): boolean {
    const { kind, file, isReadOnly } = this.source;
    return file !== undefined && !isReadOnly && !this.isEditing && !kind.isBlank?.(file.puzzle) && !this.isSolved;
  }

  /** A time is no record after entries that were there before the clock or came as text, or after edit mode has shown the solution. */
  private noteHeadStart(): void {
    if (!this.record.attempt.headStart) this.record.amend({ headStart: true });
  }

  /** A move or an answer ends a pause, wherever it comes from. */
  private resume(): void {
    if (this.record.attempt.paused) this.record.amend({ paused: undefined });
    this.update();
  }

  /** Missing while the text does not parse. */
  private get puzzleDigest(): string | undefined {
    const { kind, puzzle } = this.source;
    if (!puzzle) return undefined;
    const identity = kind.identity(puzzle);
    if (this.identified?.identity !== identity) this.identified = { identity, digest: digest(identity) };
    return this.identified.digest;
  }

  private write(moves: readonly unknown[], version?: number): Promise<boolean> {
    const { source, coach } = this;
    if (source.foreignFormat && !source.isReadOnly) coach.offerConversion(moves);
    return source.write(moves, version);
  }

  private applyRecord(): void {
    const { editing = [] } = this.record;
    const puzzle = this.puzzleDigest;
    if (puzzle !== undefined && editing.includes(puzzle)) this.mode = 'edit';
    this.savedPuzzle = this.source.document.isDirty ? editing.at(-1) : puzzle;
    this.isLoaded = true;
    this.update();
  }

  private async editWithRecord(edit: () => Promise<boolean>, swap: () => void): Promise<void> {
    const { document } = this.source;
    const before = document.getText();
    if (!(await edit())) return;
    swap();
    this.recordedEdits.push({ before, after: document.getText(), swap, isUndone: false });
    this.coach.dismiss();
    this.update();
  }

  private followUndoOrRedo(from: string, to: string, isUndo: boolean): void {
    const [before, after] = isUndo ? [to, from] : [from, to];
    const edit = this.recordedEdits.findLast(
      (one) => one.isUndone !== isUndo && one.before === before && one.after === after,
    );
    if (!edit) return;
    edit.swap();
    edit.isUndone = isUndo;
  }

  private updateMode(isBlank: boolean): void {
    if (this.mode === 'play' && isBlank && !this.wasBlank) this.mode = 'while-blank';
    // The first given or stroke makes the puzzle the setter's own.
    if (this.mode === 'while-blank' && !isBlank) this.mode = this.source.mover ? 'edit' : 'play';
    this.wasBlank = isBlank;
  }

  private readonly update = guarded(() => {
    if (!this.isLoaded) return;
    const { kind, puzzle } = this.source;
    const current = this.puzzleDigest;
    const isBlank = puzzle !== undefined && kind.isBlank?.(puzzle) === true;
    if (current !== undefined) {
      this.updateMode(isBlank);
      this.record.switchTo(current);
      if (this.mode === 'edit') this.noteHeadStart();
      this.record.editing = this.mode === 'edit' ? [current, this.savedPuzzle ?? current] : undefined;
    }
    const isRunning = this.isInPlay && this.isOnScreen && !this.record.attempt.paused;
    if (isRunning && !this.record.clock.running && !isBegun(this.record.attempt) && this.hasEntries) {
      this.noteHeadStart();
    }
    this.record.setRunning(isRunning);
    this.changed.fire();
  });
}
