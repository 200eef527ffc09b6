// What the readers of variants share: a puzzle that is put together clue by clue, and then checked as a file would be.
import { labelled, oneLine, type Label } from '../../../formats/labels';
import { assumption, attempt, leftOut } from '../../../formats/reader';
import { range } from '../../../lists';
import { cellName } from '../../../puzzle/grid';
import { failure, type Problem } from '../../../puzzle/problem';
import type { Span } from '../../../text/lines';
import { capitalised, counted, excerpt } from '../../../text/wording';
import { EMPTY, given, sudokuOf, type Cell, type Sudoku } from '../../board';
import { cellsOfClue, clueName, MODULES, printConstraint, type Constraint } from '../../constraints';
import { clueFaults } from '../../constraints/compile';
import { numberedRegions } from '../../constraints/houses';
import { boxNumbers, NO_REGION, regionsOf, type BoxShape } from '../../constraints/layout';
import { digitOf, symbolOf } from '../../digits';
import { pastClueLimit } from '../../file/clues';
import { ALL_SIZES, LARGEST_VARIANT, usualBox } from '../../geometry';
import type { SudokuFinding } from '../found';
import { centreOf, isDrawing, lineThrough, type Point } from './drawings';
import { isSet, numberOf, reject, shown, textOf, type Fields } from './fields';
import { rulesOnlyInProse } from './prose-rules';

export class Draft {
  box: BoxShape;
  readonly cells: Cell[];
  readonly clues: Constraint[] = [];
  labels: Partial<Record<Label, string>> = {};
  rules = '';
  /** The format names every rule that is not among the clues, so the prose need not be searched for more. */
  namesAllRules = false;
  solution?: number[];
  /** For each cell, where the regions are not the boxes. */
  regionOf?: readonly number[];
  readonly remarks: Problem[] = [];

  constructor(
    readonly size: number,
    height = size,
  ) {
    if (size !== height || !ALL_SIZES.includes(size)) {
      const sizes = `Gridwise reads square grids from 4×4 to ${LARGEST_VARIANT}×${LARGEST_VARIANT}.`;
      reject(`Its grid is ${size}×${height}, which is not supported. ${sizes}`, 'unsupported');
    }
    this.box = usualBox(size);
    this.cells = Array<Cell>(size * size).fill(EMPTY);
  }

  add(clues: Constraint | readonly Constraint[]): void {
    for (const clue of [clues].flat()) {
      const limit = pastClueLimit(this.size, this.clues.length);
      if (limit) reject(limit, 'too-large');
      this.clues.push(clue);
    }
  }

  /** Lights the cells, and those up to `reach` cells around them. A puzzle has one line for its fog. */
  addFog(cells: readonly number[] = [], reach = 0): void {
    const { size, clues } = this;
    const index = clues.findIndex(({ type }) => type === 'fog');
    const lit = index < 0 ? [] : (clues.splice(index, 1)[0] as Constraint<'fog'>).lights;
    const isLit = (cell: number) => lit.includes(cell) || cells.some((light) => stepsApart(light, cell, size) <= reach);
    this.add({ type: 'fog', lights: [...this.cells.keys()].filter(isLit) });
  }

  otherRule(text: string): void {
    this.add({ type: 'other-rule', text });
  }

  /** A field that is not among the `names`, which spaces part, may change the rules. `owner` is such as '"arrow"'. */
  checkOptions(fields: Fields, names: string, owner: string): void {
    const known = names.split(' ');
    for (const [key, value] of Object.entries(fields)) {
      if (isSet(value) && !known.includes(key)) this.otherRule(`The option ${excerpt(key)} of ${owner}.`);
    }
  }

  assume(message: string): void {
    if (this.remarks.some((remark) => remark.message === message)) return;
    this.remarks.push(assumption({ start: 0, end: 0 }, message));
  }

  leaveOut(message: string): void {
    this.remarks.push(leftOut({ start: 0, end: 0 }, message));
  }

  /** Rows and columns count from 0. */
  cellAt(row: number, column: number): number | undefined {
    const isInside = [row, column].every((place) => Number.isInteger(place) && place >= 0 && place < this.size);
    return isInside ? row * this.size + column : undefined;
  }

  pointsOf(cells: readonly number[]): Point[] {
    return cells.map((cell) => centreOf(cell, this.size));
  }

