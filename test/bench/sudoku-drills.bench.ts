import assert from 'node:assert/strict';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { candidatesOf } from '../../src/core/sudoku/board';
import { sudokuDrills } from '../../src/core/sudoku/drills';
import { ALL_TECHNIQUES } from '../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../src/core/time-limit';
import { valuesOf } from '../../src/core/value-set';
import { cpuMs } from '../fixtures/cpu-time';
import { median, report } from './measure';

/** Ten seeds in a row meet every position of a technique. */
const SEEDS = range(10);

function timed(times, work) {
  const start = cpuMs();
  const result = work();
  times.push(cpuMs() - start);
  return result;
}

const [next, right, stray] = [[], [], []];
const random = seededRandom(1);
for (const { id } of ALL_TECHNIQUES) {
  for (const seed of SEEDS) {
    // A drill reaches the judge as a copy, so nothing that was worked out for it is at hand.
    const drill = structuredClone(timed(next, () => sudokuDrills.drill(id, seed, neverStop)));
    assert.equal(timed(right, () => sudokuDrills.judge(drill, drill.answer, neverStop)).verdict, 'right');
    const marks = candidatesOf(drill.board).flatMap((digits, cell) =>
      valuesOf(digits).map((value) => ({ type: drill.task, cell, value })),
    );
    timed(stray, () => sudokuDrills.judge(drill, [marks[random(marks.length)]], neverStop));
  }
  report(`slowest Next: ${id}`, Math.max(...next.slice(-SEEDS.length)), { target: 1000 });
}
for (const [name, times] of Object.entries({
  Next: next,
  'judging a right answer': right,
  'judging a random mark': stray,
})) {
  report(`${name}: median`, median(times));
  report(`${name}: slowest`, Math.max(...times), { target: 1000 });
}
