// Positions in the course of solving a small puzzle, at which one line has a given technique as its easiest step.
import { range } from '../../lists';
import { seededRandom, type Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { isSingle } from '../../value-set';
import { cellAt, nonogramFromClues, nonogramFromGoal, unitAcross, unitsOf, type Colour, type Nonogram } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import { pictureFor } from '../generator/pictures';
import { analyseLine, deductionsOf, type Deduction, type LineAnalysis } from '../lines/analysis';
import { LineGrid } from '../lines/line-grid';
import { LINE_TECHNIQUES, MISSING_COLOUR } from '../techniques';
import { remainderOf, type Line, type LineTechnique } from '../techniques/technique';

export interface LinePosition {
  readonly board: Nonogram;
  readonly unit: number;
  readonly line: Line;
  /** The technique's only one in that line. */
  readonly deduction: Deduction;
}

const SIZE = { width: 10, height: 10 };
const TWO_COLOURS: readonly Colour[] = [{ letter: 'a' }, { letter: 'b' }];

/** A puzzle that single lines solve, so it has one solution. It does not carry its goal. */
function puzzleFor({ id }: LineTechnique, random: Random, shouldStop: ShouldStop): Nonogram | undefined {
  const isInColour = id === MISSING_COLOUR;
  const second = isInColour ? pictureFor(SIZE, 'easy', random).values : [];
  const values = pictureFor(SIZE, random(2) === 0 ? 'easy' : 'medium', random).values.map((value, cell) =>
    value !== BACKGROUND && second[cell] === FILLED ? FILLED + 1 : value,
  );
  const { rows, columns, colours } = nonogramFromGoal(SIZE.width, values, isInColour ? TWO_COLOURS : undefined);
  const puzzle = nonogramFromClues(rows, columns, colours);
  const grid = new LineGrid(puzzle, puzzle.cells, shouldStop);
  const hasEveryColour = colours.every((_, index) => values.includes(FILLED + index));
  return hasEveryColour && grid.propagate() === 'settled' && grid.cells.every(isSingle) ? puzzle : undefined;
}

export const easiestIn = (analysis: LineAnalysis): LineTechnique | undefined =>
  LINE_TECHNIQUES.find((technique) => deductionsOf(analysis, technique).length > 0);

/** A board takes only whole values, so these are what a player can mark. */
export const decidedChanges = ({ changes }: Deduction): Deduction['changes'] =>
  changes.filter(([, values]) => isSingle(values));

/** Solves a puzzle a line at a time, in a random order, and notes each line that comes to call for the technique. */
function positionsIn(puzzle: Nonogram, wanted: LineTechnique, random: Random): LinePosition[] {
  const cells = [...puzzle.cells];
  const found: LinePosition[] = [];
  function look(unit: number): LineAnalysis {
    const analysis = analyseLine(puzzle, unit, cells);
    const deductions = easiestIn(analysis) === wanted ? deductionsOf(analysis, wanted) : [];
    if (analysis.line && deductions.length === 1 && decidedChanges(deductions[0]).length > 0) {
      found.push({ board: { ...puzzle, cells: [...cells] }, unit, line: analysis.line, deduction: deductions[0] });
    }
    return analysis;
  }

  const analyses = unitsOf(puzzle).map(look);
  for (;;) {
    const open = range(analyses.length).flatMap((unit) => {
      const technique = easiestIn(analyses[unit]);
      return technique ? [{ unit, technique }] : [];
    });
    if (open.length === 0) return found;
    const { unit, technique } = open[random(open.length)];
    const [{ changes }] = deductionsOf(analyses[unit], technique);
    for (const [place, values] of changes) cells[cellAt(puzzle, unit, place)] = values;
    for (const changed of [unit, ...changes.map(([place]) => unitAcross(puzzle, unit, place))]) {
      analyses[changed] = look(changed);
    }
  }
}

/**
 * There is something to work out: a few open cells, which one block does not simply take all of. Overlap is asked for
 * in a clear stretch, since marks there would tell more than it does.
 */
function isTelling({ id }: LineTechnique, { line, deduction }: LinePosition): boolean {
  const open = line.cells.filter((values) => !isSingle(values)).length;
  const { start, end } = remainderOf(line);
  if (id === 'overlap' && open < end - start) return false;
  return open >= 4 && (line.clue.length !== 1 || deduction.changes.length < open);
}

/** `suits` can ask for more, as a worked example does. */
export function linePosition(
  technique: LineTechnique,
  seed: number,
  shouldStop: ShouldStop,
  suits: (position: LinePosition) => boolean = () => true,
): LinePosition | undefined {
  const random = seededRandom(seed);
  while (!shouldStop()) {
    const puzzle = puzzleFor(technique, random, shouldStop);
    const all = puzzle ? positionsIn(puzzle, technique, random) : [];
    const found = all.filter((position) => isTelling(technique, position) && suits(position));
    if (found.length > 0) return found[random(found.length)];
  }
  return undefined;
}
