import assert from 'node:assert/strict';
import fc from 'fast-check';
import { first, firstOf } from '../../../src/core/lists';
import { moveOf, titleOf } from '../../../src/core/puzzle/step';
import { seededRandom } from '../../../src/core/random';
import { candidatesOf, isSolved } from '../../../src/core/sudoku/board';
import { geometryOf, usualBox } from '../../../src/core/sudoku/geometry';
import { sudoku } from '../../../src/core/sudoku/kind';
import { neverStop } from '../../../src/core/time-limit';
import { has, only, setOf, valuesOf } from '../../../src/core/value-set';
import { gridwise } from '../../fixtures/cli';
import { IS_FULL } from '../../fixtures/full';
import { MONDAY, POINTING, withCell } from '../../fixtures/sudokus';
import { act, boardOf, tokensOf } from './boards';
import { checkStep, pathOf, randomPuzzle, solutionOf } from './techniques/positions';

const stepsOn = (board, more) => sudoku.steps(board, { shouldStop: neverStop, unique: true, ...more });
const hintOn = (board) => first(stepsOn(board));
const token = (board, row, column) => tokensOf(board).split(' ')[9 * (row - 1) + column - 1];

/** Each cell is a row, a column and a token, in reading order. */
const boardWith = (line, cells) => boardOf(cells.reduceRight((text, cell) => withCell(text, ...cell), line));

/** The board with these corner marks, and no centre marks. */
const withNotes = (board, notesOf) => ({
  ...board,
  cells: board.cells.map((cell, index) => (cell.digit ? cell : { digit: 0, given: false, notes: notesOf(index) })),
});

const placesInBox = (board, sets, cell, digit) =>
  geometryOf(board).unitsOf[cell][2].cells.filter((other) => has(sets[other], digit));

/** How players write down the candidates that they know to be left. */
const STYLES = {
  full: (board, known) => withNotes(board, (cell) => known[cell]),
  snyder: (board, known) =>
    withNotes(board, (cell) =>
      setOf(valuesOf(known[cell]).filter((digit) => placesInBox(board, known, cell, digit).length <= 2)),
    ),
  'some cells': (board, known, random) => withNotes(board, (cell) => (random(2) ? known[cell] : 0)),
  'some digits': (board, known, random) => withNotes(board, (cell) => known[cell] & random(2 ** (board.width + 1))),
  wrong: (board, _, random) => withNotes(board, () => random(2 ** (board.width + 1)) & ~1),
};

describe('a hint on a board with corner marks', () => {
  const POINTING_PAIR = 'Pointing pair: remove 8 from r2c4, r2c5';
  const marked = (...cells) => boardWith(POINTING, cells);

  it('skips an elimination that the lists of its cells show', () => {
    assert.equal(titleOf(hintOn(marked())), POINTING_PAIR);
    const board = marked([2, 4, '(139)'], [2, 5, '(139)']);
    for (const { eliminate } of stepsOn(board)) {
      assert.ok(!eliminate.some(({ cell, value }) => value === 8 && [12, 13].includes(cell)));
    }
  });

  it('offers only the part that the marks do not show, and writes all of it', () => {
    const board = marked([2, 4, '(139)'], [2, 5, '(1389)']);
    assert.equal(hintOn(board).effect, 'remove 8 from r2c5');
    assert.equal(token(act(board, 'applyStep').after, 2, 5), '[139](139)');
  });

  it('does not take a single mark for a list', () => {
    assert.equal(titleOf(hintOn(marked([2, 4, '(1)'], [2, 5, '(3)']))), POINTING_PAIR);
  });

  it("does not take one cell's list to say anything of the cells without marks", () => {
    assert.equal(titleOf(hintOn(marked([1, 4, `(${valuesOf(candidatesOf(marked())[3]).join('')})`]))), POINTING_PAIR);
  });

  it('reads a Snyder pair as all the places of its digit in the box', () => {
    const [before, after] = [
      [
        [1, 5, '(8)'],
        [2, 4, '(8)'],
      ],
      [
        [1, 5, '(8)'],
        [1, 6, '(8)'],
      ],
    ];
    assert.equal(hintOn(marked(...before)).effect, 'remove 8 from r2c4');
    assert.doesNotMatch(hintOn(marked(...after)).effect, /8 from r2c[45]/);
  });

  it('does not tell a player of the pointing pair that their Snyder marks make', () => {
    const places = [1, 2, 3].filter((column) => has(candidatesOf(marked())[8 + column], 8));
    const board = marked(...places.map((column) => [2, column, '(8)']));
    assert.equal(places.length, 2);
    assert.doesNotMatch(hintOn(board).effect, /8 from r2c[45]/);
  });

  it('still offers a naked pair to a player who has listed just the cells with two candidates', () => {
    const board = boardOf(`[12](12) [12](12)${' .'.repeat(79)}`);
    assert.match(first(stepsOn(board, { technique: 'naked-pair' })).effect, /r2c1/);
  });

  it('is the same on the command line, which lists the skipped steps', () => {
    const input = sudoku.print(marked([2, 4, '(139)'], [2, 5, '(1389)']));
    const [{ steps }] = gridwise(['hint', '-', '--json'], { input }).lines;
    assert.deepEqual(
      [steps[0].title, ...steps[0].basis.map(({ title }) => title)],
      ['Pointing pair: remove 8 from r2c5', 'Pointing pair: remove 8 from r2c4'],
    );
  });

  it('does not trust marks that no technique proves', () => {
    const board = boardOf(withCell(MONDAY, 1, 1, '(15)'));
    assert.deepEqual(hintOn(board), hintOn(boardOf(MONDAY)));
  });

  it('takes a placed digit from the corner and centre marks of its peers', () => {
    const puzzle = boardOf(MONDAY);
    const fitting = candidatesOf(puzzle);
    const cells = puzzle.cells.map((cell, at) =>
      cell.digit ? cell : { ...cell, notes: fitting[at], candidates: fitting[at] },
    );
    const { after } = act({ ...puzzle, cells }, 'applyStep');
    const left = candidatesOf(after);
    assert.notDeepEqual(left, fitting);
    assert.deepEqual(
      after.cells.map(({ notes, candidates = 0 }) => [notes, candidates]),
      left.map((set) => [set, set]),
    );
  });
});

