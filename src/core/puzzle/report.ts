import type { TopicId } from '../learn/course';
import type { ValueSet } from '../value-set';
import { shapesOf, type Legend, type Shape } from './shapes';
import { moveOf, titleOf, type Change, type CommonMove, type ProofFrame, type Step } from './step';

/** What a hint says before it gives its step away. */
export interface HintLesson {
  /** Where to look, as a sentence, and the outlines of what it names. */
  readonly where: string;
  readonly shapes: readonly Shape[];
  /** By cell: the candidates to look through. */
  readonly candidates?: readonly ValueSet[];
  /** The technique's idea in general. */
  readonly summary: string;
  /** The technique's place in the course. */
  readonly topic: TopicId;
}

/** Stage 0 of a hint says where to look, and stage 1 names the technique. This one gives the whole reason. */
export const LAST_STAGE = 2;

/** Steps to look through: the alternatives on this board, or a path on which each follows the last. */
export interface StepList {
  readonly type: 'allSteps' | 'path';
  readonly summary: string;
  /** The moves that lead to the board on which the steps begin. */
  readonly opening?: readonly unknown[];
  readonly steps: readonly (Step & { readonly lesson?: HintLesson })[];
}

/** A fix that is worked out and verified, and not applied yet. */
interface FoundFix {
  /** What it would do: "add 5 at r1c2". */
  readonly effect: string;
  /** What it did, as a sentence. */
  readonly done: string;
  readonly moves: readonly unknown[];
  /** The clues that it removes or changes, each as its line in a file. */
  readonly clues?: readonly string[];
  /** For its button, in place of "Apply". */
  readonly label?: string;
}

/** What the player is told after asking for something. The board shows it in its side column, and draws it. */
export interface Report extends Partial<ProofFrame> {
  readonly tone: 'info' | 'success' | 'warning' | 'error';
  readonly heading: string;
  readonly text: string;
  readonly legend?: Legend;
  /** A step that is on offer and not applied yet. */
  readonly offer?: Step;
  /** Its shapes mark the cells that would change, and propose their new values. */
  readonly fix?: FoundFix;
  readonly lesson?: HintLesson;
  readonly list?: StepList;
  /** The cause is that the puzzle has several solutions, or none. */
  readonly blamesPuzzle?: boolean;
}

export const OUT_OF_TIME: Report = {
  tone: 'warning',
  heading: 'Out of time',
  text: 'The search reached its time limit, so nothing was changed. The setting "Gridwise: Time Limit" can give it longer.',
};

/** The report that puts a step on offer. */
export function offerOf(step: Step, lesson?: HintLesson): Report {
  const { name, text, shapes, frames, legend } = step;
  return { tone: step.clear ? 'error' : 'info', heading: name, text, shapes, frames, legend, offer: step, lesson };
}

/** The moves count as one undo step. */
export interface Outcome<Move = unknown> {
  readonly moves: readonly (Move | CommonMove)[];
  readonly report: Report;
  /** How many steps the moves make, where that is not one each. */
  readonly stepCount?: number;
  /** The step that the player asked to have applied. */
  readonly step?: Change & Pick<Step, 'technique' | 'name'>;
}

/** An outcome that changes nothing. */
export const say = (report: Report): Outcome => ({ moves: [], report });

/** Applies a step, after any that lead up to it, and says what it did. */
export function applied(step: Step, before: readonly Step[] = []): Outcome {
  const skipped = step.basis?.map(({ effect }) => effect).join('; ');
  const text = skipped
    ? `${step.text} It uses what your marks showed, which is now written too: ${skipped}.`
    : step.text;
  return { moves: [...before, step].map(moveOf), step, report: { tone: 'info', heading: titleOf(step), text } };
}

/** Applies what a report offers: its fix, its step, or the one at `index` of its list, with all before it on a path. */
export function applyOffer(report: Report, index = 0): Outcome | undefined {
  const { offer, list } = report;
  const step = offer ?? list?.steps.at(index);
  if (!step) return applyFix(report);
  const outcome = applied(step, list?.type === 'path' ? list.steps.slice(0, index) : []);
  return { ...outcome, moves: [...(list?.opening ?? []), ...outcome.moves] };
}

/** Applies a report's fix, if it has one, and says what that did. */
export function applyFix({ fix, heading, shapes }: Report): Outcome | undefined {
  const report: Report = { tone: 'success', heading, text: fix?.done ?? '', shapes: shapesOf(shapes, 'cell') };
  return fix && { moves: fix.moves, report };
}
