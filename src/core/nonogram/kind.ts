import type { PuzzleKind } from '../puzzle/kind';
import { hasWrongGoal, type Nonogram } from './board';
import { deadEnd } from './dead-end';
import type { NonogramFile } from './file/read';
import { FIX_FINDERS } from './fixes';
import { WRITERS } from './formats/writers';
import { generator } from './generator';
import { lessonFor } from './lesson';
import { hasBrokenLine } from './memory';
import { firstMistake } from './mistakes';
import type { NonogramMove } from './moves';
import { playableNonogram } from './playable';
import { printing } from './printing';
import { rateNonogram } from './rating';
import { ambiguityOf } from './search/ambiguity';
import { solve } from './search/solve';
import { path, steps } from './steps';
import { techniqueFault, TECHNIQUES } from './techniques';

export const nonogram: PuzzleKind<Nonogram, NonogramMove, NonogramFile> = {
  ...playableNonogram,
  solve,
  ambiguity: ambiguityOf,
  findFix: (id, ...position) => FIX_FINDERS[id](...position),
  firstMistake: (puzzle, wrong) =>
    wrong.length > 0 || hasBrokenLine(puzzle) ? firstMistake(puzzle, wrong) : undefined,
  techniques: TECHNIQUES,
  techniqueFault,
  steps,
  path,
  lessonFor,
  deadEnd,
  rate: rateNonogram,
  generator,
  writers: WRITERS,
  solutionFault: (puzzle) => (hasWrongGoal(puzzle) ? 'The goal contradicts the clues.' : undefined),
  printing,
};
