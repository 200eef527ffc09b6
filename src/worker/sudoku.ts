import type { Difficulty } from '../core/puzzle/generator';
import { whyImpossible } from '../core/sudoku/generator/request';
import { levelsOf, VARIANT_SIZES, VARIANTS } from '../core/sudoku/generator/variants/catalogue';
import { SIZES, usualBox } from '../core/sudoku/geometry';

export { sudokuDrills } from '../core/sudoku/drills';

export const sudokuJobs = {
  /** The sizes at which a Sudoku can have this level. */
  sizesFor: (level: Difficulty): number[] => SIZES.filter((size) => !whyImpossible({ box: usualBox(size), level })),

  /** Each variant that can be made, with its levels at each size. */
  sudokuVariants: () =>
    VARIANTS.map((variant) => ({
      ...variant,
      sizes: VARIANT_SIZES.map((size) => ({ size, levels: levelsOf(variant.id, size) })),
    })),
};
