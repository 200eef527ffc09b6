import { hardestNameOf } from '../../core/puzzle/generator';
import type { Grid } from '../../core/puzzle/grid';
import type { PuzzleKind } from '../../core/puzzle/kind';
import { whyUndecidable, type Solution, type Verdict } from '../../core/puzzle/verdict';
import { capitalised } from '../../core/text/wording';
import { answerJob, type Answer } from '../answers';
import { msSince, timeLimit, workTime } from '../clock';

const SUMMARIES: Record<Verdict['status'], string> = {
  unique: 'One solution:',
  multiple: 'More than one solution. Here are two:',
  none: 'No solution.',
  unknown: 'Time ran out before the search ended.',
};

const UNPROVED = 'Time ran out after one solution was found. There may be others:';

function rowsOf(kind: PuzzleKind, puzzle: Grid, solution: Solution): string[] {
  const rows: string[] = [];
  for (let cell = 0; cell < solution.length;) {
    let row = '';
    for (const end = cell + puzzle.width; cell < end; cell++) row += kind.symbol(puzzle, solution[cell], 'solution');
    rows.push(row);
  }
  return rows;
}

export const solveJob = answerJob('solve', (kind, puzzle, options) => {
  const start = workTime();
  const verdict = kind.solve(puzzle, timeLimit(options.timeout));
  const ms = msSince(start);

  const { status } = verdict;
  const solution = verdict.solution && rowsOf(kind, puzzle, verdict.solution);
  const other = status === 'multiple' ? rowsOf(kind, puzzle, verdict.other) : undefined;
  const cause = status === 'none' ? verdict.cause : whyUndecidable(verdict);
  const undecided = solution ? UNPROVED : cause ? 'Not decided.' : SUMMARIES.unknown;
  const summary = status === 'unknown' ? undecided : SUMMARIES[status];
  return {
    fields: { kind: kind.id, status, solution, other, cause, ms },
    lines: [cause ? `${summary} ${cause}` : summary, ...(solution ?? []), ...(other ? ['', ...other] : [])],
    status: status === 'none' || status === 'unknown' ? 1 : 0,
  };
});

const CAUSES: Record<Verdict['status'], string> = {
  unique: 'The known techniques do not finish this puzzle, so it has no rating.',
  multiple: 'A puzzle with more than one solution has no rating.',
  none: 'A puzzle without a solution has no rating.',
  unknown: 'Time ran out before the puzzle was rated.',
};

export const rateJob = answerJob('rate', (kind, puzzle, options) => {
  const unrated = (status: Verdict['status'], cause = CAUSES[status]): Answer => ({
    fields: { kind: kind.id, status, cause },
    lines: [cause],
    status: status === 'none' || status === 'unknown' ? 1 : 0,
  });

  const shouldStop = timeLimit(options.timeout);
  const verdict = kind.solve(puzzle, shouldStop);
  const { status } = verdict;
  if (status !== 'unique') return unrated(status, whyUndecidable(verdict));
  if (!kind.rate) return unrated(status, `Gridwise does not rate a ${kind.name}.`);
  const rated = kind.rate(puzzle, shouldStop);
  if (!rated) return unrated(shouldStop() ? 'unknown' : status);

  const { level, hardest, rating } = rated;
  const figure = rating === undefined ? '' : `, rated ${rating.toFixed(1)}`;
  return {
    fields: { kind: kind.id, status, level, hardest, rating },
    lines: [`${capitalised(level)}${figure}. The hardest step: ${hardestNameOf(rated, kind.techniques)}.`],
    status: 0,
  };
});
