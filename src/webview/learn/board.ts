// What a game gives to the Learn page.
import type { JSX } from 'preact';
import type { Answer, Drill } from '../../core/learn/drill';
import type { KeyHelp } from '../shared/key-list';
import type { HintView } from '../shared/hint-view';

/** How a board takes the answer to a drill. */
export interface Answering<Board = unknown, Focus = unknown> {
  /** It differs from one drill to the next, and outlives the page. */
  readonly id: string;
  readonly drill: Drill<Board, Focus>;
  /** The marks to draw on the position: those that were kept, and those that are still being judged. */
  readonly marks: Answer;
  /** The marks that the judgement on show did not keep. */
  readonly turnedDown?: Answer;
  /** The answer is whole and right. `give` and `erase` then only say so. */
  readonly isDone: boolean;
  /** How many stages of help were shown. */
  readonly help: number;
  /** Adds marks, as one undo step. A wrong one leaves `marks` again. */
  readonly give: (marks: Answer) => void;
  /** What `note` was given since the last Restart. It is the board's own, and nobody judges it. */
  readonly notes: readonly unknown[];
  /** Adds plain data to `notes`, as one undo step. */
  readonly note: (note: unknown) => void;
  /** Takes back the marks that pass the test. */
  readonly erase: (test: (mark: Answer[number]) => boolean) => void;
}

export interface BoardProps<Board = unknown, Focus = unknown> {
  /** The position, without the learner's marks. */
  readonly board: Board;
  /** What to draw on it: a frame of an example, the question, a stage of help or a judgement. */
  readonly view: HintView;
  /** Without it the board only shows, and takes neither keys nor the focus. */
  readonly answering?: Answering<Board, Focus>;
}

export interface LearnGame<Board = unknown, Focus = unknown> {
  /**
   * It fills a flex box that is a container of size, as the editor's stage is, and is made anew for each drill. It
   * takes its keys with `useKeys`. The page has Enter, Escape, S, N, R, L, Q, `?`, `,`, `.`, U, and undo and the hint.
   */
  readonly Board: (props: BoardProps<Board, Focus>) => JSX.Element;
  /** A section for the side column, where the position needs one. */
  readonly Rules?: (props: { board: Board }) => JSX.Element;
  /** A sentence on how to answer. */
  readonly howTo: (drill: Drill<Board, Focus>) => string;
  readonly keyHelp: (drill: Drill<Board, Focus>) => KeyHelp;
}
