import type { ValueSet } from '../../value-set';
import type { Clue } from '../clue';
import type { LineSolution } from '../lines/line-solver';
import type { Stretch } from '../lines/runs';

/** A row or column that some arrangement of its clue fits, and of which something is still to be found. */
export interface Line {
  readonly clue: Clue;
  readonly cells: readonly ValueSet[];
  readonly exact: LineSolution;
  /** The puzzle has several colours, even if this line has not. */
  readonly isInColour: boolean;
}

/** The words that depend on the puzzle, and on whether the line is a row or a column. */
export interface Words {
  /** "column 3", "columns 3–8". */
  at(where: Stretch | readonly number[]): string;
  /** "the 5", "the second 5". */
  block(index: number): string;
  /** "filled", "not colour a". */
  narrowing(from: ValueSet, to: ValueSet): string;
  /** "colour a". */
  colour(colour: number): string;
  /** Left and right, or top and bottom. */
  readonly sides: readonly [string, string];
}

/** The cells at these places allow no more than `values`. */
export interface Conclusion {
  readonly places: readonly number[];
  readonly values: ValueSet;
}

export interface Finding {
  /** What the board shows already may be among them. A finding with nothing new is dropped. */
  readonly conclusions: readonly Conclusion[];
  /** The places whose marks the reason rests on. */
  readonly because?: readonly number[];
  /** Follows the line's name and a colon. Most findings are never shown, so it is worded only on demand. */
  reason(words: Words): string;
  /** The reason rests on the line's length, which the line's name should then give. */
  readonly countsCells?: boolean;
}

export interface LineTechnique {
  readonly id: string;
  readonly name: string;
  find(line: Line): Iterable<Finding>;
}
