import { cellName, cellNames } from '../puzzle/grid';
import type { Mistake } from '../puzzle/kind';
import { markCells, outline } from '../puzzle/shapes';
import type { Claim } from '../puzzle/verdict';
import { brokenClues, conflictsAt, type Sudoku } from './board';
import { symbolOf } from './digits';
import { geometryOf, type Group, type Unit } from './geometry';

/** The first rule that the digits on a board visibly break, as a sentence. */
export function brokenRule(sudoku: Sudoku): string | undefined {
  const breach = brokenClues(sudoku).at(0);
  if (breach) return `${breach.message}.`;
  for (const cell of geometryOf(sudoku).cells) {
    const conflict = conflictsAt(sudoku, cell).at(0);
    if (!conflict) continue;
    const places = cellNames(sudoku, [cell, conflict.other]);
    return `The digit ${symbolOf(sudoku.cells[cell].digit)} appears twice in ${conflict.group.name}, at ${places}.`;
  }
  return undefined;
}

const isUnit = (group: Group): group is Unit => 'index' in group;

export function firstMistake(sudoku: Sudoku, wrong: readonly Claim[]): Mistake | undefined {
  const inConflict = (cell: number) => !sudoku.cells[cell].given && conflictsAt(sudoku, cell).length > 0;
  // Of two entries in conflict one may be right, so those known to be wrong come first.
  const cell = [...wrong.map((claim) => claim.cell), ...geometryOf(sudoku).cells].find(inConflict);
  if (cell !== undefined) {
    const [{ other, group }] = conflictsAt(sudoku, cell);
    return {
      cells: [cell],
      breaksRule: true,
      text: `The ${entryAt(sudoku, cell)} repeats the one at ${cellName(sudoku, other)} ${group.where}.`,
      shapes: [...(isUnit(group) ? [outline(group)] : []), ...markCells([other]), ...markCells([cell], 'fault')],
    };
  }

  for (const breach of brokenClues(sudoku)) {
    const entries = breach.cells.filter((each) => !sudoku.cells[each].given && sudoku.cells[each].digit !== 0);
    // Any of a clue's entries may be right, so all of them go only where none is known to be wrong.
    const known = entries.filter((each) => wrong.some((claim) => claim.cell === each));
    const cells = known.length > 0 ? known : entries;
    if (cells.length === 0) continue;
    const others = breach.cells.filter((each) => !cells.includes(each));
    return {
      cells,
      breaksRule: true,
      text: `${breach.message}.`,
      shapes: [...markCells(others), ...markCells(cells, 'fault')],
    };
  }

  const claim = wrong.find(({ placed }) => placed) ?? wrong.at(0);
  if (!claim) return undefined;
  const name = cellName(sudoku, claim.cell);
  const wording = claim.placed
    ? { text: `The ${entryAt(sudoku, claim.cell)} breaks no rule yet, but the puzzle cannot be finished with it.` }
    : {
        text: `Centre marks must list every digit that may go in a cell. The right digit is missing from those of ${name}.`,
        marks: `the centre marks of ${name}`,
      };
  return { ...wording, cells: [claim.cell], breaksRule: false, shapes: markCells([claim.cell], 'fault') };
}

const entryAt = (sudoku: Sudoku, cell: number) => `${symbolOf(sudoku.cells[cell].digit)} at ${cellName(sudoku, cell)}`;
