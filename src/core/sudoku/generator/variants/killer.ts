// A killer has no givens, so its cages alone set the level: a few at a time are cut anew, until it is the one asked for.
import type { Difficulty, Generated } from '../../../puzzle/generator';
import { randomItem } from '../../../random';
import { emptySudoku, type Sudoku } from '../../board';
import { boxNumbers } from '../../constraints/layout';
import { geometryOf } from '../../geometry';
import { randomSolution } from '../givens';
import { cut, recut, type Cutting } from './cages';
import type { Cells } from './cells';
import { madeOf, survey, toughnessOf, tryUpTo, type Context } from './trial';

/** Larger cages say less, and so suit a harder puzzle. */
const LENGTHS: Record<Difficulty, readonly number[]> = {
  easy: [2, 2, 2, 2, 3, 3, 3, 4],
  medium: [2, 2, 2, 3, 3, 3, 4, 4],
  hard: [2, 2, 2, 3, 3, 3, 4, 4, 5],
  expert: [2, 2, 3, 3, 3, 4, 4, 5],
  extreme: [2, 2, 3, 3, 3, 4, 4, 5],
};

/** How a layout misses the level. One that is `loose` is not known to have just one solution. */
interface Miss {
  readonly fault: 'loose' | 'too-easy' | 'too-hard';
  /** The false candidates that the cages leave without the 45 rule. The more there are, the harder it tends to be. */
  readonly left: number;
  /** Where to cut next. */
  readonly open: Cells;
}

/** What comes of a new layout: the puzzle, a miss to go on from, or nothing if the `last` layout was nearer. */
type Judge = (puzzle: Sudoku, last: Miss | undefined, context: Context) => Generated<Sudoku> | Miss | undefined;

/** Cuts in a row that may change nothing before a new solution is drawn. */
const MOST_IDLE_CUTS = 60;

export function makeKiller(context: Context): Generated<Sudoku> | undefined {
  const { box, size, level, random, shouldStop } = context;
  const geometry = geometryOf({ box });
  const solution = randomSolution(geometry, random);
  const isEasier = level === 'easy' || level === 'medium';
  const boxOf = boxNumbers(box);
  const cutting: Cutting = {
    size,
    solution,
    lengths: LENGTHS[level],
    // The 45 rule opens nearly every layout. The few others are found far sooner without symmetry, and across the boxes.
    isSymmetric: isEasier,
    isPreferred: (cells) => isEasier || cells.some((cell) => boxOf[cell] !== boxOf[cells[0]]),
    random,
  };
  const totalOf = (cells: Cells) => cells.reduce((total, cell) => total + solution[cell], 0);

  let cages = cut(cutting, geometry.cells);
  if (!cages || !isVaried(cages)) return undefined;
  let last: Miss | undefined;
  for (let idle = 0; idle < MOST_IDLE_CUTS && !shouldStop(); idle++) {
    const next = recut(cutting, cages, randomItem(last?.open ?? geometry.cells, random));
    if (!next || !isVaried(next) || next.join(' ') === cages.join(' ')) continue;
    const constraints = next.map((cells) => ({ type: 'cage', total: totalOf(cells), cells }) as const);
    const result = (isEasier ? judgeEasier : judgeHarder)({ ...emptySudoku(box), constraints }, last, context);
    if (!result) continue;
    if ('status' in result) return result;
    if (result.fault !== 'loose' && result.left !== last?.left) idle = 0;
    [cages, last] = [next, result];
  }
  return undefined;
}

/** Moves towards cages that leave no candidate over, so that there is always a useful total to go on with. */
const judgeEasier: Judge = (puzzle, last, context) => {
  const { left, open } = survey(puzzle, 'stated', 0);
  if (last && left > last.left) return undefined;
  return left > 0 ? { fault: 'too-hard', left, open } : rate(puzzle, left, context);
};

const MOST_GUESSES = 20;

/** Chains finish most killers below this range. Those above it need forcing chains from start to end. */
const EXTREME = { leastToughness: 0.5, mostToughness: 0.62 };

/** While a layout is loose, the next may leave this share of its candidates, since a tighter one leaves fewer. */
const SHARE_WHILE_LOOSE = 0.9;

/** Cuts where solutions differ until there is one, and from then on moves only between layouts with one. */
const judgeHarder: Judge = (puzzle, last, context) => {
  const { left } = survey(puzzle, 'stated', 0);
  const isLoose = !last || last.fault === 'loose';
  if (last?.fault === 'too-hard' ? left > last.left : left < (last?.left ?? 0) * (isLoose ? SHARE_WHILE_LOOSE : 1)) {
    return undefined;
  }
  const quick = survey(puzzle, 'stated', MOST_GUESSES);
  const full = quick.status === 'multiple' || left === 0 ? quick : survey(puzzle, 'derived', MOST_GUESSES);
  if (full.status !== 'unique') return isLoose ? { fault: 'loose', left, open: full.open } : undefined;
  if (context.level === 'extreme' && full.left > 0) {
    const toughness = toughnessOf(puzzle);
    if (toughness < EXTREME.leastToughness) return tooEasy(puzzle, left);
    if (toughness > EXTREME.mostToughness) return { fault: 'too-hard', left, open: full.open };
  }
  // With the 45 rule and no guess, the search finishes some hard 9×9 killers, but hardly any that are smaller or harder.
  if ((context.level === 'hard' && context.size > 6) || full.left > 0) return rate(puzzle, left, context);
  return last?.fault === 'too-hard' ? undefined : tooEasy(puzzle, left);
};

const tooEasy = ({ cells }: Sudoku, left: number): Miss => ({ fault: 'too-easy', left, open: [...cells.keys()] });

function rate(puzzle: Sudoku, left: number, { level, shouldStop }: Context): Generated<Sudoku> | Miss {
  const { rating, open } = tryUpTo(puzzle, level, shouldStop);
  if (!rating) return { fault: 'too-hard', left, open };
  return rating.level === level ? madeOf(puzzle, rating) : tooEasy(puzzle, left);
}

/** The most that the cages of one size may cover, as a share of the grid. */
const MOST_ALIKE = 0.56;

/** There are cages of two, three and four cells, and no size takes over. */
function isVaried(cages: readonly Cells[]): boolean {
  const covered = (length: number) => length * cages.filter((cells) => cells.length === length).length;
  const all = cages.reduce((count, { length }) => count + length, 0);
  return [2, 3, 4].every((length) => covered(length) > 0 && covered(length) <= MOST_ALIKE * all);
}
