// When a position calls for a technique. The bank is chosen by this, and a test holds the bank to it.
import { first } from '../../src/core/lists';
import type { CandidateGrid } from '../../src/core/sudoku/candidate-grid';
import { needsCandidates } from '../../src/core/sudoku/drills/uses';
import { PATTERNS, TECHNIQUES } from '../../src/core/sudoku/techniques/catalogue';
import { appliesTo, type Technique } from '../../src/core/sudoku/techniques/technique';
import { ALL_TECHNIQUES, EVERYDAY, SINGLES, VARIANT_FORCING_TIERS } from '../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../src/core/time-limit';

const FORCING = VARIANT_FORCING_TIERS.flat();
const BASICS = [...SINGLES, ...EVERYDAY[0], ...EVERYDAY[1]];

/** The techniques that hints try on a grid, in order. */
export const orderOn = ({ geometry, sudoku }: CandidateGrid): Technique[] =>
  (geometry.isClassic ? TECHNIQUES : ALL_TECHNIQUES).filter((technique) => appliesTo(technique, sudoku));

export const applies = (grid: CandidateGrid, { find, findAny = find }: Technique): boolean =>
  first(findAny(grid, neverStop)) !== undefined;

/**
 * Those of the easier techniques that the drill's board shows enough for. The kinds of forcing chain are ways to tell
 * much the same arguments, so none counts as easier than another.
 */
export function easierThan(grid: CandidateGrid, technique: Technique): Technique[] {
  const order = orderOn(grid);
  return order
    .slice(0, order.indexOf(technique))
    .filter((easier) => !FORCING.includes(easier) && (needsCandidates(technique) || !needsCandidates(easier)));
}

/**
 * The easier techniques that must have nothing to give. Any other may apply elsewhere on the grid, where a technique is
 * too rare to be found alone, but must not give the position's target.
 */
export const exhaustedBefore = (grid: CandidateGrid, technique: Technique): Technique[] =>
  easierThan(grid, technique).filter(
    (easier) => BASICS.includes(easier) || (FORCING.includes(technique) && PATTERNS.includes(easier)),
  );
