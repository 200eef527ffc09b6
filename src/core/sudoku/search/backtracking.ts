import type { Solution } from '../../puzzle/verdict';
import { neverStop, type ShouldStop } from '../../time-limit';
import { isSingle, lowest, sizeOf, type ValueSet } from '../../value-set';
import type { Geometry } from '../geometry';

export interface Search {
  /** At most two, unless more were asked for. */
  readonly found: readonly Solution[];
  readonly stopped: boolean;
}

/** Stops a search at the guess after so many, or earlier if `shouldStop` says so. */
export function afterGuesses(most: number, shouldStop = neverStop): ShouldStop {
  let left = most;
  return () => --left < 0 || shouldStop();
}

/**
 * Depth-first search for `most` solutions: follow naked and hidden singles, then try the cell with the fewest candidates.
 * `shouldStop` is asked once for each guess.
 */
export function backtrack(geometry: Geometry, start: readonly ValueSet[], shouldStop: ShouldStop, most = 2): Search {
  const found: Solution[] = [];
  let stopped = false;

  function explore(candidates: ValueSet[], decided: number[]): void {
    if (!followSingles(geometry, candidates, decided)) return;
    const cell = fewestCandidates(candidates);
    if (cell === undefined) {
      found.push(candidates.map(lowest));
      return;
    }
    for (let rest = candidates[cell]; rest !== 0 && found.length < most; rest &= rest - 1) {
      stopped ||= shouldStop();
      if (stopped) return;
      explore(candidates.with(cell, rest & -rest), [cell]);
    }
  }

  if (!start.includes(0)) {
    explore(
      [...start],
      geometry.cells.filter((cell) => isSingle(start[cell])),
    );
  }
  return { found, stopped };
}

/**
 * Narrows `candidates` in place, and says whether they are still free of contradiction.
 * Invariant: a cell with one candidate is either in `decided` or has had that digit taken from all its peers.
 */
export function followSingles(
  { peers, units, allDigits }: Geometry,
  candidates: ValueSet[],
  decided: number[],
): boolean {
  do {
    for (let cell = decided.pop(); cell !== undefined; cell = decided.pop()) {
      const digit = candidates[cell];
      for (const peer of peers[cell]) {
        if ((candidates[peer] & digit) === 0) continue;
        const left = (candidates[peer] ^= digit);
        if (left === 0) return false;
        if (isSingle(left)) decided.push(peer);
      }
    }
    for (const { cells } of units) {
      let once = 0;
      let twice = 0;
      for (const cell of cells) {
        twice |= once & candidates[cell];
        once |= candidates[cell];
      }
      if (once !== allDigits) return false;
      for (const cell of cells) {
        const hidden = candidates[cell] & ~twice;
        if (hidden === 0 || isSingle(candidates[cell])) continue;
        if (!isSingle(hidden)) return false;
        candidates[cell] = hidden;
        decided.push(cell);
      }
    }
  } while (decided.length > 0);
  return true;
}

export function fewestCandidates(candidates: readonly ValueSet[]): number | undefined {
  let best: number | undefined;
  let fewest = Infinity;
  for (let cell = 0; cell < candidates.length && fewest > 2; cell++) {
    const count = sizeOf(candidates[cell]);
    if (count > 1 && count < fewest) [best, fewest] = [cell, count];
  }
  return best;
}
