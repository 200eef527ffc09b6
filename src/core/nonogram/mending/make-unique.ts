import { combinations } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import type { Solution } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import type { Nonogram } from '../board';
import { changesByVote, draftByLines, draftByProbing } from './drafts';
import { Effort } from './effort';
import { Mender, type Mend } from './mender';
import { sketchOf } from './sketch';

/** In the units of `Effort`. */
const WORK = { firstVerdict: 20_000, draft: 30_000, improving: 70_000, polishing: 15_000 };

/**
 * The fewest changes that it can find after which the clues of the picture `goal` have one solution, in reading order:
 * none if they have already. `puzzle` gives the size and the colours. Every answer has been proved by the solver. When
 * time runs out it gives the best so far, or nothing.
 */
export function makeUnique(puzzle: Nonogram, goal: Solution, shouldStop: ShouldStop): CellValue[] | undefined {
  const effort = new Effort(shouldStop);
  const drawing = sketchOf(puzzle.width, goal, puzzle.colours);
  const mender = new Mender(drawing, effort);
  let best = draftByLines(mender, shouldStop);
  if (best?.length === 0 || mender.rivalsOf(drawing, 1, WORK.firstVerdict)?.length === 0) return [];
  const consider = (mend?: Mend) => (best = mend && mend.length < (best?.length ?? Infinity) ? mend : best);

  const isThinned = effort.limit(WORK.draft);
  best &&= pruned(best, (rest) => !isThinned() && mender.isLineSolvable(rest));
  consider(draftByProbing(mender, [], effort.limit(WORK.draft)));
  const voted = changesByVote(mender, best?.length ?? goal.length, effort.limit(WORK.draft));
  consider(mender.complete(voted, 0, shouldStop) ?? draftByProbing(mender, voted, effort.limit(WORK.draft)));

  const isSpent = effort.limit(WORK.improving);
  best &&= pruned(best, (rest) => mender.complete(rest, 0, isSpent) !== undefined);
  best &&= merged(mender, best, isSpent);
  for (let count = 1; count < (best?.length ?? goal.length) && !isSpent(); count++) {
    consider(mender.complete([], count, isSpent));
  }
  return best && polished(mender, best, effort.limit(WORK.polishing)).toSorted((a, b) => a.cell - b.cell);
}

const without = (mend: Mend, changes: Mend) => mend.filter((change) => !changes.includes(change));

/** Drops each change that the others make needless. */
function pruned(mend: Mend, isEnough: (rest: Mend) => boolean): Mend {
  return mend.reduce((best, change) => (isEnough(without(best, [change])) ? without(best, [change]) : best), mend);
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
