import type { Verdict } from '../../core/puzzle/verdict';
import { capitalised } from '../../core/text/wording';
import { answerEach, timeLimit, type Answer, type BatchOptions } from '../batch';

const CAUSES: Record<Verdict['status'], string> = {
  unique: 'The known techniques do not finish this puzzle, so it has no rating.',
  multiple: 'A puzzle with more than one solution has no rating.',
  none: 'A puzzle without a solution has no rating.',
  unknown: 'Time ran out before the puzzle was rated.',
};

export function rate(names: string[], options: BatchOptions): void {
  answerEach(names, options, ({ kind, puzzle }) => {
    const unrated = (status: Verdict['status'], cause = CAUSES[status]): Answer => ({
      fields: { kind: kind.id, status, cause },
      lines: [cause],
      status: status === 'none' || status === 'unknown' ? 1 : 0,
    });

    const shouldStop = timeLimit(options.timeout);
    const { status } = kind.solve(puzzle, shouldStop);
    if (status !== 'unique') return unrated(status);
    if (!kind.rate) return unrated(status, `Gridwise does not rate a ${kind.id}.`);
    const rated = kind.rate(puzzle, shouldStop);
    if (!rated) return unrated(shouldStop() ? 'unknown' : status);

    const { level, hardest, rating } = rated;
    const figure = rating === undefined ? '' : `, rated ${rating.toFixed(1)}`;
    return {
      fields: { kind: kind.id, status, level, hardest, rating },
      lines: [`${capitalised(level)}${figure}. The hardest step: ${hardest}.`],
      status: 0,
    };
  });
}