describe('hints from any corner marks', () => {
  const stuck = new Map();

  /** The boards on a puzzle's path that lead to an elimination, each with what is known after it. */
  function eliminationsOf(size, seed) {
    const puzzle = randomPuzzle(usualBox(size), seed);
    const path = [...pathOf(puzzle)].filter(({ step }) => step.eliminate.length > 0);
    return path.map(({ next }) => ({ board: next, known: candidatesOf(next), solution: solutionOf(puzzle) }));
  }

  before(() => {
    for (const size of [6, 9])
      stuck.set(size, Array.from({ length: IS_FULL ? 40 : 20 }, (_, seed) => eliminationsOf(size, seed)).flat());
  });

  /** Each skipped step and then the step itself must hold on the board without its corner marks. */
  function checkSound(board, step, solution) {
    let plain = { ...board, cells: board.cells.map((cell) => ({ ...cell, notes: 0 })) };
    for (const each of [...(step.basis ?? []), step]) {
      checkStep(plain, each, solution);
      const effects = ({ place, eliminate }) => [...place, ...eliminate].map((one) => JSON.stringify(one));
      if (!each.frames) {
        const found = [...stepsOn(plain, { technique: each.technique })].flatMap(effects);
        assert.ok(
          effects(each).every((effect) => found.includes(effect)),
          `Not founded: ${titleOf(each)}`,
        );
      }
      plain = sudoku.apply(plain, moveOf({ ...each, basis: [] }));
    }
    assert.ok((step.alsoEliminate ?? []).every(({ cell, value }) => solution[cell] !== value));
    assert.deepEqual(candidatesOf(sudoku.apply(board, moveOf(step))), candidatesOf(plain));
  }

  function checkNew(style, board, { eliminate }) {
    const notes = board.cells.map((cell) => cell.notes);
    for (const { cell, value } of eliminate) {
      const isMarkedInBox = placesInBox(board, notes, cell, value).length > 0;
      const isShown = { full: true, snyder: isMarkedInBox, 'some cells': notes[cell] !== 0 && isMarkedInBox }[style];
      assert.ok(!isShown || has(notes[cell], value), `${value} is already gone from cell ${cell}: ${tokensOf(board)}`);
    }
  }

  for (const [style, mark] of Object.entries(STYLES)) {
    it(`are sound and new, and leave their basis written: ${style}`, () => {
      let withBasis = 0;
      const property = fc.property(fc.constantFrom(6, 9, 9, 9), fc.noBias(fc.nat()), (size, seed) => {
        const { board, known, solution } = stuck.get(size)[seed % stuck.get(size).length];
        const marked = mark(board, known, seededRandom(seed));
        for (const step of firstOf(stepsOn(marked), 3)) {
          checkSound(marked, step, solution);
          checkNew(style, marked, step);
          if (step.basis) withBasis++;
          const after = sudoku.apply(marked, moveOf(step));
          for (const { cell, value } of moveOf(step).eliminate) {
            assert.equal((after.cells[cell].notes | after.cells[cell].candidates) & only(value), 0);
          }
        }
      });
      fc.assert(property, { seed: 7, numRuns: IS_FULL ? 60 : 25, endOnFailure: true });
      assert.ok(withBasis > 0);
    });

    it(`lead to the solution: ${style}`, () => {
      for (const { board, known } of stuck.get(9).filter((_, index) => index % 25 === 0)) {
        assert.ok(isSolved(act(mark(board, known, seededRandom(1)), 'applyAllSteps').after));
      }
    });
  }
});

describe('Turn Corner Marks into Candidates', () => {
  const turn = (...cells) => act(boardWith(MONDAY, cells), 'tool', 'cornerMarksToCandidates');

  it('moves them to the centre, and keeps only the digits that both kinds of mark have', () => {
    const { after, report } = turn([1, 1, '[156](568)'], [1, 2, '(156)']);
    assert.deepEqual([token(after, 1, 1), token(after, 1, 2)], ['[56]', '[156]']);
    assert.equal(report.shapes, undefined);
  });

  it('leaves it to Check to name the cells whose right digit is missing', () => {
    const { after, report } = turn([1, 1, '(15)'], [9, 9, '(3)']);
    assert.match(report.text, /^The corner marks of 2 cells are now centre marks\..* Some cells have few marks/);
    assert.equal(
      act(after, 'check').report.text,
      'Centre marks must list every digit that may go in a cell. The right digit is missing from those of r1c1. The same is true of r9c9.',
    );
  });

  it('runs on a board with a wrong entry, and does not give that away', () => {
    const { after, report } = turn([1, 2, '+6'], [9, 9, '(36)']);
    assert.deepEqual([token(after, 9, 9), report.tone], ['[36]', 'info']);
  });

  it('says when there is nothing to turn', () => {
    assert.equal(turn().report.text, 'Nothing changed: no cell has corner marks.');
    assert.match(turn([1, 1, '[56](1)']).report.text, /^Nothing changed: no corner mark is among/);
  });
});
