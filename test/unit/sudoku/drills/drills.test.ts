import assert from 'node:assert/strict';
import { exhaustedBefore, applies, easierThan } from '../../../../scripts/drill-bank/standard';
import { range } from '../../../../src/core/lists';
import { candidatesMarked } from '../../../../src/core/puzzle/shapes';
import { proofLines } from '../../../../src/core/puzzle/step';
import { seededRandom } from '../../../../src/core/random';
import { candidatesOf } from '../../../../src/core/sudoku/board';
import { CandidateGrid } from '../../../../src/core/sudoku/candidate-grid';
import { sudokuDrills } from '../../../../src/core/sudoku/drills';
import { BANK } from '../../../../src/core/sudoku/drills/bank';
import { disguised } from '../../../../src/core/sudoku/drills/disguise';
import { printPosition, readBank, readPosition } from '../../../../src/core/sudoku/drills/position';
import {
  askedIn,
  marksOf,
  needsCandidates,
  shows,
  techniqueWithId,
  usesOf,
} from '../../../../src/core/sudoku/drills/uses';
import { solveSudoku } from '../../../../src/core/sudoku/search/solve';
import { ALL_TECHNIQUES } from '../../../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../../../src/core/time-limit';
import { has, valuesOf } from '../../../../src/core/value-set';
import { IS_FULL } from '../../../fixtures/full';
import { TWINNED, twinUses } from './twins';

const ENTRIES = readBank(BANK);
const entriesOf = (id) => ENTRIES.filter(({ technique }) => technique === id);
const positionOf = (entry) => readPosition(entry, needsCandidates(techniqueWithId(entry.technique)));
const drillOf = (id, seed) => sudokuDrills.drill(id, seed, neverStop);
const judge = (drill, answer) => sudokuDrills.judge(drill, answer, neverStop);

/** The sample has the simple techniques, and one of each other family. */
const SAMPLE = [
  ...TWINNED,
  'cage-combinations',
  'thermometer-bounds',
  'clue-pointing',
  'unique-rectangle-1',
  'xy-chain',
  'nishio',
];
const TECHNIQUES = IS_FULL ? ALL_TECHNIQUES : SAMPLE.map(techniqueWithId);

function solutionOf(board) {
  const verdict = solveSudoku(board, neverStop);
  assert.equal(verdict.status, 'unique');
  return verdict.solution;
}

const isTrue = (solution, { type, cell, value }) => (solution[cell] === value) === (type === 'place');

const allMarks = ({ board, task }) =>
  candidatesOf(board).flatMap((digits, cell) => valuesOf(digits).map((value) => ({ type: task, cell, value })));

const keyOf = (marks) =>
  marks
    .map(({ type, cell, value }) => `${type} ${cell} ${value}`)
    .sort()
    .join();

function assertReadable(text) {
  assert.match(text, /^[\w\d].*[.?]$/s);
  assert.doesNotMatch(text, /undefined|NaN|\s\s| [.,]|\ba 8/);
}

describe('the bank of Sudoku drills', () => {
  it('has at least five positions and one example for every technique, and nothing else', () => {
    for (const { id } of ALL_TECHNIQUES) {
      assert.ok(new Set(entriesOf(id).map(({ cells }) => cells)).size >= 5, id);
      assert.equal(entriesOf(id).filter(({ isExample }) => isExample).length, 1, id);
    }
    for (const { technique } of ENTRIES) techniqueWithId(technique);
  });

  it('is not stale: each position calls for its technique. If not, `npm run drills` makes it anew', () => {
    for (const technique of TECHNIQUES) {
      for (const entry of entriesOf(technique.id).filter(({ isExample }) => IS_FULL || isExample)) {
        const where = `${technique.id}, from seed ${entry.seed} of ${entry.source}`;
        const position = positionOf(entry);
        assert.deepEqual(printPosition(position), { clues: entry.clues, cells: entry.cells }, where);
        const asked = askedIn(position, technique, neverStop);
        assert.ok(asked, where);
        const { grid, use, target } = asked;
        const exhausted = exhaustedBefore(grid, technique);
        const mark = { type: use.place ? 'place' : 'eliminate', ...target };
        for (const easier of easierThan(grid, technique).filter((each) => applies(grid, each))) {
          assert.ok(!exhausted.includes(easier), `${where}: ${easier.id} applies`);
          const uses = usesOf(grid, easier, [], neverStop);
          assert.ok(!uses.some((each) => shows(grid, each, mark)), `${where}: ${easier.id} does the same`);
        }
      }
    }
  });

  it('keeps one solution, and its candidates, in every disguise of every kind of puzzle', () => {
    for (const entry of new Map(ENTRIES.map((each) => [each.source, each])).values()) {
      for (const seed of range(IS_FULL ? 16 : 1)) {
        const { board } = disguised(positionOf(entry), seededRandom(entry.seed + seed));
        const candidates = candidatesOf(board);
        assert.ok(
          solutionOf(board).every((digit, cell) => board.cells[cell].digit === digit || has(candidates[cell], digit)),
          entry.source,
        );
      }
    }
  });
});

