import { verdictOf, type Claim, type Solution, type Verdict } from '../puzzle/verdict';
import { capitalised } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import { has, isSingle, lowest, type ValueSet } from '../value-set';
import { meetsClues, undecided, unitsOf, type Nonogram } from './board';
import { BACKGROUND } from './clue';
import { clueFaults } from './clue-faults';
import { swapCorners } from './corner-swap';
import { encode } from './encoding';
import { propagate } from './propagation';
import { unitWithClue } from './wording';

/** Counts to two the solutions of the clues that also meet `claims`. The board's own marks play no part. */
export function solve(puzzle: Nonogram, shouldStop: ShouldStop, claims: readonly Claim[] = []): Verdict {
  const fault = clueFaults(puzzle).at(0);
  if (fault) return { status: 'none', cause: fault.message };

  const cells = puzzle.cells.slice().fill(undecided(puzzle));
  for (const { cell, values } of claims) cells[cell] &= values;
  const lines = propagate(puzzle, cells, unitsOf(puzzle), shouldStop);
  if (lines.status === 'broken') {
    const culprits = claims.length > 0 ? 'the marks on the board and the other lines' : 'the other lines';
    const cause = `${capitalised(unitWithClue(puzzle, lines.unit))} cannot be met, given what ${culprits} force.`;
    return { status: 'none', cause };
  }
  if (lines.status === 'stopped') return { status: 'unknown' };
  if (cells.every(isSingle)) return { status: 'unique', solution: cells.map(lowest) };
  return search(puzzle, cells, shouldStop);
}

function search(puzzle: Nonogram, cells: readonly ValueSet[], shouldStop: ShouldStop): Verdict {
  const found: Solution[] = [];
  const keep = (solution: Solution) => {
    const other = found.length === 0 ? swapCorners(puzzle, solution, cells) : undefined;
    found.push(solution);
    if (other) found.push(other);
  };

  const { goal } = puzzle;
  if (goal?.every((value, cell) => has(cells[cell], value)) && meetsClues(puzzle, goal)) keep(goal);
  if (found.length === 2) return verdictOf(found, false);

  const formula = encode(puzzle, cells, found.at(0), shouldStop);
  if (!formula) return verdictOf(found, true);
  while (found.length < 2) {
    // Every solution has as many cells of each colour, so another one must lack one of these.
    if (found.length === 1)
      formula.forbid(
        found[0],
        [...cells.keys()].filter((cell) => found[0][cell] !== BACKGROUND),
      );
    const answer = formula.solver.solve(shouldStop);
    if (answer !== 'satisfiable') return verdictOf(found, answer === 'unknown');
    keep(formula.solution());
  }
  return verdictOf(found, false);
}
