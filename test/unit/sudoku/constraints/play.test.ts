import assert from 'node:assert/strict';
import { obstacleTo, TARGETS } from '../../../../src/core/exchange/targets';
import { problemsOf } from '../../../../src/core/formats/diagnosis';
import { analyse } from '../../../../src/core/puzzle/analysis';
import { brokenClues, isClassic } from '../../../../src/core/sudoku/board';
import { rulesOf } from '../../../../src/core/sudoku/constraints/compile';
import { sudoku } from '../../../../src/core/sudoku/kind';
import { neverStop } from '../../../../src/core/time-limit';
import { act, boardOf, fileOf, located } from '../boards';

const EMPTY = '....\n....\n....\n....';
const UNIQUE = '12.4\n.41.\n2.43\n.32.';
const textOf = (lines, grid = EMPTY) => `format: 2\n${lines}\n${grid}`;
const variant = (lines, grid) => boardOf(textOf(lines, grid));
const topRow = (row) => `${row}\n....\n....\n....`;

function problems(lines, grid) {
  const file = fileOf(textOf(lines, grid));
  const found = problemsOf(sudoku, file, {}, analyse(sudoku, file.puzzle, neverStop));
  return located(
    file.text,
    found.filter(({ code }) => code !== 'multiple-solutions'),
  );
}

describe('a broken clue', () => {
  for (const [line, row, message] of [
    ['cage: 6 r1c1 r1c2 r1c3', '+3 +4 . .', 'The cage of 6 at r1c1 already adds up to 7'],
    ['cage: 6 r1c1 r1c2 r1c3', '+2 +4 . .', 'The cage of 6 at r1c1 already adds up to 6, with 1 cell still empty'],
    ['cage: 6 r1c1 r1c2', '1 2 . .', 'The cage of 6 at r1c1 adds up to only 3'],
    [
      'arrow: r1c1 > r1c2 r2c3',
      '+2 +3 . .',
      'The arrow at r1c1 needs equal totals, but has 2 in r1c1, and 3 in r1c2 and r2c3, with 1 cell still empty',
    ],
    [
      'white-dot: r1c1 r1c2',
      '+1 +3 . .',
      'The white dot at r1c1 needs digits that differ by 1, but r1c1 is 1 and r1c2 is 3',
    ],
    ['even: r1c1', '+1 . . .', 'The even mark at r1c1 needs an even digit, but r1c1 is 1'],
    [
      'renban: r1c1 r1c2 r1c3',
      '+1 +4 . .',
      'The renban line at r1c1 needs 3 consecutive digits, but r1c1 is 1 and r1c2 is 4',
    ],
    [
      'sandwich: 5 left r1',
      '+1 +4 . .',
      'The sandwich sum of 5 at the left of row 1 needs a total of 5 between 1 and 4, but r1c1 is 1 and r1c2 is 4',
    ],
  ]) {
    it(`says: ${message}`, () => assert.deepEqual(problems(line, topRow(row)), [`2:1 ${message}`]));
  }

  it('does not blame an outside clue for a repeat in its line', () => {
    const file = fileOf(textOf('sandwich: 2 left r1', topRow('+1 +2 +4 +2')));
    assert.deepEqual(brokenClues(file.puzzle), []);
  });

  it('marks its cells', () => {
    const [{ code, cells }] = sudoku.diagnose(fileOf(textOf('cage: 6 r1c1 r1c2 r1c3', topRow('+3 +4 . .'))), {});
    assert.deepEqual([code, cells], ['broken-clue', [0, 1, 2]]);
  });

  it('is a conflict too where a digit repeats', () => {
    assert.deepEqual(problems('anti-knight: yes', '+1...\n..+1.\n....\n....'), [
      '2:1 The anti-knight rule does not allow 1 at both r1c1 and r2c3',
      "3:1 r1c1: 1 is also at r2c3 a knight's move away",
      "4:3 r2c3: 1 is also at r1c1 a knight's move away",
    ]);
  });

  it('is the first mistake, and only its wrong entry goes', () => {
    const { report } = act(variant('cage: 3 r1c1 r1c2', topRow('+1 +3 . .')), 'hint');
    assert.deepEqual([report.text, report.offer.clear], ['The cage of 3 at r1c1 already adds up to 4.', [1]]);
  });
});

describe('a stated solution', () => {
  it('gets a warning where it breaks a rule or a given', () => {
    const solution = 'solution: 1234 3412 2143 4321';
    assert.deepEqual(problems(solution, UNIQUE), []);
    assert.deepEqual(problems(`${solution}\neven: r1c1`), [
      '2:1 The stated solution breaks the rules. The even mark at r1c1 needs an even digit, but r1c1 is 1.',
    ]);
    assert.deepEqual(problems(solution, topRow('2...')), [
      '2:1 The stated solution breaks the rules. It has 1 at r1c1, where 2 is given.',
    ]);
  });
});

