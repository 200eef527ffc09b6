import { topicOf, type TopicId } from '../../core/learn/course';
import { newRound, type Round } from '../../core/learn/round';
import { newSeed } from '../platform/commands';
import { timeLimit } from '../platform/settings';
import { LatestTask } from '../platform/tasks';
import type { Solvers } from '../solvers/solvers';

/** Makes the rounds of drills, one ahead, so that Next does not wait. */
export class Positions {
  private readonly search = new LatestTask();
  /** Seeds in a row give different positions, which random ones would not promise. */
  private readonly seeds = new Map<TopicId, number>();
  private ahead?: { readonly topic: TopicId; readonly round: Promise<Round | undefined> };

  constructor(private readonly solvers: Solvers) {}

  /** Starts on the topic's next round, in place of any other. */
  prepare(topic: TopicId): void {
    if (this.ahead?.topic === topic) return;
    this.ahead = { topic, round: this.make(topic) };
    // Whoever takes it hears of the fault.
    this.ahead.round.catch(() => undefined);
  }

  /** Gives nothing if time ran out, or another round was asked for meanwhile. */
  take(topic: TopicId): Promise<Round | undefined> {
    const round = this.ahead?.topic === topic ? this.ahead.round : this.make(topic);
    this.ahead = undefined;
    return round;
  }

  dispose(): void {
    this.search.cancel();
  }

  private async make(topic: TopicId): Promise<Round | undefined> {
    const seed = (this.seeds.get(topic) ?? newSeed() >>> 1) + 1;
    this.seeds.set(topic, seed);
    const drill = await this.search.run((signal) =>
      this.solvers.run((jobs) => jobs.drill(topicOf(topic), seed, timeLimit()), signal),
    );
    return drill && newRound(crypto.randomUUID(), drill);
  }
}
