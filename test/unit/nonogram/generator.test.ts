import assert from 'node:assert/strict';
import { first, range } from '../../../src/core/lists';
import { lineOf, meetsClues } from '../../../src/core/nonogram/board';
import { generateNonogram } from '../../../src/core/nonogram/generator';
import { nonogram } from '../../../src/core/nonogram/kind';
import { parseSize } from '../../../src/core/puzzle/grid';
import { seededRandom } from '../../../src/core/random';
import { neverStop, stopAfter } from '../../../src/core/time-limit';
import { gridwise } from '../../fixtures/cli';
import { puzzleOf } from './fixtures';

const generate = (size, request = {}, seed = 1, shouldStop = neverStop) =>
  generateNonogram({ ...parseSize(size), ...request }, seededRandom(seed), shouldStop);

/** Reads the puzzle back from its text, and solves it without its goal. */
function assertFair({ puzzle }, size, levels) {
  const { goal, ...clues } = puzzleOf(nonogram.print(puzzle));
  assert.deepEqual({ width: clues.width, height: clues.height }, parseSize(size));
  assert.ok(meetsClues(clues, goal));
  assert.deepEqual(nonogram.solve(clues, neverStop), { status: 'unique', solution: goal });
  assert.ok(levels.includes(nonogram.rate(clues, neverStop).level));
}

describe('a random nonogram', () => {
  it('is finished by line logic, at any size', () => {
    for (const size of ['5', '6x9', '15', '20x15', '5x40', '60']) assertFair(generate(size), size, ['easy', 'medium']);
  });

  for (const [level, sizes] of Object.entries({
    easy: ['5', '25'],
    medium: ['15'],
    hard: ['5', '25'],
    expert: ['10', '40'],
    extreme: ['11', '22'],
  })) {
    it(`can be ${level}`, () => sizes.forEach((size) => assertFair(generate(size, { level }), size, [level])));
  }

  it('follows from its seed, however soon it may be stopped', () => {
    const whole = generate('12', { level: 'hard' });
    assert.notDeepEqual(generate('12', { level: 'hard' }, 2).puzzle.goal, whole.puzzle.goal);
    const results = [0, 3, 10, 30, 100, 1e6].map((calls) => {
      let count = 0;
      return generate(
        '12',
        { level: 'hard' },
        1,
        stopAfter(calls, () => count++),
      );
    });
    assert.deepEqual([results[0].status, results.at(-1).status], ['out-of-time', 'made']);
    for (const result of results) if (result.status === 'made') assert.deepEqual(result, whole);
  });

  it('has shapes rather than noise, and is often symmetric', () => {
    const puzzles = range(12).map((seed) => generate('20', {}, seed).puzzle);
    // A line of 20 cells of noise has five blocks.
    for (const { rows } of puzzles) assert.ok(rows.flat().length < 3.5 * rows.length);
    const isMirrored = (puzzle) =>
      range(20)
        .map((row) => lineOf(puzzle, row, puzzle.goal))
        .every((line) => String(line) === String(line.toReversed()));
    assert.ok(puzzles.filter(isMirrored).length >= 4);
  });

  it('comes with the board on which a technique is the hint', () => {
    for (const [technique, level] of [
      ['empty-line', 'easy'],
      ['joining', 'easy'],
      ['line-logic', 'medium'],
      ['contradiction', 'hard'],
    ]) {
      const { position, rating } = generate('15', { technique });
      assert.deepEqual(
        [first(nonogram.steps(position, { shouldStop: neverStop })).technique, rating.level],
        [technique, level],
      );
    }
  });

  it('says why a request cannot be met', () => {
    assert.match(generate('4').reason, /4×4 is not supported.* from 5 to 200/);
    assert.match(generate('15', { technique: 'x-wing' }).reason, /no technique "x-wing"/);
    assert.match(generate('15', { technique: 'contradiction', level: 'easy' }).reason, /at least the level hard/);
  });
});

describe('gridwise generate nonogram', () => {
  const generate = (options) => gridwise(['generate', 'nonogram', ...options.split(' ')]);

  it('prints a collection of the size and level, as rate confirms', () => {
    const { status, lines } = generate('--size 12x8 --level hard --count 2 --seed 7');
    assert.deepEqual(
      [status, ...lines.slice(0, 4)],
      [0, '# Seed 7: hard', 'title "Hard Nonogram 7"', 'width 12', 'height 8'],
    );
    const rated = gridwise(['rate', '--json', '-'], { input: lines.join('\n') }).lines;
    assert.deepEqual(
      rated.map(({ level }) => level),
      ['hard', 'hard'],
    );
  });

  it('tells the seed of each puzzle, which makes it again', () => {
    const [, { puzzle, seed }] = generate('--count 2 --json').lines;
    assert.equal(puzzle, nonogram.print(generateNonogram(parseSize('15'), seededRandom(seed), neverStop).puzzle));
  });

  it('follows the last seed with the first', () => {
    const { lines } = generate('--size 5 --seed 4294967295 --count 2 --json');
    assert.deepEqual(
      lines.map(({ seed }) => seed),
      [4294967295, 0],
    );
  });

  it('refuses a wrong size, and says when a level is rare at a size', () => {
    for (const [options, status, message] of [
      ['--size 201x10', 2, /201×10 is not supported/],
      ['--size 10:10', 2, /such as 20x15/],
      ['--size 6 --level extreme --timeout 0.01', 1, /Time ran out.*smaller than \d+×\d+ is seldom extreme/],
    ]) {
      const result = generate(options);
      assert.deepEqual([result.status, result.lines], [status, []]);
      assert.match(result.stderr, message);
    }
  });
});
