import { DIFFICULTIES, type Rating } from '../../puzzle/generator';
import type { ShouldStop } from '../../time-limit';
import { given, isClassic, sudokuOf, type Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import { afterAll, type Deduction } from '../techniques/technique';
import { MAX_RATINGS } from './levels';
import { SCALE } from './scale';

/** `rating` is that of the hardest step needed, on Sudoku Explainer's scale. */
type SudokuRating = Rating & { readonly rating: number };

/** Deductions of one technique, none of them rated above `tenths`. */
interface Round {
  readonly tenths: number;
  readonly technique: string;
  readonly deductions: readonly Deduction[];
}

/**
 * Rates the givens of a classic puzzle that has one solution. There is no rating when time runs out, when logic does not finish
 * the puzzle, or as soon as it is known to be above `maxRating`.
 */
export function rateSudoku(sudoku: Sudoku, shouldStop: ShouldStop, maxRating = Infinity): SudokuRating | undefined {
  if (!isClassic(sudoku)) return undefined;
  let grid = new CandidateGrid(standardForm(sudoku));
  let hardest: Omit<Round, 'deductions'> = { tenths: SCALE[0].from, technique: SCALE[0].technique };
  while (!grid.isFull) {
    const round = easiestRound(grid, hardest.tenths, Math.round(10 * maxRating), shouldStop);
    // A search that was cut short may have missed an easier step.
    if (!round || shouldStop()) return undefined;
    if (round.tenths > hardest.tenths) hardest = round;
    grid = afterAll(grid, round.deductions);
  }
  const rating = hardest.tenths / 10;
  return {
    rating,
    level: DIFFICULTIES.find((level) => rating <= MAX_RATINGS[level]) ?? 'extreme',
    hardest: hardest.technique,
  };
}

/** The easiest deductions. Any that are no harder than the puzzle has `reached` already will do as well. */
function easiestRound(
  grid: CandidateGrid,
  reached: number,
  maxRating: number,
  shouldStop: ShouldStop,
): Round | undefined {
  let best: Round | undefined;
  for (const { technique, from, find, lengthBonus } of SCALE) {
    let limit = best ? best.tenths - 1 : maxRating;
    if (from > limit || limit < reached || shouldStop()) break;
    const deductions: Deduction[] = [];
    for (const deduction of find(grid, shouldStop)) {
      const tenths = Math.max(reached, from + lengthBonus(deduction.length ?? 0));
      if (tenths > limit) break;
      limit = tenths;
      deductions.push(deduction);
    }
    if (deductions.length > 0) best = { tenths: limit, technique, deductions };
  }
  return best;
}

/**
 * The givens in a form that a puzzle shares with its transposed and relabelled versions. The length of a forcing chain
 * depends a little on the order in which cells and digits are tried, and a rating must not.
 */
function standardForm({ box, cells, width }: Sudoku): Sudoku {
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
