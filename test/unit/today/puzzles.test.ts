import assert from 'node:assert/strict';
import { range } from '../../../src/core/lists';
import { meetsClues } from '../../../src/core/nonogram/board';
import { dailyNonogram } from '../../../src/core/nonogram/generator/daily';
import { SUBJECTS } from '../../../src/core/nonogram/generator/subjects';
import { nonogram } from '../../../src/core/nonogram/kind';
import { seededRandom } from '../../../src/core/random';
import { VARIANTS } from '../../../src/core/sudoku/generator/variants/catalogue';
import { sudoku } from '../../../src/core/sudoku/kind';
import { neverStop } from '../../../src/core/time-limit';
import { addDays } from '../../../src/core/today/days';
import { LEVELS, seedOf, SLOTS, sudokuRequest, variantOf } from '../../../src/core/today/puzzles';
import { itInFull } from '../../fixtures/full';
import { readDocument } from '../../fixtures/reading';

const daysFrom = (first, count) => range(count).map((index) => addDays(first, index));
const made = (day, slot) =>
  sudoku.generator.generate(sudokuRequest(day, slot), seededRandom(seedOf(day, slot)), neverStop).puzzle;

describe("a day's puzzles", () => {
  it('have seeds of their own, and take every variant in turn', () => {
    const days = daysFrom('1969-12-28', VARIANTS.length);
    assert.equal(
      new Set(days.flatMap((day) => SLOTS.map((slot) => seedOf(day, slot)))).size,
      days.length * SLOTS.length,
    );
    assert.deepEqual(days.map((day) => variantOf(day).id).sort(), VARIANTS.map(({ id }) => id).sort());
  });

  it('have a Sudoku of each level, which is the same whatever was made before', () => {
    const puzzles = LEVELS.map((level) => made('2027-01-01', level));
    assert.deepEqual(
      puzzles.map((puzzle) => sudoku.rate(puzzle, neverStop).level),
      LEVELS,
    );
    assert.deepEqual(
      LEVELS.toReversed().map((level) => made('2027-01-01', level)),
      puzzles.toReversed(),
    );
  });

  itInFull('have a medium variant, which its board calls by the name on its card', () => {
    for (const day of daysFrom('2027-01-01', VARIANTS.length)) {
      const puzzle = made(day, 'variant');
      assert.deepEqual(
        [sudoku.variantOf(puzzle), sudoku.rate(puzzle, neverStop).level],
        [variantOf(day).name, 'medium'],
      );
    }
  });
});

describe('the daily nonogram', () => {
  function assertSound(day) {
    const { puzzle } = dailyNonogram(day);
    const read = readDocument(nonogram, nonogram.print(puzzle)).file.puzzle;
    assert.deepEqual([read.width, read.height, read.picture], [15, 15, puzzle.picture]);
    assert.ok(meetsClues(read, puzzle.goal));
    assert.equal(nonogram.rate(read, neverStop).level, 'easy');
    return nonogram.identity(read);
  }

  it('has three drawings in each band, which make 15×15 together', () => {
    for (const { name, bands } of SUBJECTS) {
      const widths = bands.map((band) =>
        band.split('\n').map((line) =>
          line
            .trim()
            .split(/ +/)
            .map((row) => row.length)
            .join(),
        ),
      );
      assert.equal(widths.flat().length, 15, name);
      for (const band of widths) assert.match([...new Set(band)].join(' '), /^(8|15),(8|15),(8|15)$/, name);
    }
  });

  it('is easy, keeps its picture in a file, and is the same each time', () => {
    for (const day of [-1, ...range(SUBJECTS.length)]) assert.equal(assertSound(day * 29), assertSound(day * 29));
  });

  itInFull('is another on every day of a year', () => {
    assert.equal(new Set(range(366).map((day) => assertSound(20_800 + day))).size, 366);
  });
});
