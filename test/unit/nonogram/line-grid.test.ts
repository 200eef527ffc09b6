import assert from 'node:assert/strict';
import { range } from '../../../src/core/lists';
import { nonogramFromGoal, undecided, unitsOf } from '../../../src/core/nonogram/board';
import { LineGrid } from '../../../src/core/nonogram/lines/line-grid';
import { propagate } from '../../../src/core/nonogram/lines/propagation';
import { seededRandom } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { only } from '../../../src/core/value-set';
import { coloursOf, scattered } from './fixtures';

describe('line logic on bit strings', () => {
  for (const colours of [1, 3]) {
    it(`finds what the plain line solver does, on lines of several words, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      const seen = new Set();
      for (let round = 0; round < 300; round++) {
        const long = [1 + random(200), 31, 32, 33, 63, 64, 65][random(7)];
        const [width, change] = [random(2) ? long : 4, 2 + random(40)];
        let value = 0;
        const goal = range(4 * long).map(
          () => (value = random(change) > 0 ? value : random(2) * (1 + random(colours))),
        );
        const puzzle = nonogramFromGoal(width, goal, coloursOf(colours));
        const mark = (right) => only(random(50) === 0 ? random(colours + 1) : right);
        const cells = goal.map((right) => (random(12) === 0 ? mark(right) : undecided(puzzle)));
        const grid = new LineGrid(puzzle, cells, neverStop);
        const outcome = grid.propagate();
        assert.equal(outcome, propagate(puzzle, cells, unitsOf(puzzle), neverStop));
        if (outcome === 'settled') assert.deepEqual([...grid.cells], cells);
        seen.add(outcome);
      }
      assert.equal(seen.size, 2);
    });
  }

  it('goes back to where it was', () => {
    const puzzle = scattered(seededRandom(1), 12, 9, 35, 2);
    const grid = new LineGrid(puzzle, puzzle.cells, neverStop);
    grid.propagate();
    const [before, length] = [[...grid.cells], grid.trail.length];
    for (const [cell, value] of puzzle.goal.entries()) grid.narrow(cell, only(value));
    assert.equal(grid.propagate(), 'settled');
    assert.notDeepEqual([...grid.cells], before);
    grid.undo(length);
    assert.deepEqual([...grid.cells], before);
  });
});
