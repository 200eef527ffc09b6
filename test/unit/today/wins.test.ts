import assert from 'node:assert/strict';
import { countedWins, earnsWin, newsOf, newsText, restarted, summaryOf, talliesOf } from '../../../src/core/today/wins';

const NOW = { at: Date.parse('2026-03-02T12:00Z'), zone: 0 };
const EASY = { version: 1, game: 'sudoku', level: 'easy', width: 9, height: 9, hints: 0, ...NOW };
const win = (puzzle, seconds, more = {}) => ({ ...EASY, puzzle, elapsed: 1000 * seconds, ...more });
const says = (latest, ...earlier) => newsText(newsOf(latest, earlier, NOW)).join(' ');

describe('a win', () => {
  it("is earned only by the player's own last move, and never after Solve", () => {
    const attempts = [
      { finishedBy: 'player', hints: 3 },
      { finishedBy: 'player', sawSolution: true },
      { finishedBy: 'solve' },
      { finishedBy: 'steps' },
      {},
    ];
    assert.deepEqual(attempts.map(earnsWin), [true, false, false, false, false]);
  });

  it('keeps its help over a restart, until it has been earned', () => {
    const after = (attempt) => {
      const { elapsed, hints, sawSolution, headStart, finishedBy } = restarted({ elapsed: 9000, ...attempt }, true);
      assert.deepEqual([elapsed, headStart, finishedBy], [0, true, undefined]);
      return [hints, sawSolution];
    };
    assert.deepEqual(after({ hints: 1, finishedBy: 'solve', sawSolution: true }), [1, true]);
    assert.deepEqual(after({ hints: 40, finishedBy: 'steps' }), [40, undefined]);
    assert.deepEqual(after({ hints: 3, finishedBy: 'player' }), [0, undefined]);
    assert.ok(!restarted({ elapsed: 9000, hints: 0 }, false).headStart);
  });

  it('is a best when it beats an earlier time by a second that can be seen', () => {
    assert.equal(says(win('b', 59), win('a', 60), win('c', 90)), 'A new best time! It was 01:00.');
    assert.equal(says(win('b', 60.1), win('a', 60.9)), '');
    assert.equal(says(win('b', 59)), '');
  });

  it('is no best with hints, with a head start, without a level, or against another category', () => {
    const others = [{ hints: 1 }, { hints: undefined }, { headStart: true }, { level: 'hard' }, { variant: 'Killer' }];
    for (const other of [...others, { width: 6, height: 6 }, { game: 'nonogram' }]) {
      assert.equal(says(win('b', 10, other), win('a', 60)), '');
      assert.match(says(win('c', 50), win('a', 60), win('b', 10, other)), /It was 01:00/);
    }
    assert.equal(says(win('b', 10, { level: undefined }), win('a', 60, { level: undefined })), '');
  });

  it('counts once, as it was first won', () => {
    const [first, again] = [win('a', 60), win('a', 5, { at: NOW.at + 1 })];
    assert.deepEqual(newsOf(again, [first], NOW), { isRepeat: true, beaten: undefined, daily: undefined });
    assert.deepEqual(countedWins([again, first]), [first]);
  });

  it('counts for a second day that has the same puzzle, but is no best there', () => {
    const [first, second] = ['2025-01-01', '2026-03-02'].map((day, index) =>
      win('a', 60 - index, { day, slot: 'nonogram' }),
    );
    assert.equal(says(second, first), 'You have solved 1 of 6 today.');
    assert.equal(countedWins([first, second]).length, 2);
  });

  it('tells of its day and the streak', () => {
    const [yesterday, today] = ['2026-03-01', '2026-03-02'].map((day) => win(day, 60, { day, slot: 'easy' }));
    assert.equal(says(yesterday, today), 'You have solved 1 of 6 for 1 March 2026. Your streak is 2 days.');
    assert.deepEqual(
      [[], [today], [yesterday, today]].map((wins) => summaryOf(wins, NOW)),
      ['6 puzzles', '1 of 6', '1 of 6 · 2-day streak'],
    );
  });

  it('is tallied by its category, whose best time had no hint', () => {
    const wins = [win('a', 60), win('b', 10, { hints: 2 }), win('c', 5, { level: 'hard', hints: 1 })];
    assert.deepEqual(
      talliesOf(wins).map(({ level, solved, best }) => [level, solved, best]),
      [
        ['easy', 2, 60_000],
        ['hard', 1, undefined],
      ],
    );
  });
});
