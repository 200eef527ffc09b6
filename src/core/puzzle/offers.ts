import type { Outcome, Report } from './report';
import { moveOf, titleOf, type Step } from './step';

/** Applies a step, after any that lead up to it, and says what it did. */
export function applied(step: Step, before: readonly Step[] = []): Outcome {
  return { moves: [...before, step].map(moveOf), report: { tone: 'info', heading: titleOf(step), text: step.text } };
}

/** Applies what a report offers: its proposal, its step, or the one at `index` of its list, with all before it on a path. */
export function takenUp(report: Report, index = 0): Outcome | undefined {
  const { offer, list } = report;
  const step = offer ?? list?.steps.at(index);
  if (!step) return accepted(report);
  const outcome = applied(step, list?.type === 'path' ? list.steps.slice(0, index) : []);
  return { ...outcome, moves: [...(list?.opening ?? []), ...outcome.moves] };
}

/** Applies a report's proposal, if it has one, and says what that did. */
export function accepted({ proposal, heading, drawing }: Report): Outcome | undefined {
  const report: Report = { tone: 'success', heading, text: proposal?.done ?? '', drawing: { cells: drawing?.cells } };
  return proposal && { moves: proposal.moves, report };
}
