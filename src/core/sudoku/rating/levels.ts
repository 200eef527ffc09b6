import { DIFFICULTIES, type Difficulty } from '../../puzzle/generator';
import { capitalised } from '../../text/wording';

/** The highest rating of each level. */
export const MAX_RATINGS: Readonly<Record<Difficulty, number>> = {
  easy: 1.5,
  medium: 2.8,
  hard: 4.4,
  expert: 6.9,
  extreme: Infinity,
};

/** The hardest techniques that generated puzzles of each level need. A test holds this against a sample. */
export const LEVEL_NOTES: Readonly<Record<Difficulty, string>> = {
  easy: 'hidden singles',
  medium: 'naked singles, pointing and simple pairs',
  hard: 'Skyscrapers, kites, XY-Wings and pairs',
  expert: 'W-Wings, larger wings, short chains and uniqueness',
  extreme: 'long chains, and rarely forcing chains',
};

/** The same for variants, of which some have no clues but their givens. */
export const VARIANT_LEVEL_NOTES: Readonly<Record<Difficulty, string>> = {
  easy: 'one cell or one rule at a time',
  medium: 'pairs, pointing, and several rules together',
  hard: 'triples, wings and other larger patterns',
  expert: 'chains, and weighing one case against another',
  extreme: 'forcing chains',
};

export const RATING_SCALE = [
  "The rating is on Sudoku Explainer's scale, from 1.0 to about 12.",
  ...DIFFICULTIES.map((level) => {
    const range = level === 'extreme' ? `above ${MAX_RATINGS.expert}` : `up to ${MAX_RATINGS[level]}`;
    return `${capitalised(level)}, ${range}: ${LEVEL_NOTES[level]}`;
  }),
].join('\n');
