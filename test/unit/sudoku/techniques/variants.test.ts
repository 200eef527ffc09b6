import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { first, firstOf } from '../../../../src/core/lists';
import { cellsMarked, shapesOf, unitsMarked } from '../../../../src/core/puzzle/shapes';
import { moveOf, proofLines } from '../../../../src/core/puzzle/step';
import { candidatesOf } from '../../../../src/core/sudoku/board';
import { geometryOf } from '../../../../src/core/sudoku/geometry';
import { sudoku } from '../../../../src/core/sudoku/kind';
import { lessonFor } from '../../../../src/core/sudoku/techniques';
import { unitNames } from '../../../../src/core/sudoku/techniques/wording';
import { neverStop } from '../../../../src/core/time-limit';
import { setOf, valuesOf } from '../../../../src/core/value-set';
import { gridwise } from '../../../fixtures/cli';
import { act, boardOf } from '../boards';
import { readDiagram } from './diagram';
import { pathOf } from './positions';
import { checkVariantProof } from './variant-steps';

const boardWith = (clues, rows = '') => readDiagram(`${clues}\n${rows}`).board;
const hintOn = (board, technique) => first(sudoku.steps(board, { shouldStop: neverStop, technique }));
const wordsOf = (step) => proofLines([step]).map(({ text }) => text);
const small = (clues, grid = '....\n....\n....\n....') => boardOf(`format: 2\n${clues}\n${grid}`);
const samplePath = (name) => `media/samples/${name}.sudoku`;
const sample = (name) => boardOf(readFileSync(samplePath(name), 'utf8'));

