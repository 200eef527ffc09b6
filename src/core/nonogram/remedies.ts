import { makeUniqueRemedy, type Remedy } from '../puzzle/remedy';
import { meetsClues, type Nonogram } from './board';
import { isBlank } from './drawing/canvas';

const hasStrayGoal = (puzzle: Nonogram) => puzzle.goal !== undefined && !meetsClues(puzzle, puzzle.goal);

export const REMEDIES: readonly Remedy<Nonogram>[] = [
  {
    id: 'cluesFromGoal',
    title: 'Take the clues from the goal',
    tooltip: 'Rewrite the clues so that they describe the goal',
    mends: 'goal-mismatch',
    appliesTo: hasStrayGoal,
  },
  {
    id: 'goalFromClues',
    title: 'Start from the solution',
    tooltip: 'Solve the clues, and make the picture the goal to draw on',
    appliesTo: (puzzle, status) =>
      (status === 'unique' || status === 'multiple') && (puzzle.goal ? hasStrayGoal(puzzle) : !isBlank(puzzle)),
  },
  {
    ...makeUniqueRemedy('Find the fewest changed cells that leave one solution'),
    appliesTo: (puzzle, status) => status === 'multiple' && !hasStrayGoal(puzzle),
  },
];
