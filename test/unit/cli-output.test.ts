import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gridwise } from '../fixtures/cli';
import { MONDAY, withCell } from '../fixtures/sudokus';

const CLI = path.resolve('dist/cli.js');
const IMPOSSIBLE = withCell(MONDAY, 1, 1, '5');
const TWO_WAYS = '34121234.1.3.3.1';

describe("the command line's output", () => {
  let cwd;
  before(() => {
    cwd = fs.mkdtempSync(path.join(tmpdir(), 'gridwise-'));
    fs.writeFileSync(path.join(cwd, 'good.sudoku'), `title: Good\n${MONDAY}`);
    fs.writeFileSync(path.join(cwd, 'bad.sudoku'), IMPOSSIBLE);
    fs.writeFileSync(path.join(cwd, 'broken.sudoku'), '12345');
  });
  after(() => fs.rmSync(cwd, { recursive: true }));
  const read = (name) => fs.readFileSync(path.join(cwd, name), 'utf8');

  /** The input comes only once the stream is closed, so nothing can have been written before. */
  async function statusWithout(stream, args, input) {
    const child = spawn(process.execPath, [CLI, ...args.split(' ')], { cwd });
    await once(child[stream].destroy(), 'close');
    child.stdin.end(input);
    return (await once(child, 'exit'))[0];
  }

  for (const [args, input, status] of [
    ['check -', IMPOSSIBLE, 1],
    ['check - bad.sudoku', TWO_WAYS, 1],
    ['check --json - missing.sudoku', TWO_WAYS, 2],
    ['check - good.sudoku', TWO_WAYS, 0],
    ['solve -', IMPOSSIBLE, 1],
    ['solve - bad.sudoku', `${MONDAY}\n`, 1],
    ['rate - good.sudoku missing.sudoku', MONDAY, 2],
    ['solve --json -', '12345', 2],
    ['slide -', '2 1 3 4 5 6 7 8 0', 1],
    ['slide -', '1 2 3 4 5 6 7 0 8\n2 1 3 4 5 6 7 8 0', 1],
    ['convert --to pdf --solutions -', IMPOSSIBLE, 1],
  ]) {
    it(`hides no failure when it is closed: ${args}`, async () => {
      assert.equal(await statusWithout('stdout', args, input), status);
    });
  }

  it('goes on when standard error is closed', async () => {
    const status = await statusWithout('stderr', 'convert - good.sudoku --to line --out kept.txt', '12345');
    assert.deepEqual([status, read('kept.txt')], [2, `${MONDAY}\n`]);
  });

  it('names every file and puzzle that convert leaves out', () => {
    const input = `${MONDAY}\n${`${MONDAY.slice(1)}\n`.repeat(5)}`;
    const args = 'convert missing.sudoku - broken.sudoku *.none . good.sudoku --to line --out some.txt'.split(' ');
    const { status, stderr } = gridwise(args, { cwd, input });
    assert.deepEqual(
      [status, stderr.match(/^\S+:\d+(?=: )/gm).join(' '), read('some.txt')],
      [2, 'missing.sudoku:1 -:2 -:3 -:4 -:5 -:6 broken.sudoku:1 *.none:1 .:1', `${MONDAY}\n`.repeat(2)],
    );
  });

  (fs.existsSync('/dev/full') ? describe : describe.skip)('on a full disk', () => {
    let full;
    before(() => (full = fs.openSync('/dev/full', 'w')));
    after(() => fs.closeSync(full));
    const run = (args, stdio) =>
      spawnSync(process.execPath, [CLI, ...args.split(' ')], { cwd, stdio, encoding: 'utf8' });

    for (const args of [
      'solve good.sudoku bad.sudoku',
      'check bad.sudoku',
      'generate sudoku',
      'convert good.sudoku --to line',
      '--help',
    ]) {
      it(`is one sentence: ${args}`, () => {
        const { status, stderr } = run(args, ['ignore', full, 'pipe']);
        assert.deepEqual([status, stderr], [2, 'gridwise: The output cannot be written. The disk is full.\n']);
      });
    }

    it('does not depend on standard error', () => {
      const { status, stdout } = run('convert good.sudoku --to line', ['ignore', 'pipe', full]);
      assert.deepEqual([status, stdout], [0, `${MONDAY}\n`]);
    });

    it("words the system's rarer errors too", () => {
      fs.symlinkSync('loop', path.join(cwd, 'loop'));
      assert.equal(run('solve loop').stderr, 'loop:1: Too many symbolic links encountered.\n');
    });
  });

  describe('of control characters', () => {
    const HOSTILE = 'a\x1b[2J\x07\x9b\u202eb';
    const SHOWN = 'a\ufffd[2J\ufffd\ufffd\ufffdb';

    for (const args of [
      ['slide', HOSTILE],
      ['solve', HOSTILE],
      [HOSTILE],
      ['solve', `--${HOSTILE}`],
      ['solve', '--timeout', HOSTILE, '-'],
      ['convert', 'good.sudoku', '--to', 'line', '--out', `missing/${HOSTILE}`],
    ]) {
      it(`has none: ${args.join(' ').replace(HOSTILE, 'TEXT')}`, () => {
        const { status, stderr } = gridwise(args, { cwd });
        assert.equal(status, 2);
        assert.ok(stderr.includes(SHOWN), JSON.stringify(stderr));
      });
    }

    it('lets no name start a line of its own', function () {
      if (process.platform === 'win32') this.skip();
      fs.writeFileSync(path.join(cwd, `${HOSTILE}\n`), IMPOSSIBLE);
      assert.ok(gridwise(['check', `${HOSTILE}\n`], { cwd }).lines[0].startsWith(`${SHOWN}\ufffd:1:`));
      assert.equal(gridwise(['solve', `${HOSTILE}\n`, 'good.sudoku'], { cwd }).lines[0], `${SHOWN}\ufffd:1`);
      assert.match(
        gridwise(['sol\nve']).stderr,
        /^error: unknown command 'sol\ufffdve'\n\(Did you mean solve\?\)\nRun /,
      );
    });

    it('escapes them in JSON, which keeps the name', () => {
      const { stdout } = spawnSync(process.execPath, [CLI, 'solve', '--json', HOSTILE], { encoding: 'utf8' });
      assert.match(stdout, /^[ -~]+\n$/);
      assert.equal(JSON.parse(stdout).file, HOSTILE);
    });

    it('has none from a title that is converted', () => {
      const [sudoku, nonogram] = [`title: ${HOSTILE}\n${MONDAY}`, `title "${HOSTILE}"\nrows\n1\ncolumns\n1`];
      for (const [format, input] of Object.entries({
        sudoku,
        sdk: sudoku,
        fpuzzles: sudoku,
        svg: sudoku,
        nono: nonogram,
        xml: nonogram,
      })) {
        const text = gridwise(['convert', '-', '--to', format], { input }).lines.join(' ');
        assert.deepEqual([text.includes('[2J'), /\p{Cc}/u.test(text)], [true, false], format);
      }
    });
  });
});
