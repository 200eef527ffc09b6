import assert from 'node:assert/strict';
import { afterMoves, isSolvable } from '../../../src/core/fifteen/board';
import { fifteenDrills } from '../../../src/core/fifteen/drills';
import { answerOf, stagesTowards } from '../../../src/core/fifteen/drills/aim';
import { aimOf } from '../../../src/core/fifteen/drills/positions';
import { stageAt } from '../../../src/core/fifteen/method/method';
import { METHOD_TOPICS } from '../../../src/core/fifteen/method/topics';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { IS_FULL } from '../../fixtures/full';
import { boardOf, slidesOf } from './boards';

const { drill: drillOf, judge, example } = fifteenDrills;

const tilesIn = (answer) => answer.map(({ tile }) => tile);

/** The aim, read from the question alone. */
function meets(board, { question, board: start }) {
  const step = /^Move (\d+) one cell (\w+)/.exec(question);
  const brought = step ? [] : /^Bring (.*?) home/.exec(question)[1].match(/\d+/g).map(Number);
  const kept = start.marks.locked.map((cell) => start.tiles[cell]);
  const shift = step && { up: -4, down: 4, left: -1, right: 1 }[step[2]];
  return (
    [...brought, ...kept].every((tile) => board.tiles[tile - 1] === tile) &&
    (!step || board.tiles.indexOf(Number(step[1])) === start.tiles.indexOf(Number(step[1])) + shift)
  );
}

function drillOn(topic, text) {
  const board = boardOf(text);
  const marks = aimOf(topic, board);
  return { board: { ...board, marks }, answer: answerOf(stagesTowards(board, marks).flatMap(({ moves }) => moves)) };
}

describe("drills of Fifteen's method", () => {
  for (const { id } of METHOD_TOPICS) {
    it(`${id}: gives fresh boards at that part of the method, which the method solves without a warning`, () => {
      const drills = range(IS_FULL ? 42 : 3).map((seed) => drillOf(id, seed));
      for (const [seed, drill] of drills.entries()) {
        assert.ok(isSolvable(drill.board));
        assert.notDeepEqual(drill.board.tiles, drills.at(seed - 1).board.tiles);
        assert.equal(stageAt(drill.board).topic, id === 'moving-the-gap' ? 'tile-home' : id);
        const verdicts = drill.answer.map((_, move) => judge(drill, drill.answer.slice(0, move + 1)).verdict);
        assert.deepEqual(verdicts, [...verdicts.slice(1).map(() => 'partial'), 'right']);
        assert.ok(meets(afterMoves(drill.board, tilesIn(drill.answer)), drill));
      }
    });

    it(`${id}: leads to the aim from wherever the learner has strayed, and counts that as right`, () => {
      const random = seededRandom(1);
      for (const seed of range(IS_FULL ? 40 : 3)) {
        const drill = drillOf(id, seed);
        const moves = [];
        let { board } = drill;
        while (moves.length < 25 && !meets(board, drill)) {
          const slides = slidesOf(board);
          moves.push(slides[random(slides.length)].tile);
          board = afterMoves(board, moves.slice(-1));
        }
        assert.equal(judge(drill, answerOf(moves)).verdict === 'right', meets(board, drill));
        const rest = stagesTowards(board, drill.board.marks).flatMap((stage) => stage.moves);
        const { verdict, kept } = judge(drill, answerOf([...moves, ...rest]));
        assert.equal(verdict, 'right');
        assert.ok(meets(afterMoves(drill.board, tilesIn(kept)), drill));
      }
    });

    it(`${id}: has a worked example on a solvable board, which ends at its aim`, () => {
      const { board, frames } = example(id);
      assert.ok(isSolvable(board));
      assert.equal(stageAt(board).topic, id === 'moving-the-gap' ? 'tile-home' : id);
      assert.ok(meets(frames.at(-1).board, { question: frames[0].text, board }));
    });
  }

  const rowEnd = drillOn('row-end', '1 2 0 7 / 9 12 3 5 / 6 14 4 11 / 13 15 8 10');
  const said = (drill, ...tiles) => {
    const { verdict, text } = judge(drill, answerOf(tiles));
    return `${verdict}: ${text}`;
  };

  it('explains the trap of the first tile going home alone, for as long as it is there', () => {
    const trap = /^aside: Tile 3 is home, but too soon\. The corner is now a dead end/;
    assert.match(said(rowEnd, 3), trap);
    assert.match(said(rowEnd, 3, 12), trap);
    assert.equal(said(rowEnd, 3, 3), 'partial: 2 moves so far.');
  });

  it('says when a placed tile has moved, and keeps the move', () => {
    assert.match(said(rowEnd, 2), /^aside: The gap has gone through 2, which was home already\./);
    assert.match(said(rowEnd, 2, 1), /through 1 and 2, which were home/);
    assert.deepEqual(judge(rowEnd, answerOf([2, 1])).kept, answerOf([2, 1]));
  });

  it('says when the pair has come to block each other', () => {
    const drill = drillOn('row-end', '1 2 3 0 / 9 12 7 5 / 6 14 4 11 / 13 15 8 10');
    assert.match(said(drill, 5, 7), /^partial/);
    assert.match(said(drill, 5, 7, 4), /^aside: Tile 3 is home, but too soon.* First take 4 two rows away\.$/);
    assert.match(said(drill, 5, 7, 4, 11, 7, 5, 3), /^aside: Now 3 and 4 block each other/);
  });

  it('says when the gap pushes a tile backwards', () => {
    const drill = drillOn('moving-the-gap', '1 7 12 4 / 9 14 5 11 / 6 2 15 3 / 13 0 8 10');
    assert.match(said(drill, 2), /^aside: Tile 2 is now farther from the dashed ring\./);
  });

  it("compares the count with the method's, and stops counting at the aim", () => {
    const drill = drillOn('last-square', '1 2 3 4 / 5 6 7 8 / 9 10 15 11 / 13 14 0 12');
    assert.equal(said(drill, 15, 11, 12, 12), 'right: You took 3 moves, just as the method does.');
    assert.equal(said(drill, 12, 11, 15, 12, 11, 15, 12, 11, 15), 'right: You took 9 moves. The method takes 3.');
    const longer = { ...drill, answer: answerOf(range(5)) };
    assert.equal(said(longer, 15, 11, 12), 'right: You took 3 moves, which is 2 fewer than the method takes.');
  });

  it('passes over a tile that cannot slide', () => {
    assert.deepEqual(tilesIn(judge(rowEnd, answerOf([7, 10, 0, 99, 5])).kept), [7, 5]);
  });

  it('refuses an unknown topic', () => {
    assert.throws(() => drillOf('overlap', 1), /Fifteen's method has no topic "overlap"/);
  });
});
