import assert from 'node:assert/strict';
import fc from 'fast-check';
import { groupBy, range } from '../../../../src/core/lists';
import { rulesOf } from '../../../../src/core/sudoku/constraints/compile';
import { derivedSums, equalLeftovers, hiddenHouses } from '../../../../src/core/sudoku/constraints/derived';
import { sudoku } from '../../../../src/core/sudoku/kind';
import { ClauseSearch } from '../../../../src/core/sudoku/search/clauses';
import { depthFirst, Guesser } from '../../../../src/core/sudoku/search/depth-first';
import { networkOf } from '../../../../src/core/sudoku/search/implied';
import { Propagation } from '../../../../src/core/sudoku/search/propagation';
import { neverStop } from '../../../../src/core/time-limit';
import { IS_FULL } from '../../../fixtures/full';
import { anyConstraint, anyConstraints, anyGrid, anyVariant, puzzleOf, ruleTypes } from './any-constraint';
import { fillings, solutionsOf } from './brute-force';
import { startOf } from './plain-search';

const sorted = (solutions) => solutions.map(String).sort();
const totalIn = (cells, grid) => cells.reduce((total, cell) => total + grid[cell], 0);
const shownIn = (grid, shown) => grid.map((digit, cell) => (shown.includes(cell) ? digit : 0));

function allByDepth(network, start) {
  const grid = new Propagation(network);
  return grid.start(start) ? [...depthFirst(grid, new Guesser(network))].filter(Boolean) : [];
}

/** It starts from the givens alone, so that the clauses do all the work. */
function allByClauses(network, start) {
  const candidates = start.map((digits, cell) => digits & network.allowed[cell]);
  if (network.isImpossible || candidates.includes(0)) return [];
  const search = new ClauseSearch(network, candidates);
  assert.ok(search.encode(neverStop));
  const found = [];
  for (let answer; (answer = search.solveBesides(found, neverStop)) !== 'none';) found.push(answer);
  return found;
}

/** A small puzzle never gets past the first stage of a real search, so each part is run by itself. */
function assertAllSolutions(puzzle) {
  const expected = sorted(solutionsOf(puzzle));
  for (const network of new Set(['stated', 'derived', 'joined'].map((stage) => networkOf(rulesOf(puzzle), stage)))) {
    assert.deepEqual(sorted(allByDepth(network, startOf(puzzle))), expected);
    assert.deepEqual(sorted(allByClauses(network, startOf(puzzle))), expected);
  }
}

const anyGivens = (size) =>
  fc.shuffledSubarray(range(size * size), size === 4 ? { maxLength: 3 } : { minLength: 10, maxLength: 12 });

/**
 * Cages that tile most of a grid, and some more that overlap them or are scattered. Some have no total, and a cage in
 * which the grid repeats a digit is a plain sum. With `slip`, one total is wrong.
 */
function anyKiller(size) {
  const all = range(size * size);
  const joins = fc.array(fc.constantFrom(0, 1, 1, size, size), { minLength: all.length, maxLength: all.length });
  const scattered = fc.array(fc.shuffledSubarray(all, { minLength: 2, maxLength: size }), { maxLength: 3 });
  const few = fc.subarray(range(2 * size), { maxLength: 2 });
  return fc
    .record({ grid: anyGrid(size), joins, scattered, sumless: few, dropped: few, shown: anyGivens(size) })
    .chain((parts) => fc.constantFrom(0, 0, 0, 1).map((slip) => ({ ...parts, slip })))
    .map(({ grid, joins, scattered, sumless, dropped, shown, slip }) => {
      const head = (cell) => (joins[cell] === 0 || cell < joins[cell] ? cell : head(cell - joins[cell]));
      const cages = [...groupBy(all, head).values(), ...scattered].flatMap((cells, index) => {
        if (dropped.includes(index)) return [];
        const total = totalIn(cells, grid) + (index === 0 ? slip : 0);
        if (new Set(cells.map((cell) => grid[cell])).size < cells.length) return { type: 'sum', total, cells };
        return { type: 'cage', cells, ...(!sumless.includes(index) && { total }) };
      });
      return { cages, digits: shownIn(grid, shown), grid };
    });
}

