import assert from 'node:assert/strict';
import * as v from 'valibot';
import { addDays, addMonths, dayOf, daySchema, shortDateText, weeksAround } from '../../../src/core/today/days';
import { lastDayOf, streakOf } from '../../../src/core/today/streak';

/** From a local time with its offset, such as "2026-03-01T23:30-08:00". */
function moment(text) {
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(text);
  return { at: Date.parse(text), zone: Number(`${sign}1`) * (60 * hours + Number(minutes)) };
}

/** A win of the puzzle of `day`, or else of that moment's own. */
const win = (text, day = dayOf(moment(text))) => ({ ...moment(text), day });
const noons = (...dates) => dates.map((date) => win(`2026-03-${date}T12:00+00:00`));
const streak = (wins, now) => streakOf(wins, moment(now)).current;

describe('days', () => {
  it('go by the local clock, and turn at its midnight', () => {
    const moments = ['2026-12-31T23:59-08:00', '2027-01-01T00:00+05:45'].map(moment);
    assert.deepEqual(moments.map(dayOf), ['2026-12-31', '2027-01-01']);
  });

  it('is written with its year only where that is not the present one', () => {
    const texts = [undefined, '2026-01-01', '2027-01-01'].map((today) => shortDateText('2026-12-31', today));
    assert.deepEqual(texts, ['31 Dec', '31 Dec', '31 Dec 2026']);
  });

  it('step over leap days and short months', () => {
    assert.deepEqual(
      [addDays('2028-02-28', 1), addDays('2027-01-01', -1), addMonths('2026-03-31', -1), addMonths('2026-12-15', 1)],
      ['2028-02-29', '2026-12-31', '2026-02-28', '2027-01-15'],
    );
  });

  it('fill six weeks from a Monday', () => {
    const days = weeksAround('2026-03-17').flat();
    assert.deepEqual([days.length, days[0], days.at(-1)], [42, '2026-02-23', '2026-04-05']);
  });

  it('are real dates', () => {
    const texts = ['2028-02-29', '2026-02-29', '2026-13-01', '2026-3-1', '../2026-03-01', ''];
    assert.deepEqual(
      texts.filter((text) => v.is(daySchema, text)),
      ['2028-02-29'],
    );
  });
});

describe('a streak', () => {
  it('counts days, not wins, and only those of daily puzzles', () => {
    const wins = [...noons('02', '03', '03'), moment('2026-03-01T12:00+00:00')];
    assert.equal(streak(wins, '2026-03-03T13:00+00:00'), 2);
  });

  it('stands until a whole day has passed', () => {
    const wins = noons('01', '02');
    assert.equal(streak(wins, '2026-03-03T23:59+00:00'), 2);
    assert.deepEqual(streakOf(wins, moment('2026-03-04T00:00+00:00')), { current: 0, longest: 2 });
  });

  it("gives a win after midnight to its puzzle's day", () => {
    const wins = [...noons('01'), win('2026-03-03T00:10+00:00', '2026-03-02')];
    assert.equal(streak(wins, '2026-03-03T00:10+00:00'), 2);
  });

  it('is made whole by playing the missed day', () => {
    const wins = noons('01', '02', '04');
    assert.equal(streak(wins, '2026-03-04T13:00+00:00'), 1);
    assert.equal(streak([...wins, win('2026-03-04T13:00+00:00', '2026-03-03')], '2026-03-04T13:00+00:00'), 4);
  });

  it('passes over a date that a flight has skipped, before and after the next win, but not over two', () => {
    const wins = [win('2026-03-01T10:00-08:00'), win('2026-03-02T10:00-08:00')];
    assert.equal(streak(wins, '2026-03-04T20:00+11:00'), 2);
    assert.equal(streak([...wins, win('2026-03-04T20:00+11:00')], '2026-03-05T08:00+11:00'), 3);
    assert.equal(streak(wins, '2026-03-05T08:00+11:00'), 0);
  });

  it('keeps a day that a flight has brought back into the future', () => {
    const [wins, now] = [[win('2026-03-01T09:00+13:00'), win('2026-03-02T09:00+13:00')], '2026-03-01T20:00-10:00'];
    assert.deepEqual([streak(wins, now), lastDayOf(wins, moment(now))], [2, '2026-03-02']);
  });

  it('is neither broken nor lengthened by daylight saving', () => {
    assert.equal(streak([win('2026-03-28T23:59+01:00'), win('2026-03-29T00:01+01:00')], '2026-03-30T23:59+02:00'), 2);
    assert.equal(streak([win('2026-10-25T00:01+02:00'), win('2026-10-25T23:59+01:00')], '2026-10-26T00:01+01:00'), 1);
    assert.equal(streak([win('2026-03-28T12:00+01:00')], '2026-03-30T12:00+02:00'), 0);
  });

  it('is back when a wrong clock is put right', () => {
    const wins = [...noons('01', '02'), win('2031-01-01T12:00+00:00'), win('2001-01-01T12:00+00:00')];
    const now = '2026-03-03T12:00+00:00';
    assert.deepEqual([streak(wins, now), lastDayOf(wins, moment(now))], [2, '2026-03-03']);
  });
});
