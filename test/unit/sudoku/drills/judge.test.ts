import assert from 'node:assert/strict';
import { candidatesMarked, cellsMarked } from '../../../../src/core/puzzle/shapes';
import { candidatesOf } from '../../../../src/core/sudoku/board';
import { sudokuDrills } from '../../../../src/core/sudoku/drills';
import { judge } from '../../../../src/core/sudoku/drills/judge';
import { readPosition } from '../../../../src/core/sudoku/drills/position';
import { techniqueWithId } from '../../../../src/core/sudoku/drills/uses';
import { readSudokus } from '../../../../src/core/sudoku/file/read';
import { solveSudoku } from '../../../../src/core/sudoku/search/solve';
import { ALL_TECHNIQUES } from '../../../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../../../src/core/time-limit';
import { valuesOf } from '../../../../src/core/value-set';
import { itInFull } from '../../../fixtures/full';

/** "r2c4-8" removes a candidate, and "r2c4=8" places a digit. */
function markOf(text) {
  const [, row, column, sign, value] = /r(.)c(.)([-=])(.)/.exec(text);
  return { type: sign === '=' ? 'place' : 'eliminate', cell: 9 * (row - 1) + (column - 1), value: Number(value) };
}

function drill(technique, target, grid) {
  const [{ file }] = readSudokus(grid);
  const position = { board: file.puzzle, target: markOf(target) };
  return (marks) => judge(position, techniqueWithId(technique), marks.split(' ').map(markOf), neverStop);
}

const said = ({ verdict, text }) => `${verdict}: ${text}`;

