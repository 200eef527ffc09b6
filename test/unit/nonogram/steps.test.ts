import assert from 'node:assert/strict';
import fc from 'fast-check';
import { first, range } from '../../../src/core/lists';
import { clueAt, lineOf, nonogramFromGoal } from '../../../src/core/nonogram/board';
import { clueOf } from '../../../src/core/nonogram/clue';
import { nonogram } from '../../../src/core/nonogram/kind';
import { solveLine } from '../../../src/core/nonogram/lines/line-solver';
import { PROBES } from '../../../src/core/nonogram/search/probing';
import { candidatesMarked, cellsMarked, unitsMarked } from '../../../src/core/puzzle/shapes';
import { moveOf, proofLines } from '../../../src/core/puzzle/step';
import { seededRandom } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { has, only } from '../../../src/core/value-set';
import { hintView } from '../../../src/webview/shared/hint-view';
import { IS_FULL } from '../../fixtures/full';
import { proofOf } from '../../fixtures/proofs';
import {
  allSolutions,
  boardWithRow,
  cellsOf,
  coloursOf,
  CUP,
  lines,
  marksOf,
  plainClue,
  puzzleArbitrary,
  puzzleOf,
  untouched,
} from './fixtures';

const stepsOf = (puzzle, technique) => nonogram.steps(puzzle, { shouldStop: neverStop, technique });
const rowSteps = (puzzle, technique) =>
  [...stepsOf(puzzle, technique)].filter(({ shapes }) => unitsMarked(shapes)[0] === 0);
const take = (puzzle, step) => nonogram.apply(puzzle, moveOf(step));

const EXAMPLES = [
  ['empty-line', [], '.-.', '---', 'Row 1 (clue 0): there are no blocks, so every cell stays empty.'],
  [
    'full-line',
    [2, 2],
    '.....',
    '##-##',
    'Row 1 (clue 2 2) in 5 cells: the blocks and the gaps between them need all 5 cells, so they fit in only one way.',
  ],
  [
    'full-line',
    [1, 3],
    '#-...-',
    '#-###-',
    'Row 1 (clue 1 3): the only room left for the 3 is columns 3–5, and it needs all of that.',
  ],
  [
    'finished-line',
    [1, 2],
    '.#.##.',
    '-#-##-',
    'Row 1 (clue 1 2): all the blocks are complete, so every other cell stays empty.',
  ],
  [
    'overlap',
    [8],
    '..........',
    '..######..',
    'Row 1 (clue 8) in 10 cells: wherever the block sits, it covers columns 3–8.',
  ],
  [
    'overlap',
    [3, 2],
    '.......',
    '.##..#.',
    'Row 1 (clue 3 2) in 7 cells: packed tightly, the blocks take 6 cells, so each can slide by at most 1. Wherever they sit, the 3 covers columns 2–3 and the 2 covers column 6.',
  ],
  [
    'edge',
    [4],
    '.#......',
    '.###....',
    'Row 1 (clue 4): the filled cell in column 2 must be part of the 4. Even pushed all the way to the left edge, that block covers columns 2–4.',
  ],
  [
    'edge',
    [1, 3],
    '.......#-',
    '....-###-',
    'Row 1 (clue 1 3): the filled cell in column 8 must be part of the first block from the right, which is 3 long. That block touches the cross in column 9, so it covers columns 6–8, and the next cell stays empty.',
  ],
  [
    'finished-block',
    [2, 2],
    '...##....',
    '..-##-...',
    'Row 1 (clue 2 2): no block is longer than 2, so the run in columns 4–5 is a whole block. It cannot grow, so the cells on both sides stay empty.',
  ],
  [
    'gap-too-small',
    [3],
    '..-.....',
    '---.....',
    'Row 1 (clue 3): the gap in columns 1–2 has only 2 cells, too few for the 3.',
  ],
  [
    'splitting',
    [2, 2],
    '..#.#...',
    '..#-#...',
    'Row 1 (clue 2 2): filling the cell in column 4 would join its neighbours into a run of 3 cells, and no block is that long.',
  ],
  [
    'joining',
    [4],
    '..#.#...',
    '..###...',
    'Row 1 (clue 4): the filled cells in columns 3 and 5 can only be parts of one block, the 4, so it covers column 4 too.',
  ],
  [
    'near-cross',
    [3, 4],
    '....-.#........',
    '....-.##.......',
    'Row 1 (clue 3 4): the filled cell in column 7 can only be part of a block of 3 or more. Even pushed all the way to the cross in column 5, that block covers columns 7–8.',
  ],
  [
    'out-of-reach',
    [3],
    '....#....',
    '--..#..--',
    'Row 1 (clue 3): the 3 has to cover column 5, and from there it cannot reach columns 1–2 and 8–9.',
  ],
  [
    'narrowed-overlap',
    [3],
    '..-....',
    '..-.##.',
    'Row 1 (clue 3): the marks keep the 3 within columns 4–7. Wherever it sits there, it covers columns 5–6.',
  ],
  [
    'line-logic',
    [1, 1],
    '..#...',
    '.-#-..',
    'Row 1 (clue 1 1): in every arrangement of the blocks that fits the marks, the cells in columns 2 and 4 are empty.',
  ],
];

