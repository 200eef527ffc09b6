import { groupBy } from '../../lists';
import type { FindFix } from '../../puzzle/fix';
import { cellNames, type CellValue } from '../../puzzle/grid';
import { OUT_OF_TIME, type Report } from '../../puzzle/report';
import { markCandidates, markCells } from '../../puzzle/shapes';
import type { Solution } from '../../puzzle/verdict';
import { capitalised, counted } from '../../text/wording';
import type { Nonogram } from '../board';
import { BACKGROUND } from '../clue';
import type { NonogramMove } from '../moves';
import { valueName } from '../wording';
import { makeUnique } from './make-unique';

const redrawing = ({ width }: Nonogram, goal: Solution): NonogramMove[] => [{ type: 'redraw', width, goal }];

/** "fill r1c1 and r2c2; erase r4c4", in the given forms of the two verbs. */
function changesText(puzzle: Nonogram, changes: readonly CellValue[], fill: string, erase: string): string {
  const byValue = groupBy(changes, ({ value }) => value);
  const phrases = Array.from(byValue, ([value, group]) => {
    const cells = group.map(({ cell }) => cell);
    const ink = value !== BACKGROUND && puzzle.colours.length > 1 ? ` with ${valueName(puzzle, value)}` : '';
    return `${value === BACKGROUND ? erase : fill} ${cellNames(puzzle, cells)}${ink}`;
  });
  return phrases.join('; ');
}

const findUnique: FindFix<Nonogram> = (puzzle, { verdict, target = verdict.solution }, shouldStop): Report => {
  const picture = puzzle.goal ?? target;
  const changes = picture && makeUnique(puzzle, picture, shouldStop);
  if (!picture || !changes) return OUT_OF_TIME;
  const goal = [...picture];
  for (const { cell, value } of changes) goal[cell] = value;
  // Without a goal the board is empty, and the changes alone would mean nothing on it.
  const rest = puzzle.goal
    ? []
    : picture.flatMap((value, cell) => (value === BACKGROUND || value !== goal[cell] ? [] : { cell, value }));
  const start = puzzle.goal ? '' : 'One of the solutions becomes the goal. ';
  return {
    tone: 'info',
    heading: 'Make unique',
    text: `${start}With ${counted(changes.length, 'cell')} changed, the puzzle has exactly one solution.`,
    shapes: [...markCells(changes.map(({ cell }) => cell)), ...markCandidates([...changes, ...rest], 'proposed')],
    fix: {
      effect: changesText(puzzle, changes, 'fill', 'erase'),
      done: `${capitalised(changesText(puzzle, changes, 'filled', 'erased'))}.`,
      moves: redrawing(puzzle, goal),
    },
  };
};

const cluesFromGoal: FindFix<Nonogram> = (puzzle) => ({
  tone: 'info',
  heading: 'Take the clues from the goal',
  text: 'The goal does not meet the clues.',
  fix: {
    effect: 'rewrite the clues',
    done: 'The clues now describe the goal.',
    moves: puzzle.goal ? redrawing(puzzle, puzzle.goal) : [],
  },
});

const goalFromClues: FindFix<Nonogram> = (puzzle, { verdict, target = verdict.solution }) => {
  if (!target) return OUT_OF_TIME;
  const which = verdict.status === 'unique' ? 'the solution' : 'one of the solutions';
  return {
    tone: 'info',
    heading: 'Start from the solution',
    text: `This shows ${which}, and keeps it in the file. The clues stay as they are.`,
    fix: { effect: 'write the goal', done: `The goal is now ${which}.`, moves: redrawing(puzzle, target) },
  };
};

/** By the ids of the fixes. */
export const FIX_FINDERS: Record<string, FindFix<Nonogram>> = { makeUnique: findUnique, cluesFromGoal, goalFromClues };
