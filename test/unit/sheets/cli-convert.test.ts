import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { gridwise } from '../../fixtures/cli';
import { MONDAY, withCell } from '../../fixtures/sudokus';

const NONOGRAM = 'rows\n1\n\ncolumns\n1\n';

describe('gridwise convert', function () {
  this.timeout(30_000);
  let cwd;
  beforeEach(() => (cwd = fs.mkdtempSync(path.join(tmpdir(), 'gridwise-'))));
  afterEach(() => fs.rmSync(cwd, { recursive: true }));

  const at = (name) => path.join(cwd, name);
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  const files = () => fs.readdirSync(cwd).sort();
  function convert(args, inputs = {}) {
    for (const [name, text] of Object.entries(inputs)) fs.writeFileSync(at(name), text);
    return gridwise(['convert', ...args.split(' ')], { cwd, input: '' });
  }

  it('makes one PDF of both kinds, and ends with 1 where a wanted solution does not exist', async () => {
    const inputs = { 'a.txt': `${MONDAY}\n${withCell(MONDAY, 1, 1, '5')}\n`, 'b.nono': NONOGRAM };
    const { status, stderr } = convert(
      'a.txt b.nono --to pdf --paper Letter --per-page 2 --solutions --out c.pdf',
      inputs,
    );
    assert.deepEqual([status, stderr], [1, 'a.txt:2: This puzzle has no solution.\n']);
    const pages = (await PDFDocument.load(fs.readFileSync(at('c.pdf')))).getPages();
    assert.deepEqual(
      pages.map((page) => page.getWidth()),
      [612, 612, 612],
    );
  });

  it('takes the options of a booklet for sheets alone, and offers to spread a large nonogram', () => {
    const inputs = { 'wide.nono': `rows\n150\n\ncolumns\n${'1\n'.repeat(150)}` };
    assert.match(convert('wide.nono --to svg', inputs).stderr, /too small to fill in.*\nAdd --spread/);
    const { stderr } = convert('wide.nono --to svg --spread --title Quiz --name-line --rules --out p.svg');
    assert.equal(stderr, 'Wrote 3 files, p-1.svg to p-3.svg.\n');
    assert.match(read('p-3.svg'), />Quiz<[^]*>Name<[^]*>Nonogram: Shade[^]*>Row 1 and columns 101–150</);
    assert.match(convert('wide.nono --to non --rules').stderr, /are only for --to pdf and --to svg/);
  });

  it('says once what the format does not hold, and goes on past a puzzle that it cannot take', () => {
    const inputs = { 'a.sudoku': `title: A\n${withCell(MONDAY, 1, 1, '+6')}`, 'b.nono': NONOGRAM, 'c.txt': MONDAY };
    assert.deepEqual(convert('a.sudoku b.nono c.txt --to line', inputs), {
      status: 2,
      lines: [MONDAY, MONDAY],
      stderr:
        'b.nono:1: A nonogram cannot be written as "line"; only a Sudoku can.\n' +
        'The format "line" does not hold the title (1 puzzle) and your entries (1 puzzle).\n',
    });
  });

  it('gives several puzzles numbered files, and writes none of them if one exists', () => {
    const refused = convert('a.txt --to sdk', { 'a.txt': `${MONDAY}\n`.repeat(2), 'b-2.sdk': 'mine' });
    assert.deepEqual([refused.status, refused.lines], [2, []]);
    assert.match(refused.stderr, /holds one puzzle, and there are 2\. Add --out/);
    assert.match(convert('a.txt --to sdk --out b.sdk').stderr, /b-2\.sdk exists\. Add --force/);
    assert.deepEqual([files(), read('b-2.sdk')], [['a.txt', 'b-2.sdk'], 'mine']);
    assert.equal(convert('a.txt --to sdk --out b.sdk --force').status, 0);
    assert.deepEqual(convert('b-1.sdk b-2.sdk --to line').lines, [MONDAY, MONDAY]);
  });

  it('never replaces an input, under any name', () => {
    fs.writeFileSync(at('a.sudoku'), MONDAY);
    fs.linkSync(at('a.sudoku'), at('same'));
    for (const args of ['--to line --out ./a.sudoku', '--to sdk --out same']) {
      const { status, stderr } = convert(`a.sudoku ${args} --force`);
      assert.deepEqual([status, read('a.sudoku'), read('same')], [2, MONDAY, MONDAY]);
      assert.match(stderr, /an input is never replaced/);
    }
  });

  it('keeps the old file when there is nothing to write, or too much', () => {
    const inputs = { 'bad.sudoku': '12345', 'many.txt': `${MONDAY}\n`.repeat(1001), old: 'mine' };
    assert.equal(convert('bad.sudoku --to pdf --out old --force', inputs).status, 2);
    assert.match(convert('many.txt --to sdk --out old --force').stderr, /at most 1,000 puzzles/);
    assert.deepEqual([files(), read('old')], [Object.keys(inputs), 'mine']);
  });

  it('leaves nothing behind when it is killed half way', async () => {
    const child = spawn(process.execPath, [path.resolve('dist/cli.js'), 'convert', '-', '--to', 'line', '--out', 'b'], {
      cwd,
    });
    child.stdin.on('error', () => {});
    // A pipe holds far less, so most of this has been converted once it is all taken.
    await new Promise((resolve) => child.stdin.write(`${MONDAY}\n`.repeat(5000), resolve));
    child.kill('SIGKILL');
    assert.deepEqual([(await once(child, 'exit'))[1], files()], ['SIGKILL', []]);
  });

  for (const [args, message] of [
    ['--to line --out .', /^\.: This is a folder/],
    ['--to line --out missing/b', /^missing\/b: There is no such file or folder/],
    ['--to line --solutions', /only for --to pdf/],
    ['--to pdf --per-page 3', /1, 2, 4, 6/],
  ]) {
    it(`ends "${args}" with status 2 and a cause`, () => {
      const { status, stderr } = convert(`a.txt ${args}`, { 'a.txt': MONDAY });
      assert.deepEqual([status, files()], [2, ['a.txt']]);
      assert.match(stderr, message);
    });
  }

  it('has the PDF library in one bundle only', () => {
    const bundles = fs.readdirSync('dist', { recursive: true }).filter((name) => /\.m?js$/.test(name));
    const holders = bundles.filter((name) => fs.readFileSync(path.join('dist', name), 'utf8').includes('FlateDecode'));
    assert.deepEqual(holders, ['pdf.mjs']);
  });
});
