import * as v from 'valibot';
import * as vscode from 'vscode';
import { topicIdSchema, topicOf, type TopicId } from '../../core/learn/course';
import type { LessonText } from '../../core/learn/lesson';
import { drillResultSchema, outdated, progressOf, type DrillResult, type Progress } from '../../core/learn/mastery';
import { nextTopic, reviewOf, type History } from '../../core/learn/review';
import { groupBy } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { newSeed } from '../platform/commands';
import { failedTo, logFault } from '../platform/faults';
import { readText } from '../platform/files';
import { StoredFolder } from '../platform/stored-folder';
import { Queue } from '../platform/tasks';

const storedSchema = v.object({
  version: v.literal(1),
  topic: topicIdSchema,
  at: v.pipe(v.number(), v.finite()),
  ...drillResultSchema.entries,
});

/** The lessons, and what the player has learnt of them. Nothing is read before it is asked for. */
export class Learner implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  /** The progress has changed. */
  readonly onDidChange = this.changes.event;
  private readonly results: StoredFolder<v.InferOutput<typeof storedSchema>>;
  private readonly writes = new Queue();
  private texts?: Promise<Readonly<Record<TopicId, LessonText>>>;

  constructor(
    private readonly extensionUri: vscode.Uri,
    storage: vscode.Uri,
  ) {
    this.results = new StoredFolder(vscode.Uri.joinPath(storage, 'drills'), storedSchema);
  }

  lessons(): Promise<Readonly<Record<TopicId, LessonText>>> {
    const file = vscode.Uri.joinPath(this.extensionUri, 'dist', 'lessons.json');
    return (this.texts ??= readText(file).then((text) => JSON.parse(text) as Record<TopicId, LessonText>));
  }

  async lesson(id: TopicId): Promise<LessonText> {
    return (await this.lessons())[id];
  }

  async history(): Promise<History> {
    const results = [...(await this.results.list()).values()].sort((a, b) => a.at - b.at);
    return groupBy(results, ({ topic }) => topic);
  }

  async progress(id: TopicId): Promise<Progress> {
    return progressOf(topicOf(id), (await this.history()).get(id) ?? []);
  }

  async mastered(): Promise<TopicId[]> {
    const history = [...(await this.history())];
    return history.filter(([id, results]) => progressOf(topicOf(id), results).mastery === 'mastered').map(([id]) => id);
  }

  /** Gives the topic's progress with this result. `drill` is a UUID, and only the first result of a drill counts. */
  async record(topic: TopicId, drill: string, { isRight, help, ms }: DrillResult): Promise<Progress> {
    const name = v.parse(v.pipe(v.string(), v.uuid()), drill);
    await this.writes.add(async () => {
      if (await this.results.read(name)) return;
      const result = { version: 1, topic, at: Date.now(), isRight, help, ms: Math.round(ms) } as const;
      await this.results.write(name, result).catch(failedTo('save the result in its storage folder'));
      await this.prune(topic).catch(logFault);
      this.changes.fire();
    });
    return this.progress(topic);
  }

  /** The topic to learn now, or the one that follows `after`. */
  async next(after?: TopicId): Promise<TopicId | undefined> {
    return nextTopic(await this.history(), after);
  }

  /** The topics of a new review's drills, in their order. It is empty when nothing is due. */
  async review(): Promise<TopicId[]> {
    return reviewOf(await this.history(), Date.now(), seededRandom(newSeed()));
  }

  dispose(): void {
    this.changes.dispose();
  }

  private async prune(topic: TopicId): Promise<void> {
    const all = [...(await this.results.list())].map(([id, result]) => ({ id, ...result }));
    const own = all.filter((result) => result.topic === topic).sort((a, b) => a.at - b.at);
    await Promise.all(outdated(own).map(({ id }) => this.results.delete(id)));
  }
}
