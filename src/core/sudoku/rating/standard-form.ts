import { given, sudokuOf, type Sudoku } from '../board';

/**
 * The givens in a form that a puzzle shares with its transposed and relabelled versions. The length of a forcing chain
 * depends a little on the order in which cells and digits are tried, and a rating must not.
 */
export function standardForm({ box, cells, width }: Sudoku): Sudoku {
  const digits = cells.map((cell) => (cell.given ? cell.digit : 0));
  const upright = relabelled(digits);
  const transposed = relabelled(digits.map((_, cell) => digits[(cell % width) * width + Math.floor(cell / width)]));
  const difference = upright.findIndex((digit, cell) => digit !== transposed[cell]);
  const isUpright =
    box.rows === box.columns ? difference < 0 || upright[difference] < transposed[difference] : box.rows < box.columns;
  return isUpright
    ? sudokuOf(box, upright.map(given))
    : sudokuOf({ rows: box.columns, columns: box.rows }, transposed.map(given));
}

/** Numbers the digits in the order in which they first appear. */
function relabelled(digits: readonly number[]): number[] {
  const order = [...new Set([0, ...digits])];
  return digits.map((digit) => order.indexOf(digit));
}
