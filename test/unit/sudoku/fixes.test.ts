import fc from 'fast-check';
import assert from 'node:assert/strict';
import { withDetails } from '../../../src/core/puzzle/analysis';
import { applyOffer } from '../../../src/core/puzzle/report';
import { seededRandom } from '../../../src/core/random';
import { EMPTY, emptySudoku, given } from '../../../src/core/sudoku/board';
import { missingGivens, redundantGivens } from '../../../src/core/sudoku/setting/needed';
import { randomSolution } from '../../../src/core/sudoku/generator/givens';
import { geometryOf } from '../../../src/core/sudoku/geometry';
import { sudoku } from '../../../src/core/sudoku/kind';
import { neverStop } from '../../../src/core/time-limit';
import { MONDAY, MONDAY_SOLUTION } from '../../fixtures/sudokus';
import { act, boardOf } from './boards';

const TWO_WAYS = '3412 1234 .1.3 .3.1';
const BOX = { rows: 2, columns: 3 };

const statusOf = (puzzle) => sudoku.solve(puzzle, neverStop).status;
const givensOf = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell].given);
const withCell = (puzzle, cell, digit) => ({ ...puzzle, cells: puzzle.cells.with(cell, given(digit)) });

function fixed(puzzle, id) {
  const { report, after } = act(puzzle, 'fix', id);
  assert.equal(after, puzzle, 'a remedy is only proposed');
  return { report, after: applyOffer(report)?.moves.reduce(sudoku.apply, puzzle) };
}

/** Every solution, by trying every digit in every cell. */
function solutionsOf(puzzle, digits = puzzle.cells.map(({ digit }) => digit)) {
  const { peers, digits: all } = geometryOf(puzzle);
  const cell = digits.indexOf(0);
  if (cell < 0) return [digits];
  const fitting = all.filter((digit) => peers[cell].every((peer) => digits[peer] !== digit));
  return fitting.flatMap((digit) => solutionsOf(puzzle, digits.with(cell, digit)));
}

const partlyGiven = fc.nat().map((seed) => {
  const random = seededRandom(seed);
  const solution = randomSolution(geometryOf({ box: BOX }), random);
  return { ...emptySudoku(BOX), cells: solution.map((digit) => (random(5) < 2 ? given(digit) : EMPTY)) };
});
const ambiguous = partlyGiven.filter((puzzle) => statusOf(puzzle) === 'multiple');
const forAll = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 6, numRuns: 25 });

describe('the cells of a Sudoku that can differ', () => {
  it('are those that enumeration finds', () => {
    forAll(ambiguous, (puzzle) => {
      const [first, ...others] = solutionsOf(puzzle);
      const cells = [...first.keys()].filter((cell) => others.some((other) => other[cell] !== first[cell]));
      const { ambiguity } = withDetails(sudoku, puzzle, sudoku.solve(puzzle, neverStop), neverStop);
      assert.deepEqual(ambiguity, { cells, complete: true });
    });
  });

  it('are not called complete when time runs out', () => {
    const puzzle = emptySudoku(BOX);
    const { ambiguity } = withDetails(sudoku, puzzle, sudoku.solve(puzzle, neverStop), () => true);
    assert.equal(ambiguity.complete, false);
    assert.ok(ambiguity.cells.length >= 4);
  });
});

