import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { cachedFifteenTables } from '../../../scripts/fifteen-tables';
import { afterMoves, isSolvable, shuffledBoard, solvedBoard, square, swapped } from '../../../src/core/fifteen/board';
import { stagesFrom } from '../../../src/core/fifteen/method/method';
import { needsTables, readTables, solveBest, solveQuickly } from '../../../src/core/fifteen/solve';
import { Beam } from '../../../src/core/fifteen/solver/beam-search';
import { conflictSearch } from '../../../src/core/fifteen/solver/conflict-search';
import { improvements } from '../../../src/core/fifteen/solver/improve';
import { ConflictEstimate } from '../../../src/core/fifteen/solver/linear-conflict';
import { patternSearch } from '../../../src/core/fifteen/solver/pattern-search';
import { buildPattern, firstEntry, nibbleAt, PATTERNS } from '../../../src/core/fifteen/solver/patterns';
import { NO_TURN, TURN_SLOTS } from '../../../src/core/fifteen/solver/tables';
import { firstOf, range } from '../../../src/core/lists';
import { seededRandom } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { IS_FULL, itInFull } from '../../fixtures/full';
import {
  afterChecks,
  anyShape,
  anyShuffle,
  assertSolves,
  boardOf,
  boardsNearGoal,
  EVERY_SHAPE,
  manhattan,
  scrambled,
  SEED,
  shortestLength,
  slidesOf,
  solvableSmallBoards,
} from './boards';

const proved = (proof) => [...proof].at(-1).moves;

function assertShortest(board, { plan }, length) {
  assertSolves(board, plan.moves);
  assert.deepEqual([plan.moves.length, plan.optimal], [length, true]);
}

