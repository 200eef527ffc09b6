// The history of solved puzzles: what counts, and which time is a best.
import * as v from 'valibot';
import { groupBy } from '../lists';
import { newAttempt, type Attempt } from '../puzzle/attempt';
import { natural } from '../schemas';
import { clockTime } from '../text/wording';
import { dateText, dayOf, daySchema, type Day, type Moment } from './days';
import { SLOTS } from './puzzles';
import { streakOf } from './streak';

/** The last instant of the year 9998, so that every win has a date of four digits. */
const LATEST = 253_370_764_799_999;
const DAY_MINUTES = 24 * 60;

export const winSchema = v.object({
  version: v.literal(1),
  /** A kind's id, `levels` for the nonogram levels, or `fifteen`. */
  game: v.string(),
  /** As players call it: "Killer". */
  variant: v.optional(v.string()),
  /** A difficulty, or a pack of levels. Missing where the puzzle has no rating. */
  level: v.optional(v.string()),
  width: natural,
  height: natural,
  /** A digest of the puzzle's identity. */
  puzzle: v.string(),
  /** In milliseconds. */
  elapsed: v.optional(natural),
  /** Missing where they were not counted. */
  hints: v.optional(natural),
  /** The time is not that of the whole puzzle, seen for the first time. */
  headStart: v.optional(v.boolean()),
  at: v.pipe(natural, v.maxValue(LATEST)),
  zone: v.pipe(v.number(), v.minValue(-DAY_MINUTES), v.maxValue(DAY_MINUTES)),
  /** There for one of a day's puzzles. */
  day: v.optional(daySchema),
  slot: v.optional(v.picklist(SLOTS)),
});
export type Win = Readonly<v.InferOutput<typeof winSchema>>;

/** Solve earns nothing, even if it was undone. Nor does a board that the steps finished, or that came in as text. */
export const earnsWin = ({ finishedBy, sawSolution }: Attempt): boolean => finishedBy === 'player' && !sawSolution;

/**
 * The attempt after Restart. The time starts from zero. The help stays until the player has won, as in a nonogram level,
 * since it cannot be unseen.
 */
export function restarted(attempt: Attempt, hasEntries: boolean): Attempt {
  const { puzzle, hints = 0, hinted, sawSolution } = attempt;
  const headStart = hasEntries || hints > 0 ? true : attempt.headStart;
  return { ...newAttempt(puzzle), ...(earnsWin(attempt) ? {} : { hints, hinted, sawSolution }), headStart };
}

/** A puzzle counts once, and so does each of a day's. */
const keyOf = ({ game, puzzle, day, slot }: Win) => (day && slot ? `${day} ${slot}` : `${game} ${puzzle}`);

/** Oldest first. Two windows may each have stored the same win, and then the earlier one stands. */
export function countedWins(stored: Iterable<Win>): Win[] {
  const sorted = [...stored].sort((a, b) => a.at - b.at);
  return [...groupBy(sorted, keyOf).values()].map(([earliest]) => earliest);
}

/** Only times in the same category are compared. */
const categoryOf = ({ game, variant, level, width, height }: Win) => [game, variant, level, width, height].join();

/** Its time, if that may be a best. */
const rankedTime = ({ elapsed, hints, headStart, level }: Win): number | undefined =>
  hints === 0 && !headStart && level !== undefined ? elapsed : undefined;

function bestTimeOf(wins: readonly Win[]): number | undefined {
  const times = wins.flatMap((win) => rankedTime(win) ?? []);
  return times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : undefined;
}

/** How many puzzles of one category were solved, and the best time among them. */
export interface Tally extends Pick<Win, 'game' | 'variant' | 'level' | 'width' | 'height'> {
  readonly solved: number;
  readonly best?: number;
}

export function talliesOf(wins: readonly Win[]): Tally[] {
  return [...groupBy(wins, categoryOf).values()].map((own) => {
    const [{ game, variant, level, width, height }] = own;
    return { game, variant, level, width, height, solved: own.length, best: bestTimeOf(own) };
  });
}

/** What there is to say of a win. */
export interface WinNews {
  /** The puzzle had been won before, and this win was not counted. */
  readonly isRepeat: boolean;
  /** The best time until now, if this win has beaten it. */
  readonly beaten?: number;
  /** There for one of a day's puzzles. `solved` is how many of that day's are solved now. */
  readonly daily?: { readonly day: Day; readonly isToday: boolean; readonly solved: number; readonly streak: number };
}

/** Times are shown in whole seconds, and a best must be seen to be one. */
const seconds = (ms: number) => Math.floor(ms / 1000);

/** `earlier` are the counted wins before this one. */
export function newsOf(win: Win, earlier: readonly Win[], now: Moment): WinNews {
  const isKnown = earlier.some(({ game, puzzle }) => game === win.game && puzzle === win.puzzle);
  const isRepeat = win.day ? earlier.some((other) => keyOf(other) === keyOf(win)) : isKnown;
  const time = isKnown || isRepeat ? undefined : rankedTime(win);
  const best = bestTimeOf(earlier.filter((other) => categoryOf(other) === categoryOf(win)));
  const wins = isRepeat ? earlier : [...earlier, win];
  const { day } = win;
  return {
    isRepeat,
    beaten: time !== undefined && best !== undefined && seconds(time) < seconds(best) ? best : undefined,
    daily:
      day === undefined
        ? undefined
        : {
            day,
            isToday: day === dayOf(now),
            solved: wins.filter((other) => other.day === day).length,
            streak: streakOf(wins, now).current,
          },
  };
}

/** The sentences for a solved board. There are none for a plain win. */
export function newsText({ beaten, daily }: WinNews, withTime = true): string[] {
  const sentences = [];
  if (beaten !== undefined) sentences.push(`A new best time!${withTime ? ` It was ${clockTime(beaten)}.` : ''}`);
  if (daily) {
    const { day, isToday, solved, streak } = daily;
    const share = solved === SLOTS.length ? `all ${SLOTS.length}` : `${solved} of ${SLOTS.length}`;
    sentences.push(`You have solved ${share} ${isToday ? 'today' : `for ${dateText(day)}`}.`);
    if (streak > 1) sentences.push(`Your streak is ${streak} days.`);
  }
  return sentences;
}

/** "2 of 6 · 5-day streak". */
export function summaryOf(wins: readonly Win[], now: Moment): string {
  const today = dayOf(now);
  const solved = wins.filter(({ day }) => day === today).length;
  const { current } = streakOf(wins, now);
  const share = solved > 0 ? `${solved} of ${SLOTS.length}` : `${SLOTS.length} puzzles`;
  return current > 1 ? `${share} · ${current}-day streak` : share;
}
