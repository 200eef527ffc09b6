import { chunks } from '../../core/lists';
import type { Solution, Verdict } from '../../core/puzzle/verdict';
import { answerEach, timeLimit, type BatchOptions } from '../batch';
import { msSince } from '../output';

const SUMMARIES: Record<Verdict['status'], string> = {
  unique: 'One solution:',
  multiple: 'More than one solution. Here are two:',
  none: 'No solution.',
  unknown: 'Time ran out before the search ended.',
};

const UNPROVED = 'Time ran out after one solution was found. There may be others:';

export function solve(names: string[], options: BatchOptions): void {
  answerEach(names, options, ({ kind, puzzle }) => {
    const start = performance.now();
    const verdict = kind.solve(puzzle, timeLimit(options.timeout));
    const ms = msSince(start);

    const rowsOf = (solution: Solution) =>
      chunks(solution, puzzle.width).map((row) => row.map((value) => kind.symbol(puzzle, value, 'solution')).join(''));
    const { status } = verdict;
    const solution = verdict.solution && rowsOf(verdict.solution);
    const other = status === 'multiple' ? rowsOf(verdict.other) : undefined;
    const cause = status === 'none' ? verdict.cause : undefined;
    const summary = status === 'unknown' && solution ? UNPROVED : SUMMARIES[status];
    return {
      fields: { kind: kind.id, status, solution, other, cause, ms },
      lines: [cause ? `${summary} ${cause}` : summary, ...(solution ?? []), ...(other ? ['', ...other] : [])],
      status: status === 'none' || status === 'unknown' ? 1 : 0,
    };
  });
}