describe('the words of a hint on a variant', () => {
  for (const [clues, rows, ...words] of [
    [
      'cage: 7 r1c1 r1c2 r1c3',
      '',
      'The cage of 7 at r1c1 can only be 1+2+4. So r1c1, r1c2 and r1c3 can only be 1, 2 or 4.',
    ],
    [
      'cage: 10 r1c1 r1c2',
      '. . . 1 8',
      'The cage of 10 at r1c1 can be 1+9, 2+8, 3+7 or 4+6. With the candidates that are left, only 3+7 and 4+6 fit. So r1c1 and r1c2 cannot be 2, 5 or 9.',
      '1+9 does not fit, because none of the cells can be 1.',
      '2+8 does not fit, because none of the cells can be 8.',
    ],
    [
      'cage: 7 r1c1 r1c2 r1c3',
      '[4589]',
      'The cage of 7 at r1c1 can only be 1+2+4. r1c1 has no candidate 1 or 2. So r1c1 is 4.',
    ],
    [
      'cage: 5 r1c1 r1c2',
      '[234] [1234]',
      'The cage of 5 at r1c1 can be 1+4 or 2+3. r1c2 cannot be 4, because r1c1 cannot be 1.',
    ],
    [
      'cage: 12 r1c1 r1c2 r1c3',
      '3 4',
      'The cage of 12 at r1c1 already has 3 + 4 = 7, so its last cell r1c3 is 12 − 7 = 5.',
    ],
    [
      'arrow: r1c1 > r1c2 r1c3',
      '[45] [34]',
      'The arrow at r1c1 says that r1c1 = r1c2 + r1c3. Here r1c1 is at most 5, and r1c2 is at least 3, so r1c3 is at most 5 − 3 = 2. So r1c3 can only be 1 or 2.',
    ],
    [
      'sum: 7 r1c1 r1c2 r1c3',
      '',
      'The sum of 7 at r1c1 says that r1c1 + r1c2 + r1c3 = 7. Here r1c2 + r1c3 is at least 1 + 2 = 3, so r1c1 is at most 7 − 3 = 4. The same goes for r1c2 and r1c3. So r1c1, r1c2 and r1c3 can only be 1, 2, 3 or 4.',
    ],
    [
      'arrow: r1c1 r1c2 > r2c1 r2c2 r2c3',
      '. 4 . . . . . . . 7 8 9',
      'The arrow at r1c1 says that 10 × r1c1 + r1c2 = r2c1 + r2c2 + r2c3. Here r2c1 + r2c2 + r2c3 is 7 + 8 + 9 = 24, and r1c2 is 4, so 10 × r1c1 is 24 − 4 = 20. So r1c1 is 2.',
    ],
    [
      'thermo: r1c1 r1c2 r1c3',
      '[57]',
      'The digits on the thermometer at r1c1 rise from its bulb. Going up, they are at least 5 in r1c1, 6 in r1c2 and 7 in r1c3. Going down, they are at most 9 in r1c3 and 8 in r1c2. So r1c2 can only be 6, 7 or 8, and r1c3 can only be 7, 8 or 9.',
    ],
    [
      'thermo: r1c1 r1c2 r1c3 r1c4',
      '. . . . 2 8',
      'The digits on the thermometer at r1c1 rise from its bulb. As shown below, r1c1 cannot be 6, 7 or 9; r1c2 cannot be 1, 7 or 9; r1c3 cannot be 1, 3 or 9; and r1c4 cannot be 1, 3 or 4.',
      'Going up, they are at least 1 in r1c1, 3 in r1c2 (which cannot be 2), 4 in r1c3 and 5 in r1c4.',
      'Going down, they are at most 9 in r1c4, 7 in r1c3 (which cannot be 8), 6 in r1c2 and 5 in r1c1.',
    ],
    [
      'xv: X r1c1 r1c2',
      '[35] [67]',
      'The X at r1c1 needs digits that add up to 10. It can have 1+9, 2+8, 3+7 or 4+6. No digit can go with 5, so r1c1 is 3. r1c1 is now 3, so r1c2 is 7.',
    ],
    [
      'quadruple: 1 2 r1c1 r1c2 r2c1 r2c2',
      '[13] [245] . . . . . . . [256] [67]',
      'The quadruple at r1c1 needs 1 and 2 among its four cells. The 1 must be in r1c1. So r1c1 is 1.',
    ],
    [
      'xv: V r1c1 r1c2',
      '',
      'The V at r1c1 needs digits that add up to 5. It can have 1+4 or 2+3. No digit can go with 5, 6, 7, 8 or 9, so r1c1 and r1c2 can only be 1, 2, 3 or 4.',
    ],
    [
      'white-dot: r1c1 r1c2',
      '5 . . 6',
      'r1c2 can only be 4. The white dot at r1c1, with the 5 at r1c1, allows only 4 or 6. 6 is already in its row, column or box.',
    ],
    [
      'anti-knight: yes',
      '. . 2 3 4 5 6 7 8  . . . 1',
      "In row 1, 1 fits only in r1c1. r1c2 sees the 1 at r2c4 (a knight's move away).",
    ],
  ]) {
    it(clues, () => assert.deepEqual(wordsOf(hintOn(boardWith(clues, rows))), words));
  }

  it('follow a supposition through clues, with the arithmetic of each', () => {
    const board = boardWith('cage: 10 r1c1 r1c2\nwhite-dot: r1c1 r2c1', '[34] [67] . . . . . . . [25] [27]');
    assert.deepEqual(wordsOf(hintOn(board, 'clue-forcing-chain')), [
      'Suppose r1c2 is 7. Following the clues and the singles from there leaves no way to meet the white dot at r1c1. So r1c2 is not 7.',
      'Suppose r1c2 is 7.',
      'The cage of 10 at r1c1 already has 7, so its last cell r1c1 is 10 − 7 = 3.',
      'Then r2c2 can only be 2.',
      'That leaves no way to meet the white dot at r1c1, because r1c1 is 3, and r2c1 is 5.',
      'So r1c2 is not 7.',
    ]);
  });

  it('give the digits that a clue must hold in the same cells as one step', () => {
    const board = boardWith('cage: 12 r1c1 r1c2 r1c3 r1c4');
    const step = hintOn(board, 'clue-pointing');
    assert.deepEqual(wordsOf(step), [
      'With the candidates that are left, the cage of 12 at r1c1 can be 1+2+3+6 or 1+2+4+5. In each case, 1 and 2 must be among r1c1, r1c2, r1c3 and r1c4. So no other cell in row 1 can be 1 or 2.',
    ]);
    checkVariantProof(board, step);
  });

  it('count what a clue removes, where a list would not fit a title', () => {
    assert.equal(
      hintOn(boardWith('thermo: r1c1 r1c2 r1c3 r1c4')).effect,
      'remove 12 candidates from r1c1, r1c2, r1c3, r1c4',
    );
    assert.equal(hintOn(boardWith('thermo: r1c1 r1c2')).effect, 'remove 1 from r1c2; 9 from r1c1');
  });

  it('name regions and extra units', () => {
    const { units } = geometryOf(small('regions: AAAB ACBB CCDB CDDD\ndiagonal: rising falling'));
    assert.deepEqual([units.slice(8, 10), units.slice(12)].map(unitNames), [
      'regions 1 and 2',
      'the rising diagonal and the falling diagonal',
    ]);
  });

  it('point at the clue first, and outline it', () => {
    const board = boardWith('cage: 7 r1c1 r1c2 r1c3');
    const { where, shapes } = sudoku.lessonFor(board, hintOn(board));
    assert.equal(where, 'Look at the cage of 7 at r1c1: what can its cells hold?');
    assert.deepEqual(shapes, [{ type: 'outline', role: 'unit', cells: [0, 1, 2] }]);
  });
});

