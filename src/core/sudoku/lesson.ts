import type { CellValue } from '../puzzle/grid';
import type { HintLesson } from '../puzzle/report';
import { candidatesMarked, cellsMarked, outline, shapesOf, unitsMarked } from '../puzzle/shapes';
import type { Step } from '../puzzle/step';
import { isSingle, only, setOf, unionOf, type ValueSet } from '../value-set';
import { candidatesOf, type Sudoku } from './board';
import { cellsOfClue, clueName } from './constraints';
import { hasPlainBoxes } from './constraints/compile';
import { digitList } from './digits';
import { geometryOf, type Unit } from './geometry';
import { cellsOf, mixedUnitNames } from './techniques/wording';

/** What a hint may point at, short of the step itself. */
export interface Scene {
  /** The units in which the reasoning happens. */
  readonly units: readonly Unit[];
  /** The boxes of the pattern's cells, and of its candidates. */
  readonly boxes: readonly Unit[];
  readonly candidateBoxes: readonly Unit[];
  /** The box where the argument starts. */
  readonly start: Unit;
  /** The pattern's digits, and those of its accents, in words. */
  readonly digits: string;
  readonly accents: string;
  readonly hasOnlyCages: boolean;
  /** The one clue that the step argues from. It has no cells if it is a rule of the whole grid. */
  readonly clue?: { readonly name: string; readonly cells: readonly number[] };
}

/** `units` are the ones that it names, and `cells` those of a clue that it names. The player has to look beyond them where it `leadsOn`. */
type Pointer = (scene: Scene) => {
  where: string;
  units: readonly Unit[];
  leadsOn?: boolean;
  cells?: readonly number[];
};

/** How a technique is taught. */
export interface Teaching {
  /** The idea in one sentence, which gives no step away. */
  readonly summary: string;
  /** Where its hint points first, unless it is a pattern of one digit. */
  readonly lookAt?: keyof typeof POINTERS;
}

function at(opening: string, units: readonly Unit[], closing = '.'): ReturnType<Pointer> {
  return { where: `${opening} ${mixedUnitNames(units)}${closing}`, units };
}

const from = (...parts: Parameters<typeof at>) => ({ ...at(...parts), leadsOn: true });

/** How a person searches for each family of techniques. */
const POINTERS = {
  unit: ({ units }) => at('Look at', units),
  missingDigits: ({ units }) => at('Look at', units, ': where can its missing digits go?'),
  // Its own units would cross at the very cell.
  emptyCells: ({ start }) => at('Look at', [start], ': what can each empty cell hold?'),
  oneDigit: ({ units, digits }) => at(`Look at the candidates for ${digits} in`, units),
  fewCandidates: ({ units }) => at('Look at the cells with few candidates in', units),
  fewCandidatesInBoxes: ({ boxes }) => at('Look at the cells with few candidates in', boxes),
  fewPlaces: ({ units }) => at('Look at the digits with few places in', units),
  entries: ({ boxes }) => at('Look at the digits that are not givens in', boxes),
  twoDigits: ({ candidateBoxes, digits }) => at(`Look at the candidates for ${digits} in`, candidateBoxes),
  counts: () => ({ where: 'Count the candidates of each empty cell.', units: [], leadsOn: true }),
  pairs: ({ start }) => from('Follow the cells with two candidates, starting in', [start]),
  equalPairs: ({ boxes }) => at('Look for two cells with the same two candidates in', boxes),
  sets: ({ start }) => from('Look for sets with one more digit than cells, starting in', [start]),
  digitLinks: ({ start, digits }) => from(`Follow the candidates for ${digits}, starting in`, [start]),
  links: ({ start }) => from('Follow the strong links, starting in', [start]),
  supposition: ({ start }) => from('Suppose a candidate in', [start], ', and see what follows.'),
  clue: ({ clue, start }) =>
    clue && clue.cells.length > 0
      ? { where: `Look at ${clue.name}: what can its cells hold?`, units: [], cells: clue.cells }
      : from(`Apply ${clue?.name ?? 'the clues'} to the candidates in`, [start]),
  clueAndUnits: ({ clue, start, units }) => {
    if (!clue) return from('Find what the clues leave over in', units, ', and look at the cells that see it.');
    return clue.cells.length > 0
      ? { where: `Look at ${clue.name}, and at the cells that see it.`, units: [], cells: clue.cells, leadsOn: true }
      : from(`Apply ${clue.name} to pairs of cells in`, [start], ', and look at the cells that see them.');
  },
  equalCells: ({ start }) => from('Colour the cells that must hold the same digit, starting in', [start]),
  nearClues: ({ start }) => from('Try the candidates in', [start], ' against the clues near them.'),
  sum: ({ units, hasOnlyCages }) =>
    from(`Add up the ${hasOnlyCages ? 'cages' : 'clues'} in`, units, '. Which cells are left over, or stick out?'),
  leftovers: ({ units }) => from('Find the rows or columns that almost match', units, '. Which cells stick out?'),
  windows: ({ units }) => from('See how the windows fit into', units, '. Which cells are left over?'),
  cases: ({ units, start, accents }) =>
    units.length > 0
      ? from(`Try each place for ${accents} in`, units)
      : from('Try each candidate of one cell in', [start]),
} satisfies Record<string, Pointer>;

