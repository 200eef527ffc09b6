// Why a digit does not follow from a technique. Each reason is a fact about the grid.
import { markCandidates, markCells, outline } from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { capitalised, counted, listed } from '../../text/wording';
import { has, only, setOf } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import { readsClues } from '../techniques/clues/reading';
import { cellsOf, nounOf } from '../techniques/wording';
import { needsCandidates, shows, type Reason } from './uses';

const seenDigit: Reason = ({ grid, mark: { cell, value } }) => {
  for (const group of grid.geometry.groupsOf[cell]) {
    const holder = group.cells.find((other) => grid.sudoku.cells[other].digit === value);
    if (holder === undefined) continue;
    return {
      text: `${grid.name(cell)} sees the ${symbolOf(value)} at ${grid.name(holder)}, ${group.where}.`,
      shapes: [{ type: 'outline', role: 'unit', cells: group.cells }, ...markCells([holder])],
    };
  }
  return undefined;
};

const otherEmptyCells: Reason = ({ grid, technique, mark }) => {
  if (technique.id !== 'full-house') return undefined;
  const units = grid.geometry.unitsOf[mark.cell];
  const counts = units.map((unit, index) => {
    const { length } = grid.emptyCells(unit.cells);
    return `its ${nounOf(unit)} has ${index === 0 ? counted(length, 'empty cell') : length}`;
  });
  return { text: `It is not the last empty cell of a unit: ${listed(counts)}.`, shapes: units.map(outline) };
};

const otherPlaces: Reason = ({ grid, technique, mark: { cell, value } }) => {
  if (technique.id !== 'hidden-single') return undefined;
  const units = grid.geometry.unitsOf[cell];
  const others = units.map((unit) => grid.cellsWith(value, unit.cells).filter((other) => other !== cell));
  const places = units.map((unit, index) => `in ${grid.name(others[index][0])} in its ${nounOf(unit)}`);
  const marked = cellsOf(others.map(([other]) => ({ cell: other, value }))).map((other) => ({ cell: other, value }));
  return {
    text: `${symbolOf(value)} also fits ${listed(places)}.`,
    shapes: [...units.map(outline), ...markCandidates(marked, 'accent')],
  };
};

const otherCandidates: Reason = ({ grid, technique, uses, mark: { cell, value } }) => {
  const name = grid.name(cell);
  if (!has(grid.candidates[cell], value)) return sentence(`${symbolOf(value)} is not among the candidates of ${name}.`);
  const others = grid
    .candidatesIn([cell], ~only(value))
    .filter((other) => !uses.some((use) => shows(grid, use, { type: 'eliminate', ...other })));
  const digits = digitList(setOf(others.map((other) => other.value)), 'or');
  const text =
    technique.id === 'naked-single'
      ? `Its row, column and box have no ${digits}.`
      : `This technique still lets ${name} be ${digits}.`;
  return { text, shapes: markCandidates(others, 'accent') };
};

/** The cell is one that a sum gives, so the slip is in the arithmetic. Or it is not, and the sum leaves it open. */
const slipInSum: Reason = ({ grid, technique, uses, mark: { cell, value } }) => {
  if (!readsClues(technique) || needsCandidates(technique)) return undefined;
  const name = grid.name(cell);
  const use = uses.find(({ place }) => place?.[0].cell === cell);
  if (use?.place) {
    const size = value < use.place[0].value ? 'small' : 'large';
    const text = `${name} is the right cell, but ${symbolOf(value)} is too ${size} for the total. Add up the marked cells again.`;
    return { text, shapes: use.explain().shapes };
  }
  if (technique.id === 'last-cell') {
    const cage = grid.geometry.groupsOf[cell].find(({ clue }) => clue !== undefined);
    const empty = cage ? grid.emptyCells(cage.cells) : [];
    return cage && empty.length > 1
      ? { text: `${capitalised(cage.name)} still has ${empty.length} empty cells.`, shapes: markCells(empty) }
      : undefined;
  }
  const units = technique.id === 'rule-of-45' ? 'one row, column or box' : 'several units';
  return sentence(
    `The 45 rule gives a digit only where the cages of ${units} leave just one empty cell over, or just one sticks out. ${name} is not such a cell.`,
  );
};

/** The first that fits is told. */
export const AGAINST_DIGIT: readonly Reason[] = [seenDigit, otherEmptyCells, otherPlaces, slipInSum, otherCandidates];
