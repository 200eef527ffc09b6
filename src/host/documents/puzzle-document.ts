import * as vscode from 'vscode';
import { allReaders } from '../../core/exchange/all-readers';
import { contentsOf, type Contents } from '../../core/exchange/find';
import { problemsOfFound } from '../../core/formats/diagnosis';
import { playableOfPath, PLAYABLES, playableWithId } from '../../core/playables';
import { decidedCount, type Mover } from '../../core/puzzle/attempt';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable, PuzzleFile } from '../../core/puzzle/kind';
import { SHOW_MISTAKES, valueOf, type Options } from '../../core/puzzle/options';
import type { Problem } from '../../core/puzzle/problem';
import type { Subject } from '../../worker/jobs';
import { logFault, showFault } from '../platform/faults';
import { baseName } from '../platform/files';
import { optionsFor } from '../platform/settings';
import { Queue, waitAtMost } from '../platform/tasks';
import type { Solvers } from '../solvers/solvers';
import { changeText, ignoresEdits, isMarkedReadOnly, isOnReadOnlySystem } from './edits';
import { keepEncoding } from './encoding';
import { LiveCheck } from './live-check';
import { digest } from './play-record';

/** VS Code refuses an edit that crosses another on its way, such as typing in the text editor. */
const EDIT_ATTEMPTS = 5;

/** How long a save or a rename may be held up. VS Code stops asking an extension that takes much longer. */
export const LONGEST_DELAY_MS = 1000;

/** An open text document seen as a puzzle. The text is the only state; all else here is worked out from it. */
export class PuzzleDocument {
  /** Whatever the player does goes through here, so that it takes effect in the order in which it was done. */
  readonly queue = new Queue();
  readonly check: LiveCheck;
  private readonly changed = new vscode.EventEmitter<void>();
  /** The text or the problems changed. */
  readonly onDidChange = this.changed.event;
  private readonly refused = new vscode.EventEmitter<void>();
  /** An edit was taken back, because the document turned out to be read-only. */
  readonly onDidRefuse = this.refused.event;
  /** Who made the moves that are being written, while they are. Any other change comes from outside. */
  mover?: Mover;
  private isMarked = false;
  private identified?: { readonly identity: string; readonly digest: string };
  private parsed?: { readonly version: number; readonly contents: Contents; problems?: readonly Problem[] };

  /** `expected` is the kind that the document's language or editor stands for. */
  constructor(
    readonly document: vscode.TextDocument,
    private readonly expected: Playable | undefined,
    solvers: Solvers,
    private readonly editOptions: () => Options,
  ) {
    this.check = new LiveCheck(solvers, () => this.refresh());
    this.queue.add(() => keepEncoding(document)).catch(logFault);
    this.checkReadOnly();
  }

  get uri(): vscode.Uri {
    return this.document.uri;
  }

  get isReadOnly(): boolean {
    return this.isMarked || isOnReadOnlySystem(this.document);
  }

  get contents(): Contents {
    return this.current().contents;
  }

  /** The kind of the puzzle in the text, whatever the file is called. */
  get kind(): Playable {
    return this.kindOf(this.contents);
  }

  get options(): Options {
    return { ...this.editOptions(), ...optionsFor(this.kind, this.uri) };
  }

  get puzzle(): Grid | undefined {
    return this.contents.type === 'puzzle' ? this.contents.found.puzzle : undefined;
  }

  get isSolved(): boolean {
    return this.puzzle !== undefined && this.kind.isSolved(this.puzzle);
  }

  get isBlank(): boolean {
    return this.puzzle !== undefined && this.kind.isBlank?.(this.puzzle) === true;
  }

  get hasEntries(): boolean {
    return this.puzzle !== undefined && decidedCount(this.kind, this.puzzle) > 0;
  }

  /** Of the puzzle's identity. Missing while the text does not parse. */
  get digest(): string | undefined {
    if (!this.puzzle) return undefined;
    const identity = this.kind.identity(this.puzzle);
    if (this.identified?.identity !== identity) this.identified = { identity, digest: digest(identity) };
    return this.identified.digest;
  }

