import * as v from 'valibot';
import { daySchema, type Day } from '../core/today/days';
import { SLOTS, type Slot, type Variant } from '../core/today/puzzles';
import type { Streak } from '../core/today/streak';
import type { Tally, Win } from '../core/today/wins';

/** One of a day's puzzles. */
export interface Card {
  readonly slot: Slot;
  /** Of its board. One that is `finished` has no `win` if Solve did it. */
  readonly progress: 'new' | 'begun' | 'finished';
  readonly cellsLeft?: number;
  readonly win?: Pick<Win, 'elapsed' | 'hints'>;
  /** That of a variant that was begun, which an update does not change. */
  readonly variant?: Variant;
  /** A nonogram's, once it is no secret. */
  readonly picture?: { readonly colours: readonly string[]; readonly width: number; readonly subject?: string };
  /** Fifteen's shuffle. */
  readonly tiles?: readonly number[];
}

export interface TodayState {
  readonly today: Day;
  /** The last day that can be played. It is later than today for a player who has flown back over midnight. */
  readonly lastDay: Day;
  /** The day whose cards these are. */
  readonly day: Day;
  readonly cards: readonly Card[];
  /** How many puzzles of each day are solved, where any is. */
  readonly solved: Readonly<Partial<Record<Day, number>>>;
  readonly streak: Streak;
  readonly tallies: readonly Tally[];
  readonly showsTimes: boolean;
}

export interface ToToday {
  readonly type: 'state';
  readonly state: TodayState;
}

export const fromTodaySchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'clear']) }),
  v.object({ type: v.literal('show'), day: daySchema }),
  v.object({ type: v.literal('play'), day: daySchema, slot: v.picklist(SLOTS) }),
]);
export type FromToday = v.InferOutput<typeof fromTodaySchema>;
