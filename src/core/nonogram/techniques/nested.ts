import { chunks } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import { has, isSingle, valuesOf, type ValueSet } from '../../value-set';
import { undecided } from '../board';
import type { LineGrid } from '../lines/line-grid';
import { LARGE_PART, partsOf } from '../lines/parts';
import { memoryOf } from '../memory';
import { assume, probeAll, type Probe, type Prober } from '../search/probing';
import { fromFirstWithAny, lengthOfArgument, MOST_LINES, type Proof } from './argument';
import { argumentFrom, explain } from './contradiction';

/** What may be tried within the assumption. A later kind is used only if the earlier leads nowhere. */
const INNER_PROBES = ['contradiction', 'long-contradiction'] as const;

/** The assumptions that are tried, each counted as the square of the open cells in its part: all of them up to 400 cells. */
const MOST_WORK = 800 * 400 ** 2;
/** How many lines one assumption may solve, for each open cell of its part. */
const WORK_PER_CELL = 300;
/** How many assumptions are tried together, to choose the shortest proof from. */
const BATCH = 12;

interface Candidate extends CellValue {
  /** How many values it rules out by line logic. */
  readonly strength: number;
  readonly partSize: number;
  /** By cell: the values that need no trying within it, which are all those of other parts. */
  readonly elsewhere: Int32Array;
}

/**
 * Values that break a line only once further cells are tried within the assumption. A value that some solution has
 * cannot, so it is skipped. That only saves time: it uses up as much of the limits as if it had been tried.
 */
export function* nestedContradictions({ grid }: Prober, about?: number): Iterable<Proof> {
  const { puzzle, shouldStop } = grid;
  const candidates = candidatesOn(grid).filter(({ cell }) => cell === (about ?? cell));
  if (candidates.length === 0) return;
  const possible = memoryOf(puzzle).solutionValues(shouldStop);

  yield* fromFirstWithAny(INNER_PROBES, shouldStop, function* (probe) {
    const harmless = [...possible];
    for (const batch of chunks(candidates, BATCH)) {
      const found = batch.flatMap((candidate) => argue(grid, probe, candidate, harmless) ?? []);
      if (shouldStop()) return;
      found.sort((a, b) => lengthOfArgument(a.links) - lengthOfArgument(b.links));
      for (const argument of found) if (lengthOfArgument(argument.links) <= MOST_LINES) yield explain(puzzle, argument);
    }
  });
}

/** The strongest come first, since they are the likeliest to break a line. */
function candidatesOn(grid: LineGrid): Candidate[] {
  const { puzzle } = grid;
  const candidates: Candidate[] = [];
  for (const { cells } of partsOf(puzzle)) {
    if (cells.length > LARGE_PART) break;
    const elsewhere = new Int32Array(puzzle.cells.length).fill(undecided(puzzle));
    for (const cell of cells) elsewhere[cell] = 0;
    for (const cell of cells) {
      for (const value of valuesOf(puzzle.cells[cell])) {
        const outcome = assume(grid, cell, value);
        if (outcome === 'settled') {
          candidates.push({ cell, value, strength: grid.trail.length, partSize: cells.length, elsewhere });
        }
        grid.undo(0);
        if (outcome === 'stopped') return [];
      }
    }
  }
  let work = 0;
  return candidates
    .sort((a, b) => b.strength - a.strength)
    .filter(({ partSize }) => (work += partSize ** 2) <= MOST_WORK);
}

/** An assumption that breaks nothing adds all that follows from it to `harmless`. */
function argue(grid: LineGrid, probe: Probe, candidate: Candidate, harmless: ValueSet[]) {
  const { cell, value, partSize, elsewhere } = candidate;
  if (has(harmless[cell], value) || grid.shouldStop()) return undefined;
  const end = grid.work + WORK_PER_CELL * partSize;
  const outcome = assume(grid, cell, value) === 'settled' ? probeAll(grid, probe, end, elsewhere) : 'stopped';
  for (const other of grid.trail.cells.subarray(0, outcome === 'settled' ? grid.trail.length : 0)) {
    if (isSingle(grid.cells[other])) harmless[other] |= grid.cells[other];
  }
  return argumentFrom(grid, { cell, value }, outcome === 'broken');
}
