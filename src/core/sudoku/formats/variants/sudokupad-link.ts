// Writes a link to SudokuPad. Its address holds the whole puzzle, as the packed JSON of f-puzzles.
import { adviceOnLength } from '../../../formats/links';
import { parsers } from '../../../formats/parsers';
import { writeEach, type Writer } from '../../../formats/writer';
import { LIMITS } from '../../../puzzle/problem';
import { counted } from '../../../text/wording';
import { givensOnly, hasUnknownRule, statedSolution, type Sudoku } from '../../board';
import { isDecoration, type Constraint } from '../../constraints';
import { LARGEST_VARIANT } from '../../geometry';
import { progressLosses } from '../progress';
import { isDrawing } from './drawings';
import type { Fields } from './fields';
import { readFPuzzleClues } from './fpuzzles';
import { partOf } from './fpuzzles-parts';
import { explanationOf } from './fpuzzles-rules';
import { jsonOf, lossesOf, printJson } from './fpuzzles-writer';

/** SudokuPad fails on a cell with a negative number, which is more than one cell above or left of the grid. */
function canShow(drawing: Constraint, puzzle: Sudoku): boolean {
  const part = partOf(drawing, puzzle);
  return part !== undefined && !/"R-\d+C-?\d+"|"R\d+C-\d+"/.test(JSON.stringify(part));
}

const unshownDrawings = (puzzle: Sudoku) =>
  puzzle.constraints?.filter((clue) => isDrawing(clue) && !canShow(clue, puzzle)) ?? [];

/** SudokuPad judges the finished board by the stated solution, so a wrong one would turn the right answer down. */
const hasWrongSolution = (puzzle: Sudoku) => puzzle.solution !== undefined && !statedSolution(puzzle);

/** What the link holds: the puzzle before play. */
function sentOf(puzzle: Sudoku): Sudoku {
  const unshown = new Set(unshownDrawings(puzzle));
  return {
    ...givensOnly(puzzle),
    constraints: unshown.size > 0 ? puzzle.constraints?.filter((clue) => !unshown.has(clue)) : puzzle.constraints,
    solution: hasWrongSolution(puzzle) ? undefined : puzzle.solution,
  };
}

function payloadOf(puzzle: Sudoku): string {
  const sent = sentOf(puzzle);
  const [basic, ...rules] = explanationOf(readFPuzzleClues(JSON.parse(JSON.stringify(jsonOf(sent))) as Fields));
  // A rule that only the setter's words explain may change even what goes into a row.
  return printJson(jsonOf(sent, sent.rules && hasUnknownRule(sent) ? rules : [basic, ...rules]));
}

/** Unescaped, a "//" may become "/" on the way, a "+" a space, and a last "=" no part of the link. */
const linkOf = (puzzle: Sudoku) =>
  `https://sudokupad.app/fpuzzles${encodeURIComponent(parsers().compress(payloadOf(puzzle)))}`;

function obstacleTo(puzzle: Sudoku): string | undefined {
  const { width, constraints, rules = '', title = '', by = '' } = puzzle;
  if (width > LARGEST_VARIANT) return `A link holds at most a 16×16 Sudoku, and this one is ${width}×${width}.`;
  const { length } = unshownDrawings(puzzle).filter((drawing) => !isDecoration(drawing));
  if (length > 0) {
    const cause = `A link cannot hold ${counted(length, 'drawing')} of this Sudoku, which may be among its clues.`;
    return `${cause} Send the .sudoku file instead, or add "decoration" to the line of each drawing that is no clue.`;
  }
  const isSmall = !constraints && rules.length + title.length + by.length < LIMITS.puzzle / 10;
  if (isSmall || payloadOf(puzzle).length <= LIMITS.puzzle) return undefined;
  return 'This Sudoku has too many clues or words for a link. Send the .sudoku file instead.';
}

export const sudokuPadLink: Writer<Sudoku> = {
  id: 'link',
  name: 'SudokuPad link',
  extension: '.txt',
  holdsMany: true,
  omitsWrongSolution: true,
  obstacleTo,
  lossesOf: (puzzle) => [
    ...progressLosses(puzzle, ['entries', 'candidates', 'notes']),
    ...(unshownDrawings(puzzle).length > 0 ? ['some of the decoration'] : []),
    ...(hasWrongSolution(puzzle) ? ['the stated solution, which is wrong'] : []),
    ...lossesOf(sentOf(puzzle)),
  ],
  adviceOn: (puzzle) => ((puzzle.constraints ?? puzzle.rules) ? adviceOnLength(linkOf(puzzle)) : undefined),
  write: writeEach((puzzle) => `${linkOf(puzzle)}\n`),
};
