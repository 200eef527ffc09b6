import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { range } from '../../src/core/lists';
import { gridwise } from '../fixtures/cli';
import { itInFull } from '../fixtures/full';
import { MONDAY, POINTING, withCell } from '../fixtures/sudokus';

const WATCHED = ['--max-old-space-size=128', '--require', path.resolve('test/fixtures/watched-threads.js')];
const commandOf = (args) => [...WATCHED, path.resolve('dist/cli.js'), ...args.split(' '), '--timeout', '1000000'];

const LINES = [
  MONDAY,
  POINTING,
  withCell(MONDAY, 1, 1, '5'),
  MONDAY.slice(1),
  `${POINTING} Killer`,
  '1'.padEnd(81, '.'),
];
const listOf = (count) =>
  range(count)
    .map((index) => `${LINES[index % LINES.length]}\n`)
    .join('');

describe('--jobs', () => {
  let cwd;
  before(() => {
    cwd = mkdtempSync(path.join(tmpdir(), 'gridwise-'));
    writeFileSync(path.join(cwd, 'many.txt'), listOf(120));
    writeFileSync(path.join(cwd, 'few.txt'), listOf(12));
    writeFileSync(path.join(cwd, 'killer.sudoku'), 'format: 2\ncage: 3 r1c1 r1c2\n\n....\n3...\n..2.\n...1\n');
    writeFileSync(path.join(cwd, 'picture.txt'), '0110\n1111\n1001\n0110\n');
  });
  after(() => rmSync(cwd, { recursive: true }));

  function run(args, { input, crash = '' } = {}) {
    const options = { cwd, input, encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, CRASH: crash } };
    const { status, stdout, stderr } = spawnSync(process.execPath, commandOf(args), options);
    const messages = stderr.trimEnd().split('\n');
    return { ...JSON.parse(messages.pop()), output: { status, stdout: stdout.replace(/"ms":[\d.]+/g, ''), messages } };
  }

  for (const [args, test] of [
    ['solve --json many.txt missing.txt killer.sudoku - picture.txt', it],
    ['generate nonogram --size 8 --seed 5 --count 12', it],
    ['solve many.txt missing.txt killer.sudoku - picture.txt', itInFull],
    ['rate --json many.txt killer.sudoku picture.txt', itInFull],
    ['steps few.txt killer.sudoku picture.txt', itInFull],
    ['generate sudoku --json --level hard --seed 5 --count 12', itInFull],
    ['generate sudoku --variant killer --size 6 --seed 5 --count 6', itInFull],
  ]) {
    test(`changes no byte, message or status: ${args}`, () => {
      const [alone, shared] = [1, 3].map((jobs) => run(`${args} --jobs ${jobs}`, { input: listOf(60) }));
      assert.equal(alone.threads, 0);
      assert.ok(shared.threads > 0 && shared.threads < 3 && shared.tasks > 0, JSON.stringify(shared));
      assert.ok(alone.output.stdout.length > 1000);
      assert.deepEqual(shared.output, alone.output);
    });
  }

  it('starts no thread for one puzzle, however slow, and does for two', () => {
    const [one, two] = [1, 2].map((count) => run(`generate sudoku --level expert --seed 1 --count ${count} --jobs 8`));
    assert.deepEqual([one.threads, two.threads, two.tasks], [0, 1, 1]);
  });

  it('answers all that a pipe has sent before it waits for more', async () => {
    const child = spawn(process.execPath, commandOf('solve --json --jobs 2 -'));
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    let index = 0;
    for (const count of [1, 200, 1, 50]) {
      child.stdin.write(`${MONDAY}\n`.repeat(count));
      for (const end = index + count; index < end; index++) {
        assert.equal(JSON.parse((await answers.next()).value).index, index);
      }
    }
    child.stdin.end();
    const [seen] = await once(child.stderr, 'data');
    assert.ok(JSON.parse(seen).tasks > 0);
  });

  for (const [crash, reason, test] of [
    ['throw', 'Error: Broken on purpose', it],
    ['exit', 'it ended with code 7', itInFull],
    ['memory', 'it ran out of memory', itInFull],
  ]) {
    test(`says why a thread crashed, after the answers before its puzzle: ${crash}`, () => {
      const { status, stdout, messages } = run('solve --json --jobs 2 -', {
        input: `${MONDAY}\n`.repeat(300),
        crash,
      }).output;
      const message = `gridwise: A thread crashed (${reason}), so the output is not complete. Try again with --jobs 1.`;
      assert.deepEqual([status, messages], [2, [message]]);
      const indexes = stdout.match(/(?<="index":)\d+/g).map(Number);
      assert.ok(indexes.length < 300);
      assert.deepEqual(indexes, range(indexes.length));
    });
  }

  itInFull('does without a thread that cannot start', () => {
    const { threads, tasks, output } = run('solve --jobs 2 many.txt', { crash: 'start' });
    assert.deepEqual([threads, tasks, output], [1, 0, run('solve --jobs 1 many.txt').output]);
  });

  itInFull('says once that no puzzle can be made', () => {
    const { status, messages } = run('generate nonogram --size 5 --level extreme --count 4000000000 --jobs 2').output;
    assert.deepEqual([status, messages.length], [1, 1]);
  });

  for (const [value, test] of [['0', it], ...['-1', '1.5', 'all', '', '257'].map((bad) => [bad, itInFull])]) {
    test(`refuses "${value}"`, () => {
      const { status, stderr } = gridwise(['rate', '--jobs', value, '-']);
      assert.equal(status, 2);
      assert.match(stderr, /--jobs.*It must be a whole number from 1 to 256\./);
    });
  }
});
