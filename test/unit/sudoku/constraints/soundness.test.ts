import assert from 'node:assert/strict';
import fc from 'fast-check';
import { range } from '../../../../src/core/lists';
import { brokenClues, candidatesOf, filledWith, isSolved } from '../../../../src/core/sudoku/board';
import { cellsOfClue, cluePhrases, clueRule, MODULES } from '../../../../src/core/sudoku/constraints';
import { rulesOf } from '../../../../src/core/sudoku/constraints/compile';
import { narrow } from '../../../../src/core/sudoku/constraints/primitives';
import { sudoku } from '../../../../src/core/sudoku/kind';
import { neverStop } from '../../../../src/core/time-limit';
import { has, only } from '../../../../src/core/value-set';
import { IS_FULL } from '../../../fixtures/full';
import { act } from '../boards';
import { anyConstraints, anyGrid, anyVariant, puzzleOf, ruleTypes, TYPES } from './any-constraint';
import { fillings, obeys, solutionsOf } from './brute-force';

function assertVerdict(puzzle, solutions) {
  const verdict = sudoku.solve(puzzle, neverStop);
  assert.equal(verdict.status, ['none', 'unique'][solutions.length] ?? 'multiple');
  for (const found of [verdict.solution, verdict.other].filter(Boolean)) {
    assert.ok(solutions.map(String).includes(String(found)));
  }
}

describe('each constraint, against brute force', () => {
  it('has an arbitrary', () => assert.deepEqual(TYPES, Object.keys(MODULES)));

  for (const size of [4, 6]) {
    const cells = range(size * size);
    const givens = fc.shuffledSubarray(
      cells,
      size === 4 ? { minLength: 1, maxLength: 3 } : { minLength: 11, maxLength: 13 },
    );
    const noise = fc.array(fc.nat(2 ** (size + 1) - 1), { minLength: cells.length, maxLength: cells.length });

    for (const type of ruleTypes(size)) {
      it(`${type} on ${size}×${size}`, () => {
        const property = fc.property(
          anyConstraints(type, size),
          anyGrid(size),
          givens,
          noise,
          (clues, grid, shown, masks) => {
            const puzzle = puzzleOf(
              size,
              clues,
              grid.map((digit, cell) => (shown.includes(cell) ? digit : 0)),
            );
            const grids = fillings(puzzle);
            const solutions = grids.filter((each) => obeys(puzzle, each));
            assertVerdict(puzzle, solutions);
            for (const each of grids) assert.equal(isSolved(filledWith(puzzle, each)), solutions.includes(each));

            for (const solution of solutions.slice(0, 10)) {
              const part = puzzleOf(
                size,
                clues,
                solution.map((digit, cell) => (masks[cell] & 1 ? digit : 0)),
              );
              assert.deepEqual(brokenClues(part), []);
              assert.ok(candidatesOf(part).every((digits, cell) => masks[cell] & 1 || has(digits, solution[cell])));
              const candidates = solution.map((digit, cell) => only(digit) | (masks[cell] & ~1));
              assert.ok(rulesOf(puzzle).primitives.every((primitive) => narrow(primitive, candidates)));
              assert.ok(solution.every((digit, cell) => has(candidates[cell], digit)));
            }

            assert.match(clueRule(clues[0], size), /^[A-Z](?!.*undefined).*\.$/);
            for (const cell of cellsOfClue(clues[0], size))
              assert.match(cluePhrases([clues[0]], cell, size)[0], /^\w(?!.*undefined)/);
          },
        );
        fc.assert(property, { numRuns: IS_FULL ? 12 : 6, seed: 1 });
      });
    }
  }
});

describe('puzzles with clues of many types', () => {
  for (const size of [4, 6]) {
    it(`get the verdict of brute force, and only true steps, on ${size}×${size}`, () => {
      const property = fc.property(anyVariant(size), ({ puzzle }) => {
        const solutions = solutionsOf(puzzle);
        assertVerdict(puzzle, solutions);
        for (const id of [undefined, ...sudoku.tools.map((tool) => tool.id)]) {
          const { after } = id ? act(puzzle, 'tool', id) : act(puzzle, 'applyAllSteps');
          const holds = (solution) => sudoku.claims(after).every(({ cell, values }) => has(values, solution[cell]));
          // Try a Pair keeps a trial that fills the grid, and so chooses one of the solutions.
          assert.ok(id === 'tryPair' && isSolved(after) ? solutions.some(holds) : solutions.every(holds), id);
        }
        if (solutions.length === 1) return;
        const { moves } = act(puzzle, 'fix', 'makeUnique').report.fix;
        assert.equal(solutionsOf(moves.reduce(sudoku.apply, puzzle)).length, 1);
      });
      fc.assert(property, { numRuns: IS_FULL ? 25 : 10, seed: 1 });
    });
  }
});
