import type { Answer, Drill, Drills, Example, Game, Judgement, Topic } from '../core/learn/drill';
import { within } from './progress';
import { sudokuDrills } from './sudoku';

const DRILLS: Partial<Record<Game, Drills>> = { sudoku: sudokuDrills };

function drillsOf(game: Game): Drills {
  const drills = DRILLS[game];
  if (!drills) throw new RangeError(`There are no drills for "${game}".`);
  return drills;
}

export const learnJobs = {
  drill: ({ game, technique }: Topic, seed: number, ms: number): Drill | undefined =>
    drillsOf(game).drill(technique, seed, within(ms)),

  example: ({ game, technique }: Topic, ms: number): Example | undefined =>
    drillsOf(game).example(technique, within(ms)),

  judge: (drill: Drill, answer: Answer, ms: number): Judgement => drillsOf(drill.game).judge(drill, answer, within(ms)),
};
