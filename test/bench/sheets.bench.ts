import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { kindWithId } from '../../src/core/kinds';
import { nonogramFromGoal } from '../../src/core/nonogram/board';
import { gridwise } from '../fixtures/cli';
import { MONDAY } from '../fixtures/sudokus';
import { medianMs, report } from './measure';

const HEAP = '--max-old-space-size=256';

/** The whole command, in a heap of 256 MB. Sheets include solving and rating every puzzle. */
function convertingMs(count, ...args) {
  const options = { input: `${MONDAY}\n`.repeat(count), env: { ...process.env, NODE_OPTIONS: HEAP } };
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

/** A window with four panes. It is quick to solve and to draw, and its cells take as much memory as any. */
const isFrame = (at) => at % 100 < 3 || at > 196;
const goal = Array.from({ length: 200 * 200 }, (_, cell) =>
  Number(isFrame(cell % 200) || isFrame(Math.floor(cell / 200))),
);
const text = kindWithId('nonogram').print({ ...nonogramFromGoal(200, goal), goal: undefined });

/** Asks the editor's worker for an export as the host does, and writes the files. */
const THROUGH_WORKER = `
  const [source, format, out] = process.argv.slice(1);
  const { readFileSync, writeFileSync } = require('node:fs');
  const worker = new (require('node:worker_threads').Worker)('./dist/thread.js', { execArgv: [] });
  const jobs = require('birpc').createBirpc({}, {
    post: (message) => worker.postMessage(message),
    on: (listener) => worker.on('message', (message) => message.progress ?? listener(message)),
    timeout: -1,
  });
  (async () => {
    const pdfUrl = require('node:url').pathToFileURL('dist/pdf.mjs').href;
    const sources = [{ name: 'windows.nono', content: readFileSync(source) }];
    const sheets = { paper: 'a4', perPage: 1, solutions: true };
    let given = 0;
    for (let answer = await jobs.export({ sources, format, sheets, pdfUrl }, 60000); ; answer = await jobs.moreFiles()) {
      for (const file of answer.files) writeFileSync(out + given++, file);
      if (given === answer.fileCount) break;
    }
    await worker.terminate();
  })();`;

const PEAK_AT_EXIT = "process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

const COUNT = 1000;
const scratch = mkdtempSync(path.join(tmpdir(), 'gridwise-sheets-'));
try {
  const source = path.join(scratch, 'windows.nono');
  writeFileSync(source, Array(COUNT).fill(text).join('====\n'));
  for (const format of ['pdf', 'svg']) {
    const ways = {
      convert: (out) => ['dist/cli.js', 'convert', source, '--to', format, '--solutions', '--out', out],
      worker: (out) => ['--eval', THROUGH_WORKER, source, format, out],
    };
    for (const [way, argsFor] of Object.entries(ways)) {
      const folder = mkdtempSync(path.join(scratch, way));
      const args = [HEAP, '--import', `data:text/javascript,${PEAK_AT_EXIT}`, ...argsFor(path.join(folder, 'out'))];
      const start = performance.now();
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
      assert.equal(status, 0, stderr);
      const name = `${way}, ${COUNT} of 200×200 as ${format.toUpperCase()} with solutions`;
      report(`${name}: time`, (performance.now() - start) / 1000, { unit: 's' });
      report(`${name}: peak memory`, Number(stdout.trim().split('\n').at(-1)) / 1024, { unit: 'MB' });
      const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0);
      report(`${name}: output`, bytes / 2 ** 20, { unit: 'MB' });
      rmSync(folder, { recursive: true });
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