describe('a rule that Gridwise does not know', () => {
  const cause = (count) =>
    `This puzzle may have a rule that Gridwise does not know. The known rules alone give ${count}.`;

  for (const line of ['other-rule: Zipper', 'drawn-line: 0,0 1,1']) {
    it(`leaves only "unique" as a verdict: ${line}`, () => {
      assert.equal(sudoku.solve(variant(line, UNIQUE), neverStop).status, 'unique');
      assert.deepEqual(sudoku.solve(variant(line), neverStop), {
        status: 'unknown',
        cause: cause('more than one solution'),
        isContradictory: false,
      });
      assert.deepEqual(sudoku.solve(variant(line, topRow('11..')), neverStop), {
        status: 'unknown',
        cause: cause('no solution'),
        isContradictory: true,
      });
    });
  }

  it('is named, and so is fog', () => {
    assert.deepEqual(problems('other-rule: Zipper\nfog: yes'), [
      '2:1 Gridwise does not check this rule: Zipper',
      '3:1 This puzzle is made to be played under fog. Gridwise shows it without the fog.',
      `4:1 ${cause('more than one solution')}`,
    ]);
  });

  it('keeps Solve, Reveal, Check and Make Unique from guessing', () => {
    const puzzle = variant('other-rule: Zipper', topRow('+1 . . .'));
    for (const [type, id] of [['solve'], ['revealCell'], ['check'], ['fix', 'makeUnique']]) {
      const { report, after } = act(puzzle, type, id);
      assert.deepEqual([report.heading, after], ['Not decided', puzzle]);
    }
  });

  it('gives no hint from known rules that contradict each other', () => {
    const puzzle = variant('other-rule: Cages may lie\ncage: 3 r1c1 r1c2\ncage: 3 r1c3 r1c4');
    for (const type of ['hint', 'applyAllSteps']) {
      const { report, after } = act(puzzle, type);
      assert.deepEqual([report.text, after], [cause('no solution'), puzzle]);
    }
  });

  it('lets the stated solution say which full grid is solved', () => {
    const [stated, other] = ['1234 3412 2143 4321', '1234 3412 2341 4123'];
    const isSolved = (grid) =>
      sudoku.isSolved(variant(`other-rule: Zipper\nsolution: ${stated}`, grid.replaceAll(' ', '\n')));
    assert.deepEqual([isSolved(stated), isSolved(other)], [true, false]);
  });
});

describe('what is only for classic Sudoku', () => {
  const [classic, decorated] = [boardOf(UNIQUE), variant('drawn-line: 0,0 1,1 decoration\nfog: yes', UNIQUE)];
  const killer = variant('cage: 3 r1c1 r1c2', UNIQUE);

  it('holds for a puzzle with decoration', () => {
    assert.deepEqual([classic, decorated, killer].map(isClassic), [true, true, false]);
    assert.equal(sudoku.identity(decorated), '2:12.4.41.2.43.32.');
  });

  it('is kept from a variant', () => {
    assert.equal(sudoku.rate(killer, neverStop)?.rating, undefined);
    for (const { id } of sudoku.techniques.filter(({ needsUniqueness }) => needsUniqueness))
      assert.match(sudoku.techniqueFault(killer, id, {}), /only for classic/);
    const takers = TARGETS.filter((target) => !obstacleTo(target, { kind: 'sudoku', puzzle: killer, place: '' }));
    assert.deepEqual(
      takers.map(({ id }) => id),
      ['pdf', 'svg', 'sudoku', 'fpuzzles', 'link'],
    );
  });

  it('does not share a verdict between different clues', () => {
    assert.notEqual(sudoku.identity(killer), sudoku.identity(variant('cage: 4 r1c1 r1c2', UNIQUE)));
    assert.equal(rulesOf(killer), rulesOf(variant('cage: 3 r1c1 r1c2')));
  });
});

describe('the search of a variant', () => {
  it('meets claims, and stops when it is told to', () => {
    const puzzle = variant('cage: 3 r1c1 r1c2');
    assert.equal(sudoku.solve(puzzle, neverStop, [{ cell: 0, values: 1 << 2, placed: true }]).solution[1], 1);
    assert.equal(sudoku.solve(puzzle, neverStop, [{ cell: 0, values: 1 << 3, placed: true }]).status, 'none');
    assert.equal(sudoku.solve(puzzle, () => true).status, 'unknown');
  });
});
