import { combinations } from '../lists';
import type { CellValue } from '../puzzle/grid';
import type { Solution } from '../puzzle/verdict';
import { seededRandom } from '../random';
import type { ShouldStop } from '../time-limit';
import type { Nonogram } from './board';
import { Effort } from './mending/effort';
import { Mender } from './mending/mender';
import { sketchOf } from './mending/sketch';
import { unblock } from './mending/unblock';

/** In the units of `Effort`. */
const WORK = { firstVerdict: 30_000, improving: 80_000, polishing: 20_000 };

type Mend = readonly CellValue[];

/**
 * The fewest changes that it can find after which the clues of the picture `goal` have one solution, in reading order:
 * none if they have already. `puzzle` gives the size and the colours. Every answer has been proved by the solver. When
 * time runs out it gives the best so far, or nothing.
 */
export function makeUnique(puzzle: Nonogram, goal: Solution, shouldStop: ShouldStop): CellValue[] | undefined {
  const effort = new Effort(shouldStop);
  const drawing = sketchOf(puzzle.width, goal, puzzle.colours);
  const mender = new Mender(drawing, effort);
  if (mender.verdictOn(drawing, WORK.firstVerdict).status === 'unique') return [];

  const first = unblock(drawing, mender, seededRandom(1), shouldStop);
  let best: Mend | undefined = first && mender.complete(first, 0, shouldStop);
  const isSpent = effort.limit(WORK.improving);
  if (best) best = merged(mender, pruned(mender, best, isSpent), isSpent);
  for (let count = 1; count < (best?.length ?? goal.length) && !isSpent(); count++) {
    best = mender.complete([], count, isSpent) ?? best;
  }
  return best && [...polished(mender, best, effort.limit(WORK.polishing))].sort((a, b) => a.cell - b.cell);
}

const without = (mend: Mend, changes: Mend) => mend.filter((change) => !changes.includes(change));

/** Drops each change that the others make needless. */
function pruned(mender: Mender, mend: Mend, shouldStop: ShouldStop): Mend {
  return mend.reduce((best, change) => mender.complete(without(best, [change]), 0, shouldStop) ?? best, mend);
}

/** Puts one change in the place of two, for as long as that works. */
function merged(mender: Mender, mend: Mend, shouldStop: ShouldStop): Mend {
  for (const pair of combinations(mend, 2)) {
    if (shouldStop()) break;
    const shorter = mender.complete(without(mend, pair), 1, shouldStop);
    if (shorter) return merged(mender, shorter, shouldStop);
  }
  return mend;
}

/** Exchanges each change for the one that suits the picture best. */
function polished(mender: Mender, mend: Mend, shouldStop: ShouldStop): Mend {
  return mend.reduce((best, change) => mender.complete(without(best, [change]), 1, shouldStop) ?? best, mend);
}
