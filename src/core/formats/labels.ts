import { CREDITS, type Grid } from '../puzzle/grid';

/** What a puzzle says of itself in words. */
export const LABELS = ['title', ...CREDITS] as const;
export type Label = (typeof LABELS)[number];

/** Text that cannot break out of a header's line, and that XML allows. */
export const oneLine = (text = ''): string => text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();

/** The puzzle with those of these labels that say something. */
export function labelled<Puzzle extends Grid>(puzzle: Puzzle, labels: Partial<Record<Label, string>>): Puzzle {
  const stated = LABELS.map((label) => [label, oneLine(labels[label])] as const).filter(([, text]) => text !== '');
  return { ...puzzle, ...Object.fromEntries(stated) };
}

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
