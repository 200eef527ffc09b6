import type { TopicId } from '../../core/learn/course';
import type { Answer, Judgement } from '../../core/learn/drill';
import {
  answered,
  changed,
  dismissed,
  helped,
  redone,
  restarted,
  showsAnswer,
  undone,
  withJudgement,
  withMarks,
  without,
  type Round,
} from '../../core/learn/round';
import type { Clock } from '../../protocol/page';
import type { Solvers } from '../solvers/solvers';

/** A judgement that takes longer does without its longest arguments. */
const JUDGE_LIMIT_MS = 3000;

/** What a learner can do in a drill. */
export type DrillAction =
  | { readonly type: 'give' | 'erase'; readonly marks: Answer }
  | { readonly type: 'help' | 'dismiss' | 'undo' | 'redo' | 'restart' | 'apply' };

/** A round in play: it has marks judged, and keeps the time. */
export class DrillSession {
  private since?: number;

  constructor(
    private readonly solvers: Solvers,
    readonly topic: TopicId,
    public round: Round,
    private elapsed = 0,
  ) {}

  get clock(): Clock {
    const elapsed = this.elapsed + (this.since === undefined ? 0 : performance.now() - this.since);
    return { elapsed: Math.round(elapsed), running: this.since !== undefined };
  }

  /** The time runs while the position is in view and not yet answered. */
  setInView(isInView: boolean): void {
    this.elapsed = this.clock.elapsed;
    this.since = isInView && !this.round.isDone ? performance.now() : undefined;
  }

  /** Gives the round that an action leads to. Call it for one action at a time. */
  async after(action: DrillAction): Promise<Round> {
    const { round } = this;
    const ms = this.clock.elapsed;
    switch (action.type) {
      case 'give':
        return this.give(withMarks(round.marks, action.marks), ms);
      case 'apply':
        return showsAnswer(round) ? this.give(round.drill.answer, ms) : round;
      case 'erase':
        return round.isDone ? round : this.judged(changed(round, without(round.marks, action.marks)), ms);
      case 'help':
        return helped(round, ms);
      case 'dismiss':
        return this.judged(dismissed(round), ms);
      case 'undo':
        return this.judged(undone(round), ms);
      case 'redo':
        return this.judged(redone(round), ms);
      case 'restart':
        return restarted(round);
    }
  }

  private async give(marks: Answer, ms: number): Promise<Round> {
    const { round } = this;
    const judgement = round.isDone ? undefined : await this.judge(marks);
    if (!judgement) return round;
    const next = answered(round, marks, judgement, ms);
    if (next.isDone) [this.elapsed, this.since] = [ms, undefined];
    return next;
  }

  /** Says again how marks stand that were kept before. */
  private async judged(round: Round, ms: number): Promise<Round> {
    const judgement = round.showing === undefined ? await this.judge(round.marks) : undefined;
    const isOnTrack = judgement?.verdict === 'right' || judgement?.verdict === 'partial';
    return isOnTrack ? withJudgement(round, judgement, ms) : round;
  }

  private async judge(marks: Answer): Promise<Judgement | undefined> {
    const { drill } = this.round;
    return marks.length === 0 ? undefined : this.solvers.run((jobs) => jobs.judge(drill, marks, JUDGE_LIMIT_MS));
  }
}
