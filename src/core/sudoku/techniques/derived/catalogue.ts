// The techniques that first derive a clue of their own, from several units.
import type { Sudoku } from '../../board';
import { readingViews, type ClueView } from '../clues/reading';
import type { Technique } from '../technique';
import { hiddenRegionViews, leftoverViews } from './leftovers';
import { knownSums } from './remainders';
import { sumViews, type SumKind } from './rule-of-45';

function ofSums(id: string, name: string, kind: SumKind, summary: string) {
  const needs: Technique['needs'] = {
    what: 'a puzzle with cages, arrows or other sums',
    isMetBy: (sudoku) => knownSums(sudoku).length > 0,
  };
  return { id, name, summary, needs, lookAt: 'sum', ...readingViews(sumViews(kind)) } as const;
}

export const RULE_OF_45 = ofSums(
  'rule-of-45',
  '45 rule',
  'single',
  'Every row, column and box of a 9×9 adds up to 45. If its cages leave one cell over, or one cell sticks out, you can work out that cell.',
);

export const SEVERAL_UNITS = ofSums(
  'rule-of-45-several',
  '45 rule for several units',
  'several',
  'On a 9×9, two rows, columns or boxes add up to 90, and three to 135. If their cages leave one cell over, or one sticks out, you can work out that cell.',
);

export const HIDDEN_CAGE = ofSums(
  'hidden-cage',
  'Hidden cage',
  'hidden-cage',
  'Every row, column and box of a 9×9 adds up to 45. If that gives the total of a few cells that must all differ, those cells work like a cage.',
);

export const INNIES_AND_OUTIES = ofSums(
  'innies-and-outies',
  'Innies and outies',
  'any',
  'The 45 rule can give the total of several cells, or the difference between an innie and an outie. That limits what each can hold.',
);

export const SPLIT_CAGE = ofSums(
  'split-cage',
  'Split cage',
  'split',
  'The 45 rule can give the total of one part of a cage. You can then use each part as a cage of its own.',
);

function ofLeftovers(
  id: string,
  name: string,
  lookAt: 'leftovers' | 'windows',
  views: (sudoku: Sudoku) => readonly ClueView[],
  what: string,
  summary: string,
) {
  const needs: Technique['needs'] = { what, isMetBy: (sudoku) => views(sudoku).length > 0 };
  return { id, name, summary, needs, lookAt, ...readingViews(({ sudoku }) => views(sudoku)) } as const;
}

export const LEFTOVERS = ofLeftovers(
  'law-of-leftovers',
  'Law of leftovers',
  'leftovers',
  leftoverViews,
  'a jigsaw whose regions nearly fill some rows or columns',
  'When some regions almost fill the same number of rows or columns, the cells that stick out hold the same digits as the cells that are left over.',
);

export const HIDDEN_REGION = ofLeftovers(
  'hidden-region',
  'Hidden region',
  'windows',
  hiddenRegionViews,
  'a puzzle with extra regions that leave another over, such as a windoku',
  'The windows of a windoku leave other groups of cells that must also hold each digit once.',
);
