// A Kropki shows only some of its dots. With all of them, and the rule that there are no others, nearly every one is easy.
import { ascending, range } from '../../../lists';
import type { Difficulty, Generated } from '../../../puzzle/generator';
import type { Solution } from '../../../puzzle/verdict';
import type { Sudoku } from '../../board';
import { cellsOfClue, type Constraint } from '../../constraints';
import { boxNumbers, edges } from '../../constraints/layout';
import { geometryOf } from '../../geometry';
import { randomSolution } from '../givens';
import { thinOut } from './thinning';
import { madeOf, type Context } from './trial';

/** The least share of its dots that a puzzle keeps. With the fewest that its techniques need, each step is hard to spot. */
const KEPT: Record<Difficulty, number> = { easy: 0.8, medium: 0.7, hard: 0.5, expert: 0.4, extreme: 0.4 };

const RULES = 'Not all dots are given.';

export function makeKropki(context: Context): Generated<Sudoku> | undefined {
  const { box, size, level } = context;
  const solution = randomSolution(geometryOf({ box }), context.random);
  const optional = dotsOf(solution, context);
  const boxOf = boxNumbers(box);
  function areEnough(dots: readonly Constraint[]): boolean {
    const boxes = dots.flatMap((dot) => cellsOfClue(dot, size)).map((cell) => boxOf[cell]);
    const hasSome = (each: number) => boxes.filter((other) => other === each).length >= size / 3;
    return dots.length >= KEPT[level] * optional.length && range(size).every(hasSome);
  }
  const givens = { least: level === 'easy' ? size / 3 : 0, most: level === 'easy' ? size + 1 : size - 3 };
  const result = thinOut({ solution, constraints: [], optional, areEnough, givens }, context);
  return result && madeOf({ ...result.puzzle, rules: RULES }, result.rating);
}

/** Every dot that the solution allows. Between 1 and 2, either colour is true. */
function dotsOf(solution: Solution, { size, random }: Context): Constraint[] {
  return edges(size).flatMap((cells): Constraint[] => {
    const [low, high] = ascending(cells.map((cell) => solution[cell]));
    if (high === 2 * low && (low > 1 || random(2) === 0)) return [{ type: 'black-dot', value: 2, cells }];
    return high === low + 1 ? [{ type: 'white-dot', value: 1, cells }] : [];
  });
}
