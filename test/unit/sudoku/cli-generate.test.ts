import assert from 'node:assert/strict';
import { gridwise } from '../../fixtures/cli';
import { MONDAY, withCell } from '../../fixtures/sudokus';

const generate = (options) => gridwise(['generate', 'sudoku', ...options.split(' ')]);
const piped = (input, ...args) => gridwise([...args, '-'], { input });
const withPattern = (input, ...args) =>
  gridwise(['generate', 'sudoku', '--json', '--pattern', '-', ...args], { input });
const marksOf = (puzzle) => puzzle.replace(/[^\d.]/g, '').replace(/\d/g, 'x');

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

  it('gives each puzzle a title, with its seed for a number', () => {
    assert.equal(generate('--level hard --seed 3').lines[1], 'title: Hard Sudoku 3');
    assert.equal(generate('--level hard --seed 3 --json').lines[0].title, 'Hard Sudoku 3');
  });

  it('takes a symmetry by its name, or by that of another program', () => {
    const [ours, theirs] = ['left-right', 'Mirror'].map(
      (name) => generate(`--symmetry ${name} --seed 1 --json`).lines[0],
    );
    assert.equal(ours.puzzle, theirs.puzzle);
    assert.ok(
      marksOf(ours.puzzle)
        .match(/.{9}/g)
        .every((row) => row === [...row].reverse().join('')),
    );
    const { status, lines } = generate('--symmetry spiral --json');
    assert.equal(status, 2);
    assert.match(lines[0].error, /^There is no symmetry "spiral"\. Choose none, rotate180, /);
  });

  it('takes a pattern of marks, or the givens of a puzzle and not its entries', () => {
    for (const input of [marksOf(MONDAY), MONDAY, MONDAY.replaceAll('.', 'x'), withCell(MONDAY, 1, 1, '+6')]) {
      const { status, lines } = withPattern(input, '--level', 'medium');
      assert.deepEqual([status, marksOf(lines[0].puzzle), lines[0].level], [0, marksOf(MONDAY), 'medium']);
    }
  });

  it('says what is wrong with a pattern', () => {
    const marks = marksOf(MONDAY);
    for (const [{ status, lines }, expected, error] of [
      [withPattern('x.\n.x\n..x'), 2, /^Row 3 has 3 cells/],
      [withPattern(`${MONDAY}\n${MONDAY}\n`), 2, /several puzzles/],
      [withPattern(marks, '--size', '6'), 2, /^The pattern is 9×9, but --size is 6×6/],
      [withPattern(marks, '--symmetry', 'full'), 2, /^The pattern does not have the symmetry full: it lacks r/],
      [generate('--pattern absent.txt --json'), 2, /no such file/],
      [gridwise(['generate', 'nonogram', '--json', '--symmetry', 'none']), 2, /^A nonogram takes no --symmetry/],
      [withPattern('x'.repeat(63) + '.'.repeat(18), '--count', '3'), 1, /^Rows 8 and 9 are empty/],
    ]) {
      assert.deepEqual([status, lines.length], [expected, 1], error.source);
      assert.match(lines[0].error, error);
    }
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
    assert.deepEqual(piped(puzzle, 'rate').lines, ['Easy, rated 1.0. The hardest step: Full house.']);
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

describe('gridwise generate --variant', () => {
  it('names the variant, and makes the same puzzle in a run as alone', () => {
    const [, second] = generate('--variant Killer --size 6 --level easy --seed 6 --count 2 --json').lines;
    assert.deepEqual([second.variant, second.title, second.rating], ['killer', 'Easy Killer Sudoku 7', undefined]);
    assert.equal(generate('--variant killer --size 6 --level easy --seed 7 --json').lines[0].puzzle, second.puzzle);
  });

  it('prints a collection, whose levels rate confirms', () => {
    const { lines } = generate('--variant kropki --size 6 --level medium --count 3 --seed 1');
    const levels = piped(lines.join('\n'), 'rate', '--json').lines.map(({ level }) => level);
    assert.deepEqual(levels, ['medium', 'medium', 'medium']);
  });

  for (const [args, expected, cause] of [
    ['sudoku --variant anti-knight --size 6 --level extreme', 1, /choose easy or medium/],
    ['sudoku --variant thermo --size 12', 2, /Choose 6×6 or 9×9/],
    ['nonogram --variant killer', 2, /takes no --variant/],
  ]) {
    it(`refuses ${args}`, () => {
      const { status, lines, stderr } = gridwise(['generate', ...args.split(' ')]);
      assert.deepEqual([status, lines], [expected, []]);
      assert.match(stderr, cause);
    });
  }
});
