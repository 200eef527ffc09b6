import assert from 'node:assert/strict';
import { range } from '../../../src/core/lists';
import { openCells, unitsOf } from '../../../src/core/nonogram/board';
import { nonogram } from '../../../src/core/nonogram/kind';
import { propagate } from '../../../src/core/nonogram/lines/line-solver';
import { perform } from '../../../src/core/puzzle/actions';
import { analyse } from '../../../src/core/puzzle/analysis';
import { helpIn } from '../../../src/core/puzzle/attempt';
import { applyOffer } from '../../../src/core/puzzle/report';
import { seededRandom } from '../../../src/core/random';
import { neverStop } from '../../../src/core/time-limit';
import { isSingle, only } from '../../../src/core/value-set';
import { hintView } from '../../../src/webview/shared/hint-view';
import { itInFull } from '../../fixtures/full';
import { allSolutions, lines, puzzleOf, scattered } from './fixtures';

const UNKNOWN = { status: 'unknown' };

const hintOn = (puzzle) =>
  perform({ kind: nonogram, puzzle, analysis: analyse(nonogram, puzzle, neverStop) }, { type: 'hint' }, neverStop);

function settled(puzzle, cells) {
  const copy = [...cells];
  propagate(puzzle, copy, unitsOf(puzzle), neverStop);
  return copy;
}

describe('a nonogram without a step', () => {
  for (const colours of [1, 2]) {
    it(`offers the cell that opens the most of those that its marks fix, in ${colours} colour(s)`, () => {
      const random = seededRandom(colours);
      const seen = new Set();
      for (const round of range(250)) {
        const drawn = scattered(random, 5, 5, 35, colours);
        const marks = drawn.cells.map((values, cell) => (random(25) === 0 ? only(drawn.goal[cell]) : values));
        const puzzle = { ...drawn, goal: undefined, cells: settled(drawn, marks) };
        if (openCells(puzzle).length === 0) continue;
        const [solution, ...others] = allSolutions(puzzle);
        const fixed = openCells(puzzle).filter((cell) => others.every((other) => other[cell] === solution[cell]));
        const decided = (cell) =>
          settled(puzzle, puzzle.cells.with(cell, only(solution[cell]))).filter(isSingle).length;
        const verdict = round % 2 === 0 ? UNKNOWN : nonogram.solve(puzzle, neverStop);
        const { heading, text, offer } = nonogram.deadEnd(puzzle, verdict, neverStop);
        seen.add(heading);
        assert.equal(heading, fixed.length > 0 ? 'No short proof' : 'Only free choices are left');
        if (fixed.length === 0) continue;
        const [{ cell, value }] = offer.place;
        assert.ok(fixed.includes(cell) && value === solution[cell]);
        assert.equal(decided(cell), Math.max(...fixed.map(decided)));
        const opens = decided(cell) - puzzle.cells.filter(isSingle).length - 1;
        assert.equal(Number(/decide (\d+) more/.exec(text)?.[1] ?? 0), opens);
      }
      assert.equal(seen.size, 2);
    });
  }

  it('hides the value until the offer is applied, which counts as a hint', () => {
    const puzzle = puzzleOf(lines('rows / 2 / 1,1 / 2 / 1 / columns / 2 / 2 / 1 / 1 / 1'));
    const report = nonogram.deadEnd(puzzle, nonogram.solve(puzzle, neverStop), neverStop);
    const view = hintView(report);
    assert.deepEqual([view.shapes.map(({ type }) => type), view.offer.place], [['cell'], []]);
    assert.doesNotMatch(`${view.text} ${view.offer.effect}`, /filled|empty/);
    const outcome = applyOffer(report);
    assert.equal(openCells(nonogram.apply(puzzle, outcome.moves[0])).length, 19);
    assert.match(outcome.report.text, /^r\dc\d is (filled|empty)\. This is taken from the solution\.$/);
    assert.equal(helpIn(outcome).hints, 1);
  });

  it('says when only free cells are left', () => {
    const { report } = hintOn(puzzleOf(lines('rows / 1 / 1 / columns / 1 / 1')));
    assert.deepEqual([report.offer, report.blamesPuzzle], [undefined, true]);
    assert.match(report.text, /each of the 4 open cells can differ/);
  });

  itInFull('does not try every cell of a large board on which all are free', () => {
    const ones = '1 / '.repeat(100);
    const puzzle = puzzleOf(lines(`rows / ${ones}columns / ${ones}`));
    let asked = 0;
    assert.deepEqual([...nonogram.steps(puzzle, { shouldStop: () => ++asked < 0 })], []);
    assert.ok(asked < 16_000, `It asked ${asked} times whether to stop.`);
    const { heading } = nonogram.deadEnd(puzzle, nonogram.solve(puzzle, neverStop), neverStop);
    assert.equal(heading, 'Only free choices are left');
  });

  it('reveals nothing on a board that no solution fits, or when it is stopped', () => {
    const puzzle = puzzleOf(lines('rows / 2 / 1,1 / 2 / 1 / columns / 2 / 2 / 1 / 1 / 1'));
    const wrong = nonogram.deadEnd({ ...puzzle, cells: puzzle.cells.with(0, only(1)) }, UNKNOWN, neverStop);
    assert.deepEqual([wrong.tone, wrong.offer], ['error', undefined]);
    assert.equal(nonogram.deadEnd(puzzle, UNKNOWN, () => true).offer, undefined);
  });
});
