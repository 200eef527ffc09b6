import { isSingle, type ValueSet } from '../../value-set';
import { clueAt, CROSSED, lineOf, type Nonogram } from '../board';
import { totalLength, type Clue } from '../clue';
import type { Finding, Line, LineTechnique } from '../techniques/technique';
import { solveLine } from './line-solver';

/** A finding, with just the places that it changes and what it leaves of them. */
export interface Deduction {
  readonly finding: Finding;
  readonly changes: readonly (readonly [place: number, values: ValueSet])[];
}

/** What is known of a line in one state. */
export interface LineAnalysis {
  readonly isBroken: boolean;
  /** There only if the line solver has something to add, without which no technique has. */
  readonly line?: Line;
  /** The filled cells spell the clue. */
  readonly isMet: boolean;
  readonly deductions: Map<LineTechnique, readonly Deduction[]>;
  /** So many of the easiest techniques are known to find nothing. Whoever tries them keeps the count. */
  ruledOut: number;
}

/** More than there are techniques. */
const ALL = 99;

export function analyseLine(puzzle: Nonogram, unit: number, board: readonly ValueSet[]): LineAnalysis {
  const clue = clueAt(puzzle, unit);
  const cells = lineOf(puzzle, unit, board);
  const isInColour = puzzle.colours.length > 1;
  const exact = solveLine(clue, cells);
  const line = exact?.cells.some((values, place) => values !== cells[place])
    ? { clue, cells, exact, isInColour }
    : undefined;
  return {
    isBroken: !exact,
    line,
    isMet: exact !== undefined && isFilledUp(clue, cells),
    deductions: new Map(),
    ruledOut: line ? 0 : ALL,
  };
}

function isFilledUp(clue: Clue, cells: readonly ValueSet[]): boolean {
  let unfilled = totalLength(clue);
  for (const values of cells) if (values !== CROSSED && isSingle(values)) unfilled--;
  return unfilled === 0;
}

export function deductionsOf({ line, deductions }: LineAnalysis, technique: LineTechnique): readonly Deduction[] {
  if (!line) return [];
  const known = deductions.get(technique);
  if (known) return known;
  const found: Deduction[] = [];
  for (const finding of technique.find(line)) {
    const changes: [number, ValueSet][] = [];
    for (const { places, values } of finding.conclusions) {
      for (const place of places) {
        if ((line.cells[place] & ~values) !== 0) changes.push([place, line.cells[place] & values]);
      }
    }
    if (changes.length > 0) found.push({ finding, changes: changes.sort(([a], [b]) => a - b) });
  }
  deductions.set(technique, found);
  return found;
}
