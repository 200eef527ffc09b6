import fc from 'fast-check';
import assert from 'node:assert/strict';
import { reachOf } from '../../../src/core/puzzle/traces';
import { dataOf } from '../../../src/core/sheets/drawing';
import { cellsOfClue } from '../../../src/core/sudoku/constraints';
import { playableSudoku } from '../../../src/core/sudoku/playable';
import { pictureOf, rulesShown, variantName } from '../../../src/core/sudoku/picture';
import { anyConstraints, puzzleOf, ruleTypes, TYPES } from './constraints/any-constraint';

function variant(...lines) {
  const [reading] = playableSudoku.read(['format: 2', 'size: 6', ...lines].join('\n'));
  assert.ok(reading.ok, reading.problems?.[0].message);
  return reading.file.puzzle;
}

const picture = (...lines) => pictureOf(variant(...lines));
const texts = (...lines) => picture(...lines).traces.filter(({ type }) => type === 'text');
const paths = (...lines) => picture(...lines).traces.flatMap(({ steps }) => (steps ? dataOf(steps) : []));
const placed = (...lines) => texts(...lines).map(({ text, centre }) => `${text} at ${centre.map(Math.floor)}`);

describe('the picture of a variant', () => {
  for (const type of TYPES) {
    it(`draws any "${type}" within its bounds`, () => {
      fc.assert(
        fc.property(anyConstraints(type, 4), (constraints) => {
          const puzzle = puzzleOf(4, constraints);
          const { traces, bounds } = pictureOf(puzzle);
          if (cellsOfClue(constraints[0], 4).length > 0 && !type.startsWith('drawn')) {
            assert.ok(traces.some(({ clue }) => clue === 0));
          }
          for (const [x, y] of traces.flatMap(reachOf)) {
            assert.ok(x > bounds.x - 0.1 && x < bounds.x + bounds.width + 0.1, `x is ${x}`);
            assert.ok(y > bounds.y - 0.1 && y < bounds.y + bounds.height + 0.1, `y is ${y}`);
          }
          if (!ruleTypes(4).includes(type) || /^(drawn|fog|other)/.test(type)) return;
          assert.ok(variantName(puzzle));
          for (const { sample } of rulesShown(puzzle))
            assert.ok(sample.traces.flatMap(reachOf).flat().every(Number.isFinite));
        }),
        { numRuns: 15, seed: 1 },
      );
    });
  }

  it('leaves a gap in a cage for its total, in its first cell however the cells are listed', () => {
    assert.deepEqual(placed('cage: 12 r2c1 r1c2 r2c2'), ['12 at 1,0']);
    assert.deepEqual(paths('cage: 12 r1c2 r1c1'), ['M0.37 0.09L1.92 0.09L1.92 0.92L0.09 0.92L0.09 0.29']);
    assert.deepEqual(paths('cage: r1c2 r1c1'), ['M0.09 0.09L1.92 0.09L1.92 0.92L0.09 0.92Z']);
  });

  it('keeps overlapping cages and their totals apart', () => {
    const cages = ['cage: 12 r1c1 r1c2 r1c3', 'cage: 7 r1c1 r1c2'];
    const [outer, inner] = texts(...cages);
    assert.ok(reachOf(outer)[1][0] + 0.05 < reachOf(inner)[0][0]);
    assert.notEqual(outer.colour, inner.colour);
    assert.match(paths(...cages)[1], /L1.85 0.85/);
  });

  it('shows which parts of a cage or a region belong together', () => {
    assert.deepEqual(placed('cage: 9 r1c1 r1c3', 'cage: 8 r3c1 r3c3'), [
      '9a at 0,0',
      'a at 2,0',
      '8b at 0,2',
      'b at 2,2',
    ]);
    assert.equal(paths('cage: 9 r1c1 r2c2').at(-1), 'M0.92 0.92L1.09 1.09');
    const regions = 'regions: AAABBA AABBBB CCCDDD CCCDDD EEEFFF EEEFF.';
    assert.deepEqual(placed(regions), ['A at 0,0', 'A at 5,0']);
    assert.match(
      rulesShown(variant(regions))[0].text,
      /same letter are one region\. Striped cells are in no region\.$/,
    );
  });

  it('has a sample of its own for each rule about unmarked neighbours', () => {
    const rules = ['negative-white: 1', 'negative-black: 2', 'negative-xv: 5 10', 'non-consecutive: yes'];
    const digits = rulesShown(variant(...rules)).map(({ sample }) =>
      sample.traces.flatMap(({ text }) => text ?? []).join(' '),
    );
    assert.deepEqual(digits, ['5 6', '2 4', '1 4', '2 3']);
  });

  it('starts an arrow at the rim of its pill, from the nearest cell', () => {
    assert.match(paths('arrow: r1c1 r1c2 > r1c3 r1c4').at(-1), /^M1.89 0.5L2.5 0.5L3.3 0.5M/);
    assert.deepEqual(placed('arrow: r1c2 r1c1 > r2c1'), ['×10 at 1,0', '×1 at 0,0']);
  });

  it('points a sign at the smaller digit', () => {
    assert.equal(paths('greater-than: r1c2 r1c1').at(-1), 'M1.08 0.63L0.93 0.5L1.08 0.37');
    assert.equal(paths('maximum: r1c1 r1c2 r2c1', 'maximum: r2c2 r3c1')[2], 'M1.86 0.38L1.94 0.5L1.86 0.62');
  });

  it('gives each outside clue a place of its own, and a margin only where there are any', () => {
    const clues = ['sandwich: 5 top c1', 'x-sum: 7 top c1', 'little-killer: 9 r1c2 down-right'];
    assert.deepEqual(placed(...clues), ['5 at 0,-2', '7 at 0,-3', '9 at 0,-1']);
    assert.deepEqual(picture('skyscraper: 2 right r1').bounds, { x: 0, y: 0, width: 6.8, height: 6 });
    assert.deepEqual(picture('diagonal: rising falling').bounds, { x: 0, y: 0, width: 6, height: 6 });
  });

  it('tells the lines apart without their colours, and lays the thinner one on top', () => {
    const types = ['thermo', 'slow-thermo', 'whisper', 'renban', 'palindrome', 'between', 'entropic', 'modular'];
    const pattern = (type) => picture(`${type}: r1c1 r1c2 r1c3`).traces.map(({ dashes }) => `${dashes}`) + '';
    const [renban, regionSum] = ['renban', 'region-sum'].map(
      (type) => picture(`${type}: r1c1 r1c2`).traces[1].thickness,
    );
    assert.ok(renban > 3 * regionSum);
    const shapeOf = (type) => pattern(type) + paths(`${type}: r1c1 r1c2 r1c3`);
    assert.equal(new Set([...types, 'double-arrow'].map(shapeOf)).size, types.length + 1);
    assert.equal(picture('whisper: r1c1 r1c2', 'renban: r1c1 r1c2').traces.at(-1).clue, 0);
  });

  it('runs a line beside another that shares a stretch, but not one that only crosses it', () => {
    const second = (line) => paths('renban: r1c1 r1c2 r2c2', `renban: ${line}`).at(-1);
    assert.equal(second('r2c2 r1c2'), 'M1.6 1.72L1.6 0.72');
    assert.equal(second('r2c2 r2c3'), 'M1.5 1.5L2.5 1.5');
  });

  it('numbers a whisper line only where they differ', () => {
    assert.deepEqual(placed('whisper: 2 r1c1 r1c2'), []);
    assert.deepEqual(placed('whisper: 2 r1c1 r1c2', 'whisper: 3 r2c1 r2c2'), ['2 at 1,0']);
  });

  it('keeps marks out of the corners that a quadruple or a drawn text takes', () => {
    const taken = (line) => [...picture(line).taken].map(([cell, { corners }]) => [cell, corners.findIndex(Boolean)]);
    assert.deepEqual(taken('quadruple: 1 r1c1 r1c2 r2c1 r2c2'), [
      [7, 0],
      [6, 1],
      [1, 2],
      [0, 3],
    ]);
    assert.deepEqual(taken('drawn-text: 1.8,0.2 0.25 "10"'), [[1, 1]]);
    assert.deepEqual(taken('drawn-text: 1.5,0.5 0.25 "10"'), []);
  });

  it('keeps marks away from a dot, and given candidates from looking like a total', () => {
    assert.deepEqual(
      [...picture('black-dot: r1c1 r1c2').taken].map(([cell, { border }]) => [cell, border > 0]),
      [
        [0, true],
        [1, true],
      ],
    );
    assert.equal(picture('given-candidates: 1 2 r1c1').traces.at(-1).text, '1 2');
  });

  it('keeps the colours of a drawn dot, and pulls in a drawing that lies far out', () => {
    const dot = picture('drawn-circle: 1,0.5 0.3 0.3 fill #000000', 'drawn-text: 1,0.5 0.2 "3"').traces;
    assert.deepEqual([dot[0].colour, dot.at(-1).colour], ['black', 'white']);
    assert.ok(picture('drawn-line: 0,0 9999,-9999 thickness 9999').bounds.width < 14);
  });
});

describe('the rules of a variant', () => {
  it('have each sentence once, and the unknown ones first', () => {
    const puzzle = variant(
      'fog: yes',
      'cage: 3 r1c1 r1c2',
      'other-rule: Snake',
      'cage: r3c1 r3c2',
      'drawn-text: 1,1 1 "A" decoration',
    );
    assert.deepEqual(
      rulesShown(puzzle).map(({ text, sample, isUnknown }) => [text.slice(0, 19), Boolean(sample), isUnknown]),
      [
        ['Gridwise does not c', false, true],
        ['Digits do not repea', true, false],
        ['This puzzle is made', false, false],
      ],
    );
  });

  it('give it a short name', () => {
    const clues = ['thermo: r1c1 r1c2', 'white-dot: r2c1 r2c2', 'black-dot: r3c1 r3c2', 'anti-king: yes', 'odd: r4c4'];
    assert.equal(variantName(puzzleOf(4, [])), undefined);
    assert.equal(variantName(variant(...clues.slice(0, 3))), 'Thermo + Kropki');
    assert.equal(variantName(variant(...clues)), 'Thermo + Kropki + 2 more');
    assert.equal(variantName(variant('other-rule: Snake')), 'Other rules');
  });
});
