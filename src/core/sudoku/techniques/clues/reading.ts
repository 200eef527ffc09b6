// What one clue alone says of the candidates of its cells, and how that becomes a step.
import { cached, memoize } from '../../../cache';
import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import { markCandidates, markCells, type Legend } from '../../../puzzle/shapes';
import type { ProofFrame } from '../../../puzzle/step';
import { capitalised, spaced } from '../../../text/wording';
import { isSingle, lowest, only, sizeOf, valuesOf, type ValueSet } from '../../../value-set';
import type { Sudoku } from '../../board';
import type { CandidateGrid } from '../../candidate-grid';
import { cellsOfClue, clueName, type Constraint } from '../../constraints';
import { rulesOf, type Rules } from '../../constraints/compile';
import type { Primitive } from '../../constraints/primitives';
import { cellWords } from '../../constraints/words';
import { geometryOf, type Geometry } from '../../geometry';
import { conclusionOf, type Narrowed } from './phrases';
import {
  outlineCells,
  type Deduction,
  type Explanation,
  type Finder,
  type Illustration,
  type Technique,
} from '../technique';

/** What a reading argues from: a clue, or a fact that follows from several clues and units. */
export interface Source {
  readonly size: number;
  /** "the cage of 12 at r1c1", and the same to start a sentence. */
  readonly name: string;
  readonly subject: string;
  /** None for a rule of the whole grid. */
  readonly cells: readonly number[];
  readonly primitives: readonly Primitive[];
  readonly sees: (cell: number, other: number) => boolean;
  readonly nameOf: (cell: number) => string;
  /** A clue's place in `constraints`. */
  readonly index?: number;
  /** As in `Deduction`. */
  readonly isFarFetched?: boolean;
  /** Why it holds, where it is not a clue. Its `frames` are the facts that it builds on. */
  readonly derivation?: () => ProofFrame & { readonly legend: Legend };
}

export interface Clue extends Source {
  readonly index: number;
  readonly constraint: Constraint;
}

/** What every source of one puzzle knows of the grid. */
export const gridWords = ({ size, sees }: Geometry): Pick<Source, 'size' | 'sees' | 'nameOf'> => ({
  size,
  sees,
  nameOf: (cell) => cellWords([cell], size),
});

/** A sentence of an argument, and the cells that it is about. */
export interface Line {
  readonly text: string;
  readonly cells: readonly number[];
}

/** An argument without its conclusion. `lines` follow the `text`, and `details` only back it up. */
interface Reason {
  readonly text: string;
  readonly lines?: readonly Line[];
  readonly details?: readonly Line[];
  /** The text and the lines give its result, which need not be said again. */
  readonly concludes?: boolean;
}

export interface Reading {
  /** By place: the digits that stay. Where a cell keeps none, the clue cannot be met. */
  readonly left: readonly ValueSet[];
  /** It may leave out what these cells do not need. */
  explain(wanted: readonly number[]): Reason;
}

/** Some cells of a clue that are reasoned about together. */
export interface Part {
  readonly cells: readonly number[];
  /** Those of them whose narrowing can rule out more, where that is not all. */
  readonly watched?: readonly number[];
  /** `digits` has the candidates by place in `cells`, and a filled cell's own digit. None of them is empty. */
  readonly read: (digits: readonly ValueSet[]) => Reading | undefined;
}

/** Reads the same cells in several ways, and keeps the first that rules something out. */
export const firstThatNarrows = (...parts: readonly Part[]): Part => ({
  cells: parts[0].cells,
  read(digits) {
    for (const { read } of parts) {
      const reading = read(digits);
      if (reading?.left.some((set, place) => (digits[place] & ~set) !== 0)) return reading;
    }
    return undefined;
  },
});

/** The parts of a clue that a technique can read. None for a clue of another type. */
export type Reader = (clue: Clue) => readonly Part[];

export const cluesOf = (sudoku: Sudoku): readonly Clue[] => cluesByRules(rulesOf(sudoku), sudoku);

const cluesByRules = memoize(({ primitives }: Rules, sudoku: Sudoku): Clue[] => {
  const words = gridWords(geometryOf(sudoku));
  const { size } = words;
  const byClue = groupBy(primitives, ({ clue }) => clue);
  return (sudoku.constraints ?? []).map((constraint, index) => ({
    ...words,
    index,
    constraint,
    name: clueName(constraint, size),
    subject: capitalised(clueName(constraint, size)),
    cells: cellsOfClue(constraint, size),
    primitives: byClue.get(index) ?? [],
  }));
});

