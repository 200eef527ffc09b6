import type { PuzzleKind } from '../puzzle/kind';
import type { Nonogram } from './board';
import type { NonogramFile } from './file/read';
import { firstMistake } from './mistakes';
import type { NonogramMove } from './moves';
import { playableNonogram } from './playable';
import { PROPOSALS } from './proposals';
import { rateNonogram } from './rating';
import { ambiguityOf } from './search/ambiguity';
import { solve } from './search/solve';
import { steps, TECHNIQUES } from './steps';

export const nonogram: PuzzleKind<Nonogram, NonogramMove, NonogramFile> = {
  ...playableNonogram,
  solve,
  ambiguity: ambiguityOf,
  propose: (id, ...position) => PROPOSALS[id](...position),
  firstMistake,
  techniques: TECHNIQUES,
  steps,
  rate: rateNonogram,
};
