// Sudoku's drills and worked examples. Their positions come from a bank, since some techniques take a minute to meet.
import type { Drills } from '../../learn/drill';
import { groupBy } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import { seededRandom } from '../../random';
import type { Sudoku } from '../board';
import type { Technique } from '../techniques/technique';
import { BANK } from './bank';
import { disguised } from './disguise';
import { exampleFrames } from './example';
import { helpOf } from './help';
import { judge } from './judge';
import { readBank, readPosition, type BankEntry } from './position';
import { questionOf } from './question';
import { askedIn, digitOf, marksOf, needsCandidates, techniqueWithId } from './uses';

export interface SudokuFocus {
  /** A result of the use that the question is about. */
  readonly target: CellValue;
  /** The digit that the question names, which a board may highlight. */
  readonly digit?: number;
}

let bank: Map<string, BankEntry[]> | undefined;

function entriesOf({ id }: Technique): BankEntry[] {
  const entries = (bank ??= groupBy(readBank(BANK), ({ technique }) => technique)).get(id);
  if (!entries) throw new RangeError(`There are no drills for the Sudoku technique "${id}".`);
  return entries;
}

/** A search for chains may take another way through a turned grid, and miss the target. Another disguise then does. */
const MOST_DISGUISES = 8;

export const sudokuDrills: Drills<Sudoku, SudokuFocus> = {
  drill(id, seed, shouldStop) {
    const technique = techniqueWithId(id);
    const entries = entriesOf(technique);
    const position = readPosition(entries[(seed >>> 0) % entries.length], needsCandidates(technique));
    const random = seededRandom(seed);
    for (let tries = 0; tries <= MOST_DISGUISES && !shouldStop(); tries++) {
      const asked = askedIn(tries < MOST_DISGUISES ? disguised(position, random) : position, technique, shouldStop);
      if (!asked) continue;
      const { grid, target, use, step } = asked;
      const [question, answer] = [questionOf(asked), marksOf(use)];
      return {
        game: 'sudoku',
        technique: id,
        board: grid.sudoku,
        question: question.text,
        shapes: question.shapes,
        task: answer[0].type,
        focus: { target, digit: digitOf(asked) },
        help: helpOf(asked, question),
        answer,
        legend: step.legend,
      };
    }
    return undefined;
  },

  example(id, shouldStop) {
    const technique = techniqueWithId(id);
    const entries = entriesOf(technique);
    const entry = entries.find(({ isExample }) => isExample) ?? entries[0];
    const asked = askedIn(readPosition(entry, needsCandidates(technique)), technique, shouldStop);
    if (!asked) return undefined;
    const { grid, step } = asked;
    return { game: 'sudoku', technique: id, board: grid.sudoku, frames: exampleFrames(asked), legend: step.legend };
  },

  judge({ technique, board, focus }, answer, shouldStop) {
    if (!focus) throw new RangeError('A Sudoku drill must have its focus.');
    return judge({ board, target: focus.target }, techniqueWithId(technique), answer, shouldStop);
  },
};
