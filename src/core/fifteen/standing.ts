import * as v from 'valibot';
import { groupBy, sumOf } from '../lists';
import { categorySchema, dateSchema, type Category, type GameRecord } from './record';

/** A race that was left for another game. */
export const unfinishedSchema = v.object({ version: v.literal(1), ...categorySchema.entries, date: dateSchema });
export type Unfinished = v.InferOutput<typeof unfinishedSchema>;

/** Milliseconds, in whole hundredths of a second, or the speed-solvers' "did not finish". */
export type Time = number | 'DNF';

interface Average {
  /** Of the latest races. Both are missing until there are enough. */
  readonly current?: Time;
  readonly best?: Time;
}

/** How the races of one category went. */
export interface Standing {
  readonly category: Category;
  /** The last 12 at most, oldest first. */
  readonly recent: readonly Time[];
  readonly best?: number;
  /** The last race beat an earlier best. */
  readonly isNewBest: boolean;
  readonly of5: Average;
  readonly of12: Average;
}

/** Only a new shuffle, played without help, counts for the best time and the averages. */
export const isRace = (played: Pick<GameRecord, 'usedHint' | 'entered' | 'retried'>): boolean =>
  !played.usedHint && !played.entered && !played.retried;

/** As in competitions, a single time is cut off at the hundredth, and an average is rounded to it. */
export const singleTime = (ms: number): number => 10 * Math.floor(Math.round(ms) / 10);

export const categoryKey = ({ width, height, boardType, moveMode, hardMode }: Category): string =>
  [width, height, boardType, moveMode, hardMode].join();

const rankOf = (time: Time) => (time === 'DNF' ? Number.MAX_VALUE : time);
const fastestFirst = (times: readonly Time[]) => times.toSorted((a, b) => rankOf(a) - rankOf(b));
const finished = (times: readonly Time[]) => times.filter((time) => time !== 'DNF');

/** The mean without the best and the worst. One DNF is the worst, and a second makes the average a DNF. */
export function averageOf(times: readonly Time[]): Time {
  const counted = fastestFirst(times).slice(1, -1);
  if (counted.includes('DNF')) return 'DNF';
  return 10 * Math.round(sumOf(finished(counted)) / (10 * counted.length));
}

function rollingAverage(times: readonly Time[], length: number): Average {
  const averages = times.slice(length - 1).map((_, first) => averageOf(times.slice(first, first + length)));
  return { current: averages.at(-1), best: fastestFirst(averages).at(0) };
}

/** One for each category that has a race, the one raced last first. */
export function standingsOf(records: readonly GameRecord[], unfinished: readonly Unfinished[]): Standing[] {
  const races = [
    ...records.filter(isRace).map((race) => ({ race, time: singleTime(race.elapsedMs) })),
    ...unfinished.map((race) => ({ race, time: 'DNF' as const })),
  ].toSorted((a, b) => Date.parse(b.race.date) - Date.parse(a.race.date));

  return [...groupBy(races, ({ race }) => categoryKey(race)).values()].map((newestFirst) => {
    const times = newestFirst.map(({ time }) => time).reverse();
    const [best, earlierBest] = [times, times.slice(0, -1)].map((some) => finished(fastestFirst(some)).at(0));
    return {
      category: v.parse(categorySchema, newestFirst[0].race),
      recent: times.slice(-12),
      best,
      isNewBest: earlierBest !== undefined && best !== earlierBest,
      of5: rollingAverage(times, 5),
      of12: rollingAverage(times, 12),
    };
  });
}
