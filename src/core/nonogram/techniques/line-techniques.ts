import type { ValueSet } from '../../value-set';
import { clueAt, lineOf, type Nonogram } from '../board';
import { solveLine } from '../lines/line-solver';
import { edge, finishedBlock, nearCross } from './anchors';
import { gapTooSmall, missingColour, outOfReach } from './gaps';
import { narrowedOverlap, overlap } from './overlap';
import { joining, splitting } from './run-pairs';
import type { Finding, Line, LineTechnique } from './technique';
import { emptyLine, finishedLine, fullLine, lineLogic } from './whole-line';

/** Easiest first. The last finds all that a line can tell. */
export const LINE_TECHNIQUES = [
  emptyLine,
  fullLine,
  finishedLine,
  overlap,
  missingColour,
  edge,
  finishedBlock,
  gapTooSmall,
  splitting,
  joining,
  nearCross,
  outOfReach,
  narrowedOverlap,
  lineLogic,
];

/** A finding, with just the places that it changes and what it leaves of them. */
export interface Advance {
  readonly finding: Finding;
  readonly changes: readonly (readonly [place: number, values: ValueSet])[];
}

/** What is known of a line in one state. */
export interface Study {
  readonly cells: readonly ValueSet[];
  readonly isBroken: boolean;
  /** There only if the line solver has something to add, without which no technique has. */
  readonly line?: Line;
  readonly advances: Map<LineTechnique, readonly Advance[]>;
}

export function study(puzzle: Nonogram, unit: number, board: readonly ValueSet[]): Study {
  const clue = clueAt(puzzle, unit);
  const cells = lineOf(puzzle, unit, board);
  const isInColour = puzzle.colours.length > 1;
  const exact = solveLine(clue, cells);
  const line = exact?.cells.some((values, place) => values !== cells[place])
    ? { clue, cells, exact, isInColour }
    : undefined;
  return { cells, isBroken: !exact, line, advances: new Map() };
}

export function advancesOf({ line, advances }: Study, technique: LineTechnique): readonly Advance[] {
  if (!line) return [];
  const known = advances.get(technique);
  if (known) return known;
  const found: Advance[] = [];
  for (const finding of technique.find(line)) {
    const changes: [number, ValueSet][] = [];
    for (const { places, values } of finding.conclusions) {
      for (const place of places) {
        if ((line.cells[place] & ~values) !== 0) changes.push([place, line.cells[place] & values]);
      }
    }
    if (changes.length > 0) found.push({ finding, changes: changes.sort(([a], [b]) => a - b) });
  }
  advances.set(technique, found);
  return found;
}
