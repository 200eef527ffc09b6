import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gridwise } from '../fixtures/cli';
import { gridOf, MONDAY, MONDAY_SOLUTION, POINTING, withCell } from '../fixtures/sudokus';

const IMPOSSIBLE = withCell(MONDAY, 1, 1, '5');
const TWO_WAYS = '34121234.1.3.3.1';

describe('the command line', () => {
  let cwd;
  before(() => (cwd = mkdtempSync(path.join(tmpdir(), 'gridwise-'))));
  after(() => rmSync(cwd, { recursive: true }));

  const piped = (input, ...args) => gridwise([...args, '-'], { input });
  function withFile(name, content, ...args) {
    writeFileSync(path.join(cwd, name), content);
    return gridwise([...args, name], { cwd });
  }

  it('solves a file, for people and in JSON', () => {
    assert.deepEqual(withFile('a.sudoku', gridOf(MONDAY), 'solve').lines, [
      'One solution:',
      ...MONDAY_SOLUTION.match(/.{9}/g),
    ]);
    const { status, lines } = withFile('a.sudoku', gridOf(MONDAY), 'solve', '--json');
    const [{ ms, ...fields }] = lines;
    assert.deepEqual(fields, {
      file: 'a.sudoku',
      index: 0,
      kind: 'sudoku',
      status: 'unique',
      solution: MONDAY_SOLUTION.match(/.{9}/g),
    });
    assert.deepEqual([status, typeof ms], [0, 'number']);
  });

  it('gives both solutions of an ambiguous puzzle, and ends well', () => {
    const { status, lines } = piped(TWO_WAYS, 'solve', '--json');
    assert.deepEqual([status, lines[0].status], [0, 'multiple']);
    assert.deepEqual([lines[0].solution[2], lines[0].other[2]].sort(), ['2143', '4123']);
  });

  it('goes on after a bad puzzle, and ends with the highest status', () => {
    const { status, lines, stderr } = piped([MONDAY, MONDAY.slice(1), IMPOSSIBLE].join('\n'), 'solve', '--json');
    assert.deepEqual(
      lines.map((line) => [line.index, line.status ?? line.error]),
      [
        [0, 'unique'],
        [1, 'This line has 80 cells; a 9×9 Sudoku has 81.'],
        [2, 'none'],
      ],
    );
    assert.deepEqual([status, stderr], [2, '-:2: This line has 80 cells; a 9×9 Sudoku has 81.\n']);
    assert.equal(piped(IMPOSSIBLE, 'solve').status, 1);
  });

  it('answers "unknown" when time runs out', () => {
    const { status, lines } = piped('.'.repeat(625), 'solve', '--json', '--timeout', '0.000001');
    assert.deepEqual([status, lines[0].status], [1, 'unknown']);
  });

  it('says what a solution is worth that was found before time ran out', () => {
    const { status, lines } = piped('rows\n1\ncolumns\n1\ngoal 1', 'solve', '--timeout', '1e-9');
    assert.deepEqual([status, lines], [1, ['Time ran out after one solution was found. There may be others:', '#']]);
  });

  it('reads UTF-16 and Windows-1252', () => {
    const text = `title: Café\n${MONDAY}`;
    for (const bytes of [
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      Buffer.from(text, 'latin1'),
    ]) {
      assert.deepEqual(withFile('b.sudoku', bytes, 'convert', '--to', 'line').lines, [MONDAY]);
    }
  });

  it('checks with the file, line and column of each problem', () => {
    const text = gridOf(MONDAY).replace('.  ', '+9 ');
    assert.deepEqual(withFile('c.sudoku', text, 'check'), {
      status: 1,
      stderr: '',
      lines: [
        'c.sudoku:1:1: error: r1c1: 9 is also at r5c1 in column 1',
        'c.sudoku:5:1: error: r5c1: 9 is also at r1c1 in column 1',
      ],
    });
    const { status, lines } = piped('1..\n....\n....\n....', 'check', '--json');
    const message = 'Row 1 has 3 cells; the other rows have 4.';
    assert.deepEqual(
      [status, lines],
      [1, [{ file: '-', index: 0, line: 1, column: 1, severity: 'error', code: 'syntax', message }]],
    );
  });

  it('fails a warning only under --strict, and spoils only under --show-mistakes', () => {
    assert.deepEqual([piped(TWO_WAYS, 'check').status, piped(TWO_WAYS, 'check', '--strict').status], [0, 1]);
    const wrong = withCell(MONDAY, 1, 1, '+5');
    assert.deepEqual([piped(wrong, 'check').status, piped(wrong, 'check', '--show-mistakes').status], [0, 1]);
  });

  it('hints', () => {
    assert.deepEqual(piped(POINTING, 'hint', '--json').lines[0].steps, [
      {
        technique: 'pointing',
        title: 'Pointing pair: remove 8 from r2c4, r2c5',
        text: 'In box 1, 8 fits only in row 2, so no other cell of row 2 can be 8.',
        place: [],
        eliminate: [
          { cell: 'r2c4', value: '8' },
          { cell: 'r2c5', value: '8' },
        ],
      },
    ]);
    const techniques = (...args) =>
      new Set(piped(POINTING, 'hint', '--json', ...args).lines[0].steps.map((step) => step.technique));
    assert.ok(techniques('--all').size > 1);
    assert.deepEqual([...techniques('--technique', 'claiming')], ['claiming']);
  });

  it('lists a path whose placements are the solution', () => {
    const [{ solved, steps }] = piped(MONDAY, 'steps', '--json').lines;
    const placements = steps.flatMap((step) => step.place);
    const filled = placements.reduce(
      (line, { cell, value }) => withCell(line, cell[1], Number(cell[3]), value),
      MONDAY,
    );
    assert.deepEqual([solved, filled], [true, MONDAY_SOLUTION]);
    const { status, lines } = piped(IMPOSSIBLE, 'steps', '--json');
    assert.deepEqual([status, lines[0].steps, lines[0].cause], [1, [], 'The givens have no solution.']);
  });

  it('converts the givens to a line, and replaces a file only when told to', () => {
    assert.deepEqual(piped(withCell(MONDAY, 1, 1, '+6'), 'convert', '--to', 'line').lines, [MONDAY]);
    writeFileSync(path.join(cwd, 'out.txt'), 'mine');
    const convert = (...flags) =>
      withFile('d.sudoku', MONDAY, 'convert', '--to', 'line', '--out', 'out.txt', ...flags).status;
    assert.deepEqual([convert(), readFileSync(path.join(cwd, 'out.txt'), 'utf8')], [2, 'mine']);
    assert.deepEqual([convert('--force'), readFileSync(path.join(cwd, 'out.txt'), 'utf8')], [0, `${MONDAY}\n`]);
  });

  const wrongCalls = [
    [['solve', 'missing.sudoku'], /^missing\.sudoku:1: There is no such file/],
    [['solve', '.'], /^\.:1: This is a folder/],
    [['solve', '-'], /^-:1: There is no puzzle here: the text is empty/],
    [['solve'], /missing required argument/],
    [['unravel'], /unknown command/],
    [['solve', '--timeout', 'soon', '-'], /number of seconds/],
    [['hint', '--technique', 'magic', '-'], /naked-single/],
    [['convert', '--to', 'stone', '-'], /line/],
  ];
  for (const [args, message] of wrongCalls) {
    it(`ends "${args.join(' ')}" with status 2 and a cause`, () => {
      const { status, stderr } = gridwise(args, { cwd, input: '' });
      assert.equal(status, 2);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /^\s+at /m);
    });
  }
});
