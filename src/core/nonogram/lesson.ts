import type { HintLesson } from '../puzzle/report';
import { cellsMarked, unitsMarked } from '../puzzle/shapes';
import type { Step } from '../puzzle/step';
import { unitsThrough, type Nonogram } from './board';
import { TECHNIQUES } from './techniques';
import { outlineUnit, unitsText } from './wording';

/** What a hint says before it gives its step away. It names lines, and never a cell. */
export function lessonFor(puzzle: Nonogram, step: Step): HintLesson | undefined {
  const technique = TECHNIQUES.find(({ id }) => id === step.technique);
  if (!technique) return undefined;
  const lookAt = 'lookAt' in technique ? technique.lookAt : 'line';
  const units = lookAt === 'cell' ? [startOf(puzzle, step)] : unitsMarked(step.shapes);
  return {
    where: WHERE[lookAt](unitsText(puzzle, units)),
    shapes: units.map((unit) => outlineUnit(puzzle, unit)),
    summary: technique.summary,
    topic: `nonogram/${technique.id}`,
  };
}

const WHERE = {
  line: (name: string) => `Look at ${name}.`,
  cell: (name: string) => `No line helps on its own. Suppose a cell in ${name}, and see what follows.`,
  block: (name: string) => `No line helps on its own. Try each place for a block of ${name}.`,
  count: (names: string) => `No line helps on its own. Count the cells that are still missing in ${names}.`,
};

/** The line through the supposed cell that the proof uses first. */
function startOf(puzzle: Nonogram, { shapes, frames = [] }: Step): number {
  const through = unitsThrough(puzzle, cellsMarked(shapes, 'pattern')[0]);
  const used = frames.flatMap((frame) => frame.frames ?? []).flatMap((frame) => unitsMarked(frame.shapes));
  return used.find((unit) => through.includes(unit)) ?? through[0];
}
