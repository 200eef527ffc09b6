import assert from 'node:assert/strict';
import { first } from '../../../src/core/lists';
import { nonogram } from '../../../src/core/nonogram/kind';
import { rateNonogram } from '../../../src/core/nonogram/rating';
import { moveOf } from '../../../src/core/puzzle/step';
import { seededRandom } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { has } from '../../../src/core/value-set';
import { gridwise } from '../../fixtures/cli';
import { CUP, lines, puzzleOf, scattered } from './fixtures';

/** The hardest technique on the path of hints, each of which is held against the solution. */
function hardestStep(puzzle) {
  const { solution } = nonogram.solve(puzzle, neverStop);
  let rank = 0;
  for (let board = puzzle; !nonogram.isSolved(board);) {
    const step = first(nonogram.steps(board, { shouldStop: neverStop }));
    board = nonogram.apply(board, moveOf(step));
    assert.ok(
      solution.every((value, cell) => has(board.cells[cell], value)),
      step.text,
    );
    rank = Math.max(
      rank,
      nonogram.techniques.findIndex(({ id }) => id === step.technique),
    );
  }
  return nonogram.techniques[rank]?.id;
}

const EXAMPLES = [
  ['easy', 'overlap', 'rows / 5 / 1,1 / 1 / 1,2 / 1,2 / 3 / columns / 0 / 1,2 / 2 / 1,2 / 1,4 / 2,1,1'],
  ['medium', 'line-logic', 'rows / 2,1 / 1,2 / 1,1 / 2,3 / 1,1 / 2,1 / columns / 4,1 / 1,1,1 / 1 / 1,2 / 2,1 / 3'],
  ['hard', 'contradiction', 'rows / 1,1 / 1,2 / 1 / 1,3 / 1 / 2 / columns / 2 / 1 / 2,1 / 1,1,1 / 2,1 / 1'],
  [
    'expert',
    'long-contradiction',
    'rows / 2,2 / 1,1 / 2 / 2 / 1,1 / 1 / 2 / columns / 1 / 2 / 1 / 1,1,1 / 3 / 3 / 1,1',
  ],
  [
    'extreme',
    'search',
    'rows / 3 / 1 / 3,1 / 1 / 3,1 / 1 / 3,1 / 1 / 3,1 / 1 / 1 / columns / 1 / 1 / 1,3 / 1 / 1,3 / 1 / 1,3 / 1 / 1,3 / 1 / 3',
    'counting',
  ],
];

describe("a nonogram's rating", () => {
  for (const [level, hardest, clues, hinted = hardest] of EXAMPLES) {
    it(`is ${level} where the hints need ${hinted}`, () => {
      const puzzle = puzzleOf(lines(clues));
      assert.equal(nonogram.solve(puzzle, neverStop).status, 'unique');
      const rating = rateNonogram(puzzle, neverStop);
      assert.deepEqual([rating.level, rating.hardest], [level, hardest]);
      assert.equal(hardestStep(puzzle), hinted);
    });
  }

  it('names no technique that an extreme puzzle may not need, and keeps the id in JSON', () => {
    const input = nonogram.print(puzzleOf(lines(EXAMPLES.at(-1)[2])));
    assert.deepEqual(gridwise(['rate', '-'], { input }).lines, [
      'Extreme. The hardest step: Beyond a single assumption.',
    ]);
    assert.equal(gridwise(['rate', '--json', '-'], { input }).lines[0].hardest, 'search');
  });

  it('is that of the clues, whatever the board shows', () => {
    const played = puzzleOf(CUP + lines('board / -### / #--# / ....'));
    assert.deepEqual(rateNonogram(played, neverStop), rateNonogram(puzzleOf(CUP), neverStop));
  });

  it('is missing once stopped, and for clues that contradict each other', () => {
    assert.equal(
      rateNonogram(puzzleOf(CUP), () => true),
      undefined,
    );
    assert.equal(rateNonogram(puzzleOf(lines('rows / 2 / 0 / columns / 2 / 0')), neverStop), undefined);
  });

  for (const colours of [1, 2]) {
    it(`names the hardest step on the path of hints, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      const seen = new Set();
      for (let round = 0; round < 60; round++) {
        const puzzle = scattered(random, 7, 7, 45, colours);
        if (nonogram.solve(puzzle, neverStop).status !== 'unique') continue;
        const { hardest } = rateNonogram(puzzle, neverStop);
        assert.equal(hardest, hardestStep(puzzle));
        seen.add(hardest);
      }
      assert.ok(seen.size > 2);
    });
  }
});
