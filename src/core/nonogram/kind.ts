import type { PuzzleKind } from '../puzzle/kind';
import { meetsClues, type Nonogram } from './board';
import { nonogramFigure } from './figure';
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
import { deadEnd } from './reveal';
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
  joinsSteps: true,
  lessonFor,
  deadEnd,
  rate: rateNonogram,
  generator,
  writers: WRITERS,
  solutionFault: (puzzle) =>
    puzzle.goal && !meetsClues(puzzle, puzzle.goal) ? 'The goal contradicts the clues.' : undefined,
  figure: nonogramFigure,
  printing,
  hasMarks: (puzzle) => playableNonogram.claims(puzzle).length > 0,
};
