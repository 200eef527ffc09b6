// Makes the puzzles of a booklet, of any kinds.
import { KINDS } from '../kinds';
import { groupBy } from '../lists';
import type { Generated } from '../puzzle/generator';
import type { Grid } from '../puzzle/grid';
import type { PuzzleKind } from '../puzzle/kind';
import { SEED_COUNT, seededRandom, type Random } from '../random';
import { bookletFault, labelOf, slotsOf, type BookletContents, type Slot } from '../sheets/booklet';
import type { Series } from '../sheets/printing';
import { counted } from '../text/wording';
import { stopAfter } from '../time-limit';
import { PackedEntry, type PrintJob } from './print';

/** The first group of every kind comes before the others, so that a short list shows all kinds. */
export function allSeries(): Series[] {
  const ofGroups = (areFirst: boolean) =>
    KINDS.flatMap(({ printing: { series } }) => series.filter(({ group }) => (group === series[0].group) === areFirst));
  return [...ofGroups(true), ...ofGroups(false)];
}

/** Its message says why, and what to choose instead. */
export class NoBooklet extends Error {}

/** So many puzzles in a row may be ones that the booklet already has. */
const MOST_REPEATS = 500;

type Job = Pick<PrintJob, 'timeLimit' | 'now' | 'progress'>;

/** Different puzzles with their solutions, from easy to hard. Which ones follows from `random`. */
export function makeBooklet(contents: BookletContents, random: Random, job: Job): PackedEntry[] {
  const fault = bookletFault(contents);
  if (fault) throw new NoBooklet(fault);
  const seen = new Set<string>();
  const entries: PackedEntry[] = [];
  let done = 0;
  for (const alike of groupBy(slotsOf(contents), ({ series, level }) => `${series.id} ${level}`).values()) {
    const [{ series, level }] = alike;
    const kind = KINDS.find(({ printing }) => printing.series.some(({ id }) => id === series.id));
    if (!kind) throw new RangeError(`There is no series called "${series.id}".`);
    const made = alike.map((slot) => {
      job.progress?.('making', done++, contents.count);
      return newPuzzle(kind, slot, seen, random, job);
    });
    for (const { puzzle } of made.sort((a, b) => (a.rating.rating ?? 0) - (b.rating.rating ?? 0))) {
      const entry = new PackedEntry(kind, { ...puzzle, title: series.name }, `Puzzle ${entries.length + 1}`);
      const verdict = kind.solve(puzzle, stopAfter(job.timeLimit, job.now));
      if (verdict.status !== 'unique') throw outOfTime(alike[0], job);
      entry.keep(verdict, level);
      entries.push(entry);
    }
  }
  return entries;
}

function newPuzzle(kind: PuzzleKind, slot: Slot, seen: Set<string>, random: Random, job: Job): Generated<Grid> {
  const { series, level } = slot;
  const shouldStop = stopAfter(job.timeLimit, job.now);
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const result = kind.generator?.generate({ ...series.request, level }, seededRandom(random(SEED_COUNT)), shouldStop);
    if (result?.status === 'impossible') throw new NoBooklet(result.reason);
    if (result?.status !== 'made') throw outOfTime(slot, job);
    const identity = `${kind.id} ${kind.identity(result.puzzle)}`;
    if (seen.has(identity)) continue;
    seen.add(identity);
    return result;
  }
  throw new NoBooklet(
    `Gridwise found no more different puzzles of ${labelOf(series)} that are ${level}. Choose fewer.`,
  );
}

const outOfTime = ({ series, level }: Slot, { timeLimit }: Job) =>
  new NoBooklet(
    `No ${level} ${labelOf(series)} was made in ${counted(timeLimit / 1000, 'second')}. Try again, or raise the setting "Gridwise: Time Limit".`,
  );
