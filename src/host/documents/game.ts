import * as vscode from 'vscode';
import type { Playable } from '../../core/puzzle/kind';
import type { SettingRequest } from '../../protocol/editor';
import type { Clock } from '../../protocol/page';
import { guarded } from '../platform/faults';
import type { Solvers } from '../solvers/solvers';
import { Coach } from './coach';
import type { Copies } from './conversion';
import { PuzzleDocument } from './puzzle-document';
import { Stopwatch, storedTime } from './stopwatch';

export interface Services {
  readonly solvers: Solvers;
  readonly copies: Copies;
  readonly storage: vscode.Uri;
}

/** All that goes with one open puzzle, however many boards and text editors show it. */
export class Game {
  readonly source: PuzzleDocument;
  readonly coach: Coach;
  private readonly stopwatch: Stopwatch;
  private readonly boards = new Set<vscode.WebviewPanel>();
  private settingRequest?: SettingRequest;
  private timeLoaded?: Promise<void>;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Anything that a board shows has changed. */
  readonly onDidChange = this.changed.event;

  constructor(document: vscode.TextDocument, kind: Playable | undefined, { solvers, copies, storage }: Services) {
    this.source = new PuzzleDocument(document, kind, solvers);
    this.coach = new Coach(this.source, solvers, copies);
    this.stopwatch = new Stopwatch(storedTime(storage, document.uri), () => this.changed.fire());
    this.source.onDidChange(this.update);
    this.coach.onDidChange(() => this.changed.fire());
  }

  get clock(): Clock {
    return this.stopwatch.clock;
  }

  get hasBoard(): boolean {
    return this.boards.size > 0;
  }

  get isOnScreen(): boolean {
    return [...this.boards].some((board) => board.visible);
  }

  private get activeBoard(): vscode.WebviewPanel | undefined {
    return [...this.boards].find((board) => board.active);
  }

  /** The time runs while any board is visible. */
  async addBoard(board: vscode.WebviewPanel): Promise<void> {
    const closed = new AbortController();
    board.onDidDispose(() => {
      closed.abort();
      this.boards.delete(board);
      this.update();
    });
    await (this.timeLoaded ??= this.stopwatch.load());
    if (closed.signal.aborted) return;
    this.boards.add(board);
    board.onDidChangeViewState(() => {
      if (board.active) this.source.checkReadOnly();
      this.update();
    });
    this.update();
  }

  /** The request waits for a board that is ready to take it. */
  requestSetting(request: SettingRequest): void {
    this.settingRequest = request;
    this.changed.fire();
  }

  takeSettingRequest(board: vscode.WebviewPanel): SettingRequest | undefined {
    const request = (this.activeBoard ?? board) === board ? this.settingRequest : undefined;
    if (request) this.settingRequest = undefined;
    return request;
  }

  play(moves: readonly unknown[], version?: number): Promise<boolean> {
    const { source, coach } = this;
    return source.queue.add(() => {
      if (source.foreignFormat && !source.isReadOnly) coach.offerConversion(moves);
      return source.write(moves, version);
    });
  }

  async restart(): Promise<void> {
    if (!(await this.play([{ type: 'restart' }]))) return;
    this.stopwatch.reset();
    this.coach.dismiss();
  }

  dispose(): void {
    this.boards.clear();
    for (const part of [this.coach, this.source, this.changed]) part.dispose();
    this.stopwatch.pause();
  }

  private readonly update = guarded(() => {
    const { kind, puzzle, isReadOnly, file } = this.source;
    if (!this.hasBoard) this.stopwatch.pause();
    else {
      const inPlay = file !== undefined && !isReadOnly && !kind.isSolved(file.puzzle) && !kind.isBlank?.(file.puzzle);
      this.stopwatch.update(puzzle && kind.identity(puzzle), inPlay && this.isOnScreen);
    }
    this.changed.fire();
  });
}
