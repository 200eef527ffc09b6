import assert from 'node:assert/strict';
import { gridwise } from '../fixtures/cli';
import { MONDAY } from '../fixtures/sudokus';
import { medianMs, report } from './measure';

/** The whole command, in a heap of 256 MB. Sheets include solving and rating every puzzle. */
function convertingMs(count, ...args) {
  const options = {
    input: `${MONDAY}\n`.repeat(count),
    env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' },
  };
  return medianMs(() => assert.equal(gridwise(['convert', '-', ...args], options).status, 0), { runs: 3, warmUps: 0 });
}

for (const count of [1, 500, 5000]) {
  report(
    `PDF with solutions: ${count} easy Sudoku`,
    convertingMs(count, '--to', 'pdf', '--per-page', '6', '--solutions'),
  );
}
for (const count of [5000, 50_000])
  report(`convert to .sudoku: ${count} puzzles`, convertingMs(count, '--to', 'sudoku'));
