import fc from 'fast-check';
import assert from 'node:assert/strict';
import { colourName, printInksOf } from '../../../src/core/nonogram/print-inks';
import { layOut } from '../../../src/core/sheets/layout';
import { PER_PAGE } from '../../../src/core/sheets/options';
import { SVG_TYPEFACE } from '../../../src/core/sheets/svg';
import { SIZES, usualBox } from '../../../src/core/sudoku/geometry';
import { MONDAY, MONDAY_SOLUTION } from '../../fixtures/sudokus';
import { A4, monday, stripes, sudokuWith, textsOf } from './entries';

const sheetsOf = (entries, options = {}) => layOut(entries, { ...A4, ...options }, SVG_TYPEFACE);
const pagesOf = (entries, options = {}) => [...sheetsOf(entries, options).pages];
const wordsOf = (page) => textsOf(page).filter((text) => text.length > 2);
const digitsOf = (page) => textsOf(page).filter((text) => text.length === 1);

function boundsOf(shape) {
  if (shape.type === 'lines') return shape.lines;
  if (shape.type === 'boxes') return shape.boxes.map(({ x, y, width, height }) => [x, y, x + width, y + height]);
  const width = SVG_TYPEFACE.widthOf(shape.text, shape.bold) * shape.size;
  const left = shape.x - width * { start: 0, middle: 0.5, end: 1 }[shape.anchor];
  return [[left, shape.y - 0.75 * shape.size, left + width, shape.y + 0.2 * shape.size]];
}

const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** How many thick lines run down the page, and how many across. */
function thickLinesOf(page) {
  const { lines } = page.shapes.find(({ type, colour }) => type === 'lines' && colour === '#000000');
  return [lines.filter(([x1, , x2]) => x1 === x2).length, lines.filter(([, y1, , y2]) => y1 === y2).length];
}

