import assert from 'node:assert/strict';
import { gridwise } from '../fixtures/cli';
import { corpusLines, corpusPath } from './corpus';

/** Checks a solution against the rules and the givens, with none of the product's code. */
function assertSolves(puzzle, rows) {
  const digits = rows.join('');
  assert.match(digits, new RegExp(`^${puzzle}$`));
  const places = [
    (row) => row,
    (_, column) => column,
    (row, column) => `${Math.floor(row / 3)}${Math.floor(column / 3)}`,
  ];
  for (const unitOf of places) {
    assert.equal(
      new Set([...digits].map((digit, cell) => `${unitOf(Math.floor(cell / 9), cell % 9)}:${digit}`)).size,
      81,
    );
  }
  assert.match(digits, /^[1-9]{81}$/);
}

describe('Sudoku corpus', () => {
  it('gives all 43 verdicts of solution-counts.txt', () => {
    const cases = corpusLines('sudoku/solution-counts.txt').map((line) => line.split(':'));
    const { lines } = gridwise(['solve', '--json', '-'], { input: cases.map(([puzzle]) => puzzle).join('\n') });
    assert.equal(lines.length, 43);
    cases.forEach(([puzzle, count, solution], index) => {
      const answer = lines[index];
      assert.equal(answer.status, { 0: 'none', 1: 'unique' }[count] ?? 'multiple', puzzle);
      if (solution) assert.equal(answer.solution.join(''), solution);
      if (answer.status !== 'multiple') return;
      for (const rows of [answer.solution, answer.other]) assertSolves(puzzle, rows);
      assert.notDeepEqual(answer.solution, answer.other);
    });
  });

  for (const list of ['top95', 'top1465', '17-clue', 'hardest-1106']) {
    it(`finds the one solution of every puzzle of ${list}`, () => {
      const puzzles = corpusLines(`sudoku/${list}.txt`);
      const { status, lines } = gridwise(['solve', '--json', corpusPath(`sudoku/${list}.txt`)]);
      assert.deepEqual([status, lines.length], [0, puzzles.length]);
      lines.forEach((answer, index) => {
        assert.equal(answer.status, 'unique');
        assertSolves(puzzles[index], answer.solution);
      });
    });
  }

  it('has a hint for every puzzle of top95', () => {
    const { lines } = gridwise(['hint', '--json', corpusPath('sudoku/top95.txt')]);
    assert.deepEqual(
      lines.map(({ steps }) => steps.length),
      Array(95).fill(1),
    );
  });
});
