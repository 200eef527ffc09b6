import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CROSSED } from '../../../src/core/nonogram/board';
import { WRITERS } from '../../../src/core/nonogram/formats/writers';
import { playableNonogram as kind } from '../../../src/core/nonogram/playable';
import { printing } from '../../../src/core/nonogram/printing';
import { readDocument } from '../../fixtures/reading';

const CLUES = 'rows\n1,1\n0\n\ncolumns\n1\n0\n1';
const fileOf = (text) => readDocument(kind, text).file;
const maybe = (...cells) => ({ type: 'maybe', cells, on: true });
const tick = (unit, block) => ({ type: 'tick', unit, block, on: true });
const paint = (values, ...cells) => ({ type: 'paint', cells, values });

function played(text, ...moves) {
  const file = fileOf(text);
  return kind.rewrite(file, moves.reduce(kind.apply, file.puzzle));
}

describe("a nonogram's notes", () => {
  it('are lines of their own, below the clues or the board', () => {
    const noted = played(`${CLUES}\n`, maybe(5, 0), tick(4, 0), tick(0, 1), tick(1, 0));
    assert.equal(noted, `${CLUES}\nmaybe "r1c1 r2c3"\nticked "r1:2 r2:1 c3:1"\n`);
    assert.equal(played(noted, paint(0b10, 0)), `${CLUES}\n\nboard\n#..\n...\nmaybe "r2c3"\nticked "r1:2 r2:1 c3:1"\n`);
  });

  it('count as progress that a sheet leaves out', () => {
    const texts = [CLUES, ...[maybe(1), tick(0, 0), paint(CROSSED, 1)].map((move) => played(CLUES, move))];
    assert.deepEqual(
      texts.map((text) => printing.hasMarks(fileOf(text).puzzle)),
      [false, true, true, true],
    );
  });

  it('say nothing about the solution', () => {
    const { puzzle } = fileOf(played(CLUES, maybe(1), tick(0, 0)));
    assert.deepEqual([kind.claims(puzzle), kind.identity(puzzle)], [[], kind.identity(fileOf(CLUES).puzzle)]);
  });

  it('give way to a mark, a hint and a change of the clues', () => {
    const noted = played(`${CLUES}\ngoal "101000"`, maybe(0), tick(0, 0));
    for (const move of [
      paint(CROSSED, 0),
      paint(0b11, 0),
      { type: 'change', place: [{ cell: 0, value: 1 }], eliminate: [] },
    ]) {
      assert.deepEqual(played(noted, move).match(/maybe|ticked/g), ['ticked']);
    }
    assert.doesNotMatch(played(noted, { type: 'draw', cells: [4], ink: '#' }), /maybe|ticked/);
    assert.match(played(noted, { type: 'title', title: 'Eyes' }), /maybe "r1c1"\nticked "r1:1"/);
  });

  it('are not made off the board', () => {
    assert.equal(played(CLUES, maybe(0, 6), tick(0, 2), tick(5, 0)), CLUES);
  });

  it('come back with the board at a bookmark', () => {
    const bookmark = fileOf(kind.print(fileOf(played(CLUES, maybe(1))).puzzle)).puzzle;
    const later = fileOf(played(CLUES, paint(0b10, 1), tick(0, 0)));
    assert.equal(kind.rewrite(later, kind.withProgressOf(later.puzzle, bookmark)), `${CLUES}\nmaybe "r1c2"`);
  });

  it('leave a remark that starts with the same word', () => {
    const text = `Maybe r1c1 is filled\nmaybe "too hard"\nticked off\n${CLUES}`;
    assert.deepEqual(fileOf(text).puzzle, fileOf(CLUES).puzzle);
    assert.equal(played(text, maybe(2)), `${text}\nmaybe "r1c3"`);
  });

  it('warn of each word that names nothing, and keep the others', () => {
    const text = `${CLUES}\nmaybe "R1C2, r3c1"\nticked "r1:3 c1:1 r3:1 c0:1"`;
    const file = fileOf(text);
    const problems = kind.diagnose(file, {});
    assert.deepEqual(
      problems.map(({ severity, span }) => `${severity} ${text.slice(span.start, span.end)}`),
      ['warning r3c1', 'warning r1:3', 'warning r3:1', 'warning c0:1'],
    );
    assert.match(problems[0].message, /^"r3c1" is ignored, because it is not a cell of this board/);
    assert.match(kind.print(file.puzzle), /maybe "r1c2"\nticked "c1:1"\n$/);
  });

  it('are named as losses by the formats that cannot hold them', () => {
    const { puzzle } = fileOf(played(CLUES, maybe(1), tick(0, 0)));
    for (const { id, lossesOf, write } of WRITERS) {
      const isKept = /maybe "r1c2"/.test([...write([puzzle])].join(''));
      assert.deepEqual([isKept, lossesOf(puzzle).length], id === 'nono' ? [true, 0] : [false, 2], id);
    }
  });

  it('are read back after any moves in any layout, and a restart restores the text', () => {
    const texts = [
      CLUES,
      `${CLUES}\n\ngoal "101000"\n# The end\n`.replaceAll('\n', '\r\n'),
      'width 3\nheight 2\ncolumns\n1\n\n1\nrows\n1 1\n\n\nby "Nobody"\n',
      `${CLUES}\n====\n${CLUES}\n`,
    ];
    const move = fc.oneof(
      fc.record({ type: fc.constant('maybe'), cells: fc.array(fc.nat(5), { maxLength: 3 }), on: fc.boolean() }),
      fc.record({ type: fc.constant('tick'), unit: fc.nat(4), block: fc.nat(1), on: fc.boolean() }),
      fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(5)).map(([values, cell]) => paint(values, cell)),
    );
    const firstIn = (text) => [...kind.read(text)][0].file;
    const property = fc.property(
      fc.constantFrom(...texts),
      fc.array(move, { size: 'medium', maxLength: 14 }),
      (start, moves) => {
        let file = firstIn(start);
        for (const each of [...moves, { type: 'restart' }]) {
          const puzzle = kind.apply(file.puzzle, each);
          file = firstIn(kind.rewrite(file, puzzle));
          assert.deepEqual(file.puzzle, puzzle);
        }
        assert.equal(file.text, start);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