describe('the judgement of a Sudoku drill', () => {
  const xWing = drill(
    'x-wing',
    'r2c4-8',
    `
    [78] 6    9    | [78]  1    4     | 3    2    5
    5    2    3    | [789] [68] [689] | [78] 1    4
    4    1    [78] | 3     2    5     | 9    6    [78]
    3    8    2    | 1     5    7     | 4    9    6
    [67] 5    1    | [689] 4    [89]  | [78] 3    2
    9    4    [67] | 2     [68] 3     | [15] [57] [178]
    [12] 3    [48] | [45]  9    [28]  | 6    [57] [17]
    [68] 7    5    | [68]  3    1     | 2    4    9
    [12] 9    [46] | [45]  7    [26]  | [15] 8    3`,
  );

  const xyWing = drill(
    'xy-wing',
    'r1c2-5',
    `
    [47]  [458] [28]  | [25]  6    [38] | 9    [37] 1
    [157] [58]  6     | [15]  9    [38] | 4    [37] 2
    [19]  3     [29]  | 7     [12] 4    | 6    [58] [58]
    [25]  7     4     | 9     [28] 1    | 3    [58] 6
    [69]  1     [389] | [36]  [38] 5    | 7    2    4
    [26]  [258] [38]  | [236] 4    7    | [58] 1    9
    8     9     5     | [13]  [13] 6    | 2    4    7
    [24]  [24]  7     | 8     5    9    | 1    6    3
    3     6     1     | 4     7    2    | [58] 9    [58]`,
  );

  const hiddenPair = drill(
    'hidden-pair',
    'r1c5-6',
    `
    [69]  [568] [589] | 2 [346] [68] | [3489] 1    7
    [269] [268] 4     | 1 [36]  7    | [389]  [58] [35]
    7     1     3     | 9 [45]  [58] | [48]   6    2
    [58]  9     [58]  | 6 2     4    | 7      3    1
    [24]  [24]  6     | 7 1     3    | 5      9    8
    3     7     1     | 8 [59]  [59] | 2      4    6
    [469] [456] [59]  | 3 8     2    | 1      7    [45]
    [58]  3     2     | 4 7     1    | 6      [58] 9
    1     [48]  7     | 5 [69]  [69] | [38]   2    [34]`,
  );

  const hiddenSingle = drill(
    'hidden-single',
    'r9c2=6',
    `
    9 . . | . . 2 | . . .
    2 . . | 5 . . | 3 1 .
    5 . . | 1 3 . | . . .
    6 2 . | 7 . . | . 8 .
    4 5 . | . 2 . | 9 . .
    . . . | 4 . . | . . 2
    . 4 5 | 9 1 . | . . 7
    . . . | 2 6 7 | 5 4 8
    . . 2 | . 5 4 | 1 . .`,
  );

  it('counts what is left, and then gives the reason', () => {
    assert.equal(said(xWing('r5c4-8')), 'partial: The same reason rules out 1 more candidate.');
    assert.match(said(xWing('r5c4-8 r2c4-8')), /^right: In rows 1 and 8, the digit 8 fits only in columns 1 and 4\./);
  });

  it('takes a digit in place of the removal of all the others', () => {
    assert.equal(xyWing('r1c2-5 r2c4=1').verdict, 'right');
  });

  it("tells the solution's digit from a removal that is true but does not follow", () => {
    assert.match(said(xWing('r1c1-8')), /^wrong: .* In fact, r1c1 is 8\.$/);
    assert.match(
      said(xWing('r1c1-7')),
      /^wrong: .* Your mark happens to be true, but this technique does not show it\.$/,
    );
  });

  it('names another technique that shows a mark, and counts no fault', () => {
    assert.match(said(xWing('r1c4-8')), /^aside: 8 in r1c4 can go, but by another technique: W-Wing\./);
    assert.match(said(hiddenSingle('r4c5=9')), /^aside: 9 in r4c5 is right, but by another technique: Naked single\./);
    assert.deepEqual(xWing('r2c4-8 r1c4-8').kept, [markOf('r2c4-8')]);
  });

  it('tells another digit, and a candidate of the pattern', () => {
    assert.match(xWing('r1c1-7').text, /The question is about 8, and a pattern of 8s removes only 8s\./);
    assert.match(xyWing('r1c1-4').text, /No XY-Wing rules out this 4\. The question is about 5\./);
    assert.match(
      xWing('r1c1-8').text,
      /8 in r1c1 is part of the pattern itself, which rules out only candidates in other cells\./,
    );
    assert.match(hiddenPair('r1c5-3').text, /rules out only other candidates of its cells\./);
  });

  it('tells a cell that sees only one end, or lies outside the pattern that is begun', () => {
    assert.match(xyWing('r2c1-5').text, /One of r1c4 and r2c2 is 5, .* r2c1 does not see r1c4\./);
    assert.match(xWing('r2c4-8 r2c6-8').text, /rules out 8 only in column 4, and r2c6 lies outside\./);
    assert.match(hiddenPair('r1c5-6 r1c1-6').text, /only from its own cells, and r1c1 is not one of them\./);
  });

  it('tells the one candidate that spoils a pattern, and draws it', () => {
    assert.match(xyWing('r1c6-8').text, /r1c2, r1c3 and r1c4 nearly make the pattern, but r1c2 can also be 4\./);
    const { text, shapes } = hiddenPair('r1c2-6');
    assert.match(text, /r1c2 and r1c3 nearly make the pattern, but box 1 has a third place for 8, r2c2\./);
    assert.deepEqual(candidatesMarked(shapes, 'accent'), [{ cell: 10, value: 8 }]);
    assert.deepEqual(cellsMarked(shapes, 'fault'), [1]);
  });

  it('says what a removal far from any pattern would take', () => {
    assert.match(
      xWing('r2c6-8').text,
      /Column 6 has other 8s in rows 5 and 7, but no two of these rows have 8 in just the same two columns\./,
    );
    assert.match(hiddenPair('r1c1-6').text, /no such set: in row 1, 9 has 3 places\./);
  });

  it('tells a mark outside the unit that the question names', () => {
    assert.match(hiddenPair('r2c1-6').text, /^The question is about row 1, and r2c1 is not in it\./);
  });

  it('says the same for a box that is not confined, a fin, colours and a rectangle', () => {
    const why = (id, cells, mark) =>
      judge(readPosition({ clues: '', cells }, true), techniqueWithId(id), [markOf(mark)], neverStop).text;
    const claiming = '12.3567..97.4213..36.h9...h1.8927146534.756.i.bi.h.5.62.c..i.hi.i74...5..!i865.8.2..128..4.53.';
    assert.match(why('claiming', claiming, 'r1c8-9'), /Column 9 has one outside box 3, at r5c9\./);
    const finned = '.7.a6.29.8..bc5489...9.87.1.6..5.9784327892436....216578989.d32....a...5178965.cd789..2.!a';
    assert.match(why('finned-x-wing', finned, 'r1c1-1'), /row 1 is not one of the rows that it clears\./);
    assert.match(why('finned-x-wing', finned, 'r2c1-1'), /r2c1 does not see every fin\./);
    const colours =
      '6.h..5279.c179648....527.94.6...h4.ch!a6.h.h92.ch.h.c9.g1.eh.e9.h5.ch.bc.a.c.fh.h5.6.ah.ah49.74239.a.e.e.ah.h79..a6.234';
    assert.match(why('simple-colouring', colours, 'r4c2-1'), /must see both colours, and r4c2 sees only one\./);
    const rectangle = '7.b..846..!c84.6.b.b.i759.b6.73...1.735...i.i4.81.7.5.i539468712284935167.957...28.718..5.d.';
    assert.match(
      why('unique-rectangle-4', rectangle, 'r1c2-1'),
      /only from its own cells, and r1c2 is not one of them\./,
    );
  });

  it('tells another digit than those of a remote pair, and a cell that does not see both kinds', () => {
    const drill = sudokuDrills.drill('remote-pair', 3, neverStop);
    const texts = candidatesOf(drill.board)
      .slice(18, 45)
      .flatMap((digits, at) => valuesOf(digits).map((value) => ({ type: 'eliminate', cell: 18 + at, value })))
      .map((mark) => sudokuDrills.judge(drill, [mark], neverStop).text);
    assert.match(texts.join(), /The pair is 1 and 8, so it does not rule out [^18] in/);
    assert.match(texts.join(), /To lose its [18], r.c. must see an odd and an even cell of the chain/);
  });

  it('says what is in the way of a digit', () => {
    assert.match(hiddenSingle('r1c2=9').text, /r1c2 sees the 9 at r1c1, in row 1\.$/);
    assert.match(
      hiddenSingle('r1c2=1').text,
      /^r1c2 is not the only place for 1\. There is also r1c3 in row 1, r6c2 in column 2 and r1c3 in box 1\.$/,
    );
  });

  it('does not let a wrong mark through among the right ones, and leaves one to make again', () => {
    const { verdict, kept } = xWing('r2c4-8 r1c1-8 r5c4-8');
    assert.deepEqual({ verdict, kept }, { verdict: 'wrong', kept: [markOf('r2c4-8')] });
  });

  it('counts no fault for a candidate that is not there', () => {
    assert.equal(said(xWing('r1c1-2')), 'aside: 2 is not a candidate of r1c1.');
  });

  it('tells a fault in the arithmetic of the 45 rule', () => {
    const drill = sudokuDrills.drill('rule-of-45', 1, neverStop);
    const [right] = drill.answer;
    for (const value of valuesOf(candidatesOf(drill.board)[right.cell]).filter((each) => each !== right.value)) {
      const { text } = sudokuDrills.judge(drill, [{ ...right, value }], neverStop);
      assert.ok(
        text.includes(`is the right cell, but ${value} is too ${value < right.value ? 'small' : 'large'}`),
        text,
      );
    }
  });

  it('tells what the cages leave over, for a digit in another cell of the 45 rule', () => {
    const drill = sudokuDrills.drill('rule-of-45', 3, neverStop);
    const why = (mark) => sudokuDrills.judge(drill, [markOf(mark)], neverStop).text;
    assert.match(why('r1c1=5'), /^The cages inside column 1 leave only r9c1 over\./);
    assert.match(why('r1c5=5'), /^The cages inside column 5 leave 7 empty cells over\./);
    assert.match(why('r2c8=5'), /^No cage with an empty cell lies inside column 8\./);
  });

  it('shows a way to fill the cage that keeps a candidate', () => {
    const drill = sudokuDrills.drill('cage-combinations', 1, neverStop);
    const { cell } = drill.focus.target;
    const cage = drill.board.constraints.find(({ cells }) => cells.includes(cell));
    const judgements = valuesOf(candidatesOf(drill.board)[cell]).map((value) =>
      sudokuDrills.judge(drill, [{ type: 'eliminate', cell, value }], neverStop),
    );
    const faults = judgements.filter(({ verdict }) => verdict === 'wrong');
    assert.ok(faults.length > 0);
    for (const { text, shapes } of faults) {
      assert.match(text, /still allows/);
      const way = candidatesMarked(shapes, 'accent');
      const digits = cage.cells.map(
        (each) => drill.board.cells[each].digit || way.find((mark) => mark.cell === each).value,
      );
      assert.equal(
        digits.reduce((sum, digit) => sum + digit),
        cage.total,
      );
      assert.equal(new Set(digits).size, digits.length);
    }
  });
});

