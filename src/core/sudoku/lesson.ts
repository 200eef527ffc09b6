import type { Lesson } from '../puzzle/report';
import type { Step } from '../puzzle/step';
import { listed } from '../text/wording';
import { setOf, sizeOf } from '../value-set';
import type { Sudoku } from './board';
import { digitList } from './digits';
import { geometryOf } from './geometry';
import { anchorOf, TECHNIQUES } from './techniques';

/** More units than this are no place to look. */
const MOST_UNITS = 4;

export function lessonFor(sudoku: Sudoku, step: Step): Lesson | undefined {
  const technique = TECHNIQUES.find(({ id }) => id === step.technique);
  if (!technique) return undefined;
  const { units, unitsOf } = geometryOf(sudoku);
  const { drawing, place, eliminate } = step;
  const boxOf = (cell: number) => unitsOf[cell][2].index;

  // An argument is found from where it starts. A naked single's own units would cross at the very cell.
  const start = drawing.trail?.at(0)?.cell ?? drawing.links?.at(0)?.from.cells[0];
  const isPattern = drawing.units?.length && drawing.units.length <= MOST_UNITS && !drawing.faults?.length;
  const focus =
    step.technique === 'naked-single'
      ? [boxOf(place[0].cell)]
      : isPattern
        ? (drawing.units ?? [])
        : [boxOf(start ?? drawing.cells?.at(0) ?? [...place, ...eliminate][0].cell)];

  const pattern = [...(drawing.candidates ?? []), ...(drawing.accents ?? [])];
  const digits = setOf(pattern.map(({ value }) => value));
  const subject = sizeOf(digits) === 1 ? `the candidates for ${digitList(digits)} in ` : '';
  return {
    where: `Look at ${subject}${listed(focus.map((unit) => units[unit].name))}.`,
    focus,
    summary: technique.summary,
    page: { file: 'techniques.md', anchor: anchorOf(technique) },
  };
}
