import assert from 'node:assert/strict';
import { first, range } from '../../../../src/core/lists';
import { candidatesMarked, cellsMarked, shapesOf } from '../../../../src/core/puzzle/shapes';
import { emptySudoku } from '../../../../src/core/sudoku/board';
import { usualBox } from '../../../../src/core/sudoku/geometry';
import { sudokuSteps, TECHNIQUES } from '../../../../src/core/sudoku/techniques';
import { neverStop } from '../../../../src/core/time-limit';
import { setOf } from '../../../../src/core/value-set';
import { proofOf } from '../../../fixtures/proofs';
import { checkChain } from './chain-checker';
import { readDiagram } from './diagram';
import { checkForcing } from './forcing-checker';
import { isForcing, pathOf, puzzleOf, randomPuzzle, stepsOf } from './positions';

const boardOf = (diagram) => readDiagram(diagram).board;

/** The first board, among generated puzzles, whose hint is of the wanted kind. */
function boardWhere(isWanted) {
  for (let seed = 0; ; seed++) {
    for (const { board, step } of pathOf(randomPuzzle(usualBox(9), seed))) if (isWanted(step)) return board;
  }
}

const XY_CHAIN = boardOf(`
  [12] . . | . [23] .    | . . .
  .    . . | . .    .    | . . .
  .    . . | . .    [34] | . . .
  .    . . | . .    .    | . . .
  .    . . | . .    [14] | . . .`);

const DEAD_END = boardOf(`
  [12] . . | . [13] . | . . .
  .    . . | . .    . | . . .
  .    . . | . .    . | . . .
  [14] . . | . [34] . | . . .`);

describe('The steps of a Sudoku', () => {
  it('come easiest first, each once, and without forcing chains while there is anything else', () => {
    const steps = stepsOf(randomPuzzle(usualBox(9), 1));
    const ranks = steps.map((step) => TECHNIQUES.findIndex(({ id }) => id === step.technique));
    assert.ok(new Set(ranks).size > 5);
    assert.deepEqual(
      ranks,
      ranks.toSorted((a, b) => a - b),
    );
    assert.equal(new Set(steps.map(({ technique, effect }) => technique + effect)).size, steps.length);
    assert.deepEqual(steps.filter(isForcing), []);
  });

  it('list a chain only when it shows something new, unless its technique is asked for', () => {
    const board = boardWhere(({ technique }) => technique === 'xy-chain');
    const shown = new Set();
    const steps = stepsOf(board);
    for (const { place, eliminate } of steps) {
      const before = shown.size;
      for (const { cell, value } of place) shown.add(`${cell}=${value}`);
      for (const { cell, value } of eliminate) shown.add(`${cell}≠${value}`);
      assert.ok(shown.size > before);
    }
    assert.ok(stepsOf(board, 'aic').length > steps.filter(({ technique }) => technique === 'aic').length);
  });

  it('give the shortest chain first', () => {
    const board = boardWhere(({ technique }) => technique === 'xy-chain');
    const plain = stepsOf(board, 'aic').filter(({ name }) => !name.startsWith('Grouped'));
    const lengths = plain.map(({ shapes }) => shapesOf(shapes, 'arrow', 'strong').length);
    assert.ok(new Set(lengths).size > 1);
    assert.deepEqual(
      lengths,
      lengths.toSorted((a, b) => a - b),
    );
  });

  it('fall back on forcing chains', () => {
    const puzzle = puzzleOf(
      '8..3...2. ........7 ...86.... .....1..8 795..3..4 ....5..7. 1.....9.. .62.4..1. ..8....3.',
    );
    const steps = stepsOf([...pathOf(puzzle)].find(({ step }) => isForcing(step)).board);
    assert.ok(steps.length > 0 && steps.every(isForcing));
  });

  it('argue from uniqueness only when told that they may', () => {
    const board = boardOf(`
      [12] . . | [12]  . . | . . .
      [12] . . | [123] . . | . . .`);
    const effects = (unique) =>
      [...sudokuSteps(board, { shouldStop: neverStop, unique, technique: 'unique-rectangle-1' })].map(
        ({ effect }) => effect,
      );
    assert.deepEqual(effects(true), ['remove 1 and 2 from r2c4']);
    assert.deepEqual([effects(false), effects(undefined)], [[], []]);
  });

  it('see no avoidable rectangle where a corner is a given', () => {
    const board = boardOf(`
      1  . . | +2   . . | . . .
      +2 . . | [13] . . | . . .`);
    assert.deepEqual(stepsOf(board, 'avoidable-rectangle'), []);
  });

  it('are none for a technique that does not exist', () => {
    assert.deepEqual(stepsOf(XY_CHAIN, 'guessing'), []);
  });

  it('end soon after they are told to, wherever they are on a large board', () => {
    for (const allowed of range(9).map((power) => 4 ** power)) {
      let asked = 0;
      // Taken for unique, the empty grid is searched by every technique.
      const reasoning = { shouldStop: () => ++asked > allowed, unique: true };
      assert.deepEqual([...sudokuSteps(emptySudoku(usualBox(16)), reasoning)], []);
      assert.ok(asked > allowed && asked < allowed + 20, `Asked ${asked - allowed} more times.`);
    }
  });

  it('are not sought among the chains when every candidate is part of a solution', () => {
    let asked = 0;
    assert.deepEqual([...sudokuSteps(emptySudoku(usualBox(9)), { shouldStop: () => ++asked < 0 })], []);
    assert.ok(asked < 1000, `Asked ${asked} times.`);
  });

  it('are not sought among the chains on a large grid that is wide open', () => {
    let asked = 0;
    assert.deepEqual([...sudokuSteps(emptySudoku(usualBox(25)), { shouldStop: () => ++asked > 50_000 })], []);
    assert.ok(asked < 50_000, `Asked ${asked} times.`);
  });

  it('include a chain on a large grid that is open but for its cells', () => {
    const empty = emptySudoku(usualBox(12));
    const pairs = { 0: [1, 2], 5: [2, 3], 30: [3, 4], 54: [1, 4] };
    const cells = empty.cells.map((cell, index) => ({ ...cell, candidates: pairs[index] && setOf(pairs[index]) }));
    assert.equal(first(sudokuSteps({ ...empty, cells }, { shouldStop: neverStop })).technique, 'xy-chain');
  });

  it('include a chain that holds in each of many solutions', () => {
    assert.equal(first(sudokuSteps(XY_CHAIN, { shouldStop: neverStop })).technique, 'xy-chain');
  });
});

