import type { Composition } from '../core/puzzle/composition';
import type { Level } from '../core/puzzle/level';
import { seededRandom } from '../core/random';
import type { Sudoku } from '../core/sudoku/board';
import { composeSudoku, obstacleTo, PRACTICE_TECHNIQUES, type SudokuRequest } from '../core/sudoku/generator';
import { SIZES, usualBox } from '../core/sudoku/geometry';
import { within } from './within';

export const sudokuJobs = {
  /** The sizes at which a Sudoku can have this level. */
  sizesFor: (level: Level): number[] => SIZES.filter((size) => !obstacleTo({ box: usualBox(size), level })),

  practiceTechniques: () => PRACTICE_TECHNIQUES.map(({ id, name, summary, isRare }) => ({ id, name, summary, isRare })),

  composeSudoku: (request: SudokuRequest, seed: number, ms: number): Composition<Sudoku> =>
    composeSudoku(request, seededRandom(seed), within(ms)),
};
