import { firstOf } from '../../lists';
import { DIFFICULTIES, type Difficulty, type Rating } from '../../puzzle/generator';
import type { ShouldStop } from '../../time-limit';
import { givensOnly, type Sudoku } from '../board';
import { CandidateGrid } from '../candidate-grid';
import { afterAll, appliesTo, type Deduction, type Technique } from '../techniques/technique';
import { levelNeeding, TECHNIQUES_BY_LEVEL, VARIANT_PATTERNS } from '../techniques/variants';

/** A board may have thousands of chains, and the first few are enough to go on with. */
const CHAINS_AT_ONCE = 12;

/** How far logic gets. */
interface Progress {
  /** It has no empty cell if the techniques finish the puzzle, which also proves that there is just one solution. */
  readonly grid: CandidateGrid;
  readonly hardest: Technique;
}

/** Takes the easiest steps, of levels up to `highest`, until there are no more or time runs out. */
export function solveUpTo(start: CandidateGrid, highest: Difficulty, shouldStop: ShouldStop): Progress {
  const levels = DIFFICULTIES.slice(0, DIFFICULTIES.indexOf(highest) + 1);
  const techniques = levels
    .flatMap((level) => TECHNIQUES_BY_LEVEL[level])
    .filter((technique) => appliesTo(technique, start.sudoku));
  const quick = techniques.filter((technique) => ['easy', 'medium'].includes(levelNeeding(technique))).length;
  let grid = start;
  let hardest = 0;
  while (!grid.isFull) {
    let deductions: Deduction[] = [];
    // Any step that is no harder than one already taken will do. So the hardest so far is tried before the slow searches
    // below it, which have failed here before and mostly fail again.
    const order =
      hardest > quick ? techniques.toSpliced(hardest, 1).toSpliced(quick, 0, techniques[hardest]) : techniques;
    const found = order.find((technique) => {
      const all = (technique.findAny ?? technique.find)(grid, shouldStop);
      // A list is complete already, so more of it costs nothing.
      deductions = firstOf(all, Array.isArray(all) || VARIANT_PATTERNS.includes(technique) ? Infinity : CHAINS_AT_ONCE);
      return deductions.length > 0 || shouldStop();
    });
    // A search that was cut short may have missed an easier step.
    if (!found || shouldStop()) break;
    hardest = Math.max(hardest, techniques.indexOf(found));
    grid = afterAll(grid, deductions);
  }
  return { grid, hardest: techniques[hardest] };
}

/**
 * The level of a variant that has one solution, by the hardest technique that it needs. There is none when time runs
 * out, or when the techniques do not finish the puzzle.
 */
export function rateVariant(sudoku: Sudoku, shouldStop: ShouldStop): Rating | undefined {
  const { grid, hardest } = solveUpTo(new CandidateGrid(givensOnly(sudoku)), 'extreme', shouldStop);
  if (!grid.isFull) return undefined;
  return { level: levelNeeding(hardest), hardest: hardest.id };
}