/** Regions that a grid fits, of which some may be absent. */
function anyJigsaw(grid, size) {
  const boxOf = (cell) => 2 * Math.floor(cell / size / 2) + Math.floor(((cell % size) * 2) / size);
  const swaps = fc.array(fc.tuple(fc.nat(grid.length - 1), fc.nat(grid.length - 1)), { maxLength: 5 * size });
  return fc.tuple(swaps, fc.subarray(range(size), { maxLength: 2 })).map(([pairs, absent]) => {
    const regionOf = range(grid.length).map(boxOf);
    for (const [a, b] of pairs) if (grid[a] === grid[b]) [regionOf[a], regionOf[b]] = [regionOf[b], regionOf[a]];
    return { type: 'regions', regionOf: regionOf.map((region) => (absent.includes(region) ? -1 : region)) };
  });
}

const anyJigsawKiller = (size) =>
  anyKiller(size).chain(({ cages, digits, grid }) =>
    anyJigsaw(grid, size).map((regions) => puzzleOf(size, [regions, ...cages], digits)),
  );

for (const size of [4, 6]) {
  describe(`each part of the search for variants finds just the solutions of brute force on ${size}×${size}`, () => {
    const check = (puzzles, runs) =>
      fc.assert(fc.property(puzzles, assertAllSolutions), { numRuns: IS_FULL ? runs : runs / 2, seed: 1 });

    for (const type of ruleTypes(size)) {
      it(`with ${type}`, () => {
        const puzzles = fc
          .tuple(anyConstraints(type, size), anyGrid(size), anyGivens(size))
          .map(([clues, grid, shown]) => puzzleOf(size, clues, shownIn(grid, shown)));
        check(puzzles, 6);
      });
    }

    it('with clues of many types', () =>
      check(
        anyVariant(size).map(({ puzzle }) => puzzle),
        40,
      ));

    it('with many sums', () => {
      const types = ['cage', 'sum', 'arrow', 'double-arrow', 'little-killer', 'region-sum', 'equal-sums', 'diagonal'];
      check(
        anyVariant(size, types).map(({ puzzle }) => puzzle),
        40,
      );
    });

    it('with cages that overlap, are scattered or have no total', () =>
      check(
        anyKiller(size).map(({ cages, digits }) => puzzleOf(size, cages, digits)),
        40,
      ));

    it('with cages on a jigsaw that may lack regions', () => check(anyJigsawKiller(size), 30));

    it('with two clues that may contradict each other', () => {
      const clue = fc
        .constantFrom('palindrome', 'clone', 'cage', 'sum', 'thermo')
        .chain((type) => anyConstraint(type, size));
      const puzzles = fc.tuple(clue, clue, anyGrid(size), anyGivens(size));
      check(
        puzzles.map(([one, other, grid, shown]) => puzzleOf(size, [one, other], shownIn(grid, shown))),
        40,
      );
    });
  });
}

