import { DIFFICULTIES, retryUntilMade, type Generated, type Generation } from '../../../puzzle/generator';
import { SEED_COUNT, seededRandom, type Random } from '../../../random';
import { neverStop, type ShouldStop } from '../../../time-limit';
import { sudokuOf, type Sudoku } from '../../board';
import { cellsOfClue, type Constraint } from '../../constraints';
import type { BoxShape } from '../../geometry';
import { solveSudoku } from '../../search/solve';
import { HALF_TURN } from '../../symmetry';
import type { SudokuRequest } from '../request';
import { VARIANTS, whyNoLevel, type SudokuVariant, type VariantId } from './catalogue';
import { jigsawRegions } from './jigsaw';
import { makeKiller } from './killer';
import { makeKropki } from './kropki';
import { arrows, thermometers } from './lines';
import { thinOut } from './thinning';
import { randomFilling, type Context } from './trial';

/** One try, which may come to nothing. */
type Maker = (context: Context) => Generated<Sudoku> | undefined;

/** Rules that are laid out before there is a solution. */
type Layout = (box: BoxShape, random: Random) => readonly Constraint[] | undefined;

/** `easyShare` of the cells are given in an easy puzzle, so that there are several steps to find at any time. */
const withRule =
  (layout: Layout, easyShare: number): Maker =>
  (context) => {
    const filled = fill(layout, context);
    const cells = context.size ** 2;
    const givens =
      context.level === 'easy' ? { least: easyShare * cells, most: cells / 2 } : { least: 0, most: cells / 3 };
    return filled && thinOut({ ...filled, givens }, context);
  };

/** The lines are to do the work, so above easy there are fewer givens than any classic puzzle has. */
const withLines =
  (layout: Layout): Maker =>
  (context) => {
    const filled = fill(layout, context);
    if (!filled) return undefined;
    const cells = context.size ** 2;
    const givens = context.level === 'easy' ? { least: cells / 6, most: cells / 4 } : { least: 0, most: cells / 5 };
    const covered = filled.constraints.flatMap((clue) => cellsOfClue(clue, context.size));
    return thinOut({ ...filled, givens, covered }, context);
  };

function fill(layout: Layout, { box, random }: Context) {
  const constraints = layout(box, random);
  const solution = constraints && randomFilling({ box, constraints }, random);
  return solution && { constraints, solution };
}

/** The windoku rule needs square boxes. A 6×6 has as many windows of a box's shape as fit one cell from its edges. */
const windows: Layout = ({ rows, columns }) =>
  rows === columns
    ? [{ type: 'windoku' }]
    : [
        { type: 'extra-region', cells: [7, 8, 9, 13, 14, 15] },
        { type: 'extra-region', cells: [20, 21, 22, 26, 27, 28] },
      ];

const MAKERS: Record<VariantId, Maker> = {
  killer: makeKiller,
  jigsaw: withRule(jigsawRegions, 0.34),
  diagonal: withRule(() => [{ type: 'diagonal', diagonals: ['rising', 'falling'] }], 0.33),
  windoku: withRule(windows, 0.3),
  'anti-knight': withRule(() => [{ type: 'anti-knight' }], 0.27),
  thermo: withLines(thermometers),
  kropki: makeKropki,
  arrow: withLines(arrows),
};

interface VariantRequest extends Pick<SudokuRequest, 'box' | 'level' | 'symmetry'> {
  readonly variant: SudokuVariant;
}

/** A variant with one solution, as requested. Which one follows from `random` alone. */
export function generateVariant(request: VariantRequest, random: Random, shouldStop: ShouldStop): Generation<Sudoku> {
  const { variant, box, level = 'medium', symmetry = HALF_TURN } = request;
  const size = box.rows * box.columns;
  const reason = whyNoLevel(variant, size, level);
  if (reason !== undefined) return { status: 'impossible', reason };

  // Otherwise one seed would give the same solution at every level, and the easy puzzle would spoil the hard one.
  const salt = VARIANTS.indexOf(variant) * DIFFICULTIES.length + DIFFICULTIES.indexOf(level);
  const context = { box, size, level, symmetry, random: seededRandom(random(SEED_COUNT) + salt) };
  return retryUntilMade(
    (isLate) => () => {
      const result = MAKERS[variant.id]({ ...context, shouldStop: isLate });
      return result && needsItsRules(result.puzzle) ? result : undefined;
    },
    shouldStop,
  );
}

/** Its givens are not a classic puzzle by themselves. */
const needsItsRules = ({ box, cells }: Sudoku) => solveSudoku(sudokuOf(box, cells), neverStop).status !== 'unique';
