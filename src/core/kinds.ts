import { nonogram } from './nonogram/kind';
import type { PuzzleKind } from './puzzle/kind';
import { sudoku } from './sudoku/kind';

/** Every kind of puzzle that lives in a file. */
export const KINDS: readonly PuzzleKind[] = [nonogram, sudoku];

export const kindWithId = (id?: string): PuzzleKind | undefined => KINDS.find((kind) => kind.id === id);
