import assert from 'node:assert/strict';
import { first, range } from '../../../src/core/lists';
import { DIFFICULTIES } from '../../../src/core/puzzle/generator';
import { seededRandom } from '../../../src/core/random';
import { given, givensOnly, sudokuOf } from '../../../src/core/sudoku/board';
import { generateSudoku } from '../../../src/core/sudoku/generator';
import { randomSolution } from '../../../src/core/sudoku/generator/givens';
import { whyImpossible } from '../../../src/core/sudoku/generator/request';
import { geometryOf, usualBox } from '../../../src/core/sudoku/geometry';
import { sudoku } from '../../../src/core/sudoku/kind';
import { rateSudoku } from '../../../src/core/sudoku/rating/rate';
import { TECHNIQUES } from '../../../src/core/sudoku/techniques';
import { neverStop } from '../../../src/core/time-limit';
import { anySudoku } from './any-puzzle';
import { BOXES } from './boards';
import { pathOf } from './techniques/positions';

/** Stops after this many questions, which bounds the work without a clock. */
const after = (questions) => () => questions-- <= 0;

const generate = ({ size = 9, ...request }, seed = 1, shouldStop = neverStop) =>
  generateSudoku({ box: usualBox(size), ...request }, seededRandom(seed), shouldStop);

const hintOn = (board) => first(sudoku.steps(board, { shouldStop: neverStop, unique: true }));

function assertProper(puzzle) {
  assert.equal(sudoku.solve(puzzle, neverStop).status, 'unique');
  assert.deepEqual(puzzle, givensOnly(puzzle));
  const pattern = puzzle.cells.map((cell) => cell.given);
  assert.deepEqual(pattern, pattern.toReversed());
}

describe('a new Sudoku', () => {
  for (const box of BOXES) {
    it(`is unique and symmetric with ${box.rows}×${box.columns} boxes, even when time runs out`, () => {
      assertProper(anySudoku(box, seededRandom(1), neverStop));
      assertProper(anySudoku(box, seededRandom(1), after(3)));
    });
  }

  const offered = { 4: 1, 6: 4, 8: 5, 9: 5, 12: 5, 16: 3, 25: 2 };
  for (const [size, count] of Object.entries(offered)) {
    for (const level of DIFFICULTIES.slice(0, count)) {
      it(`is ${level} at ${size}×${size} when asked to be`, () => {
        const { status, puzzle, position, rating } = generate({ size: Number(size), level });
        assert.deepEqual([status, puzzle.width, rating.level], ['made', Number(size), level]);
        assert.deepEqual(rating, rateSudoku(puzzle, neverStop));
        assert.deepEqual(position, puzzle);
        assertProper(puzzle);
      });
    }
  }

  it('has givens to spare when it is easy', () => {
    for (const seed of range(10)) {
      const givens = generate({ level: 'easy' }, seed).puzzle.cells.filter((cell) => cell.given).length;
      assert.ok(givens >= 36 && givens <= 44, `${givens} givens`);
    }
  });

  it('follows from its seed', () => {
    const [one, again, other] = [7, 7, 8].map((seed) => generate({ level: 'hard' }, seed));
    assert.deepEqual(again, one);
    assert.notDeepEqual(other.puzzle, one.puzzle);
  });

  for (const request of [{ level: 'easy' }, { level: 'expert' }, { technique: 'xy-wing' }]) {
    it(`is the same or missing, whenever time runs out: ${Object.values(request)}`, () => {
      let questions = 0;
      const whole = generate(request, 3, () => ++questions < 0);
      for (const tenth of range(10)) {
        assert.deepEqual(generate(request, 3, after(Math.floor((questions * tenth) / 10))), { status: 'out-of-time' });
      }
      assert.deepEqual(generate(request, 3, after(questions - 1)), { status: 'out-of-time' });
      assert.deepEqual(generate(request, 3, after(questions)), whole);
    });
  }
});