describe('the layout of sheets', () => {
  it('shows the givens, title, level and credits, and not the progress', () => {
    const entry = monday({ title: 'Monday', by: 'Ada', copyright: '2024 Ada', license: 'CC0' });
    entry.puzzle.cells = entry.puzzle.cells.with(0, { digit: 6, given: false, notes: 0 });
    const [page, ...others] = pagesOf([entry]);
    assert.deepEqual(wordsOf(page), ['Monday', 'Easy', 'By Ada · © 2024 Ada · CC0']);
    assert.equal(digitsOf(page).join(''), MONDAY.replaceAll('.', ''));
    assert.deepEqual(others, []);
  });

  it('numbers puzzles and pages, and puts the solutions last', () => {
    const pages = pagesOf([monday({ title: 'Monday' }), { ...monday(), level: undefined }], { solutions: true });
    assert.deepEqual(pages.map(wordsOf), [
      ['1. Monday', 'Easy', 'Page 1 of 3'],
      ['Sudoku 2', 'Page 2 of 3'],
      ['1. Monday', 'Solution', 'Sudoku 2', 'Solution', 'Solutions · Page 3 of 3'],
    ]);
    assert.equal(digitsOf(pages[2]).join(''), MONDAY_SOLUTION.repeat(2));
  });

  it('says when there is no solution, several, or no answer in time', () => {
    const { solution } = monday().verdict;
    const verdicts = [{ status: 'none' }, { status: 'multiple', solution }, { status: 'unknown' }];
    const entries = verdicts.map((verdict) => ({ ...monday(), verdict }));
    const page = pagesOf(entries, { solutions: true }).at(-1);
    assert.deepEqual(
      wordsOf(page).filter((text) => text.endsWith('.')),
      ['This puzzle has no solution.', 'This is one of several solutions.', 'The search ran out of time.'],
    );
    assert.equal(digitsOf(page).length, 81);
  });

  it('draws thick lines round the boxes, and after every five cells of a nonogram', () => {
    assert.deepEqual(thickLinesOf(pagesOf([sudokuWith({ rows: 2, columns: 3 })])[0]), [3, 4]);
    assert.deepEqual(thickLinesOf(pagesOf([sudokuWith({ rows: 3, columns: 2 })])[0]), [4, 3]);
    assert.deepEqual(thickLinesOf(pagesOf([stripes(12, 5)])[0]), [4, 2]);
  });

  it('writes the clues in order, with 0 for an empty line', () => {
    assert.equal(digitsOf(pagesOf([stripes(11, 1)])[0]).join(''), '32' + '00011100011');
  });

  it('turns the page for a wide puzzle that has it to itself', () => {
    const isTurned = (entry, perPage) => pagesOf([entry], { perPage }).map(({ width, height }) => width > height)[0];
    assert.deepEqual(
      [isTurned(stripes(60, 20), 1), isTurned(stripes(60, 20), 2), isTurned(monday(), 1)],
      [true, false, false],
    );
  });

  it('warns of cells that are too small, with advice that helps', () => {
    const remarksOn = (entry, perPage) => sheetsOf([entry], { perPage }).remarks.map(({ message }) => message);
    assert.deepEqual(remarksOn(stripes(30, 30), 1), []);
    assert.match(remarksOn(stripes(30, 30), 6)[0], /^The cells come out 2\.0 mm wide.*fewer puzzles/);
    for (const perPage of [1, 6]) assert.match(remarksOn(stripes(200, 200), perPage)[0], /0\.\d mm wide.*larger paper/);
  });

  it('tells colours apart by letters, and names them in a key', () => {
    const [puzzle, solution] = pagesOf([stripes(9, 1, ['#cc0000', '#00aa00'])], { solutions: true });
    assert.equal(digitsOf(puzzle).slice(0, 4).join(''), '3R3G');
    assert.deepEqual(wordsOf(puzzle).slice(1, 3), ['R red', 'G green']);
    assert.equal(digitsOf(solution).join(''), 'RRRGGG');
  });

  it('gives each of the most colours a letter of its own', () => {
    const inks = printInksOf(stripes(90, 1, Array(27).fill('#ff8000')).puzzle);
    assert.equal(new Set(inks.map(({ letter }) => letter).filter((letter) => /^[^IOQl]$/.test(letter))).size, 27);
  });

  it('picks text that stays legible when a colour is printed in grey', () => {
    const inks = printInksOf(stripes(9, 1, ['#ff0000', '#ffff00', '#000000']).puzzle);
    assert.deepEqual(
      inks.map(({ text, tint }) => `${text} ${tint}`),
      ['#ffffff #ffbfbf', '#000000 #ffffbf', '#ffffff #bfbfbf'],
    );
  });

  it('names colours as a box of pencils does', () => {
    const names = {
      '#000000': 'black',
      '#ffffff': 'white',
      '#808080': 'grey',
      '#8b4513': 'brown',
      '#ffa500': 'orange',
    };
    Object.assign(names, { '#ffff00': 'yellow', '#000080': 'dark blue', '#ffc0cb': 'pink', '#800080': 'dark purple' });
    assert.deepEqual(Object.keys(names).map(colourName), Object.values(names));
  });

  it('keeps everything within the margins, and words clear of all else', function () {
    this.timeout(20_000);
    const boxes = [...SIZES.map(usualBox), { rows: 3, columns: 2 }, { rows: 2, columns: 8 }];
    const side = fc.integer({ min: 1, max: 40 });
    const colours = fc.option(fc.array(fc.constant('#3366cc'), { minLength: 2, maxLength: 26, size: 'max' }), {
      nil: undefined,
    });
    const label = fc.string({ unit: fc.constantFrom('W', 'i', ' ', '数', 'word '), maxLength: 150, size: 'max' });
    const puzzle = fc.oneof(
      fc.constantFrom(...boxes).map(sudokuWith),
      fc.tuple(side, side, colours).map((parts) => stripes(...parts)),
    );
    const entry = fc
      .tuple(puzzle, label, label)
      .map(([entry, title, by]) => ({ ...entry, level: 'extreme', puzzle: { ...entry.puzzle, title, by } }));
    const options = fc.record({ paper: fc.constantFrom('a4', 'letter'), perPage: fc.constantFrom(...PER_PAGE) });
    fc.assert(
      fc.property(fc.array(entry, { minLength: 1, maxLength: 7 }), options, (entries, options) => {
        const pages = pagesOf(entries, { ...options, solutions: true });
        const puzzlePages = pages.filter((page) => !textsOf(page).includes('Solution'));
        assert.equal(puzzlePages.length, Math.ceil(entries.length / options.perPage));
        assert.equal(pages.flatMap(textsOf).filter((text) => text === 'Solution').length, entries.length);
        for (const { width, height, shapes } of pages) {
          const all = shapes.flatMap(boundsOf);
          assert.ok(all.every(([x1, y1, x2, y2]) => x1 > 42 && y1 > 28 && x2 < width - 42 && y2 < height - 28));
          for (const words of shapes.filter(({ anchor }) => anchor === 'start' || anchor === 'end')) {
            const [own] = boundsOf(words);
            assert.equal(all.filter((other) => overlap(own, other)).length, 1, words.text);
          }
        }
      }),
      { seed: 7, numRuns: 20, endOnFailure: true },
    );
  });
});
