import { capitalised, counted } from '../text/wording';
import { clueAt, lengthOf, unitsOf, type Nonogram } from './board';
import { cellsOfColour, roomFor, type Clue } from './clue';
import { colouredCells, unitWithClue } from './wording';

/** Something that rules out a solution, and takes no more than adding up to see. */
export interface ClueFault {
  readonly code: 'clue-too-long' | 'totals-differ';
  readonly message: string;
  readonly unit?: number;
}

export function clueFaults(puzzle: Nonogram): ClueFault[] {
  return [...longClues(puzzle), ...unequalTotals(puzzle)];
}

function* longClues(puzzle: Nonogram): Iterable<ClueFault> {
  for (const unit of unitsOf(puzzle)) {
    const [room, length] = [roomFor(clueAt(puzzle, unit)), lengthOf(puzzle, unit)];
    if (room <= length) continue;
    const message = `${capitalised(unitWithClue(puzzle, unit))} needs ${counted(room, 'cell')}, but has only ${length}.`;
    yield { code: 'clue-too-long', message, unit };
  }
}

function* unequalTotals(puzzle: Nonogram): Iterable<ClueFault> {
  for (let colour = 1; colour <= puzzle.colours.length; colour++) {
    const total = (clues: readonly Clue[]) => clues.reduce((sum, clue) => sum + cellsOfColour(clue, colour), 0);
    const [byRows, byColumns] = [total(puzzle.rows), total(puzzle.columns)];
    if (byRows === byColumns) continue;
    const message = `The row clues add up to ${colouredCells(puzzle, byRows, colour)}, but the column clues to ${byColumns}.`;
    yield { code: 'totals-differ', message };
  }
}