  digit(value: unknown, cell: number): number {
    const digit = numberOf(value);
    if (Number.isInteger(digit) && digit >= 1 && digit <= this.size) return digit;
    const place = cellName({ width: this.size }, cell);
    reject(`It has ${shown(value)} at ${place}, but this grid has only the digits 1 to ${this.size}.`);
  }

  give(cell: number, value: unknown): void {
    this.cells[cell] = given(this.digit(value, cell));
  }

  /** A label for each cell. `none` is that of a cell in no region. */
  setRegions<Name>(labels: readonly Name[], none?: Name): void {
    if (labels.length !== this.cells.length) {
      reject(`Its regions have ${counted(labels.length, 'cell')}; the grid has ${this.cells.length}.`);
    }
    this.regionOf = numberedRegions(labels, none);
  }

  /** A value for each cell, as a list or a text. All dots or all zeros are no solution. */
  stateSolution(stated: unknown): void {
    const values = Array.isArray(stated) ? stated.flat().map(textOf) : valuesIn(textOf(stated), this.cells.length);
    if (values.every((value) => /^[.0?]?$/.test(value))) return;
    const digits = digitsOfSymbols(values);
    if (digits.length !== this.cells.length || !digits.every((digit) => digit >= 1)) {
      this.leaveOut('The stated solution does not have a digit for each cell, so it is left out.');
    } else if (digits.some((digit) => digit > this.size)) {
      this.otherRule(`The stated solution has other digits than 1 to ${symbolOf(this.size)}.`);
    } else this.solution = digits;
  }
}

/** In moves of a king. */
export const stepsApart = (a: number, b: number, size: number): number =>
  Math.max(Math.abs((a % size) - (b % size)), Math.abs(Math.floor(a / size) - Math.floor(b / size)));

function valuesIn(text: string, count: number): string[] {
  const words = text.match(/[^\s,]+/g) ?? [];
  return words.length === count ? words : words.join('').split('');
}

/** Letters stand for 10 and more beside digits, and for 1 and more where there are only letters. Anything else is 0. */
export function digitsOfSymbols(symbols: readonly string[]): number[] {
  const shift = symbols.some((symbol) => /[1-9]/.test(symbol)) ? 0 : 9;
  return symbols.map((symbol) => {
    if (/^\d+$/.test(symbol)) return Number(symbol);
    return /^[a-p]$/i.test(symbol) ? digitOf(symbol) - shift : 0;
  });
}

/** The regions in their plainest form: boxes of some shape, no boxes, or a map. */
export function layoutOf({ size, box, regionOf, clues }: Draft): { box: BoxShape; clues: Constraint[] } {
  if (!regionOf) return { box, clues: [] };
  const shapes = range(size).flatMap((rows) => (rows > 1 && size % rows === 0 ? { rows, columns: size / rows } : []));
  const shape = shapes.find((each) => boxNumbers(each).every((region, cell) => region === regionOf[cell]));
  if (shape) return { box: shape, clues: [] };

  const regions = regionsOf(regionOf);
  const isLine = (cells: number[]) =>
    cells.length === size &&
    [(cell: number) => cell % size, (cell: number) => Math.floor(cell / size)].some((lineOf) =>
      cells.every((cell) => lineOf(cell) === lineOf(cells[0])),
    );
  const needsRegions = clues.some(({ type }) => ['region-sum', 'box-index', 'disjoint-groups'].includes(type));
  const noBoxes: Constraint[] = box.rows > 1 ? [{ type: 'boxes' }] : [];
  // One region of all the cells is another way to say that there are none.
  if (regions.length === 0 || regions[0].length === size * size || (regions.every(isLine) && !needsRegions)) {
    return { box, clues: noBoxes };
  }
  const large = regions.filter(({ length }) => length > size);
  const labels = regionOf.map((region) => (region !== NO_REGION && regions[region].length > size ? NO_REGION : region));
  const map: Constraint = { type: 'regions', regionOf: numberedRegions(labels, NO_REGION) };
  const isUsable = large.length < regions.length && clueFaults({ box, constraints: [map] }).length === 0;
  const outlines = (isUsable ? large : regions).map((cells): Constraint => ({ type: 'drawn-cage', cells }));
  return { box, clues: [...(isUsable ? [map] : noBoxes), ...outlines] };
}

