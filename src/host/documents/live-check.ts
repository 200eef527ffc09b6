import { claimsAgainst } from '../../core/puzzle/analysis';
import type { Grid } from '../../core/puzzle/grid';
import type { Playable, Rating } from '../../core/puzzle/kind';
import type { Analysis, Verdict } from '../../core/puzzle/verdict';
import type { Subject } from '../../worker/jobs';
import { logFault } from '../platform/faults';
import { timeLimit, usesUniqueness } from '../platform/settings';
import type { Solvers } from '../solvers/solvers';

/** In milliseconds: the pause after an edit, the first try, and the second try for a puzzle that needs one. */
const DEBOUNCE = 30;
const SHORT_BUDGET = 250;
const LONG_BUDGET = 10_000;

/** What is known of a puzzle's givens or clues, and the means to stop finding out more. */
interface Premises {
  readonly identity: string;
  readonly search: AbortController;
  verdict?: Verdict;
  rating?: { readonly search: AbortController; result?: Rating };
}

/** Keeps up with a document's verdict and rating. They depend on the premises alone, so moves in play start no new search. */
export class LiveCheck {
  private premises?: Premises;
  private timer?: ReturnType<typeof setTimeout>;
  private latest?: { readonly puzzle: Grid; readonly analysis: Analysis };

  constructor(
    private readonly kind: Playable,
    private readonly solvers: Solvers,
    private readonly onDidLearn: () => void,
  ) {}

  /** Takes the document's new board, or nothing when its text does not parse. */
  update(puzzle: Grid | undefined): void {
    const identity = puzzle && this.kind.identity(puzzle);
    if (identity === this.premises?.identity) return;
    this.dispose();
    if (!puzzle || identity === undefined) return;
    const { search } = (this.premises = { identity, search: new AbortController() });
    this.timer = setTimeout(() => void this.search(puzzle, search.signal).catch(logFault), DEBOUNCE);
  }

  get verdict(): Verdict | undefined {
    return this.premises?.verdict;
  }

  /** The board with what is known of it, for a job. */
  subject(puzzle: Grid): Subject {
    const verdict = this.verdict?.status === 'unknown' ? undefined : this.verdict;
    return { kind: this.kind.id, puzzle, verdict, shunsUniqueness: !usesUniqueness() };
  }

  /** The rating if it is known. It can take seconds, so it is worked out, and announced, only once it is asked for. */
  rating(puzzle: Grid): Rating | undefined {
    const { premises } = this;
    if (premises?.verdict?.status !== 'unique') return undefined;
    if (!premises.rating) this.rate(puzzle, (premises.rating = { search: new AbortController() })).catch(logFault);
    return premises.rating.result;
  }

  /** What is known of the current board now. With `withMistakes`, the rest is worked out and announced. */
  analysis(puzzle: Grid, withMistakes: boolean): Analysis | undefined {
    const { verdict } = this;
    if (!verdict) return undefined;
    if (verdict.status === 'unique') {
      return { verdict, target: verdict.solution, wrong: claimsAgainst(this.kind, puzzle, verdict.solution) };
    }
    if (!withMistakes || verdict.status !== 'multiple') return { verdict, wrong: [] };
    if (this.latest?.puzzle !== puzzle) {
      this.latest = { puzzle, analysis: { verdict, wrong: [] } };
      this.findMistakes(puzzle).catch(logFault);
    }
    return this.latest.analysis;
  }

  /** Takes a verdict that some job found for this board. */
  learn(puzzle: Grid, verdict: Verdict): void {
    const { premises } = this;
    const isSettled = premises?.verdict !== undefined && premises.verdict.status !== 'unknown';
    if (isSettled || premises?.identity !== this.kind.identity(puzzle)) return;
    premises.verdict = verdict;
    premises.search.abort();
    this.onDidLearn();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.premises?.search.abort();
    this.premises?.rating?.search.abort();
    this.premises = this.latest = undefined;
  }

  private async search(puzzle: Grid, signal: AbortSignal): Promise<void> {
    const subject = this.subject(puzzle);
    let verdict = await this.solvers.live((jobs) => jobs.solve(subject, SHORT_BUDGET), signal);
    if (verdict?.status === 'unknown')
      verdict = await this.solvers.run((jobs) => jobs.solve(subject, LONG_BUDGET), signal);
    if (verdict) this.learn(puzzle, verdict);
  }

  private async rate(puzzle: Grid, rating: NonNullable<Premises['rating']>): Promise<void> {
    const [subject, { signal }] = [this.subject(puzzle), rating.search];
    rating.result = await this.solvers.live((jobs) => jobs.rate(subject, SHORT_BUDGET), signal);
    rating.result ??= await this.solvers.run((jobs) => jobs.rate(subject, timeLimit()), signal);
    if (!signal.aborted) this.onDidLearn();
  }

  /** Where there are several solutions, telling a wrong mark from a free choice takes a search of its own. */
  private async findMistakes(puzzle: Grid): Promise<void> {
    const isCurrent = () => this.latest?.puzzle === puzzle;
    const analysis = await this.solvers.live(async (jobs) =>
      isCurrent() ? jobs.analyse(this.subject(puzzle), SHORT_BUDGET) : undefined,
    );
    if (!analysis || !isCurrent()) return;
    this.latest = { puzzle, analysis };
    this.onDidLearn();
  }
}