describe('a hint for a newspaper solver', () => {
  const JIGSAW = 'regions: AAABBBCCC AAABBBCCC AAABBBCCF DDDEEECFF DDDEEEFFF DDDEEEFFF GGGHHHIII GGGHHHIII GGGHHHIII';

  it('says through what a cell sees another', () => {
    const board = boardWith('diagonal: falling', 'x / / | x / / | / / /');
    const texts = [...sudoku.steps(board, { shouldStop: neverStop, technique: 'locked-digit' })].map(
      ({ text }) => text,
    );
    assert.deepEqual(texts, [
      'In row 1, 1 fits only in r1c1 or r1c4. r4c4 sees r1c1 in the falling diagonal and r1c4 in column 4, so it cannot be 1.',
    ]);
  });

  it('speaks of regions in a jigsaw', () => {
    const board = boardWith(JIGSAW, 'x x / | . . . | . . .\n/ / / | . . . | . . .\n/ / / | . . . | . . .');
    const { summary } = lessonFor(board, hintOn(board, 'pointing'));
    assert.match(summary, /^When all the places for a digit in a region are in one row or column/);
  });

  it('outlines the regions of the law of leftovers, whose borders the outlines of rows would hide', () => {
    const board = boardWith(JIGSAW, '. . . | . . . | . . .\n. . . | . . . | . . .\n. . . | . . . | . . 7');
    const step = hintOn(board, 'law-of-leftovers');
    const { units } = geometryOf(board);
    assert.equal(unitNames(unitsMarked(step.shapes).map((index) => units[index])), 'regions 1, 2 and 3');
    assert.deepEqual(cellsMarked(step.shapes, 'pattern'), [...Array(27).keys()]);
    assert.equal(
      lessonFor(board, step).where,
      'Find the rows or columns that almost match regions 1, 2 and 3. Which cells stick out?',
    );
  });

  it('gives the reason against each combination, also where they are too many to list', () => {
    const board = boardWith('cage: 23 r1c1 r1c2 r1c3 r1c4', '. [124] [124] | [35689]');
    const [, ...reasons] = wordsOf(hintOn(board, 'cage-combinations'));
    assert.ok(
      reasons.includes('1+5+8+9 and 1+6+7+9 do not fit, because r1c2 and r1c3 would both have to be 1.'),
      `${reasons}`,
    );
    assert.equal(reasons.join().match(/\d\+\d\+\d\+\d/g).length, 8);
  });
});