export function sceneOf(sudoku: Sudoku, { shapes, place, eliminate, clue }: Step): Scene {
  const { units, unitsOf, size } = geometryOf(sudoku);
  const constraint = clue === undefined ? undefined : sudoku.constraints?.[clue];
  // A variant may have cells without a box.
  const boxOf = (cell: number) => unitsOf[cell].find(({ kind }) => kind === 'box') ?? unitsOf[cell][0];
  const boxesOf = (cells: readonly number[]) => [...new Set(cells.map(boxOf))];
  const digitsOf = (candidates: readonly CellValue[]) => digitList(setOf(candidates.map(({ value }) => value)));
  const [pattern, supposed] = [candidatesMarked(shapes, 'pattern'), candidatesMarked(shapes, 'supposed')];
  const accents = candidatesMarked(shapes, 'accent');
  const start = supposed.at(0)?.cell ?? shapesOf(shapes, 'arrow').at(0)?.from.cells[0];
  return {
    units: unitsMarked(shapes).map((index) => units[index]),
    boxes: boxesOf(cellsMarked(shapes, 'pattern')),
    candidateBoxes: boxesOf(cellsOf(pattern)),
    start: boxesOf([start ?? [...accents, ...place, ...eliminate][0].cell])[0],
    digits: digitsOf([...pattern, ...supposed]),
    accents: digitsOf(accents),
    hasOnlyCages: sudoku.constraints?.every(({ type }) => type === 'cage') === true,
    clue: constraint && { name: clueName(constraint, size), cells: cellsOfClue(constraint, size) },
  };
}

/** A jigsaw has regions in place of boxes. */
const inRegions = (summary: string) => summary.replace(/\bboxes\b/g, 'regions').replace(/\bbox\b/g, 'region');

export function lessonOf(technique: Teaching & { readonly id: string }, sudoku: Sudoku, step: Step): HintLesson {
  const point: Pointer = POINTERS[technique.lookAt ?? 'oneDigit'];
  const { where, units, leadsOn, cells } = point(sceneOf(sudoku, step));
  const isInView = (cell: number) =>
    leadsOn ?? cells?.includes(cell) ?? units.some((unit) => unit.cells.includes(cell));
  return {
    where,
    shapes: cells ? [{ type: 'outline', role: 'unit', cells }] : units.map(outline),
    candidates:
      step.candidates && candidatesToSearch(sudoku, step).map((digits, cell) => (isInView(cell) ? digits : 0)),
    summary: hasPlainBoxes(sudoku) ? technique.summary : inRegions(technique.summary),
    topic: `sudoku/${technique.id}`,
  };
}

/** More than the step needs, since just those would give it away: all the places of its one digit, or all candidates. */
function candidatesToSearch(sudoku: Sudoku, { candidates = [], basis = [] }: Step): ValueSet[] {
  const digits = unionOf(candidates);
  const left = candidatesOf(sudoku).map((fitting) => (isSingle(digits) ? fitting & digits : fitting));
  for (const { cell, value } of basis.flatMap(({ eliminate }) => eliminate)) left[cell] &= ~only(value);
  return left;
}
