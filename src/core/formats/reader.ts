import type { Grid } from '../puzzle/grid';
import type { PuzzleFile } from '../puzzle/kind';
import type { Problem } from '../puzzle/problem';
import type { Span, TextLine } from '../text/lines';

/** A puzzle that a text holds, in whatever format. */
export interface Found {
  readonly ok: true;
  /** The id of its kind. */
  readonly kind: string;
  readonly puzzle: Grid;
  /** Where it starts. */
  readonly span: Span;
  /** There when the text is laid out as Gridwise's own files are, so that it can take small edits. */
  readonly file?: PuzzleFile;
  /** Otherwise, where its parts stand, if that is known. It serves to place problems, and never for edits. */
  readonly layout?: PuzzleFile;
  /** How hard the source says that it is, in the source's words. */
  readonly rating?: string;
  /** What the reader had to leave out or assume. */
  readonly warnings?: readonly Problem[];
}

/** A puzzle, or at least one problem that says where and why there is none. */
export type Finding = Found | { readonly ok: false; readonly problems: readonly Problem[] };

/** `surely` is for a signature that no other format has. Among those that say `perhaps`, the extension decides. */
export type Likeness = 'no' | 'perhaps' | 'surely';

/** Reads one format. */
export interface Reader {
  /** As a person knows it: "Simple Sudoku". */
  readonly name: string;
  /** With their dots, in lower case. */
  readonly extensions: readonly string[];
  /** Judges by the first lines alone. A damaged file of this format is still recognised, so that its error is apt. */
  recognise(text: string, hasItsExtension?: boolean): Likeness;
  /** Every puzzle of the text, lazily. It never throws. */
  read(text: string): Iterable<Finding>;
  /** The same for a format that can be read as its lines arrive, in constant memory. */
  readLines?(lines: Iterable<TextLine>): Iterable<Finding>;
}
