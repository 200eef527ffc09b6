// It fails if a puzzle is not of its level. TODAY_DAYS=500 takes a larger sample.
import assert from 'node:assert/strict';
import { range } from '../../src/core/lists';
import { dailyNonogram } from '../../src/core/nonogram/generator/daily';
import { nonogram } from '../../src/core/nonogram/kind';
import { seededRandom } from '../../src/core/random';
import { sudoku } from '../../src/core/sudoku/kind';
import { neverStop } from '../../src/core/time-limit';
import { addDays, dayNumber } from '../../src/core/today/days';
import { LEVELS, seedOf, sudokuRequest } from '../../src/core/today/puzzles';
import { cpuMs } from '../fixtures/cpu-time';
import { median, report } from './measure';

/** Every 13th day, which is in step with neither the variants nor the nonograms' subjects. */
const days = range(Number(process.env.TODAY_DAYS ?? 96)).map((index) => addDays('2027-01-01', 13 * index));

function make(day, slot) {
  if (slot === 'nonogram') return { kind: nonogram, level: 'easy', ...dailyNonogram(dayNumber(day)) };
  const request = sudokuRequest(day, slot);
  return {
    kind: sudoku,
    ...request,
    ...sudoku.generator.generate(request, seededRandom(seedOf(day, slot)), neverStop),
  };
}

for (const slot of [...LEVELS, 'variant', 'nonogram']) {
  const times = days.map((day) => {
    const start = cpuMs();
    const { kind, level, puzzle } = make(day, slot);
    const time = cpuMs() - start;
    assert.deepEqual(
      [kind.solve(puzzle, neverStop).status, kind.rate(puzzle, neverStop).level],
      ['unique', level],
      day,
    );
    return time;
  });
  report(`a day's ${slot} puzzle, median of ${days.length}`, median(times));
  report(`a day's ${slot} puzzle, slowest`, Math.max(...times), { target: 3000 });
}
