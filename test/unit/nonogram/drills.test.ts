import assert from 'node:assert/strict';
import { first, range } from '../../../src/core/lists';
import { cellsOf, clueAt, lineOf, openCells, unitsThrough } from '../../../src/core/nonogram/board';
import { nonogramDrills } from '../../../src/core/nonogram/drills';
import { BANK } from '../../../src/core/nonogram/drills/bank';
import { solve } from '../../../src/core/nonogram/search/solve';
import { steps } from '../../../src/core/nonogram/steps';
import { LINE_TECHNIQUES, TECHNIQUES, TRIALS } from '../../../src/core/nonogram/techniques';
import { candidatesMarked, unitsMarked } from '../../../src/core/puzzle/shapes';
import { neverStop } from '../../../src/core/time-limit';
import { only, valuesOf } from '../../../src/core/value-set';
import { IS_FULL, itInFull } from '../../fixtures/full';
import { arrangements, puzzleOf } from './fixtures';
import { provedBy } from './proof-reader';

const drillOf = (technique, seed) => nonogramDrills.drill(technique, seed, neverStop);
const judge = (drill, answer) => nonogramDrills.judge(drill, answer, neverStop);
const place = (cell, value) => ({ type: 'place', cell, value });

const SEEDS = range(IS_FULL ? 10 : 1);

const linesOf = (board, unit) =>
  arrangements(clueAt(board, unit), lineOf(board, unit, board.cells), board.colours.length);

/** Every solution, row by row. A row stays only if each column has an arrangement that starts in that way. */
function solutionsOf(board) {
  const { width, height } = board;
  function from(row, columns) {
    if (row === height)
      return [range(width * height).map((cell) => columns[cell % width][0][Math.floor(cell / width)])];
    return linesOf(board, row).flatMap((line) => {
      const left = columns.map((options, column) => options.filter((option) => option[row] === line[column]));
      return left.every(({ length }) => length > 0) ? from(row + 1, left) : [];
    });
  }
  return from(
    0,
    range(width).map((column) => linesOf(board, height + column)),
  );
}

/** The board's values, with those that the shapes suppose. */
function drawn(board, shapes) {
  const cells = [...board.cells];
  for (const { cell, value } of candidatesMarked(shapes, 'supposed')) cells[cell] = only(value);
  return cells;
}

const isAmong = (options, cells) => options.some((values) => String(values.map(only)) === String(cells));

describe('nonogram drills in one line', () => {
  for (const [rank, { id }] of LINE_TECHNIQUES.entries()) {
    it(`${id}: needs no easier technique, and judges every mark as brute force does`, () => {
      for (const seed of SEEDS) {
        const drill = drillOf(id, seed);
        const { board, focus: unit, answer } = drill;
        assert.equal(solve(board, neverStop).status, 'unique');
        assert.equal(board.goal, undefined);
        for (const easier of LINE_TECHNIQUES.slice(0, rank)) {
          const found = [...steps(board, { shouldStop: neverStop, technique: easier.id })];
          assert.ok(!found.some(({ shapes }) => unitsMarked(shapes).includes(unit)), `${easier.id} works too`);
        }
        assert.equal(judge(drill, answer).verdict, 'right');

        const isForced = (cell, value) =>
          unitsThrough(board, cell).some((line) =>
            linesOf(board, line).every((values) => values[cellsOf(board, line).indexOf(cell)] === value),
          );
        for (const cell of cellsOf(board, unit).filter((each) => openCells(board).includes(each))) {
          for (const value of valuesOf(board.cells[cell])) {
            const { verdict, shapes, kept } = judge(drill, [place(cell, value)]);
            assert.equal(verdict !== 'wrong', isForced(cell, value), `seed ${seed}, cell ${cell}, value ${value}`);
            assert.equal(kept.length, verdict === 'wrong' ? 0 : 1);
            if (verdict !== 'wrong') continue;
            const cells = drawn(board, shapes);
            assert.ok(isAmong(linesOf(board, unit), lineOf(board, unit, cells)));
            assert.notEqual(cells[cell], only(value));
          }
        }
      }
    });
  }

  describe('on a board with a 4 in rows 1 and 2', () => {
    const board = puzzleOf('width 6\nheight 3\nrows\n4\n4\n1\ncolumns\n0\n1\n2\n2\n2\n2\n');
    const drill = { game: 'nonogram', technique: 'overlap', board, focus: 0, answer: [place(2, 1), place(3, 1)] };
    const said = (...marks) => {
      const { verdict, text, kept } = judge(drill, marks);
      return [verdict, text, kept.map(({ cell }) => cell)];
    };

    it('says how much is left', () => {
      assert.deepEqual(said(place(2, 1)), ['partial', '"Overlap" decides 1 more cell in row 1.', [2]]);
    });

    it('shows a placement that contradicts a mark', () => {
      assert.deepEqual(said(place(2, 1), place(1, 1)), [
        'wrong',
        'Nothing shows yet that r1c2 is filled. In row 1 (clue 4), the block could sit in columns 3–6, as shown. Then r1c2 is empty.',
        [2],
      ]);
      assert.match(said(place(2, 0))[1], /^r1c3 cannot be empty: no arrangement of row 1 \(clue 4\) allows that/);
    });

    it('does not let a stroke that went too far finish the drill', () => {
      const [verdict, , kept] = said(place(2, 1), place(3, 1), place(4, 1));
      assert.deepEqual([verdict, kept], ['wrong', []]);
    });

    it('names the technique of a mark that is true for another reason, and keeps it', () => {
      assert.deepEqual(said(place(0, 0)), [
        'aside',
        'It is true that r1c1 is empty, by "Empty line" in column 1. "Overlap" decides other cells in row 1.',
        [0],
      ]);
    });

    it('takes a whole use of the technique in another line', () => {
      const elsewhere = { ...drill, board: { ...board, columns: board.columns.map(() => [{ length: 1, colour: 1 }]) } };
      assert.equal(judge(elsewhere, [place(8, 1)]).verdict, 'aside');
      assert.equal(judge(elsewhere, [place(8, 1), place(9, 1)]).verdict, 'right');
    });
  });
});

