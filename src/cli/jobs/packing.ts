import type { Grid } from '../../core/puzzle/grid';

/**
 * Puzzles on their way to another thread. To copy a Sudoku's 81 cells as objects takes nearly as long as to solve it,
 * although a collection has only ten different ones. So each is sent once, and the puzzles name it by a number.
 */
export interface PackedPuzzles {
  /** Each has the count of its cells in their place. */
  readonly puzzles: readonly WithCells<number>[];
  readonly differentCells: readonly unknown[];
  readonly numbers: Uint32Array;
}

type WithCells<Cells> = Grid & { readonly cells?: Cells };

export function packPuzzles(puzzles: readonly WithCells<readonly unknown[]>[]): PackedPuzzles {
  const numbers = new Uint32Array(puzzles.reduce((sum, { cells }) => sum + (cells?.length ?? 0), 0));
  const known = new Map<unknown, number>();
  let at = 0;
  const packed = puzzles.map((puzzle) => {
    const { cells } = puzzle;
    if (!cells) return puzzle as Grid;
    let number = -1;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cell === 0 || cells[cell] !== cells[cell - 1]) {
        number = known.get(cells[cell]) ?? known.size;
        if (number === known.size) known.set(cells[cell], number);
      }
      numbers[at++] = number;
    }
    return { ...puzzle, cells: cells.length };
  });
  return { puzzles: packed, differentCells: [...known.keys()], numbers };
}

export function unpackPuzzles({ puzzles, differentCells, numbers }: PackedPuzzles): Grid[] {
  let at = 0;
  return puzzles.map((puzzle) => {
    if (puzzle.cells === undefined) return puzzle;
    const cells: unknown[] = [];
    while (cells.length < puzzle.cells) cells.push(differentCells[numbers[at++]]);
    return { ...puzzle, cells };
  });
}