describe('a Sudoku drill', () => {
  it('has a true answer, which is right so far until it is whole', () => {
    for (const { id } of TECHNIQUES) {
      const drill = JSON.parse(JSON.stringify(drillOf(id, 7)));
      const solution = solutionOf(drill.board);
      assert.ok(
        drill.answer.every((mark) => isTrue(solution, mark) && mark.type === drill.task),
        id,
      );
      assert.equal(judge(drill, drill.answer).verdict, 'right', id);
      const begun = judge(drill, drill.answer.slice(0, 1));
      // Another use may consist of that mark alone.
      assert.match(begun.verdict, /partial|right/, id);
      assert.deepEqual(begun.kept, drill.answer.slice(0, 1), id);

      for (const text of [drill.question, ...drill.help.map((stage) => stage.text)]) assertReadable(text);
      const drawn = ({ shapes }) => candidatesMarked(shapes, drill.task === 'place' ? 'placed' : 'eliminated');
      assert.deepEqual(
        [drill, ...drill.help].map((frame) => drawn(frame).length),
        [0, ...drill.help.slice(1).map(() => 0), drill.answer.length],
        id,
      );
    }
  });

  it('calls every false mark wrong, and keeps none', () => {
    for (const { id } of TECHNIQUES) {
      const drill = drillOf(id, 8);
      const solution = solutionOf(drill.board);
      const { cell, value } = drill.focus.target;
      const near = allMarks(drill).filter(
        (mark) => !isTrue(solution, mark) && (mark.cell === cell || mark.value === value),
      );
      assert.ok(near.length > 0, id);
      for (const mark of near.slice(0, 2)) {
        const { verdict, text, kept } = judge(drill, [mark]);
        assert.deepEqual({ verdict, kept }, { verdict: 'wrong', kept: [] }, id);
        assertReadable(text);
      }
    }
  });

  it('knows just the uses that the definitions give, each with all its results', () => {
    const classic = ['hidden-single', 'pointing', 'naked-pair', 'x-wing', 'skyscraper', 'xy-wing'];
    const boardsOf = (ids) =>
      ids.flatMap((id) =>
        entriesOf(id)
          .slice(0, IS_FULL ? 10 : 1)
          .map((entry) => positionOf(entry).board),
      );
    for (const id of TWINNED) {
      const technique = techniqueWithId(id);
      for (const board of boardsOf([id, ...(technique.needs ? ['last-cell', 'rule-of-45-several'] : classic)])) {
        const grid = new CandidateGrid(board);
        const found = new Set(usesOf(grid, technique, [], neverStop).map((use) => keyOf(marksOf(use))));
        // The 45 rule leaves the last cell of a cage to that technique.
        const simpler = id === 'rule-of-45' ? twinUses('last-cell', board).map(keyOf) : [];
        const expected = twinUses(id, board).map(keyOf);
        const withoutSimpler = (keys) => new Set([...keys].filter((key) => !simpler.includes(key)));
        assert.deepEqual(
          withoutSimpler(found),
          withoutSimpler(expected),
          `${id} on ${printPosition({ board, target: {} }).cells}`,
        );
      }
    }
  });

  it('takes any use of the technique, and not only the one that it asks about', () => {
    // Before the singles are in, a board has many uses of most techniques.
    const boards = ['full-house', 'last-cell'].flatMap((id) => entriesOf(id).map((entry) => positionOf(entry).board));
    for (const id of ['hidden-single', 'pointing', 'claiming', 'naked-pair', 'hidden-pair', 'rule-of-45']) {
      const board = boards.find(
        (each) => new Set(twinUses(id, each).map(keyOf)).size > 2 && (id === 'rule-of-45') === 'constraints' in each,
      );
      const [[target], ...others] = twinUses(id, board);
      const isOwn = (marks) => id !== 'rule-of-45' || !twinUses('last-cell', board).map(keyOf).includes(keyOf(marks));
      for (const marks of others.filter(isOwn)) {
        assert.equal(judge({ technique: id, board, focus: { target } }, marks).verdict, 'right', id);
      }
    }
  });

  it('is the same for a seed, and from another puzzle for each of ten seeds in a row', () => {
    assert.deepEqual(drillOf('x-wing', 2 ** 32 - 1), drillOf('x-wing', 2 ** 32 - 1));
    // No disguise changes how many digits each row and column has, or how far each cage's total is from the average.
    const outlineOf = ({ board: { cells, constraints = [] } }) => {
      const filled = range(81).filter((cell) => cells[cell].digit !== 0);
      const counts = (keyOf) => range(9).map((line) => filled.filter((cell) => keyOf(cell) === line).length);
      const lines = [...counts((cell) => cell % 9), ...counts((cell) => Math.floor(cell / 9))];
      return [lines.sort(), constraints.map((cage) => Math.abs(cage.total - 5 * cage.cells.length)).sort()].join(' ');
    };
    for (const id of ['x-wing', 'rule-of-45']) {
      assert.equal(new Set(range(10).map((seed) => outlineOf(drillOf(id, 95 + seed)))).size, 10, id);
    }
    assert.notDeepEqual(drillOf('x-wing', 0).board, drillOf('x-wing', 10).board);
  });

  it('explains a forcing chain with a pattern that has an empty proof of its own', () => {
    const entry = entriesOf('pattern-forcing-chain').find(({ seed }) => seed === 2);
    const { step } = askedIn(positionOf(entry), techniqueWithId(entry.technique), neverStop);
    const line = proofLines(step.frames).find(({ text }) => text.includes('r7c7 or r7c8 must be 4'));
    assert.deepEqual(line.frames ?? [], []);
  });

  it('shows candidates only where the technique needs them', () => {
    const hasCandidates = (id) => drillOf(id, 1).board.cells.some(({ candidates }) => candidates);
    assert.deepEqual(['naked-single', 'rule-of-45', 'pointing', 'hidden-cage'].map(hasCandidates), [
      false,
      false,
      true,
      true,
    ]);
  });

  it('refuses an unknown technique, and marks that are not on its grid', () => {
    assert.throws(() => drillOf('y-fish', 1), /Sudoku has no technique "y-fish"/);
    const drill = drillOf('pointing', 1);
    const given = drill.board.cells.findIndex(({ digit }) => digit !== 0);
    const [mark] = drill.answer;
    for (const answer of [
      [],
      [{ type: 'slide', tile: 1 }],
      ...[{ cell: given }, { cell: 81 }, { cell: -1 }, { value: 10 }].map((fault) => [{ ...mark, ...fault }]),
    ]) {
      assert.throws(() => judge(drill, answer), RangeError);
    }
  });

  it('counts no fault when time runs out', () => {
    const drill = drillOf('x-wing', 1);
    assert.equal(sudokuDrills.judge(drill, drill.answer, () => true).verdict, 'aside');
    assert.equal(
      sudokuDrills.drill('x-wing', 1, () => true),
      undefined,
    );
  });
});

describe("a Sudoku lesson's example", () => {
  it('goes from where to look to the board after the step, in at least four frames', () => {
    for (const { id } of TECHNIQUES) {
      const { board, frames } = sudokuDrills.example(id, neverStop);
      assert.ok(frames.length >= 4, id);
      for (const { text } of frames) {
        assertReadable(text);
        assert.doesNotMatch(text, /shown below/);
      }
      const solution = solutionOf(board);
      const [before, after] = [board, frames.at(-1).board].map(candidatesOf);
      assert.notDeepEqual(after, before, id);
      const { cells } = frames.at(-1).board;
      assert.ok(
        solution.every((digit, cell) => cells[cell].digit === digit || has(after[cell], digit)),
        id,
      );
    }
  });
});
