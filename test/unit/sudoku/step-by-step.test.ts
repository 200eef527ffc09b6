import assert from 'node:assert/strict';
import fc from 'fast-check';
import { candidatesMarked } from '../../../src/core/puzzle/shapes';
import { seededRandom } from '../../../src/core/random';
import { conflictsAt, EMPTY, writtenCandidatesOf } from '../../../src/core/sudoku/board';
import { sudoku } from '../../../src/core/sudoku/kind';
import { nextRule, RULES } from '../../../src/core/sudoku/step-by-step';
import { neverStop } from '../../../src/core/time-limit';
import { has, valuesOf } from '../../../src/core/value-set';
import { proofOf } from '../../fixtures/proofs';
import { MONDAY, POINTING, withCell } from '../../fixtures/sudokus';
import { act, boardOf, BOXES, tokensOf } from './boards';
import { anySudoku } from './any-puzzle';

const run = (text, id) => act(boardOf(text), 'tool', id);
const token = (puzzle, row, column) => tokensOf(puzzle).split(' ')[(row - 1) * 9 + column - 1];

describe('the step-by-step rules', () => {
  it('cleans one kind of unit at a time, from the written candidates alone', () => {
    const rows = run(MONDAY, 'cleanRows').after;
    assert.equal(token(rows, 1, 1), '[145689]');
    const columns = act(rows, 'tool', 'cleanColumns').after;
    assert.equal(token(columns, 1, 1), '[14568]');
    assert.equal(token(act(columns, 'tool', 'cleanBoxes').after, 1, 1), '[1568]');
    assert.equal(
      act(rows, 'tool', 'cleanRows').report.text,
      'Nothing changed: no candidate repeats a digit of its row.',
    );
  });

  it('marks exactly the written candidates that it takes out of the cells that stay empty', () => {
    const written = (puzzle) =>
      writtenCandidatesOf(puzzle).flatMap((digits, cell) => valuesOf(digits).map((value) => `${cell} ${value}`));
    for (const id of ['cleanRows', 'cleanColumns', 'cleanBoxes', 'eliminateAlongRows', 'eliminateAlongColumns']) {
      const { after, report } = run(POINTING, id);
      const left = written(after);
      const gone = written(boardOf(POINTING)).filter((candidate) => !left.includes(candidate));
      assert.deepEqual(
        candidatesMarked(report.shapes, 'removed')
          .map(({ cell, value }) => `${cell} ${value}`)
          .sort(),
        gone.sort(),
        id,
      );
      assert.match(report.text, new RegExp(`^Removed ${gone.length} candidates`));
    }
  });

  it('marks no rule as the next when none would help', () => {
    let puzzle = boardOf(`12${'.'.repeat(14)}`);
    for (const id of ['cleanRows', 'cleanColumns', 'cleanBoxes', 'eliminateAlongRows'])
      puzzle = act(puzzle, 'tool', id).after;
    assert.equal(nextRule(puzzle), undefined);
  });

  it('fills a cell that cleaning leaves with one written candidate', () => {
    const { after, report } = run(withCell(MONDAY, 1, 1, '[67]'), 'cleanRows');
    assert.equal(token(after, 1, 1), '+6');
    assert.match(report.text, /Filled what had one candidate left: 6 in r1c1\.$/);
  });

  it('places the hidden singles of one kind of unit', () => {
    assert.equal(token(run(MONDAY, 'hiddenSinglesInBoxes').after, 6, 1), '+7');
    assert.match(run(POINTING, 'hiddenSinglesInRows').report.text, /^Nothing changed/);
  });

  it('marks pointing digits without changing anything, and then eliminates along one kind of line', () => {
    const found = run(POINTING, 'findPointingDigits');
    assert.equal(tokensOf(found.after), tokensOf(boardOf(POINTING)));
    assert.ok(proofOf(found.report).includes('In box 1, 8 fits only in row 2.'));
    assert.doesNotMatch(token(run(POINTING, 'eliminateAlongRows').after, 2, 4), /8|\./);
    assert.match(token(run(POINTING, 'eliminateAlongColumns').after, 2, 4), /8|\./);
  });

  it('tries a pair: places the other digit on a contradiction, and shows the trail', () => {
    const { after, report } = run(POINTING, 'tryPair');
    assert.match(proofOf(report)[0], /^Suppose r\dc\d is \d\.$/);
    assert.ok(candidatesMarked(report.shapes, 'supposed').length > 1);
    assert.ok(sudoku.openCells(after).length < sudoku.openCells(boardOf(POINTING)).length);
    assert.equal(act(after, 'check').report.tone, 'success');
  });

  it('tries a pair: keeps a grid that completes', () => {
    const { after, report } = run('3412 1234 .1.3 .3.1', 'tryPair');
    assert.ok(sudoku.isSolved(after));
    assert.equal(report.text, 'Only 2 and 4 are missing from row 3, so r3c1 is 2 or 4. Trying 2 completes the grid.');
  });

  it('tries a pair: says so when every try stalls', () => {
    assert.equal(run(`12${'.'.repeat(14)}`, 'tryPair').report.text, 'Nothing changed: all 8 tries led nowhere.');
  });

  it('tries a pair: does not deny that there are pairs when time runs out', () => {
    const { report } = RULES.find(({ id }) => id === 'tryPair').run(boardOf(POINTING), () => true);
    assert.equal(report.text, 'Nothing changed: time ran out before every pair was tried.');
  });

  it('fills in all candidates', () => assert.equal(token(run(MONDAY, 'fillCandidates').after, 1, 1), '[1568]'));

  it('fills in candidates around a wrong entry or wrong centre marks, and does not tell of them', () => {
    const guessed = run(withCell(MONDAY, 1, 2, '+6'), 'fillCandidates');
    assert.equal(token(guessed.after, 1, 1), '[158]');
    assert.match(guessed.report.text, /^Wrote the candidates of \d+ cells\.$/);
    for (const marks of ['[15]', '[7]']) {
      const { after, report } = run(withCell(MONDAY, 1, 1, marks), 'fillCandidates');
      assert.deepEqual([token(after, 1, 1), report.text], [marks, 'Wrote the candidates of 55 cells.']);
    }
  });

  it('fills in no candidates while a digit visibly breaks a rule', () => {
    const puzzle = boardOf(withCell(MONDAY, 1, 1, '+7'));
    const { after, report } = act(puzzle, 'tool', 'fillCandidates');
    assert.equal(after, puzzle);
    assert.equal(report.text, 'The digit 7 appears twice in row 1, at r1c1 and r1c3. Fix that first.');
  });

  it('marks the next rule: cleaning, singles, pointing, and cleaning again after progress', () => {
    let puzzle = boardOf(POINTING);
    const order = [];
    for (let rule = nextRule(puzzle); rule; rule = nextRule(puzzle, rule.id)) {
      order.push(rule.id);
      puzzle = act(puzzle, 'tool', rule.id).after;
    }
    assert.ok(sudoku.isSolved(puzzle));
    assert.deepEqual(order.slice(0, 5), [
      'cleanRows',
      'cleanColumns',
      'cleanBoxes',
      'findPointingDigits',
      'eliminateAlongRows',
    ]);
    assert.ok(order.lastIndexOf('cleanRows') > 4);
  });

  it('points at a mistake instead of building on it', () => {
    for (const { id } of sudoku.tools.filter(({ needsNoLogic }) => !needsNoLogic)) {
      for (const mistake of ['+5', '+7', '[15]']) {
        const puzzle = boardOf(withCell(MONDAY, 1, 1, mistake));
        const { after, report } = act(puzzle, 'tool', id);
        assert.equal(after, puzzle);
        assert.deepEqual(report.offer.clear, [0]);
      }
    }
  });

  const orders = fc.array(fc.constantFrom(...RULES), { minLength: 15, maxLength: 40 });
  const boxes = fc.constantFrom(...BOXES.slice(0, 6), BOXES[4], BOXES[4]);

  it('never places a wrong digit or removes a true one, in any order', () => {
    fc.assert(
      fc.property(boxes, fc.nat(), orders, (box, seed, rules) => {
        let puzzle = anySudoku(box, seededRandom(seed), neverStop);
        const { solution } = sudoku.solve(puzzle, neverStop);
        for (const rule of rules) {
          puzzle = rule.run(puzzle, neverStop).moves.reduce(sudoku.apply, puzzle);
          assert.ok(
            sudoku.claims(puzzle).every(({ cell, values }) => has(values, solution[cell])),
            rule.id,
          );
        }
      }),
      { seed: 6, numRuns: 150 },
    );
  });

  it('never places a duplicate or reaches a dead end where there are several solutions', () => {
    fc.assert(
      fc.property(boxes, fc.nat(), orders, (box, seed, rules) => {
        const full = anySudoku(box, seededRandom(seed), neverStop);
        let puzzle = { ...full, cells: full.cells.map((cell, index) => (index % 7 === 0 ? EMPTY : cell)) };
        for (const rule of rules) puzzle = rule.run(puzzle, neverStop).moves.reduce(sudoku.apply, puzzle);
        assert.ok(puzzle.cells.every((_, cell) => conflictsAt(puzzle, cell).length === 0));
        assert.notEqual(sudoku.solve(puzzle, neverStop, sudoku.claims(puzzle)).status, 'none');
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});
