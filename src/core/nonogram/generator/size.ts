import type { Difficulty } from '../../puzzle/generator';
import type { Size } from '../../puzzle/grid';
import { MAX_SIDE } from '../clue';

/** The smallest side at which each level turns up within seconds. */
export const LEAST_SIDES: Record<Difficulty, number> = { easy: 5, medium: 6, hard: 5, expert: 6, extreme: 11 };

/** Why there is no puzzle of this size, as a sentence. A canvas may be smaller than a random puzzle. */
export function sizeFault({ width, height }: Size, least = LEAST_SIDES.easy): string | undefined {
  if (Math.min(width, height) >= least && Math.max(width, height) <= MAX_SIDE) return undefined;
  return `The size ${width}×${height} is not supported. A side must have from ${least} to ${MAX_SIDE} cells.`;
}

/** A sentence that says so, if the level is hard to come by at this size. */
export function rarityOf({ width, height }: Size, level: Difficulty = 'easy'): string | undefined {
  const side = LEAST_SIDES[level];
  if (Math.min(width, height) >= side) return undefined;
  return `A nonogram smaller than ${side}×${side} is seldom ${level}, if ever. Choose a larger size.`;
}
