import assert from 'node:assert/strict';
import { nonogram } from '../../../src/core/nonogram/kind';
import { cellsOf, CUP, lines, marksOf, puzzleOf } from './fixtures';

const cup = (marks) => ({ ...puzzleOf(CUP), cells: cellsOf(marks.replaceAll(' ', '')) });
const change = (parts) => ({ type: 'change', place: [], eliminate: [], ...parts });

describe('a nonogram board', () => {
  const start = cup('#-.. .... ....');

  for (const [what, move, marks] of [
    ['paints over marks', { type: 'paint', cells: [1, 2], values: 2 }, '###.'],
    ['erases', { type: 'paint', cells: [0], values: 3 }, '.-..'],
    [
      'places, eliminates and clears',
      change({ place: [{ cell: 2, value: 0 }], eliminate: [{ cell: 3, value: 0 }], clear: [0] }),
      '.--#',
    ],
    ["keeps a cell's last value", change({ eliminate: [{ cell: 0, value: 1 }] }), '#-..'],
    ['restarts', { type: 'restart' }, '....'],
  ]) {
    it(`${what}, once for two tries`, () => {
      const after = nonogram.apply(start, move);
      assert.equal(marksOf(after.cells), `${marks}........`);
      assert.deepEqual(nonogram.apply(after, move), after);
    });
  }

  it('ignores a move off the board', () => {
    for (const move of [
      { type: 'paint', cells: [2, 12], values: 2 },
      { type: 'paint', cells: [2], values: 0 },
      { type: 'paint', cells: [2], values: 4 },
      change({ place: [{ cell: 2, value: 2 }] }),
      change({ clear: [0, -1] }),
    ]) {
      assert.equal(nonogram.apply(start, move), start);
    }
  });

  it('is solved when the filled cells meet the clues, crosses or not', () => {
    assert.ok(nonogram.isSolved(cup('#### #..# .##-')));
    assert.ok(!nonogram.isSolved(cup('#### #..# .#..')));
    assert.ok(nonogram.isSolved(puzzleOf(lines('rows / 1 / 1 / columns / 1 / 1 / goal "1001" / board / .# / #.'))));
  });

  it('tells claims from open cells', () => {
    const puzzle = puzzleOf(lines('rows / 1a,1b / columns / 1a / 1b / 0 / board / a[b-].'));
    assert.deepEqual(nonogram.claims(puzzle), [
      { cell: 0, values: 2, placed: true },
      { cell: 1, values: 5, placed: false },
    ]);
    assert.deepEqual(nonogram.openCells(puzzle), [1, 2]);
  });

  it('has an identity that follows the clues and not the marks', () => {
    assert.equal(nonogram.identity(start), nonogram.identity(puzzleOf(CUP)));
    assert.notEqual(nonogram.identity(start), nonogram.identity(puzzleOf(CUP.replace('1,1', '1,2'))));
  });
});
