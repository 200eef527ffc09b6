import { DIFFICULTIES, type Difficulty } from '../../puzzle/generator';
import type { BoxShape } from '../geometry';
import { MAX_RATINGS } from '../rating/levels';
import { SCALE } from '../rating/scale';
import type { Symmetry } from '../symmetry';
import { TECHNIQUES } from '../techniques';
import { ALL_TECHNIQUES } from '../techniques/variants';

export interface SudokuRequest {
  readonly box: BoxShape;
  readonly level?: Difficulty;
  /** The id of a technique that the hints are to need on their way to the solution. */
  readonly technique?: string;
  /** A half turn, unless it is stated. */
  readonly symmetry?: Symmetry;
  /** The cells that are to be the givens. They need no symmetry. */
  readonly pattern?: readonly number[];
}

/** A technique's place in the order in which hints try them. */
export const rankOf = (technique: string): number => TECHNIQUES.findIndex(({ id }) => id === technique);

export const LAST_SINGLE = rankOf('naked-single');

/**
 * A subset or fish of n in a unit of s has a complement of s − n at most, with the same effect. On a board smaller than
 * this, hints always come to the complement first.
 */
const LEAST_SIZES: Partial<Record<string, number>> = {
  'hidden-triple': 7,
  'naked-quad': 8,
  'hidden-quad': 9,
  jellyfish: 8,
  'finned-jellyfish': 8,
  'sashimi-jellyfish': 8,
};

/** Up to 9×9, a puzzle that needs this practically never turns up. */
const TOO_RARE = 'nested-forcing-chain';

/** Why no puzzle can be made for the request, as a sentence, where that is known without a search. */
export function whyImpossible({ box, level, technique, symmetry, pattern }: SudokuRequest): string | undefined {
  const size = box.rows * box.columns;
  if (size === 4 && level !== undefined && level !== 'easy') {
    const which = (symmetry ?? pattern) ? 'every one' : 'every symmetric one';
    return `There is no ${level} 4×4 Sudoku: ${which} is easy. Choose a larger size.`;
  }
  if (technique === undefined) return undefined;

  const rank = rankOf(technique);
  if (rank < 0) {
    return ALL_TECHNIQUES.some(({ id }) => id === technique)
      ? `The technique "${technique}" is only for variants, and only a classic Sudoku can be made for a technique.`
      : `Sudoku has no technique "${technique}".`;
  }
  const { name } = TECHNIQUES[rank];
  if (size < (LEAST_SIZES[technique] ?? 0) || (size === 4 && rank > lastRankAt('easy'))) {
    return `No ${size}×${size} Sudoku needs the technique "${name}": something easier always works. Choose a larger size.`;
  }
  if (level !== undefined && rank > lastRankAt(level)) {
    return `No ${level} Sudoku needs the technique "${name}". Choose at least the level ${leastLevel(rank)}.`;
  }
  if (technique === TOO_RARE && size <= 9) {
    return `Gridwise cannot make a Sudoku of this size that needs the technique "${name}": it is too rare. Choose an easier one.`;
  }
  return undefined;
}

/** The level to aim at. Someone who practises singles and names no level gets a puzzle that is no harder than it must be. */
export function levelOf({ level, technique }: SudokuRequest): Difficulty | undefined {
  const isSingle = technique !== undefined && rankOf(technique) <= LAST_SINGLE;
  return level ?? (isSingle ? leastLevel(rankOf(technique)) : undefined);
}

const leastLevel = (rank: number): Difficulty => DIFFICULTIES.find((level) => rank <= lastRankAt(level)) ?? 'extreme';

/** The techniques up to this rank include all that rate within the level, so its hints never go further. */
function lastRankAt(level: Difficulty): number {
  const entries = SCALE.filter(({ from }) => from / 10 <= MAX_RATINGS[level]);
  return Math.max(...entries.map(({ technique }) => rankOf(technique)));
}
