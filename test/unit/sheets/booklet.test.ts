import fc from 'fast-check';
import assert from 'node:assert/strict';
import { allSeries, makeBooklet } from '../../../src/core/exchange/booklet';
import { fileStemOf, inNaturalOrder } from '../../../src/core/exchange/file-names';
import { DIFFICULTIES } from '../../../src/core/puzzle/generator';
import { seededRandom } from '../../../src/core/random';
import { bookletFault, labelOf, leastCount, levelsFault, slotsOf } from '../../../src/core/sheets/booklet';
import { layOut } from '../../../src/core/sheets/layout';
import { SVG_TYPEFACE } from '../../../src/core/sheets/svg';
import { A4, monday, stripes, sudokuWith, textsOf } from './entries';

const contentsOf = (ids, levels, count) => ({
  series: allSeries().filter(({ id }) => ids.includes(id)),
  levels,
  count,
});
const made = (contents, job = {}) => makeBooklet(contents, seededRandom(1), { timeLimit: 1000, now: () => 0, ...job });
const pagesOf = (entries, options) => [...layOut(entries, { ...A4, ...options }, SVG_TYPEFACE).pages];

describe('the contents of a booklet', () => {
  it('are shared out among the pairs of a kind and a level that exist, from easy to hard', () => {
    const slots = slotsOf(contentsOf(['sudoku-4', 'killer-9'], ['easy', 'hard'], 6));
    assert.deepEqual(
      slots.map(({ series, level }) => `${level} ${labelOf(series)}`),
      ['easy Sudoku 4×4', 'easy Killer Sudoku 9×9', 'hard Killer Sudoku 9×9'].flatMap((slot) => [slot, slot]),
    );
  });

  it('have every kind and level that was chosen, or else are refused', () => {
    const choice = [fc.subarray(allSeries(), { minLength: 1 }), fc.subarray([...DIFFICULTIES], { minLength: 1 })];
    fc.assert(
      fc.property(...choice, fc.integer({ min: 1, max: 40 }), (series, levels, count) => {
        fc.pre(!bookletFault({ series, levels, count }));
        const slots = slotsOf({ series, levels, count });
        assert.equal(slots.length, count);
        assert.deepEqual(new Set(slots.map((slot) => slot.series)), new Set(series));
        assert.deepEqual([...new Set(slots.map((slot) => slot.level))], levels);
        assert.ok(slots.every((slot) => slot.series.levels.includes(slot.level)));
      }),
      { seed: 7, numRuns: 50 },
    );
  });

  it('are refused with the cause and the way out', () => {
    const faultOf = (...choice) => bookletFault(contentsOf(...choice));
    assert.equal(faultOf(['sudoku-4', 'sudoku-9'], ['hard'], 4), 'There is no hard Sudoku 4×4. Add easy, or go back.');
    assert.equal(faultOf(['sudoku-4'], ['easy', 'hard'], 4), 'There is no hard Sudoku 4×4.');
    assert.match(faultOf(['sudoku-9'], ['easy', 'medium', 'hard'], 2), /^It takes 3 puzzles/);
    for (const count of [0, 201, 1.5, NaN]) {
      assert.equal(faultOf(['sudoku-9'], ['easy', 'hard'], count), 'Type a whole number from 2 to 200.');
    }
    assert.match(levelsFault([], ['easy']), /at least one kind/);
    assert.equal(leastCount(allSeries(), DIFFICULTIES), allSeries().length);
  });
});

