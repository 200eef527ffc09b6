import type { Grid } from '../puzzle/grid';

/** Writes one format as text. */
export interface Writer<Puzzle = Grid> {
  /** What `convert --to` takes. */
  readonly id: string;
  /** As a person knows it: "Simple Sudoku". */
  readonly name: string;
  /** With its dot. */
  readonly extension: string;
  /** Why this puzzle cannot be written at all, as a sentence. */
  obstacleTo?(puzzle: Puzzle): string | undefined;
  /** What this puzzle has that the format cannot hold: "the title", "your entries". */
  lossesOf(puzzle: Puzzle): string[];
  /** A warning about what another program makes of this puzzle's file, as sentences. */
  adviceOn?(puzzle: Puzzle): string | undefined;
  /** It leaves out a stated solution, at least one that is wrong, and `lossesOf` says so. */
  readonly omitsWrongSolution?: boolean;
  /** Whether one file can hold several puzzles. */
  readonly holdsMany: boolean;
  /** The text of a file, piece by piece, so that a collection can stream. */
  write(puzzles: Iterable<Puzzle>): Iterable<string>;
}

/** The `write` of a format whose puzzles simply follow each other. */
export const writeEach = <Puzzle extends Grid>(print: (puzzle: Puzzle, isFirst: boolean) => string) =>
  function* (puzzles: Iterable<Puzzle>): Iterable<string> {
    let count = 0;
    for (const puzzle of puzzles) yield print(puzzle, count++ === 0);
  };
