import assert from 'node:assert/strict';
import { topicOf, TOPICS } from '../../../src/core/learn/course';
import { outdated, progressOf } from '../../../src/core/learn/mastery';
import { dueTopics, nextTopic, reviewOf } from '../../../src/core/learn/review';
import { seededRandom } from '../../../src/core/random';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const RESULTS = {
  g: { isRight: true, help: 0, ms: 10_000 },
  s: { isRight: true, help: 0, ms: HOUR },
  h: { isRight: true, help: 1, ms: 10_000 },
  w: { isRight: false, help: 0, ms: 10_000 },
};

/** Good, slow, helped and wrong drills. A space is a day, and the last sitting is at the time 0. */
const resultsOf = (letters) =>
  letters
    .split(' ')
    .flatMap((sitting, day, { length }) =>
      Array.from(sitting, (letter) => ({ ...RESULTS[letter], at: (day + 1 - length) * DAY })),
    );

const fullId = (id) => (id.includes('/') ? id : `sudoku/${id}`);
const historyOf = (topics) => new Map(Object.entries(topics).map(([id, letters]) => [fullId(id), resultsOf(letters)]));
const X_WING = topicOf('sudoku/x-wing');

describe('mastery', () => {
  for (const [letters, mastery, good, isUnderstood] of [
    ['', 'new', 0, false],
    ['w', 'practised', 0, false],
    ['gg', 'practised', 2, false],
    ['ggg', 'mastered', 3, true],
    ['gggg', 'mastered', 3, true],
    ['ggwg', 'mastered', 3, true],
    ['gggw', 'mastered', 3, true],
    ['ggggggwh', 'practised', 2, false],
    ['hhhh', 'practised', 0, false],
    ['gsss', 'practised', 1, true],
    ['wwwwwwggg', 'mastered', 3, true],
  ]) {
    it(`is ${mastery} after "${letters}"`, () => {
      const progress = progressOf(X_WING, resultsOf(letters));
      assert.deepEqual([progress.mastery, progress.good, progress.isUnderstood], [mastery, good, isUnderstood]);
      assert.equal(progress.results.map(({ grade }) => grade[0]).join(''), letters);
    });
  }

  const timed = (...seconds) => seconds.map((time) => ({ ...RESULTS.g, at: 0, ms: time * 1000 }));

  it('judges a time by the technique', () => {
    const masteries = ['full-house', 'x-wing'].map((id) => progressOf(topicOf(fullId(id)), timed(60, 60, 60)).mastery);
    assert.deepEqual(masteries, ['practised', 'mastered']);
  });

  it('compares the first times with the latest, without the extremes and the misses', () => {
    assert.equal(progressOf(X_WING, [...timed(90, 5, 80, 50, 30), ...resultsOf('wh')]).trend, undefined);
    const { trend } = progressOf(X_WING, [...timed(90, 5, 80, 50, 30, 600, 20), ...resultsOf('wh')]);
    assert.deepEqual(trend, { firstMs: 80_000, latestMs: 30_000 });
  });

  it('forgets old results without a change to the state or the trend', () => {
    const all = [...resultsOf('wwh'), ...timed(...Array.from({ length: 40 }, (_, index) => 90 - 2 * index))];
    let kept = [];
    for (const [index, result] of all.entries()) {
      const old = outdated([...kept, result]);
      kept = [...kept, result].filter((each) => !old.includes(each));
      const [found, whole] = [kept, all.slice(0, index + 1)].map((some) => progressOf(X_WING, some));
      assert.deepEqual({ ...found, results: [] }, { ...whole, results: [] });
    }
    assert.equal(kept.length, 20);
  });
});

