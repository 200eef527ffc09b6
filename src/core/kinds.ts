import { nonogram } from './nonogram/kind';
import type { PuzzleKind } from './puzzle/kind';
import { sudoku } from './sudoku/kind';

/** Every kind of puzzle that lives in a file. */
export const KINDS: readonly PuzzleKind[] = [nonogram, sudoku];

export function kindWithId(id: string): PuzzleKind {
  const kind = KINDS.find((kind) => kind.id === id);
  if (!kind) throw new RangeError(`There is no kind of puzzle called "${id}".`);
  return kind;
}
