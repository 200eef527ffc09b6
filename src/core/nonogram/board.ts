import * as v from 'valibot';
import { ascending, range } from '../lists';
import type { Grid, Size } from '../puzzle/grid';
import type { Change, CommonMove } from '../puzzle/step';
import type { Claim, Solution } from '../puzzle/verdict';
import { natural } from '../schemas';
import { isSingle, lowest, only, type ValueSet } from '../value-set';
import { BACKGROUND, clueOf, FILLED, MAX_SIDE, sameClue, type Clue } from './clue';

export interface Colour {
  /** `a` to `z`, or `#` for the blocks that a clue writes without a letter. */
  readonly letter: string;
  /** `#rrggbb`, where the file states it. */
  readonly rgb?: string;
}

export const PLAIN_LETTER = '#';
export const INK_LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

export const BLACK_AND_WHITE: readonly Colour[] = [{ letter: PLAIN_LETTER }];

/** What the player notes beside the marks. A list is in ascending order, and is missing rather than empty. */
export interface Notes {
  /** The open cells that have a maybe mark. */
  readonly maybes?: readonly number[];
  /** The numbers of clues that are ticked off, each as `tickOf` gives it. */
  readonly ticks?: readonly number[];
}

export interface Nonogram extends Grid, Notes {
  readonly rows: readonly Clue[];
  readonly columns: readonly Clue[];
  /** Value 1 is the first of these. There is at least one. */
  readonly colours: readonly Colour[];
  /** The colours that the file declares and no clue uses: inks that the setter has at hand. Never empty. */
  readonly spareColours?: readonly Colour[];
  /** The values that the player still allows in each cell. Never an empty set. */
  readonly cells: readonly ValueSet[];
  /** The solution that the setter intends. It may not meet the clues. */
  readonly goal?: Solution;
  /** Every cell's `#rrggbb` for the reveal, filled or not. */
  readonly picture?: readonly string[];
}

/** A cell that the player has crossed out. */
export const CROSSED: ValueSet = only(BACKGROUND);

/** A cell that the player has said nothing of. */
export const undecided = ({ colours }: Pick<Nonogram, 'colours'>): ValueSet => only(colours.length + 1) - 1;

export function isUntouched(puzzle: Nonogram): boolean {
  const anything = undecided(puzzle);
  return puzzle.cells.every((cell) => cell === anything);
}

/** The cells before play. */
export const untouchedCells = (puzzle: Nonogram): ValueSet[] => puzzle.cells.slice().fill(undecided(puzzle));

/** The puzzle with these notes in place of its own. A cell that is decided has no maybe mark. */
export function withNotes(puzzle: Nonogram, { maybes = [], ticks = [] }: Notes): Nonogram {
  const noted = { ...puzzle };
  const open = maybes.filter((cell) => cell < puzzle.cells.length && !isSingle(puzzle.cells[cell]));
  if (open.length > 0) noted.maybes = ascending(new Set(open));
  else delete noted.maybes;
  if (ticks.length > 0) noted.ticks = ascending(new Set(ticks));
  else delete noted.ticks;
  return noted;
}

/** The colour that a cell is filled with, or else the background. */
export const shownValue = (cell: ValueSet): number => (isSingle(cell) ? lowest(cell) : BACKGROUND);

/** An untouched board, black and white unless `colours` says otherwise. */
export function nonogramFromClues(
  rows: readonly Clue[],
  columns: readonly Clue[],
  colours = BLACK_AND_WHITE,
): Nonogram {
  const cells = new Array<ValueSet>(rows.length * columns.length).fill(undecided({ colours }));
  return { width: columns.length, height: rows.length, rows, columns, colours, cells };
}

/** A puzzle whose clues describe its goal. */
export type Sketch = Nonogram & { readonly goal: Solution };

/** An untouched board whose clues describe `goal`, a value for every cell. */
export function nonogramFromGoal(width: number, goal: Solution, colours?: readonly Colour[]): Sketch {
  const grid = { width, height: goal.length / width };
  const clues = unitsOf(grid).map((unit) => clueOf(lineOf(grid, unit, goal)));
  return { ...nonogramFromClues(clues.slice(0, grid.height), clues.slice(grid.height), colours), goal };
}

// A unit is a row or a column by number: the rows first, then the columns.

export const unitsOf = ({ width, height }: Size): number[] => range(height + width);

export const isRow = ({ height }: Size, unit: number): boolean => unit < height;

export const lengthOf = (grid: Size, unit: number): number => (isRow(grid, unit) ? grid.width : grid.height);

export const clueAt = (puzzle: Nonogram, unit: number): Clue =>
  isRow(puzzle, unit) ? puzzle.rows[unit] : puzzle.columns[unit - puzzle.height];

