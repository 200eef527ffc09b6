import type { CellValue } from '../../puzzle/grid';
import { seededRandom } from '../../random';
import type { ShouldStop } from '../../time-limit';
import type { Mend, Mender } from './mender';
import { touches, type Rival } from './rivals';
import { retouched, type Sketch } from './sketch';
import { unblock } from './unblock';

/** How many second solutions have a say in the choice of one change. */
const CROWD = 24;

/** Changes after which line logic finishes the drawing. This is quick, and copes with any size. */
export function draftByLines(mender: Mender, shouldStop: ShouldStop): Mend | undefined {
  return unblock(mender.drawing, mender, seededRandom(1), shouldStop);
}

/** `made`, and further changes after which probing finishes the drawing. It suits a dense picture. */
export function draftByProbing(mender: Mender, made: Mend, shouldStop: ShouldStop): Mend | undefined {
  const rules = {
    allows: (change: CellValue, more: Mend) =>
      made.every(({ cell }) => cell !== change.cell) && mender.allows(change, [...made, ...more]),
    deduce: (sketch: Sketch) => mender.deduced(sketch, true),
  };
  const rest = unblock(retouched(mender.drawing, made), rules, seededRandom(1), shouldStop);
  return rest && [...made, ...rest];
}

/**
 * Changes that each ended the most second solutions, for as long as those were easy to find. It suits a picture with
 * many small ambiguities. The drawing need not be unique after them.
 */
export function changesByVote(mender: Mender, most: number, shouldStop: ShouldStop): Mend {
  const made: CellValue[] = [];
  while (made.length < most && !shouldStop()) {
    const sketch = retouched(mender.drawing, made);
    const rivals = mender.rivalsOf(sketch, CROWD) ?? [];
    const change = rivals.length > 0 ? mostEffective(mender, sketch, rivals, made) : undefined;
    if (!change) break;
    made.push(change);
  }
  return made;
}

function mostEffective(mender: Mender, sketch: Sketch, rivals: readonly Rival[], made: Mend): CellValue | undefined {
  let [best, most]: [CellValue | undefined, number] = [undefined, 0];
  for (const change of mender.changesAgainst(rivals.slice(0, 1), made)) {
    const touched = rivals.filter((rival) => touches(sketch, change.cell, rival));
    if (touched.length <= most) continue;
    const stands = mender.testOf(retouched(sketch, [change]));
    const ended = touched.filter((rival) => !stands(rival)).length;
    if (ended > most) [best, most] = [change, ended];
  }
  return best;
}