export interface Result {
  readonly changes: readonly Narrowed[];
  readonly isBroken: boolean;
  readonly explain: (wanted: readonly Narrowed[]) => Reason;
}

/** A step changes few cells, so most parts are asked again what they were asked a moment ago. */
const MOST_CACHED = 1000;

/** Keeps the answers for the digits of these cells. `compute` takes them by place, and the result by cell. */
export function memoizeByDigits<Answer>(cells: readonly number[], compute: (digits: readonly ValueSet[]) => Answer) {
  const known = new Map<number, { readonly own: readonly ValueSet[]; readonly answer: Answer }>();
  return (digits: readonly ValueSet[]): Answer => {
    let hash = 0;
    for (const cell of cells) hash = Math.imul(hash ^ digits[cell], 0x9e3779b1) >> 2;
    let entry = known.get(hash);
    for (let place = 0; entry && place < cells.length; place++) {
      if (entry.own[place] !== digits[cells[place]]) entry = undefined;
    }
    if (!entry) {
      if (known.size === MOST_CACHED) known.clear();
      const own = cells.map((cell) => digits[cell]);
      known.set(hash, (entry = { own, answer: compute(own) }));
    }
    return entry.answer;
  };
}

/** A part of a clue on the grid. */
export class ClueView {
  readonly cells: readonly number[];
  readonly watched: readonly number[];
  /** `digits` is by cell. There is no result where nothing changes. */
  readonly read: (digits: readonly ValueSet[]) => Result | undefined;

  constructor(
    readonly clue: Source,
    private readonly part: Part,
  ) {
    this.cells = [...new Set(part.cells)];
    this.watched = part.watched ?? this.cells;
    this.read = memoizeByDigits(part.cells, (own) => this.compute(own));
  }

  private compute(own: readonly ValueSet[]): Result | undefined {
    const { cells, read } = this.part;
    const reading = own.includes(0) ? undefined : read(own);
    if (!reading || own.every((set, place) => (set & ~reading.left[place]) === 0)) return undefined;
    const changes = this.cells.flatMap((cell) => {
      const before = own[cells.indexOf(cell)];
      // A line that crosses itself has a cell at two places.
      const after = cells.reduce((left, each, place) => (each === cell ? left & reading.left[place] : left), before);
      return after === before ? [] : { cell, before, after };
    });
    const explain = (wanted: readonly Narrowed[]) => reading.explain(wanted.map(({ cell }) => cell));
    return { changes, isBroken: changes.some(({ after }) => after === 0), explain };
  }
}

const viewsByReader = memoize<readonly Clue[], [], Map<Reader, ClueView[]>>(() => new Map());

export function viewsOf(sudoku: Sudoku, reader: Reader): readonly ClueView[] {
  const clues = cluesOf(sudoku);
  const make = () => clues.flatMap((clue) => reader(clue).map((part) => new ClueView(clue, part)));
  return cached(viewsByReader(clues), reader, make);
}

/** By cell: its candidates, or the digit that it holds. */
export const digitsOnGrid = memoize(({ sudoku, candidates }: CandidateGrid): readonly ValueSet[] =>
  sudoku.cells.map(({ digit }, cell) => (digit === 0 ? candidates[cell] : only(digit))),
);

/** One step for each part of a clue that rules something out. Those that leave the least choice come first. */
const byReading = (viewsOn: (grid: CandidateGrid) => readonly ClueView[]): Finder =>
  function* (grid, shouldStop) {
    const found: { view: ClueView; result: Result; gain: number }[] = [];
    for (const view of viewsOn(grid)) {
      if (shouldStop()) return;
      const result = view.read(digitsOnGrid(grid));
      // A clue that cannot be met shows a mistake, and no step.
      if (result && !result.isBroken) found.push({ view, result, gain: gainOf(result) });
    }
    for (const { view, result } of found.sort((a, b) => b.gain - a.gain)) yield deductionOf(grid, view, result);
  };

/** The part of a technique that reads these views. */
export const readingViews = (viewsOn: (grid: CandidateGrid) => readonly ClueView[]) => ({
  viewsOn,
  find: byReading(viewsOn),
});

