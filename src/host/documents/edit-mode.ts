import type { PlayRecord } from './play-record';
import type { PuzzleDocument } from './puzzle-document';

/** Whether a document's givens or picture are being changed, rather than played. The record keeps it over a reload. */
export class EditMode {
  /**
   * A blank puzzle is edited unasked, but only `while-blank`: a puzzle that then arrives from elsewhere, by the text
   * editor, a redo or git, is one to play, and its solution must not show.
   */
  private mode: 'play' | 'edit' | 'while-blank' = 'play';
  private wasBlank = false;
  /** The digest of the puzzle in the saved file, to which "Don't Save" goes back. */
  private savedPuzzle?: string;

  constructor(
    private readonly source: PuzzleDocument,
    private readonly record: PlayRecord,
  ) {}

  get isOn(): boolean {
    return this.mode !== 'play';
  }

  set isOn(isOn: boolean) {
    this.mode = isOn ? 'edit' : 'play';
  }

  /** Call it once the record is loaded, or inherited. */
  restore(): void {
    const { digest, document } = this.source;
    const { editing = [] } = this.record;
    if (digest !== undefined && editing.includes(digest)) this.mode = 'edit';
    this.savedPuzzle = document.isDirty ? editing.at(-1) : digest;
  }

  onSaved(): void {
    this.savedPuzzle = this.source.digest;
  }

  /** Call it after each change, with the digest of the puzzle that the document now holds. */
  update(puzzle: string): void {
    const { source, record } = this;
    const { isBlank } = source;
    if (this.mode === 'play' && isBlank && !this.wasBlank) this.mode = 'while-blank';
    // The first given or stroke makes the puzzle the setter's own.
    if (this.mode === 'while-blank' && !isBlank) this.mode = source.mover ? 'edit' : 'play';
    this.wasBlank = isBlank;
    // The setter sees the solution.
    if (this.mode === 'edit') record.noteHeadStart();
    record.editing = this.mode === 'edit' ? [puzzle, this.savedPuzzle ?? puzzle] : undefined;
  }
}
