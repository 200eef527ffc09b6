import assert from 'node:assert/strict';
import { rateSudoku } from '../../src/core/sudoku/rating/rate';
import { neverStop } from '../../src/core/time-limit';
import { puzzleOf } from '../unit/sudoku/techniques/positions';
import { corpusTable } from './corpus';
import { sampled } from './sampling';

/** Spearman's coefficient, with tied values sharing their mean rank. */
function rankCorrelation(xs, ys) {
  const [a, b] = [xs, ys].map((values) => {
    const sorted = values.toSorted((x, y) => x - y);
    return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2);
  });
  const dot = (u, v) => u.reduce((sum, value, index) => sum + value * v[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

const rated = (rows) =>
  rows.map(({ puzzle, rating }) => ({ theirs: Number(rating), ours: rateSudoku(puzzleOf(puzzle), neverStop).rating }));

describe("Ratings against Sudoku Explainer's", () => {
  const rows = corpusTable('sudoku/se-rated.tsv');

  it('below 9.0, has a rank correlation of at least 0.95, and 80% within 0.5', () => {
    const pairs = rated(
      sampled(
        rows.filter(({ rating }) => rating < 9),
        3,
      ),
    );
    const correlation = rankCorrelation(
      pairs.map(({ theirs }) => theirs),
      pairs.map(({ ours }) => ours),
    );
    const share = (tenths) =>
      pairs.filter(({ theirs, ours }) => Math.round(10 * Math.abs(theirs - ours)) <= tenths).length / pairs.length;
    const percent = (tenths) => `${(100 * share(tenths)).toFixed(1)}%`;
    console.log(
      `      ${pairs.length} puzzles: correlation ${correlation.toFixed(3)}, ${percent(5)} within 0.5, ${percent(0)} equal`,
    );
    assert.ok(correlation >= 0.95);
    assert.ok(share(5) >= 0.8);
  }).timeout(0);

  it('from 10.0, rates each puzzle as one that needs nested chains', () => {
    const pairs = rated(
      sampled(
        rows.filter(({ rating }) => rating >= 10),
        60,
      ),
    );
    assert.ok(pairs.length > 0);
    assert.deepEqual(
      pairs.filter(({ ours }) => ours < 9.5),
      [],
    );
  }).timeout(0);
});