/** A clue that a file could not hold, such as a dot between two cells that are apart, is named and drawn instead. */
function asOtherRule(clue: Constraint, size: number): Constraint[] {
  if (isDrawing(clue)) return [{ type: 'other-rule', text: 'A drawing that Gridwise cannot show.' }];
  const name = capitalised(clueName(clue, size)).replace(/ of NaN\b/, '');
  const points = cellsOfClue(clue, size).map((cell) => centreOf(cell, size));
  return [{ type: 'other-rule', text: `${name}, which has an unusual form.` }, ...lineThrough(points, undefined, 0.1)];
}

/** Each clue once, in a form that a file can hold. */
function checked(box: BoxShape, size: number, clues: readonly Constraint[]): Constraint[] {
  // The clues that do not fit the others show only when all the rest can be read.
  const faults = new Set(clueFaults({ box, constraints: clues }).map(({ clue }) => clue));
  if (faults.size === 0) return [...new Map(clues.map((clue) => [printConstraint(clue, size), clue])).values()];
  // A mark frees its cells from a negative rule, so that rule cannot be kept without the mark.
  const losesMark = [...faults].some((index) => /-dot$|^xv$/.test(clues[index].type));
  const isLost = (clue: Constraint, index: number) =>
    faults.has(index) || (losesMark && clue.type.startsWith('negative'));
  return checked(
    box,
    size,
    clues.flatMap((clue, index) => (isLost(clue, index) ? asOtherRule(clue, size) : clue)),
  );
}

/** Without the options that are not set, as a file gives it. */
function tidied(clue: Constraint): Constraint {
  if (clue.type === 'other-rule') return { ...clue, text: oneLine(clue.text) };
  // A control character could act on a terminal.
  const text = 'text' in clue ? clue.text?.replace(/(?!\n)[\p{Cc}\p{Cs}\u2028\u2029]/gu, ' ') : undefined;
  return Object.fromEntries(
    Object.entries<unknown>({ ...clue, text }).filter(([, value]) => value !== undefined),
  ) as unknown as Constraint;
}

/** Drawings keep their order, since later ones cover earlier ones. */
const rankOf = (clue: Constraint) => Object.keys(MODULES).indexOf(isDrawing(clue) ? 'drawn-line' : clue.type);

function puzzleOf(draft: Draft): Sudoku {
  const { size, solution } = draft;
  const rules = draft.rules
    .split(/\r\n|[\r\n\v\f\x85\u2028\u2029]/)
    .map(oneLine)
    .join('\n')
    .trim();
  const { box, clues } = layoutOf(draft);
  draft.add(clues);
  for (const sentence of draft.namesAllRules ? [] : rulesOnlyInProse(rules, draft.clues)) draft.otherRule(sentence);
  const constraints = checked(box, size, draft.clues.map(tidied)).map(tidied);
  const limit = constraints.length > 0 && pastClueLimit(size, constraints.length - 1);
  if (limit) reject(limit, 'too-large');
  const ranks = new Map(constraints.map((clue) => [clue, rankOf(clue)]));
  constraints.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
  return {
    ...labelled(sudokuOf(box, draft.cells), draft.labels),
    ...(constraints.length > 0 && { constraints }),
    ...(rules && { rules }),
    ...(solution && { solution }),
  };
}

/** `what` names the text at `place`, such as "f-puzzles link". The message of a fault says "it" for that. */
export function findingOf(what: string, { start, end }: Span, read: () => Draft): SudokuFinding {
  const span = { start, end };
  const finding = attempt((): SudokuFinding => {
    const draft = read();
    const puzzle = puzzleOf(draft);
    const tokens = puzzle.cells.map((cell) => ({ ...span, cell, text: cell.digit === 0 ? '.' : symbolOf(cell.digit) }));
    const layout = { text: '', span, puzzle, tokens, headers: [], rows: [], rules: [] };
    const warnings = draft.remarks.length > 0 ? draft.remarks.map((remark) => ({ ...remark, span })) : undefined;
    return { ok: true, kind: 'sudoku', puzzle, span, layout, warnings };
  });
  if (finding.ok) return finding;
  const [problem] = finding.problems;
  return failure({ ...problem, span, message: `This ${what} cannot be read. ${problem.message}` });
}
