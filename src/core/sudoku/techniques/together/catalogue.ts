// The techniques that take a clue together with the units, or with other clues.
import { VARIANT, WITH_CLUES } from '../needs';
import { lockedDigit } from '../subsets';
import type { Finder, Technique } from '../technique';
import { clashingCandidates } from './candidates';
import { clueChain } from './chains';
import { clashingOptions, clashingOrders } from './clashes';
import { equalCells } from './equal-cells';
import { clueClaiming, cluePointing, clueSubset } from './held-digits';

export const CLUE_SUBSET: Technique = {
  id: 'clue-subset',
  name: 'Known digits of a clue',
  summary:
    'When you know which digits a cage or a line holds, a cell that must differ from all its cells cannot hold those digits.',
  lookAt: 'clueAndUnits',
  needs: WITH_CLUES,
  find: clueSubset,
};

const withUnits = (id: string, name: string, find: Finder, summary: string): Technique => ({
  id,
  name,
  summary,
  find,
  lookAt: 'clueAndUnits',
  needs: WITH_CLUES,
});

export const CLUE_POINTING = withUnits(
  'clue-pointing',
  'Digit that a clue must hold',
  cluePointing,
  'When every way to fill a cage or another clue uses the same digit, no cell outside can take that digit away from it.',
);

export const CLUE_CLAIMING = withUnits(
  'clue-claiming',
  'Digit locked into a clue',
  clueClaiming,
  'When all the places for a digit in a row, column or box are inside one cage or other clue, that clue must use the digit.',
);

export const CLASHING_CANDIDATE: Technique = {
  ...withUnits(
    'clashing-candidate',
    'Clashing candidate',
    clashingCandidates,
    'A candidate is false if it would at once leave no way to fill a clue near it, or a unit.',
  ),
  lookAt: 'nearClues',
};

export const CLASHING_OPTIONS = withUnits(
  'clashing-combination',
  'Clashing combination',
  clashingOptions,
  'A way to fill a clue is false if it would leave nothing for a cell, a unit or another clue.',
);

export const CLASHING_ORDER = withUnits(
  'clashing-order',
  'Clashing order',
  clashingOrders,
  'A set of digits may fit a cage in one order but not in another. An order is false if it would leave nothing for the cells and clues around it.',
);

export const EQUAL_CELLS: Technique = {
  id: 'equal-cells',
  name: 'Equal cells',
  summary:
    'You can follow the digit of a cell without knowing it. Where another unit has only one place for that digit, the two cells are equal.',
  lookAt: 'equalCells',
  needs: VARIANT,
  find: equalCells,
};

export const CLUE_CHAIN: Technique = {
  id: 'clue-chain',
  name: 'Chain through clues',
  summary:
    'A chain can pass through a clue between two cells: a digit in one rules out the digits that do not go with it in the other.',
  lookAt: 'links',
  needs: WITH_CLUES,
  find: clueChain,
};

export const LOCKED_DIGIT: Technique = {
  id: 'locked-digit',
  name: 'Locked digit',
  summary:
    'A cell cannot hold a digit if that would leave no place for the digit in some row, column, box or diagonal.',
  needs: VARIANT,
  find: lockedDigit,
};