describe('nonogram drills across lines', () => {
  const CASE = 'That is one of the cases';

  for (const { id } of TRIALS) {
    it(`${id}: is what a hint gives, and calls a mark wrong just when a solution contradicts it`, () => {
      for (const seed of SEEDS) {
        const drill = drillOf(id, seed);
        const { board } = drill;
        assert.equal(first(steps(board, { shouldStop: neverStop })).technique, id);
        assert.equal(judge(drill, drill.answer).verdict, 'right');
        const solutions = solutionsOf(board);
        const hinted = [...steps(board, { shouldStop: neverStop, technique: id })].flatMap((step) => step.place);
        for (const mark of openCells(board).flatMap((cell) => [place(cell, 0), place(cell, 1)])) {
          const { verdict, shapes, frames, text, heading } = judge(drill, [mark]);
          const isTrue = solutions.every((solution) => solution[mark.cell] === mark.value);
          assert.equal(verdict !== 'wrong' && heading !== CASE, isTrue, text);

          if (isTrue && hinted.some(({ cell }) => cell === mark.cell)) assert.equal(verdict, 'right');
          if (verdict === 'right') {
            assert.equal(provedBy(board, { technique: id, frames })[mark.cell], only(mark.value), text);
            assert.deepEqual(drawn(board, shapes), board.cells);
          }
          if (verdict !== 'wrong' || frames) continue;
          assert.ok(isAmong(solutions, drawn(board, shapes)));
          assert.notEqual(drawn(board, shapes)[mark.cell], only(mark.value));
        }
      }
    });
  }

  it('takes back a mark that only another technique shows, and names that', () => {
    const { verdict, text, kept } = judge(drillOf('long-contradiction', 5), [place(2, 0)]);
    assert.deepEqual([verdict, kept], ['aside', []]);
    assert.match(text, /^It is true that r1c3 is empty, by "Cases of a block"\./);
  });

  it('finds no fault in a mark that the question asks to try', () => {
    const drill = drillOf('either-way', 0);
    const [{ cell }] = drill.shapes;
    const { verdict, heading, kept } = judge(drill, [place(cell, 1)]);
    assert.deepEqual([verdict, heading, kept], ['aside', CASE, []]);
    assert.equal(judge(drill, [{ ...drill.answer[0], value: 1 - drill.answer[0].value }]).verdict, 'wrong');
  });

  it('does not pass a stroke for one right cell among wrong ones', () => {
    const drill = drillOf('either-way', 0);
    const everything = openCells(drill.board).map((cell) => place(cell, drill.answer[0].value));
    assert.equal(judge(drill, [...drill.answer, ...everything.reverse()]).verdict, 'wrong');
  });

  it('finds no fault when time runs out', () => {
    const drill = drillOf('search', 0);
    assert.equal(nonogramDrills.judge(drill, drill.answer, () => true).verdict, 'aside');
  });

  itInFull('has only pictures in its bank that call for their technique, however they are turned', () => {
    for (const [id, codes] of Object.entries(BANK)) {
      const drills = range(8 * codes.trim().split(/\s+/).length).map((seed) => drillOf(id, seed));
      assert.ok(
        drills.every((drill) => drill && judge(drill, drill.answer).verdict === 'right'),
        id,
      );
      assert.ok(new Set(drills.map(({ board }) => JSON.stringify(board))).size > 0.9 * drills.length, id);
    }
  });
});

describe('every nonogram technique', () => {
  it('gives the same drill for a seed, another for the next, and help that ends in the answer', () => {
    for (const { id } of TECHNIQUES) {
      const [drill, next] = [2 ** 32 - 2, 2 ** 32 - 1].map((seed) => drillOf(id, seed));
      if (IS_FULL) assert.deepEqual(drillOf(id, 2 ** 32 - 2), drill);
      assert.notDeepEqual(next.board, drill.board);
      const placed = drill.help.map(({ shapes }) => candidatesMarked(shapes, 'placed'));
      assert.deepEqual(placed.slice(0, -1).flat(), []);
      assert.deepEqual(candidatesMarked(drill.help[0].shapes, 'supposed'), [], id);
      assert.equal(
        judge(
          drill,
          placed.at(-1).map(({ cell, value }) => place(cell, value)),
        ).verdict,
        'right',
      );
    }
  });

  it('has a worked example that ends with its step on the board', () => {
    for (const { id } of TECHNIQUES) {
      const { board, frames } = nonogramDrills.example(id, neverStop);
      const after = frames.at(-1).board.cells;
      const isItsStep = ({ place }) =>
        place.length > 0 && place.every(({ cell, value }) => after[cell] === only(value));
      assert.ok([...steps(board, { shouldStop: neverStop, technique: id })].some(isItsStep), id);
      assert.ok(frames.length >= 3 && frames.every((frame) => !frame.frames), id);
    }
  });

  it('gives no drill when time has run out, and refuses an unknown id', () => {
    for (const { id } of TECHNIQUES)
      assert.equal(
        nonogramDrills.drill(id, 1, () => true),
        undefined,
      );
    assert.throws(() => drillOf('x-wing', 1), /Nonograms have no technique "x-wing"/);
  });
});
