import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  afterMoves,
  isSolvable,
  isSolved,
  MOVE_MODES,
  shapeName,
  shuffledBoard,
  solvedBoard,
  square,
  swapped,
  tilesPushed,
} from '../../../src/core/fifteen/board';
import { boardTowards } from '../../../src/core/fifteen/goal';
import { stageAt, stagesFrom, tileToPush } from '../../../src/core/fifteen/method/method';
import { range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { itInFull } from '../../fixtures/full';
import { anyShuffle, assertSolves, boardOf, boardsNearGoal, EVERY_SHAPE, SEED } from './boards';

const goalsOf = (text, goal) => stagesFrom(boardOf(text), goal).map((stage) => stage.goal);

/** After its first move a stage is the same, less that move, or it has brought its tile to the target. */
function assertSteady(board, goal) {
  const stage = stageAt(board, goal);
  if (!stage) return;
  const next = afterMoves(board, stage.moves.slice(0, 1));
  const lasting = (it) => it && { ...it, way: undefined, instruction: undefined };
  if (stage.moves.length === 1) assert.equal(next.tiles[stage.target], stage.tile);
  else
    assert.deepEqual(
      lasting(stageAt(next, goal)),
      lasting({ ...stage, moves: stage.moves.slice(1) }),
      String(board.tiles),
    );
}

/** Every board with the tiles before `first` at home, up to the order of the tiles other than these two. */
function* placingsOfPair(shape, first, second, locked) {
  const goal = solvedBoard(shape);
  const free = range(goal.tiles.length).filter((cell) => !locked.includes(goal.tiles[cell]));
  const [spare, otherSpare] = goal.tiles.filter((tile) => ![0, first, second, ...locked].includes(tile));
  const put = (board, tile, cell) => swapped(board, tile, board.tiles[cell]);
  for (const a of free) {
    for (const b of free.filter((cell) => cell !== a)) {
      for (const gap of free.filter((cell) => cell !== a && cell !== b)) {
        const board = put(put(put(goal, first, a), second, b), 0, gap);
        yield isSolvable(board) ? board : swapped(board, spare, otherSpare);
      }
    }
  }
}

describe('fifteen: the method', () => {
  it('goes row by row, then by columns, and ends with the square', () => {
    assert.deepEqual(goalsOf('8 6 7 / 2 5 4 / 3 0 1'), [
      'Bring 1 home, to start row 1.',
      'Put 2 in the corner, where 3 belongs.',
      'Put 3 just below 2.',
      'Turn 2 and 3 home.',
      'Put 7 just to the right of 4.',
      'Turn 4 and 7 home.',
      'Turn 5, 6 and 8 home.',
    ]);
  });

  it('gives the reason, the marks and the way round', () => {
    assert.deepEqual(stageAt(boardOf('1 2 9 3 / 5 6 7 8 / 0 10 11 4 / 13 14 12 15')), {
      kind: 'follow',
      topic: 'row-end',
      goal: 'Put 4 just below 3.',
      reason: 'Keep 3 in the corner meanwhile. One turn then brings both home.',
      tile: 4,
      target: 7,
      locked: [0, 1, 3],
      moves: [5, 6, 7, 8, 4],
      way: [8, 4, 5, 6, 7, 11],
      instruction: 'Get the gap just above 4, then slide 4 up.',
    });
  });

  const awkward = {
    swapped: ['1 3 2 / 4 5 6 / 8 7 0', 'Move 3 out of the way, down to row 3.'],
    'with the last one shut out': ['1 2 6 / 4 5 3 / 0 8 7', 'Move 3 out of the way, down to row 3.'],
  };
  for (const [name, [text, opening]] of Object.entries(awkward)) {
    it(`makes room for the last two tiles of a row ${name}, and starts them again`, () => {
      assert.deepEqual(goalsOf(text).slice(0, 4), [
        opening,
        'Put 2 in the corner, where 3 belongs.',
        'Put 3 just below 2.',
        'Turn 2 and 3 home.',
      ]);
    });
  }

  it('does the same, on its side, for a column', () => {
    assert.deepEqual(goalsOf('4 3 2 / 1 5 0').slice(0, 4), [
      'Move 4 out of the way, right to column 3.',
      'Put 1 in the corner, where 4 belongs.',
      'Put 4 just to the right of 1.',
      'Turn 1 and 4 home.',
    ]);
  });

  it('finishes a turn that is under way, in either direction', () => {
    assert.deepEqual(
      stagesFrom(boardOf('1 2 0 / 4 5 3 / 7 8 6')).map(({ moves }) => moves),
      [[3], [6]],
    );
    assert.deepEqual(stageAt(boardOf('1 3 0 / 4 2 6 / 7 5 8')).moves, [3, 2]);
  });

  it('takes the shorter way round the last square, and names it', () => {
    for (const { board, distance } of boardsNearGoal(2).values()) {
      assert.equal(stageAt(board)?.moves.length ?? 0, distance);
    }
    assert.match(stageAt(boardOf('1 0 / 3 2')).reason, / clockwise/);
    assert.match(stageAt(boardOf('1 2 / 0 3')).reason, / anticlockwise/);
  });

  it('solves every size, and never moves a locked tile or a finished row', () => {
    const property = (shape) =>
      fc.property(anyShuffle(fc.constant(shape)), (start) => {
        const stages = stagesFrom(start);
        assertSolves(
          start,
          stages.flatMap(({ moves }) => moves),
        );
        let board = start;
        for (const { moves, locked, way, tile, target } of stages) {
          const firstStray = board.tiles.findIndex((other, cell) => other !== cell + 1);
          const finishedRows = Math.min(Math.floor(firstStray / shape.width), shape.height - 2);
          assert.ok(range(finishedRows * shape.width).every((cell) => locked.includes(cell)));
          assert.ok(locked.every((cell) => !moves.includes(board.tiles[cell])));
          assert.deepEqual(
            way,
            range(way.length).map((made) => afterMoves(board, moves.slice(0, made)).tiles.indexOf(0)),
          );
          assert.equal(board.tiles[way.at(-1)], tile);
          board = afterMoves(board, moves);
          assert.equal(board.tiles[target], tile);
        }
      });
    for (const shape of EVERY_SHAPE) fc.assert(property(shape), { ...SEED, numRuns: 2 });
  });

  it('leads a player who asks after every move along the same way, in either mode', () => {
    const shapes = fc.constantFrom(square(4), { width: 2, height: 5 }, { width: 6, height: 3 });
    const property = fc.property(anyShuffle(shapes), fc.constantFrom(...MOVE_MODES), (start, mode) => {
      const expected = stagesFrom(start).flatMap(({ moves }) => moves);
      const made = [];
      for (let board = start; !isSolved(board) && made.length <= expected.length;) {
        const pushed = tilesPushed(board, tileToPush(board, stageAt(board), mode), mode);
        assert.notEqual(pushed.length, 0);
        made.push(...pushed);
        board = afterMoves(board, pushed);
      }
      assert.deepEqual(made, expected);
    });
    fc.assert(property, { ...SEED, numRuns: 8 });
  });

  const pairs = [
    [it, { width: 2, height: 4 }, 1, 2, []],
    [it, { width: 4, height: 2 }, 1, 5, []],
    [it, square(3), 2, 3, [1]],
    [itInFull, square(4), 3, 4, [1, 2]],
    [itInFull, { width: 5, height: 3 }, 6, 11, [1, 2, 3, 4, 5]],
  ];
  for (const [test, shape, first, second, locked] of pairs) {
    test(`keeps to its goal wherever ${first}, ${second} and the gap are on ${shapeName(shape)}`, () => {
      for (const board of placingsOfPair(shape, first, second, locked)) {
        assertSteady(board, 'last');
        assertSteady(boardTowards('first', board), 'first');
        assert.ok(stagesFrom(board).filter(({ kind, tile }) => kind === 'clear' && tile === second).length <= 1);
      }
    });
  }

  it('starts from the bottom row towards the goal with the gap first', () => {
    const board = boardTowards('first', shuffledBoard({ width: 4, height: 3 }, seededRandom(1)));
    const stages = stagesFrom(board, 'first');
    assert.deepEqual(
      afterMoves(
        board,
        stages.flatMap(({ moves }) => moves),
      ).tiles,
      range(12),
    );
    assert.equal(stages[0].goal, 'Bring 11 home, to start row 3.');
    assert.ok(stages.some(({ goal }) => goal === 'Put 8 just above 9.'));
  });
});
