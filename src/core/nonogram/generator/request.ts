import { DIFFICULTIES, type Difficulty, type Request } from '../../puzzle/generator';
import { PROBES } from '../search/probing';
import { LINE_LOGIC, MISSING_COLOUR, unknownTechnique } from '../techniques';
import { sizeFault } from './size';

/** The level of a puzzle whose hardest technique is this one. */
function leastLevel(technique: string): Difficulty {
  if (['counting', 'block-cases', 'search'].includes(technique)) return 'extreme';
  if (PROBES.some((probe) => probe === technique)) return technique === PROBES[0] ? 'hard' : 'expert';
  return technique === LINE_LOGIC ? 'medium' : 'easy';
}

/**
 * The longer side below which hints never come to a technique, because an easier one always works. That was found by
 * trying every state of the short lines, and for the others by rating every 5×5 puzzle.
 */
export const LEAST_LENGTHS: Partial<Record<string, number>> = {
  'line-logic': 6,
  joining: 7,
  splitting: 7,
  'either-way': 6,
  counting: 6,
  'block-cases': 6,
  search: 6,
};

/** The levels that one technique defines. */
const DEFINING: Partial<Record<Difficulty, string>> = { medium: LINE_LOGIC, extreme: 'search' };

/**
 * Someone who practises a technique and names no level gets a puzzle that is no harder than it must be. With neither,
 * line logic solves the puzzle: it is easy or medium.
 */
export const levelOf = ({ level, technique }: Request): Difficulty | undefined =>
  level ?? (technique === undefined ? undefined : leastLevel(technique));

/** Why no puzzle can meet the request, as a sentence, where that is certain. */
export function whyImpossible(request: Request): string | undefined {
  const { level, technique } = request;
  const unknown = technique === undefined ? undefined : unknownTechnique(technique);
  if (unknown) return unknown;
  const least = technique === undefined ? 'easy' : leastLevel(technique);
  if (level !== undefined && DIFFICULTIES.indexOf(level) < DIFFICULTIES.indexOf(least)) {
    return `No ${level} nonogram needs the technique "${technique ?? ''}". Choose at least the level ${least}.`;
  }
  if (technique === MISSING_COLOUR) {
    return `The technique "${technique}" needs several colours, and a generated nonogram is black and white.`;
  }
  return sizeFault(request) ?? whyTooSmall(request);
}

function whyTooSmall({ width, height, level, technique }: Request): string | undefined {
  const demands = [
    { needed: technique, phrase: `needs the technique "${technique ?? ''}"` },
    { needed: level && DEFINING[level], phrase: `is ${level ?? ''}` },
  ];
  const unmet = demands.find(({ needed = '' }) => Math.max(width, height) < (LEAST_LENGTHS[needed] ?? 0));
  return (
    unmet && `No ${width}×${height} nonogram ${unmet.phrase}: something easier always works. Choose a larger size.`
  );
}
