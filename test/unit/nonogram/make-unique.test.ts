import assert from 'node:assert/strict';
import { combinations, range } from '../../../src/core/lists';
import { nonogramFromGoal } from '../../../src/core/nonogram/board';
import { makeUnique } from '../../../src/core/nonogram/fixes/make-unique';
import { solve } from '../../../src/core/nonogram/search/solve';
import { seededRandom } from '../../../src/core/random';
import { neverStop, stopAfter } from '../../../src/core/time-limit';
import { allSolutions, coloursOf, rowsOf } from './fixtures';

function changed({ width, goal, colours }, changes) {
  const values = [...goal];
  for (const { cell, value } of changes) values[cell] = value;
  return nonogramFromGoal(width, values, colours);
}

function fixed(picture) {
  const rows = picture.split(' ');
  const goal = Array.from(rows.join(''), (mark) => Number(mark === '#'));
  const puzzle = nonogramFromGoal(rows[0].length, goal);
  return rowsOf(puzzle, changed(puzzle, makeUnique(puzzle, goal, neverStop)).goal).join(' ');
}

function noise(width, height, percent, colours, seed) {
  const random = seededRandom(seed);
  const goal = range(width * height).map(() => (random(100) < percent ? 1 + random(colours) : 0));
  return nonogramFromGoal(width, goal, coloursOf(colours));
}

const keepsDrawing = ({ goal, colours }, changes) =>
  colours.every(
    (_, index) =>
      4 * changes.filter(({ cell }) => goal[cell] === index + 1).length <=
      goal.filter((value) => value === index + 1).length,
  );

function canBeFixedWith(puzzle, count) {
  const changes = puzzle.goal.flatMap((old, cell) =>
    [...new Set([0, ...puzzle.goal])].filter((value) => value !== old).map((value) => ({ cell, value })),
  );
  return [...combinations(changes, count)].some(
    (some) => keepsDrawing(puzzle, some) && solve(changed(puzzle, some), neverStop).status === 'unique',
  );
}

describe('making a picture unique', () => {
  it('changes nothing in a picture that is unique', () => {
    assert.equal(fixed('#### #..# .##.'), '#### #..# .##.');
    assert.equal(fixed('.. ..'), '.. ..');
  });

  it('adds ink beside ink, rather than erasing or making a stray dot', () => {
    assert.match(fixed('#. .#'), /^(## \.#|#\. ##)$/);
    const puzzle = nonogramFromGoal(
      7,
      range(49).map((cell) => Number(cell === 8 || cell === 40)),
    );
    const [{ cell, value }, ...others] = makeUnique(puzzle, puzzle.goal, neverStop);
    assert.deepEqual([value, others], [1, []]);
    assert.ok([1, 7].includes(Math.abs(cell - 8)) || [1, 7].includes(Math.abs(cell - 40)));
  });

  for (const colours of [1, 2]) {
    it(`needs no more changes than brute force, with ${colours} colours`, () => {
      const counts = range(60).map((seed) => {
        const puzzle = noise(5, 5, 20 + (seed % 3) * 10, colours, seed);
        const changes = makeUnique(puzzle, puzzle.goal, neverStop);
        assert.ok(keepsDrawing(puzzle, changes), `seed ${seed}`);
        if (seed < 20) assert.equal(allSolutions(changed(puzzle, changes)).length, 1, `seed ${seed}`);
        for (const fewer of range(changes.length)) assert.ok(!canBeFixedWith(puzzle, fewer), `seed ${seed}`);
        return changes.length;
      });
      assert.ok(counts.includes(1) && counts.includes(2));
    });
  }

  it('fixes large noisy pictures with a few changes', () => {
    for (const puzzle of [noise(30, 30, 55, 1, 2), noise(20, 20, 60, 3, 2)]) {
      const changes = makeUnique(puzzle, puzzle.goal, neverStop);
      assert.ok(changes.length <= 12 && keepsDrawing(puzzle, changes));
      assert.equal(solve(changed(puzzle, changes), neverStop).status, 'unique');
    }
  });

  it('gives a proved answer or none, whenever it is stopped', () => {
    const puzzle = noise(15, 15, 35, 1, 1);
    const lengths = [0, 100, 1000, 2000, 4000].map((calls) => {
      let count = 0;
      const changes = makeUnique(
        puzzle,
        puzzle.goal,
        stopAfter(calls, () => count++),
      );
      if (changes) assert.equal(solve(changed(puzzle, changes), neverStop).status, 'unique');
      return changes?.length;
    });
    assert.equal(lengths[0], undefined);
    assert.ok(lengths[4] <= 20);
  });
});
