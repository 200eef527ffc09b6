import assert from 'node:assert/strict';
import { playableWithId } from '../../src/core/playables';
import { differenceOf } from '../../src/core/puzzle/difference';
import { cellName } from '../../src/core/puzzle/grid';
import { MONDAY } from '../fixtures/sudokus';
import { foundIn } from './formats/findings';
import { lines } from './nonogram/fixtures';

/** The summary, and then each marked cell with its words. Both sides must mark the same cells. */
function told(...texts) {
  const [here, there] = texts.map((text) => foundIn(lines(text)));
  const of = (own, other) => differenceOf(playableWithId(own.kind), own.puzzle, other);
  const [{ summary, cells }, back] = [of(here, there), of(there, here)];
  assert.deepEqual(new Set(back.cells.keys()), new Set(cells.keys()));
  return [summary, ...[...cells].map(([cell, words]) => `${cellName(here.puzzle, cell)} ${words}`)];
}

const grid = (first, head = '') => `${head}${first} / . . . . / . . . . / . . . 4`;
const variant = (clues) => `format: 2 / size: 4 / ${clues}`;

describe('the difference of two Sudoku', () => {
  it('tells givens, entries, marks and colours apart', () => {
    assert.deepEqual(told(grid('1 +2 [34] .'), grid('+1 +3 [3](4) .', 'colour: 3 r1c4 / ')), [
      'Differences: the given of r1c1; the entries of r1c1 and r1c2; the marks of r1c3; the colours of r1c4.',
      'r1c1 no given on the other side, 1 on the other side',
      'r1c2 3 on the other side',
      'r1c3 candidates 3 and corner marks 4 on the other side',
      'r1c4 other colours on the other side',
    ]);
  });

  it('marks the cells of a clue that one side lacks, and names a rule that has none', () => {
    assert.deepEqual(
      told(variant('cage: 3 r1c1 r1c2 / odd: r3c3 r4c4'), variant('cage: 4 r1c1 r1c2 / odd: r3c3 / anti-king: yes')),
      [
        'Differences: the cage of 3 at r1c1 and the odd mark at r4c4 (only here); the cage of 4 at r1c1 and the anti-king rule (only on the other side).',
        'r1c1 cage of 3 only here, cage of 4 only on the other side',
        'r1c2 cage of 3 only here, cage of 4 only on the other side',
        'r4c4 odd mark only here',
      ],
    );
  });

  it('marks only the cells that moved to another region', () => {
    assert.deepEqual(told(variant('regions: AABB AABB CCDD CCDD'), variant('regions: XXXY XYYY CCDD CCDD')), [
      'Differences: the region of r1c3 and r2c2.',
      'r1c3 in another region on the other side',
      'r2c2 in another region on the other side',
    ]);
  });

  it('sees none in the order of clues, in comments or in the layout', () => {
    const same = ['The two boards are the same.'];
    assert.deepEqual(
      told(variant('cage: 3 r1c1 r1c2 / odd: r3c3 r4c4'), variant('odd: r4c4 / odd: r3c3 / cage: 3 r1c2 r1c1')),
      same,
    );
    assert.deepEqual(told(grid('1 . . .', '# A remark / '), '1..............4'), same);
  });

  it('names the title, the credits and the words of the rules', () => {
    assert.deepEqual(told(variant('title: A / by: B / rules: C / odd: r1c1'), variant('title: D / odd: r1c1')), [
      'Differences: the text of the rules; the title; the credits.',
    ]);
  });

  it('marks no cell of another size or kind, or without a board', () => {
    assert.deepEqual(told(grid('1 . . .'), `title: A / ${MONDAY}`), [
      'Differences: the size, which is 9×9 on the other side, so no cells are marked; the title.',
    ]);
    assert.deepEqual(told(grid('1 . . .'), 'rows / 1 / columns / 1'), ['The other side is another kind of puzzle.']);
    const { puzzle } = foundIn(MONDAY);
    assert.match(
      differenceOf(playableWithId('sudoku'), puzzle, { kind: 'sudoku' }).summary,
      /cannot be shown as a board/,
    );
  });
});

describe('the difference of two nonograms', () => {
  const CLUES = 'rows / 1 / 1 / columns / 1 / 1';

  it('has marks and maybe marks', () => {
    assert.deepEqual(told(CLUES, `${CLUES} / board / #- / .. / maybe "r2c2"`), [
      'Differences: the marks of r1c1, r1c2 and r2c2.',
      'r1c1 filled on the other side',
      'r1c2 crossed out on the other side',
      'r2c2 undecided, maybe on the other side',
    ]);
  });

  it('says where the goal differs, but not what it is', () => {
    assert.deepEqual(told(`${CLUES} / goal "1001"`, 'rows / 2 / 1 / columns / 1 / 2 / goal "1101"'), [
      'Differences: the clues of row 1 and column 2; the goal of r1c2.',
      'r1c2 another goal on the other side',
    ]);
    assert.deepEqual(told(`${CLUES} / goal "1001"`, CLUES), ['Differences: having a goal.']);
  });

  it('compares colours by their letters, whatever their numbers', () => {
    assert.deepEqual(
      told('rows / 1b 1c / columns / 1b / 1c / board / b.', 'rows / 1b 1a / columns / 1b / 1a / board / b.'),
      ['Differences: the clues of row 1 and column 2; the palette.'],
    );
  });
});
