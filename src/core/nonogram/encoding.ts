import { combinations, range } from '../lists';
import type { Solution } from '../puzzle/verdict';
import { SatSolver } from '../sat/solver';
import type { ShouldStop } from '../time-limit';
import { has, isSingle, only, valuesOf, type ValueSet } from '../value-set';
import { cellAt, clueAt, CROSSED, lineOf, unitsOf, type Nonogram } from './board';
import { BACKGROUND, gapAfter, type Block, type Clue } from './clue';
import { solveLine } from './line-solver';

/** Keeps a search within about half a gigabyte. Only a huge grid on which line solving gets nowhere has more. */
const MAX_VARIABLES = 1_000_000;

/** A puzzle as clauses, each solution of which is one of the puzzle's. */
export interface Formula {
  readonly solver: SatSolver;
  /** The grid that the solver last found. */
  solution(): Solution;
  /** Requires one of these cells to differ from the solution. */
  forbid(solution: Solution, cells: readonly number[]): void;
}

/** A block, with the range of places at which it can start. */
interface SlidingBlock extends Block {
  readonly earliest: number;
  readonly latest: number;
  /** The literal for "it starts at or before this place". */
  startsBy(place: number): number;
}

/**
 * Encodes what line solving has left open in `cells`; the search first looks near the solution `near`, if there is
 * one. Gives nothing when stopped, or when the formula would be too large.
 */
export function encode(
  puzzle: Nonogram,
  cells: readonly ValueSet[],
  near: Solution | undefined,
  shouldStop: ShouldStop,
): Formula | undefined {
  const lines = unitsOf(puzzle).flatMap((unit) => {
    const line = lineOf(puzzle, unit, cells);
    const solved = line.every(isSingle) ? undefined : solveLine(clueAt(puzzle, unit), line);
    return solved ? [{ unit, ...solved }] : [];
  });
  const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
  if (sum(lines.map(({ earliest, latest }) => sum(latest) - sum(earliest))) > MAX_VARIABLES) return undefined;

  const solver = new SatSolver();
  const truth = solver.addVariable();
  solver.addClause([truth]);
  const colours = range(puzzle.colours.length).map((index) => index + 1);
  const literals = new Int32Array(cells.length * colours.length);
  const hasColour = (cell: number, colour: number) => literals[cell * colours.length + colour - 1];

  for (const [cell, values] of cells.entries()) {
    if (cell % puzzle.width === 0 && shouldStop()) return undefined;
    for (const colour of colours) {
      const isOpen = has(values, colour) && values !== only(colour);
      const constant = has(values, colour) ? truth : -truth;
      literals[cell * colours.length + colour - 1] = isOpen ? solver.addVariable(near?.[cell] === colour) : constant;
    }
    const choices = valuesOf(values & ~CROSSED).map((colour) => hasColour(cell, colour));
    if (!has(values, BACKGROUND)) solver.addClause(choices);
    for (const [one, other] of combinations(choices, 2)) solver.addClause([-one, -other]);
  }

  for (const { unit, earliest, latest, cells: line } of lines) {
    if (shouldStop()) return undefined;
    const clue = clueAt(puzzle, unit);
    const likely = near ? startsIn(clue, lineOf(puzzle, unit, near)) : latest;
    const blocks = clue.map((block, index): SlidingBlock => {
      const [from, to] = [earliest[index], latest[index]];
      const variables = range(to - from).map((offset) => solver.addVariable(likely[index] <= from + offset));
      const startsBy = (place: number) => (place < from ? -truth : place >= to ? truth : variables[place - from]);
      return { ...block, earliest: from, latest: to, startsBy };
    });
    keepInOrder(solver, blocks);
    for (const colour of new Set(clue.map((block) => block.colour))) {
      const inked = range(line.length).map((place) => hasColour(cellAt(puzzle, unit, place), colour));
      tieToCells(
        solver,
        blocks.filter((block) => block.colour === colour),
        inked,
      );
    }
  }

  return {
    solver,
    solution: () =>
      cells.map(
        (_, cell) =>
          colours.find((colour) => hasColour(cell, colour) > 0 && solver.valueOf(hasColour(cell, colour))) ??
          BACKGROUND,
      ),
    forbid: (solution, among) =>
      solver.addClause(
        among.flatMap((cell) =>
          solution[cell] === BACKGROUND
            ? colours.map((colour) => hasColour(cell, colour))
            : [-hasColour(cell, solution[cell])],
        ),
      ),
  };
}

function startsIn(clue: Clue, line: readonly number[]): number[] {
  let end = 0;
  return clue.map(({ length, colour }) => {
    const start = line.indexOf(colour, end);
    end = start + length;
    return start;
  });
}

function keepInOrder(solver: SatSolver, blocks: readonly SlidingBlock[]): void {
  blocks.forEach((block, index) => {
    for (let place = block.earliest; place < block.latest; place++) {
      solver.addClause([-block.startsBy(place), block.startsBy(place + 1)]);
      if (index === 0) continue;
      const previous = blocks[index - 1];
      solver.addClause([
        -block.startsBy(place),
        previous.startsBy(place - previous.length - gapAfter(blocks, index - 1)),
      ]);
    }
  });
}

/** A cell under one of a colour's blocks has that colour, and a cell before, between or after them has not. */
function tieToCells(solver: SatSolver, blocks: readonly SlidingBlock[], inked: readonly number[]): void {
  for (const block of blocks) {
    for (let place = block.earliest; place < block.latest + block.length; place++) {
      solver.addClause([-block.startsBy(place), block.startsBy(place - block.length), inked[place]]);
    }
  }
  for (let index = 0; index <= blocks.length; index++) {
    const [before, after] = [index > 0 ? blocks[index - 1] : undefined, blocks.at(index)];
    for (let place = before ? before.earliest + before.length : 0; place < (after?.latest ?? inked.length); place++) {
      const clause = [-inked[place]];
      if (before) clause.push(-before.startsBy(place - before.length));
      if (after) clause.push(after.startsBy(place));
      solver.addClause(clause);
    }
  }
}
