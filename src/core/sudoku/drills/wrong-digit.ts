// Why a digit does not follow from a technique. Each reason is a fact about the grid.
import { markCandidates, markCells, outline, unitsMarked } from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { capitalised, counted, listed } from '../../text/wording';
import { has, only, setOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { digitList, symbolOf } from '../digits';
import { readsClues } from '../techniques/clues/reading';
import { outlineCells, type Technique } from '../techniques/technique';
import { cellsOf, mixedUnitNames, nounOf } from '../techniques/wording';
import { needsCandidates, shows, type Reason } from './uses';

const isSum = (technique: Technique) => readsClues(technique) && !needsCandidates(technique);

const cageOf = (grid: CandidateGrid, cell: number) =>
  grid.geometry.groupsOf[cell].find(({ clue }) => clue !== undefined);

const seenDigit: Reason = ({ grid, mark: { cell, value } }) => {
  for (const group of grid.geometry.groupsOf[cell]) {
    const holder = group.cells.find((other) => grid.sudoku.cells[other].digit === value);
    if (holder === undefined) continue;
    return {
      text: `${grid.name(cell)} sees the ${symbolOf(value)} at ${grid.name(holder)}, ${group.where}.`,
      shapes: [outlineCells(group.cells), ...markCells([holder])],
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
  return { text: `${grid.name(mark.cell)} is not a last empty cell: ${listed(counts)}.`, shapes: units.map(outline) };
};

const otherPlaces: Reason = ({ grid, technique, mark: { cell, value } }) => {
  if (technique.id !== 'hidden-single') return undefined;
  const units = grid.geometry.unitsOf[cell];
  const others = units.map((unit) => grid.cellsWith(value, unit.cells).filter((other) => other !== cell));
  const places = units.map((unit, index) => `${grid.name(others[index][0])} in ${unit.name}`);
  const marked = cellsOf(others.map(([other]) => ({ cell: other, value }))).map((other) => ({ cell: other, value }));
  return {
    text: `${grid.name(cell)} is not the only place for ${symbolOf(value)}. There is also ${listed(places)}.`,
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
      ? `${name} can also be ${digits}, which its row, column and box do not have yet.`
      : `This technique still lets ${name} be ${digits}.`;
  return { text, shapes: markCandidates(others, 'accent') };
};

/** The cell is one that a sum gives, so the fault is in the arithmetic. */
const wrongSum: Reason = ({ grid, technique, uses, mark: { cell, value } }) => {
  const use = isSum(technique) ? uses.find(({ place }) => place?.[0].cell === cell) : undefined;
  if (!use?.place) return undefined;
  const size = value < use.place[0].value ? 'small' : 'large';
  const text = `${grid.name(cell)} is the right cell, but ${symbolOf(value)} is too ${size}. Check your sum.`;
  return { text, shapes: use.explain().shapes };
};

const otherCellsOfCage: Reason = ({ grid, technique, mark: { cell } }) => {
  const cage = technique.id === 'last-cell' ? cageOf(grid, cell) : undefined;
  const empty = grid.emptyCells(cage?.cells ?? []);
  return cage && empty.length > 1
    ? { text: `${capitalised(cage.name)} still has ${empty.length} empty cells.`, shapes: markCells(empty) }
    : undefined;
};

/** What the cages leave over in the question's area or, where it names only a kind of unit, in the cell's own. */
const otherCellsLeftOver: Reason = ({ grid, technique, step, mark: { cell } }) => {
  if (technique.lookAt !== 'sum' || !isSum(technique)) return undefined;
  const { units, unitsOf } = grid.geometry;
  const asked = unitsMarked(step.shapes).map((index) => units[index]);
  const area = technique.id === 'rule-of-45' ? unitsOf[cell].filter(({ kind }) => kind === asked[0].kind) : asked;
  const cells = area.flatMap((unit) => unit.cells);
  const sticksOut = (own: number) =>
    grid.emptyCells(cageOf(grid, own)?.cells ?? []).some((other) => !cells.includes(other));
  const empty = grid.emptyCells(cells);
  const over = empty.filter((own) => sticksOut(own) || !cageOf(grid, own));
  const left = over.length === 1 ? `only ${grid.name(over[0])}` : `${over.length || 'no'} empty cells`;
  const fact =
    over.length === empty.length
      ? `No cage with an empty cell lies inside ${mixedUnitNames(area)}.`
      : `The cages inside ${mixedUnitNames(area)} leave ${left} over.`;
  return {
    text: `${fact} The 45 rule gives ${grid.name(cell)} only if it is the one cell that is left over, or the one that sticks out.`,
    shapes: [...area.map(outline), ...markCells(over)],
  };
};

/** The first that fits is told. */
export const AGAINST_DIGIT: readonly Reason[] = [
  seenDigit,
  otherEmptyCells,
  otherPlaces,
  wrongSum,
  otherCellsOfCage,
  otherCellsLeftOver,
  otherCandidates,
];