/** The cell at a place along a unit. */
export const cellAt = ({ width, height }: Size, unit: number, place: number): number =>
  unit < height ? unit * width + place : place * width + unit - height;

export const cellsOf = (grid: Size, unit: number): number[] =>
  range(lengthOf(grid, unit)).map((place) => cellAt(grid, unit, place));

/** The unit that crosses this one at a place along it. */
export const unitAcross = (grid: Size, unit: number, place: number): number =>
  isRow(grid, unit) ? grid.height + place : place;

/** A cell's row and column. */
export const unitsThrough = ({ width, height }: Size, cell: number): [number, number] => [
  Math.floor(cell / width),
  height + (cell % width),
];

/** A unit's part of something that has a number for every cell. */
export function lineOf(grid: Size, unit: number, all: readonly number[]): number[] {
  const { width, height } = grid;
  if (isRow(grid, unit)) return all.slice(unit * width, (unit + 1) * width);
  const line = new Array<number>(height);
  for (let place = 0; place < height; place++) line[place] = all[place * width + unit - height];
  return line;
}

export const meetsClue = (puzzle: Nonogram, unit: number, values: Solution): boolean =>
  sameClue(clueOf(lineOf(puzzle, unit, values)), clueAt(puzzle, unit));

export const meetsClues = (puzzle: Nonogram, values: Solution): boolean =>
  unitsOf(puzzle).every((unit) => meetsClue(puzzle, unit, values));

export const hasWrongGoal = (puzzle: Nonogram): boolean =>
  puzzle.goal !== undefined && !meetsClues(puzzle, puzzle.goal);

/** The empty cells need not be crossed out. */
export const isSolved = (puzzle: Nonogram): boolean => meetsClues(puzzle, puzzle.cells.map(shownValue));

export function openCells({ cells }: Nonogram): number[] {
  return [...cells.keys()].filter((cell) => !isSingle(cells[cell]));
}

export function claimsOf(puzzle: Nonogram): Claim[] {
  const anything = undecided(puzzle);
  const claims: Claim[] = [];
  puzzle.cells.forEach((values, cell) => {
    if (values !== anything) claims.push({ cell, values, placed: isSingle(values) });
  });
  return claims;
}

/** Sets cells to `values`, whatever they held: a colour to fill, `CROSSED` to cross out, `undecided` to erase. */
export interface PaintMove {
  readonly type: 'paint';
  readonly cells: readonly number[];
  readonly values: ValueSet;
}

/** The schema of a width or a height. */
export const side = v.pipe(natural, v.minValue(1), v.maxValue(MAX_SIDE));

export const paintSchema = v.object({
  type: v.literal('paint'),
  cells: v.array(v.pipe(v.number(), v.integer())),
  values: v.pipe(v.number(), v.integer()),
});

export function apply(puzzle: Nonogram, move: PaintMove | CommonMove): Nonogram {
  switch (move.type) {
    case 'paint':
      return paint(puzzle, move);
    case 'change':
      return change(puzzle, move);
    case 'restart':
      return withNotes({ ...puzzle, cells: untouchedCells(puzzle) }, {});
  }
}

const isWithin = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most;

const isCell = (puzzle: Nonogram, cell: number) => isWithin(cell, 0, puzzle.cells.length - 1);

function paint(puzzle: Nonogram, { cells: targets, values }: PaintMove): Nonogram {
  if (!isWithin(values, 1, undecided(puzzle)) || !targets.every((cell) => isCell(puzzle, cell))) return puzzle;
  const cells = puzzle.cells.slice();
  for (const cell of targets) cells[cell] = values;
  const painted = new Set(targets);
  return withNotes({ ...puzzle, cells }, { ...puzzle, maybes: puzzle.maybes?.filter((cell) => !painted.has(cell)) });
}

function change(puzzle: Nonogram, { place, eliminate, clear = [] }: Change): Nonogram {
  const isOnBoard =
    clear.every((cell) => isCell(puzzle, cell)) &&
    [...place, ...eliminate].every(
      ({ cell, value }) => isCell(puzzle, cell) && isWithin(value, 0, puzzle.colours.length),
    );
  if (!isOnBoard) return puzzle;
  const cells = puzzle.cells.slice();
  for (const cell of clear) cells[cell] = undecided(puzzle);
  for (const { cell, value } of place) cells[cell] = only(value);
  for (const { cell, value } of eliminate) if (cells[cell] !== only(value)) cells[cell] &= ~only(value);
  return puzzle.maybes ? withNotes({ ...puzzle, cells }, puzzle) : { ...puzzle, cells };
}

/** A value as a board or a step spells it. */
export const letterOf = ({ colours }: Pick<Nonogram, 'colours'>, value: number): string =>
  value === BACKGROUND ? '-' : colours[value - FILLED].letter;
