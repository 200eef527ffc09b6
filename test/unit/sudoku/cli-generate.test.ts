import assert from 'node:assert/strict';
import { gridwise } from '../../fixtures/cli';
import { MONDAY, withCell } from '../../fixtures/sudokus';

const generate = (options) => gridwise(['generate', 'sudoku', ...options.split(' ')]);
const piped = (input, ...args) => gridwise([...args, '-'], { input });

describe('gridwise generate', () => {
  it('makes a puzzle of the size and level, as rate confirms', () => {
    const { status, lines } = generate('--size 8 --level hard --seed 4 --json');
    const [{ puzzle, seed, level, rating }] = lines;
    assert.deepEqual([status, lines.length, seed, level], [0, 1, 4, 'hard']);
    assert.equal(piped(puzzle, 'solve', '--json').lines[0].solution.length, 8);
    const [rated] = piped(puzzle, 'rate', '--json').lines;
    assert.deepEqual([rated.level, rated.rating], [level, rating]);
  });

  it('tells the seed of each puzzle, which makes it again', () => {
    const { lines } = generate('--level easy --count 2 --json');
    assert.notEqual(lines[0].puzzle, lines[1].puzzle);
    assert.equal(generate(`--level easy --seed ${lines[1].seed} --json`).lines[0].puzzle, lines[1].puzzle);
  });

  for (const size of [4, 9, 16]) {
    it(`prints ${size}×${size} puzzles for people as a collection`, () => {
      const { lines } = generate(`--size ${size} --count 4 --seed 1`);
      const solved = piped(lines.join('\n'), 'solve', '--json').lines;
      assert.deepEqual(
        solved.map(({ status, solution }) => [status, solution.length]),
        Array(4).fill(['unique', size]),
      );
    });
  }

  it('gives the position at which a technique is the hint', () => {
    const [{ position }] = generate('--technique x-wing --seed 1 --json').lines;
    assert.equal(piped(position, 'hint', '--json').lines[0].steps[0].technique, 'x-wing');
  });

  it('says once that a request cannot be met', () => {
    const { status, lines, stderr } = generate('--size 4 --level expert --count 3');
    assert.deepEqual([status, lines], [1, []]);
    assert.match(stderr, /^gridwise: There is no expert 4×4 Sudoku.*\n$/);
  });

  it('says when time runs out', () => {
    const { status, lines, stderr } = generate('--size 25 --level extreme --seed 1 --timeout 0.000001 --json');
    assert.deepEqual([status, lines[0].seed, lines[0].puzzle], [1, 1, undefined]);
    assert.match(stderr, /Time ran out/);
  });

  it('refuses a size that there is not', () => {
    const refusals = [generate('--size 9x6'), generate('--size 7')];
    assert.deepEqual(
      refusals.map(({ status, lines, stderr }) => [status, lines, /size (9×6|7) is not/.test(stderr)]),
      Array(2).fill([2, [], true]),
    );
  });
});

describe('gridwise rate', () => {
  it('names the level, the rating and the hardest step', () => {
    const puzzle = '.234341221434321';
    assert.deepEqual(piped(puzzle, 'rate').lines, ['Easy, rated 1.0. The hardest step: full-house.']);
    const { status, lines } = piped(puzzle, 'rate', '--json');
    assert.deepEqual([status, lines[0].level, lines[0].rating, lines[0].hardest], [0, 'easy', 1, 'full-house']);
  });

  it('has no rating for a puzzle without exactly one solution', () => {
    const several = piped('34121234.1.3.3.1', 'rate');
    assert.deepEqual([several.status, several.lines], [0, ['A puzzle with more than one solution has no rating.']]);
    const none = piped(withCell(MONDAY, 1, 1, '5'), 'rate', '--json');
    assert.deepEqual([none.status, none.lines[0].status, none.lines[0].level], [1, 'none', undefined]);
  });

  it('says when time runs out', () => {
    const { status, lines } = piped(MONDAY, 'rate', '--timeout', '0.000001');
    assert.deepEqual([status, lines], [1, ['Time ran out before the puzzle was rated.']]);
  });
});
