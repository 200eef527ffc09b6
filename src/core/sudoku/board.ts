import type { Grid } from '../puzzle/grid';
import type { Claim, Solution } from '../puzzle/verdict';
import { only, setOf, type ValueSet } from '../value-set';
import { isUnknownRule, type Constraint } from './constraints';
import { breachesOf, type Breach } from './constraints/check';
import { rulesOf } from './constraints/compile';
import { geometryOf, hasClues, type BoxShape, type Group } from './geometry';

/** The small digits of a cell. */
export interface Marks {
  /** The centre marks, or written candidates: no other digit fits here. */
  readonly candidates?: ValueSet;
  /** The corner marks: the player's own notes, on which logic never relies. */
  readonly notes: ValueSet;
}

export interface Cell extends Marks {
  /** 0 while the cell is empty. Only an empty cell has marks. */
  readonly digit: number;
  readonly given: boolean;
}

/** The colours are numbered from 1. */
export const COLOUR_COUNT = 9;

/** One of the player's colours, on a whole cell or on one of its small digits. */
export interface Colouring {
  readonly colour: number;
  readonly cell: number;
  /** 0 for the whole cell. */
  readonly digit: number;
}

/** A combination that the player has struck out, and the first cell of its cage. */
export interface Struck {
  readonly cell: number;
  readonly digits: ValueSet;
}

export interface Sudoku extends Grid {
  /** It gives the size even where a constraint replaces the boxes. */
  readonly box: BoxShape;
  readonly cells: readonly Cell[];
  /** The clues and rules of a variant, and what it only shows. A classic puzzle has no such list. */
  readonly constraints?: readonly Constraint[];
  /** The rules in the setter's words. Logic never relies on them. */
  readonly rules?: string;
  /** The solution that the setter states, which may be wrong. */
  readonly solution?: Solution;
  readonly colours?: readonly Colouring[];
  readonly struck?: readonly Struck[];
  /** By cell: the marks that entries took away, from their own cells and their peers. They come back at an erasure. */
  readonly hidden?: Readonly<Partial<Record<number, Marks>>>;
}

export const EMPTY: Cell = { digit: 0, given: false, notes: 0 };
export const given = (digit: number): Cell => (digit === 0 ? EMPTY : { digit, given: true, notes: 0 });
export const entry = (digit: number): Cell => ({ digit, given: false, notes: 0 });

export function sudokuOf(box: BoxShape, cells: readonly Cell[], title?: string): Sudoku {
  const size = box.rows * box.columns;
  return { width: size, height: size, box, cells, title };
}

export function emptySudoku(box: BoxShape, title?: string): Sudoku {
  return sudokuOf(box, Array<Cell>((box.rows * box.columns) ** 2).fill(EMPTY), title);
}

/** Only such a puzzle may go to the bitboards, the uniqueness techniques or Sudoku Explainer's scale. */
export const isClassic = (sudoku: Sudoku): boolean => !hasClues(sudoku) && geometryOf(sudoku).isClassic;

/** Gridwise may not know all of its rules. */
export const hasUnknownRule = ({ constraints }: Sudoku): boolean => constraints?.some(isUnknownRule) ?? false;

/** The puzzle as it was before play. */
export function givensOnly(sudoku: Sudoku): Sudoku {
  const puzzle = { ...sudoku, cells: sudoku.cells.map((cell) => (cell.given ? cell : EMPTY)) };
  delete puzzle.colours;
  delete puzzle.struck;
  delete puzzle.hidden;
  return puzzle;
}

/** The colours of a cell, or of one of its small digits. */
export function coloursAt({ colours = [] }: Sudoku, cell: number, digit = 0): ValueSet {
  return setOf(colours.filter((each) => each.cell === cell && each.digit === digit).map(({ colour }) => colour));
}

export const givenCells = (sudoku: Sudoku): number[] =>
  geometryOf(sudoku).cells.filter((cell) => sudoku.cells[cell].given);

export const emptyCells = (sudoku: Sudoku): number[] =>
  geometryOf(sudoku).cells.filter((cell) => sudoku.cells[cell].digit === 0);

/** The digits that stand in these cells. */
export function digitsIn(sudoku: Sudoku, cells: readonly number[]): ValueSet {
  let digits = 0;
  for (const cell of cells) digits |= only(sudoku.cells[cell].digit);
  return digits & ~only(0);
}

/** For each cell: its written candidates, or all digits where none are written. None for a filled cell. */
export function writtenCandidatesOf(sudoku: Sudoku): ValueSet[] {
  const { allDigits } = geometryOf(sudoku);
  return sudoku.cells.map(({ digit, candidates = allDigits }) => (digit === 0 ? candidates : 0));
}

/**
 * For each cell: its written candidates, or all digits, less those that its peers hold and those that a clue rules out
 * at a glance. None for a filled cell.
 */
