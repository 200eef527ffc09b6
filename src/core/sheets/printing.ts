// What a kind of puzzle tells the sheets.
import type { Difficulty, Request } from '../puzzle/generator';
import type { Grid } from '../puzzle/grid';
import type { Solution } from '../puzzle/verdict';
import type { Extent, Figure, Primitive } from './drawing';

export interface Printing<Puzzle extends Grid = Grid> {
  /** The puzzle as a sheet prints it, or its solution. */
  figure(puzzle: Puzzle, solution?: Solution): Figure;
  /** The board has anything of the player's, which a sheet leaves out. */
  hasMarks(puzzle: Puzzle): boolean;
  /** How to play, for someone who never has. Puzzles of one page that give the same text share it. */
  howToPlay(puzzle: Puzzle): string;
  /**
   * Thousands of puzzles wait to be printed, so each is kept in little memory. The result gives a new copy at each call,
   * with all that solving and the figure need. It must not refer to `puzzle`, or to the text that was read.
   */
  pack(puzzle: Puzzle): () => Puzzle;
  /** Cuts the figure into as few parts as fit this room with cells that are easy to fill in. */
  spread?(puzzle: Puzzle, room: Extent): Spread;
  /** What a booklet can be made of, the simplest first. */
  readonly series: readonly Series[];
}

/** Parts that lie side by side in so many columns and rows. A place with nothing to show has no part. */
export interface Spread {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly parts: readonly Part[];
  /** A short sentence for every part, on how to read it. */
  readonly advice: string;
}

export interface Part extends Extent {
  readonly column: number;
  readonly row: number;
  /** What it shows, as a phrase. */
  readonly contents: string;
  draw(left: number, top: number): Primitive[];
}

/** Generated puzzles of one size and one set of rules. */
export interface Series {
  /** The choices of the last booklet are stored by it. */
  readonly id: string;
  /** What one of its puzzles is called, without the size. */
  readonly name: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly summary?: string;
  readonly request: Request;
  /** Those at which a puzzle is made within seconds. */
  readonly levels: readonly Difficulty[];
}
