import assert from 'node:assert/strict';
import { kindWithId } from '../../../src/core/kinds';
import { range } from '../../../src/core/lists';
import { nonogramFromClues, nonogramFromGoal } from '../../../src/core/nonogram/board';
import { seededRandom } from '../../../src/core/random';
import { MILLIMETRE } from '../../../src/core/sheets/drawing';
import { layOut } from '../../../src/core/sheets/layout';
import { packNumbers } from '../../../src/core/sheets/packing';
import { SVG_TYPEFACE } from '../../../src/core/sheets/svg';
import { A4, monday, stripes, textsOf } from './entries';

const nonogram = kindWithId('nonogram');
const sheetsOf = (entries, options = {}) => layOut(entries, { ...A4, spread: true, ...options }, SVG_TYPEFACE);

/** A random picture that changes colour once in so many cells along a row. */
function speckled(width, height, run) {
  const random = seededRandom(width);
  let value = 0;
  const goal = range(width * height).map(() => (value ^= Number(random(run) === 0)));
  return { kind: nonogram, puzzle: nonogramFromGoal(width, goal), verdict: { status: 'unique', solution: goal } };
}

/** What a person reads off a page: the side of its cells, and the lines that it names with the numbers beside them. */
function readPart(page) {
  const lines = page.shapes
    .filter(({ type }) => type === 'lines')
    .slice(0, 2)
    .flatMap((shape) => shape.lines);
  const places = (axis) =>
    lines
      .filter((line) => line[axis] === line[axis + 2])
      .map((line) => line[axis])
      .sort((a, b) => a - b);
  const [xs, ys] = [places(0), places(1)];
  const cell = xs.length > 1 ? xs[1] - xs[0] : ys[1] - ys[0];
  const legend = textsOf(page).find((text) => /rows? \d|columns? \d/i.test(text));
  const named = (name) => {
    const [, from, to = from] = new RegExp(`${name}s? (\\d+)(?:–(\\d+))?`, 'i').exec(legend) ?? [0, 1, 0];
    return range(to - from + 1).map((index) => index + Number(from) - 1);
  };
  const [rows, columns] = [named('row'), named('column')];
  assert.deepEqual([ys.length - 1, xs.length - 1], [rows.length, columns.length]);
  const numbers = page.shapes.filter(({ text, colour }) => /^\d+$/.test(text) && colour === '#000000');
  const within = (at, edges, index) => edges[index] < at && at < edges[index + 1];
  const clue = (isBeside) => numbers.filter(isBeside).map(({ text }) => Number(text));
  const lineNumbers = page.shapes.filter(
    ({ size, colour, x, y }) => size === 7 && colour === '#555555' && (x > xs.at(-1) || y > ys.at(-1)),
  );
  for (const { text, x, y } of lineNumbers) {
    assert.ok(x > xs.at(-1) ? within(y, ys, rows.indexOf(text - 1)) : within(x, xs, columns.indexOf(text - 1)), text);
  }
  assert.ok(lineNumbers.length >= (rows.length + columns.length) / 5);
  return {
    cell,
    rows: new Map(rows.map((row, index) => [row, clue(({ x, y }) => x < xs[0] && within(y, ys, index))])),
    columns: new Map(columns.map((column, index) => [column, clue(({ x, y }) => y < ys[0] && within(x, xs, index))])),
  };
}

const lengthsOf = (clue) => clue.map(({ length }) => length);

/** Every cell is on exactly one page, and all cells are alike and easy to fill in. */
function assertCovers(parts, { width, height }) {
  const cells = parts.flatMap(({ rows, columns }) =>
    [...rows.keys()].flatMap((row) => [...columns.keys()].map((column) => row * width + column)),
  );
  assert.deepEqual([cells.length, new Set(cells).size], [width * height, width * height]);
  assert.ok(parts.every(({ cell }) => cell >= 3.5 * MILLIMETRE && Math.abs(cell - parts[0].cell) < 1e-6));
}