describe('the next topic', () => {
  /** The topics that a learner meets who always does the next one. */
  function walk(topics, letters, isAfter = false) {
    const history = historyOf(topics);
    const met = [];
    for (let id; (id = nextTopic(history, isAfter ? met.at(-1) : undefined)); met.push(id)) {
      assert.ok(!met.includes(id), id);
      history.set(id, resultsOf(letters));
    }
    return met;
  }

  it('leads from singles to the X-Wing and the 45 rule through basic topics alone, at any speed', () => {
    for (const met of [walk({}, 'ggg'), walk({}, 'sss'), walk({}, 'ggg', true)]) {
      assert.deepEqual([met[0], met[8], met[13]], ['sudoku/full-house', 'sudoku/x-wing', 'sudoku/rule-of-45']);
      assert.ok(met.slice(0, 14).every((id) => topicOf(id).tier === 'basic'));
      assert.equal(met.length, TOPICS.length);
    }
  });

  it('reaches every topic from any start', () => {
    for (const id of ['sudoku/swordfish', 'sudoku/nishio', 'nonogram/edge', 'fifteen/last-square']) {
      assert.equal(walk({ [id]: 'ggg' }, 'ggg').length, TOPICS.length - 1, id);
    }
  });

  for (const [title, topics, next] of [
    ['stays on a topic that is not understood', { 'full-house': 'ggw' }, 'full-house'],
    ['follows a learner who skips ahead', { 'full-house': 'g', pointing: 'w' }, 'pointing'],
    ['does not send back to singles', { 'xy-wing': 'ggg', 'clue-subset': 'ggg' }, 'two-string-kite'],
    ['returns to a part that was left out', { pointing: 'ggg', 'clue-subset': 'ggg' }, 'claiming'],
    ['is not moved by a try at a hard technique', { pointing: 'ggg', swordfish: 'gw', nishio: 'w' }, 'claiming'],
    ['is not led into rare topics by one of them', { pointing: 'ggg', 'naked-quad': 'ggg' }, 'claiming'],
    ['is not moved back by a bad review', { 'full-house': 'ggg ww', pointing: 'ggg' }, 'claiming'],
    ['keeps to the game', { pointing: 'g', 'nonogram/overlap': 'ggg' }, 'nonogram/edge'],
  ]) {
    it(title, () => assert.equal(nextTopic(historyOf(topics)), fullId(next)));
  }

  it('goes on after a lesson that was only read, past those that are understood', () => {
    assert.equal(nextTopic(historyOf({ claiming: 'ggg' }), 'sudoku/pointing'), 'sudoku/naked-pair');
    assert.equal(nextTopic(new Map(), 'sudoku/xy-wing'), 'sudoku/last-cell');
  });
});

describe('a review', () => {
  for (const [letters, rest] of [
    ['w', 10 * HOUR],
    ['gg', 10 * HOUR],
    ['ggg g gw', 10 * HOUR],
    ['ggg', 2 * DAY],
    ['sss', 2 * DAY],
    ['gggggggggg', 2 * DAY],
    ['ggg g wg', 2 * DAY],
    ['ggg g', 7 * DAY],
    ['ggg g g', 21 * DAY],
    ['ggg g g g g g', 60 * DAY],
  ]) {
    it(`is due ${rest / HOUR} hours after "${letters}"`, () => {
      const history = historyOf({ 'x-wing': letters });
      assert.deepEqual([dueTopics(history, rest - 1), dueTopics(history, rest)], [[], ['sudoku/x-wing']]);
    });
  }

  it('leaves out a rare technique that was only tried', () => {
    assert.deepEqual(dueTopics(historyOf({ nishio: 'wh', jellyfish: 'gw' }), 99 * DAY), ['sudoku/jellyfish']);
  });

  it('mixes the six that have been due longest', () => {
    const ids = TOPICS.slice(0, 8).map(({ id }) => id);
    const history = historyOf(Object.fromEntries(ids.map((id, index) => [id, index < 2 ? 'ggg' : 'w'])));
    const reviews = [1, 2].map((seed) => reviewOf(history, 3 * DAY, seededRandom(seed)));
    for (const review of reviews) assert.deepEqual(review.toSorted(), ids.slice(2).sort());
    assert.notDeepEqual(...reviews);
  });

  it('asks twice, in turn, where few are due, and nothing where none is', () => {
    const history = historyOf({ pointing: 'w', 'nonogram/edge': 'h' });
    const [a, b, ...rest] = reviewOf(history, DAY, seededRandom(1));
    assert.deepEqual(rest, [a, b]);
    assert.notEqual(a, b);
    assert.deepEqual(reviewOf(history, HOUR, seededRandom(1)), []);
  });
});
