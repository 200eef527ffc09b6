import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { kindWithId } from '../../src/core/kinds';
import { chunks, range } from '../../src/core/lists';
import { nonogramFromGoal } from '../../src/core/nonogram/board';
import { seededRandom } from '../../src/core/random';
import { gridwise } from '../fixtures/cli';
import { MONDAY } from '../fixtures/sudokus';
import { medianMs, report } from './measure';

const HEAP = '--max-old-space-size=256';

/** The whole command, in a heap of 256 MB. Sheets include solving and rating every puzzle. */
function convertingMs(count, ...args) {
  const options = { input: `${MONDAY}\n`.repeat(count), env: { ...process.env, NODE_OPTIONS: HEAP } };
  return medianMs(() => assert.equal(gridwise(['convert', '-', ...args], options).status, 0), {
    runs: count > 500 ? 1 : 3,
    warmUps: 0,
  });
}

for (const count of [1, 500, 5000]) {
  report(
    `PDF with solutions: ${count} easy Sudoku`,
    convertingMs(count, '--to', 'pdf', '--per-page', '6', '--solutions'),
  );
}
for (const count of [5000, 50_000])
  report(`convert to .sudoku: ${count} puzzles`, convertingMs(count, '--to', 'sudoku'));

const SIDE = 200;
const textOf = (isFilled) => {
  const goal = range(SIDE * SIDE).map((cell) => Number(isFilled(cell % SIDE, Math.floor(cell / SIDE))));
  return kindWithId('nonogram').print({ ...nonogramFromGoal(SIDE, goal), goal: undefined });
};
const isFrame = (at) => at % 100 < 3 || at > 196;
const random = seededRandom(1);

/** SHEETS_COUNT=1000 gives the figures of the manual, in some minutes. */
const COUNT = Number(process.env.SHEETS_COUNT ?? 60);

/** A window with four panes is quick to solve. Noise has the longest clues, and no search would finish it in time. */
const COLLECTIONS = [
  { picture: 'windows', text: textOf((x, y) => isFrame(x) || isFrame(y)), count: COUNT, seconds: 60 },
  { picture: 'noise', text: textOf(() => random(2) === 1), count: Math.ceil(COUNT / 4), seconds: 0.001 },
];

/** Asks the editor's worker for an export as the host does, and writes the files. */
const THROUGH_WORKER = `
  const [format, out, seconds, ...files] = process.argv.slice(1);
  const { readFileSync, writeFileSync } = require('node:fs');
  const worker = new (require('node:worker_threads').Worker)('./dist/thread.js', { execArgv: [] });
  const jobs = require('birpc').createBirpc({}, {
    post: (message) => worker.postMessage(message),
    on: (listener) => worker.on('message', (message) => message.progress ?? listener(message)),
    timeout: -1,
  });
  (async () => {
    const pdfUrl = require('node:url').pathToFileURL('dist/pdf.mjs').href;
    const sources = files.map((name) => ({ name, content: readFileSync(name) }));
    const sheets = { paper: 'a4', perPage: 1, solutions: true };
    let given = 0;
    for (let answer = await jobs.export({ sources, format, sheets, pdfUrl }, 1000 * seconds); ; answer = await jobs.moreFiles()) {
      for (const file of answer.files) writeFileSync(out + given++, file);
      if (given === answer.fileCount) break;
    }
    await worker.terminate();
  })();`;

const PEAK_AT_EXIT = "process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** A file of nonograms may have 10 MB. */
const IN_A_FILE = 200;

const scratch = mkdtempSync(path.join(tmpdir(), 'gridwise-sheets-'));

function measure(name, argsFor, expectedStatus) {
  const folder = mkdtempSync(path.join(scratch, 'out-'));
  const args = [HEAP, '--import', `data:text/javascript,${PEAK_AT_EXIT}`, ...argsFor(path.join(folder, 'out'))];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0);
  assert.ok(status === expectedStatus && bytes > 0, stderr);
  report(`${name}: time`, (performance.now() - start) / 1000, { unit: 's' });
  report(`${name}: peak memory`, Number(stdout.trim().split('\n').at(-1)) / 1024, { unit: 'MB' });
  report(`${name}: output`, bytes / 2 ** 20, { unit: 'MB' });
  rmSync(folder, { recursive: true });
}

try {
  for (const { picture, text, count, seconds } of COLLECTIONS) {
    const files = chunks(Array(count).fill(text), IN_A_FILE).map((texts, index) => {
      const file = path.join(scratch, `${picture}-${index}.nono`);
      writeFileSync(file, texts.join('====\n'));
      return file;
    });
    for (const format of ['pdf', 'svg']) {
      const name = `${count} of 200×200 (${picture}) as ${format.toUpperCase()}`;
      const options = ['--to', format, '--solutions', '--timeout', String(seconds), '--out'];
      // Status 1 says that time ran out for a solution.
      measure(`convert, ${name}`, (out) => ['dist/cli.js', 'convert', ...files, ...options, out], seconds < 1 ? 1 : 0);
      measure(`worker, ${name}`, (out) => ['--eval', THROUGH_WORKER, format, out, String(seconds), ...files], 0);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