describe('fifteen: solving', () => {
  let file, tables;
  before(async () => {
    file = gunzipSync(readFileSync(await cachedFifteenTables()));
    tables = readTables(file);
  });

  it('needs no moves for the goal, and finds none for an unsolvable board', () => {
    for (const goal of EVERY_SHAPE.map(solvedBoard)) {
      for (const solve of [solveQuickly, solveBest]) {
        assertShortest(goal, solve(goal, neverStop, tables), 0);
        assert.equal(solve(swapped(goal, 1, 2), neverStop, tables).status, 'unsolvable');
      }
    }
  });

  it('asks for the tables on 4×4 only', () => {
    assert.deepEqual(EVERY_SHAPE.filter(needsTables), [square(4)]);
  });

  it('is shortest on 3×3 even when quick, up to the furthest boards', () => {
    const all = [...solvableSmallBoards().values()];
    for (const { board, distance } of all.filter(({ distance }, index) => index % 1500 === 0 || distance === 31)) {
      assertShortest(board, solveQuickly(board, neverStop), distance);
    }
  });

  it('is shortest on small rectangles even when quick', () => {
    for (const shape of EVERY_SHAPE.filter(({ width, height }) => width * height <= 8)) {
      const all = [...boardsNearGoal(shape).values()].reverse();
      for (const { board, distance } of all.filter((_, index) => index % Math.ceil(all.length / 12) === 0)) {
        assertShortest(board, solveQuickly(board, neverStop), distance);
      }
    }
  });

  it('matches plain iterative deepening on scrambled boards', () => {
    const shapes = fc.oneof(fc.constant(square(4)), anyShape);
    const property = fc.property(shapes, fc.nat(24), fc.integer(), (shape, steps, seed) => {
      const board = scrambled(shape, steps, seed);
      const length = shortestLength(board);
      assertShortest(board, solveBest(board, neverStop, tables), length);
      assertShortest(board, solveBest(board, neverStop), length);
      assert.equal(proved(conflictSearch(board)).length, length);
      if (needsTables(board)) assert.equal(proved(patternSearch(board, tables)).length, length);
    });
    fc.assert(property, SEED);
  });

  it('finds the same length with and without the tables on deeper 4×4 boards', () => {
    for (const board of range(IS_FULL ? 30 : 10).map((seed) => scrambled(4, 44, seed))) {
      const moves = proved(patternSearch(board, tables));
      assertSolves(board, moves);
      assertShortest(board, solveBest(board, neverStop), moves.length);
    }
  });

  it('solves any 4×4 shuffle, claiming a proof only where there is one', () => {
    const property = fc.property(anyShuffle(fc.constant(4)), (board) => {
      const [quick, best] = [solveQuickly, solveBest].map((solve) => solve(board, neverStop, tables).plan);
      assertSolves(board, quick.moves);
      assertSolves(board, best.moves);
      assert.ok(best.moves.length <= quick.moves.length);
      assert.deepEqual([quick.optimal, best.optimal], [false, true]);
    });
    fc.assert(property, { ...SEED, numRuns: 10 });
  });

  it('has a first answer for a shuffle of every shape, no longer than that of the method', () => {
    for (const shape of EVERY_SHAPE) {
      const board = shuffledBoard(shape, seededRandom(1));
      const { moves } = solveQuickly(board, neverStop).plan;
      assertSolves(board, moves);
      assert.ok(moves.length <= stagesFrom(board).flatMap((stage) => stage.moves).length);
    }
  });

  it('solves large boards that look far nearer than they are, or are very far', () => {
    for (const side of [5, 8]) {
      const goal = solvedBoard(square(side));
      const last = side * side - 1;
      const withTiles = (tiles) => ({ ...goal, tiles });
      const transposed = goal.tiles.map((_, cell) => goal.tiles[(cell % side) * side + Math.floor(cell / side)]);
      const boards = [
        swapped(goal, 1, 2),
        swapped(goal, side, last + 2 - side),
        ...[goal.tiles.toReversed(), transposed].map(withTiles),
      ];
      for (const board of boards.map((it) => (isSolvable(it) ? it : swapped(it, last - 1, last)))) {
        assertSolves(board, solveQuickly(board, neverStop).plan.moves);
      }
    }
  });

  describe('given time', () => {
    it('reports ever shorter solutions, and answers with the last', () => {
      for (const [shape, checks] of [
        [square(5), 450],
        [{ width: 7, height: 6 }, 900],
      ]) {
        const board = shuffledBoard(shape, seededRandom(1));
        const plans = [];
        const { plan } = solveBest(board, afterChecks(checks), undefined, (better) => plans.push(better));
        for (const { moves } of plans) assertSolves(board, moves);
        assert.ok(plans.length > 1);
        assert.ok(plans.slice(1).every(({ moves }, index) => moves.length < plans[index].moves.length));
        assert.deepEqual(plan, { ...plans.at(-1), optimal: false });
      }
    });

    itInFull('comes within four moves on a board that needs 80, long before its proof', () => {
      const board = boardOf('0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1');
      const { plan, nodes } = solveBest(board, afterChecks(1500), tables);
      assertSolves(board, plan.moves);
      assert.ok(plan.moves.length <= 84 && !plan.optimal && nodes < 30e6);
    });

    it('shortens stretches of a solution that is too long for a wider beam', () => {
      const board = scrambled(4, 12, 1);
      const [{ tile }] = slidesOf(board);
      const wasteful = [...Array(60_000).fill(tile), ...solveQuickly(board, neverStop).plan.moves];
      const lengths = firstOf(improvements(board, wasteful, neverStop), 3).map(({ moves }) => {
        assertSolves(board, moves);
        return moves.length;
      });
      assert.ok(wasteful.length > lengths[0] && lengths[0] > lengths[1] && lengths[1] > lengths[2]);
    });
  });

  describe('a beam', () => {
    const weights = { distance: 4, square: 2, conflict: 16 };
    const [start, target] = [1, 2].map((seed) => shuffledBoard({ width: 4, height: 3 }, seededRandom(seed)));
    const search = (query) =>
      new Beam(start, 300).search({ start, target, weights, below: Infinity, ...query }, neverStop);

    it('goes from any board to any other', () => {
      const { moves, hasArrived } = search();
      assert.deepEqual([afterMoves(start, moves), hasArrived], [target, true]);
    });

    it('says so when it finds no way that is short enough, or none past the locked cells', () => {
      assert.equal(search({ below: new ConflictEstimate(target).of(start) }).hasArrived, false);
      const cell = start.tiles.findIndex((tile, at) => tile !== 0 && tile !== target.tiles[at]);
      const { moves, hasArrived } = search({ locked: [cell] });
      assert.deepEqual([moves.includes(start.tiles[cell]), hasArrived], [false, false]);
    });
  });

  describe('when stopped', () => {
    const far = boardOf('0 15 14 13 / 12 11 10 9 / 8 7 6 5 / 4 3 2 1');

    it('answers "unknown" if it has nothing yet', () => {
      for (const board of [3, 4, 5].map((size) => scrambled(size, 50, 1))) {
        assert.equal(solveBest(board, () => true, tables).status, 'unknown');
      }
    });

    it('falls back on the quick solution, unproved, and can be used again', () => {
      const quick = solveQuickly(far, neverStop);
      const answer = solveBest(far, afterChecks(quick.plan.moves.length + 5), tables);
      assert.deepEqual(answer.plan, { ...quick.plan, optimal: false });
      assert.ok(answer.nodes > quick.nodes);
      const near = scrambled(4, 20, 1);
      assert.equal(proved(patternSearch(near, tables)).length, shortestLength(near));
    });
  });

  describe('the estimate without tables', () => {
    it('adds two moves for each tile that must step aside', () => {
      const board = boardOf('3 2 1 / 4 5 6 / 8 7 0');
      assert.equal(new ConflictEstimate(solvedBoard(board)).of(board), manhattan(board) + 4 + 2);
      const tall = boardOf('5 2 / 1 4 / 3 6 / 7 0');
      assert.equal(new ConflictEstimate(solvedBoard(tall)).of(tall), manhattan(tall) + 2);
    });

    it('changes with a slide as if worked out afresh', () => {
      const property = fc.property(anyShuffle(anyShape), (board) => {
        const estimate = new ConflictEstimate(solvedBoard(board));
        const { tiles } = board;
        for (const slide of slidesOf(board)) {
          const change = estimate.change(Uint8Array.from(tiles), 0, tiles.indexOf(slide.tile), tiles.indexOf(0));
          assert.equal(change, estimate.of(slide.board) - estimate.of(board));
        }
      });
      fc.assert(property, SEED);
    });
  });

  describe('the tables', () => {
    /** The table builder's slow twin. Tiles outside the pattern are all -1, and moving one is free. */
    function plainDetours(pattern) {
      const keyOf = (board) => pattern.reduce((key, tile, index) => key + board.tiles.indexOf(tile) * 16 ** index, 0);
      const renamed = (board, name) => ({ ...board, tiles: board.tiles.map(name) });
      const detours = new Map();
      const seen = new Set();
      let layer = [renamed(solvedBoard(square(4)), (tile) => (tile === 0 || pattern.includes(tile) ? tile : -1))];
      for (let moves = 0; layer.length > 0; moves++) {
        const next = [];
        for (const board of layer) {
          const key = keyOf(board);
          const withGap = 16 * key + board.tiles.indexOf(0);
          if (seen.has(withGap)) continue;
          seen.add(withGap);
          if (!detours.has(key)) detours.set(key, (moves - manhattan(renamed(board, (tile) => Math.max(tile, 0)))) / 2);
          for (const slide of slidesOf(board)) (slide.tile < 0 ? layer : next).push(slide.board);
        }
        layer = next;
      }
      return detours;
    }

    it('hold what a plain search finds, as built and as read from the file', () => {
      const corner = [11, 12, 15];
      const built = buildPattern(corner);
      for (const [key, detours] of plainDetours(corner)) assert.equal(nibbleAt(built, key), detours);
      const stored = plainDetours(PATTERNS[2]);
      assert.equal(stored.size, 16 * 15 * 14);
      for (const [key, detours] of stored) assert.equal(nibbleAt(tables.patterns, firstEntry(2) + key), detours);
    });

    it('allow a shortest route to every board, and only one of up to ten moves', () => {
      const depth = 13;
      const shortest = new Map();
      let routes = 0;
      function walk(board, state, length) {
        if (length <= 10) routes++;
        shortest.set(String(board.tiles), Math.min(length, shortest.get(String(board.tiles)) ?? length));
        for (let slot = state * TURN_SLOTS; length < depth && tables.routes[slot] !== NO_TURN; slot++) {
          const turn = tables.routes[slot];
          walk(slidesOf(board).find((slide) => slide.board.tiles[turn % 16] === 0).board, turn >> 4, length + 1);
        }
      }
      walk(solvedBoard(square(4)), 15, 0);
      const near = boardsNearGoal(4, depth);
      for (const [key, { distance }] of near) assert.equal(shortest.get(key), distance);
      assert.equal(routes, boardsNearGoal(4, 10).size);
    });

    it('are refused when the file is cut short', () => {
      for (const length of [0, 1000, file.length - 1]) {
        assert.throws(() => readTables(file.subarray(0, length)), /fifteen-tables\.bin\.gz is damaged/);
      }
    });
  });
});