describe('a Sudoku for practice', () => {
  const singles = ['full-house', 'hidden-single', 'naked-single'];
  for (const technique of [
    ...singles,
    'pointing',
    'hidden-pair',
    'x-wing',
    'unique-rectangle-1',
    'w-wing',
    'sue-de-coq',
    'aic',
  ]) {
    it(`opens where the hints first come to ${technique}`, () => {
      const { puzzle, position } = generate({ technique });
      assertProper(puzzle);
      assert.deepEqual(givensOnly(position), puzzle);
      const { board, step } = [...pathOf(puzzle)].find(({ step }) => step.technique === technique);
      assert.deepEqual(hintOn(position), step);
      assert.deepEqual(sudoku.openCells(position), sudoku.openCells(board));
    });
  }

  it('can be asked for with every classic technique that turns up', () => {
    const refused = TECHNIQUES.map(({ id }) => id).filter((technique) =>
      whyImpossible({ box: usualBox(9), technique }),
    );
    assert.deepEqual(refused, ['nested-forcing-chain']);
    assert.match(whyImpossible({ box: usualBox(9), technique: 'cage-combinations' }), /only for variants/);
  });

  it('has its candidates written, unless the technique needs none', () => {
    const written = (technique) => {
      const { position } = generate({ technique });
      return [...new Set(sudoku.openCells(position).map((cell) => position.cells[cell].candidates !== undefined))];
    };
    assert.deepEqual([written('hidden-single'), written('naked-pair')], [[false], [true]]);
  });

  it('needs nothing harder than a common technique', () => {
    const rank = (id) => TECHNIQUES.findIndex((technique) => technique.id === id);
    for (const technique of ['hidden-single', 'pointing', 'xy-wing']) {
      const path = [...pathOf(generate({ technique }).puzzle)];
      assert.equal(Math.max(...path.map(({ step }) => rank(step.technique))), rank(technique));
    }
  });

  it('can be of a level and a size as well', () => {
    const { position, rating } = generate({ size: 8, level: 'expert', technique: 'pointing' });
    assert.deepEqual([position.width, rating.level, hintOn(position).technique], [8, 'expert', 'pointing']);
  });
});

describe('a request that cannot be met', () => {
  const reasonFor = (request) => generate(request, 1, () => assert.fail('It searched.')).reason;

  it('is refused at once, with the reason and a way out', () => {
    assert.deepEqual(
      [
        { size: 4, level: 'expert' },
        { size: 4, technique: 'x-wing' },
        { size: 6, technique: 'jellyfish' },
        { size: 6, technique: 'finned-jellyfish' },
        { size: 6, technique: 'sashimi-jellyfish' },
        { technique: 'nested-forcing-chain' },
        { level: 'easy', technique: 'naked-single' },
        { level: 'medium', technique: 'x-wing' },
        { technique: 'guess' },
      ].map(reasonFor),
      [
        'There is no expert 4×4 Sudoku: every symmetric one is easy. Choose a larger size.',
        'No 4×4 Sudoku needs the technique "X-Wing": something easier always works. Choose a larger size.',
        'No 6×6 Sudoku needs the technique "Jellyfish": something easier always works. Choose a larger size.',
        'No 6×6 Sudoku needs the technique "Finned Jellyfish": something easier always works. Choose a larger size.',
        'No 6×6 Sudoku needs the technique "Sashimi Jellyfish": something easier always works. Choose a larger size.',
        'Gridwise cannot make a Sudoku of this size that needs the technique "Nested forcing chain": it is too rare. Choose an easier one.',
        'No easy Sudoku needs the technique "Naked single". Choose at least the level medium.',
        'No medium Sudoku needs the technique "X-Wing". Choose at least the level hard.',
        'Sudoku has no technique "guess".',
      ],
    );
  });

  it('is right about 4×4: every symmetric puzzle is easy', () => {
    const box = usualBox(4);
    const random = seededRandom(1);
    const relabelled = (grid) => grid.map((digit) => grid.indexOf(digit) + 1).join('');
    const solutions = new Set(range(500).map(() => relabelled(randomSolution(geometryOf({ box }), random))));
    // There are 288 grids, and 24 ways to label each.
    assert.equal(solutions.size, 12);

    const levels = new Set();
    for (const solution of solutions) {
      for (const pairs of range(256)) {
        const cells = [...solution].map((digit, cell) => given((pairs >> Math.min(cell, 15 - cell)) & 1 ? +digit : 0));
        const puzzle = sudokuOf(box, cells);
        if (sudoku.solve(puzzle, neverStop).status === 'unique') levels.add(rateSudoku(puzzle, neverStop).level);
      }
    }
    assert.deepEqual([...levels], ['easy']);
  });
});
