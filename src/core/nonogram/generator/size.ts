import type { Level } from '../../puzzle/level';
import { MAX_SIDE } from '../clue';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const USUAL_SIDE = 15;

/** The smallest side at which each level turns up within seconds. */
export const LEAST_SIDES: Record<Level, number> = { easy: 5, medium: 6, hard: 5, expert: 6, extreme: 11 };

/** Reads "15", or "20x15" with the width first. */
export function parseSize(text: string): Size | undefined {
  const match = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text);
  return match ? { width: Number(match[1]), height: Number(match.at(2) ?? match[1]) } : undefined;
}

/** Why there is no puzzle of this size, as a sentence. A canvas may be smaller than a random puzzle. */
export function sizeFault({ width, height }: Size, least = LEAST_SIDES.easy): string | undefined {
  if (Math.min(width, height) >= least && Math.max(width, height) <= MAX_SIDE) return undefined;
  return `The size ${width}×${height} is not supported. A side must have from ${least} to ${MAX_SIDE} cells.`;
}

/** A sentence that says so, if the level is hard to come by at this size. */
export function rarityOf({ width, height }: Size, level: Level = 'easy'): string | undefined {
  const side = LEAST_SIDES[level];
  if (Math.min(width, height) >= side) return undefined;
  return `A nonogram smaller than ${side}×${side} is seldom ${level}, if ever. Choose a larger size.`;
}