describe('a nonogram that is spread over pages', () => {
  for (const [width, height, paper] of [
    [83, 71, 'a4'],
    [200, 6, 'letter'],
    [1, 151, 'a4'],
  ]) {
    it(`has each cell of ${width}×${height} once, with the whole clues of its lines on the same page`, () => {
      const entry = speckled(width, height, 9);
      const { pages, pageCount, remarks } = sheetsOf([entry], { paper });
      const parts = [...pages].map(readPart);
      assert.deepEqual([parts.length, remarks], [pageCount, []]);
      assertCovers(parts, entry.puzzle);
      for (const part of parts) {
        for (const side of ['rows', 'columns']) {
          for (const [line, numbers] of part[side]) assert.deepEqual(numbers, lengthsOf(entry.puzzle[side][line]));
        }
      }
    });
  }

  it('gives very long clues pages of their own, which read on from one to the next', () => {
    const entry = speckled(200, 12, 1);
    const parts = [...sheetsOf([entry]).pages].map(readPart);
    assertCovers(parts, entry.puzzle);
    assert.ok(parts.filter(({ columns }) => columns.size === 0).length > 1);
    entry.puzzle.rows.forEach((clue, row) =>
      assert.deepEqual(
        parts.flatMap(({ rows }) => rows.get(row) ?? []),
        lengthsOf(clue),
      ),
    );
  });

  it('stays within the margins under a heading, and has its place marked on the map', () => {
    const options = { title: 'A title', nameLine: true, rules: true, paper: 'letter' };
    const pages = [...sheetsOf([stripes(60, 60, ['#cc0000', '#0000cc'])], options).pages];
    pages.forEach(({ width, height, shapes }, index) => {
      const points = shapes.flatMap((shape) =>
        shape.type === 'text' ? [[shape.x, shape.y]] : (shape.lines ?? []).map((line) => line.slice(2)),
      );
      assert.ok(points.every(([x, y]) => x > 42 && x < width - 42 && y > 28 && y < height - 28));
      assert.equal(shapes.find(({ type, colour }) => type === 'text' && colour === '#ffffff').text, String(index + 1));
      assert.ok(textsOf(pages[index]).includes(`Part ${index + 1} of ${pages.length}`));
    });
  });

  it('keeps its place among other puzzles, which get the room that they need', () => {
    const entries = [monday(), monday(), stripes(100, 20), stripes(35, 35), monday()];
    const { pages, remarks } = sheetsOf(entries, { perPage: 4 });
    const titles = [...pages].map((page) =>
      textsOf(page)
        .filter((text) => /^(Sudoku|Nonogram) \d/.test(text))
        .join(),
    );
    assert.deepEqual([...new Set(titles)], ['Sudoku 1,Sudoku 2', 'Nonogram 3', 'Nonogram 4', 'Sudoku 5']);
    assert.deepEqual([titles.filter((title) => title === 'Nonogram 4').length, remarks], [1, []]);
  });

  it('is advised only where fewer puzzles on a page would not do', () => {
    const needs = (entry) => sheetsOf([entry], { spread: false, perPage: 6 }).needsSpreading;
    assert.deepEqual([stripes(35, 35), stripes(90, 90)].map(needs), [false, true]);
  });
});

describe('a puzzle that waits for its page', () => {
  it('keeps numbers of any width', () => {
    for (const largest of [0, 1, 2, 3, 4, 15, 16, 255]) {
      const numbers = range(37)
        .map((index) => (index * 7) % (largest + 1))
        .concat(largest);
      assert.deepEqual(packNumbers(numbers)(), numbers);
    }
  });

  it('comes back with its clues, colours, goal and credits', () => {
    const labels = { title: 'T', by: 'B', copyright: 'C', license: 'L', catalogue: 'S' };
    const overlong = nonogramFromClues([[{ length: 300, colour: 1 }]], [[]]);
    const [{ file }] = monday().kind.read(
      'format: 2\nsize: 4\nrules: Fun.\ncage: 3 r1c1 r1c2\n\n1...\n....\n....\n...4',
    );
    const entries = [
      stripes(12, 7, ['#cc0000', '#00cc00', '#0000cc']),
      { kind: nonogram, puzzle: overlong },
      { ...monday(), puzzle: file.puzzle },
    ];
    for (const { kind, puzzle } of entries) {
      const whole = { ...puzzle, ...labels };
      assert.deepEqual(JSON.parse(JSON.stringify(kind.printing.pack(whole)())), JSON.parse(JSON.stringify(whole)));
    }
  });
});
