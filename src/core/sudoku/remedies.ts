import { makeUniqueRemedy, type Remedy } from '../puzzle/remedy';
import type { Sudoku } from './board';

export const REMEDIES: readonly Remedy<Sudoku>[] = [
  makeUniqueRemedy('Find a small set of further givens that leaves one solution'),
  {
    id: 'removeSpareGivens',
    title: 'Remove spare givens',
    tooltip: 'Find givens that can go without a second solution appearing',
    appliesTo: (_, status) => status === 'unique',
  },
];
