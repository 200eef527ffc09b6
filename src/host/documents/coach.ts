import * as vscode from 'vscode';
import type { Action } from '../../core/puzzle/actions';
import { helpIn, hintedIn, withHints, type Attempt, type Hinted } from '../../core/puzzle/attempt';
import { applied, applyOffer, LAST_STAGE, type Outcome, type Report } from '../../core/puzzle/report';
import type { CommonMove, Step } from '../../core/puzzle/step';
import type { Answer } from '../../protocol/editor';
import { newSeed } from '../platform/commands';
import { logFault, showFault } from '../platform/faults';
import { hintsInStages, settingsOf, timeLimit } from '../platform/settings';
import { LatestTask, waitAtMost } from '../platform/tasks';
import type { Services } from '../services';
import type { Job } from '../solvers/solvers';
import { conversionOffer, convert } from './conversion';
import type { PuzzleDocument } from './puzzle-document';

/** When a request shows that it is working, and for how long it holds later moves back. */
const BUSY_AFTER_MS = 500;
const BLOCKS_MOVES_MS = 3000;
/** For a step that the text editor looks up unasked. */
const NEXT_STEP_MS = 1000;

/** Answers what the player asks of one document (a hint, a check, a solution) and keeps the last answer. */
export class Coach {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** The hints that were counted for the text at `version`. To see a step twice, and then to apply it, is one hint. */
  private counted?: { readonly version: number; readonly hints: number };
  /** What the player was last told about the text at `version`. */
  private last?: Answer & { readonly version: number };
  private answers = 0;
  /** A request is taking long enough to be worth a Cancel button. */
  isBusy = false;
  private conversion?: Report;
  private readonly request = new LatestTask();
  private requestVersion?: number;
  private lookup?: { readonly version: number; readonly options: string; readonly step: Promise<Step | undefined> };

  constructor(
    private readonly source: PuzzleDocument,
    private readonly services: Services,
    private readonly onDidHelp: (change: (attempt: Attempt) => Attempt) => void,
  ) {
    source.onDidChange(() => {
      if (this.requestVersion !== this.version) this.cancel();
    });
    source.onDidRefuse(() => this.tell(READ_ONLY));
  }

  /** An answer lasts until the text changes. */
  get answer(): Answer | undefined {
    return this.last?.version === this.version ? this.last : undefined;
  }

  /** Takes its turn among the moves. Gives nothing when it is cancelled, or is so slow that an edit overtakes it. */
  async ask(action: Action): Promise<Report | undefined> {
    let report: Promise<Report | undefined> | undefined;
    await this.source.queue.add(() => {
      report = this.perform(action);
      return waitAtMost(BLOCKS_MOVES_MS, report);
    });
    return report;
  }

  /** Applies what is on offer. `index` chooses from a list. */
  applyOffer(index = 0): Promise<Report | undefined> {
    return this.source.queue.add(async () => {
      const report = this.answer?.report;
      const outcome = report && applyOffer(report, index);
      if (!outcome || report !== this.conversion) return outcome && this.applyOutcome(outcome, this.version);
      this.dismiss();
      await convert(this.source, outcome.moves, this.services.library);
      return undefined;
    });
  }

  /** Applies a quick fix that was offered for the text at `version`, and gives its reason. */
  applyStep(step: Step, version: number): Promise<Report | undefined> {
    return this.source.queue.add(() => this.applyOutcome(applied(step), version));
  }

  /** For moves that the file's layout cannot take. */
  offerConversion(moves: readonly unknown[]): Report {
    this.conversion = conversionOffer(this.source, moves);
    return this.tell(this.conversion);
  }

  /** The easiest step, for the text editor's quick fix and hover. */
  nextStep(): Promise<Step | undefined> {
    const { version, source } = this;
    const { puzzle } = source;
    if (!puzzle) return Promise.resolve(undefined);
    const options = JSON.stringify(source.options);
    if (this.lookup?.version !== version || this.lookup.options !== options) {
      const step = this.services.solvers.quickCheck(async (jobs) =>
        version === this.version ? jobs.nextStep(source.subject(puzzle), NEXT_STEP_MS) : undefined,
      );
      this.lookup = { version, options, step: step.catch(logFault) };
    }
    return this.lookup.step;
  }

