// What a player has written on a board, which most formats hold only in part.
import type { Cell, Sudoku } from '../board';

export const isEntry = ({ digit, given }: Cell): boolean => digit !== 0 && !given;

const PROGRESS = {
  entries: isEntry,
  candidates: ({ candidates }: Cell) => candidates !== undefined,
  notes: ({ notes }: Cell) => notes !== 0,
};

export const hasProgress = ({ cells }: Sudoku, part: keyof typeof PROGRESS): boolean => cells.some(PROGRESS[part]);

/** Those of these parts that the board has, and its colours, which no other format holds. */
export const progressLosses = (puzzle: Sudoku, parts: readonly (keyof typeof PROGRESS)[]): string[] =>
  [...parts.filter((part) => hasProgress(puzzle, part)), ...(puzzle.colours ? ['colours'] : [])].map(
    (part) => `your ${part}`,
  );
