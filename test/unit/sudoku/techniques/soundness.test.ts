import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seededRandom } from '../../../../src/core/random';
import { candidatesOf, isSolved } from '../../../../src/core/sudoku/board';
import { usualBox } from '../../../../src/core/sudoku/geometry';
import { sudokuSteps, TECHNIQUES } from '../../../../src/core/sudoku/techniques';
import { neverStop } from '../../../../src/core/time-limit';
import { only } from '../../../../src/core/value-set';
import { IS_FULL } from '../../../fixtures/full';
import { proofOf } from '../../../fixtures/proofs';
import { needlessLines } from './forcing-checker';
import { checkStep, isForcing, pathOf, randomPuzzle, solutionOf } from './positions';

const STEPS_CHECKED = 3;

const isSlow = ({ id }) => id.startsWith('als') || isForcing({ technique: id });

/** Checks the first steps of each technique on a board, and gives the ids of those that have any. */
function checkTechniques(board, solution, techniques) {
  return techniques.flatMap(({ id }) => {
    let count = 0;
    for (const step of sudokuSteps(board, { shouldStop: neverStop, unique: true, technique: id })) {
      checkStep(board, step, solution);
      if (isForcing(step) && count === 0) assert.deepEqual(needlessLines(board, step), [], proofOf(step).join('\n'));
      if (++count === STEPS_CHECKED) break;
    }
    return count > 0 ? [id] : [];
  });
}

/** The board with about half of its false candidates struck out, which brings out the rarer patterns. */
function thinned(board, solution, random) {
  const candidates = candidatesOf(board);
  const kept = (cell) => candidates[cell] & (random(2 ** (board.width + 1)) | only(solution[cell]));
  return {
    ...board,
    cells: board.cells.map((cell, index) => (cell.digit ? cell : { ...cell, candidates: kept(index) })),
  };
}

const played = new Map();

/** A random puzzle, solved by hints that are all checked. Tests that come to the same puzzle share the work. */
function playedThrough(box, seed, kept) {
  const key = [box.rows, box.columns, seed, kept].join();
  if (played.has(key)) return played.get(key);
  const puzzle = randomPuzzle(box, seed, kept);
  const solution = solutionOf(puzzle);
  const path = [...pathOf(puzzle)];
  for (const { board, step } of path) checkStep(board, step, solution);
  assert.ok(isSolved(path.at(-1).next));
  played.set(key, { puzzle, solution, path });
  return played.get(key);
}

/** Tries the techniques on some boards on the way to a random puzzle's solution. */
function checkPuzzle(box, seed, techniques, { kept, everywhere }) {
  const { puzzle, solution, path } = playedThrough(box, seed, kept);
  const needsThought = ({ step }) => !/single|house/.test(step.technique);
  const quick = techniques.filter((technique) => !isSlow(technique));
  const others = everywhere ? path : [path.find(needsThought) ?? path[0], path.at(-1)];
  const boards = [thinned(puzzle, solution, seededRandom(seed)), ...others.map(({ board }) => board)];
  return [
    ...checkTechniques(path.findLast(needsThought)?.board ?? puzzle, solution, techniques),
    ...boards.flatMap((board) => checkTechniques(board, solution, quick)),
  ];
}

const SEEDS = fc.noBias(fc.nat());

describe('Every technique, on generated positions', () => {
  after(() => played.clear());

  for (const [kind, fewest, techniques] of [
    ['pattern and chain', IS_FULL ? 50 : 15, TECHNIQUES.filter((technique) => !isSlow(technique))],
    ['set and forcing chain', IS_FULL ? 20 : 8, TECHNIQUES.filter(isSlow)],
  ]) {
    it(`each ${kind} applies to some 9×9, agrees with the solution and proves its result`, () => {
      const unused = new Set(techniques.map(({ id }) => id));
      for (const [count, seed] of fc.sample(SEEDS, { seed: 5, numRuns: 1000 }).entries()) {
        // Past the fewest, more puzzles are tried only for the techniques that are still to be met.
        const wanted = techniques.filter(({ id }) => count < fewest || unused.has(id));
        if (wanted.length === 0) break;
        for (const id of checkPuzzle(usualBox(9), seed, wanted, { everywhere: count >= fewest })) unused.delete(id);
      }
      assert.deepEqual([...unused], []);
    });
  }

  for (const { rows, columns, numRuns, kept } of [
    { rows: 2, columns: 2, numRuns: 10 },
    { rows: 2, columns: 3, numRuns: 10 },
    { rows: 3, columns: 2, numRuns: 10 },
    { rows: 2, columns: 4, numRuns: 6 },
    { rows: 3, columns: 4, numRuns: 2, kept: 25 },
    { rows: 4, columns: 4, numRuns: 1, kept: 100 },
  ]) {
    it(`holds with boxes of ${rows}×${columns}`, () => {
      const techniques = TECHNIQUES.filter(({ id }) => rows * columns < 9 || !id.startsWith('nested'));
      const property = fc.property(
        SEEDS,
        (seed) => checkPuzzle({ rows, columns }, seed, techniques, { kept }).length > 0,
      );
      fc.assert(property, { seed: 5, numRuns: IS_FULL ? numRuns : Math.ceil(numRuns / 2), endOnFailure: true });
    });
  }
});