describe('what is derived from houses and cages', () => {
  const cellsOf = (names) => names.split(' ').map((name) => 9 * (name[0] - 1) + (name[1] - 1));
  const cage = (total, names) => ({ type: 'cage', total, cells: cellsOf(names) });

  it('has an innie, with the area and the cages that give it', () => {
    const rules = rulesOf(puzzleOf(9, [cage(20, '11 12 13 14'), cage(18, '15 16 17 18')]));
    const [{ cells, weights, total, area, less }, ...others] = derivedSums(rules, 1);
    assert.deepEqual({ cells, weights, total }, { cells: cellsOf('19'), weights: [1], total: 7 });
    assert.deepEqual([area.kind, area.houses.length, less.map((each) => each.total)], ['rows', 1, [20, 18]]);
    assert.deepEqual(others, []);
  });

  it('has an outie', () => {
    const rules = rulesOf(puzzleOf(9, [cage(20, '11 12 13 21'), cage(29, '22 23 31 32 33 34')]));
    const sums = derivedSums(rules, 1).map(({ cells, weights, total }) => [cells, weights, total]);
    assert.deepEqual(sums, [[cellsOf('34'), [-1], -4]]);
  });

  it('has the hidden houses of windoku', () => {
    const hidden = hiddenHouses(rulesOf(puzzleOf(9, [{ type: 'windoku' }])));
    const crossing = (rows, columns) => cellsOf([...rows].flatMap((r) => [...columns].map((c) => r + c)).join(' '));
    const expected = [
      ['234', '159'],
      ['678', '159'],
      ['159', '234'],
      ['159', '678'],
      ['159', '159'],
    ];
    assert.deepEqual(
      sorted(hidden.map((cells) => cells.toSorted((a, b) => a - b))),
      sorted(expected.map(([rows, columns]) => crossing(rows, columns))),
    );
    assert.equal(hiddenHouses(rulesOf(puzzleOf(16, [{ type: 'windoku' }]))).length, 7);
  });

  it('has the leftovers of a jigsaw', () => {
    const regionOf = [...'0001021122312333'].map(Number);
    const [{ innies, outies }] = equalLeftovers(rulesOf(puzzleOf(4, [{ type: 'regions', regionOf }])), 1);
    assert.deepEqual([innies, outies], [[3], [4]]);
  });

  for (const size of [4, 6]) {
    it(`holds in every solution on ${size}×${size}`, () => {
      let checked = 0;
      const property = fc.property(anyJigsawKiller(size), (puzzle) => {
        const rules = rulesOf(puzzle);
        const digitsIn = (cells, grid) => cells.map((cell) => grid[cell]).sort();
        const [hidden, leftovers] = [hiddenHouses(rules), equalLeftovers(rules, Infinity)];
        for (const grid of fillings(puzzle)) {
          for (const { innies, outies } of leftovers) assert.deepEqual(digitsIn(innies, grid), digitsIn(outies, grid));
        }
        for (const grid of solutionsOf(puzzle)) {
          for (const cells of hidden) assert.equal(new Set(digitsIn(cells, grid)).size, size);
          for (const { cells, weights, total } of derivedSums(rules, Infinity)) {
            assert.equal(
              cells.reduce((all, cell, index) => all + grid[cell] * weights[index], 0),
              total,
            );
            checked++;
          }
        }
      });
      fc.assert(property, { numRuns: 30, seed: 1 });
      assert.ok(checked > 0);
    });
  }
});

describe('the cause of "no solution" in a variant', () => {
  const causeOf = (constraints, digits) => sudoku.solve(puzzleOf(4, constraints, digits), neverStop).cause;
  const cage = (total, ...cells) => ({ type: 'cage', total, cells });

  it('is a clue that no digits meet', () => {
    assert.equal(causeOf([{ type: 'clone', sets: [[0], [1]] }]), 'The clone at r1c1 is not possible with any digits.');
    assert.equal(
      causeOf([cage(5, 0, 1, 2)]),
      'The cage of 5 at r1c1 is not possible, because the total of its 3 cells is at least 6.',
    );
  });

  it('is a clue that the givens rule out', () =>
    assert.equal(
      causeOf([cage(3, 0, 1)], Array(16).fill(0).with(3, 1)),
      'The cage of 3 at r1c1 is not possible with these givens.',
    ));

  it('is the one mark of many that the givens rule out', () =>
    assert.equal(
      causeOf([{ type: 'maximum', cells: [5, 10] }], Array(16).fill(0).with(8, 4).with(2, 3).with(15, 2)),
      'The maximum mark at r3c3 is not possible with these givens.',
    ));

  it('is a house whose cages have another total', () =>
    assert.equal(
      causeOf([cage(5, 0, 1), cage(6, 2, 3)]),
      'The digits in row 1 add up to 10, but the totals of the clues there give 11.',
    ));

  const thermo = (...cells) => ({ type: 'thermo', cells });

  it('is the few clues that clash, without the others', () =>
    assert.equal(
      causeOf([thermo(12, 13), cage(3, 0, 1), thermo(7, 3), thermo(2, 0), thermo(10, 11)]),
      'The cage of 3 at r1c1 and the thermometer at r1c3 are not possible together with any digits.',
    ));

  it('is not given where it takes four clues', () => {
    const clues = [thermo(0, 1), thermo(1, 2), thermo(2, 3), thermo(3, 7)];
    assert.deepEqual(sudoku.solve(puzzleOf(4, clues), neverStop), { status: 'none', cause: undefined });
  });
});
