import assert from 'node:assert/strict';
import { moveOf, titleOf } from '../../../src/core/puzzle/step';
import { sudoku } from '../../../src/core/sudoku/kind';
import { MONDAY, MONDAY_SOLUTION, POINTING, withCell } from '../../fixtures/sudokus';
import { act, boardOf, tokensOf } from './boards';

const digitsOf = (puzzle) => puzzle.cells.map(({ digit }) => digit).join('');

function said(text, type) {
  const { heading, text: sentence } = act(boardOf(text), type).report;
  return `${heading}: ${sentence}`;
}

/** 5 and 6 belong the other way round. */
const SWAPPED = withCell(withCell(MONDAY, 1, 2, '+6'), 1, 1, '+5');
const TWO_WAYS = '3412 1234 .1.3 .3.1';

describe('Solve', () => {
  it('replaces wrong entries and says how many', () => {
    const { after, report } = act(boardOf(SWAPPED), 'solve');
    assert.equal(digitsOf(after), MONDAY_SOLUTION);
    assert.equal(report.text, 'This is the only solution. Replaced 2 wrong entries.');
  });

  for (const digit of [2, 4]) {
    it(`keeps an entry of ${digit} that leads to one of several solutions, and says that there are more`, () => {
      const { after, report } = act(boardOf(TWO_WAYS.replace('.', `+${digit}`)), 'solve');
      assert.ok(sudoku.isSolved(after));
      assert.equal(after.cells[8].digit, digit);
      assert.equal(report.text, 'The puzzle has more than one solution; this is one of them.');
    });
  }

  it('changes nothing where there is no solution', () => {
    const puzzle = boardOf(withCell(MONDAY, 1, 1, '5'));
    assert.equal(act(puzzle, 'solve').after, puzzle);
  });
});

describe('Check', () => {
  const cases = [
    [MONDAY_SOLUTION, 'Solved: Every cell is right.'],
    [withCell(MONDAY, 1, 1, '+6'), 'Right so far: 55 cells left.'],
    [SWAPPED, 'Not quite: 2 entries are wrong although they break no rule: r1c1 and r1c2.'],
    [
      withCell(MONDAY, 1, 1, '+7'),
      'A rule is broken: The 7 at r1c1 repeats the one at r1c3 in row 1. In all, 1 entry is wrong: r1c1.',
    ],
    [
      withCell(MONDAY, 1, 1, '[15]'),
      'Not quite: Centre marks must list every digit that may go in a cell. The right digit is missing from those of r1c1.',
    ],
    [withCell(MONDAY, 1, 1, '(15)'), 'Right so far: 56 cells left.'],
    [withCell(MONDAY, 1, 1, '5'), 'No solution: The givens have no solution. There is no place for 5 in row 9.'],
    ['3412 1234 +41.3 .3.1', 'Right so far: 3 cells left. The puzzle has more than one solution.'],
  ];
  for (const [text, answer] of cases) it(`says "${answer}"`, () => assert.equal(said(text, 'check'), answer));

  it('blames one of two entries that lead to different solutions', () => {
    assert.match(said('3412 1234 +41.3 .3+21', 'check'), /^Not quite: 1 entry is wrong although it breaks no rule/);
  });
});

describe('a hint', () => {
  const hint = (text) => act(boardOf(text), 'hint').report.offer;

  it('says what it does and why, and changes nothing', () => {
    const puzzle = boardOf(POINTING);
    const { report, after } = act(puzzle, 'hint');
    assert.equal(titleOf(report.offer), 'Pointing pair: remove 8 from r2c4, r2c5');
    assert.equal(report.text, 'In box 1, 8 fits only in row 2, so no other cell of row 2 can be 8.');
    assert.equal(after, puzzle);
  });

  it('says that wrong centre marks go, and leaves the corner marks', () => {
    const text = withCell(MONDAY, 1, 1, '[15](68)');
    assert.equal(titleOf(hint(text)), 'Mistake: clear the centre marks of r1c1');
    assert.match(tokensOf(act(boardOf(text), 'applyStep').after), /^\(68\) /);
  });

  it('writes the candidates that are left when it is applied', () => {
    assert.deepEqual(
      tokensOf(act(boardOf(POINTING), 'applyStep').after)
        .split(' ')
        .slice(12, 14),
      ['[139]', '[139]'],
    );
  });

  it("builds on the player's centre marks, and not on a corner mark", () => {
    assert.notEqual(hint(withCell(withCell(POINTING, 2, 5, '[139]'), 2, 4, '[139]')).effect, hint(POINTING).effect);
    assert.deepEqual(hint(withCell(POINTING, 2, 4, '(2)')), hint(POINTING));
  });

  it('points at a wrong entry or list first', () => {
    assert.equal(titleOf(hint(SWAPPED)), 'Mistake: clear r1c1');
    assert.equal(titleOf(hint(withCell(MONDAY, 9, 9, '[36]'))), 'Mistake: clear the centre marks of r9c9');
    assert.equal(tokensOf(act(boardOf(withCell(MONDAY, 9, 9, '[36](3)')), 'applyStep').after).slice(-5), '. (3)');
  });

  it('blames the wrong one of two entries in conflict', () => {
    assert.deepEqual(hint(withCell(withCell(MONDAY, 1, 2, '+6'), 1, 1, '+6')).clear, [1]);
  });

  it('does not guess where there is a free choice', () => {
    assert.match(said(TWO_WAYS, 'hint'), /^No step found: The puzzle has more than one solution/);
  });
});

describe('a list of steps', () => {
  it('gives the alternatives, easiest first, each with its lesson', () => {
    const { steps } = act(boardOf(POINTING), 'allSteps').report.list;
    assert.equal(steps[0].technique, 'pointing');
    assert.ok(new Set(steps.map(({ technique }) => technique)).size > 2);
    assert.ok(steps.every(({ lesson }) => /^(Look|Follow) .*(box|row|column)(e?s)? \d/.test(lesson.where)));
  });

  it('gives a path that leads to the solution, and changes nothing', () => {
    const puzzle = boardOf(POINTING);
    const { report, after } = act(puzzle, 'path');
    assert.equal(after, puzzle);
    assert.ok(sudoku.isSolved(report.list.steps.map(moveOf).reduce(sudoku.apply, puzzle)));
  });

  it('gives way to a mistake', () => assert.equal(act(boardOf(SWAPPED), 'path').report.heading, 'Mistake'));
});

describe('the other actions', () => {
  it('reveals one empty cell', () => {
    const revealed = act(boardOf(MONDAY), 'revealCell').after.cells.flatMap(({ digit, given }, cell) =>
      digit && !given ? [[cell, digit]] : [],
    );
    assert.equal(revealed.length, 1);
    assert.equal(String(revealed[0][1]), MONDAY_SOLUTION[revealed[0][0]]);
  });

  it('applies steps until the puzzle is solved, but none on a wrong board', () => {
    assert.ok(sudoku.isSolved(act(boardOf(POINTING), 'applyAllSteps').after));
    const wrong = boardOf(SWAPPED);
    assert.equal(act(wrong, 'applyAllSteps').after, wrong);
  });
});
