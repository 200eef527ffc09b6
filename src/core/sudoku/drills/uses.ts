// The uses of a technique on a grid, and which marks of a learner belong to one.
import type { CellValue } from '../../puzzle/grid';
import { markCandidates, type Shape } from '../../puzzle/shapes';
import type { ProofFrame, Step } from '../../puzzle/step';
import type { ShouldStop } from '../../time-limit';
import { only } from '../../value-set';
import { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import { appliesTo, stepOf, type Deduction, type Technique } from '../techniques/technique';
import { ALL_TECHNIQUES } from '../techniques/variants';
import type { DrillPosition } from './position';

/** A digit that is placed, or a candidate that is removed. */
export interface DigitMark extends CellValue {
  readonly type: 'place' | 'eliminate';
}

export function techniqueWithId(id: string): Technique {
  const technique = ALL_TECHNIQUES.find((each) => each.id === id);
  if (!technique) throw new RangeError(`Sudoku has no technique "${id}".`);
  return technique;
}

/** A person reads these from the digits, so their drills show no candidates. */
const FROM_DIGITS = ['full-house', 'hidden-single', 'naked-single', 'last-cell', 'rule-of-45', 'rule-of-45-several'];

export const needsCandidates = ({ id }: Technique): boolean => !FROM_DIGITS.includes(id);

/** Every use of a technique or, where that would take seconds, every use in these cells. */
export function usesOf(
  grid: CandidateGrid,
  technique: Technique,
  cells: readonly number[],
  shouldStop: ShouldStop,
): Deduction[] {
  const { find, findAt } = technique;
  if (!appliesTo(technique, grid.sudoku)) return [];
  return findAt ? cells.flatMap((cell) => [...findAt(grid, cell, shouldStop)]) : [...find(grid, shouldStop)];
}

export const isSame = (a: CellValue, b: CellValue): boolean => a.cell === b.cell && a.value === b.value;

export const includes = (list: readonly CellValue[], wanted: CellValue): boolean =>
  list.some((each) => isSame(each, wanted));

export const marksOf = ({ place = [], eliminate = [] }: Deduction): DigitMark[] => [
  ...place.map(({ cell, value }) => ({ type: 'place', cell, value }) as const),
  ...eliminate.map(({ cell, value }) => ({ type: 'eliminate', cell, value }) as const),
];

/** Whether a mark follows from these. A digit in a cell and the removal of all its other candidates say the same. */
function follows(grid: CandidateGrid, mark: DigitMark, from: readonly DigitMark[]): boolean {
  const own = from.filter(({ cell }) => cell === mark.cell);
  const placed = own.find(({ type }) => type === 'place');
  if (placed) return (placed.value === mark.value) === (mark.type === 'place');
  if (mark.type === 'eliminate') return includes(own, mark);
  return (
    own.length > 0 &&
    own.reduce((left, { value }) => left & ~only(value), grid.candidates[mark.cell]) === only(mark.value)
  );
}

/** Whether the use shows a mark to be true. */
export function shows(grid: CandidateGrid, use: Deduction, mark: DigitMark): boolean {
  if (follows(grid, mark, marksOf(use))) return true;
  return mark.type === 'eliminate' && includes(use.implied?.() ?? [], mark);
}

/** What is left to do of a use, after these marks. */
export const missingOf = (grid: CandidateGrid, use: Deduction, made: readonly DigitMark[]): DigitMark[] =>
  marksOf(use).filter((mark) => !follows(grid, mark, made));

/** Of the uses that place or remove a candidate, the one with the shortest argument, and then with the most results. */
export function useFor(uses: readonly Deduction[], target: CellValue): Deduction | undefined {
  return uses
    .filter((use) => includes(marksOf(use), target))
    .sort((a, b) => (a.length ?? 0) - (b.length ?? 0) || marksOf(b).length - marksOf(a).length)
    .at(0);
}

/** The use of a technique that a drill or an example is about, among all its uses on that grid. */
export interface Asked {
  readonly grid: CandidateGrid;
  readonly technique: Technique;
  readonly target: CellValue;
  readonly use: Deduction;
  readonly step: Step;
  readonly uses: readonly Deduction[];
}

/** `cells` are further ones whose uses matter. Nothing, if the technique does not give the target or time runs out. */
export function askedIn(
  { board, target }: DrillPosition,
  technique: Technique,
  shouldStop: ShouldStop,
  cells: readonly number[] = [],
): Asked | undefined {
  const grid = new CandidateGrid(board);
  const uses = usesOf(grid, technique, [...new Set([target.cell, ...cells])], shouldStop);
  const use = shouldStop() ? undefined : useFor(uses, target);
  return use && { grid, technique, target, use, step: stepOf(grid, technique, use), uses };
}

/** The digit of a technique that looks at one digit alone. */
export function digitOf({ technique: { lookAt = 'oneDigit' }, target }: Asked): number | undefined {
  return ['oneDigit', 'digitLinks', 'missingDigits'].includes(lookAt) ? target.value : undefined;
}

/** A step's shapes, with what it places and removes. */
export const wholeDrawing = ({ shapes, place, eliminate }: Step): Shape[] => [
  ...shapes,
  ...markCandidates(eliminate, 'eliminated'),
  ...markCandidates(place, 'placed'),
];

/** A mark that no use shows. Its `use` is the one that the learner has begun, if `isBegun`. */
export interface Miss extends Asked {
  readonly mark: DigitMark;
  readonly isBegun: boolean;
  readonly shouldStop: ShouldStop;
}

/** Why a mark does not follow, where this reason fits. */
export type Reason = (miss: Miss) => ProofFrame | undefined;

/** "3 in r4c7". */
export const candidateName = ({ grid }: Pick<Asked, 'grid'>, { cell, value }: CellValue): string =>
  `${symbolOf(value)} in ${grid.name(cell)}`;
