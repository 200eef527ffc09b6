import type { CommonMove, Drawing, Step } from './step';

/** What the player is told after asking for something. The board shows it in its side column, and draws it. */
export interface Report {
  readonly tone: 'info' | 'success' | 'warning' | 'error';
  readonly heading: string;
  readonly text: string;
  readonly proof?: readonly string[];
  readonly drawing?: Drawing;
  /** A step that is on offer and not applied yet. */
  readonly offer?: Step;
}

/** The moves count as one undo step. */
export interface Outcome<Move = unknown> {
  readonly moves: readonly (Move | CommonMove)[];
  readonly report: Report;
}
