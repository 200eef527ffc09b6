import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseClue } from '../../../src/core/nonogram/clue';
import { lineProgress, solveLine } from '../../../src/core/nonogram/lines/line-solver';
import { runsOf } from '../../../src/core/nonogram/lines/runs';
import { only, setOf } from '../../../src/core/value-set';
import { arrangements, cellsOf, lineArbitrary, marksOf, plainClue } from './fixtures';

describe('the line solver', () => {
  for (const [clue, before, after] of [
    [[8], '..........', '..######..'],
    [[], '...', '---'],
    [[1, 1], '...', '#-#'],
    [[3], '.#....', '.##.--'],
    [[1, 2], '..#.#...', '--#-##--'],
  ]) {
    it(`takes ${before} to ${after} with the clue ${clue.join(' ') || 0}`, () => {
      assert.equal(marksOf(solveLine(plainClue(clue), cellsOf(before)).cells), after);
    });
  }

  it('gives nothing for a line that no arrangement fits', () => {
    assert.equal(solveLine(plainClue([2, 2]), cellsOf('....')), undefined);
    assert.equal(solveLine(plainClue([2]), cellsOf('#.#')), undefined);
  });

  it('needs no gap between blocks of different colours', () => {
    const clue = [
      { length: 2, colour: 1 },
      { length: 1, colour: 2 },
    ];
    assert.deepEqual(solveLine(clue, [7, 7, 7]).cells, [only(1), only(1), only(2)]);
  });

  for (const [colours, longest] of [
    [1, 12],
    [2, 8],
    [3, 6],
  ]) {
    it(`agrees with enumeration in ${colours} colour(s)`, () => {
      fc.assert(
        fc.property(
          fc.oneof(lineArbitrary(longest, colours, true), lineArbitrary(longest, colours, false)),
          ({ clue, cells }) => {
            const all = arrangements(clue, cells, colours);
            const starts = (block) => all.map((values) => runsOf(values.map(only))[block].start);
            const expected =
              all.length === 0
                ? undefined
                : {
                    cells: cells.map((_, place) => setOf(all.map((values) => values[place]))),
                    earliest: clue.map((_, block) => Math.min(...starts(block))),
                    latest: clue.map((_, block) => Math.max(...starts(block))),
                  };
            assert.deepEqual(solveLine(clue, cells), expected);
          },
        ),
        { seed: 1, numRuns: 1500 },
      );
    });
  }
});

describe("a line's progress", () => {
  for (const [what, clue, marks, done, complete] of [
    ['a run at the edge', [2, 2], '##-.....', [true, false], false],
    ['a run that could be either block', [2, 2], '..-##-..', [false, false], false],
    ['a run that only one block matches', [1, 3, 1], '...###...', [false, true, false], false],
    ['a run that could still grow', [1, 3], '...#....', [false, false], false],
    ['all the blocks, without crosses', [1, 2], '.#..##.', [true, true], true],
    ['a broken line', [1, 2], '#-###..', [false, false], false],
    ['an empty line', [], '...', [], true],
  ]) {
    it(`judges ${what}`, () => assert.deepEqual(lineProgress(plainClue(clue), cellsOf(marks)), { done, complete }));
  }
});

describe('a typed clue', () => {
  it('takes spaces and commas', () => {
    assert.deepEqual(parseClue(' 1, 2  3 ', 8), { ok: true, clue: plainClue([1, 2, 3]) });
  });

  it('takes nothing, or 0, for an empty line', () => {
    for (const text of ['', ' ', '0']) assert.deepEqual(parseClue(text, 5), { ok: true, clue: [] });
  });

  for (const [text, message] of [
    ['1 x', `"x" is not a block's length. Type whole numbers with spaces between them.`],
    ['-1', `"-1" is not a block's length. Type whole numbers with spaces between them.`],
    ['1 0', '0 means an empty line, so it cannot stand beside other numbers.'],
    ['12', 'A block of 12 does not fit: the line has only 5 cells.'],
    ['3 2', 'These blocks and the gaps between them need 6 cells, but the line has only 5 cells.'],
  ]) {
    it(`refuses "${text}"`, () => assert.deepEqual(parseClue(text, 5), { ok: false, message }));
  }
});
