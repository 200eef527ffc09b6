// A streak is a run of days that each have a solved puzzle. A win belongs to its puzzle's day, whenever it came. So
// midnight, daylight saving and a wrong clock cannot move it, and a missed day can be made up.
import { groupBy } from '../lists';
import { addDays, dayNumber, dayOf, type Day, type Moment } from './days';

interface DayWin extends Moment {
  readonly day?: Day;
}

export interface Streak {
  /** It stands until a whole day has passed without a win. */
  readonly current: number;
  readonly longest: number;
}

/** Clocks that move ahead by this many minutes mean a journey, which may swallow a date. Daylight saving is less. */
const JOURNEY = 3 * 60;

/** No two time zones are more than this many dates apart. */
const MOST_DATES_AHEAD = 2;

/** A day by its number, with the time zones in which it was played. */
interface Played {
  readonly number: number;
  readonly zones: readonly number[];
}

function follows(earlier: Played, later: Played): boolean {
  const missed = later.number - earlier.number - 1;
  return missed <= 0 || (missed === 1 && Math.max(...later.zones) - Math.min(...earlier.zones) >= JOURNEY);
}

export function streakOf(wins: readonly DayWin[], now: Moment): Streak {
  const today: Played = { number: dayNumber(dayOf(now)), zones: [now.zone] };
  const days = [...groupBy(wins, ({ day }) => day)]
    .flatMap(([day, own]) => (day ? { number: dayNumber(day), zones: own.map(({ zone }) => zone) } : []))
    .sort((a, b) => a.number - b.number);

  let [run, current, longest] = [0, 0, 0];
  for (const [index, day] of days.entries()) {
    run = index > 0 && follows(days[index - 1], day) ? run + 1 : 1;
    longest = Math.max(longest, run);
    // A day that is further ahead was played under a wrong clock. It joins the streak when its date comes.
    if (day.number <= today.number + MOST_DATES_AHEAD && follows(day, today)) current = Math.max(current, run);
  }
  return { current, longest };
}

/** The last day that can be played: today, or a day that had already come where the player was before. */
export function lastDayOf(wins: readonly DayWin[], now: Moment): Day {
  const [today, limit] = [dayOf(now), addDays(dayOf(now), MOST_DATES_AHEAD)];
  return wins.reduce((last, { day = today }) => (day > last && day <= limit ? day : last), today);
}
