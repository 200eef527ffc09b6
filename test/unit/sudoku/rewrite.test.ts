import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sudoku } from '../../../src/core/sudoku/kind';
import { setOf } from '../../../src/core/value-set';
import { anyBoard, boardOf, BOXES, fileOf, tokensOf } from './boards';

const lines = (...parts) => parts.join('\n');

function after(text, ...moves) {
  const file = fileOf(text);
  return sudoku.rewrite(file, moves.reduce(sudoku.apply, file.puzzle));
}

const enter = (cell, digit) => ({ type: 'enter', cell, digit });
const ROOMY = lines('1  .  | .  .', '.  .  | .  .', '------+------', '.  .  | .  .', '.  .  | .  4', '');

describe('writing a move into a Sudoku file', () => {
  it('changes one token where there is room, and changes it back', () => {
    const entered = after(ROOMY, enter(1, 2));
    assert.equal(entered, ROOMY.replace('1  .  |', '1  +2 |'));
    assert.equal(after(entered, enter(1, 0)), ROOMY);
  });

  it('adds, changes and removes the line of the title, and no other', () => {
    const titled = (text, title) => after(text, { type: 'title', title });
    for (const [above, below] of [
      ['', ROOMY],
      ['# Mine\n', `author: Me\n\n${ROOMY}`],
      ['format: 2\n', `cage: 3 r1c1 r1c2\n\n${ROOMY}`],
      ['format: 2\n', 'size: 4\ncage: 3 r1c1 r1c2'],
    ]) {
      const text = titled(above + below, ' Killer\nat r1c1 #2 ');
      assert.equal(text, `${above}title: Killer at r1c1 #2\n${below}`);
      assert.equal(titled(text, 'Other'), `${above}title: Other\n${below}`);
      assert.equal(titled(text, ' '), above + below);
    }
  });

  it('widens a column in every row and rule where there is none', () => {
    const text = lines(
      '+-----+-----+',
      '| 1 . | . . |',
      '| . . | . . | # two',
      '+-----+-----+',
      '| . . | . . |',
      '| . . | . 4 |',
    );
    assert.equal(
      after(text, { type: 'notes', cell: 1, digits: setOf([2, 4]) }, enter(3, 3)),
      lines(
        '+--------+------+',
        '| 1 (24) | . +3 |',
        '| . .    | . .  | # two',
        '+--------+------+',
        '| . .    | . .  |',
        '| . .    | . 4  |',
      ),
    );
  });

  it('keeps bars that touch their cells, and comments, in line', () => {
    const text = lines('|1 .|. .|', '|. .|. .|', '+---+---+', '|. .|. .|', '|. .|. 4|');
    assert.equal(
      after(text, enter(1, 2), enter(3, 3)),
      lines('|1 +2|. +3|', '|. . |. . |', '+----+----+', '|. . |. . |', '|. . |. 4 |'),
    );
    assert.equal(
      after(lines('1 . . . # a', '. . . . # b', '. . . . # c', '. . . 4 # d'), enter(3, 3)),
      lines('1 . . +3 # a', '. . . .  # b', '. . . .  # c', '. . . 4  # d'),
    );
  });

  it('never turns a row of hyphens into a rule', () => {
    const text = lines('1---', '-2--', '----', '--3-', '---4');
    assert.equal(
      tokensOf(boardOf(after(text, { type: 'give', cell: 0, digit: 0 }))),
      '. . . . . 2 . . . . 3 . . . . 4',
    );
  });

  it('lays a one-line file out as a grid, keeping its header, comments and line ends', () => {
    const text = '# Mine\r\nauthor: me\r\n1..............4\r\n# End';
    const grid = ROOMY.replace('1  .  |', '1  +2 |').replaceAll('\n', '\r\n');
    assert.equal(after(text, enter(1, 2)), `# Mine\r\nauthor: me\r\n${grid}# End`);
  });

  it('leaves a grid without spaces as it is for as long as the tokens fit', () => {
    const text = lines('10|00', '00|00', '--+--', '# Lower band', '00|00', '00|04', '');
    assert.equal(after(text, { type: 'give', cell: 0, digit: 0 }), text.replace('1', '0'));
    assert.equal(
      after(text, enter(1, 2)),
      ROOMY.replace('1  .  |', '1  +2 |').replace('------+', '# Lower band\n------+'),
    );
  });

  it('adds a grid to a file that has none', () => {
    const moves = [
      { type: 'give', cell: 0, digit: 1 },
      { type: 'give', cell: 15, digit: 4 },
    ];
    assert.equal(after('size: 4', ...moves), `size: 4\n\n${ROOMY}`);
  });

  it('keeps to numbers in a file that writes 10 rather than A', () => {
    const text = `10 ${'.  '.repeat(11)}\n${`${'.  '.repeat(12)}\n`.repeat(11)}`;
    assert.match(after(text, enter(11, 12)), /^10 (\. {2}){10}\+12/);
  });

  it('empties a cell with the mark that the file uses', () => {
    const empty = `${'00 '.repeat(11)}00\n`.repeat(12);
    assert.equal(after(empty.replace('00', '11'), { type: 'give', cell: 0, digit: 0 }), empty);
  });

  it('leaves the text alone when a move changes nothing', () => {
    assert.equal(after('1..............4', enter(0, 2), enter(5, 0)), '1..............4');
  });

  it('formats to the narrowest aligned grid, and then changes no more', () => {
    const formatted = sudoku.format(fileOf(lines('  1     . . .', '. . . .', '====', '. . . .', '. .   . 4', '')));
    assert.equal(formatted, ROOMY);
    assert.equal(sudoku.format(fileOf(formatted)), ROOMY);
  });

  it('always writes text that reads back as the new board, with its bars in line', () => {
    const layouts = [
      (text) => text,
      (text) => text.replace(/ +/g, ' '),
      (text) => text.replace(/ +/g, '\t'),
      (text) => text.replace(/ +/g, ' ').replaceAll(' | ', '|'),
      (text) => text.replaceAll('.', '-'),
      (text) => text.replaceAll('\n', '\r\n'),
      (text) => text.replace(/^(?!box)(.+)$/gm, '  $1   # remark'),
    ];
    const pairs = fc.constantFrom(...BOXES.slice(0, 6)).chain((box) => fc.tuple(anyBoard([box]), anyBoard([box])));
    fc.assert(
      fc.property(pairs, fc.nat(layouts.length - 1), ([before, next], layout) => {
        const text = layouts[layout](sudoku.print(before));
        const written = sudoku.rewrite(fileOf(text), next);
        assert.equal(tokensOf(boardOf(written)), tokensOf(next));
        assert.equal(written.match(/\r|# remark/g)?.length, text.match(/\r|# remark/g)?.length);
        if (layout === 0)
          assert.equal(
            new Set(written.match(/^.*(?=\||-\+)/gm).map((start) => start.replace(/-$/, '--').length)).size,
            1,
          );
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});
