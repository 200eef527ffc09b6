import { groupBy } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import { type Legend, type Shape } from '../../puzzle/shapes';
import type { Change, ProofFrame, Step } from '../../puzzle/step';
import type { ShouldStop } from '../../time-limit';
import { setOf, valuesOf, type ValueSet } from '../../value-set';
import type { Sudoku } from '../board';
import type { CandidateGrid } from '../candidate-grid';
import { digitList } from '../digits';
import type { Teaching } from '../lesson';
import type { Need } from './needs';

/** A name is given where it is more exact than the technique's: "Pointing pair". So is a legend. */
export type Explanation = ProofFrame & Partial<Pick<Step, 'name' | 'legend' | 'clue'>>;

/** An explanation but for its summary in words. */
export type Illustration = Omit<Explanation, 'text'>;

/** What a technique finds. Most deductions are only rated or compared, so their words wait until they are asked for. */
export interface Deduction extends Partial<Pick<Change, 'place' | 'eliminate'>> {
  /** How many candidates or cells the argument runs through, where that varies. */
  readonly length?: number;
  /** One of these cells holds each digit that goes. It goes from the cells that see all its places among them. */
  readonly holders?: readonly number[];
  /** All that its argument rules out, where the step keeps to a part of that. */
  readonly implied?: () => readonly CellValue[];
  /** A person would hardly look for it, so a hint takes it only when its level has nothing else. */
  readonly isFarFetched?: boolean;
  explain(): Explanation;
  /** The candidates whose absence it depends on, where its drawing does not tell. */
  readonly premises?: () => readonly { readonly cells: readonly number[]; readonly digits: ValueSet }[];
}

export type Finder = (grid: CandidateGrid, shouldStop: ShouldStop) => Iterable<Deduction>;

export type CellFinder = (grid: CandidateGrid, cell: number, shouldStop: ShouldStop) => Iterable<Deduction>;

export interface Technique extends Teaching {
  readonly id: string;
  /** Also its heading in docs/techniques.md. */
  readonly name: string;
  /** What a puzzle's rules must be like for it to be sound, or of any use. */
  readonly needs?: Need;
  /** It holds only in a puzzle with one solution. */
  readonly needsUniqueness?: boolean;
  /** What its argument depends on, where its drawing does not show that: one cell, or every cell. */
  readonly dependsOn?: 'cell' | 'grid';
  readonly find: Finder;
  /** For a rating: the same deductions sooner, because the best need not come first. */
  readonly findAny?: Finder;
  /** Where all deductions take seconds to find: every one that removes a candidate of this cell. */
  readonly findAt?: CellFinder;
}

/** Whether the puzzle's rules are what the technique needs. */
export const appliesTo = ({ needs }: Technique, sudoku: Sudoku): boolean => needs?.isMetBy(sudoku) ?? true;

export interface Finding {
  readonly technique: Technique;
  readonly deduction: Deduction;
}

/** An outline around cells that are not a unit. */
export const outlineCells = (cells: readonly number[], role: 'unit' | 'accent' = 'unit'): Shape => ({
  type: 'outline',
  role,
  cells,
});

export const LEGEND: Legend = {
  'outline unit': 'Where to look',
  'cell pattern': 'Cells of the pattern',
  'candidate pattern': 'Its candidates',
  'candidate accent': 'Its other candidates',
  'candidate supposed': 'Supposed, and what follows',
  'arrow strong': 'If not this, then that',
  'arrow weak': 'If this, then not that',
  group: 'One of these',
  'cell fault': 'Contradiction',
  'candidate removed': 'Removed',
  'candidate eliminated': 'To remove',
  'candidate placed': 'To place',
};

/** An effect is part of a title. A clue may take other digits from each of its cells, and then those are only counted. */
const MOST_PARTS = 3;

export function stepOf(grid: CandidateGrid, { id, name }: Technique, deduction: Deduction): Step {
  const { place = [], eliminate = [] } = deduction;
  const change = { place, eliminate: eliminate.toSorted((a, b) => a.cell - b.cell || a.value - b.value) };
  const explanation = deduction.explain();
  const legend = { ...LEGEND, ...explanation.legend };
  const effect = effectOf(grid, change, deduction.premises ? MOST_PARTS : Infinity);
  return { technique: id, name, effect, ...explanation, legend, ...change };
}

/** "place 5 in r1c3", or "remove 2 from r1c7, r1c8; 4 and 6 from r1c9". */
function effectOf(grid: CandidateGrid, { place, eliminate }: Change, mostParts: number): string {
  const phrase = (verb: string, preposition: string, marks: Step['place']) => {
    const cellsFor = (digit: number) =>
      marks.flatMap(({ cell, value }) => (value === digit ? grid.name(cell) : [])).join(', ');
    const digits = valuesOf(setOf(marks.map(({ value }) => value)));
    const parts = [...groupBy(digits, cellsFor)].map(
      ([cells, group]) => `${digitList(setOf(group))} ${preposition} ${cells}`,
    );
    if (marks === eliminate && parts.length > mostParts) {
      return [
        `remove ${marks.length} candidates from ${[...new Set(marks.map(({ cell }) => grid.name(cell)))].join(', ')}`,
      ];
    }
    return parts.length > 0 ? [`${verb} ${parts.join('; ')}`] : [];
  };
  return [...phrase('place', 'in', place), ...phrase('remove', 'from', eliminate)].join(' and ');
}

/** The grid once all these deductions are made. */
export const afterAll = (grid: CandidateGrid, deductions: readonly Deduction[]): CandidateGrid =>
  grid.after(
    deductions.flatMap(({ place = [] }) => place),
    deductions.flatMap(({ eliminate = [] }) => eliminate),
  );

export const byLength = (a: Deduction, b: Deduction): number => (a.length ?? 0) - (b.length ?? 0);
