import assert from 'node:assert/strict';
import fc from 'fast-check';
import { range } from '../../../src/core/lists';
import { meetsClues, nonogramFromGoal } from '../../../src/core/nonogram/board';
import { nonogram } from '../../../src/core/nonogram/kind';
import { seededRandom, shuffled } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { allSolutions, coloursOf, CUP, lines, puzzleArbitrary, puzzleOf, rowsOf, untouched } from './fixtures';

const DIAGONALS = 'rows / 1 / 1 / columns / 1 / 1';

function solved(text, claims) {
  const puzzle = puzzleOf(text);
  const { status, solution, other, cause } = nonogram.solve(puzzle, neverStop, claims);
  return [
    status,
    ...(cause ? [cause] : []),
    ...[solution, other]
      .filter(Boolean)
      .map((found) => rowsOf(puzzle, found).join(' '))
      .sort(),
  ];
}

function assertVerdict(verdict, solutions) {
  assert.equal(verdict.status, ['none', 'unique'][solutions.length] ?? 'multiple');
  const found = [verdict.solution, verdict.other].filter(Boolean).map(String);
  assert.equal(new Set(found).size, Math.min(solutions.length, 2));
  for (const solution of found) assert.ok(solutions.map(String).includes(solution));
}

describe('solving a nonogram', () => {
  it('finds the one solution', () => assert.deepEqual(solved(CUP), ['unique', '#### #..# .##.']));

  it('solves a single row, a single column and an empty grid', () => {
    assert.deepEqual(solved(lines('rows / 1,1 / columns / 1 / 0 / 1')), ['unique', '#.#']);
    assert.deepEqual(solved(lines('rows / 0 / 1 / columns / 1')), ['unique', '. #']);
    assert.deepEqual(solved(lines('rows / 0 / columns / 0 / 0')), ['unique', '..']);
  });

  it('solves in colour', () => {
    assert.deepEqual(solved(lines('rows / 1a,1b / 1b / columns / 1a / 2b')), ['unique', 'ab .b']);
  });

  it('finds both diagonals of a 2×2 with every clue 1', () => {
    assert.deepEqual(solved(lines(DIAGONALS)), ['multiple', '#. .#', '.# #.']);
  });

  it('keeps to the claims, whatever the goal', () => {
    const claims = [{ cell: 0, values: 1, placed: true }];
    assert.deepEqual(solved(lines(`${DIAGONALS} / goal "1001"`), claims), ['unique', '.# #.']);
  });

  it('ignores a goal that breaks the clues', () => {
    assert.deepEqual(solved(lines(`${DIAGONALS} / goal "1100"`)), ['multiple', '#. .#', '.# #.']);
  });

  for (const [text, cause] of [
    ['rows / 1,1 / columns / 1 / 1', 'Row 1 (clue 1 1) needs 3 cells, but has only 2.'],
    ['rows / 2 / columns / 1 / 0', 'The row clues add up to 2 filled cells, but the column clues to 1.'],
    ['rows / 2 / 0 / columns / 2 / 0', 'Column 1 (clue 2) cannot be met, given what the other lines force.'],
  ]) {
    it(`says why there is none: ${cause}`, () => assert.deepEqual(solved(lines(text)), ['none', cause]));
  }

  it('answers "unknown" or rightly, whenever it is stopped', () => {
    const puzzle = puzzleOf(lines('rows / 2 / 0 / 2 / columns / 1 / 1 / 1 / 1'));
    const statuses = range(40).map((limit) => {
      let asked = 0;
      return nonogram.solve(puzzle, () => ++asked > limit).status;
    });
    assert.deepEqual([...new Set(statuses)], ['unknown', 'multiple']);
  });

  for (const colours of [1, 2, 3]) {
    it(`agrees with enumeration under claims in ${colours} colour(s), with and without the goal`, () => {
      fc.assert(
        fc.property(puzzleArbitrary(colours === 1 ? 5 : 4, colours), (puzzle) => {
          const solutions = allSolutions(puzzle);
          for (const goal of [puzzle.goal, undefined]) {
            assertVerdict(nonogram.solve({ ...puzzle, goal }, neverStop, nonogram.claims(puzzle)), solutions);
          }
        }),
        { seed: 1, numRuns: 200 },
      );
    });

    it(`agrees with enumeration on sparse grids in ${colours} colour(s), also with shuffled columns`, () => {
      const random = seededRandom(colours);
      const seen = new Set();
      for (let round = 0; round < 200; round++) {
        const goal = range(20).map(() => (random(5) < 2 ? 1 + random(colours) : 0));
        const drawn = nonogramFromGoal(5, goal, coloursOf(colours));
        for (const puzzle of [
          drawn,
          { ...drawn, goal: undefined },
          { ...drawn, columns: shuffled(drawn.columns, random) },
        ]) {
          const verdict = nonogram.solve(puzzle, neverStop);
          assertVerdict(verdict, allSolutions(untouched(puzzle)));
          seen.add(verdict.status);
        }
      }
      assert.equal(seen.size, 3);
    });

    it(`finds true solutions of grids in ${colours} colour(s) that are too large to enumerate`, () => {
      const random = seededRandom(colours);
      for (let round = 0; round < 20; round++) {
        const goal = range(14 * 14).map(() => (random(3) === 0 ? 1 + random(colours) : 0));
        const puzzle = { ...nonogramFromGoal(14, goal, coloursOf(colours)), goal: undefined };
        const { status, solution, other } = nonogram.solve(puzzle, neverStop);
        if (status === 'unique') assert.deepEqual(solution, goal);
        else assert.ok(meetsClues(puzzle, solution) && meetsClues(puzzle, other) && String(solution) !== String(other));
      }
    });
  }
});
