// A small set of clues and givens that already has no solution.
import { cellName } from '../../puzzle/grid';
import { distance, middleOf } from '../../puzzle/shapes';
import type { Clash } from '../../puzzle/verdict';
import { capitalised, listedBriefly, spaced } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { only } from '../../value-set';
import { EMPTY, givenCells, givensOnly, isClassic, type Sudoku } from '../board';
import { printConstraint } from '../constraints';
import { rulesOf } from '../constraints/compile';
import { digitRange } from '../constraints/primitives';
import { symbolOf } from '../digits';
import { afterGuesses, type Search } from './backtracking';
import { causeInUnits, namedClues, type NamedClue } from './cause';
import { searchSudoku } from './solve';
import { searchVariant } from './variant';

/** A clue, one of a clue's marks, or a given, which has no primitives. */
interface Part extends NamedClue {
  readonly cells: readonly number[];
}

type Test = (parts: readonly Part[]) => boolean;

/** A part stays unless the others are proved to clash within so many guesses. The first is just past the 45 rule's turn. */
const LEAST_GUESSES = 30;
/** The search starts again around so many parts of the smallest clash so far. */
const MOST_RESTARTS = 8;
/** The board and Problems show the rest. */
const MOST_NAMED = 4;

/**
 * For a puzzle without a solution. The parts that it gives are always proved to clash. Unless time runs out, no
 * part can go without making that much harder to prove. There is none if time runs out while most parts are left.
 */
export function findClash(sudoku: Sudoku, shouldStop: ShouldStop): Clash | undefined {
  const all = partsOf(sudoku);
  let needed = 0;
  const proof = search(sudoku, all, () => (needed++, shouldStop()));
  if (proof.stopped || proof.found.length > 0) return undefined;

  const within =
    (guesses: number): Test =>
    (parts) => {
      if (shouldStop()) return false;
      const { found, stopped } = search(sudoku, parts, afterGuesses(guesses, shouldStop));
      return found.length === 0 && !stopped;
    };
  const clashes = within(2 * needed + LEAST_GUESSES);
  let best = reduced(all, clashes);
  // A slip is in every clash, and the smallest clash is likely to lie around it.
  const tried = new Set<Part>();
  for (
    let centre;
    tried.size < MOST_RESTARTS && best.length > 2 && (centre = best.findLast((part) => !tried.has(part)));
  ) {
    tried.add(centre);
    const other = reduced(nearestFirst(all, centre, sudoku.width), clashes);
    if (other.length < best.length) best = other;
  }
  best = reduced(best, within(10 * (needed + LEAST_GUESSES)));
  if (shouldStop() && best.length > Math.max(MOST_NAMED, all.length / 2)) return undefined;
  return clashOf(
    sudoku,
    all.filter((part) => best.includes(part)),
    !shouldStop(),
  );
}

function partsOf(sudoku: Sudoku): Part[] {
  return [
    ...namedClues(sudoku).map(({ name, primitives }) => ({
      name,
      cells: [...new Set(primitives.flatMap(({ cells }) => cells))],
      primitives,
    })),
    ...givenCells(sudoku).map((cell) => ({
      name: `the ${symbolOf(sudoku.cells[cell].digit)} at ${cellName(sudoku, cell)}`,
      cells: [cell],
      primitives: [],
    })),
  ];
}

const givensAmong = (parts: readonly Part[]) =>
  parts.flatMap(({ cells, primitives }) => (primitives.length === 0 ? cells : []));

/** The primitives are those of the whole puzzle, so a dot that is left out does not fall under a rule for missing dots. */
function search(sudoku: Sudoku, parts: readonly Part[], shouldStop: ShouldStop): Search {
  const givens = new Set(givensAmong(parts));
  const cells = sudoku.cells.map((cell, index) => (givens.has(index) ? cell : EMPTY));
  if (isClassic(sudoku)) return searchSudoku({ ...sudoku, cells }, shouldStop, [], 1);
  const rules = { layout: rulesOf(sudoku).layout, primitives: parts.flatMap(({ primitives }) => primitives) };
  const candidates = cells.map(({ digit }) => (digit === 0 ? digitRange(1, sudoku.width) : only(digit)));
  return searchVariant(rules, candidates, shouldStop, 1);
}

/** Takes parts away for as long as the rest clash: the last ones first, and many at once before single ones. */
function reduced(parts: readonly Part[], clashes: Test): readonly Part[] {
  let left = parts;
  for (let count = left.length; count > 0; count = count > 1 ? Math.ceil(Math.min(count, left.length) / 2) : 0) {
    for (let end = left.length; end > 0; end -= count) {
      const fewer = [...left.slice(0, Math.max(0, end - count)), ...left.slice(end)];
      if (clashes(fewer)) left = fewer;
    }
  }
  return left;
}

function nearestFirst(parts: readonly Part[], centre: Part, size: number): Part[] {
  const middle = ({ cells }: Part) => middleOf(cells.length > 0 ? cells : [0], size);
  const distances = new Map(parts.map((part) => [part, distance(middle(part), middle(centre))]));
  return parts.toSorted((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0));
}

function clashOf(sudoku: Sudoku, parts: readonly Part[], complete: boolean): Clash {
  const { constraints = [], width: size } = sudoku;
  // Regions are the ground on which the other parts are tried. Where no part is left, they fail by themselves.
  const clues =
    parts.length > 0
      ? parts.flatMap(({ primitives }) => primitives.slice(0, 1).map(({ clue }) => constraints[clue]))
      : constraints.filter(({ type }) => type === 'regions');
  const names = capitalised(
    listedBriefly(
      parts.map(({ name }) => name),
      MOST_NAMED,
    ),
  );
  const cells = givensAmong(parts);
  const verb = parts.length === 1 ? 'is not possible' : 'are not possible together';
  const sentence =
    parts.length === 0
      ? 'No digits fit these regions, whatever the other clues are.'
      : `${names} ${verb}${cells.length > 0 ? '' : ' with any digits'}.`;
  const text = spaced(causeInUnits(givensOnly(sudoku)), sentence);
  return { text, clues: [...new Set(clues.map((clue) => printConstraint(clue, size)))], cells, complete };
}
