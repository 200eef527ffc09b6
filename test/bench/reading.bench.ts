import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findPuzzles } from '../../src/core/exchange/find';
import { chunks, first, range } from '../../src/core/lists';
import { corpusLines } from '../conformance/corpus';
import { medianMs, report } from './measure';

/** Makes a process say what it has used as it ends. */
const ACCOUNT = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const folder = mkdtempSync(path.join(tmpdir(), 'gridwise-'));

/** The processor time and peak memory of `gridwise solve`, start included, within a heap of 256 MB. */
function solving(text, count) {
  const file = path.join(folder, 'puzzles.txt');
  writeFileSync(file, text);
  const args = ['--max-old-space-size=256', '--import', ACCOUNT, 'dist/cli.js', 'solve', '--json', '--jobs', '1', file];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  assert.equal(stdout.match(/"unique"/g).length, count);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1000 };
}

const puzzles = corpusLines('sudoku/17-clue.txt');
const rowsOf = (puzzle) => chunks([...puzzle.replaceAll('.', '0')], 9);
const LAYOUTS = {
  'one a line': (puzzle) => `${puzzle}\n`,
  'titled grids': (puzzle, index) =>
    `Grid ${index}\n${rowsOf(puzzle)
      .map((row) => `${row.join('')}\n`)
      .join('')}`,
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  const textOf = (count) =>
    range(count)
      .map((index) => layout(puzzles[index % puzzles.length], index))
      .join('');
  const [few, many] = [5000, 50_000].map((count) => solving(textOf(count), count));
  report(`solve: 5,000 puzzles, ${name}`, few.ms);
  report('  peak memory', few.megabytes, { unit: 'MB' });
  report(`solve: 50,000 puzzles, ${name}`, many.ms, { peer: { name: '5,000', figure: few.ms } });
  report('  peak memory', many.megabytes, { unit: 'MB', peer: { name: '5,000', figure: few.megabytes } });
  const text = textOf(50_000);
  report(
    '  format told and first puzzle read',
    medianMs(() => assert.ok(first(findPuzzles(text).findings).ok)),
  );
}

rmSync(folder, { recursive: true });
