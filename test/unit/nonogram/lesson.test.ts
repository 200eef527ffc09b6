import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { lineOf } from '../../../src/core/nonogram/board';
import { nonogram } from '../../../src/core/nonogram/kind';
import { perform } from '../../../src/core/puzzle/actions';
import { analyse } from '../../../src/core/puzzle/analysis';
import { unitsMarked } from '../../../src/core/puzzle/shapes';
import { moveOf } from '../../../src/core/puzzle/step';
import { neverStop } from '../../../src/core/time-limit';
import { hintView } from '../../../src/webview/shared/hint-view';
import { boardWithRow, cellsOf, CUP, dominoes, lines, marksOf, plainClue, puzzleOf } from './fixtures';

function stagesOf(text) {
  const puzzle = puzzleOf(text);
  const position = { kind: nonogram, puzzle, analysis: analyse(nonogram, puzzle, neverStop) };
  const { report } = perform(position, { type: 'hint' }, neverStop);
  return [0, 1, 2].map((stage) => hintView(report, stage));
}

describe("a nonogram's hint", () => {
  it('names the line, then the technique, and then the step', () => {
    const stages = stagesOf(CUP);
    assert.deepEqual(
      stages.map(({ heading, text }) => `${heading}: ${text}`),
      [
        'Where to look: Look at row 1.',
        'Full line: When the blocks and their gaps need all the space that is left, they fit in only one way. Look at row 1.',
        'Full line: Row 1 (clue 4) in 4 cells: the block is as long as the line, so it fills every cell.',
      ],
    );
    assert.deepEqual(
      stages.map(({ shapes }) => shapes.length),
      [1, 1, 5],
    );
  });

  it('points to the line in which a supposition starts', () => {
    const [{ text, shapes }] = stagesOf(lines('rows / 2 / 1,1 / 2 / 1 / columns / 2 / 2 / 1 / 1 / 1'));
    assert.equal(text, 'No line helps on its own. Suppose a cell in row 1, and see what follows.');
    assert.deepEqual([unitsMarked(shapes), shapes.length], [[0], 1]);
  });

  it('points to the lines to count', () => {
    const [{ text, shapes }] = stagesOf(nonogram.print(dominoes(5)));
    assert.match(text, /Count the cells that are still missing in rows 2, 4, 6, 8 and 10\.$/);
    assert.deepEqual(unitsMarked(shapes), [1, 3, 5, 7, 9]);
  });

  it('tells of a mistake at once', () => {
    assert.equal(stagesOf(CUP + lines('board / -... / .... / ....'))[0].heading, 'Mistake');
  });
});

describe('docs/nonogram-logic.md', () => {
  const sections = readFileSync('docs/nonogram-logic.md', 'utf8').replaceAll('\r', '').split('\n### ').slice(1);

  it('has a section for each technique, in the order of the hints', () => {
    assert.deepEqual(
      sections.map((section) => /^(.*)\n\n`(.*?)`/.exec(section)).map(([, name, id]) => [name, id]),
      nonogram.techniques.map(({ name, id }) => [name, id]),
    );
  });

  it('shows what each technique does to its example', () => {
    const examples = sections
      .map((section) => /`(.*?)`[^`]*```text\n([\d ]+):(.*)\n(.*)/.exec(section))
      .filter(Boolean);
    assert.equal(examples.length, 13);
    for (const [, technique, clue, ...marks] of examples) {
      const [before, after] = marks.map((line) => line.replaceAll(' ', ''));
      const puzzle = boardWithRow(plainClue(clue.split(' ').map(Number).filter(Boolean)), cellsOf(before));
      const steps = [...nonogram.steps(puzzle, { shouldStop: neverStop, technique })];
      const step = steps.find(({ shapes }) => unitsMarked(shapes)[0] === 0);
      assert.equal(marksOf(lineOf(puzzle, 0, nonogram.apply(puzzle, moveOf(step)).cells)), after, technique);
    }
  });
});
