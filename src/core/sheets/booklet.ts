// What goes into a booklet. The host checks a choice with this before any work, so it imports no generator.
import { firstOf } from '../lists';
import { DIFFICULTIES, type Difficulty } from '../puzzle/generator';
import { counted, listed, listedBriefly } from '../text/wording';
import type { Series } from './printing';

/** Even the smallest boards have so many different puzzles. */
const MOST_IN_BOOKLET = 200;

export interface BookletContents {
  readonly series: readonly Series[];
  readonly levels: readonly Difficulty[];
  readonly count: number;
}

/** One puzzle to make. */
export interface Slot {
  readonly series: Series;
  readonly level: Difficulty;
}

/** "Killer Sudoku 6×6". */
export const labelOf = ({ name, request }: Series): string => `${name} ${request.width}×${request.height}`;

/** Why a series or a level would have no puzzle, as sentences. */
export function levelsFault(series: readonly Series[], levels: readonly Difficulty[]): string | undefined {
  if (series.length === 0 || levels.length === 0) return 'Choose at least one kind and one level.';
  const without = series.find((each) => !levels.some((level) => each.levels.includes(level)));
  if (without) {
    return `There is no ${listed(levels, 'or')} ${labelOf(without)}. Add ${listed(without.levels, 'or')}, or go back.`;
  }
  const unused = levels.find((level) => !series.some((each) => each.levels.includes(level)));
  return unused && `There is no ${unused} ${listedBriefly(series.map(labelOf), 3)}.`;
}

/** Why there can be no such booklet, as sentences. */
export function bookletFault({ series, levels, count }: BookletContents): string | undefined {
  const fault = levelsFault(series, levels);
  if (fault) return fault;
  const least = leastCount(series, levels);
  if (!Number.isInteger(count) || count < 1 || count > MOST_IN_BOOKLET) {
    return `Type a whole number from ${least} to ${MOST_IN_BOOKLET}.`;
  }
  return count < least
    ? `It takes ${counted(least, 'puzzle')} to have each kind and each level that you chose.`
    : undefined;
}

/** With fewer puzzles, a series or a level is left out. The choice must have no `levelsFault`. */
export function leastCount(series: readonly Series[], levels: readonly Difficulty[]): number {
  const seen = new Set<Series | Difficulty>();
  let count = 0;
  for (const slot of slotsInRounds(series, levels)) {
    count++;
    if (seen.add(slot.series).add(slot.level).size === series.length + levels.length) break;
  }
  return count;
}

/** The puzzles of a booklet that has no fault: from easy to hard, and within a level in the order of the series. */
export function slotsOf({ series, levels, count }: BookletContents): Slot[] {
  const rank = (slot: Slot) => DIFFICULTIES.indexOf(slot.level) * series.length + series.indexOf(slot.series);
  return firstOf(slotsInRounds(series, levels), count).sort((a, b) => rank(a) - rank(b));
}

/** Every pair of a series and a level that exists, round after round. The next is that whose two have come up least. */
function* slotsInRounds(all: readonly Series[], levels: readonly Difficulty[]): Iterable<Slot> {
  // A series with few levels goes first, before others take those.
  const pairs = all
    .map((series) => levels.filter((level) => series.levels.includes(level)).map((level) => ({ series, level })))
    .sort((a, b) => a.length - b.length)
    .flat();
  while (pairs.length > 0) {
    const uses = new Map<Series | Difficulty, number>();
    const usesOf = ({ series, level }: Slot) => (uses.get(series) ?? 0) + (uses.get(level) ?? 0);
    for (const left = new Set(pairs); left.size > 0;) {
      const next = [...left].reduce((best, slot) => (usesOf(slot) < usesOf(best) ? slot : best));
      for (const key of [next.series, next.level]) uses.set(key, (uses.get(key) ?? 0) + 1);
      left.delete(next);
      yield next;
    }
  }
}