describe('The words and arrows of a step', () => {
  it('walk a chain link by link', () => {
    const step = first(stepsOf(XY_CHAIN, 'xy-chain'));
    assert.equal(step.effect, 'remove 1 from r1c6, r5c1');
    assert.deepEqual(proofOf(step), [
      'Suppose r1c1 is not 1.',
      'Then r1c1 is 2, its only other candidate.',
      'So r1c5 is not 2, because row 1 has its 2.',
      'Then r1c5 is 3, its only other candidate.',
      'So r3c6 is not 3, because box 2 has its 3.',
      'Then r3c6 is 4, its only other candidate.',
      'So r5c6 is not 4, because column 6 has its 4.',
      'Then r5c6 is 1, its only other candidate.',
      'So either r1c1 is 1, or r5c6 is 1. Both cases rule out 1 in r1c6 and r5c1.',
    ]);
    assert.deepEqual(shapesOf(step.frames[2].shapes, 'arrow'), [
      { type: 'arrow', role: 'weak', from: { cells: [0], value: 2 }, to: { cells: [4], value: 2 } },
    ]);
  });

  it('say which digits only the marks keep out of a naked single', () => {
    const textOf = (row) => first(stepsOf(boardOf(row), 'naked-single')).text;
    assert.equal(
      textOf('[5] 1 2 | 3 4 6 | 7 . .'),
      'r1c1 can only be 5: its marked candidates leave out 8 and 9, and every other digit is already in its row, column or box.',
    );
    assert.equal(
      textOf('[5] 1 2 | 3 4 6 | 7 8 9'),
      'r1c1 can only be 5: every other digit is already in its row, column or box.',
    );
  });

  it('follow one digit of a pair to its contradiction', () => {
    const step = first(stepsOf(DEAD_END, 'pair-contradiction'));
    assert.equal(step.text, 'r1c1 is 1 or 2. Trying 1 leads to a contradiction, so it is 2.');
    assert.deepEqual(proofOf(step), [
      'Suppose r1c1 is 1.',
      'Then r1c5 can only be 3, because it sees the 1 in r1c1.',
      'Then r4c1 can only be 4, because it sees the 1 in r1c1.',
      'That leaves no digit for r4c5, because it sees the 3 in r1c5 and the 4 in r4c1.',
      'So r1c1 is not 1.',
    ]);
    assert.deepEqual(candidatesMarked(step.shapes, 'supposed'), [
      { cell: 0, value: 1 },
      { cell: 4, value: 3 },
      { cell: 27, value: 4 },
    ]);
    assert.deepEqual(cellsMarked(step.shapes, 'fault'), [31]);
  });
});

describe('The checkers of these tests', () => {
  const open = emptySudoku(usualBox(9));
  const loosened = (board, cell) => ({ ...board, cells: board.cells.with(cell, open.cells[cell]) });

  for (const [check, board, technique] of [
    [checkChain, XY_CHAIN, 'xy-chain'],
    [checkForcing, DEAD_END, 'contradiction-forcing-chain'],
  ]) {
    it(`refuse a false premise or a false conclusion of ${technique}`, () => {
      const step = first(stepsOf(board, technique));
      check(board, step);
      assert.throws(() => check(loosened(board, 4), step), assert.AssertionError);
      assert.throws(() => check(board, { ...step, eliminate: [{ cell: 80, value: 1 }] }), assert.AssertionError);
    });
  }
});