describe('the reason against a wrong removal in an advanced drill', () => {
  /** What the drill says to removing the solution's digit, from each of the cells that `choose` takes of the empty ones. */
  function reasons(technique, choose) {
    const drill = sudokuDrills.drill(technique, 1, neverStop);
    const { solution } = solveSudoku(drill.board, neverStop);
    const empty = [...drill.board.cells.keys()].filter((cell) => drill.board.cells[cell].digit === 0);
    return choose(empty, drill).map(
      (cell) => sudokuDrills.judge(drill, [{ type: 'eliminate', cell, value: solution[cell] }], neverStop).text,
    );
  }

  for (const [technique, place, expected] of [
    ['clue-pointing', 'r1c6', 'The cage of 24 at r5c3 can be 1+6+8+9, which has no 2.'],
    [
      'clue-claiming',
      'r5c4',
      'The cage of 16 at r5c4 can be 3+6+7. That has the 3 that it needs, and still allows 7 in r5c4.',
    ],
    [
      'clashing-combination',
      'r4c7',
      'The cage of 15 at r3c7 can be 1+5+9. That clashes with nothing around it, and still allows 1 in r4c7.',
    ],
    ['equal-cells', 'r1c4', 'r1c4 can have the same digit as r3c2, and both can be 5.'],
    [
      'sue-de-coq',
      'r8c9',
      "To lose its 1, r8c9 must see each of the pattern's places for 1. There are three, and it sees only r5c9.",
    ],
    [
      'aic',
      'r2c6',
      'Both ends of the chain must rule a candidate out. It starts from 8 in r2c7, which still allows 2 in r2c6.',
    ],
    [
      'contradiction-forcing-chain',
      'r5c8',
      'Suppose r5c8 is 7. No single follows. This technique finds no contradiction there.',
    ],
    [
      'cell-forcing-chain',
      'r5c8',
      'Every case must rule it out. If r4c3 is 4, then r4c4 is 7, r9c3 is 7, r5c5 is 4 and 3 more digits follow. None of that rules out 7 in r5c8.',
    ],
  ]) {
    it(`is a fact about the grid for ${technique}`, () => {
      const [text] = reasons(technique, () => [markOf(`${place}-1`).cell]);
      assert.equal(text.replace(/ In fact, .*/, ''), expected);
    });
  }

  itInFull("is never only the technique's rule", function () {
    this.timeout(60_000);
    for (const { id, summary } of ALL_TECHNIQUES.filter(({ id }) => !/nested|pattern-forcing/.test(id))) {
      const texts = reasons(id, (empty, { answer }) => [answer[0].cell, empty[0], empty.at(-1)]);
      for (const text of texts) assert.ok(!text.includes(summary), `${id}: ${text}`);
    }
  });
});
