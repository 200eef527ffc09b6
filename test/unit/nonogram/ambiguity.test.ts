import assert from 'node:assert/strict';
import { range } from '../../../src/core/lists';
import { meetsClues, nonogramFromGoal, undecided } from '../../../src/core/nonogram/board';
import { ambiguityOf } from '../../../src/core/nonogram/search/ambiguity';
import { applySwap, swapsAt } from '../../../src/core/nonogram/search/corner-swap';
import { solve } from '../../../src/core/nonogram/search/solve';
import { seededRandom } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { only } from '../../../src/core/value-set';
import { allSolutions, coloursOf, scattered } from './fixtures';

const differing = (solutions) =>
  [...solutions[0].keys()].filter((cell) => solutions.some((solution) => solution[cell] !== solutions[0][cell]));

describe("a nonogram's ambiguity", () => {
  it('takes in cells on which the two known solutions agree', () => {
    const puzzle = nonogramFromGoal(4, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0], coloursOf(1));
    const other = [0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0];
    assert.deepEqual(ambiguityOf(puzzle, [puzzle.goal, other], neverStop), {
      cells: [0, 1, 2, 4, 5, 6, 8, 9, 10],
      complete: true,
    });
  });

  for (const colours of [1, 2]) {
    it(`is what enumeration finds, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      let several = 0;
      for (let round = 0; round < 120; round++) {
        const puzzle = scattered(random, 5, colours === 1 ? 5 : 4, 35, colours);
        const solutions = allSolutions(puzzle);
        assert.deepEqual(ambiguityOf(puzzle, solutions.slice(0, 2), neverStop), {
          cells: differing(solutions),
          complete: true,
        });
        if (solutions.length > 2) several++;
      }
      assert.ok(several > 5);
    });

    it(`is what a search for each cell finds on larger grids, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      for (let round = 0; round < 4; round++) {
        const puzzle = scattered(random, 10, 10, 32, colours);
        const canDiffer = (cell) => {
          const claim = { cell, values: undecided(puzzle) & ~only(puzzle.goal[cell]), placed: false };
          return solve(puzzle, neverStop, [claim]).status !== 'none';
        };
        assert.deepEqual(ambiguityOf(puzzle, [puzzle.goal], neverStop).cells, range(100).filter(canDiffer));
      }
    });

    it(`comes cheaply from swaps, which keep the clues, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      let swaps = 0;
      for (let round = 0; round < 100; round++) {
        const puzzle = scattered(random, 7, 6, 30, colours);
        for (const swap of range(42).flatMap((cell) => swapsAt(puzzle, puzzle.goal, cell))) {
          const values = [...puzzle.goal];
          applySwap(values, swap);
          assert.ok(meetsClues(puzzle, values));
          assert.equal(differing([values, puzzle.goal]).length, 4);
          swaps++;
        }
      }
      assert.ok(swaps > 50);
    });
  }

  it('holds only cells that can differ, and is not called complete, whenever it is stopped', () => {
    const puzzle = scattered(seededRandom(1), 10, 10, 30, 1);
    const all = ambiguityOf(puzzle, [puzzle.goal], neverStop).cells;
    const sizes = new Set();
    for (let limit = 0; ; limit += 5) {
      let asked = 0;
      const { cells, complete } = ambiguityOf(puzzle, [puzzle.goal], () => ++asked > limit);
      assert.ok(cells.every((cell) => all.includes(cell)));
      assert.equal(complete, asked <= limit);
      sizes.add(cells.length);
      if (complete) break;
    }
    assert.ok(sizes.size > 1);
  });
});
