import assert from 'node:assert/strict';
import { nonogram } from '../../../src/core/nonogram/kind';
import { analyse } from '../../../src/core/puzzle/analysis';
import { remedy } from '../../../src/core/puzzle/remedy';
import { neverStop } from '../../../src/core/time-limit';
import { puzzleOf } from './fixtures';

const CLUES = 'rows\n1\n1\n\ncolumns\n1\n1\n\n';

function remedied(text, id) {
  const puzzle = puzzleOf(text);
  const report = remedy({ kind: nonogram, puzzle, analysis: analyse(nonogram, puzzle, neverStop) }, id, neverStop);
  return { report, after: report.proposal?.moves.reduce(nonogram.apply, puzzle) };
}

describe("a nonogram's fixes", () => {
  it('name what they change', () => {
    const { report, after } = remedied(`${CLUES}goal "1001"`, 'makeUnique');
    const name = after.goal[1] ? 'r1c2' : 'r2c1';
    assert.deepEqual([report.proposal.effect, report.proposal.done], [`fill ${name}`, `Filled ${name}.`]);
    assert.equal(nonogram.solve(after, neverStop).status, 'unique');
  });

  it('show the whole picture where the file had none', () => {
    const { report, after } = remedied(CLUES, 'makeUnique');
    const shown = [0, 0, 0, 0];
    for (const { cell, value } of report.drawing.candidates) shown[cell] = value;
    assert.deepEqual(shown, after.goal);
    assert.match(report.text, /^One of the solutions becomes the goal/);
  });

  it('settle a goal that breaks its clues either way, and leave its uniqueness for later', () => {
    const stray = `${CLUES}goal "1100"`;
    assert.equal(nonogram.identity(remedied(stray, 'cluesFromGoal').after), '2/0|1/1');
    const { after } = remedied(stray, 'goalFromClues');
    assert.equal(nonogram.identity(after), '1/1|1/1');
    assert.match(after.goal.join(''), /^(1001|0110)$/);
    assert.equal(remedied(stray, 'makeUnique').after, undefined);
  });
});
