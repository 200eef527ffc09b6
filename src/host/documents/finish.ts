import type { Attempt } from '../../core/puzzle/attempt';
import type { Grid } from '../../core/puzzle/grid';
import type { Needs } from '../../core/puzzle/recap';
import type { Day } from '../../core/today/days';
import { earnsWin, type WinNews } from '../../core/today/wins';
import type { Solved } from '../library/new-puzzle';
import { logFault } from '../platform/faults';
import { LatestTask } from '../platform/tasks';
import type { Services } from '../services';
import type { PlayRecord } from './play-record';
import type { PuzzleDocument } from './puzzle-document';

/** For the level and the techniques of a solved puzzle. The player is not waiting for them, but may soon leave. */
const LOOK_BACK_MS = 5000;

/** What follows the last move of a puzzle: its win goes into the history, and its techniques are looked up. */
export class Finish {
  private won?: { readonly puzzle: string; readonly news: WinNews };
  /** It is there from the start of its search. */
  private lookup?: { readonly puzzle: string; needs?: Needs };
  private readonly search = new LatestTask();

  constructor(
    private readonly source: PuzzleDocument,
    private readonly record: PlayRecord,
    private readonly services: Services,
    private readonly onDidChange: () => void,
  ) {}

  /** Call it when a move has solved the board. `finishedBy` is missing where that was no move in play. */
  async count(puzzle: Grid, finishedBy: Attempt['finishedBy']): Promise<void> {
    const { source, record, services } = this;
    const known = source.check.rating(puzzle);
    record.amend({ finishedBy, finishedAt: Date.now(), level: known?.level });
    const { attempt } = record;
    const { begun } = services.history;
    if (finishedBy === 'solve') await begun.noteSolve(attempt.puzzle, source.uri);
    if (!earnsWin(attempt)) return;
    // The record of a deleted file is gone, but its day's puzzle is the same.
    if ((await begun.dealOf(attempt.puzzle, source.uri))?.sawSolution) {
      if (record.attempt.puzzle === attempt.puzzle) record.amend({ sawSolution: true });
      this.onDidChange();
      return;
    }
    const subject = source.check.subject(puzzle);
    const rating = known ?? (await services.solvers.run((jobs) => jobs.rate(subject, LOOK_BACK_MS)).catch(logFault));
    const solved = { file: source.uri, kind: source.kind, puzzle, attempt, level: rating?.level };
    const news = await services.history.addFile(solved);
    // Taking back the last move and making it again is the same win. After a restart it is not.
    if (news && !(news.isRepeat && this.news && !attempt.headStart)) this.won = { puzzle: attempt.puzzle, news };
    this.onDidChange();
  }

  /** What the history said of the win in this attempt. */
  get news(): WinNews | undefined {
    const { attempt } = this.record;
    return this.won?.puzzle === attempt.puzzle && earnsWin(attempt) ? this.won.news : undefined;
  }

  /** The techniques if they are known. They are worked out, and announced, only once they are asked for. */
  needs(puzzle: Grid): Needs | undefined {
    const { source, record, services } = this;
    if (source.check.verdict?.status !== 'unique') return undefined;
    if (this.lookup?.puzzle === record.attempt.puzzle) return this.lookup.needs;
    const lookup: Finish['lookup'] = (this.lookup = { puzzle: record.attempt.puzzle });
    const subject = source.subject(puzzle);
    this.search
      .run(async (signal) => {
        lookup.needs = await services.solvers.run((jobs) => jobs.techniquesNeeded(subject, LOOK_BACK_MS), signal);
        if (!signal.aborted) this.onDidChange();
      })
      .catch(logFault);
    return undefined;
  }

  /** What the puzzle is like, so that another of its sort can be offered. Nothing while its level is not known. */
  get solved(): Solved | undefined {
    const { puzzle, kind, check } = this.source;
    const level = puzzle && check.rating(puzzle)?.level;
    return level && { width: puzzle.width, height: puzzle.height, level, variant: kind.variantOf?.(puzzle) };
  }

  /** The day among whose puzzles this one is, if any. */
  async day(): Promise<Day | undefined> {
    return (await this.services.history.begun.dealOf(this.record.attempt.puzzle, this.source.uri))?.day;
  }

  dispose(): void {
    this.search.cancel();
  }
}
