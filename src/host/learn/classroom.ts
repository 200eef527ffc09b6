import * as vscode from 'vscode';
import { topicOf, type TopicId } from '../../core/learn/course';
import type { Example } from '../../core/learn/drill';
import { gradeOf } from '../../core/learn/mastery';
import { showsAnswer } from '../../core/learn/round';
import type { LearnState, ReviewItem, TopicName, TopicState } from '../../protocol/learn';
import { showFault } from '../platform/faults';
import { timeLimit } from '../platform/settings';
import { SAVE_INTERVAL_MS } from '../platform/storage';
import { LatestTask, Queue } from '../platform/tasks';
import type { Solvers } from '../solvers/solvers';
import { DrillSession, type DrillAction } from './drill-session';
import type { Learner } from './learner';
import type { PlaceFile, Review } from './place';
import { Positions } from './positions';

/** What the Learn panel shows, and the way from one screen to the next. It lasts as long as the panel. */
export class Classroom implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly positions: Positions;
  /** Keeps what the learner does in the order of the keys. Waiting for a position or an example is no part of it. */
  private readonly queue = new Queue();
  private readonly loading = new LatestTask();
  /** The lesson on show. The drill and the review wait behind it. */
  private lesson?: { readonly topic: TopicId; example?: Example };
  private drill?: { readonly topic: TopicId; session?: DrillSession };
  private review?: Review;
  private isInView = false;
  private saving?: ReturnType<typeof setInterval>;

  constructor(
    private readonly learner: Learner,
    private readonly solvers: Solvers,
    private readonly file: PlaceFile,
  ) {
    this.positions = new Positions(solvers);
  }

  get isBusy(): boolean {
    return this.loading.isRunning;
  }

  get showsDrill(): boolean {
    return !this.lesson && this.drill !== undefined;
  }

  /** Goes back to where the last window was. Without a record of that, it shows the lesson that comes next. */
  restore(): Promise<void> {
    return this.go(async () => {
      const { lesson, drill, review } = (await this.file.read()) ?? {};
      const topic = (drill ?? review) ? lesson : (lesson ?? (await this.learner.next()));
      this.lesson = topic && { topic };
      this.drill = drill && {
        topic: drill.topic,
        session: drill.round && new DrillSession(this.solvers, drill.topic, drill.round, drill.ms),
      };
      this.review = review;
    });
  }

  openLesson(topic: TopicId): Promise<void> {
    return this.go(() => {
      if (this.lesson?.topic !== topic) this.lesson = { topic };
    });
  }

  /** It goes on with a drill of this topic that is not answered yet. */
  openDrill(topic: TopicId): Promise<void> {
    return this.go(() => {
      if (!this.isUnderWay(topic)) this.drill = { topic };
      this.lesson = this.review = undefined;
    });
  }

  /** It goes on with a review that has not ended. */
  openReview(): Promise<void> {
    return this.go(async () => {
      this.lesson = undefined;
      if (this.review && this.drill) return;
      this.reviewAt({ items: (await this.learner.review()).map((topic) => ({ topic })), index: 0 });
    });
  }

  /** Leads from the lesson on show to its drill, which may be one of a review. */
  async practise(): Promise<void> {
    const topic = this.lesson?.topic;
    if (topic) await (this.returnFrom(topic) === 'review' ? this.openReview() : this.openDrill(topic));
  }

  /** Leaves the round with this id for a fresh one. */
  next(id: string): Promise<void> {
    return this.go(() => {
      const { drill, review } = this;
      if (drill?.session?.round.id !== id) return;
      if (review) this.reviewAt({ ...review, index: review.index + 1 });
      else this.drill = { topic: drill.topic };
    });
  }

  /** Applies the answer if it is on show, or else leaves a round that has its result. */
  async goOn(id: string): Promise<void> {
    await this.queue.drained();
    const round = this.drill?.session?.round;
    if (round?.result) await (showsAnswer(round) ? this.act({ type: 'apply' }, id) : this.next(id));
  }

  /** Looks again for what was not found in time. */
  retry(): Promise<void> {
    return this.go(() => undefined);
  }

  /** Acts on the round with this id, or without one on the round on show. */
  act(action: DrillAction, id?: string): Promise<void> {
    return this.queue.add(async () => {
      const session = this.showsDrill ? this.drill?.session : undefined;
      if (!session || (id !== undefined && id !== session.round.id)) return;
      const round = await session.after(action);
      const result = session.round.result ? undefined : round.result;
      // A miss is stored before it is shown, so no reload comes between the two.
      if (result) {
        await this.learner.record(session.topic, round.id, result).catch((error: unknown) => showFault('save', error));
        const { review } = this;
        this.review = review && { ...review, items: review.items.with(review.index, { topic: session.topic, result }) };
      }
      const isHelped = round.help > session.round.help;
      session.round = round;
      if (isHelped) await this.save();
      this.update();
    });
  }

  /** The page is drawn and visible, or no longer. */
  setInView(isInView: boolean): void {
    if (this.isInView === isInView) return;
    this.isInView = isInView;
    this.update();
  }

  async screen(): Promise<LearnState['screen'] | undefined> {
    await this.queue.drained();
    const { lesson, drill, review } = this;
    if (lesson) {
      const [topic, text] = await Promise.all([this.stateOf(lesson.topic), this.learner.lesson(lesson.topic)]);
      return { type: 'lesson', topic, text, example: lesson.example, returnsTo: this.returnFrom(lesson.topic) };
    }
    const items = await Promise.all(review?.items.map((item) => this.itemOf(item)) ?? []);
    if (!drill) return review && { type: 'summary', items, next: await this.nextAfter() };
    const topic = await this.stateOf(drill.topic);
    const { round, clock = { elapsed: 0, running: false } } = drill.session ?? {};
    return { type: 'drill', topic, round, clock, review: review && { items, index: review.index } };
  }

  dispose(): void {
    this.isInView = false;
    clearInterval(this.saving);
    this.loading.cancel();
    this.positions.dispose();
    this.changes.dispose();
  }

  private isUnderWay(topic: TopicId): boolean {
    return this.drill?.topic === topic && !this.drill.session?.round.isDone;
  }

  private returnFrom(lesson: TopicId): 'drill' | 'review' | undefined {
    if (this.review && this.drill?.topic === lesson) return 'review';
    return this.isUnderWay(lesson) ? 'drill' : undefined;
  }

  private reviewAt(review: Review): void {
    const topic = review.items.at(review.index)?.topic;
    this.review = review;
    this.drill = topic && { topic };
  }

  /** Changes the screen in its turn, and then waits for what the new one lacks. */
  private async go(change: () => unknown): Promise<void> {
    await this.queue.add(change);
    const loaded = this.loading.run((signal) => this.load(signal));
    this.update();
    await loaded.finally(() => this.update());
  }

  private async load(signal: AbortSignal): Promise<void> {
    const { lesson, drill, review, solvers } = this;
    if (lesson) {
      lesson.example ??= await solvers.run((jobs) => jobs.example(topicOf(lesson.topic), timeLimit()), signal);
      if (!signal.aborted) this.positions.prepare(lesson.topic);
    } else if (drill) {
      const round = drill.session ? undefined : await this.positions.take(drill.topic);
      if (round) drill.session ??= new DrillSession(solvers, drill.topic, round);
      const following = review ? review.items.at(review.index + 1)?.topic : drill.topic;
      if (following && drill.session && !signal.aborted) this.positions.prepare(following);
    }
  }

  private update(): void {
    const session = this.drill?.session;
    session?.setInView(this.isInView && this.showsDrill);
    clearInterval(this.saving);
    if (session?.clock.running) this.saving = setInterval(() => void this.save(), SAVE_INTERVAL_MS);
    void this.save();
    this.changes.fire();
  }

  private async save(): Promise<void> {
    const { lesson, drill, review } = this;
    if (!lesson && !drill && !review) return;
    await this.file.tryWrite({
      version: 1,
      lesson: lesson?.topic,
      drill: drill && { topic: drill.topic, round: drill.session?.round, ms: drill.session?.clock.elapsed ?? 0 },
      review,
    });
  }

  private async nameOf(id: TopicId): Promise<TopicName> {
    return { id, name: (await this.learner.lesson(id)).name };
  }

  private async nextAfter(id?: TopicId): Promise<TopicName | undefined> {
    const next = await this.learner.next(id);
    return next && this.nameOf(next);
  }

  private async stateOf(id: TopicId): Promise<TopicState> {
    const [name, progress, next] = await Promise.all([this.nameOf(id), this.learner.progress(id), this.nextAfter(id)]);
    return { ...name, game: topicOf(id).game, progress, next };
  }

  private async itemOf({ topic, result }: Review['items'][number]): Promise<ReviewItem> {
    return { ...(await this.nameOf(topic)), grade: result && gradeOf(result, topicOf(topic)), ms: result?.ms };
  }
}
