import type { Grid } from '../../puzzle/grid';
import { LABELS, oneLine, type Label } from '../labels';

const NAMES: Record<Label, string> = {
  title: 'the title',
  catalogue: 'the source',
  by: 'the author',
  copyright: 'the copyright',
  license: 'the licence',
};

/** What is lost in a format that holds only these labels, each as `oneLine`. */
export function labelLosses(puzzle: Grid, held: readonly Label[]): string[] {
  return LABELS.flatMap((label) => {
    const text = puzzle[label];
    if (!text) return [];
    if (!held.includes(label) || oneLine(text) === '') return NAMES[label];
    return oneLine(text) === text ? [] : `the exact spacing of ${NAMES[label]}`;
  });
}