const IDS = nonogram.techniques.map(({ id }) => id);
const LINE_TECHNIQUES = IDS.slice(0, IDS.indexOf(PROBES[0]));

describe("a nonogram's steps", () => {
  for (const [technique, clue, before, after, text] of EXAMPLES) {
    it(`${technique} takes ${before} to ${after}`, () => {
      const puzzle = boardWithRow(plainClue(clue), cellsOf(before));
      const [step] = rowSteps(puzzle, technique);
      assert.equal(marksOf(lineOf(puzzle, 0, take(puzzle, step).cells)), after);
      assert.equal(step.text, text);
    });
  }

  it('speaks of rows within a column, and names the cells that change', () => {
    const puzzle = puzzleOf(lines('rows / 1 / 1 / 1 / 1 / columns / 3 / 1'));
    const { effect, text, shapes } = first(stepsOf(puzzle));
    assert.equal(text, 'Column 1 (clue 3) in 4 cells: wherever the block sits, it covers rows 2–3.');
    assert.deepEqual([effect, unitsMarked(shapes)], ['fill r2c1–r3c1', [4]]);
  });

  it('narrows the cells of a colour puzzle', () => {
    const puzzle = boardWithRow([{ length: 1, colour: 1 }], [7, 7, 7], 2);
    const [{ effect, eliminate, text }] = rowSteps(puzzle);
    assert.equal(text, 'Row 1 (clue 1a): there is no block of colour b, so no cell has that colour.');
    assert.equal(effect, 'rule out colour b in r1c1–r1c3');
    assert.deepEqual(
      eliminate,
      [0, 1, 2].map((cell) => ({ cell, value: 2 })),
    );
  });

  it('sum up what they do to cells of many colours', () => {
    const clue = [1, 2, 3].map((colour) => ({ length: 1, colour }));
    assert.equal(rowSteps(boardWithRow(clue, [15, 15, 15], 3))[0].effect, 'fill r1c1–r1c3 with 3 colours');
    const [step] = rowSteps(boardWithRow(clue.slice(0, 2), [15, 11, 9, 13, 15], 3), 'missing-colour');
    assert.equal(step.effect, 'cross out r1c3; rule out colour c in r1c1–r1c2 and r1c4–r1c5');
  });

  it('come easiest first', () => {
    const ranks = Array.from(stepsOf(puzzleOf(CUP)), ({ technique }) =>
      nonogram.techniques.findIndex(({ id }) => id === technique),
    );
    assert.deepEqual(
      ranks,
      ranks.toSorted((a, b) => a - b),
    );
    assert.equal(first(stepsOf(puzzleOf(CUP))).effect, 'fill r1c1–r1c4');
  });

  it('explain a contradiction when no line yields', () => {
    const step = first(stepsOf(puzzleOf(lines('rows / 2 / 1,1 / 2 / 1 / columns / 2 / 2 / 1 / 1 / 1'))));
    assert.equal(step.effect, 'cross out r1c1');
    assert.deepEqual(proofOf(step), [
      'Suppose that r1c1 is filled.',
      'Then in row 1 (clue 2), r1c2 is filled.',
      'Then in column 1 (clue 2), r2c1 is filled.',
      'Then in column 2 (clue 2), r2c2 is filled.',
      'Now no arrangement of the blocks fits row 2 (clue 1 1).',
      'So r1c1 is empty.',
    ]);
    const drawn = ({ shapes }) => [
      unitsMarked(shapes),
      candidatesMarked(shapes, 'supposed'),
      cellsMarked(shapes, 'fault'),
    ];
    const filled = (...cells) => cells.map((cell) => ({ cell, value: 1 }));
    assert.deepEqual(cellsMarked(step.shapes, 'pattern'), [0]);
    assert.deepEqual(proofLines([step]).map(drawn), [
      [[1], filled(0, 1, 5, 6), [5, 6]],
      [[], filled(0), []],
      [[0], filled(1), []],
      [[4], filled(5), []],
      [[5], filled(6), []],
      [[1], [], [5, 6]],
      [[], [], []],
    ]);
  });

  it('follow both values of a cell when no contradiction is left', () => {
    let puzzle = puzzleOf(
      lines('rows / 1 / 2 / 1,1 / 1,1 / 0 / 1,2 / 1,2 / columns / 2,1 / 1,1 / 1 / 2 / 1,1 / 2 / 1'),
    );
    let step;
    while ((step = first(stepsOf(puzzle))).technique !== 'either-way') puzzle = take(puzzle, step);
    assert.equal(step.effect, 'cross out r1c3');
    assert.deepEqual(
      proofOf(step).filter((line) => !line.startsWith('Then') || line.includes('r1c3')),
      [
        'r2c2 is filled or empty.',
        'Suppose that r2c2 is filled.',
        'Then in row 1 (clue 1), r1c3 is empty.',
        'Suppose instead that r2c2 is empty.',
        'Then in row 1 (clue 1), r1c3 is empty.',
        'Either way, r1c3 is empty.',
      ],
    );
    assert.deepEqual(cellsMarked(step.frames[0].shapes, 'pattern'), [puzzle.width + 1]);
    const line = proofOf(step).indexOf('Suppose instead that r2c2 is empty.');
    const secondCase = hintView(step, undefined, line, [line]);
    assert.deepEqual(candidatesMarked(secondCase.shapes, 'supposed'), [{ cell: puzzle.width + 1, value: 0 }]);
  });

  it('say that blocks of different colours may touch', () => {
    const clue = [1, 2].map((colour) => ({ length: 2, colour }));
    assert.equal(
      rowSteps(boardWithRow(clue, [7, 7, 7, 7], 2))[0].text,
      'Row 1 (clue 2a 2b) in 4 cells: the blocks need all 4 cells (blocks of different colours need no gap), so they fit in only one way.',
    );
  });

  it('never guess between two solutions', () => {
    assert.deepEqual([...stepsOf(puzzleOf(lines('rows / 1 / 1 / columns / 1 / 1')))], []);
  });

  it('are missing on a broken board, and once stopped', () => {
    assert.deepEqual([...stepsOf(puzzleOf(CUP + lines('board / -... / .... / ....')))], []);
    assert.deepEqual([...nonogram.steps(puzzleOf(CUP), { shouldStop: () => true })], []);
  });

  for (const colours of [1, 3]) {
    it(`find nothing in a line beyond the line solver, and together all of that, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      const used = new Set();
      for (let round = 0; round < (IS_FULL ? 2000 : 700); round++) {
        let value = 0;
        const values = range(1 + random(20)).map(() => (value = random(2) === 0 ? value : random(colours + 1)));
        const rarity = 2 + random(6);
        const anything = only(colours + 1) - 1;
        const leeway = () => (colours > 1 && random(2) === 0 ? random(anything) : 0);
        const cells = values.map((right) => (random(rarity) === 0 ? only(right) | leeway() : anything));
        const puzzle = boardWithRow(clueOf(values), cells, colours);
        const exact = solveLine(clueAt(puzzle, 0), cells).cells;
        let board = puzzle;
        for (const step of LINE_TECHNIQUES.flatMap((technique) => rowSteps(puzzle, technique))) {
          const after = lineOf(puzzle, 0, take(puzzle, step).cells);
          assert.notDeepEqual(after, cells, step.text);
          assert.deepEqual(
            after.map((cell, place) => cell & exact[place]),
            exact,
            step.text,
          );
          assert.doesNotMatch(step.text, /undefined|NaN|Infinity| {2}| [.,]/);
          board = take(board, step);
          used.add(step.technique);
        }
        assert.deepEqual(lineOf(puzzle, 0, board.cells), exact);
      }
      const unused = LINE_TECHNIQUES.filter((technique) => !used.has(technique));
      assert.deepEqual(unused, colours === 1 ? ['missing-colour'] : []);
    });

    it(`keep every solution of a small grid, in ${colours} colour(s)`, () => {
      fc.assert(
        fc.property(puzzleArbitrary(4, colours), fc.boolean(), (marked, isFresh) => {
          const puzzle = isFresh ? untouched(marked) : marked;
          const solutions = allSolutions(puzzle);
          for (const step of [
            ...stepsOf(puzzle),
            ...IDS.slice(LINE_TECHNIQUES.length).flatMap((id) => [...stepsOf(puzzle, id)]),
          ]) {
            const { cells } = take(puzzle, step);
            assert.ok(
              solutions.every((solution) => solution.every((value, cell) => has(cells[cell], value))),
              step.text,
            );
          }
        }),
        { seed: 1, numRuns: 150 },
      );
    });
  }

  it('give proofs in which each cell follows from a line and the cells before it', () => {
    const random = seededRandom(5);
    let proofs = 0;
    for (let round = 0; round < 40; round++) {
      const goal = range(100).map(() => Number(random(5) < 2));
      let puzzle = nonogramFromGoal(10, goal, coloursOf(1));
      for (let step; (step = first(stepsOf(puzzle))); puzzle = take(puzzle, step)) {
        assert.ok(step.place.every(({ cell, value }) => goal[cell] === value));
        if (!step.technique.endsWith('contradiction')) continue;
        proofs++;
        const cells = [...puzzle.cells];
        const solved = (unit) => solveLine(clueAt(puzzle, unit), lineOf(puzzle, unit, cells))?.cells;
        candidatesMarked(step.shapes, 'supposed').forEach(({ cell, value }, index) => {
          const [row, column] = [Math.floor(cell / 10), cell % 10];
          assert.ok(index === 0 || solved(row)?.[column] === only(value) || solved(10 + column)?.[row] === only(value));
          cells[cell] = only(value);
        });
        assert.equal(solved(unitsMarked(step.shapes)[0]), undefined);
      }
    }
    assert.ok(proofs > 20);
  });
});
