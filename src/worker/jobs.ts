import { kindWithId } from '../core/kinds';
import { first } from '../core/lists';
import { needsSolution, perform, type Action } from '../core/puzzle/actions';
import { analyse, withDetails } from '../core/puzzle/analysis';
import { hardestNameOf, type Generation, type Rating, type Request } from '../core/puzzle/generator';
import type { Grid } from '../core/puzzle/grid';
import { openSteps, type Position } from '../core/puzzle/hints';
import type { Options } from '../core/puzzle/options';
import { techniquesNeeded, type Needs } from '../core/puzzle/recap';
import type { Outcome } from '../core/puzzle/report';
import type { Step } from '../core/puzzle/step';
import type { Analysis, TrueCandidates, Verdict } from '../core/puzzle/verdict';
import { seededRandom } from '../core/random';
import { exportJobs } from './export';
import { fifteenJobs } from './fifteen';
import { learnJobs } from './learn';
import { nonogramJobs } from './nonogram';
import { within } from './progress';
import { sudokuJobs } from './sudoku';

/** A board for a worker to look at, and its verdict where an earlier job found it. */
export interface Subject {
  readonly kind: string;
  readonly puzzle: Grid;
  readonly verdict?: Verdict;
  readonly options?: Options;
}

/** How long a hint waits for the search that would spot a hidden mistake, in milliseconds. */
const QUICK_CHECK_MS = 300;

function positionOf(subject: Subject, ms: number): Position {
  const [kind, { puzzle, verdict, options }] = [kindWithId(subject.kind), subject];
  return { kind, puzzle, options, analysis: analyse(kind, puzzle, within(ms), verdict) };
}

/** Core's slow calls. Each takes its time limit in milliseconds. */
export const jobs = {
  solve: (subject: Subject, ms: number): Verdict => kindWithId(subject.kind).solve(subject.puzzle, within(ms)),

  withDetails: (subject: Subject, verdict: Verdict, ms: number): Verdict =>
    withDetails(kindWithId(subject.kind), subject.puzzle, verdict, within(ms)),

  trueCandidates: (subject: Subject, ms: number): TrueCandidates | undefined =>
    kindWithId(subject.kind).trueCandidates?.(subject.puzzle, within(ms)),

  analyse: (subject: Subject, ms: number): Analysis => positionOf(subject, ms).analysis,

  nextStep: (subject: Subject, ms: number): Step | undefined =>
    first(openSteps(positionOf(subject, QUICK_CHECK_MS), { shouldStop: within(ms) })),

  perform(subject: Subject, action: Action, seed: number, ms: number): { outcome: Outcome; verdict: Verdict } {
    const shouldStop = within(ms);
    const position = positionOf(subject, needsSolution(action) ? ms : QUICK_CHECK_MS);
    return { outcome: perform(position, action, shouldStop, seededRandom(seed)), verdict: position.analysis.verdict };
  },

  rate(subject: Subject, ms: number): Rating | undefined {
    const kind = kindWithId(subject.kind);
    const rating = kind.rate?.(subject.puzzle, within(ms));
    return rating && { ...rating, hardestName: hardestNameOf(rating, kind.techniques) };
  },

  techniquesNeeded: (subject: Subject, ms: number): Needs | undefined =>
    techniquesNeeded(positionOf(subject, QUICK_CHECK_MS), within(ms)),

  generate: (kind: string, request: Request, seed: number, ms: number): Generation<Grid> | undefined =>
    kindWithId(kind).generator?.generate(request, seededRandom(seed), within(ms)),

  ...exportJobs,
  ...fifteenJobs,
  ...learnJobs,
  ...nonogramJobs,
  ...sudokuJobs,
};

export type Jobs = typeof jobs;