describe('Make Unique on a Sudoku', () => {
  it("adds one given, from the solution that the player's entries lead to", () => {
    for (const digit of [2, 4]) {
      const { report, after } = fixed(boardOf(TWO_WAYS.replace('.3.1', `+${digit}3.1`)), 'makeUnique');
      assert.match(report.fix.effect, /^add [24] at r[34]c[13]$/);
      assert.equal(sudoku.solve(after, neverStop).solution[12], digit);
      assert.equal(statusOf(after), 'unique');
    }
  });

  it('keeps the solution that is filled in, even where one given would do for another', () => {
    forAll(ambiguous, (puzzle) => {
      const solution = solutionsOf(puzzle).at(-1);
      const played = solution.reduce(
        (board, digit, cell) => sudoku.apply(board, { type: 'enter', cell, digit }),
        puzzle,
      );
      assert.deepEqual(sudoku.solve(fixed(played, 'makeUnique').after, neverStop).solution, solution);
    });
  });

  it('adds one given wherever one is enough, and never a spare one', () => {
    forAll(ambiguous, (puzzle) => {
      const { after } = fixed(puzzle, 'makeUnique');
      const added = givensOf(after).filter((cell) => !puzzle.cells[cell].given);
      const solutions = solutionsOf(puzzle);
      const isAlone = (digit, cell) => solutions.filter((other) => other[cell] === digit).length === 1;
      assert.equal(solutionsOf(after).length, 1);
      assert.equal(
        added.length === 1,
        solutions.some((solution) => solution.some(isAlone)),
      );
      for (const cell of added) assert.equal(statusOf(withCell(after, cell, 0)), 'multiple');
    });
  });

  it('finishes a grid that has hardly been begun', () => {
    const { after } = fixed(withCell(emptySudoku({ rows: 3, columns: 3 }), 0, 5), 'makeUnique');
    assert.equal(statusOf(after), 'unique');
    assert.ok(givensOf(after).length < 32);
  });

  it('proposes nothing that it had no time to verify', () => {
    const puzzle = boardOf(TWO_WAYS);
    assert.equal(
      missingGivens(puzzle, sudoku.solve(puzzle, neverStop).solution, () => true),
      undefined,
    );
  });

  it('says so when there is one solution already, or none', () => {
    assert.equal(fixed(boardOf(MONDAY), 'makeUnique').report.text, 'The givens have exactly one solution.');
    assert.equal(fixed(boardOf('11.. .... .... ....'), 'makeUnique').report.text, 'The givens have no solution.');
  });
});

describe('Remove Redundant Clues', () => {
  it('keeps a symmetric pattern at first, and ends with a puzzle that needs every given', () => {
    let { report, after: puzzle } = fixed(boardOf(MONDAY_SOLUTION), 'removeSpareGivens');
    assert.match(report.text, /stays symmetric/);
    assert.ok(givensOf(puzzle).every((cell) => puzzle.cells[80 - cell].given));
    puzzle = fixed(puzzle, 'removeSpareGivens').after ?? puzzle;
    ({ report } = fixed(puzzle, 'removeSpareGivens'));
    assert.equal(report.heading, 'Every given is needed');
    assert.equal(sudoku.solve(puzzle, neverStop).solution.join(''), MONDAY_SOLUTION);
    assert.equal(statusOf(puzzle), 'unique');
    for (const cell of givensOf(puzzle)) assert.equal(statusOf(withCell(puzzle, cell, 0)), 'multiple');
  });

  it('spends a bounded effort on a full 25×25, and what it leaves is proved unique', () => {
    const empty = emptySudoku({ rows: 5, columns: 5 });
    const full = { ...empty, cells: randomSolution(geometryOf(empty), seededRandom(1)).map((digit) => given(digit)) };
    let asked = 0;
    const { cells } = redundantGivens(full, () => ++asked > 15_000);
    assert.ok(asked <= 15_000 && cells.length > 300, `${cells.length} redundant after ${asked} questions`);
    assert.equal(statusOf(cells.reduce((puzzle, cell) => withCell(puzzle, cell, 0), full)), 'unique');
  });

  it('leaves a puzzle with several solutions alone', () => {
    assert.equal(fixed(boardOf(TWO_WAYS), 'removeSpareGivens').after, undefined);
  });
});

describe("a setter's solution path", () => {
  it('starts from the givens, whatever a play-test has left on the board', () => {
    const fresh = boardOf(MONDAY);
    const expected = act(fresh, 'path').report;
    const solved = act(fresh, 'solve').after;
    const cell = fresh.cells.findIndex(({ digit }) => digit === 0);
    const wrong = { ...fresh, cells: fresh.cells.with(cell, { ...EMPTY, digit: (solved.cells[cell].digit % 9) + 1 }) };
    for (const played of [solved, wrong]) {
      const { report } = act(played, 'wholePath');
      assert.deepEqual(report.list.steps, expected.list.steps);
      assert.equal(
        JSON.stringify(applyOffer(report, 2).moves.reduce(sudoku.apply, played)),
        JSON.stringify(applyOffer(expected, 2).moves.reduce(sudoku.apply, fresh)),
      );
    }
  });
});
