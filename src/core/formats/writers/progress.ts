import type { Cell, Sudoku } from '../../sudoku/board';
import { symbolOf } from '../../sudoku/digits';

export const isEntry = ({ digit, given }: Cell): boolean => digit !== 0 && !given;

const PROGRESS = {
  entries: isEntry,
  candidates: ({ candidates }: Cell) => candidates !== undefined,
  notes: ({ notes }: Cell) => notes !== 0,
};

export const hasProgress = ({ cells }: Sudoku, part: keyof typeof PROGRESS): boolean => cells.some(PROGRESS[part]);

/** Those of these parts that the board has. */
export const progressLosses = (puzzle: Sudoku, parts: readonly (keyof typeof PROGRESS)[]): string[] =>
  parts.filter((part) => hasProgress(puzzle, part)).map((part) => `your ${part}`);

/** The programs that read these formats know no other size. */
export const onlyNineByNine =
  (format: string) =>
  ({ width }: Sudoku): string | undefined =>
    width === 9 ? undefined : `${format} holds only a 9×9 Sudoku, and this one is ${width}×${width}.`;

/** A given or an entry, or else ".". */
export const digitText = ({ digit }: Cell): string => (digit === 0 ? '.' : symbolOf(digit));
