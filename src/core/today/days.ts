// Dates of the calendar. All arithmetic is done in UTC, where every day has 24 hours, so daylight saving cannot affect it.
import * as v from 'valibot';
import { chunks, range } from '../lists';

/** "2026-12-31". Days sort as texts. */
export type Day = string;

/** An instant, and the time zone in which the player was. */
export interface Moment {
  /** Milliseconds since 1970 in UTC. */
  readonly at: number;
  /** The minutes by which the local clock was ahead of UTC. */
  readonly zone: number;
}

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const dayAt = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;

export const daySchema = v.pipe(v.string(), v.check(isDay, 'A day is a date such as 2026-12-31.'));

export const momentOf = (date: Date): Moment => ({ at: date.getTime(), zone: 0 - date.getTimezoneOffset() });

/** The date on the player's own clock. */
export const dayOf = ({ at, zone }: Moment): Day => dayAt(at + zone * MINUTE_MS);

/** The days since 1 January 1970. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS;

export const addDays = (day: Day, count: number): Day => dayAt((dayNumber(day) + count) * DAY_MS);

/** The same date in another month, or that month's last. */
export function addMonths(day: Day, count: number): Day {
  const [year, month, date] = day.split('-').map(Number);
  return dayAt(Math.min(Date.UTC(year, month - 1 + count, date), Date.UTC(year, month + count, 0)));
}

/** "2026-12". */
export const monthOf = (day: Day): string => day.slice(0, 7);

/** From 0 for Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

/** The six weeks that a calendar shows for this day's month, each from Monday. */
export function weeksAround(day: Day): Day[][] {
  const first = `${monthOf(day)}-01`;
  return chunks(
    range(6 * 7).map((index) => addDays(first, index - weekdayOf(first))),
    7,
  );
}

/** In English, as all else is. */
const formatted = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

/** "31 December 2026". */
export const dateText = (day: Day): string => formatted(day, { day: 'numeric', month: 'long', year: 'numeric' });

/** "31 Dec". With `today`, a day of another year has its year too. */
export function shortDateText(day: Day, today = day): string {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  return formatted(day, { day: 'numeric', month: 'short', year });
}

export const monthText = (day: Day): string => formatted(day, { month: 'long', year: 'numeric' });

export const weekdayText = (day: Day): string => formatted(day, { weekday: 'long' });
