import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { range } from '../../src/core/lists';
import { corpusLines } from '../conformance/corpus';
import { median, report, untilQuiet } from './measure';

const COUNT = 100_000;
const RUNS = 3;

/** Makes a process say what all its threads have used as it ends. */
const ACCOUNT = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

const folder = mkdtempSync(path.join(tmpdir(), 'gridwise-'));
const [account, output] = ['account.js', 'output.txt'].map((name) => path.join(folder, name));
writeFileSync(account, ACCOUNT);

const hard = corpusLines('sudoku/top1465.txt');

/** A file of so many of the hard puzzles, which repeat once the list ends. */
function listOf(count) {
  const file = path.join(folder, `${count}.txt`);
  const lines = range(count).map((index) => `${hard[index % hard.length]}\n`);
  writeFileSync(file, lines.join(''));
  return file;
}

/** The wall time of a whole process that writes to a file, in which `sign` must occur `count` times. */
function timed(command, args, { input, sign, count }) {
  const descriptor = openSync(output, 'w');
  const start = performance.now();
  const { error, stderr } = spawnSync(command, args, { input, stdio: ['pipe', descriptor, 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  closeSync(descriptor);
  if (error) return undefined;
  assert.equal(readFileSync(output, 'utf8').split(sign).length - 1, count);
  return { seconds, stderr };
}

const THREADS = [['--jobs', '1'], []];

function gridwise(args, jobs, expected) {
  const all = ['--require', account, 'dist/cli.js', ...args, '--json', ...jobs];
  const { seconds, stderr } = timed(process.execPath, all, expected);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { seconds, processor: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1000 };
}

/** qqwing would take minutes. It starts at once and the list only repeats, so its time for the list is scaled up. */
function qqwingSeconds() {
  const expected = { input: `${hard.join('\n')}\n`, sign: 'is unique', count: hard.length };
  const run = timed('qqwing', ['--solve', '--count-solutions', '--one-line'], expected);
  return run && (run.seconds * COUNT) / hard.length;
}

await untilQuiet();
const file = listOf(COUNT);
const solved = { sign: '"unique"', count: COUNT };
const rounds = range(RUNS).map(() => ({
  qqwing: qqwingSeconds(),
  ours: THREADS.map((jobs) => gridwise(['solve', file], jobs, solved)),
}));
const qqwing = rounds[0].qqwing && median(rounds.map(({ qqwing }) => qqwing));
if (qqwing) report('qqwing: 100,000 hard Sudoku', qqwing, { unit: 's' });
else console.log('qqwing is not on the PATH, so the comparison with it is skipped.');

for (const [index, threads] of ['one thread', 'by default'].entries()) {
  const usual = (figure) => median(rounds.map(({ ours }) => ours[index][figure]));
  report(`solve: 100,000 hard Sudoku, ${threads}`, usual('seconds'), { unit: 's' });
  report('  processor time', usual('processor'), { unit: 's' });
  report('  peak memory', usual('megabytes'), { unit: 'MB' });
  const goal = { unit: '×', target: index === 0 ? undefined : 40, higherIsBetter: true };
  if (qqwing) report("  our speed, in times qqwing's", qqwing / usual('seconds'), goal);
}

for (const [name, args, expected] of [
  ['solve: the same from a pipe', ['solve', '-'], { ...solved, input: readFileSync(file) }],
  ['rate: 200 hard Sudoku', ['rate', listOf(200)], { sign: '"rating"', count: 200 }],
  ['steps: 50 hard Sudoku', ['steps', listOf(50)], { sign: '"solved":true', count: 50 }],
  [
    'generate: 200 hard Sudoku',
    'generate sudoku --level hard --seed 1 --count 200'.split(' '),
    { sign: '"seed"', count: 200 },
  ],
]) {
  const [one, usual] = THREADS.map((jobs) => gridwise(args, jobs, expected).seconds);
  report(`${name}, by default`, usual, { unit: 's', peer: { name: 'one thread', figure: one } });
}

rmSync(folder, { recursive: true });