/** Whether a technique reads one clue, or one derived fact, at a time. */
export const readsClues = (
  technique: Technique,
): technique is Technique & { viewsOn: (grid: CandidateGrid) => readonly ClueView[] } => 'viewsOn' in technique;

/** A cage of 3 catches the eye sooner than a cage of 10, which removes only the 5s. */
const gainOf = ({ changes }: Result) =>
  Math.max(...changes.map(({ before, after }) => (sizeOf(before) - sizeOf(after)) / sizeOf(after) ** 2));

export const settledBy = (changes: readonly Narrowed[]): CellValue[] =>
  changes.flatMap(({ cell, after }) => (isSingle(after) ? { cell, value: lowest(after) } : []));

/** Where a clue settles a cell, the step places that digit and leaves the other eliminations for later. */
function deductionOf(grid: CandidateGrid, view: ClueView, result: Result): Deduction {
  const place = settledBy(result.changes);
  const changes = result.changes.filter(({ after }) => place.length === 0 || isSingle(after));
  const explain = () => explainResult(grid, view, result.explain(changes), changes);
  const lost = ({ cell, before, after }: Narrowed) => valuesOf(before & ~after).map((value) => ({ cell, value }));
  const premises = () => [{ cells: view.cells, digits: grid.geometry.allDigits }];
  const implied = () => result.changes.flatMap(lost);
  const change = place.length > 0 ? { place, implied } : { eliminate: changes.flatMap(lost) };
  return { ...change, explain, premises, isFarFetched: view.clue.isFarFetched };
}

/** More lines or characters than this are listed under the text, and not within it. */
const MOST_INLINE = { lines: 2, characters: 160 };

/** Where a cell keeps more candidates than this, marking them would only hide the few that go. */
const MOST_MARKED = 4;

/** How a source is drawn, and the frames that it builds on. */
export function drawingOf({ clue, cells }: Pick<ClueView, 'clue' | 'cells'>): Illustration {
  const { shapes, legend, frames } = clue.derivation?.() ?? {};
  return { shapes: shapes ?? [outlineCells(cells)], legend: legend ?? CLUE_LEGEND, frames, clue: clue.index };
}

const CLUE_LEGEND: Legend = { 'outline unit': 'The cells of the clue', 'cell pattern': 'Cells that it uses' };

/** An argument with its lines and its conclusion. */
export function argumentText(
  clue: Source,
  { text, lines = [], concludes }: Reason,
  changes: readonly Narrowed[],
): string {
  const argument = spaced(clue.derivation?.().text, text, ...lines.map((line) => line.text));
  const conclusion = conclusionOf(clue, changes);
  return concludes || argument.endsWith(` ${conclusion}.`) ? argument : `${argument} So ${conclusion}.`;
}

function explainResult(grid: CandidateGrid, view: ClueView, reason: Reason, changes: readonly Narrowed[]): Explanation {
  const { text, lines = [], details = [] } = reason;
  const isShort =
    lines.length <= MOST_INLINE.lines && lines.map((line) => line.text).join('').length <= MOST_INLINE.characters;
  const { derivation } = view.clue;
  const drawing = drawingOf(view);
  const frames = [...details, ...(isShort ? [] : lines)].map((line): ProofFrame => ({
    text: line.text,
    shapes: [...drawing.shapes, ...(derivation ? [] : markCells(line.cells))],
  }));
  frames.unshift(...(drawing.frames ?? []));
  const empty = grid.emptyCells(view.cells);
  // The last empty cell follows from the digits alone.
  const kept = (empty.length > 1 ? changes : [])
    .filter(({ after }) => sizeOf(after) <= MOST_MARKED)
    .flatMap(({ cell, after }) => grid.candidatesIn([cell], after));
  return {
    ...drawing,
    text: isShort
      ? argumentText(view.clue, reason, changes)
      : spaced(derivation?.().text, text, `As shown below, ${conclusionOf(view.clue, changes)}.`),
    frames: frames.length > 0 ? frames : undefined,
    shapes: [
      ...drawing.shapes,
      ...markCells(derivation ? [] : view.cells.filter((cell) => !empty.includes(cell))),
      ...markCandidates(kept),
    ],
    legend: { ...drawing.legend, 'candidate pattern': 'Still possible' },
  };
}

/** Whether each of these cells sees all the others. */
export const allSee = ({ sees }: Pick<Source, 'sees'>, cells: readonly number[]): boolean =>
  cells.every((cell, place) => cells.every((other, at) => at >= place || sees(cell, other)));
