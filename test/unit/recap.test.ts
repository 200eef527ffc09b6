import assert from 'node:assert/strict';
import { nonogram } from '../../src/core/nonogram/kind';
import { perform } from '../../src/core/puzzle/actions';
import { analyse } from '../../src/core/puzzle/analysis';
import { decidedCount, hintedIn, newAttempt, withHints } from '../../src/core/puzzle/attempt';
import { hintsTaken, techniquesNeeded } from '../../src/core/puzzle/recap';
import { seededRandom } from '../../src/core/random';
import { sudoku } from '../../src/core/sudoku/kind';
import { neverStop } from '../../src/core/time-limit';
import { nonoOf } from '../fixtures/nonograms';
import { gridOf, MONDAY_SOLUTION, POINTING } from '../fixtures/sudokus';

const positionOf = (kind, puzzle) => ({ kind, puzzle, analysis: analyse(kind, puzzle, neverStop) });
const read = (kind, text) => positionOf(kind, [...kind.read(text)][0].file.puzzle);
const ask = (position, type) => perform(position, { type }, neverStop, seededRandom(1));
const linesOf = (uses) => uses.map(({ name, detail }) => `${name} ${detail}`);

function solved(position) {
  const { kind, puzzle } = position;
  return positionOf(kind, kind.apply(puzzle, ask(position, 'solve').moves[0]));
}

describe('the techniques that a solved puzzle needed', () => {
  it('are those of the untouched board, with the hardest first', () => {
    const { techniques, isPartial } = techniquesNeeded(solved(read(sudoku, gridOf(POINTING))), neverStop);
    assert.deepEqual(linesOf(techniques), [
      'Claiming twice',
      'Pointing twice',
      'Naked single 3 times',
      'Hidden single 17 times',
      'Full house 19 times',
    ]);
    assert.equal(isPartial, false);
  });

  it('are found for a nonogram too', () => {
    const { techniques } = techniquesNeeded(solved(read(nonogram, nonoOf(['###', '#.#']))), neverStop);
    assert.deepEqual(linesOf(techniques), ['Full line twice']);
  });

  it('say where the hints do not reach the end', () => {
    assert.equal(techniquesNeeded(read(nonogram, nonoOf(['#.', '.#'])), neverStop).isPartial, true);
  });

  it('are unknown when time runs out', () => {
    assert.equal(
      techniquesNeeded(read(sudoku, gridOf(POINTING)), () => true),
      undefined,
    );
  });
});

describe('the hints that were taken', () => {
  const position = read(sudoku, gridOf(`.${MONDAY_SOLUTION.slice(1)}`));
  const taken = (hints) =>
    linesOf(
      hintsTaken(
        position.puzzle,
        hints.reduce((attempt, hint) => withHints(attempt, 1, hint), newAttempt('')),
      ),
    );

  for (const [action, line] of [
    ['hint', 'Full house at r1c1'],
    ['applyStep', 'Full house at r1c1'],
    ['revealCell', 'Reveal at r1c1'],
  ]) {
    it(`name the step of ${action}, and its cell`, () =>
      assert.deepEqual(taken([hintedIn(ask(position, action))]), [line]));
  }

  it('leave out what is no single step', () => {
    assert.deepEqual(taken(['check', 'path', 'solve'].map((action) => hintedIn(ask(position, action)))), []);
  });

  it('are grouped by technique, and name only the first few cells', () => {
    const single = (cell) => ({ technique: 'hidden-single', name: 'Hidden single', cell });
    const hints = [single(0), { technique: 'x-wing', name: 'X-Wing', cell: 33 }, ...[0, 1, 2, 3, 4].map(single)];
    assert.deepEqual(taken(hints), ['Hidden single at r1c1, r1c2, r1c3 and 2 other cells', 'X-Wing at r4c7']);
  });

  it('count entries as progress, and no givens', () => {
    assert.deepEqual(
      [position, solved(position)].map(({ puzzle }) => decidedCount(sudoku, puzzle)),
      [0, 1],
    );
  });
});