  private countHints(hints: number, version: number, step?: Hinted): void {
    const before = this.counted?.version === version ? this.counted.hints : 0;
    if (hints <= before) return;
    this.counted = { version, hints };
    this.onDidHelp((attempt) => withHints(attempt, hints - before, step));
  }

  tell(report: Report, tool?: string): Report {
    this.last = {
      version: this.version,
      report,
      tool,
      stage: hintsInStages(this.source.kind) ? 0 : LAST_STAGE,
      serial: ++this.answers,
    };
    this.changed.fire();
    return report;
  }

  dismiss(): void {
    this.last = undefined;
    this.changed.fire();
  }

  cancel(): void {
    this.request.cancel();
  }

  dispose(): void {
    this.cancel();
    this.changed.dispose();
  }

  private get version(): number {
    return this.source.document.version;
  }

  private async perform(action: Action): Promise<Report | undefined> {
    const { version, source } = this;
    const { puzzle } = source;
    if (source.document.isClosed) return undefined;
    if (!puzzle) return this.unreadable();
    const { answer } = this;
    if (action.type === 'hint' && answer?.report.lesson) {
      this.last = { ...answer, version, stage: answer.stage + 1 };
      this.changed.fire();
      return answer.report;
    }
    const result = await this.search((jobs) => jobs.perform(source.subject(puzzle), action, newSeed(), timeLimit()));
    if (!result) return undefined;
    if (result.verdict.status !== 'unknown') source.check.setVerdict(puzzle, result.verdict);
    return this.applyOutcome(result.outcome, version, action);
  }

  /** Runs a job in place of any that is still running. */
  private search<T>(job: Job<T>): Promise<T | undefined> {
    this.requestVersion = this.version;
    return this.request.run(async (signal) => {
      const timer = setTimeout(() => this.setBusy(true), BUSY_AFTER_MS);
      const result = await this.services.solvers
        .run(job, signal)
        .catch((error: unknown) => showFault('finish the search', error));
      clearTimeout(timer);
      this.setBusy(false);
      return result;
    });
  }

  private setBusy(isBusy: boolean): void {
    if (isBusy === this.isBusy) return;
    this.isBusy = isBusy;
    this.changed.fire();
  }

  private async applyOutcome(outcome: Outcome, version: number, action?: Action): Promise<Report | undefined> {
    const { moves, report } = outcome;
    if (moves.length > 0 && this.source.isReadOnly) return this.tell(READ_ONLY);
    if (moves.length > 0 && this.source.foreignFormat && version === this.version) return this.offerConversion(moves);
    const { hints, mover } = helpIn(outcome, action);
    // Before the moves, since the last of them may show the result.
    if (version === this.version) this.countHints(hints, version, hintedIn(outcome));
    const all = hints > 0 ? [...moves, ...this.afterHint(moves as CommonMove[])] : moves;
    const isCurrent = moves.length > 0 ? await this.source.write(all, version, mover) : version === this.version;
    if (!isCurrent) return this.answer?.report === READ_ONLY ? READ_ONLY : undefined;
    if (mover === 'solve' && moves.length > 0) this.onDidHelp((attempt) => ({ ...attempt, sawSolution: true }));
    return this.tell(report, action?.type === 'tool' ? action.id : undefined);
  }

  private afterHint(moves: readonly CommonMove[]): unknown[] {
    const { kind, puzzle } = this.source;
    return (puzzle && kind.afterHint?.(puzzle, moves, settingsOf(kind))) ?? [];
  }

  private unreadable(): Report {
    if (this.source.contents.type === 'collection') {
      return { tone: 'info', heading: 'The file holds several puzzles', text: 'Open it as a board to choose one.' };
    }
    const [{ span, message }] = this.source.problems;
    const line = this.source.document.positionAt(span.start).line + 1;
    return { tone: 'error', heading: 'The file cannot be played', text: `Line ${line}: ${message}` };
  }
}

export const READ_ONLY: Report = { tone: 'warning', heading: 'Read-only', text: 'This file is read-only.' };
