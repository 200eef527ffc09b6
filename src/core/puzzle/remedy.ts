import type { ShouldStop } from '../time-limit';
import type { Grid } from './grid';
import type { Position } from './hints';
import { OUT_OF_TIME, type Report } from './report';
import type { Analysis, Verdict } from './verdict';

/** A change to the puzzle itself that a setter can ask for. This much is known without a solver. */
export interface Remedy<Puzzle extends Grid = Grid> {
  readonly id: string;
  /** In sentence case, as a quick fix. */
  readonly title: string;
  readonly tooltip: string;
  /** The code of the problem for which the text editor offers it. */
  readonly mends?: string;
  appliesTo(puzzle: Puzzle, status: Verdict['status']): boolean;
}

/** Works a remedy out. The report holds a proposal, or says why there is none. */
export type Propose<Puzzle> = (puzzle: Puzzle, analysis: Analysis, shouldStop: ShouldStop) => Report;

export const makeUniqueRemedy = (tooltip: string): Remedy => ({
  id: 'makeUnique',
  title: 'Make unique',
  tooltip,
  mends: 'multiple-solutions',
  appliesTo: (_, status) => status === 'multiple',
});

/** A proposal, or why there is none. */
export function remedy({ kind, puzzle, analysis }: Position, id: string, shouldStop: ShouldStop): Report {
  const { status } = analysis.verdict;
  if (kind.remedies.some((one) => one.id === id && one.appliesTo(puzzle, status))) {
    return kind.propose(id, puzzle, analysis, shouldStop);
  }
  if (status === 'unknown') return OUT_OF_TIME;
  const standing = { unique: 'exactly one solution', multiple: 'more than one solution', none: 'no solution' }[status];
  const tone = status === 'unique' ? 'success' : 'warning';
  return { tone, heading: 'Nothing was changed', text: `The ${kind.words.premises} have ${standing}.` };
}
