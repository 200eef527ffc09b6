// The order in which a variant's hints try its own techniques and the classic ones, and the level of each.
import { DIFFICULTIES, type Difficulty } from '../../puzzle/generator';
import { CHAINS, FORCING_TIERS, PATTERNS } from './catalogue';
import { FILLINGS, ONE_CLUE } from './clues/catalogue';
import {
  HIDDEN_CAGE,
  HIDDEN_REGION,
  INNIES_AND_OUTIES,
  LEFTOVERS,
  RULE_OF_45,
  SEVERAL_UNITS,
  SPLIT_CAGE,
} from './derived/catalogue';
import { anyClueContradiction, clueContradiction, clueContradictionAt } from './forcing/with-clues';
import { WITH_CLUES } from './needs';
import type { Technique } from './technique';
import {
  CLASHING_CANDIDATE,
  CLASHING_OPTIONS,
  CLASHING_ORDER,
  CLUE_CHAIN,
  CLUE_CLAIMING,
  CLUE_POINTING,
  CLUE_SUBSET,
  EQUAL_CELLS,
  LOCKED_DIGIT,
} from './together/catalogue';

/** The classic patterns from one to another, both included. */
function patterns(from: string, to: string): Technique[] {
  const [start, end] = [from, to].map((wanted) => PATTERNS.findIndex(({ id }) => id === wanted));
  return PATTERNS.slice(start, end + 1);
}

export const SINGLES = patterns('full-house', 'naked-single');

export const INTERSECTIONS = patterns('pointing', 'claiming');

const EASY = [...ONE_CLUE, RULE_OF_45, CLUE_SUBSET];

const MEDIUM = [
  ...INTERSECTIONS,
  LOCKED_DIGIT,
  ...patterns('naked-pair', 'hidden-pair'),
  CLUE_POINTING,
  SEVERAL_UNITS,
  HIDDEN_CAGE,
  HIDDEN_REGION,
  LEFTOVERS,
  CLUE_CLAIMING,
];

/** What a person tries after singles: each list all over the grid, and the next only when that gives nothing. */
export const EVERYDAY: readonly (readonly Technique[])[] = [
  EASY,
  MEDIUM,
  [...patterns('naked-triple', 'hidden-triple'), FILLINGS, INNIES_AND_OUTIES],
  [CLASHING_CANDIDATE],
];

const BASIC = [...SINGLES, ...EVERYDAY.flat()];

const REACH = {
  quick: ONE_CLUE.map(({ viewsOn }) => viewsOn),
  slow: [HIDDEN_CAGE, HIDDEN_REGION, LEFTOVERS, FILLINGS, INNIES_AND_OUTIES].map(({ viewsOn }) => viewsOn),
};

const BY_CLUES = { ...REACH, techniques: [], compared: 24 };

const CLUE_CONTRADICTION: Technique = {
  id: 'clue-forcing-chain',
  name: 'Forcing chain with clues',
  summary:
    'Suppose that a candidate is true, and follow the singles and the clues. If they lead to a contradiction, the candidate is false.',
  lookAt: 'supposition',
  needs: WITH_CLUES,
  find: clueContradiction(BY_CLUES),
  findAny: anyClueContradiction(BY_CLUES),
  findAt: clueContradictionAt(BY_CLUES),
};

const BY_PATTERNS = {
  ...REACH,
  techniques: [LOCKED_DIGIT, CLUE_POINTING, ...patterns('naked-pair', 'hidden-triple')],
  compared: 4,
};

const PATTERN_CONTRADICTION: Technique = {
  id: 'pattern-forcing-chain',
  name: 'Forcing chain with patterns',
  summary:
    'Suppose that a candidate is true, and go on with singles, clues, locked digits, pairs and triples. If they lead to a contradiction, the candidate is false.',
  lookAt: 'supposition',
  needs: WITH_CLUES,
  find: clueContradiction(BY_PATTERNS),
  findAt: clueContradictionAt(BY_PATTERNS),
};

/** A variant's hints try these in place of the classic lists. */
export const VARIANT_PATTERNS: readonly Technique[] = [...new Set([...BASIC, ...PATTERNS])];
export const VARIANT_CHAINS: readonly Technique[] = [
  SPLIT_CAGE,
  CLASHING_OPTIONS,
  CLASHING_ORDER,
  EQUAL_CELLS,
  ...CHAINS.flatMap((chain) => (chain.id === 'aic' ? [chain, CLUE_CHAIN] : chain)),
];
export const VARIANT_FORCING_TIERS = [
  [CLUE_CONTRADICTION],
  ...FORCING_TIERS.slice(0, -1),
  [PATTERN_CONTRADICTION],
  ...FORCING_TIERS.slice(-1),
];

/** What is left to try before a supposition. */
export const ADVANCED = [...VARIANT_PATTERNS.slice(BASIC.length), ...VARIANT_CHAINS];

/** Every technique of Sudoku, easiest first. */
export const ALL_TECHNIQUES: readonly Technique[] = [
  ...VARIANT_PATTERNS,
  ...VARIANT_CHAINS,
  ...VARIANT_FORCING_TIERS.flat(),
];

/** The techniques that each level adds to the easier ones. */
export const TECHNIQUES_BY_LEVEL: Readonly<Record<Difficulty, readonly Technique[]>> = {
  easy: [...SINGLES, ...EASY],
  medium: MEDIUM,
  hard: VARIANT_PATTERNS.slice(SINGLES.length + EASY.length + MEDIUM.length),
  expert: VARIANT_CHAINS,
  extreme: VARIANT_FORCING_TIERS.flat(),
};

/** The level of a variant whose hardest step is of this technique. */
export const levelNeeding = (technique: Technique): Difficulty =>
  DIFFICULTIES.find((level) => TECHNIQUES_BY_LEVEL[level].includes(technique)) ?? 'extreme';
