import * as vscode from 'vscode';
import { problemsOf } from '../../core/puzzle/diagnosis';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable, Reading } from '../../core/puzzle/kind';
import type { Problem } from '../../core/puzzle/problem';
import { readDocument } from '../../core/puzzle/reading';
import { Queue } from '../platform/queue';
import { strictnessFor } from '../platform/settings';
import type { Solvers } from '../solvers/solvers';
import { LiveCheck } from './live-check';
import { editsTo } from './ranges';

/** VS Code refuses an edit that crosses another on its way, such as typing in the text editor. */
const EDIT_ATTEMPTS = 5;

/** An open text document seen as a puzzle. The text is the only state; all else here is worked out from it. */
export class PuzzleDocument {
  /** Whatever the player does goes through here, so that it takes effect in the order in which it was done. */
  readonly queue = new Queue();
  readonly check: LiveCheck;
  private readonly changed = new vscode.EventEmitter<void>();
  /** The text or the problems changed. */
  readonly onDidChange = this.changed.event;
  private parsed?: { readonly version: number; readonly reading: Reading; problems?: readonly Problem[] };

  constructor(
    readonly document: vscode.TextDocument,
    readonly kind: Playable,
    solvers: Solvers,
  ) {
    this.check = new LiveCheck(kind, solvers, () => this.refresh());
  }

  get uri(): vscode.Uri {
    return this.document.uri;
  }

  /** An old revision from git, say. Text that an extension merely provides has no file system, and is read-only too. */
  get isReadOnly(): boolean {
    return !this.document.isUntitled && vscode.workspace.fs.isWritableFileSystem(this.uri.scheme) !== true;
  }

  get reading(): Reading {
    return this.current().reading;
  }

  get puzzle(): Grid | undefined {
    return this.reading.ok ? this.reading.file.puzzle : undefined;
  }

  get problems(): readonly Problem[] {
    const current = this.current();
    if (!current.reading.ok) return current.reading.problems;
    const { file } = current.reading;
    const strictness = strictnessFor(this.uri);
    current.problems ??= problemsOf(
      this.kind,
      file,
      strictness,
      this.check.analysis(file.puzzle, strictness.showMistakes),
    );
    return current.problems;
  }

  /** Announces that the text, the verdict or the settings changed. */
  refresh(): void {
    this.current().problems = undefined;
    this.changed.fire();
  }

  /**
   * Applies moves as one undo step, and says whether they are now in the text. Moves that were worked out for a
   * certain `version` are dropped when the text has changed since. Text that does not parse is never touched.
   */
  async write(moves: readonly unknown[], version?: number): Promise<boolean> {
    const { document, kind } = this;
    for (let attempt = 0; attempt < EDIT_ATTEMPTS; attempt++) {
      const { reading } = this;
      if (!reading.ok || this.isReadOnly || document.isClosed) return false;
      if (version !== undefined && version !== document.version) return false;
      const puzzle = moves.reduce<Grid>((board, move) => kind.apply(board, move), reading.file.puzzle);
      const edits = editsTo(document, kind.rewrite(reading.file, puzzle));
      if (edits.length === 0) return true;
      const edit = new vscode.WorkspaceEdit();
      edit.set(this.uri, edits);
      if (await vscode.workspace.applyEdit(edit)) return true;
    }
    return false;
  }

  dispose(): void {
    this.check.dispose();
    this.changed.dispose();
  }

  private current() {
    const { version } = this.document;
    if (this.parsed?.version !== version) {
      const reading = readDocument(this.kind, this.document.getText());
      this.parsed = { version, reading };
      this.check.update(reading.ok ? reading.file.puzzle : undefined);
    }
    return this.parsed;
  }
}
