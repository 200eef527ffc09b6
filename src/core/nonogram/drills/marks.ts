import type { Answer, Drill } from '../../learn/drill';
import type { CellValue } from '../../puzzle/grid';
import { markCandidates } from '../../puzzle/shapes';
import type { ProofFrame, Step } from '../../puzzle/step';
import { only } from '../../value-set';
import { apply, type Nonogram } from '../board';
import { MISSING_COLOUR } from '../techniques';
import { factsText } from '../wording';

/** The focus is the line that the question names, where the technique works in one line. */
export type NonogramDrill = Drill<Nonogram, number>;

export const LETTERS = 'Small letters show what a cell can still be: "a-" means colour a, or empty.';

/** A cross is the background, placed. No other sort of mark can be made on a nonogram. */
export const valuesIn = (answer: Answer): CellValue[] =>
  answer.flatMap((mark) => (mark.type === 'place' ? { cell: mark.cell, value: mark.value } : []));

export const answerOf = (values: readonly CellValue[]): Answer => values.map((each) => ({ type: 'place', ...each }));

export const withValues = (board: Nonogram, place: readonly CellValue[]): Nonogram =>
  apply(board, { type: 'change', place, eliminate: [] });

export const includes = (values: readonly CellValue[], { cell, value }: CellValue): boolean =>
  values.some((each) => each.cell === cell && each.value === value);

/** "r4c2–r4c3 are filled and r4c4 is empty". */
export const statement = (board: Nonogram, values: readonly CellValue[]): string =>
  factsText(
    board,
    values.map(({ cell, value }) => ({ cell, values: only(value) })).sort((a, b) => a.cell - b.cell),
  );

/** Many names, such as Near a cross, would otherwise read as a part of the sentence. */
export const quotedName = ({ name }: { name: string }): string => `"${name}"`;

/** A step's reason, which ends in what it decides. The texts of these two techniques stop short of that. */
export const reasonOf = (board: Nonogram, { technique, text, place }: Omit<Step, 'name'>): string =>
  [MISSING_COLOUR, 'counting'].includes(technique) ? `${text} So ${statement(board, place)}.` : text;

/** A step with its reason, and what it decides drawn in. */
export const givenAway = (board: Nonogram, step: Step): ProofFrame => ({
  text: reasonOf(board, step),
  shapes: [...step.shapes, ...markCandidates(step.place, 'placed')],
  frames: step.frames,
});
