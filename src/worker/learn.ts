import type { Answer, Drill, Drills, Example, Game, Judgement, Topic } from '../core/learn/drill';
import { fifteenDrills } from './fifteen';
import { nonogramDrills } from './nonogram';
import { within } from './progress';
import { sudokuDrills } from './sudoku';

const DRILLS: Record<Game, Drills> = { sudoku: sudokuDrills, nonogram: nonogramDrills, fifteen: fifteenDrills };

export const learnJobs = {
  drill: ({ game, technique }: Topic, seed: number, ms: number): Drill | undefined =>
    DRILLS[game].drill(technique, seed, within(ms)),

  example: ({ game, technique }: Topic, ms: number): Example | undefined => DRILLS[game].example(technique, within(ms)),

  judge: (drill: Drill, answer: Answer, ms: number): Judgement => DRILLS[drill.game].judge(drill, answer, within(ms)),
};