  /** No other program has a claim to the file: it is named as one of ours of this kind, or as nobody's. */
  private get hasOwnName(): boolean {
    const path = this.uri.path.toLowerCase();
    const named = playableOfPath(path);
    if (named) return named === this.kind;
    return (
      this.expected === this.kind &&
      !allReaders().some(({ extensions }) => extensions.some((end) => path.endsWith(end)))
    );
  }

  /** The puzzle with its places in the text, where that text can take small edits. */
  get file(): PuzzleFile | undefined {
    return this.contents.type === 'puzzle' && this.hasOwnName ? this.contents.found.file : undefined;
  }

  /** The format's name, where there is a puzzle to show but moves have to wait for a conversion. */
  get foreignFormat(): string | undefined {
    return this.contents.type === 'puzzle' && !this.file ? this.contents.format : undefined;
  }

  get problems(): readonly Problem[] {
    const current = this.current();
    if (current.contents.type !== 'puzzle') return current.contents.problems;
    const { found } = current.contents;
    const { options } = this;
    current.problems ??= problemsOfFound(
      this.kind,
      found,
      options,
      this.check.analysis(found.puzzle, valueOf(SHOW_MISTAKES, options)),
    );
    return current.problems;
  }

  /** The board with its verdict and its options, for a job. */
  subject(puzzle: Grid): Subject {
    return { ...this.check.subject(puzzle), options: this.options };
  }

  /** Looks again whether the file is read-only. There is no event for a change of its permissions. */
  checkReadOnly(): void {
    const look = async () => {
      const isMarked = await isMarkedReadOnly(this.document);
      if (isMarked === this.isMarked) return;
      this.isMarked = isMarked;
      this.changed.fire();
    };
    this.queue.add(look).catch(logFault);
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
  write(moves: readonly unknown[], version?: number, mover: Mover = 'player'): Promise<boolean> {
    this.mover = mover;
    return this.edit(version, () => {
      const { file, kind } = this;
      if (!file) return undefined;
      const puzzle = moves.reduce<Grid>((board, move) => kind.apply(board, move), file.puzzle);
      this.check.prefetch(kind, puzzle);
      return kind.rewrite(file, puzzle);
    }).finally(() => (this.mover = undefined));
  }

  /** The same for a whole new text. */
  replace(text: string, version: number): Promise<boolean> {
    return this.edit(version, () => text);
  }

  /** A save just after a key press must include its move. Moves that take longer than it may wait get a second save. */
  async beforeSave(): Promise<void> {
    const { document } = this;
    const pending = this.queue.drained().then(() => true);
    if (await waitAtMost(LONGEST_DELAY_MS, pending)) return;
    const { version } = document;
    pending
      // Unlike `document.save`, this writes a document that the first save has left seeming clean.
      .then(async () => !document.isClosed && document.version !== version && vscode.workspace.save(document.uri))
      .catch((error: unknown) => showFault('save the puzzle', error));
  }

  dispose(): void {
    for (const part of [this.check, this.changed, this.refused]) part.dispose();
  }

  private async edit(version: number | undefined, nextText: () => string | undefined): Promise<boolean> {
    const { document } = this;
    for (let attempt = 0; attempt < EDIT_ATTEMPTS; attempt++) {
      if (this.isReadOnly || document.isClosed || (version !== undefined && version !== document.version)) return false;
      const text = nextText();
      if (text === undefined) return false;
      const before = document.getText();
      if (!(await changeText(document, text))) continue;
      if (document.getText() === before || !(await ignoresEdits(document))) return true;
      await changeText(document, before);
      this.refused.fire();
      return false;
    }
    return false;
  }

  private kindOf(contents: Contents): Playable {
    return (
      (contents.type === 'puzzle' ? playableWithId(contents.found.kind) : undefined) ?? this.expected ?? PLAYABLES[0]
    );
  }

  private current() {
    const { version } = this.document;
    if (this.parsed?.version !== version) {
      const contents = contentsOf(this.document.getText(), baseName(this.uri), this.expected);
      this.parsed = { version, contents };
      this.check.update(this.kindOf(contents), contents.type === 'puzzle' ? contents.found.puzzle : undefined);
    }
    return this.parsed;
  }
}