describe('the 45 rule', () => {
  const ROW = 'cage: 12 r1c1 r1c2 r1c3\ncage: 9 r1c4 r1c5';

  for (const [what, technique, clues, rows, ...words] of [
    [
      'an innie',
      'rule-of-45',
      `${ROW}\ncage: 17 r1c6 r1c7 r1c8`,
      '',
      'Row 1 adds up to 45. The cages inside it make 12 + 9 + 17 = 38. So r1c9 is 45 − 38 = 7.',
    ],
    [
      'an outie',
      'rule-of-45',
      `${ROW}\ncage: 26 r1c6 r1c7 r1c8 r1c9 r2c9`,
      '',
      'Row 1 adds up to 45. The cages that cover it make 12 + 9 + 26 = 47. So r2c9, which sticks out, is 47 − 45 = 2.',
    ],
    [
      'the last innie beside some digits',
      'rule-of-45',
      ROW,
      '. . . . . 4 6 9',
      'Row 1 adds up to 45. The cages inside it make 12 + 9 = 21. Of the other cells, r1c6 + r1c7 + r1c8 is 4 + 6 + 9 = 19. So r1c9 is 45 − 21 − 19 = 5.',
    ],
    [
      'two outies',
      'hidden-cage',
      `${ROW}\ncage: 27 r1c6 r1c7 r1c8 r1c9 r2c8 r2c9`,
      '',
      'Row 1 adds up to 45. The cages that cover it make 12 + 9 + 27 = 48. So the part that sticks out, r2c8 + r2c9, is 48 − 45 = 3. These cells share row 2, so they differ. This hidden cage can only be 1+2. So r2c8 and r2c9 can only be 1 or 2.',
    ],
    [
      'arrows',
      'innies-and-outies',
      'arrow: r2c1 > r1c1 r1c2 r1c3\narrow: r2c4 > r1c4 r1c5',
      '. . . . . 6 7 8 9',
      'Row 1 adds up to 45. By the arrow at r2c1, r2c1 = r1c1 + r1c2 + r1c3. By the arrow at r2c4, r2c4 = r1c4 + r1c5. Of the other cells, r1c6 + r1c7 + r1c8 + r1c9 is 6 + 7 + 8 + 9 = 30. So r2c1 + r2c4 is 45 − 30 = 15. These cells share row 2, so they differ. This hidden cage can be 6+9 or 7+8. r2c1 cannot be 9, because r2c4 cannot be 6. So r2c1 can only be 6, 7 or 8, and r2c4 can only be 7, 8 or 9.',
    ],
  ]) {
    it(`writes out the sum for ${what}`, () => {
      const board = boardWith(clues, rows);
      const step = hintOn(board, technique);
      assert.deepEqual(wordsOf(step), words);
      checkVariantProof(board, step);
    });
  }

  it('narrows a hidden cage before its digits point out of it', () => {
    const board = boardWith('cage: 42 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7');
    const fromHiddenCage = (some) =>
      [...sudoku.steps(some, { shouldStop: neverStop, technique: 'clue-pointing' })].filter(({ text }) =>
        /hidden cage/.test(text),
      );
    assert.deepEqual(fromHiddenCage(board), []);
    const [step] = fromHiddenCage(sudoku.apply(board, moveOf(hintOn(board, 'hidden-cage'))));
    assert.match(step.text, /1 and 2 must be among r1c8 and r1c9/);
  });

  it('takes the total of a smaller grid', () => {
    const step = hintOn(small('cage: 6 r1c1 r1c2 r1c3'), 'rule-of-45');
    assert.equal(step.text, 'Row 1 adds up to 10. The cage of 6 at r1c1 lies inside it. So r1c4 is 10 − 6 = 4.');
  });

  it('is the first hint, points at its unit, and draws the cages and the innie', () => {
    const board = boardWith(`${ROW}\ncage: 17 r1c6 r1c7 r1c8`);
    const step = hintOn(board);
    assert.equal(
      sudoku.lessonFor(board, step).where,
      'Add up the cages in row 1. Which cells are left over, or stick out?',
    );
    assert.deepEqual(unitsMarked(step.shapes), [0]);
    assert.deepEqual(cellsMarked(step.shapes, 'pattern'), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert.deepEqual(shapesOf(step.shapes, 'outline', 'accent')[0].cells, [8]);
  });
});

describe('the choice of a hint on a variant', () => {
  /** The first hints of a puzzle whose clues are all of one type. */
  function stepsFor(type, clues, givens, count) {
    const puzzle = small(clues.map((clue) => `${type}: ${clue}`).join('\n'), givens);
    return firstOf(pathOf(puzzle), count).map(({ step }) => step);
  }

  it('is the clue that leaves the least choice, where nothing leads to a digit', () => {
    assert.match(hintOn(boardWith('cage: 10 r1c1 r1c2\ncage: 3 r5c5 r5c6')).text, /^The cage of 3/);
  });

  it('passes over a larger elimination for one that leads to a digit', () => {
    const board = boardWith('cage: 3 r9c1 r9c2\ncage: 10 r1c1 r1c2', '. . . /5 /5 /5 /5 /5 /5');
    assert.match(hintOn(board, 'cage-combinations').text, /^The cage of 3/);
    assert.match(hintOn(board).text, /^The cage of 10/);
    assert.deepEqual(hintOn(sudoku.apply(board, moveOf(hintOn(board)))).place, [{ cell: 2, value: 5 }]);
  });

  it('calls a locked digit pointing or claiming, where it is no more than that', () => {
    const thermos = [
      'r2c1 r3c1 r4c1 r5c1 r6c1 r7c1',
      'r2c6 r3c6 r3c7 r3c8',
      'r2c9 r1c9 r1c8 r1c7',
      'r4c2 r4c3 r5c3',
      'r4c6 r4c5 r3c4 r2c3 r1c2',
      'r6c4 r6c5 r7c6 r8c7 r9c8',
      'r6c8 r6c7 r5c7',
      'r8c1 r9c1 r9c2 r9c3',
      'r8c4 r7c4 r7c3 r7c2',
      'r8c9 r7c9 r6c9 r5c9 r4c9 r3c9',
    ];
    const givens = '6...8.....7..........................2.....3..........................6.....1...7';
    const steps = stepsFor('thermo', thermos, givens, 20);
    const inBox3 = steps.filter(({ text }) => text.startsWith('In box 3, 1 fits only'));
    assert.deepEqual(
      inBox3.map(({ name }) => name),
      ['Pointing triple'],
    );
  });

  it('lists a pointing digit once', () => {
    const board = boardWith('cage: r9c8 r9c9', '/1 /1 /1 . . . . . . /1 /1 /1');
    const steps = firstOf(sudoku.steps(board, { shouldStop: neverStop }), 2);
    assert.equal(steps[0].technique, 'pointing');
    assert.notEqual(steps[1]?.technique, 'locked-digit');
    assert.deepEqual(hintOn(board, 'locked-digit').eliminate, steps[0].eliminate);
  });

  it('keeps a far-fetched sum of arrows for when nothing else of its level is left', () => {
    const arrows = [
      'r1c8 > r1c9 r2c9 r3c9',
      'r2c1 > r1c1 r1c2 r1c3',
      'r2c3 > r2c4 r2c5 r2c6',
      'r3c6 > r4c6 r4c7',
      'r3c8 > r4c8 r5c8 r6c8',
      'r4c3 > r4c4 r3c4',
      'r6c7 > r6c6 r7c6',
      'r7c2 > r6c2 r5c2 r4c2',
      'r7c4 > r6c4 r6c3',
      'r8c7 > r8c6 r8c5 r8c4',
      'r8c9 > r9c9 r9c8 r9c7',
      'r9c2 > r9c1 r8c1 r7c1',
    ];
    const givens = '...96..........3........................3........................6..........48...';
    const steps = stepsFor('arrow', arrows, givens, 60);
    const sums = steps.filter(({ technique }) => technique === 'innies-and-outies');
    assert.deepEqual(
      sums.map(({ text }) => /So (r[^.]*) is 45/.exec(text)[1]),
      ['r9c1 + r9c2 + r9c3 + r9c4'],
    );
  });

  it('is the same whatever was asked before', () => {
    const path = [...pathOf(sample('11-small-change'))];
    for (const { board, step } of path.toReversed()) {
      hintOn(small('cage: 3 r1c1 r1c2'));
      assert.equal(hintOn(board).text, step.text);
    }
  });

  it('skips what the corner marks show, but does not trust them', () => {
    const withNotes = (digits) => {
      const board = small('cage: 3 r1c1 r1c2');
      return {
        ...board,
        cells: board.cells.map((cell, index) => (index < 2 ? { ...cell, notes: setOf(digits) } : cell)),
      };
    };
    const step = hintOn(withNotes([1, 2]));
    assert.deepEqual(
      [step.technique, step.basis.map(({ technique }) => technique)],
      ['clue-subset', ['cage-combinations']],
    );
    assert.equal(hintOn(withNotes([3, 4])).technique, 'cage-combinations');
  });

  it('ends with Reveal where the puzzle leaves a free choice', () => {
    const { report } = act(act(small('cage: 3 r1c1 r1c2'), 'applyAllSteps').after, 'hint');
    assert.deepEqual([report.heading, /Reveal a Cell/.test(report.text)], ['No step found', true]);
  });
});

describe('what a technique needs', () => {
  const jigsaw = small('regions: AAAB ACBB CCDB CDDD');

  for (const [puzzle, id, what] of [
    [jigsaw, 'finned-x-wing', 'a Sudoku with rectangular boxes'],
    [jigsaw, 'cage-combinations', 'a puzzle with a cage that has a total'],
    [small('other-rule: Zipper'), 'unique-rectangle-1', 'classic Sudoku'],
    [boardOf('....\n....\n....\n....'), 'locked-digit', 'variant Sudoku'],
  ]) {
    it(`keeps ${id} to ${what}`, () =>
      assert.equal(sudoku.techniqueFault(puzzle, id, {}), `The technique "${id}" is only for ${what}.`));
  }

  it('lets the others run', () => {
    for (const id of ['x-wing', 'aic', 'nishio']) assert.equal(sudoku.techniqueFault(jigsaw, id, {}), undefined);
  });
});

describe('the tools on a variant', () => {
  it('fill in candidates without what a placed digit visibly rules out', () => {
    const { after } = act(small('white-dot: r1c1 r1c2', '2...\n....\n....\n....'), 'tool', 'fillCandidates');
    assert.deepEqual(valuesOf(after.cells[1].candidates), [1, 3]);
    assert.deepEqual(valuesOf(candidatesOf(boardWith('non-consecutive: yes', '5'))[1]), [1, 2, 3, 7, 8, 9]);
  });

  it('say why a rule of Step by step does nothing', () => {
    assert.equal(
      act(small('boxes: no'), 'tool', 'cleanBoxes').report.text,
      'Nothing changed: this puzzle has no boxes.',
    );
    assert.match(act(small('cage: 3 r1c1 r1c2'), 'tool', 'hiddenSinglesInRows').report.text, /Use Hint/);
  });
});

describe('the command line on a variant', () => {
  const killer = samplePath('12-paper-round');

  it('rates it with a level, and no rating', () => {
    const [{ level, hardest, rating }] = gridwise(['rate', '--json', killer]).lines;
    assert.deepEqual([level, hardest, rating], ['easy', 'clue-subset', undefined]);
    assert.deepEqual(sudoku.rate(sample('17-heatwave'), neverStop), { level: 'easy', hardest: 'thermometer-bounds' });
  });

  it('gives its steps, and those of one technique', () => {
    assert.equal(gridwise(['steps', '--json', killer]).lines[0].solved, true);
    const [{ steps }] = gridwise(['hint', '--json', '--all', '--technique', 'cage-combinations', killer]).lines;
    assert.deepEqual([...new Set(steps.map(({ technique }) => technique))], ['cage-combinations']);
  });
});
