import type * as vscode from 'vscode';
import { act } from '../../core/fifteen/game';
import { Stored } from '../platform/stored';
import { roundSchema, type Round } from './round';

/** A window that reloads gives no warning, so a running time is saved this often, in milliseconds. */
const SAVE_INTERVAL = 2000;

/** Keeps the latest round on disk. Moves that come faster than the disk share a write. */
export class RoundFile {
  private readonly stored: Stored<Round>;
  private unsaved?: Round;
  private isWriting = false;
  private nextSave?: ReturnType<typeof setTimeout>;

  constructor(uri: vscode.Uri) {
    this.stored = new Stored(uri, roundSchema);
  }

  read(): Promise<Round | undefined> {
    return this.stored.read();
  }

  save(round: Round): void {
    clearTimeout(this.nextSave);
    if (round.game.phase.state === 'playing') this.nextSave = setTimeout(() => this.save(round), SAVE_INTERVAL);
    this.unsaved = { ...round, game: act(round.game, { type: 'pause' }, performance.now()) };
    if (!this.isWriting) void this.write();
  }

  dispose(): void {
    clearTimeout(this.nextSave);
  }

  private async write(): Promise<void> {
    this.isWriting = true;
    while (this.unsaved) {
      const round = this.unsaved;
      this.unsaved = undefined;
      await this.stored.keep(round);
    }
    this.isWriting = false;
  }
}
