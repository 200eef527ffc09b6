// What there is to learn from a solved puzzle: the techniques that it needed, and where hints were taken.
import { groupBy } from '../lists';
import { listed } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import type { Attempt } from './attempt';
import { cellName, type Grid } from './grid';
import { followSteps, restarted, type Position } from './hints';

export interface TechniqueUse {
  /** The technique's id. */
  readonly technique: string;
  readonly name: string;
  /** To follow the name: "twice", or "at r4c7". */
  readonly detail: string;
}

export interface Needs {
  /** The hardest first. */
  readonly techniques: readonly TechniqueUse[];
  /** They do not finish the puzzle. */
  readonly isPartial: boolean;
}

/**
 * The techniques of the path that always takes the easiest step, from the untouched board. So each was used where
 * nothing easier worked. It gives nothing when time runs out.
 */
export function techniquesNeeded(position: Position, shouldStop: ShouldStop): Needs | undefined {
  const { kind } = position;
  const path = followSteps(restarted(position), { shouldStop });
  const isPartial = !kind.isSolved(path.puzzle);
  if (isPartial && shouldStop()) return undefined;
  const uses = groupBy(path.steps, ({ technique }) => technique);
  const techniques = kind.techniques.flatMap(({ id, name }) => {
    const count = uses.get(id)?.length;
    return count ? { technique: id, name, detail: ['once', 'twice'].at(count - 1) ?? `${count} times` } : [];
  });
  return { techniques: techniques.reverse(), isPartial };
}

const MOST_PLACES = 3;

/** In the order in which each technique was first asked for. */
export function hintsTaken(puzzle: Grid, { hinted = [] }: Pick<Attempt, 'hinted'>): TechniqueUse[] {
  return [...groupBy(hinted, ({ technique }) => technique)].map(([technique, hints]) => {
    const cells = [...new Set(hints.map(({ cell }) => cellName(puzzle, cell)))];
    const more = cells.length > MOST_PLACES + 1 ? [`${cells.splice(MOST_PLACES).length} other cells`] : [];
    return { technique, name: hints[0].name, detail: `at ${listed([...cells, ...more])}` };
  });
}
