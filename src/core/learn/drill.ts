// A drill and a worked example as plain data, for any game. `Board` is the game's own: a Sudoku, a nonogram or tiles.
import type { CellValue } from '../puzzle/grid';
import type { Legend, Shape } from '../puzzle/shapes';
import type { ProofFrame } from '../puzzle/step';
import type { ShouldStop } from '../time-limit';

export const GAMES = ['sudoku', 'nonogram', 'fifteen'] as const;
export type Game = (typeof GAMES)[number];

/** What a lesson, a drill or an example is about. A technique's id is unique only within its game. */
export interface Topic {
  readonly game: Game;
  readonly technique: string;
}

/** One thing that a learner does: a value put in a cell or ruled out of it, or a tile slid. */
export type Mark =
  ({ readonly type: 'place' | 'eliminate' } & CellValue) | { readonly type: 'slide'; readonly tile: number };

/** The marks made on a drill's position, the oldest first. */
export type Answer = readonly Mark[];

export interface Drill<Board = unknown, Focus = unknown> extends Topic {
  /** The position. A Sudoku's candidates are its centre marks, and it has none where the technique needs none. */
  readonly board: Board;
  /** "Find the X-Wing on 3, and remove what it rules out." */
  readonly question: string;
  /** What the question points at, drawn from the start. */
  readonly shapes: readonly Shape[];
  /** The type of mark that answers it. */
  readonly task: Mark['type'];
  /** What the question narrows the search to, such as a digit. Only the game's own `judge` reads it. */
  readonly focus?: Focus;
  /** Each stage gives more away than the one before, and is drawn by itself. The last shows `answer` and its reason. */
  readonly help: readonly ProofFrame[];
  /** One right answer. There may be others. */
  readonly answer: Answer;
  readonly legend?: Legend;
}

/** Its text and shapes say why, and its frames hold a longer proof. */
export interface Judgement extends ProofFrame {
  /**
   * - `right`: a whole use of the technique, which ends the drill.
   * - `partial`: right so far, with more to do.
   * - `aside`: true, but not what was asked, as when another technique shows it. It is no fault.
   * - `wrong`: false, or it does not follow. It is a fault.
   */
  readonly verdict: 'right' | 'partial' | 'aside' | 'wrong';
  /** In place of the verdict's usual heading, where that does not fit the game. */
  readonly heading?: string;
  /** The marks that stay on the board. The next answer is these and the new ones. */
  readonly kept: Answer;
  readonly legend?: Legend;
}

export interface ExampleFrame<Board = unknown> extends ProofFrame {
  /** The board to show, where it is not the example's own: after the step, or after some moves. */
  readonly board?: Board;
  /** How many suppositions it stands under, in a long proof. */
  readonly depth?: number;
}

/** A lesson's position, walked in order. Each frame is drawn by itself, and none has frames under it. */
export interface Example<Board = unknown> extends Topic {
  readonly board: Board;
  readonly frames: readonly ExampleFrame<Board>[];
  readonly legend?: Legend;
}

/** What a game gives to Learn. A technique that it does not have is a RangeError. */
export interface Drills<Board = unknown, Focus = unknown> {
  /** A seed always gives the same drill, and the next seed another position. Nothing, if time ran out. */
  drill(technique: string, seed: number, shouldStop: ShouldStop): Drill<Board, Focus> | undefined;
  /** Always the same. */
  example(technique: string, shouldStop: ShouldStop): Example<Board> | undefined;
  /** Judges an answer of at least one mark. */
  judge(drill: Drill<Board, Focus>, answer: Answer, shouldStop: ShouldStop): Judgement;
}
