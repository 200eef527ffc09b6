import type { PuzzleKind } from '../puzzle/kind';
import type { Nonogram } from './board';
import { firstMistake } from './diagnose';
import type { NonogramFile } from './file/read';
import type { NonogramMove } from './moves';
import { playableNonogram } from './playable';
import { rateNonogram } from './rating';
import { solve } from './search';
import { steps, TECHNIQUES } from './steps';

export const nonogram: PuzzleKind<Nonogram, NonogramMove, NonogramFile> = {
  ...playableNonogram,
  solve,
  firstMistake,
  techniques: TECHNIQUES,
  steps,
  rate: rateNonogram,
};