describe('a new booklet', () => {
  it('has no puzzle twice, even of a size that has few', () => {
    const entries = made(contentsOf(['nonogram-5'], ['easy'], 100));
    assert.equal(new Set(entries.map(({ verdict }) => verdict.solution.join(''))).size, 100);
  });

  it('grows harder within a level too, and numbers each answer as its puzzle', () => {
    const entries = made(contentsOf(['sudoku-9', 'nonogram-10'], ['easy', 'hard'], 12));
    const ratings = entries.map(({ kind, puzzle }) => kind.rate(puzzle, () => false));
    assert.deepEqual(
      entries.map(({ level }) => level),
      ratings.map(({ level }) => level),
    );
    const figures = ratings.flatMap(({ rating }, index) => (entries[index].kind.id === 'sudoku' ? rating : []));
    assert.deepEqual(figures, figures.toSorted());
    for (const { kind, puzzle, verdict } of entries) {
      assert.deepEqual(verdict.solution, [...kind.solve(puzzle, () => false).solution]);
    }
    const titles = pagesOf(entries, { perPage: 4, solutions: true })
      .flatMap(textsOf)
      .filter((text) => /^\d+\. /.test(text));
    assert.deepEqual(titles.slice(2, 4), ['3. Sudoku', '4. Nonogram']);
    assert.deepEqual(titles.slice(12), titles.slice(0, 12));
  });

  it('is refused before any puzzle is made, and names the one for which time ran out', () => {
    const progress = () => assert.fail('The work has begun.');
    assert.throws(
      () => made(contentsOf(['sudoku-9', 'nonogram-5'], ['medium'], 4), { progress }),
      /no medium Nonogram/,
    );
    let time = 0;
    assert.throws(
      () => made(contentsOf(['killer-9'], ['hard'], 1), { now: () => (time += 1000) }),
      /No hard Killer Sudoku 9×9 was made in 1 second\./,
    );
  });
});

describe('the heading of a page', () => {
  const options = { title: 'Class 4b', nameLine: true, rules: true, perPage: 4, solutions: true };

  it('says how to play each kind on it once, and leaves the name and the rules off the answers', () => {
    const [puzzles, answers] = pagesOf([monday(), stripes(9, 9), monday()], options).map((page) =>
      textsOf(page).join('|'),
    );
    assert.match(
      puzzles,
      /^Class 4b\|Name\|9×9 Sudoku: [^|]+ digits 1 to 9, once.each\.\|Nonogram: Shade [^:]+\|Sudoku 1\|/,
    );
    assert.match(answers, /^Class 4b\|Solutions\|Sudoku 1\|Solution/);
  });

  it('has the symbols and the areas of the grid in its rules', () => {
    const { kind, puzzle } = sudokuWith({ rows: 4, columns: 4 });
    assert.match(kind.printing.howToPlay(puzzle), /every row, column and box has 1 to 9 and A to G,/);
    const ruleOf = (line) => kind.printing.howToPlay([...kind.read(`format: 2\nsize: 4\n${line}`)][0].file.puzzle);
    assert.match(ruleOf('regions: AAAB ACBB CCDB CDDD'), /every row, column and region has/);
    assert.match(ruleOf('boxes: no'), /every row and column has/);
  });

  it('reports a title that is cut, or that the font lacks', () => {
    const remarksOn = (title, typeface) =>
      layOut([monday()], { ...A4, title }, typeface).remarks.map(({ message }) => message);
    assert.deepEqual(remarksOn('Long '.repeat(100), SVG_TYPEFACE), ['The title is cut short to fit.']);
    assert.match(
      String(remarksOn('数独', { ...SVG_TYPEFACE, has: (letter) => letter < '数' })),
      /title "数独", so it is left out/,
    );
  });
});

describe('names of files', () => {
  it('follow from a title, without signs that a system forbids', () => {
    assert.deepEqual(['Week 3: Class 4/b?', '../..', 'Łódź'].map(fileStemOf), ['week-3-class-4-b', '', 'łódź']);
    assert.equal(fileStemOf('字'.repeat(80)), '字'.repeat(40));
    assert.equal(fileStemOf(`${'a'.repeat(39)} b`), 'a'.repeat(39));
  });

  it('are ordered by their numbers, whatever their case', () => {
    assert.deepEqual(['Day-10', 'day-2', 'apple', 'day-1'].sort(inNaturalOrder), ['apple', 'day-1', 'day-2', 'Day-10']);
  });
});
