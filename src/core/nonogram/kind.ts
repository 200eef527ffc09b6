import type { PuzzleKind } from '../puzzle/kind';
import type { Nonogram } from './board';
import { ambiguityOf } from './search/ambiguity';
import { firstMistake } from './diagnose';
import type { NonogramFile } from './file/read';
import type { NonogramMove } from './moves';
import { playableNonogram } from './playable';
import { rateNonogram } from './rating';
import { PROPOSALS } from './proposals';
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