export function candidatesOf(sudoku: Sudoku): ValueSet[] {
  const { units, unitsOf, peers, allDigits, isClassic } = geometryOf(sudoku);
  const placed = units.map((unit) => digitsIn(sudoku, unit.cells));
  const left = sudoku.cells.map(({ digit, candidates = allDigits }, cell) =>
    digit === 0 ? unitsOf[cell].reduce((digits, unit) => digits & ~placed[unit.index], candidates) : 0,
  );
  if (isClassic) return left;
  for (const { cell, digits } of limitsOf(sudoku)) left[cell] &= digits;
  return left.map((digits, cell) => digits & ~digitsIn(sudoku, peers[cell]));
}

/** The digits that a clue allows in an empty cell: by itself, or beside the digit of one `other` cell. */
export interface Limit {
  readonly cell: number;
  readonly digits: ValueSet;
  readonly clue: number;
  readonly other?: number;
}

/** What takes no arithmetic to see. Anything more is a hint's to explain. */
export function limitsOf(sudoku: Sudoku): Limit[] {
  const limits: Limit[] = [];
  for (const primitive of rulesOf(sudoku).primitives) {
    const { cells, clue } = primitive;
    if (primitive.kind === 'allowed') limits.push({ cell: cells[0], digits: primitive.digits, clue });
    if (primitive.kind !== 'pair') continue;
    primitive.supports.forEach((supports, side) => {
      const { digit } = sudoku.cells[cells[side]];
      if (digit !== 0) limits.push({ cell: cells[1 - side], digits: supports[digit], clue, other: cells[side] });
    });
  }
  return limits.filter(({ cell }) => sudoku.cells[cell].digit === 0);
}

/** Another cell with the same digit, and the first group that the two share. */
export interface Conflict {
  readonly other: number;
  readonly group: Group;
}

export function conflictsAt(sudoku: Sudoku, cell: number): Conflict[] {
  const { digit } = sudoku.cells[cell];
  const conflicts: Conflict[] = [];
  if (digit === 0) return conflicts;
  for (const group of geometryOf(sudoku).groupsOf[cell]) {
    for (const other of group.cells) {
      if (other === cell || sudoku.cells[other].digit !== digit) continue;
      if (!conflicts.some((known) => known.other === other)) conflicts.push({ other, group });
    }
  }
  return conflicts;
}

/** The clues that the givens and entries visibly break. */
export function brokenClues(sudoku: Sudoku): Breach[] {
  if (!sudoku.constraints) return [];
  const digits = sudoku.cells.map(({ digit }) => digit);
  return breachesOf(sudoku, digits);
}

/** The board with these digits, as givens, in all its cells. */
export const filledWith = (sudoku: Sudoku, solution: Solution): Sudoku => ({ ...sudoku, cells: solution.map(given) });

function meetsKnownRules(sudoku: Sudoku): boolean {
  const { units, cells, allDigits, isClassic } = geometryOf(sudoku);
  if (!units.every((unit) => digitsIn(sudoku, unit.cells) === allDigits)) return false;
  return (
    isClassic || (cells.every((cell) => conflictsAt(sudoku, cell).length === 0) && brokenClues(sudoku).length === 0)
  );
}

/** Where a rule is unknown, the stated solution decides, unless that breaks a known rule and so may be wrong itself. */
export function isSolved(sudoku: Sudoku): boolean {
  const { cells, solution } = sudoku;
  if (!solution || !hasUnknownRule(sudoku)) return meetsKnownRules(sudoku);
  const isStated = cells.every(({ digit }, cell) => digit === solution[cell]);
  return isStated || (meetsKnownRules(sudoku) && !meetsKnownRules(filledWith(sudoku, solution)));
}

/** The stated solution, unless it differs from a given or breaks a known rule. */
export function statedSolution(sudoku: Sudoku): Solution | undefined {
  const { cells, solution } = sudoku;
  const keepsGivens = solution && cells.every(({ digit, given }, cell) => !given || digit === solution[cell]);
  return keepsGivens && meetsKnownRules(filledWith(sudoku, solution)) ? solution : undefined;
}

/** A candidate that an entry hid is not the player's mistake, even where the entry is. */
export function claimsOf(sudoku: Sudoku): Claim[] {
  return sudoku.cells.flatMap(({ digit, given, candidates }, cell): Claim[] => {
    if (digit !== 0) return given ? [] : [{ cell, values: only(digit), placed: true }];
    if (candidates === undefined) return [];
    const hidden = sudoku.hidden?.[cell]?.candidates ?? 0;
    const ruledOut = hidden && hidden & digitsIn(sudoku, geometryOf(sudoku).peers[cell]);
    return [{ cell, values: candidates | ruledOut, placed: false }];
  });
}
