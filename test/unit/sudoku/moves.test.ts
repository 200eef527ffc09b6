import assert from 'node:assert/strict';
import fc from 'fast-check';
import { candidatesOf } from '../../../src/core/sudoku/board';
import { sudoku } from '../../../src/core/sudoku/kind';
import { toggleCandidate } from '../../../src/core/sudoku/moves';
import { valuesOf } from '../../../src/core/value-set';
import { anyBoard, boardOf, BOXES, tokensOf } from './boards';

const after = (text, move) => tokensOf(sudoku.apply(boardOf(text), move));

describe("Sudoku's moves", () => {
  const board = '1 . (23) [23]   (2) . . .   . (24) (2) .   . . . +4';

  it('never overwrites a given in play', () => {
    assert.equal(after(board, { type: 'enter', cell: 0, digit: 2 }), tokensOf(boardOf(board)));
  });

  it("clears an entry's digit from its peers' notes, and from no candidates", () => {
    assert.equal(after(board, { type: 'enter', cell: 1, digit: 2 }), '1 +2 (3) [23] . . . . . (4) (2) . . . . +4');
  });

  it('keeps the notes when the entry conflicts', () => {
    assert.equal(after(board, { type: 'enter', cell: 13, digit: 4 }), '1 . (23) [23] (2) . . . . (24) (2) . . +4 . +4');
  });

  it('drops the written candidates when a given changes', () => {
    assert.equal(after(board, { type: 'give', cell: 0, digit: 0 }), '. . (23) . (2) . . . . (24) (2) . . . . +4');
  });

  it('restarts to the givens', () => {
    assert.equal(after(board, { type: 'restart' }), `1${' .'.repeat(15)}`);
  });

  it('loses no candidate to a slip that is corrected after a strike', () => {
    const slipped = boardOf('1 . +2 .  . . . .  . . . .  . . . .');
    const struck = sudoku.apply(slipped, toggleCandidate(slipped, 1, 3));
    assert.deepEqual(valuesOf(candidatesOf(struck)[1]), [4]);
    const corrected = sudoku.apply(struck, { type: 'enter', cell: 2, digit: 0 });
    assert.deepEqual(valuesOf(candidatesOf(corrected)[1]), [2, 4]);
    assert.deepEqual(valuesOf(candidatesOf(sudoku.apply(corrected, toggleCandidate(corrected, 1, 3)))[1]), [2, 3, 4]);
  });

  it('can repeat any move without effect, and ignores what is off the board', () => {
    const [cell, digit, digits] = [fc.nat(20), fc.nat(6), fc.nat(255)];
    const move = fc.oneof(
      fc.record({ type: fc.constantFrom('enter', 'give'), cell, digit }),
      fc.record({ type: fc.constant('notes'), cell, digits }),
      fc.record({ type: fc.constant('candidates'), lists: fc.array(fc.record({ cell, digits })) }),
    );
    fc.assert(
      fc.property(anyBoard(BOXES.slice(0, 1)), move, (puzzle, move) => {
        const once = sudoku.apply(puzzle, move);
        assert.equal(tokensOf(sudoku.apply(once, move)), tokensOf(once));
        assert.equal(tokensOf(boardOf(sudoku.print(once))), tokensOf(once));
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
