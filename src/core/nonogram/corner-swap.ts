import type { Solution } from '../puzzle/verdict';
import { has, type ValueSet } from '../value-set';
import { cellAt, lineOf, meetsClue, unitsThrough, type Nonogram } from './board';
import { BACKGROUND } from './clue';

/**
 * A second solution that differs in just the four corners of a rectangle, within what `allowed` leaves open. Each
 * corner's move slides a block along by one cell. This is the commonest ambiguity, and needs no search.
 */
export function swapCorners(puzzle: Nonogram, solution: Solution, allowed: readonly ValueSet[]): Solution | undefined {
  const values = [...solution];
  for (const [cell, colour] of solution.entries()) {
    if (colour === BACKGROUND || !has(allowed[cell], BACKGROUND)) continue;
    const [row, column] = unitsThrough(puzzle, cell);
    for (const across of landings(lineOf(puzzle, row, solution), cell % puzzle.width)) {
      for (const down of landings(lineOf(puzzle, column, solution), row)) {
        const emptied = [cell, cellAt(puzzle, down, across)];
        const filled = [cellAt(puzzle, row, across), cellAt(puzzle, column, down)];
        if (solution[emptied[1]] !== colour || !has(allowed[emptied[1]], BACKGROUND)) continue;
        if (!filled.every((corner) => has(allowed[corner], colour))) continue;

        for (const corner of emptied) values[corner] = BACKGROUND;
        for (const corner of filled) values[corner] = colour;
        if ([row, column, down, puzzle.height + across].every((unit) => meetsClue(puzzle, unit, values))) return values;
        for (const corner of [...emptied, ...filled]) values[corner] = solution[corner];
      }
    }
  }
  return undefined;
}

/** The empty places that the cell at one end of a block reaches by jumping over the rest of it. */
function landings(line: readonly number[], place: number): number[] {
  return [-1, 1].flatMap((direction) => {
    if (line[place - direction] === line[place]) return [];
    let landing = place;
    while (line[landing] === line[place]) landing += direction;
    return line[landing] === BACKGROUND ? [landing] : [];
  });
}
